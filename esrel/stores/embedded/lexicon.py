"""A lexicon in one file."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import orjson

from esrel.arrays import find
from esrel.stores.base import Json
from esrel.stores.embedded.arrayfile import ArrayFile, key_hashes, write_arrays


def write_lexicon(path: Path, entries: Iterable[tuple[str, Json]]) -> None:
    keys: list[str] = []

    def encoded() -> Iterator[bytes]:
        for key, entry in entries:
            keys.append(key)
            yield orjson.dumps(entry)

    with write_arrays(path) as file:
        file.add_blobs("entries", encoded())
        hashes = key_hashes(keys)
        order = hashes.argsort()
        file.add("keys", hashes[order])
        file.add("numbers", order)


class LexiconFile:
    def __init__(self, path: Path, summary: Json) -> None:
        self.file = ArrayFile(path)
        self.summary = summary

    def entries(self, keys: Sequence[str], fields: Sequence[str]) -> list[Json | None]:
        places, found = find(self.file["keys"], key_hashes(keys))
        return [
            orjson.loads(self.file.blob("entries", self.file["numbers"][place])) if there else None
            for place, there in zip(places.tolist(), found.tolist(), strict=True)
        ]
