"""The one reader of JSON objects: one to a line, one after another, or in an array."""

import json
import re
from collections.abc import Iterator
from typing import Any

from esrel.tables.rows import line_error

COMMENTS = r"(?:\s++|(?://|#|```).*+)*+"
"""A pattern for the space, comments and Markdown fences that may stand before an object."""

_OPENING = re.compile(COMMENTS + r'(?:\[\s*+)?(?:\{\s*+["}]|\]\s*\Z)')
_BETWEEN = re.compile(r"(?:[\s,\ufeff]++|(?://|#|```).*+)*+")
_ESCAPE = re.compile(r"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)", re.IGNORECASE)
# Unlike orjson, it keeps integers of any size exact, and takes the NaN that Python writes for no value.
_DECODER = json.JSONDecoder(parse_constant=lambda _: None)


def is_json(text: str) -> bool:
    """Whether a file opens with an object, or with an array of them."""
    return _OPENING.match(text) is not None


def json_lines(text: str, name: str, line: int = 1) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object, after the number of the line where it starts. `text` starts on `line`."""
    if "\\ud" in text or "\\uD" in text:
        # Half of a surrogate pair is no character, and could not be stored.
        text = _ESCAPE.sub(lambda escape: "?" if escape[1] else escape[0], text)
    start, end, in_array = 0, 0, False
    while (gap := _BETWEEN.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        if text[start] == ("]" if in_array else "["):
            end, in_array = start + 1, not in_array
            continue
        try:
            record, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "too deep or too large")
            raise line_error(name, line, f"the JSON is cut short or corrupt ({cause}); mend it.") from error
        if not isinstance(record, dict):
            raise line_error(name, line, 'this is not an object; write each record as in {"text": "tea"}.')
        yield line, record
    if in_array:
        raise line_error(name, line, "the JSON is cut short after this, with no ]; export it again.")
