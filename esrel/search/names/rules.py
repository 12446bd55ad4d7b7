"""Synonym rules: other names for a thing, and its kinds."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from esrel.checks import check_count, distinct_texts
from esrel.hypernymy.kinds import kinds as kinds_of
from esrel.index import Index
from esrel.search.names.aliases import aliases
from esrel.search.names.mining import Names, mined_names, redirects_of
from esrel.search.topics import Topics
from esrel.stores.base import Json, Store
from esrel.stores.lexicon import lexicon_of
from esrel.stores.opened import consistent
from esrel.words import joined_terms
from esrel.words.dictionary import is_listed

NARROWER = 10
# A search is not told that a rule was a guess, so only the kinds that are more likely true than not.
_LEAST_SCORE = 0.5
PROPOSALS = 500
_MAX_WEIGHED = 3000
_MAX_REDIRECT_GROUPS = 200
# Of the documents that have an abbreviation, those that spell it out. With fewer, it also means other things.
_LEAST_SPELLED_OUT = 0.6
_CONTEXT = 60
_MAX_FORMS = 5
_SYNTAX = re.compile(r"[\\,#>]")
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


@dataclass(frozen=True, slots=True, order=True)
class Rule:
    kind: Literal["equivalent", "narrower"]
    names: tuple[str, ...]
    """Names of one thing."""
    narrower: tuple[str, ...] = ()
    source: str = field(default="", compare=False)
    """`abbreviation`, `alias`, `spelling`, `spacing`, `redirect` or `kinds`."""
    adds: int = field(default=0, compare=False)
    """How many more documents a search for its rarest name, or for the broad one, would find."""
    evidence: str = field(default="", compare=False)
    one_way: bool = False
    """A search for the first name also finds the others, but not the reverse."""

    def __str__(self) -> str:
        """In Solr's format. A mapping replaces what is on its left, so it repeats that on its right."""
        names = _listed(self.names)
        if self.narrower:
            return f"{names} => {names}, {_listed(self.narrower)}"
        return f"{_listed(self.names[:1])} => {names}" if self.one_way else names


def synonyms_set(rules: Iterable[Rule]) -> Json:
    """The body of Elasticsearch's `PUT _synonyms/NAME`."""
    return {"synonyms_set": [{"synonyms": str(rule)} for rule in rules]}


@consistent
def synonyms(
    index: Index, terms: Iterable[str] = (), *, narrower: int = NARROWER, top: int = PROPOSALS
) -> list[Rule]:
    """Rules for these terms, in an order that does not depend on theirs, with up to `narrower` kinds of each.

    With no terms, the `top` best rules (0: all) for the whole index, best first.
    """
    check_count("--narrower", narrower)
    given = distinct_texts(map(_one_line, terms))
    if not given:
        return _proposed(index.store)[: check_count("--top", top) or None]
    return _rules(index.store, [term for term in given if any(map(str.isalnum, term))], narrower)


def _rules(store: Store, terms: Sequence[str], narrower: int) -> list[Rule]:
    lexicon = store.lexicon
    known = aliases(store, terms, redirects_of(lexicon, terms) if lexicon else list(store.redirects()))
    mined = (
        [pair for term in terms for pair in lexicon.part(mined_names).get(term.lower(), ())]
        if lexicon
        else []
    )
    rules = {*_of_redirects(store, known.values()), *_of_pairs(store, list(dict.fromkeys(mined)))}
    for term in terms if narrower and lexicon else ():
        names = _in_order(known.get(term, [term.lower()]))
        found = (
            kind.term for kind in kinds_of(store, "narrower", term, narrower) if kind.score >= _LEAST_SCORE
        )
        # A search for `tree` already finds `oak tree`.
        kinds = sorted({kind for kind in map(str.lower, map(_one_line, found)) if not kind.endswith(names)})
        if adds := _added(store, term, kinds):
            rules.add(Rule("narrower", names, tuple(kinds), "kinds", adds, "The lexicon's narrower terms"))
    return sorted(rules)


def _proposed(store: Store) -> list[Rule]:
    lexicon = lexicon_of(store)
    pairs = list(map(Names._make, lexicon.json("names")))[:_MAX_WEIGHED]
    common = lexicon.texts("words.spellings", lexicon["related.rows"])
    titles = [
        word
        for word, row in zip(common, lexicon.rows("redirects", map(str.lower, common)), strict=True)
        if row >= 0
    ]
    titles = titles[:_MAX_REDIRECT_GROUPS]
    groups = aliases(store, titles, redirects_of(lexicon, titles)).values()
    rules = {*_towards_usual(store, list(_of_pairs(store, pairs)))}
    rules.update(rule for rule in _of_redirects(store, groups) if rule.adds)
    # A name that stood in two rules would join things that neither does.
    best, taken = [], set[str]()
    for rule in sorted(rules, key=lambda rule: (-rule.adds, rule)):
        if taken.isdisjoint(keys := [name.rstrip("s") for name in rule.names]):
            best.append(rule)
            taken.update(keys)
    return best


