"""Which of two words is a kind of the other."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from more_itertools import chunked

from esrel.arrays import Floats, Ints
from esrel.checks import check_method, check_share, distinct_texts
from esrel.hypernymy import combined
from esrel.hypernymy.cooccurrence import (
    PAPER_THRESHOLD,
    Counts,
    Hypernymy,
    count_pairs,
    from_columns,
    hyponymy_scores,
    optional,
    relations,
    shared_articles,
    shares,
)
from esrel.hypernymy.nouns import Nouns
from esrel.stores.base import Pair, Store
from esrel.stores.lexicon import lexicon_of

HYPERNYMY_METHODS = ("cooccurrence", "combined")
# Bounds the sets and vectors that one call holds at a time.
_PAIRS_AT_ONCE = 100_000
# In a thousand words. An encyclopedia has ten or more.
_FEWEST_STATEMENTS = 7
_LONGEST_LISTING = 60


def thresholds(store: Store) -> dict[str, float]:
    defaults = {"cooccurrence": PAPER_THRESHOLD, "combined": combined.THRESHOLD}
    return {method: store.tuning.get(f"threshold.{method}", value) for method, value in defaults.items()}


def chosen_method(store: Store, method: str | None) -> str:
    """By default the best that the index can serve. In a language that is not read, that is the paper's."""
    chosen = check_method(method or ("combined" if store.lexicon else "cooccurrence"), HYPERNYMY_METHODS)
    return str(lexicon_of(store).summary["hypernymy"]) if chosen == "combined" else chosen


def hypernymy(
    store: Store,
    pairs: Sequence[Pair],
    method: str | None = None,
    threshold: float | None = None,
    tolerance: float = 0.0,
    explain: bool = False,
) -> list[Hypernymy]:
    method = chosen_method(store, method)
    threshold = check_share("threshold", thresholds(store)[method] if threshold is None else threshold)
    check_share("tolerance", tolerance)
    answers: list[Hypernymy] = []
    for some in chunked(pairs, _PAIRS_AT_ONCE):
        texts = distinct_texts(chain.from_iterable(some))
        rows = {text: row for row, text in enumerate(texts)}
        a, b = np.fromiter([rows[text] for a, b in some for text in (a, b)], np.intp).reshape(-1, 2).T
        counts = count_pairs(store, texts, a, b)
        forward, backward = p, r = shares(*counts)
        score, nouns = hyponymy_scores(p, r), None
        if method == "combined":
            nouns = Nouns(store, texts)
            score, _ = forward, backward = kind_chances(nouns, a, b, counts)
        columns = [
            *(np.array(texts, object)[side].tolist() for side in (a, b)),
            [method] * len(some),
            relations(forward, backward, threshold, tolerance).tolist(),
            *map(optional, (score, np.maximum(forward, backward), p, r)),
            *(column.tolist() for column in counts),
        ]
        if explain:
            columns.append([shared_articles(store, (a, b)) for a, b in some])
            columns.append(
                [
                    nouns.sentences(store, *pair) if nouns else ()
                    for pair in zip(a.tolist(), b.tolist(), strict=True)
                ]
            )
        answers += from_columns(columns if explain else [*columns, *[[()] * len(some)] * 2])
    return answers


def kind_chances(nouns: Nouns, a: Ints, b: Ints, counts: Counts | None = None) -> Floats:
    """That each `a` is a kind of its `b`, and the reverse; NaN if unknown. Without `counts` it is rough."""
    summary, features = nouns.lexicon.summary, combined.lexicon_features(nouns, a, b)
    model = combined.shipped_model(summary["language"])
    if counts is None:
        return combined.chances(features, model)
    chances = combined.chances(features | combined.count_features(*counts), model)
    is_filed = features["defined as it"].any(axis=0)
    if is_listing(nouns):
        included = combined.inclusion_chances(*counts)
        # Where categories say what a thing is, what it is merely sold with is no class of it.
        is_placed = (summary["kinds"] > 2 * summary["statements"]) & (nouns.as_kind[[a, b]] > 0)
        chances = np.maximum(chances * ((counts[2] > 0) | is_filed), included * ~is_placed)
    chances[:, nouns.identity[a] == nouns.identity[b]] = 1
    # A phrase that the corpus lacks is still a kind of its head, and of that one's classes.
    by_head = features["has it as head"] + features["its head is called it"]
    is_known = np.array([counts[0] > 0, counts[1] > 0])
    is_answered = is_known.all(axis=0) | (by_head * is_known[::-1]).any(axis=0)
    # A category's name need not be in any text.
    is_answered |= is_filed & np.any(features["defined as it"] * is_known, axis=0)
    return np.where(is_answered, chances, np.nan)


def is_listing(nouns: Nouns) -> bool:
    """Whether the corpus is short entries that do not say what things are, as a catalogue is."""
    summary = nouns.lexicon.summary
    is_short = summary["uses"] < _LONGEST_LISTING * summary["articles"]
    return bool(is_short and 1000 * summary["statements"] < _FEWEST_STATEMENTS * summary["uses"])
