"""Requests to a cluster: each one gets a whole answer or an error, after a bounded number of tries."""

import base64
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

import elastic_transport
import orjson
from more_itertools import chunked, constrained_batches
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential, wait_random
from urllib3.exceptions import NewConnectionError

from esrel.errors import ClusterError, RefusedError
from esrel.stores.base import MAX_HITS, Json, hits
from esrel.stores.cluster.transport import Answer, Request, Wire, open_wire
from esrel.stores.places import Connection
from esrel.stores.tracing import trace

# Pauses double from the first, so all the tries together wait for about half a minute.
MAX_TRIES = 8
FIRST_PAUSE = 0.25
OLDEST_ENGINES = "esrel needs Elasticsearch 7.10, OpenSearch 1.0 or later"
_PASSING_STATUSES = (429, 502, 503, 504)
_SEARCHES_PER_REQUEST = 100
# A search has a fixed cost, and tests each of its matches against each of its filters: so a few at a time.
_FILTERS_PER_SEARCH = 32
_SUGGESTION_SECONDS = 0.2
_PROBE_SECONDS = 2
_BULK_BYTES = 8_000_000
_HEALTH = ("status", "error", "timed_out", "_shards.failed", "_shards.successful", "_shards.total")


class _PassingError(ClusterError):
    """Worth another try."""


def index_path(index: str, *rest: str) -> str:
    return "/".join(["", quote(index, safe=",*:"), *rest])


