"""An index as something to search: its fields, its filter and the queries that fit them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from more_itertools import map_reduce

from esrel.article import STYLES
from esrel.errors import UsageError
from esrel.stores import clauses
from esrel.stores.base import Heading, Json
from esrel.stores.cluster.client import Client, hits
from esrel.stores.cluster.owned import mapping
from esrel.stores.existing.documents import Documents, is_whole, reading, values
from esrel.stores.existing.mapping import Field, Mapped
from esrel.stores.existing.roles import Roles, choose_roles
from esrel.words import Analysis

# The best field counts whole and the others by half, as in BEIR's BM25 baseline.
_TIE_BREAKER = 0.5


@dataclass(frozen=True)
class Target:
    name: str
    analysis: Analysis
    roles: Roles
    cluster: Client | None = None
    """None for an embedded index, which has the fields of esrel's own but cannot be searched."""
    index: str = ""
    filters: Sequence[Json] = ()
    documents: Documents | None = None
    """Only for an index that esrel did not make."""

    @property
    def fields(self) -> list[Field]:
        return self.roles.searched

    def require_cluster(self) -> Client:
        if self.cluster is None:
            raise UsageError(
                f"'{self.name}' is an embedded index, which cannot be searched: give --url, or name an "
                "index in a cluster with --target and --target-url."
            )
        return self.cluster

    def query(self, text: str, extra: Sequence[Json] = ()) -> Json:
        """Plain BM25 for the text, or for any of `extra`."""
        plain = _match(self.fields, clauses.fitted(text, len(self.fields), self.analysis.analyzer))
        if not (extra or self.filters):
            return plain
        within = {"filter": list(self.filters), "minimum_should_match": 1} if self.filters else {}
        return {"bool": {"should": [plain, *extra], **within}}

    def word_clause(self, word: str, weight: float) -> Json:
        # `and`, as a phrase or a Japanese word is several tokens, of which one alone means nothing.
        return _match(self.fields, word, operator="and", boost=weight)

    def search_all(self, bodies: Sequence[Json], keep: Sequence[str]) -> list[Json]:
        """With the whole index's statistics, so that scores do not depend on how it is sharded."""
        return self.require_cluster().search_all(self.index, bodies, keep, search_type="dfs_query_then_fetch")

    def heading(self, hit: Json) -> Heading:
        if self.documents:
            return self.documents.heading(hit)
        return Heading(hit["_source"]["id"], hit["_source"]["title"])

    @property
    def heading_request(self) -> Json:
        """The part of a search that `heading` needs."""
        return reading(self.roles["title"]) if self.documents else {"_source": ["id", "title"]}

    def best_texts(self, text: str, top: int) -> list[tuple[float, str, str]]:
        """The score, title and text of the best hits."""
        parts = self.roles["title"], self.roles["text"]
        if not any(map(is_whole, self.roles["text"])):
            raise UsageError(
                f"'{self.name}' does not keep its text, so it has no words to add: search it as --target, "
                "with another --index."
            )
        body = {"query": self.query(text), "size": top, "track_total_hits": False}
        keep = [f"hits.hits.{part}" for part in ("_score", "_source", "fields")]
        (reply,) = self.search_all([body | reading(parts[0] + parts[1])], keep)
        return [
            (hit["_score"], "\n".join(values(hit, parts[0])), "\n".join(values(hit, parts[1])))
            for hit in hits(reply)
        ]

    def frequencies(self, words: Sequence[str | None]) -> list[int]:
        """How many documents hold each word; for None, how many there are. Like BM25, it has no filter.

        A search for one term alone is counted from the term dictionary, however large the index is.
        """
        queries = [_match(self.roles["text"], w, operator="and") if w else {"match_all": {}} for w in words]
        bodies = [{"query": query, "size": 0, "track_total_hits": True} for query in queries]
        replies = self.require_cluster().search_all(self.index, bodies, ["hits.total.value"])
        return [reply["hits"]["total"]["value"] for reply in replies]


@cache
def own_roles() -> Roles:
    """The readable fields of an index that esrel makes."""
    names = {"text": ["text"], "title": ["title"]} | {style: [f"layout.{style}"] for style in STYLES}
    return choose_roles("", Mapped(mapping("articles"), {}).fields, names)


def _match(fields: Sequence[Field], text: str, **settings: object) -> Json:
    """A `multi_match` reads no syntax in its text. Nested fields need one for each path."""
    queries = []
    for path, names in map_reduce(fields, lambda field: field.nested, lambda field: field.name).items():
        match = {"multi_match": {"query": text, "fields": names, "tie_breaker": _TIE_BREAKER, **settings}}
        nested = {"nested": {"path": path, "query": match, "score_mode": "max", "ignore_unmapped": True}}
        queries.append(nested if path else match)
    return queries[0] if len(queries) == 1 else {"dis_max": {"queries": queries, "tie_breaker": _TIE_BREAKER}}
