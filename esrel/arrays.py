"""Array types, and the few numpy idioms that several modules share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from scipy.sparse import csr_array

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


def unit_rows(vectors: Floats, *, in_place: bool = False) -> Floats:
    """A row of zeros stays so."""
    lengths = np.sqrt(np.vecdot(vectors, vectors))[:, None]
    unit: Floats = np.divide(vectors, np.where(lengths > 0, lengths, 1), out=vectors if in_place else None)
    return unit


def has_direction(vectors: Floats) -> Bools:
    return np.asarray(vectors.any(axis=1))


def to_bytes(vectors: Floats) -> Ints:
    """Each row's direction, at a byte for each dimension."""
    largest = np.abs(vectors).max(axis=1, keepdims=True, initial=0)
    return np.asarray(np.rint(vectors * (127 / np.where(largest > 0, largest, 1))), np.int8)


def from_bytes(rows: Ints) -> Floats:
    return unit_rows(rows.astype(np.float32), in_place=True)


def principal_axes(
    matrix: Floats | csr_array, count: int, chance: np.random.Generator, steps: int = 2
) -> tuple[Floats, Floats]:
    """The first right singular vectors and their values, by Halko, Martinsson and Tropp's (2011) method."""
    basis = chance.standard_normal((matrix.shape[1], count + count // 4), np.float32)
    for _ in range(steps):
        basis = np.linalg.qr(matrix.T @ (matrix @ basis))[0]
    projected = matrix @ basis
    squares, turn = np.linalg.eigh(projected.T @ projected)
    return basis @ turn[:, -count:], np.sqrt(np.maximum(squares[-count:], 1e-6))


def ridge(inputs: Floats, outputs: Floats, weights: Floats | float = 1.0, penalty: float = 0.01) -> Floats:
    """Weighted least squares. The penalty is a share of the inputs' mean square."""
    weighted = inputs.T * weights
    squares = weighted @ inputs
    squares += (penalty * squares.diagonal().mean() + 1e-6) * np.eye(len(squares))
    return np.asarray(np.linalg.solve(squares, weighted @ outputs), np.float32)
