"""From tallied claims to all that `combined` knows about each noun."""

from collections.abc import Sequence
from functools import reduce
from operator import add

import numpy as np
from scipy.sparse import csr_array

from esrel.arrays import Floats, Ints, find
from esrel.lexicon.kinds.claims import Claims
from esrel.lexicon.kinds.grammar import Cue
from esrel.lexicon.kinds.smoothing import alike, inherited, latent_vectors, row_shares, strongest
from esrel.measures.nouns import Nouns, half, pair_keys

_TRUST = {Cue.DEFINITION: 2.0, Cue.COPULA: 1.0, Cue.EXAMPLE: 1.0, Cue.OTHER: 1.0, Cue.LOOSE: 0.4}
_MAX_STATED = 100
_MAX_SIBLINGS = 30


def describe_nouns(claims: Claims, vectors: Floats, seed: int) -> Nouns:
    counts = claims.counts
    said = reduce(add, (trust * counts[cue] for cue, trust in _TRUST.items()))
    roles = np.column_stack([said.sum(axis=1), said.sum(axis=0)])
    siblings = csr_array(counts[Cue.SIBLING] + counts[Cue.SIBLING].T)
    broader = row_shares(said, 1)
    suggested = [
        inherited(row_shares(alike(vectors, roles[:, 0]), 0.5), broader),
        inherited(row_shares(siblings, 1), broader),
        inherited(broader, broader),
    ]
    kinds = csr_array(said.T.sqrt().multiply(vectors.any(axis=1)))
    kept = sum(suggested, strongest(said, _MAX_STATED) + strongest(siblings, _MAX_SIBLINGS))
    return Nouns(
        [noun.lower() for noun in claims.nouns],
        np.arange(len(vectors)),
        vectors,
        row_shares(kinds, 1) @ vectors,
        *latent_vectors(said, seed),
        roles,
        *_ties(kept, [*counts[: Cue.SIBLING], siblings, *suggested]),
    )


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
