"""Each term's closest words and phrases."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, islice
from typing import TYPE_CHECKING

import numpy as np
from more_itertools import chunked

from esrel.arrays import Floats, Ints, from_bytes
from esrel.checks import check_count, distinct_texts
from esrel.relatedness.dense import vectors_of
from esrel.relatedness.encoder import stored_encoder
from esrel.stores.arrayfile import ArrayWriter
from esrel.stores.base import Store
from esrel.stores.lexicon import Lexicon, lexicon_of, still_held
from esrel.words import joined_terms
from esrel.words.english import root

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
_SYNONYM = 0.75


@dataclass(frozen=True, slots=True)
class Neighbour:
    """A word or phrase that is related to, broader than or narrower than another."""

    term: str
    score: float


def related(store: Store, word: str, top: int) -> list[Neighbour]:
    """The closest others that a person would take for words, with their cosines."""
    lexicon = lexicon_of(store)
    (tokens,) = store.lexicon_tokens(distinct_texts([word]))
    key, own = joined_terms(tokens), word.strip() or word
    (row,) = lexicon.rows("words", [key])
    views = [
        lexicon.part(_shown_vectors) @ vector for vector in vectors_of(lexicon, [tokens]) if vector.any()
    ]
    if "words.encoded" in lexicon and tokens:
        views.append(_encoder_cosines(lexicon, word))
    if not views:
        return []
    scores = np.mean(views, axis=0)
    if row >= 0:
        (own,) = lexicon.texts("words.spellings", [row])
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


def encoder_synonyms(lexicon: Lexicon, word: str) -> list[str]:
    """The corpus's words that the encoder, if there is one, can hardly tell from this."""
    if "words.encoded" not in lexicon:
        return []
    cosines = _encoder_cosines(lexicon, word)
    best = np.argsort(-cosines)[:3]
    near = best[cosines[best] > _SYNONYM]
    return lexicon.texts("words.spellings", lexicon["related.rows"][near])


def held_neighbours(store: Store, ranked: Sequence[Neighbour], top: int) -> list[Neighbour]:
    """The first `top` (0: all) that the view still holds."""
    batches = chunked(ranked, check_count("--top", top) or None)
    held = (one for some in batches for one in compress(some, still_held(store, [n.term for n in some])))
    return list(islice(held, top or None))


def write_candidates(file: ArrayWriter, meanings: Meanings, language: str) -> list[str]:
    """Note in a lexicon which of its terms `related` may offer, and give them."""
    rows = _fit_to_show(meanings, language)
    file.add("related.rows", rows.astype(np.int32))
    file.add("related.is_name", np.array([meanings.words[row][0].isupper() for row in rows], np.bool_))
    return [meanings.words[row] for row in rows]


def _encoder_cosines(lexicon: Lexicon, word: str) -> Floats:
    return np.asarray(
        lexicon.part(_encoded_vectors) @ stored_encoder(lexicon.summary["encoder"]).encode([word])[0]
    )


def _encoded_vectors(lexicon: Lexicon) -> Floats:
    return from_bytes(lexicon["words.encoded"])


def _shown_vectors(lexicon: Lexicon) -> Floats:
    return from_bytes(lexicon["words.vectors"][lexicon["related.rows"]])


def _fit_to_show(meanings: Meanings, language: str) -> Ints:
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
