"""MediaWiki's XML exports, of any schema version, and pages cut out of them.

Each page is parsed on its own, away from any DOCTYPE, so no entity can be expanded.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from html import unescape
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

from esrel.errors import InputError
from esrel.files import damaged
from esrel.sources.base import Record, Skipped
from esrel.sources.formats import multistream
from esrel.sources.formats.base import Format, NoCorpusError, Opened, Read
from esrel.sources.pages import Page, has_namespace, redirect_record, wiki_record
from esrel.sources.runs import Run, cut
from esrel.sources.screening import NOT_WIKITEXT, OTHER_NAMESPACE, too_long
from esrel.sources.wikitext import Namespaces, redirect_target

_ROOT = re.compile(
    r"\s*+(?:(?><\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*>)\s*+)*+<(\w+:|)"
    r"(?:mediawiki\b([^>]*)>|page\b[^<>]*>(?=\s*<\1(?:title|ns|id)>.*?<\1(?:revision|text)\b))",
    re.S,
)
_ENTITIES = re.compile(r"<!DOCTYPE\s+(\w+:)?mediawiki[^>\[]*\[")
_LANGUAGE = re.compile(r"""xml:lang\s*=\s*["']([\w-]+)""")
_NAMESPACE = re.compile(r"""<(?:\w+:)?namespace\s[^<>]*?key=["'](-?\d+)["'][^<>/]*>([^<]+)<""")
_PAGE = re.compile(rb"<(?:\w+:)?page(?:\s[^<>]*+)?>")
_TITLE = re.compile(rb"title>([^<]*)<")
_TIMESTAMP = re.compile(rb"timestamp>([^<]*)<")
_FILE_KEY, _CATEGORY_KEY = "6", "14"


class _Site(NamedTuple):
    """What a worker must know from the top of the file."""

    label: str
    prefix: bytes
    """Before every tag's name, in a file that an XML library has written out again."""
    other_namespaces: frozenset[str]
    namespaces: Namespaces
    language: str | None
    wrapped: bool
    """Whether the pages stand in a <mediawiki> element."""

    def opening(self, tag: bytes) -> bytes:
        return b"<" + self.prefix + tag + b">"

    def closing(self, tag: bytes) -> bytes:
        return b"</" + self.prefix + tag + b">"


def _reads(file: Opened) -> Iterator[Read]:
    site = _site(file.head(), file.label)
    if file.path and file.encoding() == "utf-8" and multistream.parts_at(file.path, site.opening(b"page")):
        for part in multistream.parts(file.stored):
            yield partial(_read_part, site, file.path, part)
    else:
        for run in _runs(site, file.chunks(), ends_file=True):
            yield partial(_read_run, site, run)


def _site(head: str, label: str) -> _Site:
    root = _ROOT.match(head)
    if not root and _ENTITIES.search(head):
        raise InputError(f"{label} defines XML entities, which esrel never expands: remove its DOCTYPE.")
    if not root:
        raise NoCorpusError(f"{label} is not a MediaWiki export: convert it to JSONL or CSV.")
    names = {key: unescape(name).strip() for key, name in _NAMESPACE.findall(head)}
    files, categories = (
        frozenset({names[key]} if key in names else ()) for key in (_FILE_KEY, _CATEGORY_KEY)
    )
    namespaces = Namespaces(file=files, category=categories)
    return _Site(
        label, root[1].encode(), frozenset(names.values()), namespaces, _language(head), root[2] is not None
    )


def _language(head: str) -> str | None:
    root = _ROOT.match(head)
    declared = _LANGUAGE.search(root[2] or "") if root else None
    return declared[1] if declared else None


def _runs(site: _Site, chunks: Iterable[bytes], *, ends_file: bool) -> Iterator[Run]:
    for run in cut(chunks, site.closing(b"page"), shrink=partial(_without_old_revisions, site)):
        if not run.last:
            yield run
        elif site.closing(b"mediawiki") in run.data:
            if site.opening(b"page") in run.data:
                raise damaged(site.label, "its last page is not closed")
        elif ends_file and (site.wrapped or run.data.strip()):
            raise damaged(
                site.label, EOFError(f"it ends before </{'mediawiki' if site.wrapped else 'page'}>")
            )
        elif run.data.strip():
            raise InputError(f"{site.label} has a page that spans bz2 streams: decompress the file first.")


def _without_old_revisions(site: _Site, page: bytes) -> bytes:
    """The start of a page with only the latest of its whole revisions: a history may fill gigabytes."""
    mark = site.opening(b"revision")
    top, *revisions = page.split(mark)
    if len(revisions) < 3:
        return page
    latest = max(
        reversed(revisions[:-1]), key=lambda xml: time[1] if (time := _TIMESTAMP.search(xml)) else b""
    )
    return mark.join((top, latest, revisions[-1]))


def _read_part(site: _Site, path: Path, part: multistream.Part) -> Iterator[Record]:
    for run in _runs(site, multistream.decompress(path, part), ends_file=part.last):
        yield from _read_run(site, run)


def _read_run(site: _Site, run: Run) -> Iterator[Record]:
    if run.oversized:
        yield too_long(_title_in(run.data))
        return
    for piece in run.data.split(site.closing(b"page"))[:-1]:
        opening = _PAGE.search(piece)
        start = opening.start() if opening else 0
        if piece.rfind(b"<!--", 0, start) > piece.rfind(b"-->", 0, start):
            raise InputError(f"{site.label} has the page {_title_in(piece)!r} inside a comment: delete it.")
        # A page that an XML library wrote alone declares namespaces, which would hide its elements.
        xml = b"<page>" + piece[opening.end() :] if opening else piece
        if site.prefix:
            xml = xml.replace(b"<" + site.prefix, b"<").replace(b"</" + site.prefix, b"</")
        try:
            # The wrapper makes a DOCTYPE here an error.
            page = fromstring(b"<_>" + xml + b"</page></_>")[0]
        except ParseError as error:
            cause = str(error).partition(":")[0]
            raise damaged(site.label, f"{cause} in the page {_title_in(piece)!r}") from error
        yield _record(site, page)


def _title_in(xml: bytes) -> str:
    title = _TITLE.search(xml)
    return unescape(title[1].decode(errors="replace")) if title else "untitled"


def _record(site: _Site, page: Element) -> Record:
    title = page.findtext("title", "").strip()
    if not _is_article(site, title, page.findtext("ns", "").strip()):
        return Skipped(title, OTHER_NAMESPACE)
    # Exports list revisions oldest first, unless they were asked not to.
    revisions = reversed(page.findall("revision"))
    revision = max(revisions, key=lambda each: each.findtext("timestamp", ""), default=page)
    text = revision.findtext("text", "")
    if (redirect := page.find("redirect")) is not None:
        return redirect_record(title, redirect.get("title") or redirect_target(text))
    if revision.findtext("model", "").strip() not in ("wikitext", ""):
        return Skipped(title, NOT_WIKITEXT)
    id = page.findtext("id", "").strip() or title
    return wiki_record(Page(id, title, text), namespaces=site.namespaces, language=site.language)


def _is_article(site: _Site, title: str, namespace: str) -> bool:
    if namespace:
        return namespace == "0"
    prefix, colon, _ = title.partition(":")
    return not (colon and prefix in site.other_namespaces) and not has_namespace(title)


def _recognises(head: str) -> bool:
    return bool(_ROOT.match(head) or (head.lstrip().startswith("<") and _ENTITIES.search(head)))


FORMAT = Format(_reads, _recognises, (".xml",), _language)
