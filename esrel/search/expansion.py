"""A query with related and narrower words added below the user's own."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from esrel.checks import distinct_texts
from esrel.errors import UsageError
from esrel.hypernymy.kinds import kinds as kinds_of
from esrel.index import Index
from esrel.relatedness.concepts import ConceptSpace
from esrel.search.feedback import Feedback, agreement, content_words, feedback
from esrel.search.weights import CANDIDATES, MAX_WEIGHT
from esrel.stores import clauses
from esrel.stores.base import Json, Store
from esrel.stores.target import Target

TERMS = 40
WEIGHT = 1.5
# What is left of the weight when the knowledge and the target have nothing in common.
_LEAST_AGREEMENT = 0.2
_NARROWER_WEIGHT = 0.4
_NARROWER_PER_WORD = 5
# A longer query says for itself which kind it means.
_MAX_WORDS_TO_NARROW = 3


@dataclass(frozen=True, slots=True)
class Term:
    """A word that is searched for beside the user's."""

    term: str
    weight: float
    """Below 1, which is the weight of each of the user's words."""
    kind: Literal["related", "narrower", "own"]
    """`own`: a word of the query that its top articles stress, and that so counts for more."""


@dataclass(frozen=True, slots=True)
class Expansion:
    text: str
    terms: tuple[Term, ...]
    query: Json
    """Query DSL, to send as a search's `query`."""

    @property
    def added(self) -> list[str]:
        """The words that the user did not write."""
        return [term.term for term in self.terms if term.kind != "own"]


def expand(
    index: Index, text: str, *, target: Index | None = None, terms: int = TERMS, weight: float | None = None
) -> Expansion:
    """The query that finds `text` in `target`, by default `index` itself, with what `index` knows of it.

    `weight` is that of up to `terms` related words together, as a multiple of the user's words together.
    By default it falls as `index` and `target` differ on what the query is about.
    """
    _check(text, terms, weight)
    found: list[Term] = []
    if terms and weight != 0:
        known = feedback(ConceptSpace(index.store), text)
        strength = weight or WEIGHT * _trust(known, index, target, text)
        kinds = _narrower(index.store, text) if index.store.lexicon else []
        found = [*kinds, *_related(known, terms, strength)]
    searched = (target or index).store.target
    kept = _affordable(found, searched)
    if all(term.kind == "own" for term in kept):
        kept = ()
    extra = [searched.word_clause(term.term, term.weight) for term in kept]
    return Expansion(text, kept, searched.query(text, extra))


def _check(text: str, terms: int, weight: float | None) -> None:
    distinct_texts([text])
    if not 0 <= terms <= CANDIDATES:
        raise UsageError(f"--terms is {terms}: give a number from 0 to {CANDIDATES}.")
    if weight is not None and not (math.isfinite(weight) and weight >= 0):
        raise UsageError(f"--weight is {weight}: give a number from 0 up, such as {WEIGHT}.")


def _trust(known: Feedback, index: Index, target: Index | None, text: str) -> float:
    """Words from an encyclopedia lead a search of, say, aerodynamics papers astray unless they stay light."""
    if target is None:
        # An embedded index cannot be searched, so the query is meant for one that is not known.
        return 1.0 if index.store.target.cluster else _LEAST_AGREEMENT
    if target is index or not known.shares:
        return 1.0
    return max(agreement(known, feedback(ConceptSpace(target.store), text)) ** 2, _LEAST_AGREEMENT)


def _related(known: Feedback, count: int, strength: float) -> Iterator[Term]:
    best = dict(islice(known.shares.items(), count))
    scale = strength * known.known / (sum(best.values()) or 1)
    for word, share in best.items():
        yield Term(word, _rounded(share * scale), "own" if word in known.own else "related")


def _narrower(store: Store, text: str) -> list[Term]:
    """The kinds of the query as a whole or, if it has none, of each of its words."""
    words = [token.word for token in content_words(store.analysis.analyzer, text)]
    if store.lexicon is None or not 0 < len(words) <= _MAX_WORDS_TO_NARROW:
        return []
    whole, *each = (kinds_of(store, "narrower", one, _NARROWER_PER_WORD) for one in (text, *words))
    weight = _NARROWER_WEIGHT / (1 if whole else len(words))
    kinds = whole or [kind for some in each for kind in some]
    asked = set(map(str.lower, words))
    return [
        Term(kind.term.lower(), _rounded(weight * kind.score), "narrower")
        for kind in kinds
        if kind.term.lower() not in asked
    ]


def _affordable(terms: Iterable[Term], target: Target) -> tuple[Term, ...]:
    """Each word once, the heaviest first, for as long as there are clauses left."""
    kept: dict[str, Term] = {}
    left = clauses.FOR_ADDED_WORDS
    for term in sorted(terms, key=lambda term: -term.weight):
        cost = clauses.cost(term.term, len(target.fields))
        if term.weight > 0 and term.term not in kept and cost <= left:
            kept[term.term] = term
            left -= cost
    return tuple(kept.values())


def _rounded(weight: float) -> float:
    return round(min(weight, MAX_WEIGHT), 3)
