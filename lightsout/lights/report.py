"""The JSON that the routes and the commands both give."""

from lightsout.lights.board import Board
from lightsout.lights.notation.puzzle import Goal
from lightsout.lights.solver import Solution


def deal_reply(board: Board, seed: str, par: int | None) -> dict[str, object]:
    reply = {"rows": board.rows, "cols": board.cols, "seed": seed, "lights": board.lights}
    return reply if par is None else {**reply, "par": par}


def solve_reply(board: Board, goal: Goal, solution: Solution) -> dict[str, object]:
    reply = {"rows": board.rows, "cols": board.cols, "lights": board.lights, "goal": goal}
    if solution.solvable:
        return {**reply, "solvable": True, "presses": solution.presses, "minimal": solution.minimal}
    return {**reply, "solvable": False, "witness": solution.witness, "repair": solution.repair}
