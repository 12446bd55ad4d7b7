"""Files of many bz2 streams, which workers can decompress side by side without the dump's index."""

import bz2
import os
import re
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

import indexed_bzip2

from esrel.files import damaged, open_stored
from esrel.sources.base import BATCH_BYTES

# About a batch, once decompressed.
PART_BYTES = BATCH_BYTES // 4
_WINDOW = 262_144
_PROBE_BYTES = 4_000_000
# A stream's header and that of its first block: 80 bits, which do not occur by chance.
_START = re.compile(rb"BZh[1-9]1AY&SY")
_START_LENGTH = 10


class Part(NamedTuple):
    """Whole streams, as a range of the file's bytes."""

    start: int
    end: int
    last: bool


def parts_at(path: Path, opening: bytes) -> bool:
    """Whether a file's streams open with a record, as Wikimedia's do and those of `pbzip2` do not."""
    with open_stored(path) as stored:
        probe = stored.read(_PROBE_BYTES)
    if not _START.match(probe):
        return False
    # A last stream holds only the closing tag, so two are needed after the first.
    starts = [found.start() for found in _START.finditer(probe)][1:3]
    try:
        return len(starts) == 2 and (
            bz2.BZ2Decompressor().decompress(probe[starts[0] : starts[1]], 100).lstrip().startswith(opening)
        )
    except OSError as error:
        raise damaged(str(path), error) from error


def parts(stored: BinaryIO) -> Iterator[Part]:
    """Divide a file, leaving its position at the end of each part in turn."""
    start, size = 0, stored.seek(0, os.SEEK_END)
    while start < size:
        end = _next_stream(stored, start + PART_BYTES) or size
        stored.seek(end)
        yield Part(start, end, last=end == size)
        start = end


def _next_stream(stored: BinaryIO, position: int) -> int | None:
    while True:
        stored.seek(position)
        window = stored.read(_WINDOW + _START_LENGTH)
        if found := _START.search(window):
            return position + found.start()
        if len(window) <= _WINDOW:
            return None
        position += _WINDOW


def decompress(path: Path, part: Part) -> Iterator[bytes]:
    """The content of a part. indexed_bzip2 takes a tenth of the time of `bz2`."""
    with open_stored(path) as stored:
        stored.seek(part.start)
        streams = stored.read(part.end - part.start)
    try:
        with indexed_bzip2.open(BytesIO(streams), parallelization=1) as content:
            yield from iter(partial(content.read, BATCH_BYTES), b"")
            # It takes a stream with a damaged header for the end of the file. Its positions are in bits.
            if content.tell_compressed() < 8 * len(streams):
                raise damaged(str(path), "a bz2 stream has no header")
    except (RuntimeError, ValueError) as error:
        is_short = "End of file" in str(error) or "Truncated" in str(error)
        raise damaged(str(path), EOFError("it ends inside a bz2 stream") if is_short else error) from error
