"""Dividing a stream into batches without parsing it."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from esrel.sources.base import BATCH_BYTES

# The longest text allowed, at the six bytes a character of JSON's escapes, and room for the rest.
MAX_RECORD_BYTES = 64_000_000
_OPENING_BYTES = 2_000
_ITEM_OVERHEAD = 200


class Run(NamedTuple):
    """Whole records or, if `oversized`, only the opening of one that is too large to hold."""

    data: bytes
    oversized: bool = False
    last: bool = False
    """Whether this is what follows the last mark, however little."""


def cut(
    chunks: Iterable[bytes], mark: bytes, *, leave: int = 0, shrink: Callable[[bytes], bytes] = bytes
) -> Iterator[Run]:
    """A run for each chunk in which a record ends, at a `mark` less its last `leave` bytes.

    `shrink` may drop what is not needed from the start of a long record.
    """
    pending, opening = b"", None
    for chunk in chunks:
        pending += chunk
        if opening is not None:
            if (at := pending.find(mark)) < 0:
                pending = pending[-len(mark) :]
                continue
            yield Run(opening, oversized=True)
            pending, opening = pending[at + len(mark) - leave :], None
        if (at := pending.rfind(mark)) >= 0:
            end = at + len(mark) - leave
            yield Run(pending[:end])
            pending = pending[end:]
        if len(pending) > 4 * BATCH_BYTES:
            pending = shrink(pending)
        if len(pending) > MAX_RECORD_BYTES:
            pending, opening = pending[-len(mark) :], pending[:_OPENING_BYTES]
    yield Run(opening or pending, oversized=opening is not None, last=True)


def grouped[Item](items: Iterable[Item], length: Callable[[Item], int], limit: int) -> Iterator[list[Item]]:
    """Consecutive items, in lists that just reach `limit`."""
    group, total = [], 0
    for item in items:
        group.append(item)
        total += length(item) + _ITEM_OVERHEAD
        if total >= limit:
            yield group
            group, total = [], 0
    if group:
        yield group
