"""A word's broader and narrower terms, with the scores that `hypernymy` gives each pair."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from esrel.arrays import Floats, Ints, from_bytes
from esrel.checks import check_count, distinct_texts
from esrel.hypernymy.cooccurrence import count_pairs
from esrel.hypernymy.nouns import TRUST, Nouns
from esrel.hypernymy.pairs import is_listing, kind_chances, thresholds
from esrel.relatedness.neighbours import Neighbour, related
from esrel.stores.base import Store
from esrel.stores.lexicon import Lexicon

Direction = Literal["broader", "narrower"]
_MAX_CANDIDATES = {"broader": 60, "narrower": 120}
_MAX_LISTED = {"broader": 20, "narrower": 100}
_EXPECTED = 15
_RELATED = 30
# A list is read from the top, so it may go on past what `hypernymy` would assert: to this share of that.
_LENIENCE = 0.33


def kinds(store: Store, direction: Direction, word: str, top: int) -> list[Neighbour]:
    top = min(check_count("--top", top) or _MAX_LISTED[direction], _MAX_LISTED[direction])
    own = Nouns(store, distinct_texts([word]))
    if own.lexicon.summary["hypernymy"] != "combined":
        return []
    others = candidates(own, direction)
    if is_listing(own):
        others += [neighbour.term for neighbour in related(store, word, _RELATED)]
    return ranked(store, direction, word, list(dict.fromkeys(others)))[:top]


def candidates(own: Nouns, direction: Direction) -> list[str]:
    rows = _classes(own) if direction == "broader" else _kinds(own)
    rows = rows[own.lexicon["nouns.shown"][rows] & (rows != own.rows[0])][: _MAX_CANDIDATES[direction]]
    return own.lexicon.texts("nouns.spellings", rows)


def ranked(store: Store, direction: Direction, word: str, others: Sequence[str]) -> list[Neighbour]:
    """Those that the view still holds, and that are likely enough."""
    nouns, each = Nouns(store, [word, *others]), np.arange(1, len(others) + 1)
    a, b = (0 * each, each) if direction == "broader" else (each, 0 * each)
    counts = count_pairs(store, nouns.texts, a, b)
    forward, backward = kind_chances(nouns, a, b, counts)
    is_held = counts[direction == "broader"] > 0
    is_likely = (forward > backward) & (forward >= _LENIENCE * thresholds(store)["combined"])
    kept = np.flatnonzero(is_held & is_likely)
    best = kept[np.argsort(-forward[kept], kind="stable")].tolist()
    return [Neighbour(others[n], round(float(forward[n]), 3)) for n in best]


def _classes(own: Nouns) -> Ints:
    """Its head; what it and its head are called; what those are called; and where its class should lie."""
    classes, (common, vectors) = own.lexicon["nouns.classes"], own.lexicon.part(_common_classes)
    (head,), (stated,) = own.heads[0], own.classes[0]
    fits = vectors @ own.expected_class[0] * np.log1p(own.lexicon["nouns.roles"][common, 1])
    suggested = common[np.argsort(-fits, kind="stable")[: min(np.count_nonzero(fits > 0), _EXPECTED)]]
    found = [head, stated, suggested, classes[head, :6].ravel(), classes[stated[:5], :4].ravel()]
    return np.array(list(dict.fromkeys(np.concatenate(found).tolist())), np.int64)


def _common_classes(lexicon: Lexicon) -> tuple[Ints, Floats]:
    """Their rows, and their words' vectors."""
    rows = np.flatnonzero((lexicon["classes.places"] >= 0) & (lexicon["nouns.words"] >= 0))
    return rows, from_bytes(lexicon["words.vectors"][lexicon["nouns.words"][rows]])


def _kinds(own: Nouns) -> Ints:
    """What is called by it, the most often first."""
    pairs = own.lexicon["ties.pairs"]
    places = np.flatnonzero(pairs.view("<i4")[::2] == own.rows[0])
    said = own.lexicon["ties.counts"][places] @ TRUST
    order = np.argsort(-said, kind="stable")[: np.count_nonzero(said)]
    return np.asarray(pairs[places][order] >> 32)
