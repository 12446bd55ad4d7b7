"""A delimited file with its columns and numbers."""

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
from esrel.tables.header import Names, cell_key, column_key, find_header
from esrel.tables.rows import MAX_TITLE_ROWS, Row, line_error, read_rows, usual_width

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
    text = normalize("NFC", text).replace("\xa0", " ")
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
    return titles.cells if titles else None, _data(chain(top[start:], rows), width, name)


def _data(rows: Iterable[Row], width: int, name: str) -> Iterator[Row]:
    for row in rows:
        if any(row.cells[width:]):
            problem = (
                f"{len(row.cells)} cells, not {width}; put quotes around a cell that holds the separator."
            )
            raise line_error(name, row.line, problem)
        if row.filled:
            yield row
