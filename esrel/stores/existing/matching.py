"""Words as queries, and as vectors of an existing index's own scores.

They go in as people wrote them, for each field to analyse.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from esrel.layout import Formula
from esrel.stores.base import Json, Pair, Vector
from esrel.stores.existing.fields import Field
from esrel.stores.existing.roles import Roles
from esrel.stores.existing.searching import Searcher

# The betas assume TFIDF's scale, on which this is a usual weight for a word's best article.
BEST_WEIGHT = 0.5


class Matcher:
    def __init__(self, searcher: Searcher, roles: Roles, tie_breaks: Sequence[str]) -> None:
        self._searcher, self._roles, self._order = searcher, roles, ["_score", *tie_breaks]
        self.has_bm25 = all(field.scored for field in roles.searched)
        """If not, each field that has a word scores 1: any field's BM25 would drown out the others."""

    def holds(self, phrase: str) -> Json:
        """The phrase is in the title or the text. The score is the sum of the fields' scores."""
        return _any_of(_within(field, self._has_phrase(field, phrase)) for field in self._roles.searched)

    def holds_both(self, pair: Pair) -> Json:
        return {"bool": {"must": list(map(self.holds, pair))}}

    def shared(self, pair: Pair, top: int) -> list[int]:
        (found,) = self._searcher.ranked([{"must": self.holds_both(pair)}], self._order, top)
        return list(found.concepts.tolist())

    def vectors(
        self, words: Sequence[str], formula: Formula, top: int, among: Sequence[int] | None
    ) -> list[Vector]:
        weights = formula.weights
        betas = {style: beta for style in self._roles.styles if (beta := getattr(weights, style))}
        offset = weights.intercept + sum(beta for beta in betas.values() if beta < 0)
        plain = [self._regression(word, 1, {}) for word in words]
        if weights.tfidf and not betas and among is None:
            # Each word's first hit is its best, which saves a search.
            found = self._searcher.ranked(plain, self._order, top)
            return [_finished(vector, weights.tfidf * _scale(vector), offset) for vector in found]
        boosts = [0.0] * len(words)
        if weights.tfidf:
            boosts = [weights.tfidf * _scale(best) for best in self._searcher.ranked(plain, self._order, 1)]
        clauses = [self._regression(word, boost, betas) for word, boost in zip(words, boosts, strict=True)]
        return [_finished(v, 1, offset) for v in self._searcher.ranked(clauses, self._order, top, among)]

    def _regression(self, word: str, boost: float, betas: dict[str, float]) -> Json:
        should = [_marked(self._roles[style], word, beta) for style, beta in betas.items()]
        if boost:
            return {"must": {"bool": {"must": self.holds(word), "boost": boost}}, "should": should}
        return {"filter": [self.holds(word)], "should": should}

    def _has_phrase(self, field: Field, phrase: str) -> Json:
        query = {"match_phrase": {field.name: phrase}} if field.phrases else _has_word(field, phrase)
        return query if self.has_bm25 else {"constant_score": {"filter": query}}


def _scale(ranked: Vector) -> float:
    return BEST_WEIGHT / (float(ranked.weights.max(initial=0)) or 1.0)


def _finished(ranked: Vector, factor: float, offset: float) -> Vector:
    order = ranked.concepts.argsort()
    # The scores are 32-bit floats: without rounding, an entry of 0 could come out just above it.
    return Vector(ranked.concepts[order], np.round(ranked.weights[order] * factor + offset, 7))


def _marked(fields: Sequence[Field], word: str, beta: float) -> Json:
    """Scores `beta` where one of the fields has the word, less `min(beta, 0)` everywhere."""
    has_word = _any_of(_within(field, _has_word(field, word)) for field in fields)
    # A boost cannot be negative, so the articles without the word gain what those with it would lose.
    gains = has_word if beta > 0 else {"bool": {"must_not": has_word}}
    return {"constant_score": {"filter": gains, "boost": abs(beta)}}


def _has_word(field: Field, word: str) -> Json:
    if field.kind == "text":
        # A synonym of several words would otherwise become a phrase, which needs positions.
        options = {"operator": "and", "auto_generate_synonyms_phrase_query": field.phrases}
        return {"match": {field.name: {"query": word, **options}}}
    # The engines ignore the case of ASCII letters only.
    spellings = [word] if word.isascii() else dict.fromkeys([word.lower(), word.capitalize(), word.upper()])
    return _any_of({"term": {field.name: {"value": s, "case_insensitive": True}}} for s in spellings)


def _within(field: Field, query: Json) -> Json:
    if field.nested is None:
        return query
    return {"nested": {"path": field.nested, "query": query, "score_mode": "max", "ignore_unmapped": True}}


def _any_of(queries: Iterable[Json]) -> Json:
    first, *rest = queries
    return {"bool": {"should": [first, *rest]}} if rest else first
