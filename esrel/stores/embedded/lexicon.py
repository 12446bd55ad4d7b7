"""A lexicon in one file. An entry has a line for each field, so that only those asked for are parsed."""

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
            yield b"\n".join(b"%b %b" % (name.encode(), orjson.dumps(value)) for name, value in entry.items())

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
        wanted = tuple(f"{name} ".encode() for name in fields)

        def read(number: int) -> Json:
            lines = self.file.blob("entries", number).split(b"\n")
            parts = (line.partition(b" ") for line in lines if line.startswith(wanted))
            return {name.decode(): orjson.loads(value) for name, _, value in parts}

        numbers = self.file["numbers"][places].tolist()
        return [
            read(number) if there else None for number, there in zip(numbers, found.tolist(), strict=True)
        ]
