"""The fields of the indexes behind a name, as their mappings and settings describe them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from esrel.stores.base import Json
from esrel.stores.cluster.client import MAX_HITS, Client, index_path

_TEXT_TYPES = ("text", "match_only_text", "annotated_text", "search_as_you_type")
_INTEGER_TYPES = ("long", "integer", "short", "byte")

Kind = Literal["text", "keyword", "integer", "other"]


class Reading(NamedTuple):
    """How to get a field's values back: the part of a search that asks for them, and by what names."""

    part: Literal["_source", "stored_fields", "docvalue_fields"]
    names: tuple[str, ...]


@dataclass(frozen=True)
class Field:
    name: str
    kind: Kind
    """`other` if it is of no use, which an unindexed text is too."""
    parent: str
    """Where a document gives its value: for a multi-field, the field above it."""
    nested: str | None
    analyzer: str
    """The one that a phrase query gets."""
    reading: Reading | None


class Mapped:
    """One index."""

    def __init__(self, mappings: Json, settings: Json) -> None:
        self.mappings = mappings
        self.analysis: Json = settings.get("analysis", {})
        self.uuid: str = settings.get("uuid", "")
        self.max_hits = min(int(settings.get("max_result_window", MAX_HITS)), MAX_HITS)
        self._entries = list(_walk(mappings, "", None))
        self.fields = {entry.name: self._field(entry) for entry in self._entries}
        for entry in self._entries:
            if entry.spec["type"] == "alias":
                self.fields[entry.name] = self.fields.get(entry.spec["path"], self.fields[entry.name])

    def _field(self, entry: "_Entry") -> Field:
        named = (entry.spec.get(key) for key in ("search_quote_analyzer", "search_analyzer", "analyzer"))
        defaults = (
            name for name in ("default_search", "default") if name in self.analysis.get("analyzer", ())
        )
        analyzer = next(filter(None, named), None) or next(defaults, "standard")
        kind = _kind(entry.spec)
        reading = self._reading(entry) if kind in ("text", "keyword") else None
        return Field(entry.name, kind, entry.parent, entry.nested, analyzer, reading)

    def _reading(self, entry: "_Entry") -> Reading | None:
        copied = [other.name for other in self._entries if entry.parent in other.spec.get("copy_to", ())]
        if all(map(self._in_source, copied or [entry.parent])):
            return Reading("_source", (entry.parent, *copied))
        twins = [other for other in self._entries if other.parent == entry.parent and not other.nested]
        stored = (Reading("stored_fields", (twin.name,)) for twin in twins if twin.spec.get("store"))
        keywords = (t for t in twins if t.spec["type"] == "keyword" and t.spec.get("doc_values", True))
        return next(stored, None) or next((Reading("docvalue_fields", (t.name,)) for t in keywords), None)

    def _in_source(self, path: str) -> bool:
        source = self.mappings.get("_source", {})

        def covered(patterns: list[str]) -> bool:
            return any(fnmatchcase(path, p) or fnmatchcase(path, f"{p}.*") for p in patterns)

        kept = covered(source.get("includes") or ["*"]) and not covered(source.get("excludes", []))
        return kept and source.get("enabled", True) is not False


def read_mappings(client: Client, name: str) -> dict[str, Mapped]:
    """Each index that a name, alias or pattern stands for."""
    found = client.request(
        "GET", index_path(name), filter_path="*.mappings,*.settings", expand_wildcards="open"
    )
    return {
        index: Mapped(found[index].get("mappings", {}), found[index].get("settings", {}).get("index", {}))
        for index in sorted(found)
    }


def read_membership(client: Client, name: str) -> object:
    kept = "*.aliases,*.settings.index.uuid"
    return client.request("GET", index_path(name), none_on=[404], filter_path=kept, expand_wildcards="open")


def merged_fields(indexes: dict[str, Mapped]) -> dict[str, Field]:
    """The fields of all the indexes. One that they map in clashing ways is of no use."""
    merged: dict[str, Field] = {}
    for index in indexes.values():
        for name, field in index.fields.items():
            known = merged.setdefault(name, field)
            if (known.name, known.kind, known.nested) != (field.name, field.kind, field.nested):
                merged[name] = replace(known, kind="other")
            elif known.reading != field.reading:
                merged[name] = replace(known, reading=None)
    return merged


class _Entry(NamedTuple):
    name: str
    parent: str
    nested: str | None
    spec: Json


def _walk(spec: Json, prefix: str, nested: str | None) -> Iterator[_Entry]:
    for key, child in spec.get("properties", {}).items():
        name, type = prefix + key, child.get("type", "object")
        if type in ("object", "nested"):
            yield from _walk(child, f"{name}.", name if type == "nested" else nested)
        else:
            yield _Entry(name, name, nested, child)
            yield from (
                _Entry(f"{name}.{k}", name, nested, sub) for k, sub in child.get("fields", {}).items()
            )


def _kind(spec: Json) -> Kind:
    if spec["type"] in _INTEGER_TYPES:
        return "integer" if spec.get("doc_values", True) else "other"
    if not spec.get("index", True):
        return "other"
    return "text" if spec["type"] in _TEXT_TYPES else "keyword" if spec["type"] == "keyword" else "other"
