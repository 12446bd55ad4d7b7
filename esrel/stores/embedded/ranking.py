"""The regression over a term's postings, and the choice of its strongest."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from esrel.arrays import Floats, Ints
from esrel.layout import Formula
from esrel.stores.embedded.segment import Segment
from esrel.words.postings import expand_weights

# A layout code is scored by two look-ups, each in a table small enough to stay in the processor's cache.
_LOW_BITS = 12


class Scorer:
    def __init__(self, formula: Formula) -> None:
        self._weights = formula.weights
        self._tables = _tables(formula)

    def score(self, runs: Sequence[tuple[Segment, slice]], idf: float) -> Floats:
        normalised = expand_weights(np.concatenate([segment.weight[run] for segment, run in runs]))
        scores: Floats = normalised * np.float64(self._weights.tfidf * idf)
        if self._tables:
            low, high = self._tables
            codes = np.concatenate([segment.layout[run] for segment, run in runs], dtype=np.intp)
            scores += low.take(codes & (1 << _LOW_BITS) - 1) + high.take(codes >> _LOW_BITS)
        return scores


@lru_cache(maxsize=32)
def _tables(formula: Formula) -> tuple[Floats, Floats] | None:
    bits, intercept = formula.bit_weights(), formula.weights.intercept
    if not (intercept or any(bits)):
        return None
    return _subset_sums(bits[:_LOW_BITS]) + intercept, _subset_sums(bits[_LOW_BITS:])


def _subset_sums(bit_weights: list[float]) -> Floats:
    sums = np.zeros(1)
    for weight in bit_weights:
        sums = np.concatenate([sums, sums + weight])
    return sums


def contenders(scores: Floats, top: int) -> Ints:
    """The places of the `top` highest scores (0: all), and of all that tie with the last of them."""
    if not 0 < top < len(scores):
        return np.arange(len(scores))
    places: Ints = (scores >= np.partition(scores, -top)[-top]).nonzero()[0]
    return places


def strongest(ranks: Ints, scores: Floats, top: int) -> Ints:
    """The places of the `top` best of the contenders, in order of rank. A tie goes to the lower rank."""
    places = ranks.argsort()
    if 0 < top < len(scores):
        places = np.delete(places, (scores.take(places) == scores.min()).nonzero()[0][top - len(scores) :])
    return places
