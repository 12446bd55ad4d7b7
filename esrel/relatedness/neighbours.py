"""Each term's closest words and phrases."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np

from esrel.arrays import Floats, Ints, from_bytes
from esrel.checks import check_count, distinct_texts
from esrel.stores.arrayfile import ArrayWriter
from esrel.stores.base import Store
from esrel.stores.lexicon import Lexicon, lexicon_of, still_held
from esrel.words import joined_terms
from esrel.words.inflections import root

if TYPE_CHECKING:
    from esrel.relatedness.embedding import Meanings

MAX_RELATED = 50
_FIRST_KANJI = "\u3400"
_MAX_SHOWN = 25_000
# Room for those that turn out to be the term itself in another form.
_SPARE = 20
# A rarer word's vector is too unsure for it to be offered as an answer.
_ENOUGH_USES = 20
# In a corpus too small to have them, the commonest will do.
_FEWEST_SHOWN = 1500
# A word that has this share of its uses in one phrase is a scrap of it, like the "Milky" of "Milky Way".
_SHARE_IN_A_PHRASE = 0.7
# Whoever asks about "car" wants "truck" before "Porsche".
_NAME_FOR_A_COMMON_WORD = 0.85


@dataclass(frozen=True, slots=True)
class Neighbour:
    """A word or phrase that is related to, broader than or narrower than another."""

    term: str
    score: float


def related(store: Store, word: str, top: int) -> list[Neighbour]:
    """The closest others that a person would take for words, with their cosines."""
    lexicon = lexicon_of(store)
    key = joined_terms(store.lexicon_tokens(distinct_texts([word]))[0])
    (row,) = lexicon.rows("words", [key])
    if row < 0:
        return []
    (own,) = lexicon.texts("words.spellings", [row])
    scores = lexicon.part(_shown_vectors) @ from_bytes(lexicon["words.vectors"][[row]])[0]
    if not own[0].isupper():
        scores *= np.where(lexicon["related.is_name"], _NAME_FOR_A_COMMON_WORD, 1)
    best = np.argsort(-scores, kind="stable")[: MAX_RELATED + _SPARE]
    keys, words = (
        lexicon.texts(name, lexicon["related.rows"][best]) for name in ("words.keys", "words.spellings")
    )
    seen, parts, found = {root(own)}, set(key.split(" ")), []
    for other, spelling, score in zip(keys, words, scores[best].tolist(), strict=True):
        if score > 0 and root(spelling) not in seen and parts.isdisjoint(other.split(" ")):
            seen.add(root(spelling))
            found.append(Neighbour(spelling, round(score, 3)))
    return held_neighbours(store, found[:MAX_RELATED], top)


def held_neighbours(store: Store, ranked: Sequence[Neighbour], top: int) -> list[Neighbour]:
    """The first `top` (0: all) that the view still holds."""
    held = still_held(store, [neighbour.term for neighbour in ranked])
    return list(compress(ranked, held))[: check_count("--top", top) or None]


def write_candidates(file: ArrayWriter, meanings: "Meanings", language: str) -> None:
    """Note in a lexicon which of its terms `related` may offer."""
    rows = _fit_to_show(meanings, language)
    file.add("related.rows", rows.astype(np.int32))
    file.add("related.is_name", np.array([meanings.words[row][0].isupper() for row in rows], np.bool_))


def _shown_vectors(lexicon: Lexicon) -> Floats:
    return from_bytes(lexicon["words.vectors"][lexicon["related.rows"]])


def _fit_to_show(meanings: "Meanings", language: str) -> Ints:
    uses = dict(zip(meanings.keys, meanings.counts.tolist(), strict=True))
    scraps = {
        term
        for key, count in uses.items()
        for term in key.split(" ")
        if term != key and count >= _SHARE_IN_A_PHRASE * uses.get(term, 0)
    }
    fit = [
        key not in scraps and _is_word(word, language) for key, word in zip(uses, meanings.words, strict=True)
    ]
    ranked = np.argsort(-meanings.counts, kind="stable")
    ranked = ranked[np.array(fit, np.bool_)[ranked]]
    enough = int(np.count_nonzero(meanings.counts[ranked] >= _ENOUGH_USES))
    return ranked[: min(max(enough, _FEWEST_SHOWN), _MAX_SHOWN)]


def _is_word(word: str, language: str) -> bool:
    """Not a number, a lone letter or kana, or a scrap such as "et" and "mm"."""
    if len(word) == 1:
        return language in ("ja", "zh") and word >= _FIRST_KANJI
    return not (word[0].isdigit() or (len(word) == 2 and word.isascii() and not word.isupper()))
