"""What a file format provides, and what it is given."""

import codecs
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from esrel.errors import InputError
from esrel.files import HEAD_BYTES, undecodable
from esrel.sources.base import BATCH_BYTES, Record
from esrel.sources.options import ReadOptions

Read = Callable[[], Iterable[Record]]

_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]{0,100}encoding=["']([\w-]+)""")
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

    def head(self) -> str:
        """The first text, for telling the format. It reads nothing away."""
        return self.content.peek(HEAD_BYTES).decode(self.encoding(), "replace")

    def encoding(self) -> str:
        """By the rules of XML and JSON, which leave nothing to guess."""
        head = self.content.peek(HEAD_BYTES)
        declared = _DECLARED_ENCODING.match(head)
        # A declaration that can be read as ASCII is wrong to claim UTF-16, as .NET's often do.
        name = declared[1].decode() if declared else json.detect_encoding(head)
        try:
            return "utf-8" if declared and name.lower().startswith("utf") else _text_codec(name)
        except LookupError as error:
            raise undecodable(self.label) from error

    def chunks(self) -> Iterator[bytes]:
        """The content in UTF-8, a batch's worth at a time."""
        encoding = self.encoding()
        chunks = iter(partial(self.content.read, BATCH_BYTES), b"")
        try:
            yield from chunks if encoding == "utf-8" else map(str.encode, codecs.iterdecode(chunks, encoding))
        except UnicodeError as error:
            raise undecodable(self.label) from error


def _text_codec(name: str) -> str:
    b" ".decode(name, "ignore")  # Refuses codecs such as zlib, which `codecs` would take.
    return name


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
