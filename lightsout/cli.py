"""The `lightsout` command."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any, BinaryIO

import click

from lightsout import Board, Solution, deal, solve
from lightsout.errors import InputError
from lightsout.launch.command import serve
from lightsout.lights.bits import Cell
from lightsout.lights.board import MAX_SIDE, read_puzzle
from lightsout.lights.notation.puzzle import Goal
from lightsout.lights.report import deal_reply, solve_reply
from lightsout.lights.shape import shape_of
from lightsout.lights.shortest import PROVABLE_NULLITY
from lightsout.numbers import whole_number
from lightsout.seeds import new_seed

# Room for the JSON of a full 1000x1000 board.
_MAX_BYTES = 16 * 1024 * 1024


class _BadInput(click.ClickException):
    exit_code = 2


@contextmanager
def _reporting_bad_input() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise _BadInput(str(error)) from None


def _number(text: str) -> int:
    if (number := whole_number(text)) is None:
        raise ValueError(f"{text!r} is not a whole number")
    return number


@click.group()
@click.version_option(package_name="lightsout")
def main() -> None:
    """Lights Out: serve the games, deal a board, or solve one."""


main.add_command(serve)


@main.command("deal")
@click.option("--rows", type=_number, default="5", show_default=True, metavar="N", help="1 to 100.")
@click.option("--cols", type=_number, metavar="N", help="1 to 100.  [default: as many as rows]")
@click.option("--par", type=_number, metavar="N", help="Deal a board whose fewest presses are N.")
@click.option("--seed", help="Any text of up to 64 characters; it gives the same board for good.")
@click.option("--json", "as_json", is_flag=True, help="Print the reply of /setup.")
@click.option("--flip", is_flag=True, help="Print a game ID for Simon Tatham's Flip.")
def deal_command(
    rows: int, cols: int | None, par: int | None, seed: str | None, as_json: bool, flip: bool
) -> None:
    """Deal a board that can be won. In the grid, # is lit and . is dark."""
    if as_json and flip:
        raise click.UsageError("give --json or --flip, not both")
    chosen = new_seed() if seed is None else seed
    with _reporting_bad_input():
        board = deal(rows, rows if cols is None else cols, seed=chosen, par=par)
        if as_json:
            click.echo(json.dumps(deal_reply(board, chosen, par)))
            return
        click.echo(board.flip_id() if flip else _draw(board, board.lights, "#"))
    if seed is None:
        click.echo(f"Seed: {chosen}", err=True)


@main.command("solve")
@click.argument("file", type=click.File("rb"), default="-")
@click.option(
    "--goal", type=click.Choice(["off", "on"]), help="How the lights must end.  [default: off]"
)
@click.option("--prove", is_flag=True, help="Take the time to prove the minimum, where it can be.")
@click.option("--json", "as_json", is_flag=True, help="Print the reply of /solve.")
def solve_command(file: BinaryIO, goal: Goal | None, prove: bool, as_json: bool) -> None:
    """Find the fewest presses that win the board in FILE, or on standard input.

    The board is a grid such as 010/111/010, a spreadsheet's CSV, a /setup reply or a Flip ID.
    Exits 0 when it is solved, 1 when it cannot be won, and 2 on bad input.
    """
    if file.isatty():
        click.echo("Type the board, then Ctrl-D (on Windows, Ctrl-Z and Enter):", err=True)
    data = file.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise _BadInput(f"the file is over {_MAX_BYTES >> 20} MB")
    with _reporting_bad_input():
        board, own_goal = read_puzzle(data, MAX_SIDE)
    if goal and own_goal and goal != own_goal:
        raise _BadInput(f"--goal is {goal}, but the file's goal is {own_goal}")
    goal = goal or own_goal or "off"

    with _progress_bar() as progress:
        solution = solve(board, goal=goal, prove=prove, progress=progress)
    if as_json:
        click.echo(json.dumps(solve_reply(board, goal, solution)))
    else:
        click.echo("\n\n".join(_explain(board, goal, solution)))
    sys.exit(0 if solution.solvable else 1)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error, which appears only for a proof of several steps."""
    with ExitStack() as stack:

        @cache
        def bar(total: int) -> Any:
            return stack.enter_context(
                click.progressbar(length=total, label="Proving", file=sys.stderr)
            )

        yield lambda _done, total: bar(total).update(1) if total > 1 else None


def _explain(board: Board, goal: Goal, solution: Solution) -> Iterator[str]:
    yield f"The {board.rows}x{board.cols} board (# is lit):\n{_draw(board, board.lights, '#')}"
    if not solution.solvable:
        yield (
            "It cannot be won. Every press toggles an even number of the cells marked !,\n"
            f"yet an odd number of them must change:\n{_draw(board, solution.witness, '!')}"
        )
        yield f"Switch each + by itself, and it can be won:\n{_draw(board, solution.repair, '+')}"
    elif not solution.presses:
        yield f"Every light is already {goal}."
    else:
        count = len(solution.presses)
        verdict = "the fewest possible" if solution.minimal else "the best found, not proved fewest"
        yield (
            f"Press each X to turn every light {goal}: {count} press{'es' * (count > 1)}, "
            f"{verdict}.\n{_draw(board, solution.presses, 'X')}"
        )
        if not solution.minimal and shape_of(board.rows, board.cols).nullity <= PROVABLE_NULLITY:
            yield "Add --prove to find the proved minimum."


def _draw(board: Board, cells: tuple[Cell, ...], sign: str) -> str:
    lines = [["."] * board.cols for _ in range(board.rows)]
    for row, col in cells:
        lines[row][col] = sign
    return "\n".join(map(" ".join, lines))
