"""Declares a JSON route once, for both the checking of its requests and the OpenAPI document."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from inspect import cleandoc
from typing import Any, Literal

from flask import Blueprint, Response, request
from pydantic import BaseModel
from werkzeug.exceptions import RequestEntityTooLarge

from lightsout.web.fields import M, from_json, from_query

MAX_BODY_BYTES = 1024 * 1024

Reply = Mapping[str, Any]

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass(frozen=True)
class Operation:
    """A JSON route. `model` checks its JSON body when `takes` says so, else its query string."""

    path: str
    takes: Literal["query", "json", "file"]
    model: type[BaseModel]
    reply: type[BaseModel]
    description: str
    file_example: str

    @property
    def method(self) -> str:
        return "GET" if self.takes == "query" else "POST"


class Api(Blueprint):
    """A blueprint that remembers its JSON routes, by endpoint name."""

    def __init__(self, name: str) -> None:
        super().__init__(name, __name__)
        self.operations: dict[str, Operation] = {}

    def operation(
        self,
        path: str,
        takes: Literal["query", "json", "file"],
        model: type[M],
        reply: type[BaseModel],
        file_example: str = "",
    ) -> Callable[[Callable[[M], Reply]], None]:
        """Serve a function of a checked request; its docstring is the route's reference."""

        def register(answer: Callable[[M], Reply]) -> None:
            def view() -> Response:
                asked = from_json(model, body()) if takes == "json" else from_query(model)
                response = json_response(answer(asked))
                if "seed" not in asked.model_fields_set:
                    response.headers.add("Cache-Control", "no-store")
                return response

            description = cleandoc(answer.__doc__ or "")
            operation = Operation(path, takes, model, reply, description, file_example)
            self.operations[answer.__name__] = operation
            self.add_url_rule(path, answer.__name__, view, methods=[operation.method])

        return register


def body() -> bytes:
    """The request's body as sent, whatever its Content-Type."""
    data = request.get_data()
    if len(data) > MAX_BODY_BYTES:
        raise RequestEntityTooLarge
    return data


def json_response(reply: Reply, status: int = 200) -> Response:
    """Compact JSON, with its keys in the order given."""
    return Response(f"{_encode(reply)}\n".encode(), status, content_type="application/json")
