"""Reads a `/setup` reply."""

import json
import re
from typing import Any

from lightsout.errors import InputError, check_range
from lightsout.lights.bits import pack
from lightsout.lights.notation.puzzle import Puzzle, bad_line, check_lights
from lightsout.numbers import whole_number

_OBJECT = re.compile(r'\s*\{\s*(\}|"[^"]*"\s*(:|$))')


def read(text: str, max_side: int) -> Puzzle | None:
    """`None` unless `text` starts as a JSON object does."""
    if not _OBJECT.match(text):
        return None
    try:
        reply = json.loads(text)
    except json.JSONDecodeError as error:
        raise bad_line(error.lineno, f"is not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise InputError("the JSON is nested too deeply, or has a huge number", "board") from None

    if "lights" not in reply and isinstance(reply.get("error"), str):
        raise InputError(f"this is an error, not a board: {reply['error'][:200]!r}", "board")
    rows, cols = _side(reply, "rows", max_side), _side(reply, "cols", max_side)
    if not isinstance(reply.get("lights"), list):
        raise InputError("lights must be a list of cells, each [row, col]", "lights")
    if reply.get("goal", "off") not in ("off", "on"):
        raise InputError("goal must be off or on", "goal")
    bits = pack(check_lights(reply["lights"], rows, cols), rows * cols)
    return Puzzle(rows, cols, bits, reply.get("goal"))


def _side(reply: dict[str, Any], name: str, max_side: int) -> int:
    value: Any = reply.get(name)
    if isinstance(value, str):
        value = whole_number(value)
    check_range(name, value, 1, max_side)
    return int(value)
