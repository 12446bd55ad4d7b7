"""An index as something to search: its fields, its filter, and the engine that runs a `_search` body."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Protocol

import orjson
from more_itertools import map_reduce

from esrel.article import STYLES
from esrel.errors import UsageError
from esrel.settings import mapping
from esrel.stores.base import Heading, Json
from esrel.stores.existing.fields import Field, Mapped, joined_values, reading
from esrel.stores.existing.roles import Roles, choose_roles
from esrel.words import Analysis

if TYPE_CHECKING:
    from esrel.stores.cluster.client import Client

# Every engine allows 1,024 clauses. What these leave is for the index's filter.
CLAUSES_FOR_TEXT = 600
CLAUSES_FOR_ADDED_WORDS = 300
# A run of Latin, Greek or Cyrillic is one token at most; any other character may be one alone.
_TOKEN = re.compile(r"[0-9A-Za-zÀ-ÖØ-öø-ԯ]{1,255}|[^\x00-\x7f\s]")
# The best field counts whole and the others by half, as in BEIR's BM25 baseline.
_TIE_BREAKER = 0.5
_PAST_THE_QUERY = re.compile(rb'"(knn|retriever|suggest|global|significant_te\w+|min_doc_count)":')


class Engine(Protocol):
    def search(self, body: Json, params: Mapping[str, Any]) -> Json:
        """The reply as the engine gave it. `params` are those of the URL."""

    def probe(self, bodies: Sequence[Json]) -> list[Json]:
        """Whole replies to small searches, soon or not at all."""


@dataclass(frozen=True)
class Target:
    name: str
    analysis: Analysis
    roles: Roles
    engine: Engine
    cluster: Client | None = None
    filters: Sequence[Json] = ()
    """What makes a document an article."""
    limits: Sequence[Json] = ()
    """Those of `filters` that the user gave, which hold for any search."""
    spans_indexes: bool = False

    def query(self, text: str, **settings: object) -> Json:
        """Plain BM25 for the text."""
        plain = match(self.roles.searched, self._fitted(text), **settings)
        return {"bool": {"must": plain, "filter": list(self.filters)}} if self.filters else plain

    def within(self, body: Json) -> Json:
        """A body that sees nothing but the view."""
        if not self.limits:
            return body
        if part := _PAST_THE_QUERY.search(orjson.dumps(body)):
            raise UsageError(f"`{part[1].decode()}` would see past the filter: use a filtered alias instead.")
        query = body.get("query") or {"match_all": {}}
        return body | {"query": {"bool": {"must": query, "filter": list(self.limits)}}}

    @cached_property
    def reading(self) -> Json:
        """The part of a body that fetches what `headings` and `passages` need."""
        return reading(field for role in ("title", "text", "category", "brand") for field in self.roles[role])

    def headings(self, hits: Sequence[Json]) -> list[Heading]:
        """An `_id` is unique only within its index."""
        ids = (f"{hit['_index']}:{hit['_id']}" if self.spans_indexes else hit["_id"] for hit in hits)
        return list(map(Heading, ids, joined_values(hits, self.roles["title"], " "), strict=True))

    def passages(self, hits: Sequence[Json]) -> list[tuple[str, str, str]]:
        """Each hit's title, its text, and its brand and categories."""
        title, text = self.roles["title"], self.roles["text"]
        parts = (
            (title, " "),
            (text * (text != title), "\n\n"),
            (self.roles["category"] + self.roles["brand"], "\n"),
        )
        return list(zip(*(joined_values(hits, fields, gap) for fields, gap in parts), strict=True))

    def _fitted(self, text: str) -> str:
        """The text itself or, if that is too long, its commonest words but the stop words, once each."""
        if clause_count(text, self.roles.searched) <= CLAUSES_FOR_TEXT:
            return text
        tokens = self.analysis.analyzer.tokens([text])[0]
        kept, left = [], CLAUSES_FOR_TEXT
        for word, _ in Counter(token.word.lower() for token in tokens if not token.stop).most_common():
            left -= clause_count(word, self.roles.searched)
            if left < 0:
                break
            kept.append(word)
        return " ".join(kept)


@cache
def own_roles() -> Roles:
    """The readable fields of an index that esrel makes."""
    names = {"text": ["text"], "title": ["title"]} | {style: [f"layout.{style}"] for style in STYLES}
    return choose_roles("", Mapped(mapping("articles"), {}).fields, names)


def clause_count(text: str, fields: Sequence[Field]) -> int:
    """The most clauses that matching `text` can take."""
    return len(_TOKEN.findall(text)) * len(fields)


def match(fields: Sequence[Field], text: str, **settings: object) -> Json:
    """A `multi_match` reads no syntax in its text. Nested fields need one for each path."""
    queries = []
    for path, names in map_reduce(fields, lambda field: field.nested, lambda field: field.name).items():
        query = {"multi_match": {"query": text, "fields": names, "tie_breaker": _TIE_BREAKER, **settings}}
        nested = {"nested": {"path": path, "query": query, "score_mode": "max", "ignore_unmapped": True}}
        queries.append(nested if path else query)
    return queries[0] if len(queries) == 1 else {"dis_max": {"queries": queries, "tie_breaker": _TIE_BREAKER}}
