"""From scored is-a pairs to a hierarchy."""

from collections.abc import Iterable

Edge = tuple[int, int]
"""The narrower term's number, and the broader one's."""


def hierarchy(edges: Iterable[Edge], size: int) -> list[Edge]:
    """Of edges given surest first: those that close no cycle, less those that others imply."""
    # Sets of terms, as the bits of integers.
    ancestors, descendants = [0] * size, [0] * size
    kept = []
    for child, parent in edges:
        if child == parent or ancestors[parent] >> child & 1 or ancestors[child] >> parent & 1:
            continue
        kept.append((child, parent))
        above, below = ancestors[parent] | 1 << parent, descendants[child] | 1 << child
        for term in _members(below):
            ancestors[term] |= above
        for term in _members(above):
            descendants[term] |= below
    return [(child, parent) for child, parent in kept if not ancestors[child] & descendants[parent]]


def _members(bits: int) -> Iterable[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1
