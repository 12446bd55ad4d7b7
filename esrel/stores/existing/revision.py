"""Telling whether an existing index was written to, without the statistics that a reader may not see."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson
from xxhash import xxh3_64_hexdigest

from esrel.stores.base import Json
from esrel.stores.cluster.client import Client, index_path


class Revision(NamedTuple):
    articles: int
    token: str


def read_revision(client: Client, name: str, filters: Sequence[Json]) -> Revision:
    """Every write gives a document a higher sequence number, so their sum moves where a maximum may not.

    The cluster caches the answer for as long as a shard stays as it is.
    """
    uuids = client.request("GET", index_path(name, "_settings"), filter_path="*.settings.index.uuid")
    body = {
        "size": 0,
        "track_total_hits": True,
        "query": {"bool": {"filter": filters}},
        "aggs": {"writes": {"sum": {"field": "_seq_no"}}},
    }
    reply = client.search(name, body, ["hits.total.value", "aggregations"])
    return Revision(
        reply["hits"]["total"]["value"], digest([uuids, reply.get("hits"), reply.get("aggregations")])
    )


def digest(value: object) -> str:
    return xxh3_64_hexdigest(orjson.dumps(value, option=orjson.OPT_SORT_KEYS))
