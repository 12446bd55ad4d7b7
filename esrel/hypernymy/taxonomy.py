"""A hierarchy over a list of terms."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from urllib.parse import quote

import numpy as np
import orjson
from more_itertools import chunked, map_reduce, unique_everseen

from esrel.arrays import Floats, Ints, unit_rows
from esrel.checks import check_share, distinct_texts
from esrel.errors import LimitError
from esrel.hypernymy.cooccurrence import Hypernymy, count_pairs
from esrel.hypernymy.kinds import kinds
from esrel.hypernymy.nouns import Nouns
from esrel.hypernymy.pairs import chosen_method, hypernymy, is_listing, kind_chances, thresholds
from esrel.stores.base import Store
from esrel.stores.lexicon import lexicon_of

# By the paper's rule every pair is asked about, so this is two million questions.
MAX_TERMS = 2000
_PAIRS_AT_ONCE = 50_000
# For each term: how many others are weighed at all, and for how many of those the store is asked.
_WEIGHED, _COUNTED = 100, 6
_WORTH_OF_A_HEAD = 10
_SURE = 0.6
# Among many terms some are bound to look like a parent by chance, so a term keeps only its surest.
_SHARE_OF_THE_BEST = 0.5
_LEAST_LIKENESS = 0.25
_OWN_CLASSES, _OWN_KINDS = 20, 8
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
    guess: bool = False
    """Nothing says so: the term only lies nearest to that parent's family."""


@dataclass(frozen=True, slots=True)
class Taxonomy:
    """A hierarchy with no cycle, and no link that others imply. A term may have several parents."""

    terms: tuple[str, ...]
    links: tuple[Link, ...]
    unknown: tuple[str, ...]
    """The terms that are in no article and could not be placed."""

    @property
    def roots(self) -> list[str]:
        children = {link.term for link in self.links}
        return [term for term in self.terms if term not in children]

    def to_dot(self) -> str:
        """For Graphviz, with the broadest terms at the top."""
        nodes = {term: f"n{number}" for number, term in enumerate(self.terms)}
        lines = [f'  {node} [label="{_DOT_SYNTAX.sub(_dot_entity, term)}"];' for term, node in nodes.items()]
        lines += [f"  {nodes[x.term]} -> {nodes[x.parent]}{' [style=dashed]' * x.guess};" for x in self.links]
        return "\n".join(["digraph taxonomy {", "  rankdir=BT;", "  node [shape=box];", *lines, "}", ""])

    def to_skos(self) -> str:
        """In Turtle."""
        names = {term: f"<urn:esrel:concept:{quote(term, safe='')}>" for term in self.terms}
        lines = [
            "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .",
            "",
            "<urn:esrel:taxonomy> a skos:ConceptScheme .",
        ]
        parents = map_reduce(self.links, lambda link: link.term)
        for term, name in names.items():
            facts = [f"skos:broader {names[link.parent]}" for link in parents.get(term, ())]
            facts += [
                'skos:editorialNote "The broader term is a guess."' for x in parents.get(term, ()) if x.guess
            ]
            # JSON escapes a string as Turtle does.
            label, scheme = orjson.dumps(term).decode(), "inScheme" if facts else "topConceptOf"
            facts = [
                "a skos:Concept",
                f"skos:prefLabel {label}",
                f"skos:{scheme} <urn:esrel:taxonomy>",
                *facts,
            ]
            lines += ["", f"{name} " + " ;\n    ".join(facts) + " ."]
        return "\n".join([*lines, ""])


def _dot_entity(match: re.Match[str]) -> str:
    return {"\\": "\\\\", '"': '\\"', "&": "&amp;"}.get(match[0], " ")


