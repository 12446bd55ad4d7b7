"""CirrusSearch dumps and other bulk files of Elasticsearch: a line with the id, then the document."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from esrel.article import Article, Redirect
from esrel.files import damaged
from esrel.sources.base import Record, Skipped
from esrel.sources.formats.base import Format, Opened, Read
from esrel.sources.formats.fields import SAMPLE_ROWS, Fields, choose_fields
from esrel.sources.formats.jsonl import numbered, objects, oversized
from esrel.sources.pages import Page, page_record, redirect_record, wiki_record
from esrel.sources.runs import cut
from esrel.sources.screening import NOT_WIKITEXT, OTHER_NAMESPACE
from esrel.sources.wikitext import redirect_target
from esrel.sources.wikitext.page import INFOBOX, infobox_category

_ACTION = b'{"index"'
_LANGUAGE = re.compile(r'"language": ?"([a-z]{2,3})[-"]')


def _reads(file: Opened) -> Iterator[Read]:
    fields = None
    for line, run in numbered(cut(file.chunks(), b"\n" + _ACTION, leave=len(_ACTION))):
        if run.oversized:
            yield oversized(file, line + 1)
            continue
        if fields is None:
            sample = islice(_documents(file.label, line, run.data), SAMPLE_ROWS)
            fields = choose_fields(file, [document for _, document in sample])
        yield partial(_read_lines, file.label, fields, line, run.data)


def _documents(label: str, first_line: int, data: bytes) -> Iterator[tuple[int, dict[str, Any]]]:
    rows = objects(label, first_line, data)
    for line, action in rows:
        if not isinstance(action.get("index"), dict):
            raise damaged(label, f'line {line} should start with {{"index"')
        if (following := next(rows, None)) is None:
            raise damaged(label, EOFError(f"no document follows line {line}"))
        line, document = following
        id = action["index"].get("_id")
        yield line, document if id is None else {**document, "id": id}


def _read_lines(label: str, fields: Fields, first_line: int, data: bytes) -> Iterator[Record]:
    for line, document in _documents(label, first_line, data):
        if isinstance(document.get("namespace"), int) and "title" in document:
            yield from _wiki_records(document)
        else:
            yield from fields.records([(line, document)])


def _wiki_records(document: dict[str, Any]) -> Iterator[Record]:
    title = str(document["title"])
    id = str(document.get("id") or document.get("page_id") or title)
    wikitext, text, language = (str(document.get(key) or "") for key in ("source_text", "text", "language"))
    if document["namespace"] != 0:
        yield Skipped(title, OTHER_NAMESPACE)
    elif document.get("page_type") == "redirect":
        named = _article_title(document.get("redirect_target"))
        yield redirect_record(title, named or redirect_target(wikitext))
    elif document.get("content_model", "wikitext") != "wikitext":
        yield Skipped(title, NOT_WIKITEXT)
    else:
        if wikitext:
            record = wiki_record(Page(id, title, wikitext), language=language, rendered=text)
        else:
            record = page_record(Page(id, title, text), "text")
        yield _categorised(record, document) if isinstance(record, Article) else record
        for name in filter(None, map(_article_title, document.get("redirect") or ())):
            yield Redirect(name, title)


def _article_title(link: object) -> str | None:
    match link:
        case {"namespace": 0, "title": str(title)}:
            return title
    return None


def _categorised(article: Article, document: dict[str, Any]) -> Article:
    """The author's categories come first, as the dump's list also holds the hidden ones for maintenance."""
    written = [name for name in article.categories if not name.startswith(INFOBOX)]
    templates = (name.partition(":")[2] for name in _strings(document.get("template")))
    infobox = article.categories[len(written) :] or filter(None, [infobox_category(templates)])
    return replace(article, categories=(*(written or _strings(document.get("category"))), *infobox))


def _strings(value: object) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


def _language(head: str) -> str | None:
    declared = _LANGUAGE.search(head)
    return declared[1] if declared and '"namespace"' in head else None


FORMAT = Format(_reads, re.compile(r'\s*\{"index" ?: ?\{[^{}\n]*\}\}\r?(\n|\Z)').match, language=_language)
