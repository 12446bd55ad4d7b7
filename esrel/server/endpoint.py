"""`_search` and `_msearch`, answered as the cluster would, but improved."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any

import orjson
from more_itertools import always_iterable, chunked
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.requests import Request
from starlette.responses import Response

from esrel.errors import ClusterError, EsrelError, RefusedError
from esrel.search.clause import checked_depth
from esrel.server.concurrency import Runner
from esrel.server.guard import HttpError
from esrel.server.service import Service
from esrel.stores.base import Json


class Metrics:
    def __init__(self) -> None:
        self._seconds = Histogram(
            "esrel_search_seconds", "Searches, by what was done.", ["outcome"], registry=None
        )
        self._registry = CollectorRegistry()
        MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]

    def record(self, status: int, report: Json | None, seconds: float) -> None:
        if status != 200 or report is None:
            outcome = "off" if status == 200 else "error"
        elif "skipped" in report:
            outcome = "skipped"
        else:
            outcome = (
                "loosened"
                if report["minimum_should_match"]
                else "repaired"
                if report["repairs"]
                else "reranked"
            )
        self._seconds.labels(outcome).observe(seconds)

    async def scrape(self, request: Request) -> Response:
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)


MAX_SEARCHES = 200
_PASSED_HEADERS = (
    "authorization",
    "es-secondary-authorization",
    "es-security-runas-user",
    "opendistro_security_impersonate_as",
    "traceparent",
    "x-opaque-id",
)
_OFF = ("off", "false", "0", "no")
# With these in the URL, the search is not the one in the body.
_IN_THE_URL = ("q", "source", "suggest_field")
_FOR_EACH_SEARCH = ("search_type", "typed_keys", "rest_total_hits_as_int", "routing", "esrel")


class Endpoint:
    def __init__(self, service: Service, runner: Runner, metrics: Metrics) -> None:
        self._service, self._metrics = service, metrics
        self._run = runner.on_loop if service.cluster else runner.in_thread

    async def search(self, request: Request) -> Response:
        body = _parsed(await request.body())
        name, params = request.path_params.get("index"), dict(request.query_params)
        return self._response(request, *await self._run(self._search, name, body, params, _passed(request)))

    async def msearch(self, request: Request) -> Response:
        began, lines = time.monotonic(), (await request.body()).rstrip().split(b"\n")
        if len(lines) % 2 or len(lines) > 2 * MAX_SEARCHES:
            raise _bad(f"Send up to {MAX_SEARCHES} searches, each as a line of header and a line of body.")
        shared = {key: value for key, value in request.query_params.items() if key in _FOR_EACH_SEARCH}
        searches = []
        for header, body in chunked(map(_parsed, lines), 2):
            named = [
                *always_iterable(header.pop("index", None)),
                *always_iterable(header.pop("indices", None)),
            ]
            params = shared | {key: _as_parameter(value) for key, value in header.items()}
            searches.append((",".join(map(str, named)) or request.path_params.get("index"), body, params))

        def run() -> tuple[int, Json]:
            responses = []
            for search in searches:
                status, reply = self._search(*search, _passed(request))
                if status in (401, 502):
                    return status, reply
                responses.append(reply | {"status": status})
            return 200, {"took": round(1000 * (time.monotonic() - began)), "responses": responses}

        return self._response(request, *await self._run(run))

    async def root(self, request: Request) -> Response:
        """The cluster's own greeting, by which clients check its version."""
        if (cluster := self._service.cluster) is None:
            return self._response(request, 200, {"name": "esrel", "indexes": list(self._service.indexes)})
        try:
            reply = await self._run(cluster.send, "GET", "/", None, None, None, _passed(request))
        except EsrelError as error:
            return self._response(request, *_failure(error))
        return self._response(request, 200, reply)

    def _search(
        self, name: str | None, body: Json, params: Json, headers: dict[str, str]
    ) -> tuple[int, Json]:
        began, is_off = time.perf_counter(), params.pop("esrel", "").lower() in _OFF
        try:
            if name is None or name not in self._service.indexes:
                raise HttpError(
                    403, "security_exception", "Only the indexes named at esrel's start are searched."
                )
            improver = self._service.improver(name, headers)
            params = {key: value for key, value in params.items() if key not in ("filter_path", "pretty")}
            is_in_url = not params.keys().isdisjoint(_IN_THE_URL)
            if is_in_url and (improver.target.limits or not improver.target.cluster):
                raise _bad("This index takes a search only in the request's body.")
            body = _with_parameters(body, params)
            if is_off or is_in_url:
                status, reply = 200, improver.target.engine.search(improver.target.within(body), params)
            else:
                status, reply = 200, improver.search(body, params)
        except HttpError as error:
            status, reply = error.status, error.body
        except EsrelError as error:
            status, reply = _failure(error)
        self._metrics.record(status, reply.get("esrel"), time.perf_counter() - began)
        return status, reply

    def _response(self, request: Request, status: int, reply: Json) -> Response:
        if status == 200 and (paths := request.query_params.get("filter_path")):
            reply = filtered(reply, paths.split(","))
        accept, cluster = request.headers.get("accept", ""), self._service.cluster
        is_versioned = "vnd.elasticsearch+" in accept
        # Elastic's clients read no reply that does not say it is in their dialect.
        headers = (
            {"x-elastic-product": "Elasticsearch"}
            if is_versioned or (cluster and cluster.is_elasticsearch)
            else {}
        )
        if status == 401:
            headers["www-authenticate"] = 'Basic realm="security"'
        if opaque := request.headers.get("x-opaque-id"):
            headers["x-opaque-id"] = opaque
        style = orjson.OPT_INDENT_2 if request.query_params.get("pretty", "false") != "false" else 0
        kind = accept.partition(",")[0].replace("x-ndjson", "json") if is_versioned else "application/json"
        return Response(orjson.dumps(reply, option=style), status, headers, kind)