def taxonomy(store: Store, terms: Iterable[str], method: str | None, threshold: float | None) -> Taxonomy:
    given = list(unique_everseen(filter(None, map(str.strip, distinct_texts(terms))), str.casefold))
    if not given:
        return _own(store, threshold)
    if len(given) > MAX_TERMS:
        raise LimitError(f"A taxonomy takes up to {MAX_TERMS:,} terms, not {len(given):,}: split the list.")
    method = chosen_method(store, method)
    # In a fixed order, so that ties do not depend on the list's.
    ordered = sorted(given)
    counts = dict(zip(ordered, store.counts(ordered), strict=True))
    nouns = Nouns(store, ordered) if method == "combined" else None
    if nouns:
        least = check_share("threshold", thresholds(store)[method] if threshold is None else threshold)
        surest = _best_parents(store, nouns, least)
    else:
        chunks = chunked(combinations(filter(counts.__getitem__, ordered), 2), _PAIRS_AT_ONCE)
        surest = _surest(
            link for some in chunks for link in _links(hypernymy(store, some, method, threshold))
        )
    kept = _acyclic(surest, ordered)
    kept += _guesses(nouns, kept) if nouns else []
    placed = {term for link in kept for term in (link.term, link.parent)} | set(
        filter(counts.__getitem__, ordered)
    )
    return Taxonomy(tuple(sorted(placed)), tuple(kept), tuple(term for term in given if term not in placed))


def _own(store: Store, threshold: float | None) -> Taxonomy:
    """The classes that the corpus has the most sure kinds of, each with the best known of those."""
    lexicon = lexicon_of(store)
    classes, shown = lexicon["nouns.classes"][:, 0], lexicon["nouns.shown"]
    worth = np.bincount(classes[classes >= 0], lexicon["nouns.shares"][classes >= 0, 0], len(shown)) * shown
    best = np.argsort(-worth, kind="stable")[: min(np.count_nonzero(worth), _OWN_CLASSES)]
    names = lexicon.texts("nouns.spellings", best)
    names = names or lexicon.texts("words.spellings", lexicon["related.rows"][:_OWN_CLASSES])
    least = check_share("threshold", thresholds(store)["combined"] if threshold is None else threshold)
    links: dict[str, Link] = {}
    for name in names:
        found = [kind for kind in kinds(store, "narrower", name, _OWN_KINDS) if kind.score >= least]
        for kind in found:
            if kind.term not in links or links[kind.term].score < kind.score:
                links[kind.term] = Link(kind.term, name, kind.score, "combined")
    terms = sorted({*links, *(link.parent for link in links.values())})
    return Taxonomy(tuple(terms), tuple(_acyclic(sorted(links.values(), key=lambda x: -x.score), terms)), ())


def _acyclic(links: Iterable[Link], terms: Sequence[str]) -> list[Link]:
    numbers = {term: number for number, term in enumerate(terms)}
    edges = {(numbers[link.term], numbers[link.parent]): link for link in links}
    return [edges[edge] for edge in sorted(hierarchy(edges, len(terms)))]


