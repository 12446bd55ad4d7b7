"""Text with one article to a line. Nothing marks it, so it is read only on request."""

from collections.abc import Iterator
from functools import partial

from esrel.files import decode
from esrel.sources.base import Record
from esrel.sources.formats.base import Format, Opened, Read
from esrel.sources.formats.fields import made_up_id
from esrel.sources.formats.jsonl import numbered, oversized
from esrel.sources.pages import Page, page_record
from esrel.sources.runs import cut


def _reads(file: Opened) -> Iterator[Read]:
    markup = file.options.markup or "text"
    for line, run in numbered(cut(file.chunks(), b"\n")):
        yield (
            oversized(file, line)
            if run.oversized
            else partial(_read_lines, file.name, markup, line, run.data)
        )


def _read_lines(name: str, markup: str, first_line: int, data: bytes) -> Iterator[Record]:
    for number, text in enumerate(decode(data, name).split("\n"), first_line):
        if text.strip():
            yield page_record(Page(made_up_id(name, number, text), "", text), markup)


FORMAT = Format(_reads)
