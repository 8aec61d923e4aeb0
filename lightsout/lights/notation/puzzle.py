"""What every notation is read into, and the checks that they share."""

import reprlib
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from lightsout.errors import InputError

Goal = Literal["off", "on"]


class Puzzle(NamedTuple):
    rows: int
    cols: int
    bits: int
    goal: Goal | None = None


def bad_line(number: int, problem: str) -> InputError:
    return InputError(f"line {number} {problem}", "board")


def check_size(rows: int, cols: int, max_side: int) -> None:
    if not (1 <= rows <= max_side and 1 <= cols <= max_side):
        raise InputError(f"the board is {rows}x{cols}, but sides run from 1 to {max_side}", "board")


def check_lights(lights: Iterable[object], rows: int, cols: int) -> Iterator[int]:
    """The number of each light, which must be a `[row, col]` on the board."""
    for light in lights:
        match light:
            case [int(row), int(col)] if not isinstance(row, bool) and not isinstance(col, bool):
                if 0 <= row < rows and 0 <= col < cols:
                    yield row * cols + col
                    continue
        raise InputError(
            f"lights holds {reprlib.repr(light)}, which is not a cell of a {rows}x{cols} board: "
            "a cell is [row, col], from 0",
            "lights",
        )
