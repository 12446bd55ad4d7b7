"""From tallied claims to all that `combined` knows about each noun."""

from collections.abc import Sequence
from functools import reduce
from operator import add

import numpy as np
from scipy.sparse import csr_array

from esrel.arrays import Floats, Ints, find
from esrel.lexicon.kinds.claims import Claims
from esrel.lexicon.kinds.grammar import Cue
from esrel.lexicon.kinds.smoothing import chains, fit_projections, latent_vectors, strongest
from esrel.measures.nouns import TRUST, Nouns, half, pair_keys, project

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
