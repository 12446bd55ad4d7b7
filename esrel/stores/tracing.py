"""A way to see the searches that an answer takes."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

import orjson

from esrel.stores.base import Json


@dataclass(frozen=True)
class Search:
    index: str
    body: Json

    def __str__(self) -> str:
        """The request as Kibana's console takes it."""
        return f"GET /{self.index}/_search\n{orjson.dumps(self.body, option=orjson.OPT_INDENT_2).decode()}"


_searches: ContextVar[list[Search] | None] = ContextVar("searches", default=None)


@contextmanager
def traced() -> Iterator[list[Search]]:
    """Collects the searches that are sent to any cluster within the block."""
    searches: list[Search] = []
    token = _searches.set(searches)
    try:
        yield searches
    finally:
        _searches.reset(token)


def trace(index: str, body: Json) -> None:
    if (searches := _searches.get()) is not None:
        searches.append(Search(index, dict(body)))
