"""The part of the Query DSL that an embedded index can run, by BM25. Title and text are one field."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any

import numpy as np
from more_itertools import always_iterable

from esrel.arrays import Floats, Ints
from esrel.article import concept_number
from esrel.errors import UsageError
from esrel.memo import Memo
from esrel.stores.base import Json
from esrel.stores.embedded.catalog import Catalog
from esrel.stores.embedded.segment import Segment

if TYPE_CHECKING:
    from esrel.stores.embedded.store import EmbeddedStore

K1, B = 1.2, 0.75
# About 240 MB.
_MAX_KEPT_POSTINGS = 20_000_000
_ROWS_A_HIT = 64
_BODY = {"query", "post_filter", "from", "size", "_source", "track_total_hits", "highlight", "stored_fields"}
# A match has a score above 0, and a filter's is too small to show.
_MATCHED = np.float32(1e-20)

Scored = tuple[Ints, Floats]


def bm25(frequency: Ints, relative_length: Floats, holders: int, articles: int) -> Floats:
    """Robertson and Zaragoza (2009), with Lucene's idf."""
    idf = math.log(1 + (articles - holders + 0.5) / (holders + 0.5))
    return np.asarray(idf * frequency / (frequency + K1 * (1 - B + B * relative_length)), np.float32)


class EmbeddedEngine:
    """A query's result is a score for each slot, which is 0 unless it matches."""

    def __init__(self, store: EmbeddedStore, segments: Sequence[Segment], catalog: Catalog) -> None:
        self._store, self._catalog, self._analyzer = store, catalog, store.analysis.analyzer
        lengths = np.concatenate([[], *(np.diff(segment.file["article_starts"]) for segment in segments)])
        self._lengths = lengths / (lengths.mean() if len(lengths) else 1)
        self._words = Memo[str, Scored](_MAX_KEPT_POSTINGS, lambda scored: len(scored[0]) + 20)

    def search(self, body: Json, params: Mapping[str, Any]) -> Json:
        if unknown := body.keys() - _BODY:
            raise _unsupported(min(unknown))
        try:
            scores = self._run(body.get("query", {"match_all": {}}))
            if "post_filter" in body:
                scores *= self._run(body["post_filter"]) > 0
            start = int(body.get("from", 0))
            total = int(np.count_nonzero(scores > 0))
            best = _best(scores, min(start + int(body.get("size", 10)), total))[start:]
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise error if isinstance(error, UsageError) else _unsupported("a clause of this form") from None
        places = self._catalog.locate(self._catalog.ranks[best])
        found = [
            self._hit(segment, number, score, body.get("_source", "stored_fields" not in body))
            for (segment, number), score in zip(places, scores[best].tolist(), strict=True)
        ]
        top = found[0]["_score"] if found else None
        return {"hits": {"total": {"value": total, "relation": "eq"}, "max_score": top, "hits": found}}

    def probe(self, bodies: Sequence[Json]) -> list[Json]:
        return [self.search(body, {}) for body in bodies]

    def _hit(self, segment: Segment, number: int, score: float, source: Any) -> Json:
        id, title = segment.heading(number)
        hit = {"_index": self._store.name, "_id": id, "_score": score}
        if source in (False, ["title"]):
            return hit | {"_source": {"title": title}} if source else hit
        text, categories = segment.text(number)
        return hit | {"_source": {"title": title, "text": text, "categories": categories}}

    def _run(self, query: Json) -> Floats:
        ((kind, spec),) = query.items()
        if kind in ("match", "match_phrase"):
            ((field, spec),) = spec.items()
            spec = (spec if isinstance(spec, dict) else {"query": spec}) | {"fields": [field]}
        scores: Floats = np.zeros(len(self._lengths), np.float32)
        match kind:
            case "match" | "match_phrase" | "multi_match":
                if other := {f.partition("^")[0] for f in spec.get("fields", ())} - {"title", "text", "*"}:
                    raise _unsupported(f"the field {min(other)}")
                self._match(scores, spec, kind == "match_phrase" or spec.get("type") == "phrase")
            case "match_all":
                scores[self._catalog.ranks >= 0] = 1
            case "ids":
                ranks = self._catalog.ranks_of(list(map(concept_number, spec["values"])))
                scores[self._catalog.slots[ranks]] = 1
            case "constant_score":
                scores[self._run(spec["filter"]) > 0] = 1
            case "dis_max":
                scores = reduce(np.maximum, map(self._run, spec["queries"]))
            case "bool":
                scores = self._bool(spec)
            case _:
                raise _unsupported(kind)
        return (
            np.asarray(scores * np.float32(spec["boost"]) + np.sign(scores) * _MATCHED)
            if "boost" in spec
            else scores
        )

    def _bool(self, spec: Json) -> Floats:
        must, filters, should, must_not = (
            list(map(self._run, always_iterable(spec.get(part), dict)))
            for part in ("must", "filter", "should", "must_not")
        )
        least = _least(spec.get("minimum_should_match", int(not (must or filters))), len(should))
        matches = (self._catalog.ranks >= 0) & (sum(one > 0 for one in should) >= least)
        for passes in (*(one > 0 for one in must + filters), *(one == 0 for one in must_not)):
            matches &= passes
        return np.asarray(sum(must + should, _MATCHED) * matches, np.float32)

    def _match(self, scores: Floats, spec: Json, is_phrase: bool) -> None:
        text = str(spec["query"])
        tokens = self._analyzer.tokens([text])[0]
        words = [token.word for token in tokens if not token.stop] or [token.word for token in tokens]
        asked = [f"{word} ~" if spec.get("fuzziness") else word for word in words]
        found = self._words.get(asked, lambda missing: map(self._scored, missing))
        for word in asked:
            np.add.at(scores, *found[word])
        needed = len(found) if str(spec.get("operator")).lower() == "and" else 1
        if (needed := max(needed, _least(spec.get("minimum_should_match", 1), len(found)))) > 1:
            held = np.bincount(np.concatenate([slots for slots, _ in found.values()]), minlength=len(scores))
            scores *= held >= needed
        if is_phrase and len(tokens) > 1:
            scores *= np.bincount(self._store.slots([text])[text], minlength=len(scores))

    def _scored(self, asked: str) -> Scored:
        """A word in any case or, with ` ~` after it, whatever is within one edit of it."""
        word = asked.removesuffix(" ~")
        forms = [word, *self._analyzer.spellings(word), *(_edits(word.lower()) if word != asked else ())]
        terms = list(dict.fromkeys(map(self._analyzer.uncached_term, forms)))
        slots, frequency = self._store.frequencies(terms)
        return slots, bm25(frequency, self._lengths[slots], len(slots), self._store.size)


