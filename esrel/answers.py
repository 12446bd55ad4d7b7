"""What questions return."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from esrel.measures.cooccurrence import Relation
from esrel.stores.base import Heading

_DOT_SYNTAX = re.compile(r'[\\"&\x00-\x1f\x7f-\x9f]')


@dataclass(frozen=True, slots=True)
class Concept:
    """An article, and its weight in a word's or text's vector."""

    id: str
    title: str
    weight: float


@dataclass(frozen=True, slots=True)
class SharedConcept:
    """An article in both vectors."""

    id: str
    title: str
    contribution: float
    """What it adds to the cosine of the two concept vectors."""
    a: Mapping[str, float]
    """What each feature of the regression adds to its weight for `a`."""
    b: Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Relatedness:
    a: str
    b: str
    method: str
    score: float | None
    """From 0 to 1, or None if either side has no known word."""
    unknown: tuple[str, ...] = ()
    """Whichever of `a` and `b` have no known word."""
    evidence: tuple[SharedConcept, ...] = ()


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    title: str
    """Of the article that it stands in."""


@dataclass(frozen=True, slots=True)
class Hypernymy:
    a: str
    b: str
    method: str
    relation: Relation
    """`hyponym`: `a` is a kind of `b`. `hypernym`: `b` is a kind of `a`."""
    score: float | None
    """Higher when `a` is more surely a kind of `b`; None if either is in no article."""
    strength: float | None
    """What the threshold is compared with: below it, the relation is `none`."""
    p: float | None
    r: float | None
    count_a: int
    count_b: int
    count_both: int
    evidence: tuple[Heading, ...] = ()
    """Some of the articles that hold both."""
    sentences: tuple[Sentence, ...] = ()
    """For `combined`: where the corpus says that one is a kind of the other."""


@dataclass(frozen=True, slots=True)
class Neighbour:
    """A word or phrase that is related to, broader than or narrower than another."""

    term: str
    score: float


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
