"""Sending saved objects to the import API of Kibana or OpenSearch Dashboards."""

from collections.abc import Sequence
from contextlib import closing, suppress

import orjson
from elastic_transport import HttpHeaders, TlsError, TransportError
from urllib3 import encode_multipart_formdata

from esrel.errors import ClusterError, RefusedError, UsageError
from esrel.kibana.objects import as_ndjson
from esrel.stores.base import Json
from esrel.stores.cluster.transport import credentials, open_transport
from esrel.stores.places import Connection

_IMPORT = "/api/saved_objects/_import?overwrite=true"
_MAX_REASON = 200


def install(objects: Sequence[Json], kibana: str | Connection) -> str:
    """Import the objects, in place of any with the same ids, and give the dashboard's address.

    `kibana` is Kibana's own URL, with `/s/SPACE` at its end for a space other than the default.
    """
    connection = Connection(kibana) if isinstance(kibana, str) else kibana
    if not connection.url:
        raise UsageError("Kibana's URL is missing: give one such as http://localhost:5601.")
    url, status, reply = _post(connection, as_ndjson(objects))
    _check(url, status, reply)
    # A space gets a new id for an object that another space already has.
    moved = {one.get("id"): one.get("destinationId") for one in reply.get("successResults") or ()}
    id = objects[-1]["id"]
    return f"{url}/app/dashboards#/view/{moved.get(id) or id}"


def _post(connection: Connection, file: bytes) -> tuple[str, int, Json]:
    body, content_type = encode_multipart_formdata({"file": ("esrel.ndjson", file, "application/ndjson")})
    transport = open_transport(connection)
    headers = HttpHeaders(
        credentials(connection) | {"content-type": content_type, "kbn-xsrf": "true", "osd-xsrf": "true"}
    )
    with closing(transport):
        # The transport itself sends only JSON. A node follows no redirect, so the credentials stay with it.
        node = transport.node_pool.get()
        try:
            meta, data = node.perform_request("POST", _IMPORT, body, headers, connection.timeout)
        except TransportError as error:
            cure = (
                "give its CA with --kibana-ca-file" if isinstance(error, TlsError) else "check that it runs"
            )
            raise ClusterError(
                f"Kibana cannot be reached at {node.base_url}: check the URL, and {cure}."
            ) from error
    with suppress(orjson.JSONDecodeError):
        if isinstance(reply := orjson.loads(data), dict):
            return node.base_url, meta.status, reply
    return node.base_url, meta.status, {}


def _check(url: str, status: int, reply: Json) -> None:
    if status in (401, 403):
        raise RefusedError(
            f"{url} did not accept the credentials: give --kibana-api-key, or --kibana-user and "
            "--kibana-password, of a role that may import saved objects.",
            status,
        )
    if status >= 400 and status != 404 and "message" in reply:
        reason = str(reply["message"])[:_MAX_REASON]
        raise RefusedError(f"{url} refused the import ({reason}): check --flavour.", status)
    if "success" not in reply:
        raise ClusterError(
            f"{url} does not answer as Kibana does (status {status}): check the URL and its port."
        )
    if not reply["success"]:
        errors = reply.get("errors") or ()
        reason = ", ".join(f"{one.get('id')}: {one.get('error', {}).get('type')}" for one in errors)
        raise RefusedError(f"{url} did not import every object ({reason[:_MAX_REASON]}): check --flavour.")
