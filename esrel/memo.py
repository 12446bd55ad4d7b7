"""Remembering answers that come in batches."""

from collections.abc import Callable, Hashable, Iterable, Sequence


class Memo[K: Hashable, V]:
    """Starts over once what it holds weighs more than `limit`.

    Threads may share one without a lock: a call keeps to the table that it began with, which only grows.
    """

    def __init__(self, limit: int, weigh: Callable[[V], int] = lambda _: 1) -> None:
        self._limit, self._weigh = limit, weigh
        self._known: dict[K, V] = {}
        self._weight = 0

    def get(self, keys: Iterable[K], fetch: Callable[[Sequence[K]], Iterable[V]]) -> dict[K, V]:
        """Each distinct key's value. Those that it lacks are fetched in one call."""
        if self._weight > self._limit:
            self._known, self._weight = {}, 0
        known, wanted = self._known, dict.fromkeys(keys)
        if missing := [key for key in wanted if key not in known]:
            values = list(fetch(missing))
            known.update(zip(missing, values, strict=True))
            self._weight += sum(map(self._weigh, values))
        return dict(zip(wanted, map(known.__getitem__, wanted), strict=True))
