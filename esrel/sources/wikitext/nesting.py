"""Pairs of brackets that nest, matched in linear time."""

from collections.abc import Callable

from esrel.errors import LimitError

# MediaWiki's own limit on expansion. It bounds how often a character is copied.
MAX_NESTING = 100


def replace_nested(text: str, opener: str, closer: str, render: Callable[[str], str]) -> str:
    """Replace each pair, innermost first, by `render` of what it holds.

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
                pieces[start:] = [render("".join(pieces[start:]))]
            pieces.append(tail)
    return "".join(pieces)
