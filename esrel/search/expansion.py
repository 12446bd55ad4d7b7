"""The part of an improved search that plain Query DSL can do: repairs, phrases and added words."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from typing import Literal

from esrel.checks import distinct_texts
from esrel.errors import UsageError
from esrel.hypernymy.kinds import kinds
from esrel.index import Index
from esrel.search.clause import PLACEHOLDER, Leaf, TextClause, checked_depth, filled, find_clause
from esrel.search.improver import Improver
from esrel.search.repair import MAX_WORDS, Repair
from esrel.search.rerank import WINDOW, contributions
from esrel.search.topics import stem_of
from esrel.stores.base import Json, Store, hits
from esrel.stores.target import CLAUSES_FOR_ADDED_WORDS, Target, clause_count

TERMS = 20
WEIGHT = 0.8
# Below the 1 of the user's own words.
_MAX_WEIGHT = 0.9
_PHRASE_WEIGHT = 0.15
# Words from an encyclopedia lead a search of, say, aerodynamics papers astray unless they stay light.
_FROM_ELSEWHERE = 0.2
_NARROWER_WEIGHT = 0.4
_NARROWER = 5


@dataclass(frozen=True, slots=True)
class Term:
    """A word that is searched for beside the user's."""

    term: str
    weight: float
    """Below 1, which is the weight of each of the user's words."""
    kind: Literal["related", "narrower", "own", "phrase"]
    """`own`: a word of the query that its top articles stress. `phrase`: two of its words in a row."""


@dataclass(frozen=True, slots=True)
class Expansion:
    text: str
    terms: tuple[Term, ...]
    body: Json
    """To send to `_search`."""
    repairs: tuple[Repair, ...] = ()

    @property
    def query(self) -> Json:
        return dict(self.body["query"])

    @property
    def added(self) -> list[str]:
        """The words that the user did not write."""
        return [term.term for term in self.terms if term.kind in ("related", "narrower")]


def expand(
    index: Index,
    text: str,
    *,
    body: Json | None = None,
    target: Index | None = None,
    terms: int = TERMS,
    weight: float | None = None,
    widen: bool = False,
) -> Expansion:
    """The body that finds `text` in `target`, by default `index` itself, with what `index` knows of it.

    `body` is the user's own, with `{{query}}` for the text. Added words only reorder, unless `widen`.
    `weight` is that of up to `terms` of them together, as a multiple of the user's words together.
    """
    check_options(text, terms, weight)
    improver = Improver.of((target or index).store, index.store)
    searched = improver.target
    asked, repairs = body_for(searched, text, body), tuple[Repair, ...]()
    if not terms or not (clause := find_clause(asked, searched.roles.searched)):
        return Expansion(text, (), searched.within(asked))
    first = {part: asked[part] for part in ("query", "post_filter") if part in asked} | {"size": 1}
    if way := improver.mend(clause, searched.engine.search(searched.within(first), {})):
        asked, repairs = clause.reworded(way.texts, way.minimum), tuple(way.repairs)
    mended = find_clause(asked, searched.roles.searched) or clause
    # Another name is only one of several that may match, so the words to add are those of what was typed.
    is_renamed = any(repair.kind == "name" for repair in repairs)
    added = added_words(index.store, searched, clause if is_renamed else mended, terms, weight)
    return Expansion(text, added, searched.within(with_words(mended, added, widen=widen)), repairs)


def check_options(text: str, terms: int, weight: float | None) -> None:
    distinct_texts([text])
    if not 0 <= terms <= WINDOW:
        raise UsageError(f"--terms is {terms}: give a number from 0 to {WINDOW}.")
    if weight is not None and not (math.isfinite(weight) and weight >= 0):
        raise UsageError(f"--weight is {weight}: give a number from 0 up, such as {WEIGHT}.")


def body_for(target: Target, text: str, template: Json | None) -> Json:
    if template is None:
        return {"query": target.query(text)}
    body: Json = filled(checked_depth(template), text)
    if body == template and text != PLACEHOLDER:
        raise UsageError(
            f'The body does not search for the text: write "{PLACEHOLDER}" where it should stand.'
        )
    return body


