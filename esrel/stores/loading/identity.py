"""Which stored article, if any, an arriving one is a new version of, and so which id it gets."""

import re
import sqlite3
from collections.abc import Iterable
from typing import Literal, NamedTuple, Self

import orjson
from xxhash import xxh3_64_intdigest

from esrel.article import Article, concept_number
from esrel.errors import UsageError
from esrel.sources import ArticleSource
from esrel.sources.base import Skipped, Source
from esrel.stores.base import Entry, Identity, Writer, structure
from esrel.stores.manifest import OnConflict

Outcome = Literal["added", "updated", "unchanged", "repeated"]

# The source of an upgraded article, if its index had several.
UNKNOWN_SOURCE = concept_number("")
# The content of a page that is now empty.
_NOTHING = -1
_WIKIMEDIA_DUMP = re.compile(r"([a-z_]+wik[a-z]+)-(?:\d{8}|\d{4}-\d\d-\d\d|latest)-[^/\\]*$")


def source_number(location: str) -> int:
    """All dumps of a wiki are one source: its page ids last, though pages are moved to new titles."""
    dump = _WIKIMEDIA_DUMP.search(location)
    return concept_number(dump[1] if dump else location)


def lasting_number(source: Source) -> int | None:
    """None for a pipe, whose name says nothing of what comes through it."""
    is_pipe = source.fingerprint is None and not isinstance(source, ArticleSource)
    return None if is_pipe else source_number(source.location)


class Arrival(NamedTuple):
    """An article, or a page that is now empty, as far as its identity goes."""

    id: str
    title: str
    identity: Identity
    is_made_up: bool

    @classmethod
    def of(cls, page: Article | Skipped, source: int | None) -> Self:
        if isinstance(page, Skipped):
            name, content = page.title, _NOTHING
        else:
            # Two articles without a title do not have the same one.
            name = page.title or page.text
            content = xxh3_64_intdigest(orjson.dumps([page.title, page.text, structure(page)[:-1]])) >> 1
        if source is None:
            source = content
        elif page.origin:
            source = source_number(page.origin)
        return cls(page.id, page.title, Identity(concept_number(name), source, content), bool(page.origin))

    @property
    def is_empty(self) -> bool:
        return self.identity.content == _NOTHING

    def ids(self, source_name: str) -> tuple[str, ...]:
        """The ids that it may be kept under, best first. No other article can want the last."""
        name, source, _ = self.identity
        mark = source if self.is_made_up else source ^ name
        return self.id, f"{source_name}:{self.id}", f"{source_name}:{self.id}:{mark >> 15:012x}"


class _Holder(NamedTuple):
    identity: Identity
    is_of_this_load: bool
    number: int


class Identities:
    """Settles ids, a batch at a time, against those of this load and those of the index that it adds to."""

    def __init__(self, writer: Writer, on_conflict: OnConflict) -> None:
        self._writer, self._on_conflict = writer, on_conflict
        self._stored: dict[int, Identity] = {}
        # A nameless database spills to a temporary file, so millions of ids take no memory to speak of.
        self._seen = sqlite3.connect("")
        self._seen.execute("CREATE TABLE seen (concept INTEGER PRIMARY KEY, name, source, content, number)")
        for concept, identity in writer.loaded():
            self._claim(concept, identity)

    def start_batch(self, arrivals: Iterable[Arrival], source: Source) -> None:
        self._source = source
        self._stored = self._writer.stored(concept_number(id) for a in arrivals for id in a.ids(source.name))

    def add(self, arrival: Arrival, number: int) -> tuple[Entry, Outcome]:
        """What to write the article as, and what that does. It gets `number` unless it is a repeat."""
        entry = Entry(arrival.id, arrival.title, arrival.identity, number)
        if not self._stored and self._claim(concept_number(arrival.id), arrival.identity, number, "IGNORE"):
            return entry, "added"
        holders = self._holders(arrival)
        id = self._earlier_version(arrival, holders)
        if id is None:
            *better, last = holders
            id = next((id for id in better if not holders[id]), last)
        holder = holders[id]
        outcome: Outcome = "added"
        if holder and holder.is_of_this_load:
            outcome, number = "repeated", holder.number
        elif holder:
            outcome = "unchanged" if holder.identity.content == arrival.identity.content else "updated"
        self._claim(concept_number(id), arrival.identity, number)
        return entry._replace(id=id, number=number), outcome

    def remove(self, emptied: Arrival) -> str | None:
        """The id of the text that a page had before it was emptied."""
        id = self._earlier_version(emptied, self._holders(emptied))
        if id is not None:
            self._claim(concept_number(id), emptied.identity)
        return id

    def close(self) -> None:
        self._seen.close()

    def _earlier_version(self, arrival: Arrival, holders: dict[str, _Holder | None]) -> str | None:
        """The id of the article that the arrival takes the place of."""
        name, source, _ = arrival.identity
        held = {id: holder for id, holder in holders.items() if holder}
        alike = [id for id, holder in held.items() if holder.identity.name == name]
        sources = source, source_number(self._source.location)
        own = [id for id, holder in held.items() if holder.identity.source in sources]
        if arrival.is_made_up:
            if self._source.location in (self._writer.sources or ()):
                own += [id for id in alike if held[id].identity.source == UNKNOWN_SOURCE]
            return next(iter(own), None)
        # A source may retitle its article, but two rows of one load with different titles are two articles.
        if versions := alike + [id for id in own if not held[id].is_of_this_load]:
            return versions[0]
        if arrival.id not in held or held[arrival.id].is_of_this_load or self._on_conflict == "keep-both":
            return None
        # A program that builds articles chooses their ids, and means them.
        if self._on_conflict == "replace" or isinstance(self._source, ArticleSource):
            return arrival.id
        raise UsageError(
            f"The id {arrival.id!r:.60} in {self._source.name} already belongs to a different article from "
            "another source: pass --on-conflict keep-both, or --on-conflict replace to overwrite it."
        )

    def _holders(self, arrival: Arrival) -> dict[str, _Holder | None]:
        return {id: self._holder(concept_number(id)) for id in arrival.ids(self._source.name)}

    def _holder(self, concept: int) -> _Holder | None:
        row = self._seen.execute("SELECT * FROM seen WHERE concept = ?", (concept,)).fetchone()
        identity, number = (Identity(*row[1:-1]), row[-1]) if row else (self._stored.get(concept), 0)
        return _Holder(identity, bool(row), number) if identity and identity.content != _NOTHING else None

    def _claim(self, concept: int, identity: Identity, number: int = 0, if_taken: str = "REPLACE") -> bool:
        insert = f"INSERT OR {if_taken} INTO seen VALUES (?, ?, ?, ?, ?)"
        return bool(self._seen.execute(insert, (concept, *identity, number)).rowcount)
