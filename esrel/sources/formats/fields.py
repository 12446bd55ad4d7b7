"""Rows of JSON, CSV or Parquet into records: which fields hold the id, title, text and categories."""

import re
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import lru_cache, partial
from math import isnan
from typing import NamedTuple

from more_itertools import spy
from xxhash import xxh3_64_intdigest

from esrel.article import Article
from esrel.sources.base import BATCH_BYTES, Record, Skipped
from esrel.sources.formats.base import NoCorpusError, Opened, Read
from esrel.sources.pages import Page, markup_of, page_record
from esrel.sources.runs import grouped
from esrel.sources.screening import EMPTY, too_long
from esrel.tables import column_key

ID_NAMES = ("id", "docid", "docno", "document id", "page id", "article id", "pid", "uid", "uuid")
TITLE_NAMES = (
    *("title", "name", "headline", "subject", "heading", "product name", "product title", "product"),
    "タイトル",
)
TEXT_NAMES = (
    *("text", "body", "content", "contents", "source text", "wikitext", "markdown", "html", "full text"),
    *("page content", "article", "passage", "document", "abstract", "description", "product description"),
    *("summary", "本文"),
)
CATEGORY_NAMES = ("categories", "category", "カテゴリ")
SAMPLE_ROWS = 100

Row = Mapping[str, object]
NumberedRow = tuple[int, Row | None]
"""A row after its line's number; None for one that is too large to hold."""

_HEADING_KEYS = frozenset(map(column_key, (*ID_NAMES, *TITLE_NAMES, *CATEGORY_NAMES)))
_QUOTED = re.compile(r"""(["'])(.*?)\1""")
# The first that a path has parts its levels. A slash in `1/2 inch`, `I/O` or `w/ lid` parts nothing.
_LEVEL_MARKS = tuple(map(re.compile, (r"-?>+|[›»→＞]", r"\s/\s", r"(?<!\b\w)(?<!\d)/")))


class Entry(NamedTuple):
    """A row's fields before parsing."""

    page: Page
    categories: tuple[str, ...] = ()
    origin: str = ""


class Fields(NamedTuple):
    """How the rows of one file are read. Each tuple of names is for one field, best first."""

    file: str
    origin: str
    id: tuple[str, ...]
    title: tuple[str, ...]
    texts: tuple[tuple[str, ...], ...]
    categories: tuple[tuple[str, ...], ...]
    markup: str = "text"

    def records(self, rows: Iterable[NumberedRow]) -> Iterator[Record]:
        """A record for each of a few rows that are read apart from the rest of their file."""
        for line, row in rows:
            entry = self.entry(line, row)
            if isinstance(entry, Entry) and not entry.page.id:
                entry = self.with_id(entry, _hash(entry.page.title + entry.page.text))
            yield from _records([entry], self.markup)

    def entry(self, line: int, row: Row | None) -> Entry | Skipped:
        if row is None:
            return too_long(f"{self.file}, line {line}")
        page = Page(_text(_value(row, self.id)), _text(_value(row, self.title)), self.text(row))
        if not (page.title or page.text):
            if not any(_holds(row, names) for names in self.texts):
                return Skipped(f"{self.file}, line {line}", "no text field", fault=True)
            return Skipped(page.id or f"{self.file}, line {line}", EMPTY, id=page.id)
        paths = [path for names in self.categories for path in _categories(row, names)]
        return Entry(page, tuple(dict.fromkeys(paths)))

    def text(self, row: Row) -> str:
        return _text([_value(row, names) for names in self.texts])

    def with_id(self, entry: Entry, key: int, repeat: int = 0) -> Entry:
        id = f"{self.file}:{key:016x}" + (f"-{repeat + 1}" if repeat else "")
        return Entry(entry.page._replace(id=id), entry.categories, self.origin)


def row_reads(file: Opened, rows: Iterable[NumberedRow]) -> Iterator[Read]:
    """The batches of a file of rows. Ids are settled here, in order, and the workers parse the text."""
    first, rows = spy(rows, SAMPLE_ROWS)
    if not first:
        raise NoCorpusError(f"{file.label} holds no articles: check that it is the right file.")
    fields = choose_fields(file, [row for _, row in first if row is not None])
    for group in grouped(_entries(fields, rows, by_title=file.path is not None), _length, BATCH_BYTES):
        yield partial(_records, group, fields.markup)


def _entries(fields: Fields, rows: Iterable[NumberedRow], *, by_title: bool) -> Iterator[Entry | Skipped]:
    """A row with no id is known by its title or else its text, so that it may move or be edited.

    Streams all have one name, so there a title is not enough to make two rows the same.
    """
    repeats: Counter[int] = Counter()
    # A nameless database spills to a temporary file, so millions of rows take no memory to speak of.
    with closing(sqlite3.connect("", check_same_thread=False)) as seen:
        seen.execute("CREATE TABLE seen (key INTEGER PRIMARY KEY)")
        for line, row in rows:
            entry = fields.entry(line, row)
            if isinstance(entry, Entry) and not entry.page.id:
                _, title, text = entry.page
                key = _hash(title if title and by_title else title + text)
                if not seen.execute("INSERT OR IGNORE INTO seen VALUES (?)", (key,)).rowcount:
                    repeats[key] += 1
                entry = fields.with_id(entry, key, repeats[key])
            yield entry


