"""An index that stays open while others write to it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate

from esrel.errors import ClusterError, IndexBusyError, RefusedError, StoreError
from esrel.stores.base import Store
from esrel.stores.manifest import overtaken

_MAX_REOPENINGS = 5


class OpenIndex:
    store: Store
    """The revision of the index that was last seen."""

    def __init__(self, opener: Callable[[], Store]) -> None:
        self._opener = opener
        self.reopen()

    def reopen(self) -> None:
        """Move on to the index as it is now. Questions do this by themselves."""
        # A replacement may sweep a generation away between two of the requests that open it.
        for _ in range(_MAX_REOPENINGS):
            with suppress(IndexBusyError):
                self.store = self._opener()
                return
        self.store = self._opener()


def consistent[Opened: OpenIndex, **P, T](
    question: Callable[Concatenate[Opened, P], T],
) -> Callable[Concatenate[Opened, P], T]:
    """Answer from one revision: if the index turns out to have changed, open it again and start over."""

    @wraps(question)
    def ask(index: Opened, /, *arguments: P.args, **options: P.kwargs) -> T:
        given: Any = list(map(_repeatable, arguments))
        named: Any = {name: _repeatable(value) for name, value in options.items()}
        for _ in range(_MAX_REOPENINGS):
            store = index.store
            try:
                answer = question(index, *given, **named)
            except StoreError as error:
                if _is_outage(error) or not store.changed():
                    raise
            else:
                if not store.changed():
                    return answer
            index.reopen()
        raise overtaken(index.store.name)

    return ask


def _repeatable(argument: object) -> object:
    return list(argument) if isinstance(argument, Iterator) else argument


def _is_outage(error: StoreError) -> bool:
    """Asking a cluster that is down whether the index has changed would only double the wait."""
    return isinstance(error, ClusterError) and not isinstance(error, RefusedError)
