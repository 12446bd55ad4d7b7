"""The ids that one run has seen."""

import sqlite3
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple, Self

from esrel.article import Article, concept_number


class Arrival(NamedTuple):
    """An article, as far as its identity goes."""

    id: str
    title: str
    likeness: int
    """Equal for two articles with one id if they are the same article."""

    @classmethod
    def of(cls, article: Article) -> Self:
        # Two articles without a title do not have the same one.
        return cls(article.id, article.title, concept_number(article.title or article.text))


class Identities:
    def __init__(self, loaded: Iterable[Article]) -> None:
        # A nameless database spills to a temporary file, so millions of ids take no memory to speak of.
        self._seen = sqlite3.connect("")
        self._seen.execute("CREATE TABLE seen (id INTEGER PRIMARY KEY, likeness INTEGER)")
        for arrival in map(Arrival.of, loaded):
            self._claim(arrival.id, arrival.likeness)

    def settle(self, arrival: Arrival, source: str) -> str | None:
        """The id to index an article under, or None if it repeats an earlier one."""
        id, attempts = arrival.id, count(1)
        while (holder := self._claim(id, arrival.likeness)) is not None:
            if holder == arrival.likeness:
                return None
            attempt = next(attempts)
            id = f"{source}:{arrival.id}" + (f":{attempt}" if attempt > 1 else "")
        return id

    def close(self) -> None:
        self._seen.close()

    def _claim(self, id: str, likeness: int) -> int | None:
        """Take the id if it is free. If not, the likeness of the article that has it."""
        number = concept_number(id)
        if self._seen.execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", (number, likeness)).rowcount:
            return None
        return int(self._seen.execute("SELECT likeness FROM seen WHERE id = ?", (number,)).fetchone()[0])
