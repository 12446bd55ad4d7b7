"""CSV and TSV with a row for each article. Quoting hides where rows end, so the main process splits them."""

import io
import re
from collections.abc import Iterator
from functools import partial

from esrel.errors import LimitError
from esrel.files import HEAD_BYTES, encoding_of, undecodable
from esrel.sources.base import BATCH_BYTES
from esrel.sources.formats.base import Format, NoCorpusError, Opened, Read
from esrel.sources.formats.fields import (
    ID_NAMES,
    SAMPLE_ROWS,
    TEXT_NAMES,
    TITLE_NAMES,
    check_fields,
    choose_fields,
)
from esrel.sources.runs import grouped
from esrel.tables import Row, column_key, stream_table
from esrel.tables.rows import MAX_CELL_LENGTH, line_error

_NOT_ASCII = bytes(range(128, 256))
_TEXT_KEYS = frozenset(map(column_key, TEXT_NAMES))
_OTHER_KEYS = frozenset(map(column_key, (*ID_NAMES, *TITLE_NAMES)))


def _reads(file: Opened) -> Iterator[Read]:
    header, rows = _table(file)
    # Before any row, so that a table of something else is not blamed for its rows.
    check_fields(file, [dict.fromkeys(header)])
    fields = None
    for group in grouped(rows, lambda row: sum(map(len, row.cells)), BATCH_BYTES):
        named = [(row.line, _by_name(header, row, file.label)) for row in group]
        fields = fields or choose_fields(file, [row for _, row in named[:SAMPLE_ROWS]])
        yield partial(fields.records, named)


def _table(file: Opened) -> tuple[list[str], Iterator[Row]]:
    names = (*file.options.columns, *ID_NAMES, *TITLE_NAMES, *TEXT_NAMES)
    header, data = stream_table(_lines(file), file.label, names)
    if header is None:
        raise NoCorpusError(f"{file.label} has no rows: export it again.")
    return header, data


def _by_name(header: list[str], row: Row, label: str) -> dict[str, str]:
    if any(header[len(row.cells) :]):
        problem = (
            f"{len(row.cells)} cells, not {len(header)}; is the file cut short, or a line break unquoted?"
        )
        raise line_error(label, row.line, problem)
    return dict(zip(header, row.cells, strict=False))


def _lines(file: Opened) -> Iterator[str]:
    # The head may stop inside a character, which would not pass for UTF-8.
    head = file.content.peek(HEAD_BYTES).rstrip(_NOT_ASCII)
    try:
        with io.TextIOWrapper(file.content, encoding_of(head)) as text:
            while line := text.readline(MAX_CELL_LENGTH):
                if len(line) == MAX_CELL_LENGTH:
                    raise LimitError(
                        f"{file.label} has a line of over {MAX_CELL_LENGTH:,} characters: remove it."
                    )
                yield line
    except UnicodeError as error:
        raise undecodable(file.label) from error


def _recognises(head: str) -> bool:
    keys = set(map(column_key, re.split(r"[,;\t|]", head[:1000].partition("\n")[0])))
    return bool(keys & _TEXT_KEYS and keys & _OTHER_KEYS)


FORMAT = Format(_reads, _recognises, (".csv", ".tsv", ".tab"))
