"""Reads a whole number as people type it."""

# Longer than any limit here, and far too short to be slow to convert.
_MAX_DIGITS = 18


def whole_number(text: str) -> int | None:
    """Read digits, with spaces around them or leading zeros; `None` for `2.5`, `1e2` or `1_0`."""
    text = text.strip()
    digits = text.lstrip("0") or "0"
    return int(digits) if text.isascii() and text.isdigit() and len(digits) <= _MAX_DIGITS else None
