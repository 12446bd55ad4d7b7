"""Exact counts of many queries in few requests."""

from collections.abc import Sequence

from more_itertools import chunked

from esrel.stores.base import Json
from esrel.stores.cluster.client import Client

# A search has a fixed cost, and tests each of its matches against each of its filters: so a few at a time.
FILTERS_PER_SEARCH = 32


def count_all(client: Client, index: str, queries: Sequence[Json], within: Sequence[Json] = ()) -> list[int]:
    """How many documents match each query, among those that match all of `within`."""
    bodies = [
        {
            "size": 0,
            "track_total_hits": False,
            "query": {"bool": {"filter": [*within, {"bool": {"should": group}}]}},
            "aggs": {"each": {"filters": {"filters": group}}},
        }
        for group in chunked(queries, FILTERS_PER_SEARCH)
    ]
    replies = client.search_all(index, bodies, ["aggregations.each.buckets.doc_count"])
    return [bucket["doc_count"] for reply in replies for bucket in reply["aggregations"]["each"]["buckets"]]
