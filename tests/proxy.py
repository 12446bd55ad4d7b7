"""A loopback HTTP proxy before a real node, to watch requests and to inject faults.

    def overloaded(request, forward):
        return Reply.error(429) if request.path.endswith("/_bulk") else forward(request)

    with Proxy(url, overloaded) as proxy:
        esrel.open(name, url=proxy.url)

A hook may change the request before it forwards it, change the reply afterwards, or raise `Reset` or `Stall`.
"""

import json
import socket
import struct
import threading
from contextlib import closing, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

_PER_CONNECTION = {"host", "connection", "content-length", "transfer-encoding", "accept-encoding"}


class Reset(Exception):  # noqa: N818
    """Drop the connection without a reply."""


class Stall(Exception):  # noqa: N818
    """Send nothing until the proxy closes."""


@dataclass
class Request:
    method: str
    path: str
    params: dict[str, str]
    headers: dict[str, str]
    """By lower-case name."""
    body: bytes


@dataclass
class Reply:
    status: int
    body: bytes
    headers: dict[str, str] = field(default_factory=lambda: {"content-type": "application/json"})

    @classmethod
    def error(cls, status, kind="injected_exception", reason="injected by the proxy"):
        return cls(status, json.dumps({"error": {"type": kind, "reason": reason}, "status": status}).encode())

    def json(self):
        return json.loads(self.body)

    def with_json(self, value):
        return Reply(self.status, json.dumps(value).encode(), self.headers)


def pass_on(request, forward):
    return forward(request)


class Proxy:
    """`hook(request, forward)` gives each `Reply`, and can be swapped at any time. `requests` is the log."""

    def __init__(self, upstream, hook=pass_on):
        self.hook = hook
        self.requests = []
        self.closing = threading.Event()
        self._upstream = urlsplit(upstream).netloc
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.proxy = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def forward(self, request):
        target = f"{request.path}?{urlencode(request.params)}" if request.params else request.path
        with closing(HTTPConnection(self._upstream)) as connection:
            connection.request(request.method, target, request.body or None, request.headers)
            response = connection.getresponse()
            return Reply(response.status, response.read(), _end_to_end(response.headers))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # The client may be killed, or give up.
            super().handle()

    def log_message(self, *_):
        pass

    def _relay(self):
        proxy = self.server.proxy
        path, _, query = self.path.partition("?")
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        params = dict(parse_qsl(query, keep_blank_values=True))
        request = Request(self.command, path, params, _end_to_end(self.headers), body)
        proxy.requests.append(request)
        try:
            if proxy.closing.is_set():
                raise Reset
            self._send(proxy.hook(request, proxy.forward))
        except Stall:
            proxy.closing.wait()
            self._reset()
        except Reset:
            self._reset()

    do_GET = do_HEAD = do_POST = do_PUT = do_DELETE = _relay  # noqa: N815

    def _send(self, reply):
        self.send_response_only(reply.status)
        for name, value in (reply.headers | {"content-length": str(len(reply.body))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def _reset(self):
        self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.connection.close()
        self.close_connection = True


def _end_to_end(headers):
    return {name.lower(): value for name, value in headers.items() if name.lower() not in _PER_CONNECTION}