class Client:
    def __init__(self, connection: Connection, wire: Wire | None = None) -> None:
        self._wire, self.timeout = wire or open_wire(connection), connection.timeout
        self.url = ",".join(self._wire.nodes)
        self.user = _user(self._wire.credentials.get("authorization", ""))
        self._has_answered, self._is_patient = False, connection.patient
        self.is_elasticsearch = False
        """Known once any request has been answered."""

    def request(
        self,
        method: str,
        path: str,
        body: Json | None = None,
        *,
        none_on: Collection[int] = (),
        **params: Any,
    ) -> Any:
        """The reply's JSON, or None for a status in `none_on`. It may be sent twice, so that must be safe."""
        encoded = None if body is None else orjson.dumps(body)
        try:
            return self._with_retries(lambda: self._send(method, path, params, encoded))
        except RefusedError as error:
            if error.status in none_on:
                return None
            raise

    def send(
        self,
        method: str,
        path: str,
        body: bytes | None = None,
        params: Mapping[str, Any] | None = None,
        timeout: float | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> Json:
        """One try, for someone who is waiting. The reply is as the engine gave it, even if it is partial.

        Every HTTP error is a `RefusedError`, with the engine's reply.
        """
        status, reply = self._exchange(method, path, params or {}, body, timeout, headers)
        if status >= 300:
            raise RefusedError(str(self._failure(status, reply, path)), status, _cause(reply)[0], reply)
        return dict(reply)

    def suggest(self, path: str, **params: Any) -> None:
        """Ask once for work that goes on without a listener, and that a cluster is free to refuse."""
        with suppress(ClusterError):
            self.send("POST", path, None, params, _SUGGESTION_SECONDS)

    def search(self, index: str, body: Json, keep: Sequence[str], **params: Any) -> Json:
        return self.search_all(index, [body], keep, **params)[0]

    def search_alone(self, index: str, body: Json, keep: Sequence[str], **params: Any) -> Json:
        """Like `search`, for parameters that `_msearch` does not take."""
        path, encoded = index_path(index, "_search"), orjson.dumps(body)
        params["filter_path"] = ",".join((*_HEALTH, *keep))
        return self._with_retries(lambda: self.whole(self._send("POST", path, params, encoded), index))

    def search_all(
        self, index: str, bodies: Sequence[Json], keep: Sequence[str], **params: Any
    ) -> list[Json]:
        """Each search's reply, cut down to the paths in `keep`."""
        path = index_path(index, "_msearch")
        params["filter_path"] = ",".join(f"responses.{kept}" for kept in (*_HEALTH, *keep))
        for body in bodies:
            trace(index, body)

        def send(lines: list[bytes]) -> list[Json]:
            return list(self._send("POST", path, params, b"".join(lines))["responses"])

        lines = [b"{}\n%b\n" % orjson.dumps(body) for body in bodies]
        starts = range(0, len(lines), _SEARCHES_PER_REQUEST)
        return [r for n in starts for r in self._each(lines[n : n + _SEARCHES_PER_REQUEST], send, index)]

    def count_all(self, index: str, queries: Sequence[Json], within: Sequence[Json] = ()) -> list[int]:
        """How many documents match each query, among those that match all of `within`."""
        bodies = [
            {
                "size": 0,
                "track_total_hits": False,
                "query": {"bool": {"filter": [*within, {"bool": {"should": group}}]}},
                "aggs": {"each": {"filters": {"filters": group}}},
            }
            for group in chunked(queries, _FILTERS_PER_SEARCH)
        ]
        replies = self.search_all(index, bodies, ["aggregations.each.buckets.doc_count"])
        return [
            bucket["doc_count"] for reply in replies for bucket in reply["aggregations"]["each"]["buckets"]
        ]

    def scan(self, index: str, body: Json, keep: Sequence[str], page_size: int) -> Iterator[Json]:
        """Every hit of a search whose sort leaves no ties."""
        body = body | {"size": page_size, "track_total_hits": False}
        while True:
            page = hits(self.search(index, body, [*keep, "hits.hits.sort"]))
            yield from page
            if len(page) < page_size:
                return
            body["search_after"] = page[-1]["sort"]

    def sources(self, index: str, body: Json, page_size: int) -> Iterator[Json]:
        return (hit["_source"] for hit in self.scan(index, body, ["hits.hits._source"], page_size))

    def bulk(self, alias: str, documents: Iterable[tuple[str, bytes]]) -> None:
        """Write documents by id. Only through an alias, so that an index dropped meanwhile stays dropped."""
        params = {"require_alias": "true", "filter_path": "items.*.status,items.*.error"}

        def send(lines: list[bytes]) -> list[Json]:
            reply = self._send("POST", index_path(alias, "_bulk"), params, b"".join(lines))
            return [item["index"] for item in reply["items"]]

        lines = (b"%b\n%b\n" % (orjson.dumps({"index": {"_id": id}}), source) for id, source in documents)
        for chunk in constrained_batches(lines, _BULK_BYTES, MAX_HITS, strict=False):
            self._each(chunk, send, alias)

    def _with_retries[T](self, attempt: Callable[[], T]) -> T:
        return Retrying(
            retry=retry_if_exception_type(_PassingError),
            stop=stop_after_attempt(MAX_TRIES if self._is_patient else 1),
            wait=wait_exponential(FIRST_PAUSE) + wait_random(0, FIRST_PAUSE),
            reraise=True,
        )(attempt)

    def _each(
        self, lines: Sequence[bytes], send: Callable[[list[bytes]], list[Json]], index: str
    ) -> list[Json]:
        """Send a request of many items, then again those that failed for a passing reason."""
        replies: dict[int, Json] = {}

        def attempt() -> None:
            pending = [number for number in range(len(lines)) if number not in replies]
            trouble = None
            for number, reply in zip(pending, send([lines[number] for number in pending]), strict=True):
                try:
                    replies[number] = self.whole(reply, index)
                except _PassingError as error:
                    trouble = error
            if trouble:
                raise trouble

        self._with_retries(attempt)
        return [replies[number] for number in range(len(lines))]

    def whole(self, reply: Json, index: str) -> Json:
        if "error" in reply:
            raise self._failure(reply.get("status", 500), reply, index)
        shards = reply.get("_shards", {})
        if reply.get("timed_out"):
            raise _PassingError(
                f"A search of '{index}' timed out: raise the cluster's search timeout, or retry."
            )
        if shards.get("failed") or shards.get("successful", 0) < shards.get("total", 0):
            raise _PassingError(
                f"Only {shards['successful']} of the {shards['total']} shards of '{index}' answered: "
                "restore the cluster's health and try again."
            )
        return reply

    def _send(self, method: str, path: str, params: Mapping[str, Any], body: bytes | None) -> Any:
        status, reply = self._exchange(method, path, params, body, None, None)
        if status >= 300:
            raise self._failure(status, reply, path)
        return reply

    def _exchange(
        self,
        method: str,
        path: str,
        params: Mapping[str, Any],
        body: bytes | None,
        timeout: float | None,
        headers: Mapping[str, str] | None,
    ) -> tuple[int, Any]:
        target = f"{path}?{urlencode(params)}" if params else path
        subtype = "x-ndjson" if path.endswith(("/_bulk", "/_msearch")) else "json"
        headers = {"accept": "application/json", "content-type": f"application/{subtype}", **(headers or {})}
        answer = self.forward(method, target, headers, body, timeout)
        if answer.status < 300 and not isinstance(answer.body, dict | list):
            raise self._not_a_cluster()
        return answer.status, answer.body

    def forward(
        self, method: str, target: str, headers: Mapping[str, str], body: bytes | None, timeout: float | None
    ) -> Answer:
        """Whatever the cluster answers. Each node is tried in turn, unless there is a `timeout` to keep."""
        tries = 1 if timeout else len(self._wire.nodes)
        try:
            answer = self._wire.send(Request(method, target, headers, body, timeout or self.timeout, tries))
        except elastic_transport.TransportError as error:
            raise self._unreachable(error, timeout or self.timeout) from error
        self._has_answered = True
        self.is_elasticsearch |= "x-elastic-product" in answer.headers
        return answer

    def _unreachable(self, error: elastic_transport.TransportError, timeout: float) -> ClusterError:
        cause = error.__cause__ or error.__context__
        if isinstance(error, elastic_transport.SerializationError):
            return self._not_a_cluster()
        if isinstance(error, elastic_transport.ConnectionTimeout):
            return _PassingError(f"{self.url} did not answer in {timeout:g} s: check it, or raise --timeout.")
        if isinstance(error, elastic_transport.TlsError) and not self._has_answered:
            if "certificate" in repr(cause).lower():
                return ClusterError(
                    f"The certificate of {self.url} is not trusted for that host: give its CA with --ca-file."
                )
            return ClusterError(f"{self.url} does not speak TLS: check the port, or use http://.")
        if isinstance(cause, NewConnectionError):
            # A server that has never answered is more likely a typing slip than a restart.
            kind = _PassingError if self._has_answered else ClusterError
            return kind(f"No server answers at {self.url}: check the URL, and that the cluster is running.")
        return _PassingError(
            f"{self.url} dropped the connection: check its health, and whether it needs https://."
        )

    def _not_a_cluster(self) -> ClusterError:
        return ClusterError(f"{self.url} does not answer as Elasticsearch or OpenSearch does: check the URL.")

    def _failure(self, status: int, reply: Any, subject: str) -> ClusterError:
        if status == 401:
            return ClusterError(
                f"{self.url} did not accept the credentials: check --api-key, or --user and --password."
            )
        kind, reason = _cause(reply)
        said = f"{self.url} answered {status} for {subject} ({reason})"
        if status in _PASSING_STATUSES or kind.startswith(("node_", "no_shard")):
            return _PassingError(f"{said}: run the same command again when the cluster has recovered.")
        cure = "use a role that allows it" if status == 403 else "correct that and try again"
        return RefusedError(f"{said}: {cure}.", status, kind, reply)


@dataclass(frozen=True)
class ClusterEngine:
    """Searches of one name. `headers` carry a caller's own credentials."""

    client: Client
    index: str
    headers: Mapping[str, str] | None = None

    def search(self, body: Json, params: Mapping[str, Any]) -> Json:
        trace(self.index, body)
        path = index_path(self.index, "_search")
        return self.client.send("POST", path, orjson.dumps(body), params, headers=self.headers)

    def probe(self, bodies: Sequence[Json]) -> list[Json]:
        if not bodies:
            return []
        for body in bodies:
            trace(self.index, body)
        lines = b"".join(b"{}\n%b\n" % orjson.dumps(body) for body in bodies)
        path = index_path(self.index, "_msearch")
        reply = self.client.send("POST", path, lines, None, _PROBE_SECONDS, self.headers)
        return [self.client.whole(one, self.index) for one in reply["responses"]]


def _user(authorization: str) -> str:
    """The user's name, or the API key's id. Tokens come and go, so they name nobody."""
    scheme, _, encoded = authorization.partition(" ")
    with suppress(ValueError):
        if scheme.lower() in ("basic", "apikey"):
            return base64.b64decode(encoded).partition(b":")[0].decode()
    return ""


def _cause(reply: Any) -> tuple[str, str]:
    """The type and the reason of the error in a reply."""
    error = reply.get("error") if isinstance(reply, dict) else None
    if not isinstance(error, dict):
        return "", "no reason given" if error is None else str(error)[:300]
    error = (error.get("root_cause") or [error])[0]
    return str(error.get("type")), " ".join(str(error.get("reason") or error.get("type")).split())[:300]
