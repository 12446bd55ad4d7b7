"""Array types, and the few numpy idioms that several modules share."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]


def offsets(lengths: Ints | Sequence[int]) -> Ints:
    """Where each of some consecutive runs starts, and where the last one ends."""
    bounds = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=bounds[1:])
    return bounds


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """`range(start, start + length)` for every pair, end to end."""
    bounds = offsets(lengths)
    indexes: Ints = np.repeat(starts - bounds[:-1], lengths) + np.arange(bounds[-1])
    return indexes


def changes(values: Ints) -> Bools:
    """True where a run of equal values starts."""
    starts = np.ones(len(values), np.bool_)
    np.not_equal(values[1:], values[:-1], out=starts[1:])
    return starts


def find(ordered: Ints, wanted: Ints) -> tuple[Ints, Bools]:
    """Where each wanted value stands in a sorted array, and whether it is there at all."""
    if not len(ordered):
        return np.zeros(len(wanted), np.int64), np.zeros(len(wanted), np.bool_)
    places = np.minimum(ordered.searchsorted(wanted), len(ordered) - 1)
    return places, ordered[places] == wanted


def unit_rows(vectors: Floats) -> Floats:
    """A row of zeros stays so."""
    lengths = np.sqrt(np.vecdot(vectors, vectors))[:, None]
    unit: Floats = vectors / np.where(lengths > 0, lengths, 1)
    return unit
