"""Minesweeper: deals that need no guess, and hints that give their reason.

Inside this package a cell is one number, `row * cols + col`. A **clue** is an open cell. A hidden
cell is **settled** once logic has shown what it holds, and **undecided** until then. A clue's
**need** is the number of mines among its undecided neighbours.
"""