def added_words(
    knowing: Store, searched: Target, clause: TextClause, count: int, weight: float | None
) -> tuple[Term, ...]:
    analyzer, language = searched.analysis.analyzer, searched.analysis.language
    words = [token.word for token in analyzer.tokens([clause.text])[0]][:MAX_WORDS]
    pairs = (pair for pair in pairwise(words) if all(stem_of(language, word) for word in pair))
    found = [
        Term(" ".join(pair), _PHRASE_WEIGHT, "phrase")
        for pair in pairs
        if " ".join(pair).lower() in clause.text.lower()
    ]
    if weight != 0:
        narrower = kinds(knowing, "narrower", clause.text, _NARROWER) if knowing.lexicon else []
        found += [
            Term(kind.term.lower(), _rounded(_NARROWER_WEIGHT * kind.score), "narrower") for kind in narrower
        ]
        taken = {term.term for term in found}
        found += [t for t in _related(knowing, searched, clause, count, weight) if t.term not in taken]
    return _affordable(found, searched)


def with_words(clause: TextClause, terms: Sequence[Term], *, widen: bool) -> Json:
    """The user's body, with the terms beside its first text clause and so inside its filters and boosts."""
    first = clause.leaves[0]
    alone = replace(
        clause, leaves=[leaf._replace(nested=None) for leaf in clause.leaves if leaf.nested == first.nested]
    )
    extra = [
        alone.holds(
            term.term,
            boost=term.weight,
            zero_terms_query="none",
            tie_breaker=0.5,
            **({"type": "phrase"} if term.kind == "phrase" else {}),
        )
        for term in terms
    ]

    def beside(leaf: Leaf) -> Json:
        own = leaf.query(clause.text)
        if leaf is not first or not extra:
            return own
        if not widen:
            return {"bool": {"must": own, "should": extra}}
        added = [one for one, term in zip(extra, terms, strict=True) if term.kind in ("related", "narrower")]
        stressed = [one for one in extra if one not in added]
        return {"bool": {"should": [{"bool": {"must": own, "should": stressed}}, *added]}}

    return clause.replaced(beside) if extra else clause.body


def _related(
    knowing: Store, searched: Target, clause: TextClause, count: int, weight: float | None
) -> list[Term]:
    """From the top hits. If those are mere titles, their other words are mostly chance, and weigh little."""
    improver = Improver.of(knowing)
    source = improver.target
    is_own = source is searched
    query = clause.body["query"] if is_own else source.query(clause.text)
    found = hits(source.engine.search(source.within({"query": query, "size": WINDOW} | source.reading), {}))
    if not found:
        return []
    window = improver.window(clause.text, found)
    scores = window.base + contributions(window.signals(), improver.weights, has_boosts=False).sum(axis=0)
    telling = ((word, worth) for word, worth in window.telling_words(scores).items() if _is_word(word))
    best = dict(islice(telling, count))
    language = improver.topics.language
    own = {stem_of(language, form) for form in improver.topics.analyzer.split(clause.text).forms} - {""}
    strength = weight or WEIGHT * window.telling * (1 if is_own else _FROM_ELSEWHERE)
    scale = strength * len(own) / (sum(best.values()) or 1)
    return [
        Term(word, _rounded(worth * scale), "own" if stem_of(language, word) in own else "related")
        for word, worth in best.items()
    ]


def _is_word(word: str) -> bool:
    """Numbers and lone letters mean nothing away from their place."""
    return not (word[0].isdigit() or (len(word) <= 2 and word.isascii()))


def _affordable(terms: Iterable[Term], target: Target) -> tuple[Term, ...]:
    """Each word once, the heaviest first, for as long as there are clauses left."""
    kept: dict[str, Term] = {}
    left = CLAUSES_FOR_ADDED_WORDS
    for term in sorted(terms, key=lambda term: -term.weight):
        cost = clause_count(term.term, target.roles.searched)
        is_possible = term.kind != "phrase" or all(field.phrases for field in target.roles.searched)
        if term.weight > 0 and term.term not in kept and cost <= left and is_possible:
            kept[term.term] = term
            left -= cost
    return tuple(kept.values())


def _rounded(weight: float) -> float:
    return round(min(weight, _MAX_WEIGHT), 3)
