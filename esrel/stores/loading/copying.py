"""An index as a source for another."""

from collections.abc import Iterator
from itertools import chain

from esrel.errors import InputError
from esrel.sources import ArticleSource, Batch
from esrel.stores.base import Store
from esrel.stores.existing.revision import digest


class IndexSource:
    def __init__(self, store: Store) -> None:
        self._store, info = store, store.info()
        self.name, self.language, self.size = info.name, info.language, info.articles
        self.location = f"{info.name} at {info.location}"
        # The details hold the revision and, for an existing index, the fields and the filter.
        self.fingerprint = digest([self.location, dict(info.details) | {"tuning": None, "bytes": None}])
        self._is_own = info.store != "existing"

    def batches(self) -> Iterator[Batch]:
        """Someone's live index is copied as it is found. One of esrel's must be a single revision."""
        yield from ArticleSource(chain(self._store.articles(), self._store.redirects())).batches()
        if self._is_own and self._store.changed():
            raise InputError(f"'{self.name}' changed while it was being copied: run the same command again.")
