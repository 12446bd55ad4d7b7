"""Rows of JSON or CSV into records: which fields hold the id, the title and the text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from xxhash import xxh32_hexdigest

from esrel.sources.base import Record, Skipped
from esrel.sources.formats.base import NoCorpusError, Opened
from esrel.sources.pages import Page, markup_of, page_record
from esrel.tables import column_key

ID_NAMES = ("id", "docid", "document id", "page id", "article id", "pid", "uid", "uuid")
TITLE_NAMES = ("title", "name", "headline", "subject", "heading", "タイトル")
TEXT_NAMES = (
    *("text", "body", "content", "contents", "source text", "wikitext", "markdown", "html", "full text"),
    *("page content", "article", "passage", "document", "abstract", "description", "summary", "本文"),
)
SAMPLE_ROWS = 100

Row = Mapping[str, object]


class Fields(NamedTuple):
    """How the rows of one file are read. Each tuple holds the names of one field, best first."""

    file: str
    id: tuple[str, ...]
    title: tuple[str, ...]
    texts: tuple[tuple[str, ...], ...]
    markup: str = "text"

    def records(self, rows: Iterable[tuple[int, Row]]) -> Iterator[Record]:
        """A record for each row and its line number."""
        for line, row in rows:
            title, text = _text(_value(row, self.title)), self.text(row)
            if text is None:
                yield Skipped(title or f"{self.file}, line {line}", "no text field", fault=True)
            else:
                id = _text(_value(row, self.id)) or made_up_id(self.file, line, title + text)
                yield page_record(Page(id, title, text), self.markup)

    def text(self, row: Row) -> str | None:
        values = [_value(row, names) for names in self.texts]
        return None if all(value is None for value in values) else _text(values)


def made_up_id(file: str, line: int, text: str) -> str:
    """The same on every run, and not shared with a file of the same name in another load."""
    return f"{file}:{line}-{xxh32_hexdigest(text.encode())}"


def choose_fields(file: Opened, sample: Sequence[Row]) -> Fields:
    """The fields that the user chose, or else the usual ones, and the markup that the first rows show."""
    check_fields(file, sample)
    options = file.options
    fields = Fields(
        file.name,
        id=(options.id_column,) if options.id_column else ID_NAMES,
        title=(options.title_column,) if options.title_column else TITLE_NAMES,
        texts=tuple((name,) for name in options.text_columns) or (TEXT_NAMES,),
    )
    if all("?curid=" in _text(row.get("url")) for row in sample):
        return fields._replace(markup=options.markup or "extracted")
    return fields._replace(markup=options.markup or markup_of([fields.text(row) or "" for row in sample]))


def check_fields(file: Opened, sample: Sequence[Row]) -> None:
    """Refuse a file in whose first rows there is no text, or no field that the user chose."""
    wanted: list[tuple[str, ...]] = [(name,) for name in file.options.columns]
    for names in wanted if file.options.text_columns else [*wanted, TEXT_NAMES]:
        if not any(_holds(row, names) for row in sample):
            found = ", ".join(dict.fromkeys(key for row in sample for key in row))[:200] or "none"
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
    paragraphs, stack = [], [value]
    while stack:
        match stack.pop():
            case list(items):
                stack += reversed(items)
            case dict(items):
                stack += reversed(items.values())
            case float(number) if number.is_integer():
                paragraphs.append(str(int(number)))
            case other if other is not None:
                paragraphs.append(str(other).strip())
    return "\n\n".join(filter(None, paragraphs))
