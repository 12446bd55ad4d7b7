"""Lines into rows of cells: separators, quotes, comments and the header."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple
from unicodedata import normalize

from esrel.errors import InputError

MAX_CELL_LENGTH = 64_000_000
MAX_TITLE_ROWS = 30
SAMPLE_LINES = 500
SAMPLE_LENGTH = 1_000_000
# On a tie the earlier wins, being the rarer inside a cell.
SEPARATORS = "\t;|,，、"
SPACES = " \u3000"
NO_SEPARATOR = "\x1f"

Names = Collection[str]
"""What a column may be called, best first. Letter case, spaces and punctuation do not count."""
_Test = Callable[[str], bool]

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?[\d.,]*\d")
_COMMENT = re.compile(r"#(#|\s|$)|```")
_DECIMAL_COMMA_AT_END = re.compile(r"(?<= )-?\d+,\d+\s*$")


class Row(NamedTuple):
    """The cells of a record, without the spaces around them, and the line where it starts."""

    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        """A cell, which is empty if the row stops short of it."""
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


def line_error(name: str, line: int, problem: str) -> InputError:
    return InputError(f"{name}, line {line}: {problem}")


def read_rows(
    lines: Iterable[str], name: str, *, one_column: bool = False, is_heading: _Test | None = None
) -> Iterator[Row]:
    """Every row that is no comment, empty ones included. The separator is told from the first lines.

    `is_heading` is for files whose cells are documents, which may look like anything: the line with
    such a cell alone shows the separator, and nothing below it is a comment.
    """
    lines = iter(lines)
    sample = _take_sample(lines)
    if sample and (declared := _SEPARATOR_LINE.fullmatch(sample[0])):
        separator, sample[0] = declared[1], "\n"
    else:
        separator = (is_heading and _header_separator(sample, is_heading)) or _find_separator(
            sample, one_column
        )
    return _split(chain(sample, lines), separator, name, is_heading)


def usual_width(rows: Iterable[Row]) -> tuple[int, int]:
    """The commonest number of cells above one, and how many rows have it."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1 and row.filled)
    return max(widths.items(), key=lambda item: (item[1], -item[0]), default=(1, 0))


def _take_sample(lines: Iterator[str]) -> list[str]:
    sample, length = [], 0
    for line in lines:
        sample.append(line)
        length += len(line)
        if len(sample) == SAMPLE_LINES or length > SAMPLE_LENGTH:
            break
    return sample


def _header_separator(sample: list[str], is_heading: _Test) -> str | None:
    for line in sample[:MAX_TITLE_ROWS]:
        headings = {mark: sum(map(is_heading, line.split(mark))) for mark in SEPARATORS if mark in line}
        if any(headings.values()):
            return max(headings, key=headings.__getitem__)
        if is_heading(line):
            return NO_SEPARATOR
    return None


def _find_separator(sample: list[str], one_column: bool) -> str:
    # In `sun sunlight 7,5` the comma separates nothing.
    sample = [_DECIMAL_COMMA_AT_END.sub("0", line) if line.count(",") == 1 else line for line in sample]
    mark, split = _best_of(SEPARATORS, sample)
    if one_column:
        rows = sum(row.filled > 0 for row in _rows_before_error(sample, NO_SEPARATOR))
        return mark if 2 * split > rows else NO_SEPARATOR
    space, split_by_space = _best_of(SPACES, sample)
    if split_by_space > 2 * split and not _may_be_phrases(sample):
        return space
    return mark if split else ","


def _may_be_phrases(sample: list[str]) -> bool:
    """A few lines like `ice cream cake` have as many words each by chance, not as columns."""
    rows = [line.split() for line in sample if line.strip() and '"' not in line]
    return 0 < len(rows) < 5 and all(len(row) > 2 and all(map(str.isalpha, row)) for row in rows)


def _best_of(separators: str, sample: list[str]) -> tuple[str, int]:
    """The separator that splits the most rows alike, and how many those are."""
    splits = {separator: usual_width(_rows_before_error(sample, separator))[1] for separator in separators}
    return max(splits.items(), key=lambda item: item[1])


def _rows_before_error(sample: list[str], separator: str) -> Iterator[Row]:
    with suppress(InputError):
        yield from _split(iter(sample), separator, "")


def _split(lines: Iterator[str], separator: str, name: str, is_heading: _Test | None = None) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_LENGTH))
    feed = _Feed(lines)
    number, comments = 1, True
    for line in feed:
        if not (comments and _COMMENT.match(line)) and line.rstrip() != "```":
            try:
                cells = _cells(line, feed, separator)
            except csv.Error as error:
                problem = 'a quote is not closed where its cell ends; inside a quoted cell, write " as "".'
                raise line_error(name, number, problem) from error
            yield Row(number, [cell.strip() for cell in cells])
            comments = comments and not (is_heading and any(map(is_heading, cells)))
        number += len(feed.taken)
        feed.taken.clear()


def _cells(line: str, feed: _Feed, separator: str) -> list[str]:
    """The record that opens with `line`, and goes on in `feed` if a quoted cell holds a line break."""
    if '"' not in line:
        return line.split() if separator in SPACES else line.split(separator)
    try:
        record = chain([line.strip(" \n") + "\n" if line.count('"') % 2 == 0 else line], feed)
        cells = next(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
        # Two stray quotes must not join the whole rows between them.
        tabs = {taken.count("\t") for taken in feed.taken}
        if separator != "\t" or len(feed.taken) == 1 or tabs != {len(cells) - 1}:
            return cells
    except csv.Error:
        if separator not in ("\t", NO_SEPARATOR):
            raise
    # Most programs that write tabs quote nothing, so this quote is text.
    feed.put_back_all_but_first()
    return line.split(separator)


class _Feed:
    """Lines, remembering those of the current record."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self._again: list[str] = []
        self.taken: list[str] = []

    def __iter__(self) -> _Feed:
        return self

    def __next__(self) -> str:
        self.taken.append(self._again.pop() if self._again else next(self._lines))
        return self.taken[-1]

    def put_back_all_but_first(self) -> None:
        self._again += reversed(self.taken[1:])
        del self.taken[1:]


def column_key(name: str) -> str:
    """`Word 1`, `word_1` and `WORD1` are one name."""
    return "".join(filter(str.isalnum, normalize("NFKC", name).casefold()))


def is_numeric(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def find_header(top: Sequence[Row], names: Names, name: str, header: bool | None) -> tuple[Row | None, int]:
    """The header among the `top` rows of a file, if it has one, and the place where the data starts."""
    start = after_title(top)
    if header is False or start == len(top):
        return None, start
    keys = {column_key(known) for known in names} - {""}
    for place, row in enumerate(top[:MAX_TITLE_ROWS]):
        if not _names_columns(row, top[place + 1 :], keys):
            continue
        if all(_is_title(above, row) for above in top[:place]) or _is_set_apart(top[:place]):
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


def _is_set_apart(above: Sequence[Row]) -> bool:
    """Above a single column, only the empty row tells a title from the data."""
    return sum(row.filled for row in above) <= 2 and not above[-1].filled


def after_title(top: Sequence[Row]) -> int:
    """With no header to go by, a title is lone cells that an empty row parts from a wider table."""
    wide = next((place for place, row in enumerate(top) if row.filled > 1), 0)
    if 0 < wide < MAX_TITLE_ROWS and not top[wide - 1].filled:
        return wide
    return next((place for place, row in enumerate(top) if row.filled), len(top))
