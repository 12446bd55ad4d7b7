"""A hierarchy over a list of terms."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from more_itertools import chunked, map_reduce, unique_everseen

from esrel.errors import LimitError
from esrel.hypernymy.cooccurrence import Hypernymy
from esrel.hypernymy.pairs import hypernymy
from esrel.stores.base import Store

# Every pair is asked about, so this is two million questions.
MAX_TERMS = 2000
_PAIRS_AT_ONCE = 50_000
# Among many terms some are bound to look like a parent by chance, so a term keeps only its surest.
_SHARE_OF_THE_BEST = 0.5
_DOT_SYNTAX = re.compile(r'[\\"&\x00-\x1f\x7f-\x9f]')

Edge = tuple[int, int]
"""The narrower term's number, and the broader one's."""


@dataclass(frozen=True, slots=True)
class Link:
    """`term` is a kind of `parent`."""

    term: str
    parent: str
    score: float
    method: str


@dataclass(frozen=True, slots=True)
class Taxonomy:
    """A hierarchy with no cycle, and no link that others imply. A term may have several parents."""

    terms: tuple[str, ...]
    links: tuple[Link, ...]
    unknown: tuple[str, ...]
    """The terms that are in no article, and so are left out."""

    @property
    def roots(self) -> list[str]:
        children = {link.term for link in self.links}
        return [term for term in self.terms if term not in children]

    def to_dot(self) -> str:
        """For Graphviz, with the broadest terms at the top."""
        nodes = {term: f"n{number}" for number, term in enumerate(self.terms)}
        lines = [f'  {node} [label="{_DOT_SYNTAX.sub(_dot_entity, term)}"];' for term, node in nodes.items()]
        lines += [f"  {nodes[link.term]} -> {nodes[link.parent]};" for link in self.links]
        return "\n".join(["digraph taxonomy {", "  rankdir=BT;", "  node [shape=box];", *lines, "}", ""])


def _dot_entity(match: re.Match[str]) -> str:
    return {"\\": "\\\\", '"': '\\"', "&": "&amp;"}.get(match[0], " ")


def taxonomy(store: Store, terms: Iterable[str], method: str | None, threshold: float | None) -> Taxonomy:
    given = list(unique_everseen(filter(None, map(str.strip, terms)), str.casefold))
    if len(given) > MAX_TERMS:
        raise LimitError(f"A taxonomy takes up to {MAX_TERMS:,} terms, not {len(given):,}: split the list.")
    counts = dict(zip(given, store.counts(given), strict=True))
    # In a fixed order, so that ties do not depend on the list's.
    known = sorted(filter(counts.__getitem__, given))
    chunks = chunked(combinations(known, 2), _PAIRS_AT_ONCE)
    found = (link for some in chunks for link in _links(hypernymy(store, some, method, threshold)))
    numbers = {term: number for number, term in enumerate(known)}
    links = {(numbers[link.term], numbers[link.parent]): link for link in _surest(found)}
    kept = sorted(hierarchy(links, len(known)))
    return Taxonomy(
        tuple(known), tuple(links[edge] for edge in kept), tuple(t for t in given if not counts[t])
    )


def _links(answers: Iterable[Hypernymy]) -> Iterator[Link]:
    for answer in answers:
        if answer.relation in ("hyponym", "hypernym"):
            term, parent = (answer.a, answer.b) if answer.relation == "hyponym" else (answer.b, answer.a)
            yield Link(term, parent, answer.strength or 0.0, answer.method)


def _surest(links: Iterable[Link]) -> list[Link]:
    kept = []
    for own in map_reduce(links, lambda link: link.term).values():
        least = _SHARE_OF_THE_BEST * max(link.score for link in own)
        kept += [link for link in own if link.score >= least]
    return sorted(kept, key=lambda link: -link.score)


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
