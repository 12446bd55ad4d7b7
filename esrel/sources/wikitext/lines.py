"""Markup that ends with its line: headings, lists, rules and tables, and bold and italic."""

import re

from esrel.sources.wikitext.marks import (
    BREAK,
    CLOSE_ANCHOR,
    CLOSE_BOLD,
    CLOSE_HEADING,
    CLOSE_ITALIC,
    CLOSE_LIST,
    HOLE,
    OPEN_ANCHOR,
    OPEN_BOLD,
    OPEN_ITALIC,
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

_ITALIC, _BOLD, _BOTH = "''", "'''", "'''''"
_REST_OF_LINE = re.compile(r"''.*")
# The last two, three or five apostrophes of a run are markup, and any before them are text.
_RUN = re.compile(r"(''(?:'''|'|))(?!')")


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


def mark_emphasis(text: str) -> str:
    """Bold and italic from apostrophes, by MediaWiki's rules."""
    return _REST_OF_LINE.sub(_emphasise, text)


def _emphasise(line: re.Match[str]) -> str:
    parts = _RUN.split(line[0])
    runs = parts[1::2]
    both = runs.count(_BOTH)
    possessive = None
    if (runs.count(_ITALIC) + both) % 2 and (runs.count(_BOLD) + both) % 2:
        before = line.string[max(line.start() - 2, 0) : line.start()].rpartition("\n")[2]
        possessive = _find_possessive([before + parts[0], *parts[1:]])
    bold = italic = False
    for index in range(1, len(parts), 2):
        run, mark = parts[index], ""
        if index == possessive:
            run = _ITALIC
        if run != _BOLD:
            italic = not italic
            mark = OPEN_ITALIC if italic else CLOSE_ITALIC
        if run != _ITALIC:
            bold = not bold
            mark += OPEN_BOLD if bold else CLOSE_BOLD
        if index == possessive:
            mark = f"'{mark}" if italic else f"{mark}'"
        parts[index] = mark
    return "".join(parts) + CLOSE_ITALIC * italic + CLOSE_BOLD * bold


def _find_possessive(parts: list[str]) -> int | None:
    """With bold and italic both unbalanced, one bold run is an apostrophe and italics, as in ''Heron'''s.

    It is the first after a one-letter word, else the first after a longer word, else the first of all.
    """

    def rank(index: int) -> int:
        before = parts[index - 1]
        return 2 if before.endswith(" ") else 0 if before[-2:-1] == " " else 1

    return min((index for index in range(1, len(parts), 2) if parts[index] == _BOLD), key=rank, default=None)
