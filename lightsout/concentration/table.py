"""Splits the text of a deck into rows and cells, whichever separator it uses."""

import csv
import re
import unicodedata
from dataclasses import dataclass

from lightsout.errors import InputError

# Spreadsheets write the first three. People type the rest, which also occur inside faces, so
# those count only when most lines have them. A tie goes to the earlier one.
_SAVED = ("\t", ";", ",")
_SPACED = (" => ", " -> ", " = ", " - ", ": ")
_TYPED = ("|", *_SPACED, "=>", "->", "→", "=", "，", "、", "；", "：", "،", "؛")

# Word processors turn some typed hyphens into dashes, and leave others.
_DASH = re.compile(" [–—] ")
_MARKER = re.compile(r"^\s*(?:[-*•·◦▪‣\uf0b7]|([0-9]{1,2})[.)])[ \t]+(?=[^\s,;])")
_DECLARED = re.compile(r'\s*"?sep=([^\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_QUOTED = re.compile(r'(?<![^\s,;|])"(?:[^"]|"")*+"')
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_INVISIBLE = " \u200b\u200e\u200f\u2060\ufeff"
# The csv module takes a separator of one character. No accepted text holds this one.
_STAND_IN = "\x1f"


@dataclass(frozen=True)
class Row:
    """The filled cells of a row, the columns that they stand in, and its line as it was typed."""

    line: int
    text: str
    cells: tuple[str, ...]
    columns: tuple[int, ...]


def bad_line(line: int, text: str, problem: str) -> InputError:
    """An error that names a line by its number and its first few words."""
    excerpt = _CONTROL.sub("\ufffd", " ".join(text.split()))
    if len(excerpt) > 30:
        excerpt = excerpt[:29] + "…"
    return InputError(f"line {line} (“{excerpt}”) {problem}", "deck")


def read_rows(text: str) -> list[Row]:
    """The rows of `text` that hold anything, each cell trimmed and normalised."""
    # Old Windows programs end a file with Ctrl-Z.
    lines = [line.lstrip("\ufeff") for line in text.removesuffix("\x1a").splitlines()]
    for number, line in enumerate(lines, 1):
        if _CONTROL.search(line):
            raise bad_line(number, line, "has a control character: save the deck as plain text")
    text = "\n".join(_without_markers(lines))
    if declared := _DECLARED.match(text):
        separator = declared[1]
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    else:
        separator = _find_separator(_DASH.sub(" - ", text), lines)
        if separator == " - ":
            text = _DASH.sub(" - ", text)

    # Spaces after a closing quote would be an error to the strict reader.
    text = re.sub(f'(?<=[^"]") +(?={_STAND_IN}|\n|$)', "", text.replace(separator, _STAND_IN))
    reader = csv.reader(
        (line + "\n" for line in text.split("\n")),
        delimiter=_STAND_IN,
        skipinitialspace=True,
        strict=True,
    )
    rows, start = [], 0
    try:
        for raw in reader:
            cells = [_tidy(cell.replace(_STAND_IN, separator)) for cell in raw]
            if columns := tuple(column for column, cell in enumerate(cells) if cell):
                typed = _tidy(" ".join(lines[start : reader.line_num]))
                rows.append(Row(start + 1, typed, tuple(filter(None, cells)), columns))
            start = reader.line_num
    except csv.Error:
        problem = 'opens a quote (") that does not close at the end of the cell'
        raise bad_line(start + 1, lines[start], problem) from None
    return rows


def _without_markers(lines: list[str]) -> list[str]:
    """Take the bullets, or the numbers 1. 2. 3., off a list that has them on all but a title."""
    markers = [marker for line in lines if (marker := _MARKER.match(line))]
    numbers = [int(marker[1] or place) for place, marker in enumerate(markers, 1)]
    is_list = len(markers) >= max(2, sum(bool(line.strip()) for line in lines) - 1)
    if is_list and numbers == list(range(1, len(markers) + 1)):
        return [_MARKER.sub("", line) for line in lines]
    return lines


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(cell.split()).strip(_INVISIBLE))


def _find_separator(text: str, typed: list[str]) -> str:
    """The separator that splits the most lines, and then the most lines into exactly two."""
    # Hide what is quoted, but keep the numbering of the lines.
    bare = _QUOTED.sub(lambda quoted: "q" * (len(quoted[0]) > 2) + _breaks(quoted[0]), text)
    lines = [line for line in bare.split("\n") if line.strip(" \t,;\r")]

    def fit(separator: str) -> tuple[int, int, int]:
        widths = [
            sum(1 for cell in line.split(separator) if cell.strip())
            for line in lines
            if separator in line
        ]
        split = sum(width > 1 for width in widths)
        if separator in _TYPED and split * 2 <= len(lines):
            return (0, 0, -1)
        return (split, widths.count(2) if split > 1 else 0, 0 if split else bare.count(separator))

    fits = {separator: fit(separator) for separator in _SAVED + _TYPED}
    best = max(fits, key=fits.__getitem__)
    # Nobody types a tab inside a face, but a comma or semicolon may be punctuation.
    rivals = [other for other in (",", *_SPACED) if other != best and fits[other] == fits[best]]
    if best in (";", ",") and fits[best][0] and rivals:
        before = bare[: bare.index(best)]
        line = before.count("\n") + before.count("\r")
        raise bad_line(
            line + 1,
            typed[line],
            f"could be split at “{best}” or at “{rivals[0].strip()}”: put quotes around each face",
        )
    return best


def _breaks(quoted: str) -> str:
    """One mark for each line break inside a cell, which does not end its row."""
    return "\r" * quoted.count("\n")
