"""Lights Out: boards, deals and solutions. Internal; `lightsout` itself has the public names.

Inside this package a cell is one number, `row * cols + col`, and a set of cells is an integer
with those bits set. A **quiet pattern** is a set of presses that changes nothing; the **nullity**
of a shape is the size of a basis of them. A cell's **signature** has one bit for each basis
pattern that holds the cell. A board can be won exactly when its lights' signatures cancel.
"""
