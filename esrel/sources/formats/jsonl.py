"""JSON with an object for each article: one to a line, or a small array of them."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any

import orjson

from esrel.errors import InputError, LimitError
from esrel.files import undecodable
from esrel.sources.base import BATCH_BYTES, Record
from esrel.sources.formats.base import Format, NoCorpusError, Opened, Read, language_in_url
from esrel.sources.formats.fields import SAMPLE_ROWS, Fields, choose_fields
from esrel.sources.runs import Run, cut, grouped
from esrel.sources.screening import too_long

MAX_ARRAY_BYTES = 200_000_000

_OPENING = re.compile(r'\s*+(\[\s*+)?\{\s*+"')
_ONE_VALUE = re.compile(r"\s*+(\[|\{[ \t\r]*\n)")


def _reads(file: Opened) -> Iterator[Read]:
    chunks = _array_as_lines(file) if _ONE_VALUE.match(file.head()) else file.chunks()
    fields = None
    for line, run in numbered(cut(chunks, b"\n")):
        if fields is None and not run.oversized:
            sample = [row for _, row in islice(objects(file.label, line, run.data), SAMPLE_ROWS)]
            fields = choose_fields(file, sample) if sample else None
        if run.oversized:
            yield oversized(file, line)
        elif fields:
            yield partial(_read_lines, file.label, fields, line, run.data)


def _read_lines(label: str, fields: Fields, line: int, data: bytes) -> Iterator[Record]:
    return fields.records(objects(label, line, data))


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
    """The object on each line, with the line's number."""
    for number, line in enumerate(data.splitlines(), first_line):
        if line and not line.isspace():
            row = _loads(line, label, number)
            if not isinstance(row, dict):
                raise InputError(f'{label}, line {number}: write each article as an object, {{"text": ...}}.')
            yield number, row


def _loads(data: bytes, label: str, line: int) -> object:
    try:
        return orjson.loads(data)
    except orjson.JSONDecodeError:
        pass
    # Python's own writer emits NaN and halves of surrogate pairs, which are not JSON.
    try:
        value = json.loads(data, parse_constant=lambda _: None)
        return orjson.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    except UnicodeError as error:
        raise undecodable(f"{label}, line {line},") from error
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too deep or too large")
        line += getattr(error, "lineno", 1) - 1
        raise InputError(
            f"{label}, line {line}: the JSON is cut short or corrupt ({cause}); mend that line."
        ) from error


def _array_as_lines(file: Opened) -> Iterator[bytes]:
    data = b"".join(islice(file.chunks(), MAX_ARRAY_BYTES // BATCH_BYTES))
    if file.content.peek(1):
        limit = MAX_ARRAY_BYTES // 1_000_000
        raise LimitError(f"{file.label} is one JSON value of over {limit} MB: write one object to a line.")
    value = _loads(data, file.label, 1)
    rows = value if isinstance(value, list) else [value]
    if not rows or not all(isinstance(row, dict) for row in rows):
        raise NoCorpusError(f'{file.label} holds no articles: write each as an object, {{"text": ...}}.')
    lines = chain.from_iterable((orjson.dumps(row), b"\n") for row in rows)
    return map(b"".join, grouped(lines, len, BATCH_BYTES))


FORMAT = Format(_reads, _OPENING.match, (".jsonl", ".ndjson", ".json"), language_in_url)
