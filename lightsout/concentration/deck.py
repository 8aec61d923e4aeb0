"""Reads a player's own deck: a list of words, or two columns of faces that belong together."""

import re
from collections import Counter
from dataclasses import dataclass

from lightsout.concentration.deal import MAX_PAIRS, MIN_PAIRS
from lightsout.concentration.headers import names_columns
from lightsout.concentration.table import Row, bad_line, read_rows
from lightsout.effort import heavy_work
from lightsout.errors import InputError
from lightsout.text import decode

MAX_FACE = 80
# Ten times the fullest deck, which leaves room for a spreadsheet's empty rows.
MAX_TEXT = 100_000
_QUICK_TEXT = 10_000
_MAX_TITLE_LINES = 4
# The second form is how Anki's exports begin.
_COMMENT = re.compile("# |#[a-z ]+:")


@dataclass(frozen=True)
class Deck:
    """The pairs as read, and every line that is not among them. A word pairs with itself."""

    pairs: tuple[tuple[str, str], ...]
    header: tuple[str, ...] | None
    skipped: tuple[str, ...]


def read_deck(data: bytes, header: bool | None = None) -> Deck:
    """Read a deck as typed or saved, or raise `InputError` with the line that is at fault.

    `header` says whether the first row under any title names the columns. By default it does
    only if it is made of well-known column names.
    """
    text = decode(data, "deck")
    # No Western word has four accents in a row, but a word in another code page looks so.
    if data == text.encode("cp1252", "replace") and re.search(
        rb"[\xc0-\xff]{4}|[\x81-\x83].[\x81-\x83]", data
    ):
        raise InputError("the deck is in an old regional encoding: save it as UTF-8", "deck")
    if len(text) > MAX_TEXT:
        raise InputError(
            f"the deck is too long: it can have {MAX_PAIRS} pairs, in {MAX_TEXT:,} characters",
            "deck",
        )
    if len(text) > _QUICK_TEXT:
        heavy_work()

    every_row = read_rows(text)
    rows = [row for row in every_row if not _is_remark(row)]
    rows = rows[_count_title_lines(rows, header) :]
    kept = {row.line for row in rows}
    skipped = tuple(_as_title(row) for row in every_row if row.line not in kept)
    if len(rows) == 1:
        # One pair is no deck, so a lone line can only be a list of words.
        rows = _as_words(rows[0])

    names = None
    if rows and (_starts_with_names(rows) if header is None else header):
        names, rows = rows[0].cells, rows[1:]
        if len(rows) == 1 and len(names) == 1:
            rows = _as_words(rows[0])
    _check_rows(rows, names)
    return Deck(tuple((row.cells[0], row.cells[-1]) for row in rows), names, skipped)


def _as_words(row: Row) -> list[Row]:
    """Each cell of a line as a row of its own."""
    return [Row(row.line, word, (word,), (0,)) for word in row.cells]


def _as_title(row: Row) -> str:
    """A line that was left out, without the empty cells that a spreadsheet pads it with."""
    return row.cells[0] if len(row.cells) == 1 else row.text


def _is_remark(row: Row) -> bool:
    """Whether the row is a comment, or a rule drawn under a heading."""
    if len(row.cells) == 1 and _COMMENT.match(row.cells[0]):
        return True
    return all(len(cell) >= 3 and not cell.strip("-=:") for cell in row.cells)


def _starts_with_names(rows: list[Row]) -> bool:
    """A deck of languages, say, is full of column names, so its first row is no different."""
    first, *rest = (row.cells for row in rows)
    return (
        all(len(cell) <= MAX_FACE for cell in first)
        and names_columns(first)
        and not any(names_columns(cells) for cells in rest[:2] if len("".join(cells)) <= MAX_FACE)
    )


def _count_title_lines(rows: list[Row], header: bool | None) -> int:
    """How many rows stand above the deck proper."""
    top = rows[: _MAX_TITLE_LINES + 1]
    lone = next((n for n, row in enumerate(top) if len(row.cells) > 1), None)
    if lone is not None:
        # Single cells above the pairs are a title, unless they may be most of a list of words.
        below = rows[lone:]
        is_table = sum(len(row.cells) > 1 for row in below) > lone
        is_word_line = lone == len(below) == 1 and len(below[0].cells) > 2 and not header
        return lone if is_table or is_word_line or _starts_with_names(below) else 0
    # In a list of words a title looks like a word, so it has to be set apart: by a colon, or by
    # the only gap in the list.
    gaps = [n for n in range(1, len(rows)) if rows[n].line > rows[n - 1].line + 1]
    if len(gaps) == 1 and gaps[0] < len(top) and _starts_with_names(rows[gaps[0] :]):
        return gaps[0]
    colons = [row.cells[0].endswith(":") for row in rows]
    is_title = gaps == [1] or (colons[:1] == [True] and sum(colons) == 1)
    return int(is_title and len(rows) > MIN_PAIRS + 1 and header is None)


def _check_rows(rows: list[Row], names: tuple[str, ...] | None) -> None:
    widths = Counter(len(row.cells) for row in rows)
    width = 2 if widths[2] >= widths[1] or len(names or ()) == 2 else 1
    usual = Counter(row.columns for row in rows if len(row.cells) == width).most_common(1)
    for row in rows:
        if problem := _find_problem(row, width, usual[0][0] if usual else ()):
            raise bad_line(row.line, row.text, problem)
    if len(rows) > MAX_PAIRS:
        extra = rows[MAX_PAIRS]
        problem = f"is one too many: a deck can have {MAX_PAIRS} pairs, and this has {len(rows)}"
        raise bad_line(extra.line, extra.text, problem)
    if len(rows) < MIN_PAIRS:
        raise InputError(
            f"a deck needs at least {MIN_PAIRS} words or pairs, and this has {len(rows)}"
            f"{' under its header' if names else ''}: put each on a line of its own",
            "deck",
        )


def _find_problem(row: Row, width: int, columns: tuple[int, ...]) -> str | None:
    count, longest = len(row.cells), max(map(len, row.cells))
    advice = "put quotes around a face that has a comma or semicolon in it"
    if count > 2:
        return f"has {count} cells, but a pair has two: keep two columns, and {advice}"
    if count > width:
        return f"has two cells, but most lines have one: pair every word, or {advice}"
    if count < width:
        return "has one face where a pair needs two: add its partner, or remove the line"
    if row.columns != columns:
        return "does not use the same columns as the other lines"
    if longest > MAX_FACE:
        return f"has a face of {longest} characters, and a card holds {MAX_FACE}"
    return None
