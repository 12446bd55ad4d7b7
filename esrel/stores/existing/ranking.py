"""Words as vectors over the documents of an existing index, by its own BM25 scores."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import numpy as np

from esrel.layout import Formula
from esrel.stores.base import Json, Vector
from esrel.stores.existing import queries, searching
from esrel.stores.existing.roles import Roles

# The betas assume TFIDF's scale, on which this is a usual weight for a word's best article.
BEST_WEIGHT = 0.5
# Enough to hide a network's delay, and too few to crowd out the cluster's own users.
_SEARCHES_AT_ONCE = 4


class Ranker:
    def __init__(self, searcher: searching.Searcher, roles: Roles, tie_breaks: Sequence[str]) -> None:
        self._searcher, self._roles, self._order = searcher, roles, ["_score", *tie_breaks]
        self._best_scores: dict[str, float] = {}

    def vectors(
        self, words: Sequence[str], formula: Formula, top: int, among: Sequence[int] | None
    ) -> list[Vector]:
        weights = formula.weights
        betas = {style: beta for style in self._roles.styles if (beta := getattr(weights, style))}
        offset = weights.intercept + sum(beta for beta in betas.values() if beta < 0)
        if weights.tfidf and not betas and among is None:
            # Each word's first hit is its best, which saves a search.
            found = self.ranked([self._regression(word, 1, {}) for word in words], top)
            self._note_best(words, found)
            scaled = (
                v._replace(weights=v.weights * self._scale(w)) for w, v in zip(words, found, strict=True)
            )
            return [_finished(vector, weights.tfidf, offset) for vector in scaled]
        if weights.tfidf:
            unseen = [word for word in words if word not in self._best_scores]
            self._note_best(unseen, self.ranked([self._regression(word, 1, {}) for word in unseen], 1))
        clauses = [
            self._regression(w, weights.tfidf and weights.tfidf * self._scale(w), betas) for w in words
        ]
        return [_finished(vector, 1, offset) for vector in self.ranked(clauses, top, among)]

    def ranked(self, clauses: Sequence[Json], top: int, among: Sequence[int] | None = None) -> list[Vector]:
        """The `top` hits (0: all) of each `bool` query, best first."""
        limit, wanted = (top, None) if among is None else (0, set(among))
        if among is not None:
            clauses = [c | {"filter": [*c.get("filter", ()), searching.among(among)]} for c in clauses]
        bodies = [self._searcher.body(c, self._order, limit or self._searcher.max_hits) for c in clauses]

        def best(body: Json) -> Vector:
            found = (hit for hit in self._searcher.hits(body, limit) if wanted is None or hit[0] in wanted)
            scores = {concept: hit["sort"][0] for concept, hit in islice(found, top or None)}
            return Vector(np.fromiter(scores, np.int64), np.fromiter(scores.values(), np.float64))

        with ThreadPoolExecutor(_SEARCHES_AT_ONCE) as pool:
            return list(pool.map(best, bodies))

    def _regression(self, word: str, boost: float, betas: dict[str, float]) -> Json:
        holds = queries.holds(self._roles.searched, word)
        should = [queries.marked(self._roles[style], word, beta) for style, beta in betas.items()]
        if boost:
            return {"must": {"bool": {"must": holds, "boost": boost}}, "should": should}
        return {"filter": [holds], "should": should}

    def _note_best(self, words: Sequence[str], found: Sequence[Vector]) -> None:
        self._best_scores.update(zip(words, (float(v.weights.max(initial=0)) for v in found), strict=True))

    def _scale(self, word: str) -> float:
        return BEST_WEIGHT / (self._best_scores[word] or 1.0)


def _finished(ranked: Vector, factor: float, offset: float) -> Vector:
    order = ranked.concepts.argsort()
    # The scores are 32-bit floats: without rounding, an entry of 0 could come out just above it.
    return Vector(ranked.concepts[order], np.round(ranked.weights[order] * factor + offset, 7))
