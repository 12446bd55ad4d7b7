"""WikiExtractor's `<doc>` output. Its JSON output is read as JSONL."""

import re
from collections.abc import Iterator
from functools import partial

from esrel.files import damaged
from esrel.sources.base import Record
from esrel.sources.formats.base import Format, Opened, Read, language_in_url
from esrel.sources.pages import Page, page_record
from esrel.sources.runs import Run, cut
from esrel.sources.screening import too_long

_END = b"\n</doc>"
_START = re.compile(r"\s*<doc( [^\r\n]*)>[ \t\r]*(?:\n|\Z)")
# Old versions do not escape the quotes in a title.
_ATTRIBUTE = re.compile(r' (\w+)="(.{0,2000}?)"(?= \w+="| ?\Z)')


def _reads(file: Opened) -> Iterator[Read]:
    for run in cut(file.chunks(), _END):
        if not run.last:
            yield partial(_read_run, file.label, run)
        elif run.data.strip():
            raise damaged(file.label, EOFError("it ends before </doc>"))


def _read_run(label: str, run: Run) -> Iterator[Record]:
    if run.oversized:
        yield too_long(_page(label, run.data.decode(errors="replace")).title)
        return
    for document in run.data.split(_END)[:-1]:
        yield page_record(_page(label, document.decode()), "extracted")


def _page(label: str, document: str) -> Page:
    start = _START.match(document)
    attributes = dict(_ATTRIBUTE.findall(start[1])) if start else {}
    if not start or "id" not in attributes:
        raise damaged(label, f'no <doc id="..."> before {document.lstrip()[:40]!r}')
    page = Page(attributes["id"], attributes.get("title", ""), document[start.end() :])
    if '\n<doc id="' in page.text:
        raise damaged(label, f"no </doc> after {page.title!r}")
    return page


FORMAT = Format(_reads, re.compile(r'\s*<doc \w+="').match, language=language_in_url)