def filtered(reply: Json, paths: Sequence[str]) -> Json:
    """The engines' `filter_path`, which they cannot apply themselves, as esrel needs the whole reply."""
    dropped = [path.strip()[1:].split(".") for path in paths if path.strip().startswith("-")]
    kept = [path.strip().split(".") for path in paths if not path.strip().startswith("-")]
    left = _pruned(reply, kept or [[]], dropped)
    return {} if left is ... else dict(left)


def _pruned(value: Any, kept: list[list[str]], dropped: list[list[str]]) -> Any:
    """`...` for a value that goes. An empty path is one that has been matched whole."""
    is_kept = [] in kept or ["**"] in kept
    if [] in dropped or not kept:
        return ...
    if not isinstance(value, dict | list) or (is_kept and not (dropped and value)):
        return value if is_kept else ...
    if isinstance(value, list):
        return [item for one in value if (item := _pruned(one, kept, dropped)) is not ...] or ...
    inner = ((key, _pruned(one, _past(key, kept), _past(key, dropped))) for key, one in value.items())
    return {key: item for key, item in inner if item is not ...} or ...


def _past(key: str, paths: list[list[str]]) -> list[list[str]]:
    rest = []
    for path in paths:
        if not path or path[0] == "**":
            rest += [path, *_past(key, [path[1:]] if path else [])]
        elif fnmatchcase(key, path[0]):
            rest.append(path[1:])
    return rest


def _with_parameters(body: Json, params: Json) -> Json:
    """Move into the body the URL's parameters that would overrule what esrel puts there."""
    body = dict(body)
    for key in params.keys() & {"from", "size"}:
        with suppress(ValueError):
            body[key] = int(params[key])
            del params[key]
    if (source := params.pop("_source", None)) is not None:
        body["_source"] = {"true": True, "": True, "false": False}.get(source, source.split(","))
    parts = {
        part: params.pop(f"_source_{part}").split(",")
        for part in ("includes", "excludes")
        if f"_source_{part}" in params
    }
    if parts:
        body["_source"] = (
            {"includes": body["_source"]} if source and source not in ("true", "false") else {}
        ) | parts
    for key in params.keys() & {"stored_fields", "docvalue_fields"}:
        body[key] = params.pop(key).split(",")
    return body


def _parsed(text: bytes) -> Json:
    try:
        body = orjson.loads(text) if text.strip() else {}
        if isinstance(body, dict):
            return checked_depth(body)
    except (orjson.JSONDecodeError, EsrelError) as error:
        raise _bad(f"The body cannot be read: {error}") from None
    raise _bad("The body must be a JSON object.")


def _failure(error: EsrelError) -> tuple[int, Json]:
    if isinstance(error, RefusedError):
        own = HttpError(error.status, "exception", str(error.reply)).body
        return error.status, error.reply if isinstance(error.reply, dict) else own
    # The cluster's address is none of the caller's business.
    down = HttpError(502, "cluster_unavailable_exception", "The cluster did not answer: try again soon.")
    failure = down if isinstance(error, ClusterError) else _bad(str(error))
    return failure.status, failure.body


def _bad(reason: str) -> HttpError:
    return HttpError(400, "illegal_argument_exception", reason)


def _passed(request: Request) -> dict[str, str]:
    headers: Mapping[str, str] = request.headers
    return {name: headers[name] for name in _PASSED_HEADERS if name in headers}


def _as_parameter(value: object) -> str:
    return (
        ",".join(map(str, value))
        if isinstance(value, list)
        else str(value).lower()
        if isinstance(value, bool)
        else str(value)
    )
