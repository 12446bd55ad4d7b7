"""Markup that starts a line: headings, lists, rules and tables."""

import re

from esrel.sources.wikitext.marks import (
    BREAK,
    CLOSE_ANCHOR,
    CLOSE_HEADING,
    CLOSE_LIST,
    HOLE,
    OPEN_ANCHOR,
    OPEN_LIST,
    open_heading,
    own_line,
)

_BLANK = f" \t{HOLE}{BREAK}"
_MAX_LEVEL = 6
_TERM = re.compile(rf"((?:[^:{OPEN_ANCHOR}]++|{OPEN_ANCHOR}[^{CLOSE_ANCHOR}]*+|://)*+):")
_TABLE_LINE = re.compile(rf"[ \t{HOLE}{BREAK}]*+(?::*+[ \t]*+(\{{\|)|(\|[-+}}]?|!))(.*)")
_SEVERAL_PARTS = re.compile(r"\|\||!!|\"\s*+\|")
_CELL_ATTRIBUTES = re.compile(rf"[^|{OPEN_ANCHOR}]*+\|")
# A template in a cell often supplies the pipe that ends the attributes.
_ATTRIBUTES_BEFORE_HOLE = re.compile(rf"""(?:\s*+[a-z]++\s*+=\s*+(?:"[^"]*+"|[\w#%]++))++\s*+(?={HOLE})""")


def mark_blocks(text: str) -> str:
    lines = []
    open_tables = 0
    for line in text.split("\n"):
        if not line:
            lines.append(BREAK)
        elif line[0].isalpha() or not (table := _TABLE_LINE.match(line)):
            lines.append(_mark_line(line))
        else:
            marker, rest = table[1] or table[2], table[3]
            # A row or cells outside any table belong to one that a template opened.
            if marker == "{|" or (not open_tables and (marker == "|-" or _SEVERAL_PARTS.search(rest))):
                open_tables += 1
            lines.append(_mark_table_line(marker, rest) if open_tables or marker == "|}" else line)
            if marker == "|}" and open_tables:
                open_tables -= 1
    return "\n".join(lines)


def _mark_line(line: str) -> str:
    first = line[0]
    if first in "*#:;":
        return _mark_item(line)
    if first == "-" and line.startswith("----"):
        return BREAK + line.lstrip("-")
    if first == " ":
        return own_line(line)
    if first in ("=", HOLE):
        bare = line.strip(_BLANK)
        return _mark_heading(bare) or (line if bare else BREAK)
    return line


def _mark_heading(line: str) -> str | None:
    """The shorter run of equals signs sets the level, and the rest of the longer one is text."""
    opening, closing = len(line) - len(line.lstrip("=")), len(line) - len(line.rstrip("="))
    level = min(opening, closing, (len(line) - 1) // 2, _MAX_LEVEL)
    if level < 1:
        return None
    return f"{open_heading(level)}{line[level:-level].replace(BREAK, ' ')}{CLOSE_HEADING}{BREAK}"


def _mark_item(line: str) -> str:
    item = line.lstrip("*#:;")
    if ";" in line[: len(line) - len(item)] and (term := _TERM.match(item)):
        return f"{_item(term[1])}\n{_item(item[term.end() :])}"
    return _item(item)


def _item(text: str) -> str:
    return f"{BREAK}{OPEN_LIST}{text.lstrip()}{CLOSE_LIST}{BREAK}"


def _mark_table_line(marker: str, rest: str) -> str:
    if marker in ("{|", "|-"):
        return BREAK
    if marker == "|}":
        return BREAK + rest
    if marker == "!":
        rest = rest.replace("!!", "||")
    # The newline ends any emphasis that a cell left open.
    return "\n".join([BREAK + _cell_text(cell) for cell in rest.split("||")])


def _cell_text(cell: str) -> str:
    attributes = _CELL_ATTRIBUTES.match(cell) or _ATTRIBUTES_BEFORE_HOLE.match(cell)
    return cell[attributes.end() :] if attributes else cell
