"""Tells a grid from the titles and the size line around it, without ever losing a row."""

import re
from itertools import groupby
from typing import NamedTuple

from lightsout.lights.notation.puzzle import bad_line
from lightsout.lights.notation.rows import DARK, Line

_PADDING = " \t,;\"'"
_SIZE = re.compile(r"(?i)([1-9][0-9]{0,3})(?:\s*+([x×,;]|by)?\s*+(?<![0-9])([1-9][0-9]{0,3}))?:?")
_SIZE_IN_TITLE = re.compile(r"(?i)\b([1-9][0-9]{0,3}) ?[x×] ?([1-9][0-9]{0,3})\b")
_DATE = re.compile(r"\b[0-9]{1,2}/[0-9]{1,2}/(20)?[2-9][0-9]\b")
_TOKEN = re.compile(r"""[^\s,;/|\[\](){}"']+""")
_SYMBOLS = "01x#*o._-"
# What a slip of the finger or the eye makes of a cell, in Latin, Greek and Cyrillic letters.
_LOOKALIKES = "xoliχοхоіe"
_NUMBERED = re.compile(r"[^\W\d_]{2}[.°]? #?[1-9][0-9]{0,2}\b(?![\s,;]*[01]\b)")


class Size(NamedTuple):
    line: int
    rows: int
    cols: int
    #: It is all ones and zeros, and so is still the first line of the body.
    may_be_row: bool


class Margins(NamedTuple):
    body: list[Line]
    titles: list[Line]
    size: Size | None
    #: The characters that the body's cells are written in.
    symbols: set[str]


def find_margins(lines: list[Line]) -> Margins:
    """Peel titles and a size line from both ends."""
    plain = "".join(line.text for line in lines if not _is_worded(line, set()) and not _size(line))
    symbols = set(plain.lower()).intersection(_SYMBOLS) or set("01")
    titles, size = [], None
    for end in "top", "bottom":
        peeled = 0
        for count, line in enumerate(lines, 1):
            if not line.text.strip(_PADDING):
                continue
            found = _size(line)
            if found and not found.may_be_row and not size:
                if end == "bottom" and not re.search("[xX×]", line.text):
                    break
                size = found
            elif _is_worded(line, symbols):
                titles.append(line)
            else:
                break
            peeled = count
        lines = lines[peeled:][::-1]
    if not size and len(lines) > 1 and _outline(lines[0]) != _outline(lines[1]):
        size = _size(lines[0])
    return Margins(lines, titles, size, symbols)


def check_titles(margins: Margins, rows: int, cols: int) -> None:
    """Refuse a title that could be a row with a slip or a remark, or that names another size."""
    for line in margins.titles:
        if _may_be_row(line.text.lower(), margins.symbols, cols):
            raise bad_line(line.number, "mixes words with cells, so it could be a title or a row")
        # Words may put the width first.
        size = _SIZE_IN_TITLE.search(line.text)
        if size and sorted(map(int, size.groups())) != sorted((rows, cols)):
            raise bad_line(line.number, f"gives the size {size[0]}, but the board is {rows}x{cols}")


def _may_be_row(text: str, symbols: set[str], width: int) -> bool:
    if symbols.isdisjoint(DARK):
        # Empty cells are the dark ones, so a single light is enough to make a row.
        fields = [field.strip(_PADDING) for field in re.split("[,;\t]", text)]
        if not symbols.isdisjoint(fields):
            return True
    tokens = _TOKEN.findall(_NUMBERED.sub("title", _DATE.sub("date", text)))
    counts = [
        1 if token in ("true", "false") else len(token) * symbols.issuperset(token)
        for token in tokens
    ]
    longest = max(sum(run) for _, run in groupby(counts, bool))
    is_mostly_cells = len(tokens) == width and 2 * sum(map(bool, counts)) >= width
    return longest >= max(width - 1, 2) or is_mostly_cells


def _size(line: Line) -> Size | None:
    found = _SIZE.fullmatch(line.text.strip(_PADDING + "[]()"))
    if not found or "[" in line.text:
        return None
    may_be_row = not found[0].strip("01 \t,;")
    if len(found[0]) == 4 and not found[3] and not may_be_row:
        return None
    return Size(line.number, int(found[1]), int(found[3] or found[1]), may_be_row)


def _outline(line: Line) -> list[int]:
    lengths = [len(token) for token in _TOKEN.findall(line.text)]
    return lengths if len(lengths) > 1 and max(lengths) > 1 else [sum(lengths)]


def _is_worded(line: Line, symbols: set[str]) -> bool:
    """Whether the line has a word: something that no run of cells could be mistyped as."""
    tokens = _TOKEN.findall(line.text.lower())
    if tokens[:2] == ["a", "b"] and all(map(str.isalpha, tokens)):  # A spreadsheet's columns.
        return True
    for token in set(tokens) - {"true", "false"}:
        letters = [sign for sign in token if sign.isalpha()]
        if (
            (len(letters) > 1 or any(letter >= "\u2e80" for letter in letters))
            and "".join(letters).strip(_LOOKALIKES)
            and 2 * sum(sign in symbols for sign in token) < len(token)
        ):
            return True
    return False
