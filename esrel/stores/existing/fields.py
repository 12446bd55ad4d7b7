"""The fields of an index, as its mapping describes them, and how to get their values back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from esrel.stores.base import MAX_HITS, Json

_TEXT_TYPES = ("text", "match_only_text", "annotated_text", "search_as_you_type")
_ANALYSED_TYPES = (*_TEXT_TYPES, "semantic_text", "pattern_text", "completion", "token_count")
_FLAT_TYPES = ("flattened", "flat_object")
_INTEGER_TYPES = ("long", "integer", "short", "byte")
# Elasticsearch 7.10.0, as an index's settings write it. OpenSearch's numbers are all higher.
_OLDEST = 7_10_00_99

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
    scored: bool = True
    """Whether a match gets a BM25 score. In `match_only_text`, all score alike."""
    phrases: bool = True
    """Whether it can be asked for a phrase, which takes positions."""


class Mapped:
    """One index."""

    def __init__(self, mappings: Json, settings: Json) -> None:
        self.mappings = mappings
        self.analysis: Json = settings.get("analysis", {})
        self.is_old = int(settings.get("version", {}).get("created", _OLDEST)) < _OLDEST
        self.max_hits = min(int(settings.get("max_result_window", MAX_HITS)), MAX_HITS)
        self._entries = list(_walk(mappings, "", None))
        self.fields = {entry.name: self._field(entry) for entry in self._entries}
        for entry in self._entries:
            if entry.spec["type"] == "alias":
                self.fields[entry.name] = self.fields.get(entry.spec["path"], self.fields[entry.name])

    def exact_name(self, name: str) -> str | None:
        """The field, or its multi-field, in which a query string matches only whole values."""
        field = self.fields.get(name)
        if field is None:
            # Runtime fields, and the keys of a flattened object, have no entry of their own.
            flat = tuple(f"{e.name}." for e in self._entries if e.spec["type"] in _FLAT_TYPES)
            return name if name in self.mappings.get("runtime", ()) or name.startswith(flat) else None
        twins = [entry for entry in self._entries if entry.parent == field.parent and not entry.nested]
        twins.sort(key=lambda entry: (entry.name != field.name, "normalizer" in entry.spec))
        return next((entry.name for entry in twins if entry.spec["type"] not in _ANALYSED_TYPES), None)

    def _field(self, entry: _Entry) -> Field:
        named = (entry.spec.get(key) for key in ("search_quote_analyzer", "search_analyzer", "analyzer"))
        defaults = (
            name for name in ("default_search", "default") if name in self.analysis.get("analyzer", ())
        )
        analyzer = next(filter(None, named), None) or next(defaults, "standard")
        kind = _kind(entry.spec)
        reading = self._reading(entry) if kind in ("text", "keyword") else None
        scored = entry.spec["type"] != "match_only_text"
        # `match_only_text` has no positions either, but looks for a phrase in `_source`.
        phrases = (
            entry.spec.get("index_options") not in ("docs", "freqs")
            if scored
            else self._in_source(entry.parent)
        )
        return Field(entry.name, kind, entry.parent, entry.nested, analyzer, reading, scored, phrases)

    def _reading(self, entry: _Entry) -> Reading | None:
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


def merged_fields(indexes: dict[str, Mapped]) -> dict[str, Field]:
    """The fields of all the indexes. One that they map in clashing ways is of no use."""
    merged: dict[str, Field] = {}
    for index in indexes.values():
        for name, field in index.fields.items():
            known = merged.setdefault(name, field)
            if (known.name, known.kind, known.nested) != (field.name, field.kind, field.nested):
                merged[name] = replace(known, kind="other")
            else:
                merged[name] = replace(
                    known,
                    reading=known.reading if known.reading == field.reading else None,
                    scored=known.scored and field.scored,
                    phrases=known.phrases and field.phrases,
                )
    return merged


def reading(fields: Iterable[Field]) -> Json:
    """The part of a search that fetches these fields' values."""
    parts: Json = {"_source": False}
    for part, names in filter(None, (field.reading for field in fields)):
        parts[part] = list(dict.fromkeys([*(parts.get(part) or ()), *names]))
    return parts


def is_whole(field: Field) -> bool:
    """Whether the field's values can be read back in full. Doc values leave out long ones."""
    return field.reading is not None and field.reading.part != "docvalue_fields"


def values(hit: Json, fields: Iterable[Field]) -> list[str]:
    return _values(hit, _places(fields))


def joined_values(hits: Sequence[Json], fields: Iterable[Field], gap: str) -> list[str]:
    places = _places(fields)
    return [gap.join(_values(hit, places)) for hit in hits] if places else [""] * len(hits)


def _places(fields: Iterable[Field]) -> list[tuple[str, str]]:
    readings = dict.fromkeys(field.reading for field in fields if field.reading)
    return [
        ("_source" if part == "_source" else "fields", name) for part, names in readings for name in names
    ]


def _values(hit: Json, places: list[tuple[str, str]]) -> list[str]:
    found = []
    for part, name in places:
        value = hit.get(part, {}).get(name)
        # Most are a plain string or absent, and a search reads hundreds.
        if type(value) is str:
            found += [value] if value else []
        elif value is not None or "." in name:
            found += [str(one) for one in _at(hit.get(part), name) if one not in (None, "")]
    return found


def _at(value: object, path: str) -> Iterator[object]:
    """A path runs through lists, and through keys with dots in them."""
    if isinstance(value, list):
        for item in value:
            yield from _at(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            if f"{path}.".startswith(f"{key}."):
                yield from _at(item, path[len(key) + 1 :])
    elif not path:
        yield value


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