def _best(scores: Floats, top: int) -> Ints:
    if not top:
        return np.zeros(0, np.intp)
    # The greatest score in each of `top` or more rows bounds the rest, which spares a pass over them all.
    rows = min(_ROWS_A_HIT * top, len(scores))
    least = np.partition(scores[: len(scores) // rows * rows].reshape(-1, rows).max(axis=0), -top)[-top]
    contenders = np.flatnonzero(scores >= max(least, _MATCHED / 2))
    return contenders[np.argsort(-scores[contenders], kind="stable")[:top]]


def _least(minimum_should_match: object, clauses: int) -> int:
    written = str(minimum_should_match)
    number = int(clauses * int(written[:-1]) / 100) if written.endswith("%") else int(written)
    return min(clauses + number if written.startswith("-") else number, clauses)


def _edits(word: str) -> Iterator[str]:
    letters = set(word + ascii_lowercase)
    for at in range(len(word) + 1 if 2 < len(word) < 30 else 0):
        before, after = word[:at], word[at:]
        yield from (before + after[1:], before + after[1:2] + after[:1] + after[2:])
        yield from (before + letter + rest for letter in letters for rest in (after, after[1:]))


def _unsupported(what: str) -> UsageError:
    return UsageError(
        f"An embedded index cannot run {what}: use match, multi_match, match_phrase, dis_max and bool on "
        "title and text, or search a cluster."
    )
