"""What the pairs that the corpus states suggest about those that it does not."""

import numpy as np
from scipy.sparse import csr_array, diags_array, vstack

from esrel.arrays import Floats, offsets
from esrel.lexicon.nearest import nearest
from esrel.measures.nouns import RANK

_POWER_STEPS = 4
_NEIGHBOURS = 20
_MAX_SEEKERS = 30_000
_MAX_VOTERS = 12_000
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


def alike(vectors: Floats, voters: Floats) -> csr_array:
    """Each common noun's cosines with the closest of the nouns that have the most say."""
    known = np.flatnonzero(vectors.any(axis=1))
    seekers = known[:_MAX_SEEKERS]
    chosen = known[np.argsort(-voters[known], kind="stable")[:_MAX_VOTERS]]
    if not len(known):
        return csr_array((len(vectors), len(vectors)), dtype=np.float32)
    places, values = map(
        np.concatenate, zip(*nearest(vectors[seekers], vectors[chosen], _NEIGHBOURS), strict=True)
    )
    columns, top = chosen[places], places.shape[1]
    values[columns == seekers[:, None]] = 0
    weights = np.maximum(values.ravel(), 0) ** 2
    return csr_array((weights, (np.repeat(seekers, top), columns.ravel())), (len(vectors),) * 2)


def inherited(donors: csr_array, broader: csr_array) -> csr_array:
    """The broader terms that each noun would take from its donors, the strongest few."""
    donors, broader = strongest(donors, _MAX_SUGGESTIONS), strongest(broader, _MAX_SUGGESTIONS)
    starts = range(0, donors.shape[0], _ROWS_AT_ONCE)
    blocks = [strongest(donors[at : at + _ROWS_AT_ONCE] @ broader, _MAX_SUGGESTIONS) for at in starts]
    return csr_array(vstack(blocks))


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
