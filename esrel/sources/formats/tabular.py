"""Files with a row for each article: CSV and TSV, Parquet, and plain lines."""

import io
import re
from collections.abc import Iterator

from esrel.errors import LimitError
from esrel.sources.formats.base import Format, NoCorpusError, Opened, Read
from esrel.sources.formats.fields import (
    ID_NAMES,
    TEXT_NAMES,
    TITLE_NAMES,
    NumberedRow,
    check_fields,
    row_reads,
)
from esrel.sources.formats.jsonl import numbered
from esrel.sources.runs import MAX_RECORD_BYTES, cut
from esrel.tables import column_key, stream_table
from esrel.tables.rows import line_error

_TEXT_KEYS = frozenset(map(column_key, TEXT_NAMES))
_OTHER_KEYS = frozenset(map(column_key, (*ID_NAMES, *TITLE_NAMES)))


def _csv_reads(file: Opened) -> Iterator[Read]:
    return row_reads(file, _csv_rows(file))


def _csv_rows(file: Opened) -> Iterator[NumberedRow]:
    names = (*file.options.columns, *ID_NAMES, *TITLE_NAMES, *TEXT_NAMES)
    header, rows = stream_table(_lines(file), file.label, names)
    if header is None:
        raise NoCorpusError(f"{file.label} has no rows: export it again.")
    # Before any row, so that a table of something else is not blamed for its rows.
    check_fields(file, [dict.fromkeys(header)])
    for line, cells in rows:
        if any(header[len(cells) :]):
            problem = (
                f"{len(cells)} cells, not {len(header)}; is the file cut short, or a line break unquoted?"
            )
            raise line_error(file.label, line, problem)
        yield line, dict(zip(header, cells, strict=False))


def _lines(file: Opened) -> Iterator[str]:
    for run in cut(file.chunks(), b"\n"):
        if run.oversized:
            raise LimitError(
                f"{file.label} has a line of over {MAX_RECORD_BYTES // 1_000_000} MB: remove it."
            )
        yield from io.StringIO(run.data.decode())


def _is_csv(head: str) -> bool:
    keys = set(map(column_key, re.split(r"[,;\t|]", head[:1000].partition("\n")[0])))
    return bool(keys & _TEXT_KEYS and keys & _OTHER_KEYS)


def _line_reads(file: Opened) -> Iterator[Read]:
    return row_reads(file, _line_rows(file))


def _line_rows(file: Opened) -> Iterator[NumberedRow]:
    for first, run in numbered(cut(file.chunks(), b"\n")):
        if run.oversized:
            yield first, None
        else:
            lines = enumerate(run.data.decode().split("\n"), first)
            yield from ((line, {"text": text}) for line, text in lines if text.strip())


CSV = Format(_csv_reads, _is_csv, (".csv", ".tsv", ".tab"))
# Nothing marks it, so it is read only on request.
LINES = Format(_line_reads)
