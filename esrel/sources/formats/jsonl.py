"""JSON with an object for each article: one to a line, or a small array of them."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from esrel.errors import InputError, LimitError
from esrel.sources.base import BATCH_BYTES
from esrel.sources.formats.base import Format, NoCorpusError, Opened, Read, language_in_url
from esrel.sources.formats.fields import NumberedRow, Row, row_reads
from esrel.sources.runs import Run, cut
from esrel.sources.screening import too_long
from esrel.tables.json_lines import COMMENTS, is_json, json_lines

MAX_ARRAY_BYTES = 200_000_000

_SPANS_LINES = re.compile(COMMENTS + r"(\[|\{(?!.*\}[ \t,]*(\n|\Z)).*\n)")


def _reads(file: Opened) -> Iterator[Read]:
    rows = _whole(file) if _SPANS_LINES.match(file.head()) else _by_line(file)
    return row_reads(file, ((line, _source_of(row) if row else row) for line, row in rows))


def _source_of(row: Row) -> Row:
    """The document in a search hit, as elasticdump writes them."""
    source = row.get("_source")
    return {**source, "id": row["_id"]} if isinstance(source, dict) and "_id" in row else row


def _by_line(file: Opened) -> Iterator[NumberedRow]:
    for line, run in numbered(cut(file.chunks(), b"\n")):
        yield from [(line, None)] if run.oversized else objects(file.label, line, run.data)


def _whole(file: Opened) -> Iterator[NumberedRow]:
    is_other = not is_json(file.head())
    data = b"".join(islice(file.chunks(), MAX_ARRAY_BYTES // BATCH_BYTES))
    if file.content.peek(1):
        limit = MAX_ARRAY_BYTES // 1_000_000
        raise LimitError(f"{file.label} is one JSON value of over {limit} MB: write one object to a line.")
    try:
        yield from objects(file.label, 1, data)
    except InputError as error:
        if is_other:
            raise NoCorpusError(str(error)) from error
        raise


def numbered(runs: Iterable[Run]) -> Iterator[tuple[int, Run]]:
    """The runs that hold anything, with the numbers of their first lines."""
    line = 1
    for run in runs:
        if run.data and not run.data.isspace():
            yield line, run
        line += run.data.count(b"\n") + run.oversized


def oversized(file: Opened, line: int) -> Read:
    return partial(list, [too_long(f"{file.name}, line {line}")])


def objects(label: str, first_line: int, data: bytes) -> Iterator[tuple[int, dict[str, Any]]]:
    """The objects in a run, with their lines' numbers."""
    return json_lines(data.decode(), label, first_line)


FORMAT = Format(_reads, is_json, (".jsonl", ".ndjson", ".json"), language_in_url)
