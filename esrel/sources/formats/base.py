"""What a file format provides, and what it is given."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from esrel.errors import InputError
from esrel.files import HEAD_BYTES, decoded, encoding_of
from esrel.sources.base import BATCH_BYTES, Record
from esrel.sources.options import ReadOptions

Read = Callable[[], Iterable[Record]]

_WIKIMEDIA_HOST = re.compile(r"""url"?[=:] ?"https?:\\?/\\?/([a-z-]+)\.wik[it][a-z]+\.org""")


class NoCorpusError(InputError):
    """A file is sound, but holds no articles: in a folder, it is passed over."""


class Opened(NamedTuple):
    """A file or stream at its start."""

    name: str
    """Short, for ids."""
    label: str
    """As the user gave it, for messages."""
    path: Path | None
    """None for a stream, which workers cannot open."""
    stored: BinaryIO
    content: io.BufferedReader
    options: ReadOptions

    @property
    def origin(self) -> str:
        """The `Article.origin` of what has no id of its own."""
        return str(self.path.resolve()) if self.path else self.label

    def head(self) -> str:
        """The first text, for telling the format. It reads nothing away."""
        head = self.content.peek(HEAD_BYTES).decode(self.encoding(), "replace")
        return head.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    def encoding(self) -> str:
        return encoding_of(self.content.peek(HEAD_BYTES), self.label, self.options.encoding)

    def chunks(self) -> Iterator[bytes]:
        """The content in UTF-8 with line feeds, a batch's worth at a time."""
        chunks = iter(partial(self.content.read, BATCH_BYTES), b"")
        return map(str.encode, decoded(chunks, self.label, self.encoding()))


def language_in_url(head: str) -> str | None:
    """The language of the wiki that a record's `url` points to."""
    host = _WIKIMEDIA_HOST.search(head)
    return (
        {"simple": "en", "commons": None, "meta": None, "www": None}.get(host[1], host[1]) if host else None
    )


class Format(NamedTuple):
    """A kind of file that holds many articles."""

    reads: Callable[[Opened], Iterator[Read]]
    """One picklable call for each batch. Progress is the position in `Opened.stored` after each."""
    recognises: Callable[[str], object] = lambda head: False
    """Whether a file that starts like this surely has the format."""
    suffixes: tuple[str, ...] = ()
    """What else has it."""
    language: Callable[[str], str | None] = lambda head: None
