"""Control characters that carry layout through the passes, so that none of them keeps offsets.

No mark is white space to Python, and all sort below the space.
"""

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
