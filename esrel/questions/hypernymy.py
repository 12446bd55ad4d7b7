"""Which of two words is a kind of the other, by the articles that hold them."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from esrel.answers import Hypernymy
from esrel.arrays import Floats, Ints
from esrel.measures import cooccurrence
from esrel.questions.checks import check_share, distinct_texts
from esrel.stores.base import Heading, Pair, Store

EVIDENCE = 5


def count_pairs(store: Store, pairs: Sequence[Pair]) -> tuple[Ints, Ints, Ints]:
    """How many articles hold each pair's first word, its second, and both."""
    words = distinct_texts(chain.from_iterable(pairs))
    counts = dict(zip(words, store.counts(words), strict=True))
    known = [(a, b) for a, b in dict.fromkeys(pairs) if counts[a] and counts[b]]
    joint = dict(zip(known, store.joint_counts(known), strict=True))
    return (
        np.array([counts[a] for a, _ in pairs], np.int64),
        np.array([counts[b] for _, b in pairs], np.int64),
        np.array([joint.get(pair, 0) for pair in pairs], np.int64),
    )


def counted_hypernymy(
    store: Store, pairs: Sequence[Pair], threshold: float | None, tolerance: float, explain: bool
) -> list[Hypernymy]:
    if threshold is None:
        threshold = store.tuning.get("threshold.cooccurrence", cooccurrence.PAPER_THRESHOLD)
    check_share("threshold", threshold)
    check_share("tolerance", tolerance)
    counts = count_pairs(store, pairs)
    p, r = cooccurrence.shares(*counts)
    columns = [
        cooccurrence.relations(p, r, threshold, tolerance).tolist(),
        *map(optional, (cooccurrence.hyponymy_scores(p, r), np.maximum(p, r), p, r)),
        *(column.tolist() for column in counts),
        [shared_articles(store, pair) if explain else () for pair in pairs],
    ]
    return [Hypernymy(a, b, "cooccurrence", *row) for (a, b), *row in zip(pairs, *columns, strict=True)]


def shared_articles(store: Store, pair: Pair) -> tuple[Heading, ...]:
    return tuple(store.headings(store.shared(pair, EVIDENCE)))


def optional(values: Floats) -> list[float | None]:
    """None in place of NaN."""
    return list(np.where(np.isnan(values), np.array(None), values).tolist())
