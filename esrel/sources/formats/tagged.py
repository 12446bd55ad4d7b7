"""Documents between tags that are not XML: WikiExtractor's `<doc>` and TREC's `<DOC>`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from html import unescape

from esrel.files import damaged
from esrel.sources.base import Record
from esrel.sources.formats.base import Format, Opened, Read, language_in_url
from esrel.sources.formats.fields import NumberedRow, row_reads
from esrel.sources.pages import Page, page_record
from esrel.sources.runs import Run, cut
from esrel.sources.screening import too_long

_END = b"\n</doc>"
_START = re.compile(r"\s*<doc( [^\r\n]*)>[ \t\r]*(?:\n|\Z)")
# Old versions do not escape the quotes in a title.
_ATTRIBUTE = re.compile(r' (\w+)="(.{0,2000}?)"(?= \w+="| ?\Z)')

_TREC_OPENING = re.compile(
    r"(?:\s*+<[?!]?[\w-][^<>]*>){0,4}?\s*+(?:<(?i:doc)>.{0,2000}?<(?i:docno)>|<DOC\s+(?i:id)=)", re.S
)
_TREC_START = re.compile(r"<doc(?:\s[^<>]*)?>", re.I)
_TREC_ID = re.compile(r"""<docno>([^<]*)|\A<doc\s+id=["']?([^\s"'>]+)""", re.I)
_TREC_TITLE = re.compile(r"<(headline|title|head|hl|ti)>(.{0,2000}?)</\1>", re.I | re.S)
_TREC_TEXT = re.compile(r"<(text|lp|leadpara|abstract)>(.*?)(?:</\1>|\Z)", re.I | re.S)
_TREC_NUMBERS = re.compile(r"<(docno|docid|docoldno|fileid)>[^<]*", re.I)
_TREC_WEB_HEADER = re.compile(r"</dochdr>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]*>|<!--[^<>]*-->|&(hyph|blank);", re.I)


def _extracted_reads(file: Opened) -> Iterator[Read]:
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


def _trec_reads(file: Opened) -> Iterator[Read]:
    # Web collections hold whole pages, and the others use HTML's escapes.
    options = replace(file.options, markup=file.options.markup or "html")
    return row_reads(file._replace(options=options), _trec_rows(file))


def _trec_rows(file: Opened) -> Iterator[NumberedRow]:
    start = _TREC_START.search(file.head())
    end, line = f"</{start[0][1:4] if start else 'DOC'}>", 1
    for run in cut(file.chunks(), end.encode()):
        if run.oversized:
            yield line, None
            continue
        *documents, rest = run.data.decode().split(end)
        for document in documents:
            yield line, _trec_row(document, file.label, line)
            line += document.count("\n")
        if _TREC_START.search(rest):
            raise damaged(file.label, EOFError(f"it ends before {end}"))


def _trec_row(document: str, label: str, line: int) -> dict[str, str]:
    start = _TREC_START.search(document)
    header, *page = _TREC_WEB_HEADER.split(document[start.start() if start else 0 :])
    ids = ["".join(found).strip() for found in _TREC_ID.findall(header)]
    if not ids or len(_TREC_START.findall(header)) != 1 or len(page) > 1:
        raise damaged(label, f"the document after line {line} needs one <DOC>, <DOCNO> and </DOC>")
    if page:
        return {"id": ids[0], "text": page[0]}
    title = _TREC_TITLE.search(header)
    texts = [text for _, text in _TREC_TEXT.findall(header)]
    text = "\n".join(texts) if texts else _TREC_NUMBERS.sub("", _TREC_TITLE.sub("", header, 1))
    return {
        "id": ids[0],
        "title": " ".join(unescape(_TAG.sub(" ", title[2])).split()) if title else "",
        "text": _TAG.sub("<br>", text).strip(),
    }


WIKIEXTRACTOR = Format(_extracted_reads, re.compile(r'\s*<doc \w+="').match, language=language_in_url)
TREC = Format(_trec_reads, _TREC_OPENING.match, (".trec", ".trectext", ".trecweb", ".sgml"))
