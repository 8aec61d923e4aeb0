"""The kinds of value that requests and replies are made of, and how a request is checked."""

from dataclasses import dataclass
from typing import Annotated, Any, TypeVar
from urllib.parse import parse_qsl

from flask import request
from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from lightsout.errors import InputError
from lightsout.numbers import whole_number
from lightsout.seeds import MAX_SEED_LENGTH, new_seed
from lightsout.text import decode

MAX_SIDE = 100

M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class Must:
    """Annotates a field with the end of its error message: "<field> must be …"."""

    be: str


def _read_number(value: object) -> object:
    number = whole_number(value) if isinstance(value, str) else None
    return value if number is None else number


def _read_switch(value: object) -> object:
    return {"true": True, "false": False}.get(str(value).strip().lower(), value)


def whole(low: int, high: int) -> Any:
    """The annotations of a whole number in a range; unpack them into `Annotated`."""
    return (
        Field(strict=True, ge=low, le=high),
        BeforeValidator(_read_number),
        Must(f"a whole number from {low} to {high}"),
    )


Side = Annotated[int, *whole(1, MAX_SIDE)]
Switch = Annotated[bool, Field(strict=True), BeforeValidator(_read_switch), Must("true or false")]
Cell = Annotated[list[int], Field(min_length=2, max_length=2, description="[row, col], from 0")]


class Seeded(BaseModel):
    """A request whose random choices a seed decides."""

    seed: Annotated[str, Must(f"text of up to {MAX_SEED_LENGTH} characters")] = Field(
        default_factory=new_seed,
        max_length=MAX_SEED_LENGTH,
        description="The same seed gives the same deal, for good. Left out, the server picks one.",
    )


def from_query(model: type[M], *, skip_blank: bool = False) -> M:
    """Check the query string. `skip_blank` suits forms, which send their empty fields too."""
    values: dict[str, str] = {}
    query = request.query_string.decode(errors="replace")
    for name, value in parse_qsl(query, keep_blank_values=not skip_blank):
        if values.setdefault(name, value) != value and name in model.model_fields:
            raise InputError(f"{name} is given more than once, with different values", name)
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise _explain(model, error) from None


def from_json(model: type[M], body: bytes) -> M:
    """Check a JSON body."""
    try:
        return model.model_validate_json(decode(body, "body"))
    except ValidationError as error:
        raise _explain(model, error) from None


def _explain(model: type[BaseModel], error: ValidationError) -> InputError:
    first = error.errors(include_input=False, include_url=False)[0]
    if not first["loc"]:
        return InputError(f"the body must be a JSON object ({first['msg']})", "body")
    name = str(first["loc"][0])
    must = next(note for note in model.model_fields[name].metadata if isinstance(note, Must))
    return InputError(f"{name} must be {must.be}", name)
