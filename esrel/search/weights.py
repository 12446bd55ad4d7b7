"""Which words of a query's top concepts to add, and how strongly.

The constants were chosen on the odd-numbered queries of Cranfield and Medline, inside a wide plateau.
"""

import numpy as np

from esrel.arrays import Floats, Ints, unit_rows

CONCEPTS = 20
CANDIDATES = 100
# Below the 1 of the user's own words.
MAX_WEIGHT = 0.9
_SHARPNESS = 3
_COHERENCE = 2


def normalised_tf(counts: Floats) -> Floats:
    """ESA's `1 + ln tf` for a matrix of concepts by terms, each concept at unit length."""
    return unit_rows(np.log(np.maximum(counts, 1)) + (counts > 0))


def relevance(scores: Floats) -> Floats:
    """How far to trust each concept. When one match stands out, the rest count for little."""
    return (scores / scores.max()) ** _SHARPNESS if scores.max() > 0 else np.ones(len(scores))


def candidates(tf: Floats, trust: Floats) -> Ints:
    """The terms that are worth a count. What only one of several concepts says is taken for chance."""
    shared = np.flatnonzero(np.count_nonzero(tf, axis=0) >= min(2, len(tf)))
    return shared[np.argsort(-(trust @ tf)[shared], kind="stable")[:CANDIDATES]]


def closeness(tfidf: Floats, trust: Floats) -> Floats:
    """The dot product of each term's concept vector with the query's.

    A concept that is unlike the others probably matched by accident, so it is turned down first.
    """
    unit = unit_rows(tfidf)
    likeness = unit @ unit.T
    np.fill_diagonal(likeness, 0)
    support = likeness**2 @ trust
    if support.any():
        trust = trust * (support / support.max()) ** _COHERENCE
    return np.asarray(trust @ tfidf)
