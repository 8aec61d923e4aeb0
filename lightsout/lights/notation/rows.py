"""Splits the lines of a grid into rows, and rows into cells."""

import re
from typing import NamedTuple

from lightsout.errors import InputError
from lightsout.lights.notation.puzzle import bad_line

#: A cell is kept as one of these. `t` and `f` stand for true and false, and `o` is judged later.
LIT, DARK, EMPTY = "1x#*t", "0.-_f", " "

_OPEN, _CLOSE, _QUOTES = r"[\[({]", r"[\])}]", "\"'“”„‘’`"
_SKIPPED = str.maketrans("", "", f"[](){{}}{_QUOTES}")
_NESTED = re.compile(rf"\s*{_OPEN}\s*{_OPEN}(\s*{_OPEN})?")
_INNERMOST = re.compile(rf"{_OPEN}([^\[\](){{}}]*){_CLOSE}")
_NEXT_BRACKET = re.compile(rf"{_CLOSE}\s*+[,;]?\s*+{_OPEN}")
_NEXT_STRING = re.compile(rf"[{_QUOTES}]\s*+,\s*+[{_QUOTES}]")
_LAST_COMMA = re.compile(rf"({_CLOSE})\s*+[,;]\s*+$")
_DECIMAL = re.compile(r"[01](\.0*)?(e[+-]?00?)?")
_FIELD = re.compile(r"[^\s,;]+")
_STRAY = re.compile(r"[^01x#*o._\s,-]")
_WORDS = {"true": "t", "false": "f"}


class Line(NamedTuple):
    number: int
    text: str


class Row(NamedTuple):
    line: int
    last_line: int
    cells: str
    #: The row as typed, where only spaces part its cells; else the same as `cells`.
    layout: str


def read_rows(lines: list[Line], max_side: int) -> list[Row]:
    """Every row of the lines, in order."""
    nested = _NESTED.match("".join(line.text for line in lines))
    if nested and nested[1]:
        raise bad_line(lines[0].number, "nests three brackets, where a board has two")
    pieces = _bracketed(lines) if nested else _line_by_line(lines)
    if len(pieces) > 5 * max_side:
        raise InputError(f"the board has too many rows: sides run from 1 to {max_side}", "board")
    texts = [text.translate(_SKIPPED).lower() for _, _, text in pieces]
    rows = []
    for (first, last, _), text in zip(pieces, _without_decimals(texts), strict=True):
        if cells := _read_cells(first, text, is_only_row=len(pieces) == 1):
            is_spaced = not re.search("[,;\t]", text)
            rows.append(Row(first, last, cells, text.rstrip() if is_spaced else cells))
    return rows


def _line_by_line(lines: list[Line]) -> list[tuple[int, int, str]]:
    """A line of nothing but tabs is a row of empty cells only if tabs part the other rows."""
    filled = [line for line in lines if line.text.strip()]
    if filled and not any("\t" in line.text for line in filled):
        lines = filled
    is_only_line = len(lines) == 1
    return [(n, n, row) for n, text in lines for row in _split_line(n, text, is_only_line)]


def _bracketed(lines: list[Line]) -> list[tuple[int, int, str]]:
    """In a nested list each inner list is a row, however many lines it takes."""
    text = "\n".join(line.text for line in lines)
    outside = _INNERMOST.sub(lambda inner: "\n" * inner[0].count("\n"), text)
    if stray := re.search(r"[^\s,;\[\](){}]", outside):
        number = lines[outside.count("\n", 0, stray.start())].number
        raise bad_line(number, f"holds {stray[0]!r} outside the brackets of any row")
    if len(re.findall(_OPEN, outside)) != 1 or len(re.findall(_CLOSE, outside)) != 1:
        raise bad_line(lines[-1].number, "does not close the one list of rows that a board is")
    pieces, index, passed = [], 0, 0
    for inner in _INNERMOST.finditer(text):
        index += text.count("\n", passed, inner.start())
        passed, row = inner.start(), " ".join(inner[1].split()).removesuffix(",")
        if not row:
            raise bad_line(lines[index].number, "has a row with no cells")
        # Brackets leave no doubt where a row ends, so no gap after it matters.
        pieces.append((lines[index].number, lines[-1].number, row))
    return pieces


def _split_line(number: int, text: str, is_only_line: bool) -> list[str]:
    text = _LAST_COMMA.sub(r"\1", text)
    if re.search(f"{_OPEN}|{_CLOSE}", text):
        for between in _NEXT_BRACKET, _NEXT_STRING:
            parts = between.split(text)
            if len(parts) > 1 and not all(map(_is_one_cell, parts)):
                return parts
        text = _NEXT_BRACKET.sub(",", text)
    parts = re.split("[/|]", text)
    if len(parts) == 1:
        return parts
    parts = parts[not parts[0].strip() : len(parts) - (not parts[-1].strip())]
    if not is_only_line and len(parts) > 1 and all(map(_is_one_cell, parts)):
        raise bad_line(number, "has | or / between cells, but they part rows: use commas")
    if not all(part.strip() for part in parts):
        raise bad_line(number, "has a row with no cells")
    return parts


def _is_one_cell(text: str) -> bool:
    text = text.translate(_SKIPPED).strip().lower()
    return len(text) <= 1 or text in _WORDS


def _without_decimals(texts: list[str]) -> list[str]:
    """Shorten `1.0` to `1` where a program has plainly written every cell as a number."""
    if not any("." in text or "e" in text for text in texts):
        return texts
    rows = [_FIELD.findall(text) for text in texts]
    fields = {field for row in rows for field in row} - {"0", "1"}
    if max(map(len, rows)) > 1 and all(map(_DECIMAL.fullmatch, fields)):
        return [_FIELD.sub(lambda field: field[0][0], text) for text in texts]
    return texts


def _read_cells(number: int, text: str, is_only_row: bool) -> str:
    separator = next((sign for sign in ";,\t" if sign in text), None)
    fields = [field.strip() for field in text.split(separator)]
    filled = [field for field in fields if field]
    if separator and len(filled) == 1 and not _is_one_cell(filled[0]):
        # The whole row is in one cell of the sheet.
        return _read_cells(number, filled[0], is_only_row)

    for field in dict.fromkeys(filled):
        if field in _WORDS:
            continue
        if stray := _STRAY.search(field):
            shown = field if field.isalpha() and len(field) <= 12 else stray[0]
            kinds = "neither lit (1 x # *) nor dark (0 . - _)"
            raise bad_line(number, f"holds {shown!r}, which is {kinds}")
        is_group = len(field) > 1 and len(fields) > 1
        if "," in field or (is_group and (separator or is_only_row or field == "-1")):
            raise bad_line(
                number,
                f"holds {field[:12]!r}, which could be a row, a number or several cells: "
                "put each row on a line of its own, and part all of its cells alike",
            )
    return "".join([_WORDS.get(field, field) or EMPTY for field in fields])
