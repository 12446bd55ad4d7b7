"""Who may ask, and how much."""

import base64
import ipaddress
import re
import secrets
import zlib
from contextlib import suppress
from urllib.parse import urlsplit

import orjson
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 4_000_000
_SEARCH_PATH = re.compile(r"(/[^/]+)?/_m?search/?")
_PUBLIC_NAME = re.compile(r"\.[a-z]")


class HttpError(Exception):
    """In the engines' own shape, so that their clients can read it."""

    def __init__(self, status: int, kind: str, reason: str) -> None:
        self.status, cause = status, {"type": kind, "reason": reason}
        self.body = {"error": {"root_cause": [cause], **cause}, "status": status}

    def response(self) -> Response:
        challenge = (
            {"www-authenticate": 'Basic realm="esrel: any name, and the token"'} if self.status == 401 else {}
        )
        return Response(orjson.dumps(self.body), self.status, challenge, "application/json")


class Guard:
    """A search of a cluster needs no token, as it runs with the caller's own credentials."""

    def __init__(self, app: ASGIApp, token: str | None, has_cluster: bool) -> None:
        self._app, self._token, self._has_cluster = app, token, has_cluster

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        try:
            headers = Headers(scope=scope)
            self._check_site(headers, scope)
            if not self._is_open(scope["path"], headers) and not self._has_token(headers):
                raise HttpError(
                    401, "security_exception", "Send the token, as `Authorization: Bearer TOKEN`."
                )
            body = await _read_body(Request(scope, receive))
        except HttpError as error:
            return await error.response()(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, replay, send)

    def _check_site(self, headers: Headers, scope: Scope) -> None:
        """A web page may neither call this server, nor point a name of its own at it."""
        host = headers.get("host", "localhost").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        is_browser = headers.get("user-agent", "").startswith("Mozilla/")
        is_rebound = not is_loopback(name)
        if self._token:
            is_unproven = is_browser and "authorization" not in headers
            is_rebound = bool(
                is_unproven and _PUBLIC_NAME.search(name) and _SEARCH_PATH.fullmatch(scope["path"])
            )
        is_link = scope["path"] == "/" and headers.get("sec-fetch-mode") == "navigate"
        is_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_link
        if is_rebound or is_elsewhere or urlsplit(headers.get("origin", f"//{host}")).netloc.lower() != host:
            raise HttpError(403, "security_exception", "Another site or host name may not use this server.")

    def _is_open(self, path: str, headers: Headers) -> bool:
        is_clusters = _SEARCH_PATH.fullmatch(path) or (path == "/" and is_client(headers))
        return not self._token or path == "/health" or bool(self._has_cluster and is_clusters)

    def _has_token(self, headers: Headers) -> bool:
        scheme, _, given = headers.get("authorization", "").encode().partition(b" ")
        with suppress(ValueError):
            given = base64.b64decode(given).partition(b":")[2] if scheme.lower() == b"basic" else given
        return secrets.compare_digest(given, str(self._token).encode())


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_client(headers: Headers) -> bool:
    """Whether `/` is asked for by a search client that checks the version, and not by a person."""
    said = f"{headers.get('accept')} {headers.get('content-type')} {headers.get('user-agent')}"
    return bool(re.search("json|elastic|opensearch", said.lower()))


async def _read_body(request: Request) -> bytes:
    too_long = HttpError(
        413, "content_too_long_exception", f"A body may have {MAX_BODY_BYTES:,} bytes: split it."
    )
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise too_long
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise too_long
    if not body or request.headers.get("content-encoding", "identity") == "identity":
        return bytes(body)
    try:
        # These window bits take both gzip and deflate.
        unpacked = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(body, MAX_BODY_BYTES + 1)
    except zlib.error:
        raise HttpError(400, "parse_exception", "The body is not gzip or deflate: send it plain.") from None
    if len(unpacked) > MAX_BODY_BYTES:
        raise too_long
    return unpacked
