"""What a caller passes to `esrel.build`, as sources."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import orjson
from more_itertools import spy
from xxhash import xxh3_64_hexdigest

from esrel.article import Article, Redirect
from esrel.errors import InputError, UsageError
from esrel.sources import ArticleSource, ReadOptions, open_sources
from esrel.sources.base import Batch, Source
from esrel.stores.base import Store
from esrel.stores.manifest import Manifest


class IndexSource:
    def __init__(self, store: Store, upgrading: Manifest | None = None) -> None:
        self._store, info = store, store.info()
        self.name, self.language, self.size = info.name, info.language, info.articles
        self.location = f"{info.name} at {info.location}"
        # The details hold the revision and, for an existing index, the fields and the filter.
        state = [self.location, self.size, dict(info.details) | {"tuning": None, "bytes": None}]
        self.fingerprint = xxh3_64_hexdigest(orjson.dumps(state, option=orjson.OPT_SORT_KEYS))
        if upgrading:
            # The articles keep their source, so that appending it again updates them.
            self.location = next(iter(upgrading.sources)) if len(upgrading.sources) == 1 else ""

    def batches(self) -> Iterator[Batch]:
        """Someone's live index is copied as it is found. One of esrel's must be a single revision."""
        yield from ArticleSource(chain(self._store.articles(), self._store.redirects())).batches()
        if self._store.manifest and self._store.changed():
            raise InputError(f"'{self.name}' changed while it was being copied: run the same command again.")


def sources_of(corpus: Any, reading: ReadOptions | None) -> list[Source]:
    items: Iterable[Any] = [corpus] if isinstance(corpus, str | os.PathLike) else corpus
    first, given = spy(items)
    if not first:
        raise UsageError("There is nothing to index: give at least one file or article.")
    if isinstance(first[0], Article | Redirect):
        return [ArticleSource(map(_checked, given))]
    if isinstance(first[0], str | os.PathLike):
        return open_sources(given, reading or ReadOptions())
    raise UsageError(f"A {type(first[0]).__name__} cannot be indexed: pass paths, or esrel.Article objects.")


def _checked(item: Any) -> Any:
    """The readers' own articles need no such check."""
    if not isinstance(item, Article) or not isinstance(item.text, str):
        return item
    length, starts = len(item.text), [0, *(section.start for section in item.sections)]
    if not all(0 <= start <= end <= length for start, end, _ in item.spans):
        raise UsageError(
            f"A span of the article {item.id!r:.60} lies outside its text: give (start, end, style) with "
            f"0 <= start <= end <= {length}."
        )
    if starts != sorted(starts) or starts[-1] > length:
        raise UsageError(
            f"A section of the article {item.id!r:.60} is out of order or outside its text: give starts "
            f"that rise from 0 to at most {length}."
        )
    if isinstance(item.categories, str) or not all(isinstance(name, str) for name in item.categories):
        raise UsageError(f"The categories of the article {item.id!r:.60} must be a tuple of strings.")
    return item
