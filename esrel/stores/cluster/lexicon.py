"""A lexicon in a companion index, with one document for each term."""

from collections.abc import Iterable, Sequence

import orjson
from more_itertools import chunked
from xxhash import xxh3_64_hexdigest

from esrel.stores.base import Json
from esrel.stores.cluster.client import Client, hits
from esrel.stores.cluster.owned import ensure_owned, mapping, refresh
from esrel.stores.manifest import new_token

_KEYS_PER_SEARCH = 1000


def write_lexicon(client: Client, prefix: str, entries: Iterable[tuple[str, Json]]) -> str:
    """Write a new index, and give its name."""
    index = ensure_owned(client, prefix + new_token(), mapping("lexicon"))
    client.bulk(index.alias, ((_id(key), orjson.dumps(entry)) for key, entry in entries))
    refresh(client, index)
    return index.name


class LexiconIndex:
    def __init__(self, client: Client, index: str, summary: Json) -> None:
        self._client, self._index, self.summary = client, index, summary

    def entries(self, keys: Sequence[str], fields: Sequence[str]) -> list[Json | None]:
        ids = list(map(_id, keys))
        bodies = [
            {"query": {"ids": {"values": some}}, "size": len(some), "_source": list(fields)}
            for some in chunked(dict.fromkeys(ids), _KEYS_PER_SEARCH)
        ]
        replies = self._client.search_all(self._index, bodies, ["hits.hits._id", "hits.hits._source"])
        found = {hit["_id"]: hit.get("_source", {}) for reply in replies for hit in hits(reply)}
        return list(map(found.get, ids))


def _id(key: str) -> str:
    """A key may be empty, or longer than an id can be."""
    return xxh3_64_hexdigest(key.encode())
