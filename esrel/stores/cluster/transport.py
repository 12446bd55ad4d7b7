"""A `Connection` as a transport that sends plain JSON, which every engine and version takes."""

import base64
import logging
import os
import re
import ssl
import weakref
from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from dataclasses import replace
from types import SimpleNamespace
from typing import Any, NamedTuple, Protocol
from urllib.parse import parse_qsl

import elastic_transport
import orjson
from elastic_transport import AsyncTransport, JsonSerializer, NodeConfig, Transport
from elastic_transport.client_utils import parse_cloud_id, url_to_node_config

from esrel.errors import UsageError
from esrel.stores.places import Connection

# Without a handler, Python would print the transport's warning, and its traceback, at every retry.
logging.getLogger("elastic_transport").addHandler(logging.NullHandler())


CONNECTIONS = 32


class _FastJson(JsonSerializer):
    def json_loads(self, data: bytes) -> Any:
        return orjson.loads(data) if data else None


PLAIN_JSON: Mapping[str, Any] = {"serializers": {"application/json": _FastJson()}, "meta_header": False}


class Request(NamedTuple):
    method: str
    target: str
    headers: Mapping[str, str]
    body: bytes | None
    timeout: float
    tries: int

    def sent_by(self, transport: Transport | AsyncTransport) -> Any:
        return transport.perform_request(
            self.method,
            self.target,
            body=self.body,
            headers=self.headers,
            request_timeout=self.timeout,
            max_retries=self.tries - 1,
            retry_on_status=(),
            retry_on_timeout=True,
        )


class Answer(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: Any


class Wire(Protocol):
    """It raises the errors of `elastic_transport`, and none for an HTTP status."""

    nodes: list[str]
    credentials: Mapping[str, str]

    def send(self, request: Request) -> Answer: ...


def open_wire(connection: Connection) -> Wire:
    client = connection.client
    if client is None:
        return _Elastic(open_transport(connection), credentials(connection))
    if hasattr(client.transport, "node_pool"):
        return _Elastic(client.transport, _credentials_of(client))
    return _OpenSearch(client.transport)


def open_transport(connection: Connection) -> Transport:
    return _transport(node_configs(connection))


def node_configs(connection: Connection) -> list[NodeConfig]:
    return [
        _secured(replace(node, connections_per_node=CONNECTIONS), connection) for node in _nodes(connection)
    ]


def _transport(nodes: list[NodeConfig]) -> Transport:
    transport = Transport(nodes, **PLAIN_JSON)
    for node in transport.node_pool.all():
        weakref.finalize(transport, node.close)
    return transport


class _Elastic:
    def __init__(self, transport: Transport, credentials: Mapping[str, str]) -> None:
        self._transport, self._process, self.credentials = transport, os.getpid(), credentials
        self.nodes = sorted(node.base_url for node in transport.node_pool.all())

    def send(self, request: Request) -> Answer:
        if self._process != os.getpid():
            # On a socket shared with the parent, each would read the other's replies.
            self._transport = _transport([node.config for node in self._transport.node_pool.all()])
            self._process = os.getpid()
        meta, reply = request._replace(headers={**self.credentials, **request.headers}).sent_by(
            self._transport
        )
        return Answer(meta.status, meta.headers, reply)


class _OpenSearch:
    """An `opensearch-py` client's transport, which signs each request itself."""

    def __init__(self, transport: Any) -> None:
        self._transport, self._process = transport, os.getpid()
        self.credentials: Mapping[str, str] = {}
        self.nodes = sorted(connection.host for connection in transport.connection_pool.connections)

    def send(self, request: Request) -> Answer:
        from opensearchpy import exceptions

        if self._process != os.getpid():
            self._transport.close()
            self._process = os.getpid()
        method, target, headers, body, timeout = request[:5]
        path, _, query = target.partition("?")
        try:
            reply = self._transport.perform_request(
                method, path, dict(parse_qsl(query)), body, timeout=timeout, headers=dict(headers)
            )
        except exceptions.ConnectionTimeout as error:
            raise elastic_transport.ConnectionTimeout("") from error
        except exceptions.ConnectionError as error:
            raise elastic_transport.ConnectionError("") from error
        except exceptions.TransportError as error:
            return Answer(int(error.status_code), {}, error.info)
        return Answer(200, {}, reply)


def _credentials_of(client: Any) -> dict[str, str]:
    """The headers that an `elasticsearch` client sends, from a request that goes nowhere.

    Its own requests reach only its own major version of Elasticsearch, and it has no getter for them.
    """
    sent: dict[str, str] = {}

    def record(*_: object, headers: Mapping[str, str], **__: object) -> None:
        sent.update((name.lower(), value) for name, value in headers.items())
        raise InterruptedError

    twin = copy(client)
    twin.__class__ = type("Twin", (type(client),), {"transport": SimpleNamespace(perform_request=record)})
    with suppress(InterruptedError):
        twin.perform_request("GET", "/")
    return sent


def _nodes(connection: Connection) -> list[NodeConfig]:
    if connection.url and connection.cloud_id:
        raise UsageError("Both a URL and a cloud id are set: give only one.")
    # The causes are dropped, as they quote the URL and so perhaps a password.
    if connection.cloud_id:
        try:
            host, port = parse_cloud_id(connection.cloud_id).es_address or ("", 0)
            return [NodeConfig("https", host, port, http_compress=True)]
        except ValueError:
            raise UsageError("The cloud id is malformed: copy it again from Elastic Cloud.") from None
    try:
        urls = re.split(r",\s*(?=https?://)", (connection.url or "").strip())
        return [url_to_node_config(url, use_default_ports_for_scheme=True) for url in urls]
    except ValueError:
        raise UsageError(
            "The cluster's URL is malformed: write it as in http://localhost:9200, and give any password "
            "in ESREL_PASSWORD."
        ) from None


def _secured(node: NodeConfig, connection: Connection) -> NodeConfig:
    if node.scheme != "https":
        return node
    if not connection.verify:
        return replace(node, verify_certs=False, ssl_show_warn=False)
    if connection.ca_file is None:
        return node
    try:
        return replace(node, ssl_context=ssl.create_default_context(cafile=connection.ca_file))
    except OSError as error:
        raise UsageError(
            f"{connection.ca_file} cannot be read as a CA certificate: give --ca-file a file in PEM format."
        ) from error


def credentials(connection: Connection) -> dict[str, str]:
    if connection.api_key:
        key = "".join(connection.api_key.split())
        return {"authorization": f"ApiKey {_base64(key) if ':' in key or not key.isascii() else key}"}
    if connection.user:
        pair = f"{connection.user}:{connection.password or ''}"
        return {"authorization": f"Basic {_base64(pair)}"}
    return {}


def _base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
