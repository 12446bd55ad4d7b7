"""Searches that tell which document each hit is without loading it, which would take ten times as long.

A document's sequence number is in the doc values, is the same on every replica, and is unique within its
shard. A hit does not name its shard, but the engines salt `random_score` with it, and report a named query's
score. So a hit's stamp is its sequence number followed by 24 bits of that score.

A concept number is a stamp. A write gives a document a new one, so once writes are seen each hit's `_id` is
loaded after all, and a document keeps the first stamp that it was seen with.
"""

import math
import random
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import islice
from threading import Lock

import numpy as np
import orjson
from more_itertools import interleave_longest, unique_everseen
from xxhash import xxh3_64_intdigest, xxh32_intdigest

from esrel.errors import RefusedError
from esrel.stores.base import Json, Vector, hits
from esrel.stores.cluster.client import Client
from esrel.stores.tracing import trace

_TAG_BITS = 24
_SHARD_TAG = {"function_score": {"random_score": {"seed": 0, "field": "_seq_no"}, "_name": "shard"}}
# Enough to hide a network's delay, and too few to crowd out the cluster's own users.
_SEARCHES_AT_ONCE = 4
# If none of so many hits was rewritten, too few were to move a score.
_WITNESSES = 300
_MAX_KEPT_IDS = 500_000
_FIRST_PAGE = 200
_PAGE_BYTES = 4_000_000
_SAMPLING_ROUNDS = 4

Address = tuple[str, str]
"""A document's index and `_id`."""


