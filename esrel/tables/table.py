"""A delimited file with its columns and numbers, and the files of pairs and of terms."""

import io
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from unicodedata import normalize

from esrel.errors import InputError
from esrel.files import StrPath, display_name, read_text
from esrel.tables.rows import (
    MAX_TITLE_ROWS,
    Names,
    Row,
    cell_key,
    column_key,
    find_header,
    is_numeric,
    line_error,
    read_rows,
    usual_width,
)

_STEMS = (
    *("word", "term", "text", "phrase", "sentence", "concept", "entity", "item", "lemma", "keyword"),
    *("doc", "document", "question", "col", "column", "wort", "mot", "palabra", "単語", "語"),
)
FIRST = (*(stem + mark for stem in _STEMS for mark in "1a"), "first word", "w1", "a")
SECOND = (*(stem + mark for stem in _STEMS for mark in "2b"), "second word", "w2", "b")
_ROLES = ("hyponym", "hypernym", "hypo", "hyper", "source", "target", "下位語", "上位語")
PAIR_NAMES = (*FIRST, *SECOND, *_ROLES)
TERM_NAMES = ("term", "terms", "word", "words", "keyword", "keywords", "phrase", "query", "lemma", "単語")
_TALLIES = ("count", "frequency", "freq", "score", "weight", "rank", "id")

_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE)
_DECIMAL_OR_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True)
class Table:
    """The rows of data, none of them empty, and the header's cells if there is one."""

    name: str
    header: list[str] | None
    rows: list[Row]

    def find(self, names: Names) -> int | None:
        """The column under the first of `names` that the header has."""
        keys = [column_key(cell) for cell in self.header or ()]
        return next((keys.index(key) for key in map(column_key, names) if key and key in keys), None)

    def column(self, names: Names, position: int | None = None) -> int:
        """The column with one of these names or, in a file with no header, the one at `position`."""
        found = position if self.header is None else self.find(names)
        if found is None:
            has = (
                f"its columns are {', '.join(filter(None, self.header))}"
                if self.header
                else "it has no header"
            )
            raise InputError(f"{self.name} needs a column named '{next(iter(names))}', but {has}.")
        return found

    def text(self, row: Row, column: int) -> str:
        """A cell that must not be empty."""
        if not (cell := row.cell(column)):
            raise self.error(row, f"{self._label(column)} is empty; fill it in or remove the row.")
        return cell

    def number(self, row: Row, column: int) -> float:
        """A finite number, written with a decimal point or a decimal comma."""
        cell = normalize("NFKC", self.text(row, column)).replace("−", "-")
        if not _NUMBER.fullmatch(cell) or not math.isfinite(value := float(cell.replace(",", "."))):
            raise self.error(row, f"{self._label(column)} holds {cell[:40]!r}; write a number there.")
        if _DECIMAL_OR_THOUSANDS.fullmatch(cell) and not self._has_decimal_commas:
            cure = f"write {cell.replace(',', '.')} or {cell.replace(',', '')}"
            raise self.error(row, f"the comma in {cell} may mark decimals or thousands; {cure}.")
        return value

    def error(self, row: Row, problem: str) -> InputError:
        """An error that names the file and the row's line."""
        return line_error(self.name, row.line, problem)

    def _label(self, column: int) -> str:
        title = Row(0, self.header or []).cell(column)
        return f"column {title!r}" if title else f"column {column + 1}"

    @cached_property
    def _has_decimal_commas(self) -> bool:
        cells = (cell for row in self.rows for cell in row.cells if "," in cell)
        return any(_NUMBER.fullmatch(cell) and not _DECIMAL_OR_THOUSANDS.fullmatch(cell) for cell in cells)


def read_table(
    path: StrPath,
    names: Names = (),
    *,
    header: bool | None = None,
    one_column: bool = False,
    encoding: str | None = None,
) -> Table:
    """Read a delimited file whole ("-" for standard input).

    A row is the header if it holds some of `names`, all the names that its columns may have;
    `header` settles the question. With `one_column`, spaces and stray commas separate nothing.
    """
    text = read_text(path, encoding=encoding)
    return parse_table(text, display_name(path), names, header=header, one_column=one_column)


def parse_table(
    text: str, name: str, names: Names, *, header: bool | None = None, one_column: bool = False
) -> Table:
    """As `read_table`, for the text of the file `name`."""
    text = normalize("NFC", text).replace("\xa0", " ").replace("\0", "")
    rows = read_rows(io.StringIO(text), name, one_column=one_column)
    titles, data = _header_and_data(rows, name, names, header)
    return Table(name, titles, list(data))


def stream_table(lines: Iterable[str], name: str, names: Names) -> tuple[list[str] | None, Iterator[Row]]:
    """The header and the rows of a table of documents, which is too large to hold and needs a header."""
    keys = set(map(column_key, names)) - {""}
    rows = read_rows(lines, name, is_heading=lambda cell: cell_key(cell) in keys)
    return _header_and_data(rows, name, names, header=True)


def _header_and_data(
    rows: Iterator[Row], name: str, names: Names, header: bool | None
) -> tuple[list[str] | None, Iterator[Row]]:
    top = list(islice(rows, 2 * MAX_TITLE_ROWS))
    titles, start = find_header(top, names, name, header)
    width = len(titles.cells) if titles else usual_width(top[start:])[0]
    return titles.cells if titles else None, checked_rows(chain(top[start:], rows), width, name)


def checked_rows(rows: Iterable[Row], width: int, name: str) -> Iterator[Row]:
    """The rows that are not empty. One that is wider than the table is an error."""
    for row in rows:
        if any(row.cells[width:]):
            problem = (
                f"{len(row.cells)} cells, not {width}; put quotes around a cell that holds the separator."
            )
            raise line_error(name, row.line, problem)
        if row.filled:
            yield row


def pair_columns(table: Table) -> tuple[int, int]:
    """The columns named like `word1` and `word2`, wherever they stand; otherwise the first two."""
    if table.find(FIRST) is None and table.find(SECOND) is None:
        return 0, 1
    return table.column(FIRST), table.column(SECOND)


def read_pairs(
    path: StrPath, *, header: bool | None = None, encoding: str | None = None
) -> list[tuple[str, str]]:
    """The pairs of words, phrases or texts in a file, in order."""
    table = read_table(path, (*PAIR_NAMES, "score"), header=header, encoding=encoding)
    if not table.rows:
        raise InputError(f"{table.name} holds no pairs: write one to a line, as in coffee,tea.")
    first, second = pair_columns(table)
    return [(table.text(row, first), table.text(row, second)) for row in table.rows]


def read_terms(path: StrPath, *, header: bool | None = None, encoding: str | None = None) -> list[str]:
    """The terms in a file, one to a line or in a column named like `term`, in order."""
    table = read_table(path, (*TERM_NAMES, *_TALLIES), header=header, encoding=encoding, one_column=True)
    if header is None and table.header is None and len(table.rows) > 1:
        first, *rest = table.rows
        if first.filled > 1 and any(cell_key(cell) in TERM_NAMES for cell in first.cells):
            is_data = any(map(is_numeric, first.cells))
            table = table if is_data else Table(table.name, first.cells, rest)
    if not table.rows:
        raise InputError(f"{table.name} holds no terms: write one to a line.")
    if table.header is None:
        for row in table.rows:
            if any(cell and not is_numeric(cell) for cell in row.cells[1:]):
                raise table.error(row, "several terms; write one to a line, or head their column 'term'.")
    column = table.find(TERM_NAMES) or 0
    return [table.text(row, column) for row in table.rows]
