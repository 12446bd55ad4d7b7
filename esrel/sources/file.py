"""The sources on disk: a file or stream of many articles, and files that are one each."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from esrel.errors import InputError
from esrel.files import (
    STDIN,
    StrPath,
    archive_cure,
    content_name,
    display_name,
    open_bytes,
    open_stored,
    unpack,
)
from esrel.sources.base import BATCH_BYTES, Batch, Record, Skipped
from esrel.sources.formats import FORMATS
from esrel.sources.formats.base import NoCorpusError, Opened
from esrel.sources.formats.document import document_record
from esrel.sources.options import ReadOptions
from esrel.sources.runs import MAX_RECORD_BYTES, grouped


@contextmanager
def _opened(path: StrPath, name: str, options: ReadOptions, *, regular: bool) -> Iterator[Opened]:
    label = display_name(path)
    with open_stored(path) as stored, unpack(stored, label) as content:
        yield Opened(name, label, Path(path).absolute() if regular else None, stored, content, options)


def identify(path: Path, options: ReadOptions) -> tuple[str, str | None]:
    """The format of a file, and the language that it declares."""
    with _opened(path, path.name, options, regular=True) as file:
        return _identify(file)


def _identify(file: Opened) -> tuple[str, str | None]:
    if cure := archive_cure(file.content.peek(), file.label):
        raise NoCorpusError(f"{file.label} {cure}")
    head = file.head()
    if not head.strip() and len(head) < 1000:
        raise NoCorpusError(f"{file.label} is empty: export it again.")
    name = file.options.input_format or _format_of(file, head)
    return name, FORMATS[name].language(head)


def _format_of(file: Opened, head: str) -> str:
    suffix = content_name(Path(file.name)).suffix.lower()
    names = [name for name, format in FORMATS.items() if format.recognises(head)]
    names += [name for name, format in FORMATS.items() if suffix in format.suffixes]
    if names:
        return names[0]
    if file.options.text_columns and "\0" not in head:
        return "csv"
    if file.path and not suffix and "\0" not in head:
        return "document"
    cure = (
        "convert it to text, or give its --encoding"
        if "\0" in head
        else f"set --input-format to one of {', '.join(FORMATS)}"
    )
    raise NoCorpusError(f"{file.label} is in no format that esrel can tell: {cure}.")


def stray(path: Path, name: str, error: NoCorpusError) -> Skipped:
    """Word of a file in a folder that turned out to be no corpus."""
    return Skipped(name, str(error).removeprefix(str(path)).strip(" ,."), fault=True)


class FileSource:
    """A corpus in one file. One that was only found in a folder may turn out to be none."""

    def __init__(
        self, path: Path, name: str, format: str, language: str | None, options: ReadOptions, *, found: bool
    ) -> None:
        self._path, self._format, self._options, self._found = path, FORMATS[format], options, found
        status = path.stat()
        self.name = name
        self.location = str(path.resolve())
        self.fingerprint = options.fingerprint(name, status.st_size, status.st_mtime_ns)
        self.size = status.st_size
        self.language = language

    def batches(self) -> Iterator[Batch]:
        done = 0
        with _opened(self._path, self.name, self._options, regular=True) as file:
            try:
                for read in self._format.reads(file):
                    position = min(file.stored.tell(), self.size)
                    yield Batch(read, position - done)
                    done = position
            except NoCorpusError as error:
                if not self._found:
                    raise
                yield Batch(partial(list, [stray(self._path, self.name, error)]), 0)
        if done < self.size:
            yield Batch(list, self.size - done)


class StreamSource:
    """Standard input or a pipe, which is open from the start and can be read only once."""

    fingerprint = None
    size = None

    def __init__(self, path: StrPath, options: ReadOptions) -> None:
        self.name = "stdin" if path == STDIN else Path(path).name
        self.location = display_name(path)
        with ExitStack() as stack:
            self._file = stack.enter_context(_opened(path, self.name, options, regular=False))
            self._format, self.language = _identify(self._file)
            self._stack = stack.pop_all()

    def batches(self) -> Iterator[Batch]:
        if self._file.content.closed:
            raise InputError(f"{self.location} can be read only once: save it to a file.")
        with self._stack:
            for read in FORMATS[self._format].reads(self._file):
                yield Batch(read, 0)


class Document(NamedTuple):
    """A file that is one article."""

    path: Path
    name: str
    """Its id."""
    origin: str
    """The folder that it was found in, or that it lies in if it was given by name."""


class DocumentSource:
    """The documents in a folder, and word of the files there that were passed over."""

    language = None

    def __init__(
        self, place: Path, documents: Sequence[Document], passed_over: Sequence[Skipped], options: ReadOptions
    ) -> None:
        statuses = [document.path.stat() for document in documents]
        self._sized = [
            (document, status.st_size) for document, status in zip(documents, statuses, strict=True)
        ]
        self._passed_over = passed_over
        # Workers are sent the options, and a callback cannot be pickled.
        self._options = replace(options, on_download=None)
        self.name = place.resolve().name
        self.location = str(place.resolve())
        self.size = sum(size for _, size in self._sized)
        self.fingerprint = options.fingerprint(
            [(document.name, size) for document, size in self._sized],
            [status.st_mtime_ns for status in statuses],
        )

    def batches(self) -> Iterator[Batch]:
        for group in grouped(self._sized, lambda sized: sized[1], BATCH_BYTES):
            documents, sizes = zip(*group, strict=True)
            yield Batch(partial(_read_documents, documents, self._options), sum(sizes))
        # Last, so that a stray file that comes or goes does not upset a resumed load.
        if self._passed_over:
            yield Batch(partial(list, self._passed_over), 0)


def _read_documents(documents: Sequence[Document], options: ReadOptions) -> Iterator[Record]:
    for path, name, origin in documents:
        try:
            with open_bytes(path) as content:
                data = content.read(MAX_RECORD_BYTES + 1)
        except InputError as error:
            yield Skipped(name, str(error), fault=True)
        else:
            yield document_record(name, origin, data, options)