class Searcher:
    def __init__(self, client: Client, index: str, filters: Sequence[Json], max_hits: int) -> None:
        self._client, self._index, self._filters, self._max_hits = client, index, filters, max_hits
        self._saw_writes = False
        self._numbers: OrderedDict[Address, int] = OrderedDict()
        self._addresses: dict[int, Address] = {}
        self._lock = Lock()

    def ranked(
        self, clauses: Sequence[Json], order: Sequence[str], top: int, among: Sequence[int] | None = None
    ) -> list[Vector]:
        """The `top` hits (0: all) of each `bool` query, best first. A document has one number in them all."""
        by_id, wanted = self._by_id, None if among is None else set(among)
        limit, within = (top, []) if among is None else (0, [self._among(among)])
        bodies = [
            self._body(c | {"filter": [*c.get("filter", ()), *within]}, order, limit, _bare(by_id))
            for c in clauses
        ]

        def best(body: Json) -> Vector:
            found = ((self.concept(hit), hit["sort"][0]) for hit in self._hits(body, limit))
            scores = dict(islice((hit for hit in found if wanted is None or hit[0] in wanted), top or None))
            return Vector(np.fromiter(scores, np.int64), np.fromiter(scores.values(), np.float64))

        with ThreadPoolExecutor(_SEARCHES_AT_ONCE) as pool:
            vectors = list(pool.map(best, bodies))
        if not by_id:
            heads = interleave_longest(*(vector.concepts[:_WITNESSES].tolist() for vector in vectors))
            witnesses = list(islice(unique_everseen(heads), _WITNESSES))
            if len(self.find(witnesses, _bare(False))) < len(witnesses):
                return self.ranked(clauses, order, top, among)
        return vectors

    def find(self, concepts: Sequence[int], parts: Json) -> dict[int, Json]:
        """The hits of these concepts, but for those that are gone. `parts` says what to fetch."""
        wanted = set(concepts)
        found = self.matching([self._among(concepts)], parts) if wanted else ()
        kept = {concept: hit for hit in found if (concept := self.concept(hit)) in wanted}
        self._saw_writes |= len(kept) < len(wanted)
        return kept

    def matching(self, filters: Sequence[Json], parts: Json, page_size: int = 0) -> Iterator[Json]:
        """Every hit, oldest first. So one that is rewritten meanwhile may come twice, but is never missed."""
        return self._hits(self._body({"filter": filters}, [], page_size, parts))

    def every(self, parts: Json, page_size: int = _FIRST_PAGE) -> Iterator[Json]:
        """Each document once."""
        return unique_everseen(self.matching([], parts, page_size), _address_hash)

    def sample(self, size: int, total: int, parts: Json) -> Iterator[Json]:
        """Up to `size` of the `total` documents, each once and in random order."""
        share = (size + 5 * math.sqrt(size) + 20) / max(total, 1)
        return islice(unique_everseen(self._drawn(share, parts), _address_hash), size)

    def _drawn(self, share: float, parts: Json) -> Iterator[Json]:
        """Draw lots, which reads only doc values, and then fetch the winners.

        Any that were rewritten in between take part in another round.
        """
        key, chance = "_seq_no" if self._has_seq_no else "_id", random.Random(0)
        lots = {
            "random_score": {"seed": 1, "field": key} if self._has_seq_no else {},
            "boost_mode": "replace",
        }
        lottery = [{"function_score": lots | {"min_score": 1 - share}}] if share < 1 else []
        read: set[int] = set()
        for _ in range(_SAMPLING_ROUNDS):
            winners = {
                stamp: hit["sort"][-1] if self._has_seq_no else hit["_id"]
                for hit in self.matching(lottery, _bare(not self._has_stamps))
                if (stamp := self._stamp(hit)) not in read
            }
            keys = sorted(set(winners.values()))
            chance.shuffle(keys)
            step = 1 + _FIRST_PAGE * len(keys) // (len(winners) + 1)
            while keys:
                some, keys[-step:] = keys[-step:], []
                # Each shard may have a document of one sequence number.
                page = list(self.matching([{"terms": {key: some}}, *lottery * self._has_seq_no], parts))
                step = min(1 + step * _PAGE_BYTES // len(orjson.dumps(page)), 4 * step, self._max_hits)
                chance.shuffle(page)
                read.update(map(self._stamp, page))
                yield from page
            if winners.keys() <= read or not self._has_seq_no:
                return

    def _body(self, clauses: Json, order: Sequence[str], size: int, parts: Json) -> Json:
        filters = [*clauses["filter"], *self._filters, *[_SHARD_TAG] * self._has_stamps]
        body: Json = {
            "query": {"bool": clauses | {"filter": filters}},
            "sort": [*order, "_seq_no" if self._has_seq_no else "_doc"],
            "size": min(size or self._max_hits, self._max_hits),
            "track_total_hits": False,
        }
        trace(self._index, body | parts)
        return body | parts

    def _hits(self, body: Json, limit: int = 0) -> Iterator[Json]:
        """Page by page, until there are at least `limit` (0: all)."""
        found = 0
        while True:
            page = self._page(body, self._has_stamps)
            if len(page) < body["size"] or 0 < limit <= found + len(page):
                yield from page
                return
            # Other shards may have hits that sort just as the last one does: leave them all to the next page.
            whole = [hit for hit in page if hit["sort"] != page[-1]["sort"]]
            found += len(whole)
            yield from whole
            body = body | ({"search_after": whole[-1]["sort"]} if whole else {"size": 2 * body["size"]})

    def _page(self, body: Json, with_tags: bool) -> list[Json]:
        # Replicas merge away deleted documents at their own pace, so their scores differ: keep to the same.
        parameters = {"preference": "esrel"}
        if "_score" in body["sort"]:
            # Otherwise each shard scores by its own frequencies.
            parameters["search_type"] = "dfs_query_then_fetch"
        if with_tags:
            parameters["include_named_queries_score"] = "true"
        return hits(self._client.search_alone(self._index, body, ["hits.hits"], **parameters))

    @property
    def _by_id(self) -> bool:
        return self._saw_writes or not self._has_stamps

    @cached_property
    def _has_stamps(self) -> bool:
        """Elasticsearch before 8.8 and OpenSearch before 2.13 do not report a named query's score."""
        return self._sorts_by_seq_no(with_tags=True)

    @cached_property
    def _has_seq_no(self) -> bool:
        """Some kinds of index have `index.disable_sequence_numbers` on by default, which no setting shows."""
        return self._has_stamps or self._sorts_by_seq_no(with_tags=False)

    def _sorts_by_seq_no(self, with_tags: bool) -> bool:
        try:
            self._page({"size": 1, "terminate_after": 1, "sort": ["_seq_no"], "_source": False}, with_tags)
        except RefusedError as error:
            if error.status != 400:
                raise
            return False
        return True

    def _stamp(self, hit: Json) -> int:
        if not self._has_seq_no:
            return _address_hash(hit)
        tags = 1 << _TAG_BITS
        tag = round(hit["matched_queries"]["shard"] * tags) if self._has_stamps else _address_hash(hit)
        return int(hit["sort"][-1] * tags + (tag ^ xxh32_intdigest(hit["_index"].encode())) % tags)

    def concept(self, hit: Json) -> int:
        if not (self._by_id and "_id" in hit):
            return self._stamp(hit)
        address = hit["_index"], hit["_id"]
        with self._lock:
            concept = self._numbers.setdefault(address, self._stamp(hit))
            self._addresses[concept] = address
            self._numbers.move_to_end(address)
            if len(self._numbers) > _MAX_KEPT_IDS:
                self._addresses.pop(self._numbers.popitem(last=False)[1], None)
        return concept

    def _among(self, concepts: Sequence[int]) -> Json:
        """Matches these concepts, and at most one other document in each shard for each of them."""
        known = {concept: self._addresses.get(concept) for concept in concepts}
        ways: list[Json] = [{"ids": {"values": [address[1] for address in known.values() if address]}}]
        if self._has_seq_no:
            ways.append({"terms": {"_seq_no": sorted({c >> _TAG_BITS for c in known if not known[c]})}})
        return {"bool": {"should": ways}}


def _bare(with_id: bool) -> Json:
    return {"_source": False} if with_id else {"stored_fields": "_none_"}


def _address_hash(hit: Json) -> int:
    return xxh3_64_intdigest(f"{hit['_index']}/{hit['_id']}".encode()) >> 1