def _towards_usual(store: Store, rules: Sequence[Rule]) -> Iterator[Rule]:
    """The engine scores a phrase as all its words, so a rare name would outrank the one that was typed."""
    names = [name for rule in rules for name in rule.names]
    counts = dict(zip(names, store.counts(names), strict=True))
    for rule in rules:
        if all(map(str.isalnum, rule.names)):
            yield rule
        else:
            yield replace(rule, names=tuple(sorted(rule.names, key=counts.__getitem__)), one_way=True)


def _of_pairs(store: Store, pairs: Sequence[Names]) -> Iterator[Rule]:
    """Those that would change what a search finds, and whose names the view still holds."""
    language = store.analysis.language
    if not (pairs := [p for p in pairs if p.source != "abbreviation" or _is_distinct(p.other, language)]):
        return
    lexicon = lexicon_of(store)
    full, other = (np.array(store.counts([pair[side] for pair in pairs]), np.int64) for side in (0, 1))
    both = np.array(store.joint_counts([(pair.full, pair.other) for pair in pairs]), np.int64)
    adds = (np.maximum(full, other) - both) * (np.minimum(full, other) > 0)
    is_sure = (both >= _LEAST_SPELLED_OUT * other) | [pair.source != "abbreviation" for pair in pairs]
    # To a stemmer `organization` is `organ`, and a rule would bring in all that has that stem.
    written = lexicon.part(Topics.of).spellings
    spelled = np.array([written.get(pair.full, 0) for pair in pairs])
    scale = _MAX_FORMS * max(store.size / lexicon.summary["articles"], 1)
    is_sure &= np.array([p.source != "spelling" for p in pairs]) | (full <= scale * spelled)
    kept = np.flatnonzero(adds * is_sure)
    articles = store.fetch([pairs[n].page for n in kept if pairs[n].page])
    for n in kept:
        pair = pairs[n]
        evidence = f"{pair.full} is in {full[n]:,} documents, and {pair.other} in {other[n]:,}"
        if pair.source in ("abbreviation", "alias"):
            article = articles.get(pair.page)
            if not (article and (evidence := _quote(f"{article.title}\n{article.text}", pair))):
                continue
        yield Rule("equivalent", (pair.full, pair.other.lower()), (), pair.source, int(adds[n]), evidence)


def _of_redirects(store: Store, groups: Iterable[Sequence[str]]) -> Iterator[Rule]:
    """A name that no document has still counts, as people may search for it."""
    for names in dict.fromkeys(map(_in_order, groups)):
        counts = dict(zip(names, store.counts(names), strict=True))
        rarest = min(names, key=counts.__getitem__)
        adds = _added(store, rarest, [name for name in names if name != rarest])
        if adds or not counts[rarest] or len(set(map(joined_terms, store.tokens(names)))) > 1:
            yield Rule("equivalent", names, (), "redirect", adds, f"Redirects to {names[0]}")


def _added(store: Store, term: str, others: Sequence[str]) -> int:
    """At least so many documents have one of the others and not the term."""
    both = store.joint_counts([(term, other) for other in others])
    return max((count - shared for count, shared in zip(store.counts(others), both, strict=True)), default=0)


def _is_distinct(short: str, language: str) -> bool:
    """In lower case, `MS` has too many meanings, and `CAT` is an animal."""
    return len(short) > 2 and not is_listed(language, short.lower(), as_name=False)


def _quote(text: str, pair: Names) -> str:
    said = re.search(rf"(?i){re.escape(pair.full)}.{{0,40}}?{re.escape(pair.other)}", text)
    return _one_line(text[max(said.start() - _CONTEXT, 0) : said.end() + _CONTEXT]) if said else ""


def _in_order(names: Sequence[str]) -> tuple[str, ...]:
    """By the alphabet after the first, so that a change in the counts does not change the file."""
    return (names[0], *sorted(names[1:]))


def _one_line(text: str) -> str:
    return _BLANKS.sub(" ", text).strip()


def _listed(names: Iterable[str]) -> str:
    return ", ".join(_SYNTAX.sub(r"\\\g<0>", name) for name in names)
