"""Hypernymy from document counts: Hirano et al., section 2."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from esrel.arrays import Floats, Ints
from esrel.checks import check_share, distinct_texts
from esrel.stores.base import Heading, Pair, Store

PAPER_THRESHOLD = 0.00991
EVIDENCE = 5

Relation = Literal["hyponym", "hypernym", "equal", "none", "unknown"]


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    title: str
    """Of the article that it stands in."""


@dataclass(frozen=True, slots=True)
class Hypernymy:
    a: str
    b: str
    method: str
    relation: Relation
    """`hyponym`: `a` is a kind of `b`. `hypernym`: `b` is a kind of `a`."""
    score: float | None
    """Higher when `a` is more surely a kind of `b`; None if either is in no article."""
    strength: float | None
    """What the threshold is compared with: below it, the relation is `none`."""
    p: float | None
    r: float | None
    count_a: int
    count_b: int
    count_both: int
    evidence: tuple[Heading, ...] = ()
    """Some of the articles that hold both."""
    sentences: tuple[Sentence, ...] = ()
    """For `combined`: where the corpus says that one is a kind of the other."""


def shares(count_a: Ints, count_b: Ints, count_both: Ints) -> tuple[Floats, Floats]:
    """P and R of equation 1: the share of A's documents that hold B, and of B's that hold A."""
    known = (count_a > 0) & (count_b > 0)
    return (
        np.where(known, count_both / np.maximum(count_a, 1), np.nan),
        np.where(known, count_both / np.maximum(count_b, 1), np.nan),
    )


def relations(p: Floats, r: Floats, threshold: float, tolerance: float = 0.0) -> NDArray[np.str_]:
    """The paper's rule. P and R count as equal when they differ by at most `tolerance` of the larger."""
    larger = np.maximum(p, r)
    rule = {
        "unknown": np.isnan(larger),
        "none": (larger < threshold) | (larger == 0),
        "equal": np.abs(p - r) <= tolerance * larger,
        "hyponym": p > r,
    }
    return np.select(list(rule.values()), list(rule), "hypernym")


def hyponymy_scores(p: Floats, r: Floats) -> Floats:
    """How surely A is a kind of B, for ranking. The paper only classifies."""
    return np.where(p <= r, 0.0, p)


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
        threshold = store.tuning.get("threshold.cooccurrence", PAPER_THRESHOLD)
    check_share("threshold", threshold)
    check_share("tolerance", tolerance)
    counts = count_pairs(store, pairs)
    p, r = shares(*counts)
    columns = [
        relations(p, r, threshold, tolerance).tolist(),
        *map(optional, (hyponymy_scores(p, r), np.maximum(p, r), p, r)),
        *(column.tolist() for column in counts),
        [shared_articles(store, pair) if explain else () for pair in pairs],
    ]
    return [Hypernymy(a, b, "cooccurrence", *row) for (a, b), *row in zip(pairs, *columns, strict=True)]


def shared_articles(store: Store, pair: Pair) -> tuple[Heading, ...]:
    return tuple(store.headings(store.shared(pair, EVIDENCE)))


def optional(values: Floats) -> list[float | None]:
    """None in place of NaN."""
    return list(np.where(np.isnan(values), np.array(None), values).tolist())
