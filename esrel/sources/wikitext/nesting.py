"""Pairs of brackets that nest, matched in linear time."""

from collections.abc import Callable

from esrel.sources.wikitext.marks import HOLE

# MediaWiki's own limit on expansion. It bounds how often a character is copied.
MAX_NESTING = 100


def replace_nested(text: str, opener: str, closer: str, render: Callable[[str], str]) -> str:
    """Replace each pair, innermost first, by `render` of what it holds.

    A bracket with no partner is dropped and its text kept. A pair past `MAX_NESTING` is dropped whole.
    """
    first, *chunks = text.split(opener)
    pieces = [first.replace(closer, "")]
    starts: list[int] = []
    for chunk in chunks:
        starts.append(len(pieces))
        inside, *tails = chunk.split(closer)
        pieces.append(inside)
        for tail in tails:
            if starts:
                start = starts.pop()
                pieces[start:] = [render("".join(pieces[start:])) if len(starts) < MAX_NESTING else HOLE]
            pieces.append(tail)
    return "".join(pieces)
