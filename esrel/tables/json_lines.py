"""Small files with one JSON object to a line."""

from collections.abc import Iterator
from typing import Any

import orjson

from esrel.tables.rows import line_error


def json_lines(text: str, name: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object, after the number of its line."""
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = orjson.loads(line)
        except orjson.JSONDecodeError as error:
            raise line_error(name, number, "this is not JSON; write one whole object to a line.") from error
        if not isinstance(record, dict):
            raise line_error(name, number, "this is not an object; write one {...} to a line.")
        yield number, record
