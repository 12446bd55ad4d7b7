"""Choosing the articles and words of a rating sheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np
from more_itertools import roundrobin, take, unique_everseen

from esrel import layout
from esrel.article import Article, concept_number
from esrel.errors import InputError, UsageError
from esrel.evaluation.protocol import SEED
from esrel.evaluation.regression import layout_codes
from esrel.evaluation.sheets import Item
from esrel.index import Index
from esrel.stores.base import Store
from esrel.stores.opened import consistent

ARTICLES = 60
WORDS = 30

_CANDIDATES_PER_ARTICLE = 5
_MIN_CANDIDATES = 200


@dataclass(frozen=True)
class Sample:
    items: tuple[Item, ...]
    constant: tuple[str, ...]
    """The layout features that are the same for every item, so that no rating could fit them."""


class _Candidate(NamedTuple):
    article: Article
    codes: Mapping[str, int]
    """The layout code of each word that could be rated, in order of first occurrence."""
    features: Mapping[str, list[str]]
    """The words that have each feature, if any do."""


@consistent
def sample_items(index: Index, *, articles: int = ARTICLES, words: int = WORDS, seed: int = SEED) -> Sample:
    """Words to rate, drawn in turn from those with each layout feature and those with none.

    Within an article they come in alphabetical order, which tells a rater nothing of their layout.
    """
    if articles < 1 or words < 1:
        raise UsageError("A sheet needs articles and words: give 1 or more of each.")
    return _sample(index.store, articles, words, Random(seed))


def _sample(store: Store, articles: int, words: int, chance: Random) -> Sample:
    drawn = store.sample(max(_CANDIDATES_PER_ARTICLE * articles, _MIN_CANDIDATES))
    candidates = [_candidate(article, store) for article in drawn]
    items, codes = [], []
    for candidate in _choose_articles(candidates, articles, words, chance):
        article, chosen = candidate.article, _choose_words(candidate, words, chance)
        items += [
            Item(concept_number(article.id), article.title, word, "" if store.manifest else article.id)
            for word in chosen
        ]
        codes += [candidate.codes[word] for word in chosen]
    if not items:
        raise InputError(f"'{store.name}' has no words to rate: index some articles with text.")
    features = layout.features(np.array(codes), "pmad")
    return Sample(tuple(items), tuple(name for name, values in features.items() if not np.ptp(values)))


def _candidate(article: Article, store: Store) -> _Candidate:
    """A word must mean the same out of context, and have no digit that a spreadsheet could make a date of."""
    analyzer, spellings = store.analysis.analyzer, dict[str, str]()
    for token in analyzer.tokens([article.text])[0]:
        if not token.stop and len(token.word.encode()) > 1 and not any(map(str.isdigit, token.word)):
            spellings.setdefault(token.term, token.word)
    of_terms = layout_codes(article, analyzer)
    codes = {
        word: of_terms[term]
        for (term, word), alone in zip(
            spellings.items(), store.lexicon_tokens(list(spellings.values())), strict=True
        )
        if [token.term for token in alone] == [term] and word[0].isalpha()
    }
    # A sheet cannot tell `Apple` from `apple` once a spreadsheet has corrected the case.
    codes = dict(unique_everseen(codes.items(), lambda item: item[0].casefold()))
    words = np.array(list(codes), np.str_)
    features = layout.features(np.array(list(codes.values()), np.uint32), "pmad")
    having = {name: words[values > 0].tolist() for name, values in features.items() if values.any()}
    return _Candidate(article, codes, having)


def _choose_articles(
    candidates: list[_Candidate], count: int, words: int, chance: Random
) -> list[_Candidate]:
    """One for each feature; then any, those with enough words first."""
    ranked = sorted(chance.sample(candidates, len(candidates)), key=lambda c: -min(len(c.codes), words))
    first_with = {feature: candidate for candidate in reversed(ranked) for feature in candidate.features}
    return take(count, unique_everseen(chain(first_with.values(), ranked), key=lambda c: c.article.id))


def _choose_words(candidate: _Candidate, count: int, chance: Random) -> list[str]:
    plain = [word for word, code in candidate.codes.items() if not code]
    strata = [*candidate.features.values(), plain, list(candidate.codes)]
    shuffled = [chance.sample(stratum, len(stratum)) for stratum in chance.sample(strata, len(strata))]
    return sorted(take(count, unique_everseen(roundrobin(*shuffled))), key=str.casefold)
