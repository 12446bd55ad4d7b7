"""Which of two words is a kind of the other."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
from more_itertools import chunked

from esrel.arrays import Floats, Ints
from esrel.checks import check_method, check_share, distinct_texts
from esrel.hypernymy import combined, cooccurrence
from esrel.hypernymy.combined import Features, count_features, lexicon_features
from esrel.hypernymy.cooccurrence import (
    Hypernymy,
    Sentence,
    count_pairs,
    counted_hypernymy,
    optional,
    shared_articles,
)
from esrel.hypernymy.kinds import entries, read_entries
from esrel.hypernymy.nouns import PROJECTIONS_KEY, Nouns, own_key, plain, unpack_halves
from esrel.relatedness.dense import dense_vectors
from esrel.stores.base import Json, Pair, Store
from esrel.stores.lexicon import Lexicon, lexicon_of

HYPERNYMY_METHODS = ("cooccurrence", "combined")
# Bounds the vectors that one call holds at a time.
_PAIRS_AT_ONCE = 50_000


def hypernymy(
    store: Store,
    pairs: Sequence[Pair],
    method: str | None = None,
    threshold: float | None = None,
    tolerance: float = 0.0,
    explain: bool = False,
) -> list[Hypernymy]:
    chosen = check_method(method or ("combined" if store.lexicon else "cooccurrence"), HYPERNYMY_METHODS)
    answer = combined_hypernymy if chosen == "combined" else counted_hypernymy
    return answer(store, pairs, threshold, tolerance, explain)


def combined_hypernymy(
    store: Store, pairs: Sequence[Pair], threshold: float | None, tolerance: float, explain: bool
) -> list[Hypernymy]:
    lexicon_of(store)
    if store.analysis.language not in combined.LANGUAGES:
        return counted_hypernymy(store, pairs, threshold, tolerance, explain)
    if threshold is None:
        threshold = store.tuning.get("threshold.combined", combined.THRESHOLD)
    check_share("threshold", threshold)
    check_share("tolerance", tolerance)
    chunks = chunked(pairs, _PAIRS_AT_ONCE)
    return [answer for some in chunks for answer in _answers(store, some, threshold, tolerance, explain)]


def pair_features(
    store: Store, pairs: Sequence[Pair], counts: tuple[Ints, Ints, Ints]
) -> tuple[Features, Features]:
    """Of the pairs, and of each the other way round."""
    (nouns, a, b), (count_a, count_b, both) = read_nouns(store, pairs), counts
    return (
        lexicon_features(nouns, a, b) | count_features(count_a, count_b, both, store.size),
        lexicon_features(nouns, b, a) | count_features(count_b, count_a, both, store.size),
    )


def read_nouns(store: Store, pairs: Sequence[Pair]) -> tuple[Nouns, Ints, Ints]:
    """What the lexicon holds on the pairs' words, and the rows of each pair's first word and its second."""
    texts = distinct_texts(chain.from_iterable(pairs))
    rows = {text: row for row, text in enumerate(texts)}
    records = [entry.get("noun", {}) for entry in noun_entries(store, texts, ["noun"])]
    nouns = Nouns.of_records(
        list(map(plain, texts)), dense_vectors(store, texts), lexicon_of(store).part(_projections), records
    )
    a, b = np.array([(rows[a], rows[b]) for a, b in pairs], np.int64).reshape(-1, 2).T
    return nouns, a, b


def noun_entries(store: Store, texts: Sequence[str], fields: Sequence[str]) -> list[Json]:
    """Like `entries`, but "engineer" does not get the entry of "engine", which has the same stem."""
    own = read_entries(lexicon_of(store), list(map(own_key, texts)), fields)
    return [exact or shared for exact, shared in zip(own, entries(store, texts, fields), strict=True)]


def _projections(lexicon: Lexicon) -> Floats:
    (entry,), size = read_entries(lexicon, [PROJECTIONS_KEY], ["projections"]), lexicon.summary["dimensions"]
    values = unpack_halves(entry["projections"]) if entry else np.zeros(size * (2 * size + 1), np.float32)
    return values.reshape(size, -1)


def _answers(
    store: Store, pairs: Sequence[Pair], threshold: float, tolerance: float, explain: bool
) -> Iterator[Hypernymy]:
    counts = count_pairs(store, pairs)
    p, r = cooccurrence.shares(*counts)
    judged = combined.Model.shipped(store.analysis.language).judge(*pair_features(store, pairs, counts))
    score, forward, backward = (np.where(np.isnan(p), np.nan, figure) for figure in judged)
    columns = [
        cooccurrence.relations(forward, backward, threshold, tolerance).tolist(),
        *map(optional, (score, np.maximum(forward, backward), p, r)),
        *(column.tolist() for column in counts),
        [shared_articles(store, pair) if explain else () for pair in pairs],
        [_sentences(store, pair) if explain else () for pair in pairs],
    ]
    return (Hypernymy(a, b, "combined", *row) for (a, b), *row in zip(pairs, *columns, strict=True))


def _sentences(store: Store, pair: Pair) -> tuple[Sentence, ...]:
    """Where the corpus calls either a kind of the other."""
    one, other = noun_entries(store, pair, ["noun", "sentences"])
    return tuple(
        Sentence(text, title)
        for narrow, broad in ((one, other), (other, one))
        for number, text, title in narrow.get("sentences", ())
        if number == broad.get("noun", {}).get("number")
    )
