"""Many small files, each of them one article."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from esrel.errors import InputError
from esrel.files import open_bytes
from esrel.sources.base import BATCH_BYTES, Batch, Record, Skipped
from esrel.sources.formats.document import document_record
from esrel.sources.options import ReadOptions
from esrel.sources.runs import MAX_RECORD_BYTES, grouped


class Document(NamedTuple):
    """A file, and the name that is its id."""

    path: Path
    name: str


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
        self._markup = options.markup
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
            yield Batch(partial(_read, documents, self._markup), sum(sizes))
        # Last, so that a stray file that comes or goes does not upset a resumed load.
        if self._passed_over:
            yield Batch(partial(list, self._passed_over), 0)


def _read(documents: Sequence[Document], markup: str | None) -> Iterator[Record]:
    for path, name in documents:
        try:
            with open_bytes(path) as content:
                record = document_record(name, content.read(MAX_RECORD_BYTES + 1), markup)
        except InputError as error:
            record = Skipped(name, str(error), fault=True)
        yield record
