"""Reads and writes the game IDs of Simon Tatham's Flip: `WxH:<matrix>,<grid>`."""

import re

from lightsout.errors import InputError
from lightsout.lights.bits import cross, from_marks, pack, to_marks
from lightsout.lights.notation.puzzle import Puzzle, bad_line, check_size

# An ID spells out what each press does to each cell, so it grows with the square of the cells.
_MAX_CELLS = 2500

_START = re.compile(r'(?im)^[ \t"]*+([0-9]{1,4})x([0-9]{1,4})[cr]?([:#])(?=[0-9a-f])')
_REST = re.compile(r'(?i)([0-9a-f]*+),([0-9a-f]*+)"?')
_TITLE = re.compile(r"[^\W\d_]{3}")


def write(rows: int, cols: int, bits: int) -> str:
    if rows * cols > _MAX_CELLS:
        raise InputError(f"a Flip ID is written for up to {_MAX_CELLS:,} cells", "board")
    return f"{cols}x{rows}:{_matrix(rows, cols)},{_hex(to_marks(bits, rows * cols))}"


def read(text: str, max_side: int) -> Puzzle | None:
    """`None` unless a line, under any title, starts as an ID does."""
    start = _START.search(text)
    above = text[: start.start()].splitlines() if start else []
    if not start or not all(_TITLE.search(line) or not line.strip() for line in above):
        return None
    line, cols, rows = len(above) + 1, int(start[1]), int(start[2])
    if start[3] == "#":
        raise bad_line(line, "is a random seed of Flip: copy the game ID from Game, Specific")
    check_size(rows, cols, max_side)
    # Mail programs wrap long lines.
    rest = _REST.fullmatch("".join(text[start.end() :].split()))
    if not rest:
        raise bad_line(line, "is not a whole Flip ID, which reads WxH:<hex digits>,<hex digits>")

    size = rows * cols
    for part, digits, bits in ("matrix", rest[1], size * size), ("grid", rest[2], size):
        if len(digits) != (bits + 3) // 4:
            problem = f"its {part} has {len(digits)} digits, not {(bits + 3) // 4}"
            raise bad_line(line, f"is a damaged Flip ID: {problem}")
    if rest[1].lower() != _matrix(rows, cols):
        raise bad_line(line, "is a Flip ID whose presses do not follow the classic rule")
    marks = f"{int(rest[2], 16):0{4 * len(rest[2])}b}"
    if "1" in marks[size:]:
        raise bad_line(line, "is a damaged Flip ID: it has a light past its last cell")
    return Puzzle(rows, cols, from_marks(marks[:size]))


def _matrix(rows: int, cols: int) -> str:
    size = rows * cols
    return _hex("".join(to_marks(pack(cross(n, rows, cols), size), size) for n in range(size)))


def _hex(marks: str) -> str:
    digits = (len(marks) + 3) // 4
    return f"{int(marks.ljust(4 * digits, '0'), 2):0{digits}x}"
