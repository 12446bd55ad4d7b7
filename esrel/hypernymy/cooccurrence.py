"""Hypernymy from document counts: Hirano et al., section 2."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Literal

import numpy as np
from more_itertools import consume
from numpy.typing import NDArray

from esrel.arrays import Floats, Ints
from esrel.stores.base import Heading, Pair, Store

PAPER_THRESHOLD = 0.00991
EVIDENCE = 5

Relation = Literal["hyponym", "hypernym", "equal", "none", "unknown"]
Counts = tuple[Ints, Ints, Ints]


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
    """How surely `a` is a kind of `b`: for `combined`, the chance of it. None if that is unknown."""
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


def from_columns(columns: Sequence[Sequence[object]]) -> list[Hypernymy]:
    """A field at a time, as a frozen class's `__init__` would take longer than counting a pair does."""
    answers = list(map(object.__new__, [Hypernymy] * len(columns[0])))
    for field, column in zip(fields(Hypernymy), columns, strict=True):
        consume(map(getattr(Hypernymy, field.name).__set__, answers, column, strict=True))
    return answers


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


def count_pairs(store: Store, texts: Sequence[str], a: Ints, b: Ints) -> Counts:
    """How many articles hold each pair's first text, its second, and both."""
    counts, both = np.array(store.counts(texts), np.int64), np.zeros(len(a), np.int64)
    count_a, count_b = counts[a], counts[b]
    known = (count_a > 0) & (count_b > 0)
    keys, places = np.unique((np.minimum(a, b) << 32 | np.maximum(a, b))[known], return_inverse=True)
    firsts, seconds = (map(texts.__getitem__, side.tolist()) for side in (keys >> 32, keys & 0xFFFFFFFF))
    both[known] = np.array(store.joint_counts(list(zip(firsts, seconds, strict=True))), np.int64)[places]
    # Someone may have written between the counts.
    return count_a, count_b, np.minimum(both, np.minimum(count_a, count_b))


def shared_articles(store: Store, pair: Pair) -> tuple[Heading, ...]:
    return tuple(heading for heading in store.headings(store.shared(pair, EVIDENCE)) if heading.id)


def optional(values: Floats) -> list[float | None]:
    """None in place of NaN."""
    return list(np.where(np.isnan(values), np.array(None), values).tolist())
