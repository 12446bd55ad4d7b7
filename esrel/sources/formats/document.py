"""A file that is one article: text, Markdown, reStructuredText, HTML or wikitext."""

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
from esrel.sources.markdown import rst_as_html
from esrel.sources.options import ReadOptions
from esrel.sources.pages import Page, page_record
from esrel.sources.runs import MAX_RECORD_BYTES
from esrel.sources.screening import DISAMBIGUATION, too_long
from esrel.sources.wikitext import is_disambiguation

MARKUP_OF_SUFFIX = {
    **dict.fromkeys((".md", ".markdown", ".mdx"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".wiki", ".wikitext", ".mediawiki"), "wikitext"),
    **dict.fromkeys((".rst", ".rest"), "rst"),
}

_HTML = re.compile(r"\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)\b", re.I)
_WIKITEXT_SIGNS = re.compile(
    r"(\[\[[^\W\d][^\[\]\n]{0,200}\]\])|('''\w[^'\n]{0,200}''')|(^==+ ?\w[^\n]{0,200}==$)"
    r"|(\{\{\w[^{}|\n]{0,100}\n? ?\|)|(<ref[ >])|(\[\[\w+:\w|\A(?i:#redirect)(?= ?\[\[))",
    re.M,
)


def document_record(name: str, origin: str, data: bytes, options: ReadOptions) -> Record:
    """The article in the file `name`, which is also its id, and its title if it has no other."""
    if len(data) > MAX_RECORD_BYTES:
        return too_long(name)
    file = content_name(PurePath(name))
    text = decode(data, name, options.encoding)
    markup = options.markup or MARKUP_OF_SUFFIX.get(file.suffix.lower())
    markup = markup or _markup_in(file, text)
    if markup == "rst":
        try:
            text, markup = rst_as_html(text), "html"
        except RecursionError:
            return Skipped(name, "nested too deep", fault=True)
    stem = file.stem.replace("_", " ")
    record = page_record(Page(name, "" if markup in ("html", "markdown") else stem, text), markup)
    if not isinstance(record, Article):
        return replace(record, origin=origin) if isinstance(record, Skipped) and record.id else record
    if is_disambiguation(record.title, ""):
        return Skipped(record.title, DISAMBIGUATION)
    return replace(record, title=record.title or stem, origin=origin)


def _markup_in(file: PurePath, text: str) -> str:
    if _HTML.match(text):
        return "html"
    # As Sphinx publishes its sources.
    if file.name.endswith(".rst.txt"):
        return "rst"
    # Prose and code may show one sign of wikitext by chance.
    signs = {sign.lastindex for sign in _WIKITEXT_SIGNS.finditer(text[:50_000])}
    return "wikitext" if len(signs) > 1 else "text"


def _reads(stream: Opened) -> Iterator[Read]:
    record = document_record(
        stream.name, stream.origin, stream.content.read(MAX_RECORD_BYTES + 1), stream.options
    )
    if isinstance(record, Article):
        # Every stream has the same name, which must not make one replace another.
        record = replace(record, id=f"{stream.name}:{xxh3_64_hexdigest(record.text.encode())}")
    yield partial(list, [record])


FORMAT = Format(_reads, _HTML.match, (".txt", ".text", *MARKUP_OF_SUFFIX))
