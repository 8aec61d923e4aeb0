"""Measures every solution at once, with a Walsh-Hadamard transform.

Count a pressed cell as -1 and any other as +1. Adding a choice of quiet patterns negates the cells
whose signatures share an odd number of bits with that choice. So the totals of all choices are the
transform of the cells' signs, binned by signature, and the highest total has the fewest presses.

A choice is split into three fields. The low field's transform is looked up, since few bins are
filled. The middle field's is made by adding and subtracting whole rows. The high field is walked
one value at a time, which keeps the table at a million numbers whatever the nullity.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.signedinteger[Any]]

_FIELD_BITS = 10


def best_choice(
    presses: int, patterns: list[int], size: int, progress: Callable[[int, int], object] | None
) -> int:
    """The lowest number whose bits choose patterns that leave the fewest presses."""
    low = min(_FIELD_BITS, len(patterns) // 2)
    middle = min(_FIELD_BITS, len(patterns) - low)
    signatures, weights = _bins(presses, patterns, size)
    # No total exceeds the sum of the weights, and short numbers are twice as quick.
    kind = np.int16 if np.abs(weights).sum() < 2**15 else np.int32
    waves, lows = _hadamard(low, kind), signatures & (1 << low) - 1
    rows, highs = signatures >> low & (1 << middle) - 1, signatures >> low + middle
    layers = [(np.array(bins), rows[bins], lows[bins]) for bins in _layers(rows)]
    table, spare = np.empty((2, 1 << middle, 1 << low), kind)

    slices, best, best_total = 1 << len(patterns) - low - middle, 0, -size - 1
    for high in range(slices):
        signed = np.where(np.bitwise_count(highs & high) & 1, -weights, weights).astype(kind)
        table.fill(0)
        for bins, own_rows, own_lows in layers:
            table[own_rows] += waves[own_lows] * signed[bins, None]
        totals = _transform_rows(table, spare, middle).ravel()
        place = int(totals.argmax())
        if totals[place] > best_total:
            best, best_total = high << low + middle | place, int(totals[place])
        if progress:
            progress(high + 1, slices)
    return best


def _bins(presses: int, patterns: list[int], size: int) -> tuple[Table, Table]:
    """The signatures whose cells' signs do not cancel, and the sum of the signs of each."""

    sets = b"".join(bits.to_bytes(size // 8 + 1, "little") for bits in [presses, *patterns])
    packed = np.frombuffer(sets, np.uint8).reshape(1 + len(patterns), -1)
    flags = np.unpackbits(packed, axis=1, count=size, bitorder="little")
    of_cell = np.einsum("p,pc->c", 1 << np.arange(len(patterns), dtype=np.int64), flags[1:])
    signatures, bin_of_cell = np.unique(of_cell, return_inverse=True)
    weights = np.bincount(bin_of_cell, 1.0 - 2 * flags[0]).astype(np.int64)
    return signatures[weights != 0], weights[weights != 0]


def _layers(rows: Table) -> list[list[int]]:
    """Part the bins so that no two in a layer share a row, and each layer is added in one call.

    Every NumPy call lets go of the interpreter lock, and on a busy server waits to get it back.
    """
    layers, depths = defaultdict[int, list[int]](list), Counter[int]()
    for number, row in enumerate(rows.tolist()):
        layers[depths[row]].append(number)
        depths[row] += 1
    return list(layers.values())


@cache
def _hadamard(bits: int, kind: type[np.signedinteger[Any]]) -> Table:
    matrix = np.ones((1, 1), kind)
    for _ in range(bits):
        matrix = np.block([[matrix, matrix], [matrix, -matrix]])
    return matrix


def _transform_rows(table: Table, spare: Table, bits: int) -> Table:
    """Transform down the columns. Both arrays are overwritten, and one of them is returned."""
    for level in range(bits):
        source, target = table.reshape(1 << level, 2, -1), spare.reshape(1 << level, 2, -1)
        np.add(source[:, 0], source[:, 1], out=target[:, 0])
        np.subtract(source[:, 0], source[:, 1], out=target[:, 1])
        table, spare = spare, table
    return table
