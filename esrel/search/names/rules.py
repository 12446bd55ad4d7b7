"""Synonym rules in Solr's format: other names for a thing, and its kinds."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from esrel.checks import check_count, distinct_texts
from esrel.hypernymy.kinds import kinds as kinds_of
from esrel.index import Index
from esrel.search.names.aliases import aliases
from esrel.stores.base import Store
from esrel.stores.opened import consistent

NARROWER = 10
# A search is not told that a rule was a guess, so only the kinds that are more likely true than not.
_LEAST_SCORE = 0.5
_SYNTAX = re.compile(r"[\\,#>]")
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


@dataclass(frozen=True, slots=True, order=True)
class Rule:
    kind: Literal["equivalent", "narrower"]
    names: tuple[str, ...]
    """Names of one thing."""
    narrower: tuple[str, ...] = ()

    def __str__(self) -> str:
        """A mapping replaces what is on its left, so it repeats that on its right."""
        names = _listed(self.names)
        return f"{names} => {names}, {_listed(self.narrower)}" if self.narrower else names


@consistent
def synonyms(index: Index, terms: Iterable[str], *, narrower: int = NARROWER) -> list[Rule]:
    """Rules for these terms, in an order that does not depend on theirs.

    Each term gets up to `narrower` kinds, if the index has a lexicon.
    """
    check_count("--narrower", narrower)
    asked = [term for term in distinct_texts(map(_one_line, terms)) if any(map(str.isalnum, term))]
    return _rules(index.store, asked, narrower)


def _rules(store: Store, terms: Sequence[str], narrower: int) -> list[Rule]:
    known = aliases(store, terms)
    names = {term: _in_order(known.get(term, [term.lower()])) for term in terms}
    rules = {Rule("equivalent", some) for some in names.values() if len(some) > 1}
    if narrower and store.lexicon:
        for term in terms:
            found = kinds_of(store, "narrower", term, narrower)
            kinds = {_one_line(kind.term).lower() for kind in found if kind.score >= _LEAST_SCORE}
            if kinds := kinds.difference(names[term]):
                rules.add(Rule("narrower", names[term], tuple(sorted(kinds))))
    return sorted(rules)


def _in_order(names: Sequence[str]) -> tuple[str, ...]:
    """By the alphabet after the first, so that a change in the counts does not change the file."""
    return (names[0], *sorted(names[1:]))


def _one_line(text: str) -> str:
    return _BLANKS.sub(" ", text).strip()


def _listed(names: Iterable[str]) -> str:
    return ", ".join(_SYNTAX.sub(r"\\\g<0>", name) for name in names)