def _best_parents(store: Store, nouns: Nouns, threshold: float) -> list[Link]:
    """For each term: its head or else, of the terms that it is likely a kind of, the nearest.

    A broad class is the surest, so nearness to a parent, and to that parent's compounds, has a say.
    """
    size, heads = len(nouns.texts), _heads(nouns)
    compounds, terms = np.flatnonzero(heads >= 0), np.arange(len(nouns.texts))[:, None]
    families = nouns.vectors.copy()
    np.add.at(families, heads[compounds], nouns.vectors[compounds])
    nearness = nouns.vectors @ (nouns.vectors / 2 + unit_rows(families)).T
    nearness[compounds, heads[compounds]] += _WORTH_OF_A_HEAD
    np.fill_diagonal(nearness, -np.inf)

    def best(parents: Ints, worth: Floats, top: int) -> Ints:
        return np.take_along_axis(parents, np.argsort(-worth, axis=1, kind="stable")[:, :top], axis=1)

    is_stated = (nouns.classes[0][:, :, None] == np.where(nouns.rows < 0, -2, nouns.rows)).any(axis=1)
    likely = nearness + nouns.expected_class @ nouns.vectors.T + is_stated
    parents = best(np.tile(terms.T, (size, 1)), likely, min(_WEIGHED, size - 1))
    if not parents.size:
        return []
    if not is_listing(nouns):
        rough = kind_chances(nouns, terms.repeat(parents.shape[1]), parents.ravel())[0].reshape(parents.shape)
        parents = best(parents, _sureness(rough) + nearness[terms, parents], _COUNTED)
    a, b = terms.repeat(parents.shape[1]), parents.ravel()
    forward, backward = kind_chances(nouns, a, b, count_pairs(store, nouns.texts, a, b))
    is_head = heads[a] == b
    # A head need not be in the corpus either.
    forward = np.where(is_head & np.isnan(forward), threshold, forward)
    is_kind = (forward >= threshold * np.where(is_head, 0.5, 1)) & ~(backward >= forward)
    worth = np.where(is_kind, _sureness(forward) + nearness[a, b], -np.inf).reshape(parents.shape)
    # If one likely parent is surely a kind of another, the narrower is the parent.
    first = parents[terms.ravel(), worth.argmax(axis=1)]
    is_sure = (forward.reshape(parents.shape) >= _SURE) & is_kind.reshape(parents.shape)
    has_sure = is_sure[terms.ravel(), worth.argmax(axis=1)]
    worth += is_sure * has_sure[parents] * (first[parents] == first[:, None]) * _WORTH_OF_A_HEAD / 2
    chosen = [n for n in (terms.ravel() * parents.shape[1] + worth.argmax(axis=1)).tolist() if is_kind[n]]
    chosen.sort(key=lambda n: -worth.flat[n])
    return [Link(nouns.texts[a[n]], nouns.texts[b[n]], float(forward[n]), "combined") for n in chosen]


def _sureness(chances: Floats) -> Floats:
    """On the scale of nearness."""
    return np.log(chances + 0.01) / 4


def _heads(nouns: Nouns) -> Ints:
    """Each term's longest ending that is also a term, as `chemistry` is of `geochemistry`; or -1."""
    numbers = {" ".join(terms): number for number, terms in enumerate(nouns.terms)}
    heads = []
    for number, stem in enumerate(map(" ".join, nouns.stems)):
        # Only the last word is cut: the Antarctic Ocean is no Arctic Ocean.
        cuts = range(max(stem.rfind(" "), 3), len(stem) - 4)
        starts = (at for at in range(len(stem)) if not at or stem[at - 1] == " " or at in cuts)
        heads.append(next((head for at in starts if (head := numbers.get(stem[at:], number)) != number), -1))
    return np.array(heads, np.intp)


def _guesses(nouns: Nouns, links: Sequence[Link]) -> list[Link]:
    """Each term with no link joins the family that it lies nearest to, if any is near."""
    numbers = {term: number for number, term in enumerate(nouns.texts)}
    families = map_reduce(links, lambda link: numbers[link.parent], lambda link: numbers[link.term])
    alone = sorted(set(numbers.values()).difference(families, *families.values()))
    if not (families and alone):
        return []
    sums: Floats = np.array(
        [nouns.vectors[[parent, *members]].sum(axis=0) for parent, members in families.items()]
    )
    likeness, parents = nouns.vectors[alone] @ unit_rows(sums).T, np.array(list(families))
    # A large family is the likelier home.
    nearest = (likeness + 0.05 * np.log(list(map(len, families.values())))).argmax(axis=1)
    chances = kind_chances(nouns, np.array(alone), parents[nearest])[0]
    return [
        Link(nouns.texts[term], nouns.texts[parents[family]], float(chance), "combined", guess=True)
        for term, family, chance, near in zip(alone, nearest, chances, likeness, strict=True)
        if near[family] >= _LEAST_LIKENESS
    ]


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
