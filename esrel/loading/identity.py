"""The ids that one run has seen."""

import sqlite3
from collections.abc import Iterable
from itertools import count

from esrel.article import concept_number
from esrel.stores.base import Heading


class Identities:
    def __init__(self, loaded: Iterable[Heading]) -> None:
        # A nameless database spills to a temporary file, so millions of ids take no memory to speak of.
        self._seen = sqlite3.connect("")
        self._seen.execute("CREATE TABLE seen (id INTEGER PRIMARY KEY, title INTEGER)")
        for heading in loaded:
            self._claim(heading)

    def settle(self, heading: Heading, source: str) -> Heading | None:
        """The heading to index an article under, or None if it repeats an earlier one."""
        candidate = heading
        for attempt in count(1):
            if self._claim(candidate):
                return candidate
            (title,) = self._seen.execute(
                "SELECT title FROM seen WHERE id = ?", _key(candidate)[:1]
            ).fetchone()
            if title == _key(candidate)[1]:
                break
            candidate = Heading(
                f"{source}:{heading.id}" + (f":{attempt}" if attempt > 1 else ""), heading.title
            )
        return None

    def close(self) -> None:
        self._seen.close()

    def _claim(self, heading: Heading) -> bool:
        return self._seen.execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", _key(heading)).rowcount == 1


def _key(heading: Heading) -> tuple[int, int]:
    return concept_number(heading.id), concept_number(heading.title)
