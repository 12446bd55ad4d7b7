"""The last passes: holes are closed, white space is collapsed, and marks become spans and sections."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from esrel.article import LEAD, MAX_HEIGHT, Section, Span, Style
from esrel.sources.wikitext import marks
from esrel.sources.wikitext.marks import BREAK, GLUE, HOLE, MARKS, OPEN_LIST

_SEPARATORS = ",;、，；"
_ASIDES = [
    re.compile(rf"({left})([^{left}{right}{HOLE}{BREAK}]*+{HOLE}[^{left}{right}{BREAK}]*+)({right})")
    for left, right in ((r"\(", r"\)"), ("（", "）"))
]
_CLAUSE = re.compile(rf"([{_SEPARATORS}]?)([^{_SEPARATORS}]*+)")
_NOT_MARK = re.compile(f"[^{MARKS}]")
_STRANDED_PUNCTUATION = re.compile(
    rf"{HOLE}(?:(?<=[{OPEN_LIST}{BREAK}]{HOLE})|(?<={BREAK}\n{HOLE}))[{HOLE} .,;:。、–—]++"
    rf"|{HOLE}(?:(?<=[,;] {HOLE})|(?<=[,;、]{HOLE}))[{HOLE} ]*+[,;、]"
)
_HOLE_BEFORE_PUNCTUATION = re.compile(rf"{HOLE}(?=[.,;:](?!\w)|[)。、])")

# A mark's character and its offset in the plain text.
_Placed = tuple[str, int]

_NESTING_STYLES = {
    int(Style.BOLD): marks.OPEN_BOLD + marks.CLOSE_BOLD,
    int(Style.ITALIC): marks.OPEN_ITALIC + marks.CLOSE_ITALIC,
    int(Style.CAPTION): marks.OPEN_CAPTION + marks.CLOSE_CAPTION,
    int(Style.LIST): marks.OPEN_LIST + marks.CLOSE_LIST,
}
_ANCHORS = marks.OPEN_ANCHOR + marks.CLOSE_ANCHOR
_HEADINGS = marks.OPEN_HEADINGS + marks.CLOSE_HEADING
_KINDS = [_ANCHORS, _HEADINGS, *_NESTING_STYLES.values()]


def _table(*groups: str) -> NDArray[np.uint8]:
    """For each character up to the space, the number of the group that holds it, from 1; else 0."""
    table = np.zeros(ord(" ") + 1, np.uint8)
    for number, group in enumerate(groups, 1):
        table[list(group.encode())] = number
    return table


_IS_LAYOUT = _table("".join(_KINDS)).astype(bool)
_OPENS = _table("".join(kind[:-1] for kind in _KINDS)).astype(bool)
# The strongest character of a gap decides what the gap becomes.
_STRENGTH = _table(" \t\n\r\v\f", marks.GLUE, marks.BREAK)
_SEPARATOR = np.array([0, ord(" "), 0, ord("\n")], np.uint8)


def close_holes(text: str) -> str:
    """Drop the brackets and punctuation that belonged to something dropped, as in "Paris ( ; ) is"."""
    for aside in _ASIDES:
        text = aside.sub(_tidy_aside, text)
    text = _STRANDED_PUNCTUATION.sub(HOLE, text)
    return _HOLE_BEFORE_PUNCTUATION.sub(GLUE, text)


def _tidy_aside(aside: re.Match[str]) -> str:
    left, inside, right = aside.groups()
    pieces = []
    has_text = False
    for separator, clause in _CLAUSE.findall(inside):
        words = clause.strip(f" \n{MARKS}")
        if not words or (HOLE in clause and words.endswith((":", "："))):
            pieces.append(_NOT_MARK.sub("", clause))
        else:
            pieces.append(separator + clause if has_text else clause)
            has_text = True
    kept = "".join(pieces)
    return f"{left}{GLUE}{kept}{GLUE}{right}" if has_text else kept + HOLE


def resolve_marks(marked: str) -> tuple[str, tuple[Span, ...], tuple[Section, ...]]:
    text, placed = _collapse_gaps(marked)
    by_kind: dict[str, list[_Placed]] = {kind: [] for kind in _KINDS}
    add = {mark: by_kind[kind].append for kind in _KINDS for mark in kind}
    for mark in placed:
        add[mark[0]](mark)
    spans = _anchors(by_kind[_ANCHORS], text)
    for style, kind in _NESTING_STYLES.items():
        if by_kind[kind]:
            spans += _merge(_pair(by_kind[kind], kind[0], text), style)
    return text, tuple(spans), tuple(_sections(by_kind[_HEADINGS], text))


def _collapse_gaps(marked: str) -> tuple[str, Iterator[_Placed]]:
    """Turn each gap, a run of marks and white space, into a newline, a space or nothing.

    Marks that open are placed after that separator and marks that close before it, which trims every span.
    """
    codes = np.frombuffer(f" {marked} ".encode("utf-32-le", "surrogatepass"), "<u4").copy()
    in_gap = codes <= ord(" ")
    # Most gaps are one space between words, and need no work.
    in_gap[1:-1] &= in_gap[:-2] | in_gap[2:] | (codes[1:-1] != ord(" "))
    positions = in_gap.nonzero()[0]
    characters = codes[positions].astype(np.uint8)

    starts_gap = np.ones(len(positions), bool)
    starts_gap[1:] = positions[1:] - positions[:-1] > 1
    firsts = starts_gap.nonzero()[0]
    separators = _SEPARATOR[np.maximum.reduceat(_STRENGTH[characters], firsts)]
    separators[0] = separators[-1] = 0
    widths = separators > 0

    codes[positions[firsts]] = separators
    in_gap[positions[firsts[widths]]] = False
    text = codes[~in_gap].tobytes().decode("utf-32-le", "surrogatepass")

    gap_ends = positions[firsts] - firsts + widths.cumsum()
    layout = _IS_LAYOUT[characters].nonzero()[0]
    gaps = starts_gap.cumsum()[layout] - 1
    offsets = gap_ends[gaps] - (widths[gaps] & ~_OPENS[characters[layout]])
    return text, zip(characters[layout].tobytes().decode(), offsets.tolist(), strict=True)


def _anchors(placed: list[_Placed], text: str) -> list[Span]:
    """Links do not nest: each ends at the next anchor mark, or before the space that precedes it."""
    style, opener = int(Style.ANCHOR), marks.OPEN_ANCHOR
    return [
        (start, end - 1 if following == opener and text[end - 1] in " \n" else end, style)
        for (mark, start), (following, end) in pairwise(placed)
        if mark == opener and start < end
    ]


def _pair(placed: list[_Placed], opener: str, text: str) -> list[tuple[int, int]]:
    """Match closers to openers. What is never closed ends with its line."""
    ranges = []
    starts = []
    for mark, offset in placed:
        if mark == opener:
            starts.append(offset)
        elif starts:
            ranges.append((starts.pop(), offset))
    end = 0
    for start in starts:
        if start >= end:
            end = _end_of_line(text, start, len(text))
            ranges.append((start, end))
    return ranges


def _merge(ranges: list[tuple[int, int]], style: int) -> list[Span]:
    spans: list[Span] = []
    reached = 0
    for start, end in sorted(ranges):
        if end > max(start, reached):
            spans.append((spans.pop()[0] if start < reached else start, end, style))
            reached = end
    return spans


def _sections(placed: list[_Placed], text: str) -> Iterator[Section]:
    yield LEAD
    height = 0
    for (mark, start), (_, stop) in pairwise([*placed, (marks.CLOSE_HEADING, len(text))]):
        if mark != marks.CLOSE_HEADING:
            height = min(height + 1, MAX_HEIGHT)
            heading = text[start : _end_of_line(text, start, stop)]
            yield Section(start, heading, marks.OPEN_HEADINGS.index(mark) + 1, height)


def _end_of_line(text: str, start: int, stop: int) -> int:
    end = text.find("\n", start, stop)
    return stop if end < 0 else end
