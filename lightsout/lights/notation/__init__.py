"""The one reader of boards. What could be read two ways is refused, with its line and cause."""

from lightsout.effort import heavy_work
from lightsout.lights.notation import flip, grid, reply
from lightsout.lights.notation.puzzle import Puzzle
from lightsout.text import decode

# Enough for a full 100x100 spreadsheet.
_QUICK_LENGTH = 65_000


def read(data: str | bytes, max_side: int) -> Puzzle:
    """Read a `/setup` reply, a Flip ID or a grid."""
    if len(data) > _QUICK_LENGTH:
        heavy_work()
    text = (data if isinstance(data, str) else decode(data, "board")).lstrip("\ufeff")
    return reply.read(text, max_side) or flip.read(text, max_side) or grid.read(text, max_side)
