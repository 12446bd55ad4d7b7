"""A hierarchy over a list of terms."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations

from more_itertools import chunked, map_reduce, unique_everseen

from esrel.answers import Hypernymy, Link, Taxonomy
from esrel.errors import LimitError
from esrel.measures.taxonomy import hierarchy
from esrel.stores.base import Pair, Store

# Every pair is asked about, so this is two million questions.
MAX_TERMS = 2000
_PAIRS_AT_ONCE = 50_000
# Among many terms some are bound to look like a parent by chance, so a term keeps only its surest.
_SHARE_OF_THE_BEST = 0.5


def taxonomy(
    store: Store, terms: Iterable[str], ask: Callable[[Sequence[Pair]], list[Hypernymy]]
) -> Taxonomy:
    given = list(unique_everseen(filter(None, map(str.strip, terms)), str.casefold))
    if len(given) > MAX_TERMS:
        raise LimitError(f"A taxonomy takes up to {MAX_TERMS:,} terms, not {len(given):,}: split the list.")
    counts = dict(zip(given, store.counts(given), strict=True))
    # In a fixed order, so that ties do not depend on the list's.
    known = sorted(filter(counts.__getitem__, given))
    found = (link for some in chunked(combinations(known, 2), _PAIRS_AT_ONCE) for link in _links(ask(some)))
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
