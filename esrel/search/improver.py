"""A user's own search, improved: find its text, repair it, let the engine run it, and rerank the top."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

import numpy as np
from xxhash import xxh32_hexdigest

from esrel.errors import ClusterError, EsrelError, NoLexiconError, RefusedError
from esrel.index import Index
from esrel.search.clause import TextClause, checked_depth, find_clause, own_order
from esrel.search.names.mining import other_names
from esrel.search.repair import Mender, OtherNames, Rewording
from esrel.search.rerank import WINDOW, Window, contributions, weights_of
from esrel.search.topics import Topics, unlearned_topics
from esrel.stores.base import Json, Store, hits
from esrel.stores.lexicon import lexicon_of
from esrel.stores.opened import consistent
from esrel.stores.target import Target

# What a body may ask for of each hit. It is fetched for the page alone, not for the whole window.
_FOR_EACH_HIT = ("highlight", "fields", "docvalue_fields", "stored_fields", "script_fields", "_source")
_FOR_ALL_HITS = ("aggs", "aggregations", "suggest")
_NOTICEABLE = 0.005

_log = logging.getLogger("esrel")


@consistent
def improve(index: Index, body: Json, *, params: Mapping[str, Any] | None = None) -> Json:
    """The engine's reply to a `_search` body, with its top hits in a better order.

    Unknown words are repaired, and a query with no hits is rescued. The key `esrel` says what was done.
    """
    return Improver.of(index.store).search(checked_depth(body), params or {})


@dataclass(frozen=True)
class Improver:
    target: Target
    topics: Topics
    weights: Mapping[str, float]
    other_names: OtherNames
    note: str | None = None

    @classmethod
    def of(cls, searched: Store, knowing: Store | None = None) -> Improver:
        """`knowing` has the other names of things. All else must come from the index searched."""
        topics, note = unlearned_topics(searched.analysis.language), None
        try:
            topics = lexicon_of(searched).part(Topics.of)
        except NoLexiconError as error:
            note = str(error)
        names = partial(other_names, (knowing or searched).lexicon)
        return cls(searched.target, topics, weights_of(searched.tuning, topics.method), names, note)

    def search(
        self, body: Json, params: Mapping[str, Any], widen: Callable[[TextClause], Json] | None = None
    ) -> Json:
        """If one of esrel's own steps fails, the caller gets the engine's plain answer, or its error."""
        clause = find_clause(body, self.target.roles.searched)
        if key := own_order(body) or own_order(dict(params)):
            return self._plain(body, params, f"the search has its own {key}")
        if clause is None:
            return self._plain(body, params, "the search has no text clause on the index's title or text")
        # Replicas may order equal scores differently, and pages must all see one order.
        params = {"preference": f"esrel-{xxh32_hexdigest(clause.text.encode())}", **params}
        plain = partial(self._plain, body, params)
        try:
            page = _Page.of(body)
            reply = self._run(page.window(body, self.target), params)
        except (RefusedError, TypeError, ValueError) as error:
            return plain(f"the engine refused the wider search ({type(error).__name__})")
        try:
            return self._improved(clause, page, reply, params, widen)
        except Exception as error:
            if not isinstance(error, EsrelError):
                _log.exception("A search could not be improved")
            cause = (
                "the cluster did not answer in time or in full" if isinstance(error, ClusterError) else error
            )
            return plain(f"esrel's own step failed: {cause}")

    def mend(self, clause: TextClause, reply: Json) -> Rewording | None:
        def seen() -> str:
            return " ".join(map(" ".join, self.target.passages(hits(reply))))

        has_hits = bool(hits(reply)) or reply.get("timed_out") or reply.get("_shards", {}).get("failed")
        return Mender(self.target, self.topics, clause, self.other_names).mended(
            has_hits=bool(has_hits), seen=seen
        )

    def window(self, text: str, found: list[Json]) -> Window:
        scores = [hit["_score"] or 0 for hit in found[:WINDOW]]
        return Window(self.topics, text, self.target.passages(found[:WINDOW]), scores)

    def _improved(
        self,
        clause: TextClause,
        page: _Page,
        reply: Json,
        params: Mapping[str, Any],
        widen: Callable[[TextClause], Json] | None,
    ) -> Json:
        body, way = clause.body, self.mend(clause, reply) or Rewording([clause.text])
        if way.repairs or way.minimum:
            body = clause.reworded(way.texts, way.minimum)
        if widen and (mended := find_clause(body, self.target.roles.searched)):
            body = widen(mended)
        if body is not clause.body:
            reply = self._run(page.window(body, self.target), params)
        found, moves = hits(reply), list[Json]()
        if page.meets_window and len(found) > 1:
            found, moves = self._reranked(way.texts[0], found, page, clause.has_boosts)
        reply["hits"]["hits"] = self._completed(body, page, found[page.part], params)
        if not page.size:
            reply["hits"]["max_score"] = None
        report = {
            "method": self.topics.method,
            "query": way.texts[0],
            "repairs": list(map(asdict, way.repairs)),
            "minimum_should_match": way.minimum,
            "reranked": min(len(found), WINDOW) * page.meets_window,
            "moves": moves,
        }
        return reply | {"esrel": report | ({"note": self.note} if self.note else {})}

    def _reranked(
        self, text: str, found: list[Json], page: _Page, has_boosts: bool
    ) -> tuple[list[Json], list[Json]]:
        """The scores stay in their places, so that they still fall from hit to hit, past the window too."""
        window = self.window(text, found)
        parts = contributions(window.signals(), self.weights, has_boosts=has_boosts)
        order = np.argsort(-(window.base + parts.sum(axis=0)), kind="stable").tolist()
        shown = order[page.part]
        moves = [
            {
                "id": found[was]["_id"],
                "from": was + 1,
                "to": now,
                "score": found[was]["_score"],
                "why": {
                    name: part
                    for name, part in zip(self.weights, why, strict=True)
                    if abs(part) > _NOTICEABLE
                },
            }
            for now, (was, why) in enumerate(
                zip(shown, parts.T[shown].round(3).tolist(), strict=True), page.start + 1
            )
        ]
        moved = [found[was] | {"_score": hit["_score"]} for was, hit in zip(order, found, strict=False)]
        return moved + found[WINDOW:], moves

    def _completed(self, body: Json, page: _Page, shown: list[Json], params: Mapping[str, Any]) -> list[Json]:
        """The page's hits with what the body asks for of each."""
        if not shown or page.comes_whole(body, self.target):
            return shown
        wanted = [
            {"ids": {"values": [hit["_id"] for hit in shown]}},
            *filter(None, [body.get("post_filter")]),
        ]
        again = {key: value for key, value in body.items() if key not in _FOR_ALL_HITS}
        size = max(WINDOW, len(shown)) if self.target.spans_indexes else len(shown)
        again |= {"post_filter": {"bool": {"filter": wanted}}, "from": 0, "size": size}
        whole = {(hit["_index"], hit["_id"]): hit for hit in hits(self._run(again, params))}
        pairs = ((whole.get((hit["_index"], hit["_id"])), hit["_score"]) for hit in shown)
        return [hit | {"_score": score} for hit, score in pairs if hit]

    def _plain(self, body: Json, params: Mapping[str, Any], reason: str) -> Json:
        return self._run(body, params) | {"esrel": {"skipped": reason}}

    def _run(self, body: Json, params: Mapping[str, Any]) -> Json:
        return self.target.engine.search(self.target.within(body), params)


@dataclass(frozen=True)
class _Page:
    start: int
    size: int

    @classmethod
    def of(cls, body: Json) -> _Page:
        page = cls(int(body.get("from", 0)), int(body.get("size", 10)))
        if min(page.start, page.size) < 0:
            raise ValueError
        return page

    @property
    def meets_window(self) -> bool:
        return self.size > 0 and self.start < WINDOW

    @property
    def part(self) -> slice:
        return slice(self.start, self.start + self.size)

    def comes_whole(self, body: Json, target: Target) -> bool:
        """Whether the window's hits are already as the body wants them."""
        if not self.meets_window:
            return False
        asked = {key: body[key] for key in _FOR_EACH_HIT if key in body and body[key] is not True}
        return asked == target.reading or (not asked and list(target.reading) == ["_source"])

    def window(self, body: Json, target: Target) -> Json:
        """The same search, from the first hit on. Even a page of no hits must know whether there are any."""
        reach = {"from": 0, "size": max(self.start + self.size, WINDOW) if self.size else 1}
        if self.comes_whole(body, target):
            return body | reach
        lean = {key: value for key, value in body.items() if key not in _FOR_EACH_HIT}
        return lean | (target.reading if self.meets_window else {"_source": False}) | reach
