"""Files with a row for each article: CSV and TSV, Parquet, and plain lines."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, zip_longest

from esrel.errors import InputError, LimitError, MissingExtraError
from esrel.files import content_name, damaged
from esrel.sources.base import BATCH_BYTES
from esrel.sources.formats.base import Format, NoCorpusError, Opened, Read
from esrel.sources.formats.fields import (
    CATEGORY_NAMES,
    ID_NAMES,
    SAMPLE_ROWS,
    TEXT_NAMES,
    TITLE_NAMES,
    NumberedRow,
    check_fields,
    row_reads,
)
from esrel.sources.formats.jsonl import numbered
from esrel.sources.runs import MAX_RECORD_BYTES, cut
from esrel.tables import column_key, stream_table
from esrel.tables.rows import Row, after_title, cell_key, line_error, read_rows
from esrel.tables.table import checked_rows

_PARQUET_ROWS = 256
_ROW_ID = re.compile(r"(?=\D*\d)[\w-]+")
_SENTENCE = re.compile(r"\S \S+[.!?]$|。|(?: \S++){6}")
_TEXT_KEYS = frozenset(map(column_key, TEXT_NAMES))
_OTHER_KEYS = frozenset(map(column_key, (*ID_NAMES, *TITLE_NAMES)))


def _csv_reads(file: Opened) -> Iterator[Read]:
    return row_reads(file, _csv_rows(file))


def _csv_rows(file: Opened) -> Iterator[NumberedRow]:
    names = (*file.options.columns, *ID_NAMES, *TITLE_NAMES, *TEXT_NAMES)
    if implied := _implied_header(file, names):
        rows = read_rows(_lines(file), file.label, one_column=True)
        rows = checked_rows((row for row in rows if row.line >= implied.line), len(implied.cells), file.label)
        header: list[str] | None = implied.cells
    else:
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


def _implied_header(file: Opened, names: Sequence[str]) -> Row | None:
    """Names for a table that opens with data, as MS MARCO's do, with the line where the data starts.

    A column whose role is in doubt goes by its number.
    """
    top: list[Row] = []
    with suppress(InputError):  # The head may end inside a quoted cell.
        top += islice(read_rows(io.StringIO(file.head()), file.label, one_column=True), SAMPLE_ROWS)
    top = [row for row in top[after_title(top) :] if row.filled]
    keys = {column_key(name) for name in names if not name.isdecimal()}
    if not top or any(cell_key(cell) in keys for row in top[:5] for cell in row.cells):
        return None
    line, (id, *others) = top[0]
    has_id = _ROW_ID.fullmatch(id) and any(" " in cell or not cell.isascii() for cell in others)
    if not (has_id or (others and any(map(_SENTENCE.search, top[0].cells)))):
        return None
    width = max(place for row in top for place, cell in enumerate(row.cells, 1) if cell)
    # Labels repeat, and would make one row replace another.
    has_ids = len({row.cell(0) for row in top if " " not in row.cell(0)}) == len(top)
    roles = ["id"] * has_ids
    if has_ids and width == 2:
        roles += ["text"]
    elif has_ids and width == 4 and others[0].startswith("http"):
        roles += ["url", "title", "text"]
    numbered = zip_longest(map(str, range(1, width + 1)), roles)
    return Row(line, [role if role and number not in names else number for number, role in numbered])


def _lines(file: Opened) -> Iterator[str]:
    for run in cut(file.chunks(), b"\n"):
        if run.oversized:
            raise LimitError(
                f"{file.label} has a line of over {MAX_RECORD_BYTES // 1_000_000} MB: remove it."
            )
        yield from io.StringIO(run.data.decode())


def _is_csv(head: str) -> bool:
    keys = set(map(column_key, re.split(r"[,;\t|]", head[:1000].partition("\n")[0])))
    if keys & _TEXT_KEYS and keys & _OTHER_KEYS:
        return True
    lines = [line.partition("\t") for line in head.split("\n")[:-1] if line]
    return len(lines) > 1 and all(tab and _ROW_ID.fullmatch(id) for id, tab, _ in lines)


def _parquet_reads(file: Opened) -> Iterator[Read]:
    return row_reads(file, _parquet_rows(file))


def _parquet_rows(file: Opened) -> Iterator[NumberedRow]:
    try:
        import pyarrow as pa
        from pyarrow.parquet import ParquetFile
    except ImportError as error:
        raise MissingExtraError(f"Reading {file.label}", "parquet") from error
    if file.path is None or content_name(file.path) != file.path:
        raise InputError(f"{file.label} is Parquet, which is read from its end: give it as a plain file.")
    names = (*file.options.columns, *ID_NAMES, *TITLE_NAMES, *TEXT_NAMES, *CATEGORY_NAMES, "url")
    keys = {column_key(part) for name in names for part in (name, name.partition(".")[0])}
    size, done = file.path.stat().st_size, 0
    try:
        with ParquetFile(file.path, pre_buffer=False, buffer_size=BATCH_BYTES) as table:
            for first in islice(table.iter_batches(1), 1):
                check_fields(file, first.to_pylist())
            # Vectors and images would cost more to convert than all the text.
            wanted = [column for column in table.schema_arrow if column_key(column.name) in keys]
            # Older writers do not mark strings as text.
            schema = pa.schema([c.with_type(pa.string()) if c.type == pa.binary() else c for c in wanted])
            for batch in table.iter_batches(_PARQUET_ROWS, columns=schema.names, use_threads=False):
                yield from enumerate(batch.cast(schema).to_pylist(), done + 1)
                done += batch.num_rows
                file.stored.seek(size * done // table.metadata.num_rows)
    except (pa.ArrowException, OSError) as error:
        raise damaged(file.label, str(error).strip(".\n")) from error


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
PARQUET = Format(_parquet_reads, re.compile("PAR1[\0-\x1f]").match, (".parquet", ".parq", ".pq"))
# Nothing marks it, so it is read only on request.
LINES = Format(_line_reads)
