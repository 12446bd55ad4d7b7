"""The rating sheet of Chan et al. (section 2): how relevant is this word to this article's subject?"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from esrel.errors import InputError
from esrel.evaluation.rated import numeric_columns
from esrel.files import StrPath
from esrel.tables import Row, Table, column_key, read_table

LOWEST, HIGHEST = 1, 7
COLUMNS = ("article", "word", "rating", "key")

_KEY = re.compile(r"key-([0-7][0-9a-f]{15})((?:[0-9a-f]{2})*)", re.IGNORECASE)
_RATER_PREFIXES = ("rating", "rater")
_NOT_RATERS = {*COLUMNS, "mean", "average", "avg", "median", "sd", "sum", "total", "id", "no", "row"}


class Item(NamedTuple):
    """A word to be rated in an article."""

    concept: int
    title: str
    word: str
    id: str = ""

    def row(self) -> tuple[str, str, str, str]:
        """Its cells under `COLUMNS`. A spreadsheet would round a plain number and reformat some titles."""
        return self.title, self.word, "", f"key-{self.concept:016x}{self.id.encode().hex()}"


class RatedItem(NamedTuple):
    concept: int
    word: str
    ratings: tuple[float, ...]
    """One from each rater who filled in this row."""
    file: str
    line: int
    id: str = ""


@dataclass(frozen=True)
class Ratings:
    items: tuple[RatedItem, ...]
    raters: tuple[str, ...]
    """Each as `file: column`."""


def read_ratings(paths: Iterable[StrPath], *, encoding: str | None = None) -> Ratings:
    """Filled-in sheets. Several raters are several files, several columns, or both."""
    items: list[RatedItem] = []
    raters: list[str] = []
    for path in dict.fromkeys(paths):
        table = read_table(path, COLUMNS, encoding=encoding)
        key, word = table.column(["key"]), table.column(["word"])
        columns = _rater_columns(table)
        raters += [f"{table.name}: {title}" for title in columns.values()]
        items += [
            RatedItem(
                int(found[1], 16),
                table.text(row, word),
                tuple(_rating(table, row, column) for column in columns if row.cell(column)),
                table.name,
                row.line,
                bytes.fromhex(found[2]).decode(errors="replace"),
            )
            for row in table.rows
            if (found := _key(table, row, key))
        ]
    return Ratings(tuple(items), tuple(raters))


def _rater_columns(table: Table) -> dict[int, str]:
    """Columns headed like `rating 2`, or else of numbers, as under a rater's name."""
    numeric = numeric_columns(table) if table.rows else []
    found = {}
    for place, title in enumerate(table.header or ()):
        name = column_key(title)
        # Data frames write their row numbers first, under no name.
        is_other = name in _NOT_RATERS or not (name or place)
        is_rater = name.startswith(_RATER_PREFIXES) or (place in numeric and not is_other)
        if is_rater and any(row.cell(place) for row in table.rows):
            found[place] = title or f"column {place + 1}"
    if not found:
        raise InputError(
            f"{table.name} has no ratings: fill in its rating column, from {LOWEST} to {HIGHEST}."
        )
    return found


def _key(table: Table, row: Row, column: int) -> re.Match[str]:
    """A hash of the article's id and, for an index that numbers its articles otherwise, the id itself."""
    if not (key := _KEY.fullmatch(table.text(row, column))):
        raise table.error(row, "this key is not as `esrel layout sample` wrote it; restore it.")
    return key


def _rating(table: Table, row: Row, column: int) -> float:
    rating = table.number(row, column)
    if not LOWEST <= rating <= HIGHEST:
        raise table.error(row, f"the rating {rating:g} is off the scale; write {LOWEST} to {HIGHEST}.")
    return rating
