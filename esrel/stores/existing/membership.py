"""Which indexes a name stands for, and through which aliases."""

from fnmatch import fnmatchcase
from typing import NamedTuple

import orjson

from esrel.errors import ClusterError
from esrel.stores.base import Json
from esrel.stores.cluster.client import OLDEST_ENGINES, Client, index_path
from esrel.stores.existing.fields import Mapped


def read_mappings(client: Client, name: str) -> dict[str, Mapped]:
    """Each index that a name, alias or pattern stands for."""
    found = client.request(
        "GET", index_path(name), filter_path="*.mappings,*.settings", expand_wildcards="open"
    )
    indexes = {
        index: Mapped(found[index].get("mappings", {}), found[index].get("settings", {}).get("index", {}))
        for index in sorted(found)
    }
    if any(index.is_old for index in indexes.values()):
        # A reader may not ask for the version, but can try the newest thing that esrel needs.
        probe = {"size": 0, "query": {"term": {"esrel": {"value": "", "case_insensitive": True}}}}
        if client.request("POST", index_path(name, "_search"), probe, none_on=[400]) is None:
            raise ClusterError(f"{client.url} is too old: {OLDEST_ENGINES}.")
    return indexes


class Membership(NamedTuple):
    """What a name stands for just now."""

    indexes: dict[str, str]
    """Their UUIDs."""
    limits: list[str]
    """The distinct filters and routings of the aliases that lead to them. A way in with neither is ''."""


def read_membership(client: Client, name: str) -> Membership:
    kept = "*.aliases,*.data_stream,*.settings.index.uuid"
    path = index_path(name)
    found = client.request("GET", path, none_on=[404], filter_path=kept, expand_wildcards="open") or {}
    patterns = name.split(",")

    def is_named(candidate: str) -> bool:
        return any(fnmatchcase(candidate, pattern) for pattern in patterns)

    holders = {one.get("data_stream", index): one for index, one in found.items()}
    if holders.keys() != found.keys() and not all(map(is_named, holders)):
        # A data stream's aliases are not listed with its indexes.
        holders |= client.request("GET", index_path(name, "_alias"))
    limits = set()
    for holder, one in holders.items():
        aliases = [spec for alias, spec in one.get("aliases", {}).items() if is_named(alias)]
        limits |= {""} if is_named(holder) or not aliases else set(map(_limit, aliases))
    uuids = {i: one.get("settings", {}).get("index", {}).get("uuid", "") for i, one in found.items()}
    return Membership(uuids, sorted(limits))


def _limit(alias: Json) -> str:
    limit = {key: alias[key] for key in ("filter", "search_routing") if alias.get(key)}
    return orjson.dumps(limit, option=orjson.OPT_SORT_KEYS).decode() if limit else ""
