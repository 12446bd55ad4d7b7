"""Running an existing index's analyzers. A read-only role has no `_analyze`, but may ask for term vectors."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from more_itertools import constrained_batches, unique_everseen

from esrel.arrays import offsets
from esrel.errors import RefusedError
from esrel.stores.base import Json
from esrel.stores.cluster.client import Client, index_path
from esrel.stores.existing.fields import Mapped
from esrel.stores.existing.roles import Roles
from esrel.words import Analysis
from esrel.words.base import code_points

_TEXTS_PER_REQUEST = 500
_CHARACTERS_PER_REQUEST = 200_000
# The role or the mapping rules out a made-up document, so asking again would not help.
_LASTING_ERRORS = ("security_", "mapper_parsing_", "document_parsing_", "illegal_argument_")


class Piece(NamedTuple):
    """An analyzer's token."""

    start: int
    end: int
    term: str


class Analyzers:
    def __init__(self, client: Client, name: str, indexes: Mapping[str, Mapped], roles: Roles) -> None:
        used = [field for role in ("text", "title", *roles.styles) for field in roles[role]]
        texts = [field for field in used if field.kind == "text"]
        # Term vectors skip nested documents, and come from one index.
        self._fields = list(unique_everseen((f for f in texts if not f.nested), lambda f: f.analyzer))
        names, able = {field.name for field in self._fields}, None
        if not texts[0].nested:
            able = next((key for key, index in indexes.items() if names <= index.fields.keys()), None)
        self._client, self._mappings = client, indexes[able].mappings if able else {}
        # A role may name only the alias. But a pattern or a data stream has no term vectors of its own.
        is_stream = "_data_stream_timestamp" in self._mappings
        self._index = name if able and len(indexes) == 1 and not (is_stream or {*"*,"} & {*name}) else able
        setups = [(i.analysis, [i.fields.get(f.name) for f in texts]) for i in indexes.values()]
        self._sees_all = all(setup == setups[0] for setup in setups) and all(not f.nested for f in texts)
        self._has_keywords = any(f.kind == "keyword" for style in roles.styles for f in roles[style])

    def pieces(self, texts: Sequence[str]) -> list[list[list[Piece]]]:
        """For each text, each analyzer's tokens in text order. The first analyzer is the text field's."""
        batches = constrained_batches(texts, _CHARACTERS_PER_REQUEST, _TEXTS_PER_REQUEST, strict=False)
        return [pieces for some in batches for pieces in self._analysed(some) or map(_cut_here, some)]

    def residue(self, word: str) -> str:
        """What else a word's matches depend on, in the fields that `pieces` cannot speak for."""
        return word if not self._sees_all else word.lower() if self._has_keywords else ""

    def _analysed(self, texts: Sequence[str]) -> list[list[list[Piece]]] | None:
        if self._index is None:
            return None
        path = index_path(self._index, "_mtermvectors")
        reply = self._client.request(
            "POST", path, {"docs": list(map(self._request, texts))}, none_on=[400, 403]
        )
        error = reply and next((doc["error"] for doc in reply["docs"] if "error" in doc), None)
        if error and not error["type"].startswith(_LASTING_ERRORS):
            # A refusal makes the caller check whether the name has moved on to another index.
            raise RefusedError(
                f"'{self._index}' could not analyse a text ({error['type']}): "
                "restore the cluster's health and try again.",
                503,
                error["type"],
            )
        if error or not reply:
            self._index = None
            return None
        return [
            [_pieces(text, doc.get("term_vectors", {}).get(field.name, {})) for field in self._fields]
            for text, doc in zip(texts, reply["docs"], strict=True)
        ]

    def _request(self, text: str) -> Json:
        stamp = {"@timestamp": "2000-01-01T00:00:00Z"} if "_data_stream_timestamp" in self._mappings else {}
        return {
            "doc": stamp | {field.parent: text for field in self._fields},
            "fields": [field.name for field in self._fields],
            "per_field_analyzer": {field.name: field.analyzer for field in self._fields},
            "field_statistics": False,
            "positions": False,
            "payloads": False,
        } | ({"routing": "esrel"} if self._mappings.get("_routing", {}).get("required") else {})


def _pieces(text: str, vector: Json) -> list[Piece]:
    found = sorted(
        Piece(token["start_offset"], token["end_offset"], term)
        for term, entry in vector.get("terms", {}).items()
        for token in entry["tokens"]
    )
    if text.isascii():
        return found
    # Java counts a character past the basic plane as two.
    places = offsets(np.where(code_points(text) > 0xFFFF, 2, 1))
    return [
        Piece(int(places.searchsorted(start)), int(places.searchsorted(end)), term)
        for start, end, term in found
    ]


def _cut_here(text: str) -> list[list[Piece]]:
    """Plain words. The index still analyses each of them when it is searched for."""
    split = Analysis(stemming=False).analyzer.split(text)
    return [list(map(Piece, split.starts.tolist(), split.ends.tolist(), split.forms))]
