"""The words that templates supply, taken from the plain text that MediaWiki made of the same page."""

import re
from collections.abc import Iterator
from itertools import count

from esrel.sources.wikitext import marks
from esrel.sources.wikitext.marks import BREAK, HOLE, MARKS, OPEN_HEADINGS, SEAM, UNSPACED

# Headings and captions are passed over, as the rendered text has none.
_WORD = re.compile(rf"[{OPEN_HEADINGS}{marks.OPEN_CAPTION}][^{BREAK}]*+|([{UNSPACED}]|[^\W{UNSPACED}]++)")
_WORDLESS = rf"[^\w{marks.CLOSE_HEADING}{OPEN_HEADINGS}]*+"
# A section of nothing but templates holds references, which other dumps do not give either.
_NOTES = re.compile(rf"{marks.CLOSE_HEADING}{_WORDLESS}(?:[{OPEN_HEADINGS}]|\Z)")
_SENTENCE_END = re.compile(r"[.!?](?!\S)|。|$")
_TEMPLATE = re.compile(f"[{HOLE}{SEAM}]")
_NOT_LAYOUT = re.compile(f"[^{MARKS}]|{HOLE}")
_LEFTOVER = re.compile(r"^[.,;:!?)。、]+")
# So many equal words in a row are no accident.
_SURE_RUN = 4


def restore_rendered(marked: str, rendered: str) -> str:
    """Put each run of words that only `rendered` has in the place of the template that made it."""
    rendered = " ".join(marks.without_marks(rendered).split())
    return _merged(marked, rendered, _SURE_RUN)


def _merged(marked: str, rendered: str, run: int) -> str:
    """Align the texts where `run` words agree, then what lies between by single words."""
    ours, theirs = ([word for word in _WORD.finditer(text) if word[1]] for text in (marked, rendered))
    pieces, done = [], 0
    for our_gap, their_gap in _gaps([word[1] for word in ours], [word[1] for word in theirs], run):
        start, end = _offsets(our_gap, ours, marked)
        old, new = marked[start:end], rendered[slice(*_offsets(their_gap, theirs, rendered))]
        pieces.append(marked[done:start])
        if run == 1:
            pieces.append(_filled(old, new))
        elif _NOTES.search(marked, start, end + 1):
            line, _, rest = old.partition(BREAK)
            sentence = new[: next(_SENTENCE_END.finditer(new)).end()] if _TEMPLATE.search(line) else ""
            pieces += [_merged(line, sentence, 1), BREAK, rest]
        else:
            pieces.append(_merged(old, new, 1))
        done = end
    return "".join([*pieces, marked[done:]])


def _gaps(ours: list[str], theirs: list[str], run: int) -> Iterator[tuple[range, range]]:
    """Where `theirs` has other words. A gap ends at the nearest run that both have, so time is linear."""
    i = j = 0
    while j < len(theirs):
        if i < len(ours) and ours[i] == theirs[j]:
            i, j = i + 1, j + 1
            continue
        our_runs: dict[tuple[str, ...], int] = {}
        their_runs: dict[tuple[str, ...], int] = {}
        for step in count():
            # Both lists end in the empty run, if they share no other.
            our_run, their_run = (
                tuple(ours[i + step : i + step + run]),
                tuple(theirs[j + step : j + step + run]),
            )
            our_runs.setdefault(our_run, i + step)
            their_runs.setdefault(their_run, j + step)
            if our_run in their_runs or their_run in our_runs:
                break
        shared = our_run if our_run in their_runs else their_run
        if their_runs[shared] > j:
            yield range(i, our_runs[shared]), range(j, their_runs[shared])
        i, j = our_runs[shared], their_runs[shared]


def _offsets(gap: range, words: list[re.Match[str]], text: str) -> tuple[int, int]:
    """From the end of the word before a gap to the start of the word after it."""
    start = words[gap.start - 1].end() if gap.start else 0
    return start, words[gap.stop].start() if gap.stop < len(words) else len(text)


def _filled(old: str, new: str) -> str:
    """`new` replaces the text of the first line of `old` that had a template; its layout stays."""
    if "\\displaystyle" in new:
        return old
    lines = old.split(BREAK)
    at = next((at for at, line in enumerate(lines) if _is_open(line)), None)
    if at is None and len(lines) > 1:
        return f"{lines[0]}{BREAK}{_LEFTOVER.sub('', new)}{old[len(lines[0]) :]}"
    before, *after = (_NOT_LAYOUT.sub("", part) for part in _TEMPLATE.split(lines[at or 0], 1))
    lines[at or 0] = "".join([before, _LEFTOVER.sub("", new) if at else new, *after])
    return BREAK.join(lines)


def _is_open(line: str) -> bool:
    return bool(_TEMPLATE.search(line)) and line[0] not in OPEN_HEADINGS + marks.OPEN_CAPTION
