"""The index of results that the dashboard shows. It is esrel's own, and all indexes of a cluster share it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

import orjson
from xxhash import xxh3_128_hexdigest

from esrel.errors import IndexNotFoundError, UsageError
from esrel.index import Index
from esrel.kibana.documents import pair_documents, term_documents
from esrel.kibana.runs import run_documents
from esrel.settings import mapping
from esrel.stores.base import Json, Pair
from esrel.stores.cluster.client import Client
from esrel.stores.cluster.owned import check_cluster_name, delete, ensure_owned, find_owned, refresh
from esrel.stores.connection import Connection

RESULTS = "esrel-results"

# A document with the same values of these as an earlier one takes its place.
_IDENTITY = ("index", "kind", "term", "rank", "run", "series", "metric")


def publish(
    index: Index,
    *,
    pairs: Iterable[Pair] = (),
    terms: Iterable[str] = (),
    runs: Iterable[Mapping[str, Any]] = (),
    label: str | None = None,
    results: str = RESULTS,
    url: str | Connection | None = None,
) -> dict[str, int]:
    """Write scored pairs, terms and runs to `results`, and count the documents of each kind.

    `runs` are rows as `esrel eval` prints them, and `label` names them: by default, by the time.
    `results` is in the cluster at `url`, by default the index's own.
    """
    client = _client(url) if url else index.store.target.cluster
    if client is None:
        raise UsageError("Results go to a cluster, and this index is embedded: give --url or --target-url.")
    # Before the work, so that someone else's index is refused at once.
    find_owned(client, check_cluster_name(results))
    now = datetime.now(UTC).isoformat(timespec="seconds")
    found = [*run_documents(runs, label or now), *pair_documents(index, pairs), *term_documents(index, terms)]
    stamped = ({"index": index.store.name, "published": now} | document for document in found)
    documents = {_id(document): document for document in stamped}
    owned = ensure_owned(client, results, mapping("results"))
    client.bulk(owned.alias, ((id, orjson.dumps(document)) for id, document in documents.items()))
    refresh(client, owned)
    return dict(Counter(document["kind"] for document in documents.values()))


def unpublish(url: str | Connection, results: str = RESULTS) -> None:
    """Delete the index of results. One that esrel did not make is refused."""
    client = _client(url)
    owned = find_owned(client, check_cluster_name(results))
    if owned is None:
        raise IndexNotFoundError(f"There is no index '{results}' in {client.url}: check --results.")
    delete(client, owned)


def _client(url: str | Connection) -> Client:
    return Client(Connection(url) if isinstance(url, str) else url)


def _id(document: Json) -> str:
    return xxh3_128_hexdigest(orjson.dumps(list(map(document.get, _IDENTITY))))
