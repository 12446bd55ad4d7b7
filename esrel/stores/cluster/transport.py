"""A `Connection` as a transport that sends plain JSON, which every engine and version takes."""

import base64
import logging
import re
import ssl
from dataclasses import replace
from typing import Any

import orjson
from elastic_transport import JsonSerializer, NodeConfig, Transport
from elastic_transport.client_utils import parse_cloud_id, url_to_node_config

from esrel.errors import UsageError
from esrel.stores.connection import Connection

# Without a handler, Python would print the transport's warning, and its traceback, at every retry.
logging.getLogger("elastic_transport").addHandler(logging.NullHandler())


class _FastJson(JsonSerializer):
    def json_loads(self, data: bytes) -> Any:
        return orjson.loads(data) if data else None


def open_transport(connection: Connection) -> tuple[Transport, dict[str, str]]:
    """The transport, and the headers that carry the credentials."""
    if connection.client is not None:
        # The client's own `perform_request` speaks only to its own major version of Elasticsearch.
        headers = {name.lower(): value for name, value in connection.client._headers.items()}
        return connection.client.transport, headers
    nodes = [_secured(node, connection) for node in _nodes(connection)]
    transport = Transport(nodes, serializers={"application/json": _FastJson()}, meta_header=False)
    return transport, _credentials(connection)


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


def _credentials(connection: Connection) -> dict[str, str]:
    if connection.api_key:
        key = "".join(connection.api_key.split())
        return {"authorization": f"ApiKey {_base64(key) if ':' in key or not key.isascii() else key}"}
    if connection.user:
        pair = f"{connection.user}:{connection.password or ''}"
        return {"authorization": f"Basic {_base64(pair)}"}
    return {}


def _base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