def _records(entries: Iterable[Entry | Skipped], markup: str) -> Iterator[Record]:
    for entry in entries:
        if isinstance(entry, Skipped):
            yield entry
            continue
        page, categories, origin = entry
        record = page_record(page, markup)
        # A title is enough for a product, but a wiki's page with nothing else is a redirect or a stub.
        is_empty = isinstance(record, Skipped) and record.reason == EMPTY
        if is_empty and page.title and markup not in ("wikitext", "extracted"):
            record = Article(page.id, page.title, "")
        if isinstance(record, Article) and (categories or origin):
            record = replace(record, categories=record.categories + categories, origin=origin)
        yield replace(record, origin=origin) if isinstance(record, Skipped) and record.id else record


def _length(entry: Entry | Skipped) -> int:
    return len(entry.page.text) if isinstance(entry, Entry) else 0


def _hash(text: str) -> int:
    return xxh3_64_intdigest(text.encode()) >> 1


def choose_fields(file: Opened, sample: Sequence[Row]) -> Fields:
    """The fields that the user chose, or else the usual ones, and the markup that the first rows show."""
    check_fields(file, sample)
    options = file.options
    fields = Fields(
        file.name,
        file.origin,
        id=(options.id_column,) if options.id_column else ID_NAMES,
        title=(options.title_column,) if options.title_column else TITLE_NAMES,
        texts=tuple((name,) for name in options.text_columns) or (TEXT_NAMES,),
        categories=tuple((name,) for name in options.category_columns) or (CATEGORY_NAMES,),
    )
    if all("?curid=" in _text(row.get("url")) for row in sample):
        return fields._replace(markup=options.markup or "extracted")
    return fields._replace(markup=options.markup or markup_of(list(map(fields.text, sample))))


def check_fields(file: Opened, sample: Sequence[Row]) -> None:
    """Refuse a file whose first rows lack a field that the user chose, or may hide their text elsewhere."""
    options = file.options
    keys = dict.fromkeys(key for row in sample for key in row)
    wanted: list[tuple[str, ...]] = [(name,) for name in options.columns]
    others = set(map(column_key, keys)) - _HEADING_KEYS - set(map(column_key, options.columns))
    has_title = options.title_column or _key(tuple(keys), TITLE_NAMES)
    if not options.text_columns and (others or not has_title):
        wanted.append(TEXT_NAMES)
    for names in wanted:
        if not any(_holds(row, names) for row in sample):
            found = ", ".join(keys)[:200] or "none"
            cure = "choose one of those" + (" with --text-column" if names is TEXT_NAMES else "")
            raise NoCorpusError(f"{file.label} has no field named {names[0]!r} (it has: {found}): {cure}.")


def _holds(row: Row, names: tuple[str, ...]) -> bool:
    return _key(tuple(row), names) is not None or _value(row, names) is not None


def _value(row: Row, names: tuple[str, ...]) -> object:
    if (key := _key(tuple(row), names)) is not None:
        return row[key]
    outer, _, inner = names[0].partition(".")
    nested = _value(row, (outer,)) if inner else None
    return _value(nested, (inner,)) if isinstance(nested, dict) else None


@lru_cache(maxsize=256)
def _key(keys: tuple[str, ...], names: tuple[str, ...]) -> str | None:
    if names[0] in keys:
        return names[0]
    spelled = {column_key(key): key for key in reversed(keys)}
    return next((spelled[key] for key in map(column_key, names) if key and key in spelled), None)


def _text(value: object) -> str:
    """The text in a value, however deep, with lists as paragraphs."""
    if isinstance(value, str):
        return value.strip()
    paragraphs, stack = [], [value]
    while stack:
        match stack.pop():
            case list(items):
                stack += reversed(items)
            case dict(items):
                stack += reversed(items.values())
            case float(number) if isnan(number):
                pass
            case float(number) if number.is_integer():
                paragraphs.append(str(int(number)))
            case other if other is not None:
                paragraphs.append(str(other).strip())
    return "\n\n".join(filter(None, paragraphs))


def _categories(row: Row, names: tuple[str, ...]) -> Iterator[str]:
    """The paths in a field: one, a list, or a list that was written into one cell."""
    value = _value(row, names)
    if isinstance(value, str) and value.startswith(("['", '["', "[]")):
        value = [item for _, item in _QUOTED.findall(value)]
    elif isinstance(value, str):
        # Names such as `Beds, Frames & Bases` have commas, so these count only under a plural heading.
        is_plural = (_key(tuple(row), names) or names[0]).lower().endswith("s")
        value = re.split(r"[|;\n]" if re.search(r"[|;\n]", value) or not is_plural else ",", value)
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict):
            item = _value(item, ("path", *TITLE_NAMES, "label"))
        path = " > ".join(map(_text, item)) if isinstance(item, list) else _text(item)
        mark = next((mark for mark in _LEVEL_MARKS if mark.search(path)), _LEVEL_MARKS[0])
        if levels := [" ".join(words) for level in mark.split(path) if (words := level.split())]:
            yield " > ".join(levels)
