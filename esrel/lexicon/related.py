"""Each term's closest words and phrases."""

from collections.abc import Iterator

import numpy as np

from esrel.arrays import Ints
from esrel.lexicon.inflections import root
from esrel.lexicon.meanings import Meanings
from esrel.lexicon.nearest import nearest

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


def related_terms(meanings: Meanings, language: str) -> Iterator[list[tuple[str, float]]]:
    """For each term in turn, the closest others that a person would take for words, with their cosines."""
    shown = _fit_to_show(meanings, language)
    if not len(shown):
        yield from ([] for _ in meanings.keys)
        return
    parts = [frozenset(key.split(" ")) for key in meanings.keys]
    roots = list(map(root, meanings.words)) if language == "en" else meanings.keys
    for own, (others, cosines) in enumerate(_closest(meanings, shown)):
        seen, found = {roots[own]}, []
        for other, cosine in zip(others, cosines, strict=True):
            if cosine > 0 and roots[other] not in seen and parts[own].isdisjoint(parts[other]):
                seen.add(roots[other])
                found.append((meanings.words[other], cosine))
        yield found[:MAX_RELATED]


def _closest(meanings: Meanings, shown: Ints) -> Iterator[tuple[list[int], list[float]]]:
    is_name, start = np.array([word[0].isupper() for word in meanings.words]), 0
    for places, cosines in nearest(meanings.vectors, meanings.vectors[shown], MAX_RELATED + _SPARE):
        others, own = shown[places], slice(start, start := start + len(places))
        scores = np.where(is_name[others] & ~is_name[own, None], _NAME_FOR_A_COMMON_WORD, 1) * cosines
        order = np.argsort(-scores, kind="stable")
        ranked = (np.take_along_axis(values, order, 1).tolist() for values in (others, scores.round(3)))
        yield from zip(*ranked, strict=True)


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
