"""Indexes that esrel made, which are the only ones that it writes to or deletes.

Each carries a stamp in its mapping. The stamp names the index itself, so a copy of the mapping is no claim.
"""

from typing import NamedTuple

from esrel.errors import ClusterError, ForeignIndexError, RefusedError, UsageError
from esrel.stores.base import Json
from esrel.stores.cluster.client import Client, index_path
from esrel.stores.manifest import check_name, new_token


class Owned(NamedTuple):
    name: str
    token: str

    @property
    def alias(self) -> str:
        """What to write through. A later index of the same name has another."""
        return f"{self.name}.{self.token}"


def check_cluster_name(name: str) -> str:
    """No such name can be a pattern, or one of the indexes behind another name."""
    if check_name(name) != name.lower():
        raise UsageError(f"A cluster's index names are in lower case: use '{name.lower()}'.")
    return name


def look_up(client: Client, pattern: str) -> dict[str, Owned | None]:
    """The indexes that a name, alias or pattern stands for: None for those that esrel did not make."""
    found: dict[str, Owned | None] = {}
    for name, index in (client.request("GET", index_path(pattern, "_mapping"), none_on=[404]) or {}).items():
        stamp = index["mappings"].get("_meta", {}).get("esrel")
        found[name] = (
            Owned(name, stamp["token"]) if isinstance(stamp, dict) and stamp.get("index") == name else None
        )
    return found


def foreign(client: Client, name: str) -> ForeignIndexError:
    return ForeignIndexError(
        f"'{name}' on {client.url} was not made by esrel, which will not change it: choose another name."
    )


def find_owned(client: Client, name: str) -> Owned | None:
    """The index of just that name, if there is one; an error if it is someone else's."""
    found = look_up(client, name)
    if found and not found.get(name):
        raise foreign(client, name)
    return found.get(name)


def ensure_owned(client: Client, name: str, mappings: Json, index_settings: Json | None = None) -> Owned:
    """Make the index, unless esrel already has."""
    if existing := find_owned(client, name):
        return existing
    owned = Owned(name, new_token())
    stamped = mappings | {"_meta": {"esrel": {"index": name, "token": owned.token}}}
    try:
        body = {"mappings": stamped, "settings": index_settings or {}, "aliases": {owned.alias: {}}}
        client.request("PUT", index_path(name), body)
    except RefusedError as error:
        if error.kind == "resource_already_exists_exception" and (existing := find_owned(client, name)):
            return existing
        raise
    return owned


def refresh(client: Client, index: Owned) -> None:
    """Make all that was written searchable, on every copy."""
    if client.request("POST", index_path(index.name, "_refresh"))["_shards"]["failed"]:
        raise ClusterError(
            f"Some shards of '{index.name}' failed: restore the cluster's health and try again."
        )


def delete(client: Client, *indexes: Owned) -> None:
    """In one request, so that no reader finds only some of them."""
    if indexes:
        client.request(
            "DELETE", index_path(",".join(index.name for index in indexes)), ignore_unavailable="true"
        )
