"""From tallied claims to what they suggest about the pairs that the corpus does not state."""

from collections.abc import Sequence
from functools import reduce
from operator import add

import numpy as np
from scipy.sparse import csr_array, diags_array, vstack

from esrel.arrays import Floats, Ints, find, offsets
from esrel.hypernymy.claims import Claims
from esrel.hypernymy.nouns import RANK, TRUST, Nouns, half, pair_keys, project
from esrel.hypernymy.reading.grammar import Cue

_MAX_STATED = 100
_MAX_SIBLINGS = 30


def describe_nouns(claims: Claims, vectors: Floats, seed: int) -> tuple[Nouns, Floats]:
    """The nouns, and the projections of dense vectors."""
    counts = claims.counts
    said = reduce(add, (trust * of_cue for trust, of_cue in zip(TRUST, counts, strict=False)))
    siblings, further = csr_array(counts[Cue.SIBLING] + counts[Cue.SIBLING].T), chains(said)
    projections = fit_projections(said, vectors)
    kept = further + strongest(said, _MAX_STATED) + strongest(siblings, _MAX_SIBLINGS)
    nouns = Nouns(
        [noun.lower() for noun in claims.nouns],
        np.arange(len(vectors)),
        vectors,
        *project(vectors, projections),
        *latent_vectors(said, seed),
        np.column_stack([said.sum(axis=1), said.sum(axis=0)]),
        *_ties(kept, [*counts[: Cue.SIBLING], siblings, further]),
    )
    return nouns, projections


def _ties(kept: csr_array, matrices: Sequence[csr_array]) -> tuple[Ints, Floats]:
    kept.sort_indices()
    rows, columns = kept.nonzero()
    pairs = pair_keys(rows, columns)[rows != columns]
    ties = np.zeros((len(pairs), len(matrices)), np.float16)
    for column, matrix in zip(ties.T, matrices, strict=True):
        entries = matrix.tocoo()
        places, found = find(pairs, pair_keys(*entries.coords))
        column[places[found]] = half(entries.data[found])
    return pairs, ties


_POWER_STEPS = 4
_RIDGE = 0.5
_MAX_SUGGESTIONS = 20
_ROWS_AT_ONCE = 2000


def ppmi(counts: csr_array) -> csr_array:
    pairs = counts.tocoo()
    expected = counts.sum(axis=1)[pairs.row] * counts.sum(axis=0)[pairs.col] / max(counts.sum(), 1)
    return csr_array((np.log(np.maximum(pairs.data / expected, 1)), pairs.coords), counts.shape)


def latent_vectors(counts: csr_array, seed: int) -> tuple[Floats, Floats]:
    """Roller, Kiela and Nickel (2018): the two factors of the PPMI matrix's nearest of low rank."""
    matrix = ppmi(counts).astype(np.float32)
    size = matrix.shape[0]
    above = np.random.default_rng(seed).standard_normal((size, min(RANK, size)), np.float32)
    for _ in range(_POWER_STEPS):
        above = np.linalg.qr(matrix.T @ (matrix @ above))[0]
    above = np.pad(above, [(0, 0), (0, RANK - above.shape[1])])
    return matrix @ above, above


def row_shares(matrix: csr_array, doubt: float) -> csr_array:
    """Each row over its sum, with `doubt` added so that little evidence makes a small share."""
    return csr_array(diags_array(1 / (matrix.sum(axis=1) + doubt), dtype=np.float32) @ matrix)


def fit_projections(said: csr_array, vectors: Floats) -> Floats:
    """Linear maps from a noun's dense vector to its classes', to its kinds', and to how broad it is.

    They are fitted to the pairs that the corpus states, and then speak for any word that has a vector.
    """
    known = diags_array(np.asarray(vectors.any(axis=1), np.float32))
    pairs = csr_array(known @ said.sqrt() @ known)
    as_kind, as_class = pairs.sum(axis=1), pairs.sum(axis=0)
    up = _ridge(vectors, row_shares(pairs, 1e-6) @ vectors, np.sqrt(as_kind))
    down = _ridge(vectors, row_shares(csr_array(pairs.T), 1e-6) @ vectors, np.sqrt(as_class))
    breadth = _ridge(vectors, np.log((as_class + 0.5) / (as_kind + 0.5)), np.sqrt(as_kind + as_class))
    return np.column_stack([up, down, breadth]).astype(np.float32)


def _ridge(inputs: Floats, outputs: Floats, weights: Floats) -> Floats:
    used, size = weights > 0, inputs.shape[1]
    weighted = inputs[used].T * weights[used]
    penalty = (_RIDGE * weights.sum() / size + 1e-6) * np.eye(size)
    return np.linalg.solve(weighted @ inputs[used] + penalty, weighted @ outputs[used])


def chains(said: csr_array) -> csr_array:
    """The classes of each noun's classes, the strongest few."""
    broader = strongest(row_shares(said, 1), _MAX_SUGGESTIONS)
    starts = range(0, broader.shape[0], _ROWS_AT_ONCE)
    return csr_array(
        vstack([strongest(broader[at : at + _ROWS_AT_ONCE] @ broader, _MAX_SUGGESTIONS) for at in starts])
    )


def strongest(matrix: csr_array, top: int) -> csr_array:
    """Each row's `top` largest entries, which must be positive."""
    lengths = np.diff(matrix.indptr)
    rows = np.repeat(np.arange(len(lengths)), lengths)
    # A positive float's bits sort as it does, and one sort of integers is far faster than a lexsort.
    order = np.argsort(rows << 32 | ~matrix.data.astype(np.float32).view(np.uint32), kind="stable")
    kept = order[np.arange(len(rows)) - matrix.indptr[rows] < top]
    return csr_array(
        (matrix.data[kept], matrix.indices[kept], offsets(np.minimum(lengths, top))), matrix.shape
    )
