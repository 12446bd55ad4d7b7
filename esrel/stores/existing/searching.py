"""Searches that tell which document each hit is without loading it, which would take ten times as long.

A document's sequence number is in the doc values of every index, is the same on every replica, and is unique
within its shard. A hit does not name its shard, but the engines salt `random_score` with it, and report a
named query's score. So a concept number is a sequence number followed by 24 bits of that score.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

from xxhash import xxh32_intdigest

from esrel.errors import ClusterError, RefusedError
from esrel.stores.base import Json
from esrel.stores.cluster.client import Client, hits, index_path
from esrel.stores.tracing import trace

_TAG_BITS = 24
_SHARD_TAG = {"function_score": {"random_score": {"seed": 0, "field": "_seq_no"}, "_name": "shard"}}
_PARAMETERS = {
    # Otherwise each shard scores by its own frequencies.
    "search_type": "dfs_query_then_fetch",
    # Replicas merge away deleted documents at their own pace, so their scores differ: keep to the same ones.
    "preference": "esrel",
    "allow_partial_search_results": "false",
    "filter_path": "timed_out,_shards,hits.hits",
}


def among(concepts: Sequence[int]) -> Json:
    """Matches these concepts, and at most one other document in each shard for each of them."""
    return {"terms": {"_seq_no": sorted({concept >> _TAG_BITS for concept in concepts})}}


class Searcher:
    def __init__(self, client: Client, index: str, filters: Sequence[Json], max_hits: int) -> None:
        self._client, self._index, self._filters, self.max_hits = client, index, filters, max_hits

    def body(self, clauses: Json, order: Sequence[str], size: int, parts: Json | None = None) -> Json:
        """A search for `hits`, of the `bool` query with these clauses. `parts` says what else to fetch."""
        filters = [*clauses.get("filter", ()), *self._filters, *[_SHARD_TAG] * self._has_tags]
        bare: Json = {"stored_fields": "_none_"} if self._has_tags else {"_source": False}
        body: Json = {"query": {"bool": clauses | {"filter": filters}}, "sort": [*order, "_seq_no"]}
        body |= {"size": min(size, self.max_hits), "track_total_hits": False} | (parts or bare)
        trace(self._index, body)
        return body

    def hits(self, body: Json, limit: int = 0) -> Iterator[tuple[int, Json]]:
        """Each hit after its concept number, page by page, until there are at least `limit` (0: all)."""
        found = 0
        while True:
            page = self._page(body, self._has_tags)
            found += len(page)
            if len(page) < body["size"] or 0 < limit <= found:
                yield from self._numbered(page)
                return
            # Other shards may have hits that sort just as the last one does: leave them all to the next page.
            whole = [hit for hit in page if hit["sort"] != page[-1]["sort"]]
            found -= len(page) - len(whole)
            yield from self._numbered(whole)
            body = body | ({"search_after": whole[-1]["sort"]} if whole else {"size": 2 * body["size"]})

    @cached_property
    def _has_tags(self) -> bool:
        """Elasticsearch before 8.8 and OpenSearch before 2.13 do not report a named query's score."""
        try:
            self._page({"size": 0, "query": {"match_none": {}}}, with_tags=True)
        except RefusedError as error:
            if error.status != 400:
                raise
            return False
        return True

    def _page(self, body: Json, with_tags: bool) -> list[Json]:
        parameters = _PARAMETERS | ({"include_named_queries_score": "true"} if with_tags else {})
        path = index_path(self._index, "_search")
        reply = self._client.request("POST", path, body, none_on=(), **parameters)
        if reply["timed_out"] or reply["_shards"]["successful"] < reply["_shards"]["total"]:
            raise ClusterError(
                f"Only a part of '{self._index}' answered: restore the cluster's health and try again."
            )
        return hits(reply)

    def _numbered(self, page: list[Json]) -> Iterator[tuple[int, Json]]:
        tags = 1 << _TAG_BITS
        salts = {index: xxh32_intdigest(index.encode()) for index in {hit["_index"] for hit in page}}
        for hit in page:
            tag = (
                round(hit["matched_queries"]["shard"] * tags)
                if self._has_tags
                else xxh32_intdigest(hit["_id"].encode())
            )
            yield hit["sort"][-1] * tags + (tag ^ salts[hit["_index"]]) % tags, hit
