"""Telling the header, and any title above it, from the data."""

import re
from collections.abc import Collection, Sequence
from unicodedata import normalize

from esrel.tables.rows import MAX_TITLE_ROWS, Row, line_error

Names = Collection[str]
"""What a column may be called, best first. Letter case, spaces and punctuation do not count."""

_NUMBER = re.compile(r"[-+]?[\d.,]*\d")


def column_key(name: str) -> str:
    """`Word 1`, `word_1` and `WORD1` are one name."""
    return "".join(filter(str.isalnum, normalize("NFKC", name).casefold()))


def is_numeric(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def find_header(top: Sequence[Row], names: Names, name: str, header: bool | None) -> tuple[Row | None, int]:
    """The header among the `top` rows of a file, if it has one, and the place where the data starts."""
    start = _after_title(top)
    if header is False or start == len(top):
        return None, start
    keys = {column_key(known) for known in names} - {""}
    for place, row in enumerate(top[:MAX_TITLE_ROWS]):
        if not _names_columns(row, top[place + 1 :], keys):
            continue
        if all(_is_title(above, row) for above in top[:place]):
            return row, place + 1
        if _is_numbered(row, keys):
            raise line_error(name, row.line, "this header has rows of data above it; move it to the top.")
    return (top[start], start + 1) if header else (None, start)


def cell_key(cell: str) -> str:
    """The `column_key` of a cell that is short enough to be a name."""
    return column_key(cell) if len(cell) < 100 else ""


def _is_numbered(row: Row, keys: set[str]) -> bool:
    """Names like `word1` and `word2` are never data."""
    return sum(key in keys and key[-1].isdigit() for key in map(cell_key, row.cells)) > 1


def _names_columns(row: Row, below: Sequence[Row], keys: set[str]) -> bool:
    if _is_numbered(row, keys):
        return True
    known = [column for column, cell in enumerate(row.cells) if cell_key(cell) in keys]
    # `score,rating,8.5` is a rated pair of words.
    if not known or (any(map(is_numeric, row.cells)) and max(known) < 2):
        return False
    if len({cell_key(row.cells[column]) for column in known}) > 1:
        return True
    # One known name may be a word like any other, unless it stands alone or over numbers.
    data = [other for other in below if other.filled]
    if row.filled == 1:
        return all(other.filled == 1 for other in data)
    cells = [cell for other in data if (cell := other.cell(known[0]))]
    return 2 * sum(map(is_numeric, cells)) > len(cells)


def _is_title(row: Row, header: Row) -> bool:
    return row.filled < header.filled or row.cell(0).endswith(":")


def _after_title(top: Sequence[Row]) -> int:
    """With no header to go by, a title is lone cells that an empty row parts from a wider table."""
    wide = next((place for place, row in enumerate(top) if row.filled > 1), 0)
    if 0 < wide < MAX_TITLE_ROWS and not top[wide - 1].filled:
        return wide
    return next((place for place, row in enumerate(top) if row.filled), len(top))
