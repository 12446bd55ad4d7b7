"""What the passes share: marks, entities and the pairing of brackets.

Marks are control characters that carry layout, so that no pass keeps offsets. None is white space to
Python, and all sort below the space.
"""

import html
import re
from collections.abc import Callable
from html.entities import html5

from esrel.errors import LimitError

OPEN_BOLD, CLOSE_BOLD = "\x01", "\x02"
OPEN_ITALIC, CLOSE_ITALIC = "\x03", "\x04"
OPEN_ANCHOR, CLOSE_ANCHOR = "\x05", "\x06"
OPEN_CAPTION, CLOSE_CAPTION = "\x07", "\x08"
OPEN_LIST, CLOSE_LIST = "\x0e", "\x0f"
# One for each depth, from 1.
OPEN_HEADINGS, CLOSE_HEADING = "\x10\x11\x12\x13\x14", "\x15"
# Ends a line of the result. A newline of the source is only a space.
BREAK = "\x16"
# Stands where something was dropped, so that the punctuation round it can be tidied.
HOLE = "\x17"
# Keeps two pieces of markup from reading as one, as <nowiki/> does.
SEAM = "\x18"
# Cancels the spaces next to it.
GLUE = "\x19"
# Becomes CLOSE_ANCHOR, after the letters that follow it.
CLOSE_AFTER_TRAIL = "\x1a"

MARKS = "".join(map(chr, [*range(0x01, 0x09), *range(0x0E, 0x1B)]))

# MediaWiki's own limit on expansion. It bounds how often a character is copied.
MAX_NESTING = 100
# The scripts that put no spaces between words.
UNSPACED = "\u0e00-\u0eff\u3041-\u30ff\u3400-\u9fff"

_ENTITY = re.compile(r"&(#\d{1,8}+|#[xX][0-9a-fA-F]{1,8}+|[a-zA-Z0-9]{2,32}+);")
_TYPOGRAPHY = {
    **dict.fromkeys("\xa0\u2002\u2003\u2009\u200a\u2028\u202f\u3000", " "),
    **dict.fromkeys("\xad\u200b\u200e\u200f\u2060\ufeff", ""),
}
# A line's own markup (*, #, ;) needs no entity: a seam or a break stands before it.
_ENTITIES = {ord(character): f"&#{ord(character)};" for character in "<>[]{}|'=:!_"}


def without_marks(text: str) -> str:
    for mark in MARKS:
        if mark in text:
            text = text.replace(mark, "")
    return text


def literal(text: str) -> str:
    """Hide `text` from the later passes as entities, which are decoded last."""
    return SEAM + text.translate(_ENTITIES).replace("\n", " ") + SEAM


def own_line(text: str) -> str:
    return BREAK + text + BREAK


def open_heading(level: int) -> str:
    """The mark for `level` equals signs. One sign counts as two, since only the lead has depth 0."""
    return BREAK + OPEN_HEADINGS[max(level - 2, 0)]


def decode_entities(text: str) -> str:
    """Decode entities, then make unusual spaces plain and drop invisible hints to the typesetter."""
    text = _ENTITY.sub(_character, text)
    for character, replacement in _TYPOGRAPHY.items():
        if character in text:
            text = text.replace(character, replacement)
    return text


def _character(entity: re.Match[str]) -> str:
    # html.unescape gives no control character, so no mark. It would read "&notation;" as "¬ation;".
    name = entity[1]
    return html.unescape(entity[0]) if name[0] == "#" else html5.get(f"{name};", entity[0])


def replace_nested(text: str, opener: str, closer: str, render: Callable[[str, str, str], str]) -> str:
    """Replace each pair, innermost first, by `render` of what it holds and the text before and after it.

    A bracket with no partner is dropped and its text kept. Only brackets that close count as nesting.
    """
    first, *chunks = text.split(opener)
    pieces = [first.replace(closer, "")]
    starts: list[int] = []
    deepest = 0
    for chunk in chunks:
        starts.append(len(pieces))
        if len(starts) > deepest:
            deepest += 1
        inside, *tails = chunk.split(closer)
        pieces.append(inside)
        for tail in tails:
            if starts:
                start = starts.pop()
                if deepest - len(starts) > MAX_NESTING:
                    raise LimitError(
                        f"The page nests {opener} {closer} more than {MAX_NESTING} deep: flatten its markup."
                    )
                pieces[start:] = [render("".join(pieces[start:]), pieces[start - 1], tail)]
            pieces.append(tail)
    return "".join(pieces)
