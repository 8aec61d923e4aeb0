"""The games, in menu order. A new game is added here."""

from lightsout.web import concentration, lights, minesweeper, tictactoe

GAMES = (lights.game, minesweeper.game, tictactoe.game, concentration.game)
