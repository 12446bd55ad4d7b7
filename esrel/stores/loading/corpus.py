"""What a caller passes to `esrel.build`, as sources."""

import os
from collections.abc import Iterable
from typing import Any

from more_itertools import spy

from esrel.article import Article, Redirect
from esrel.errors import UsageError
from esrel.sources import ArticleSource, ReadOptions, open_sources
from esrel.sources.base import Source


def sources_of(corpus: Any, reading: ReadOptions | None) -> list[Source]:
    items: Iterable[Any] = [corpus] if isinstance(corpus, str | os.PathLike) else corpus
    first, given = spy(items)
    if not first:
        raise UsageError("There is nothing to index: give at least one file or article.")
    if isinstance(first[0], Article | Redirect):
        return [ArticleSource(given)]
    if isinstance(first[0], str | os.PathLike):
        return open_sources(given, reading or ReadOptions())
    raise UsageError(f"A {type(first[0]).__name__} cannot be indexed: pass paths, or esrel.Article objects.")
