"""The lexicon's record of each noun, with a line for each field, so that only those asked for are parsed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

import orjson

from esrel.checks import distinct_texts
from esrel.relatedness.neighbours import Neighbour, held_neighbours
from esrel.stores.arrayfile import ArrayWriter
from esrel.stores.base import Json, Store
from esrel.stores.lexicon import Lexicon, lexicon_of
from esrel.words import joined_terms


def write_entries(file: ArrayWriter, entries: Iterable[tuple[str, Json]]) -> None:
    keys: list[str] = []

    def encoded() -> Iterator[bytes]:
        for key, entry in entries:
            keys.append(key)
            yield b"\n".join(b"%b %b" % (name.encode(), orjson.dumps(value)) for name, value in entry.items())

    file.add_blobs("nouns.entries", encoded())
    file.add_keys("nouns", keys)


def read_entries(lexicon: Lexicon, keys: Sequence[str], fields: Sequence[str]) -> list[Json]:
    wanted = tuple(f"{name} ".encode() for name in fields)

    def read(number: int) -> Json:
        lines = lexicon.blob("nouns.entries", number).split(b"\n")
        parts = (line.partition(b" ") for line in lines if line.startswith(wanted))
        return {name.decode(): orjson.loads(value) for name, _, value in parts}

    return [read(row) if row >= 0 else {} for row in lexicon.rows("nouns", keys).tolist()]


def entries(store: Store, texts: Sequence[str], fields: Sequence[str]) -> list[Json]:
    """Each word's or phrase's entry; empty if it has none."""
    distinct_texts(texts)
    return read_entries(lexicon_of(store), list(map(joined_terms, store.lexicon_tokens(texts))), fields)


def kinds(store: Store, direction: Literal["broader", "narrower"], word: str, top: int) -> list[Neighbour]:
    (entry,) = entries(store, [word], [direction])
    return held_neighbours(store, [Neighbour(*found) for found in entry.get(direction, ())], top)
