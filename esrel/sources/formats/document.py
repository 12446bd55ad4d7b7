"""A file that is one article: text, Markdown, HTML or wikitext."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from xxhash import xxh3_64_hexdigest

from esrel.article import Article
from esrel.files import content_name, decode
from esrel.sources.base import Record, Skipped
from esrel.sources.formats.base import Format, Opened, Read
from esrel.sources.options import ReadOptions
from esrel.sources.pages import Page, page_record
from esrel.sources.runs import MAX_RECORD_BYTES
from esrel.sources.screening import DISAMBIGUATION, too_long
from esrel.sources.wikitext import is_disambiguation

MARKUP_OF_SUFFIX = {
    **dict.fromkeys((".md", ".markdown", ".mdx"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".wiki", ".wikitext", ".mediawiki"), "wikitext"),
}

_HTML = re.compile(r"\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)\b", re.I)


def document_record(name: str, origin: str, data: bytes, options: ReadOptions) -> Record:
    """The article in the file `name`, which is also its id, and its title if it has no other."""
    if len(data) > MAX_RECORD_BYTES:
        return too_long(name)
    file = content_name(PurePath(name))
    text = decode(data, name, options.encoding)
    markup = options.markup or MARKUP_OF_SUFFIX.get(file.suffix.lower())
    markup = markup or ("html" if _HTML.match(text) else "text")
    stem = file.stem.replace("_", " ")
    record = page_record(Page(name, "" if markup in ("html", "markdown") else stem, text), markup)
    if not isinstance(record, Article):
        return replace(record, origin=origin) if isinstance(record, Skipped) and record.id else record
    if is_disambiguation(record.title, ""):
        return Skipped(record.title, DISAMBIGUATION)
    return replace(record, title=record.title or stem, origin=origin)


def _reads(stream: Opened) -> Iterator[Read]:
    record = document_record(
        stream.name, stream.origin, stream.content.read(MAX_RECORD_BYTES + 1), stream.options
    )
    if isinstance(record, Article):
        # Every stream has the same name, which must not make one replace another.
        record = replace(record, id=f"{stream.name}:{xxh3_64_hexdigest(record.text.encode())}")
    yield partial(list, [record])


FORMAT = Format(_reads, _HTML.match, (".txt", ".text", ".rst", *MARKUP_OF_SUFFIX))
