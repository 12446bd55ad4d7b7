"""Bold and italic from apostrophes, line by line, by MediaWiki's rules."""

import re

from esrel.sources.wikitext.marks import CLOSE_BOLD, CLOSE_ITALIC, OPEN_BOLD, OPEN_ITALIC

_ITALIC, _BOLD, _BOTH = "''", "'''", "'''''"
_REST_OF_LINE = re.compile(r"''.*")
# The last two, three or five apostrophes of a run are markup, and any before them are text.
_RUN = re.compile(r"(''(?:'''|'|))(?!')")


def mark_emphasis(text: str) -> str:
    return _REST_OF_LINE.sub(_mark_line, text)


def _mark_line(line: re.Match[str]) -> str:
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
