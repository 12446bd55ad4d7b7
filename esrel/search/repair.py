"""Repairing the words that an index lacks, and rescuing a query that finds nothing.

The lexicon only suggests. Whatever goes into a query is first found by a search with the caller's own
credentials and filters.
"""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise
from typing import Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from esrel.search.clause import TextClause
from esrel.search.topics import Topics
from esrel.stores.base import Json, hits
from esrel.stores.target import Target
from esrel.words.dictionary import is_listed
from esrel.words.languages import SEGMENTED

# A longer query is a text, in which a few unknown words do no harm.
MAX_WORDS = 40
_MAX_UNKNOWN = 6
_MAX_CANDIDATES = 6
_MAX_CONTEXT = 8
_MAX_NAMES = 5
_MAX_WORD_LENGTH = 30
_TWO_EDITS_FROM = 6
_SAMPLE = 10
# In units of the log of a candidate's count.
_COST_OF_AN_EDIT = 3.0
_WORTH_OF_CONTEXT = 6.0
# Not a number, a code, a part of a phrase in quotes, or a piece of some syntax.
_PLAIN_WORD = re.compile(r'"[^"]*"|(?<![^\s,;(/-])([^\W\d_]+)(?=[.,;:?!)]*(?:\s|$)|[,/-][^\W\d_])')

Kind = Literal["spelling", "split", "join", "name", "dropped"]
OtherNames = Callable[[str], Sequence[str]]


@dataclass(frozen=True, slots=True)
class Repair:
    typed: str
    meant: str
    """Nothing, if the word was dropped."""
    kind: Kind


class _Edit(NamedTuple):
    start: int
    end: int
    meant: str
    kind: Kind
    cost: float = 0


@dataclass(frozen=True)
class Rewording:
    texts: Sequence[str]
    """Any of which may match. The first is the likeliest."""
    repairs: Sequence[Repair] = ()
    minimum: str | None = None
    """If not all of the words need match, the `minimum_should_match`."""


class Mender:
    def __init__(self, target: Target, topics: Topics, clause: TextClause, other_names: OtherNames) -> None:
        self._target, self._topics, self._clause, self._other_names = target, topics, clause, other_names
        self._text = clause.text
        words = [m for m in islice(_PLAIN_WORD.finditer(self._text), 2 * MAX_WORDS) if m[1]]
        self._may_change = clause.may_change and len(self._text.split()) <= MAX_WORDS
        self._words = words if self._may_change and topics.language not in SEGMENTED else []

    def mended(self, *, has_hits: bool, seen: Callable[[], str] = str) -> Rewording | None:
        """None if the query should stay as it is. `seen` gives text that is known to be in the index."""
        if has_hits and any("fuzziness" in leaf.options for leaf in self._clause.leaves):
            return None
        unknown = self._unknown(seen, has_hits)
        edits, doubtful = self._best_edits(unknown)
        if has_hits or not self._may_change:
            return self._edited(edits) if edits else None
        left = [word for word in unknown if not any(e.start <= word.start() < e.end for e in edits)]
        for ways in chain(self._rescues(edits, left), [[self._edited([edit]) for edit in doubtful[:1]]]):
            bodies = [self._counting(self._clause.reworded(way.texts, way.minimum)) for way in ways]
            found = [way for way, reply in zip(ways, self._probe(bodies), strict=True) if _total(reply)]
            if found and not found[0].minimum:
                found = found[:_MAX_NAMES]
                repairs = dict.fromkeys(repair for way in found for repair in way.repairs)
                return Rewording([text for way in found for text in way.texts], list(repairs))
            if found:
                return found[0]
        return None

    def _rescues(self, edits: list[_Edit], left: list[re.Match[str]]) -> Iterator[list[Rewording]]:
        """Ever bolder ways to find something. Of each round, those that have hits are taken."""
        if edits:
            yield [self._edited(edits)]
        others = (edit for edit in (*self._joins(), *self._names()) if not _overlaps(edit, edits))
        yield [self._edited([*edits, edit]) for edit in islice(others, MAX_WORDS)]
        dropped = self._edited([*edits, *(_Edit(*word.span(), "", "dropped") for word in left)])
        if not (count := len(self._topics.analyzer.split(dropped.texts[0]).forms)):
            return
        if left:
            yield [dropped]
        # Each hit then lacks whichever words it must, and BM25 puts first those that lack the least telling.
        yield [replace(dropped, minimum=m) for m in (*(f"-{n}" for n in range(1, min(count - 1, 6))), "1")]

    def _unknown(self, seen: Callable[[], str], has_hits: bool) -> list[re.Match[str]]:
        analyzer, known = self._topics.analyzer, self._topics.spellings
        doubtful = [word for word in self._words if not analyzer.token(word[0]).stop]
        if has_hits and (doubtful := [word for word in doubtful if word[0].lower() not in known]):
            text = seen().lower()
            doubtful = [w for w in doubtful if not re.search(rf"{w[0].lower()}\b(?<!\w{w[0].lower()})", text)]
        replies = self._probe([self._counting({"query": self._clause.holds(word[0])}) for word in doubtful])
        return [word for word, reply in zip(doubtful, replies, strict=True) if not _total(reply)][
            :_MAX_UNKNOWN
        ]

    def _best_edits(self, unknown: Sequence[re.Match[str]]) -> tuple[list[_Edit], list[_Edit]]:
        """For each word, what the index holds often, beside the other words, and differs from it little.

        Then those that are only a last resort.
        """
        words = [word for word in unknown if _may_be_misspelt(word[0])]
        joins = list(self._joins())
        candidates = [
            (word, edit)
            for word, known in zip(words, self._vocabularies(words), strict=True)
            for edit in (
                *self._respellings(word, known),
                *(e for e in joins if e.start <= word.start() < e.end),
            )
        ]
        is_context = (
            w for w in self._words if w not in unknown and not self._topics.analyzer.token(w[0]).stop
        )
        context = list(islice(is_context, _MAX_CONTEXT))
        replies = self._probe([self._beside(edit, context) for _, edit in candidates])
        scored = []
        for (word, edit), reply in zip(candidates, replies, strict=True):
            beside = [hit["_score"] for hit in hits(reply)]
            shared = (max(beside) + sum(beside) / _SAMPLE) / 2 if beside else 0
            # A real word that the index lacks is seldom a slip: a couch is no coach.
            is_real = edit.kind == "spelling" and is_listed(self._topics.language, word[0].lower())
            if beside:
                worth = _WORTH_OF_CONTEXT * shared / math.sqrt(len(context) or 1) + math.log(_total(reply))
                is_doubtful = is_real and max(beside) < max(0.99 * len(context), 0.5)
                scored.append((worth - _COST_OF_AN_EDIT * edit.cost, edit, is_doubtful))
        chosen: tuple[list[_Edit], list[_Edit]] = [], []
        for _, edit, is_doubtful in sorted(scored, reverse=True):
            if not (_overlaps(edit, chosen[is_doubtful]) or (is_doubtful and edit.cost > 1)):
                chosen[is_doubtful].append(edit)
        return chosen

    def _vocabularies(self, words: Sequence[re.Match[str]]) -> list[dict[str, int]]:
        """For each word, words that it may stand for. With no lexicon, a fuzzy search's hits have them."""
        if self._topics.spellings:
            return [self._topics.spellings] * len(words)
        bodies = []
        for word in words:
            alike = {"constant_score": {"filter": self._clause.holds(word[0], fuzziness="AUTO")}}
            rest = self._clause.holds(self._text, operator="or")
            query = {"bool": {"must": alike, "should": rest, "filter": self._clause.filters}}
            bodies.append({"query": query, "size": 3 * _SAMPLE} | self._target.reading)
        texts = (" ".join(map(" ".join, self._target.passages(hits(reply)))) for reply in self._probe(bodies))
        return [dict.fromkeys(re.findall(r"[^\W\d_]+", text.lower()), 1) for text in texts]

    def _respellings(self, word: re.Match[str], known: dict[str, int]) -> list[_Edit]:
        typed = word[0].lower()
        most = 1 + (len(typed) >= _TWO_EDITS_FROM)
        close = process.extract(typed, known.keys(), scorer=OSA.distance, score_cutoff=most, limit=None)
        # People seldom get the first letter wrong.
        costs = {other: edits + 0.5 * (other[0] != typed[0]) for other, edits, _ in close if edits}
        likely = sorted(costs, key=lambda other: _COST_OF_AN_EDIT * costs[other] - math.log(known[other]))
        halves = [(typed[:at], typed[at:]) for at in range(2, len(typed) - 1)]
        if self._topics.spellings:
            halves = [pair for pair in halves if all(map(self._topics.knows, pair))]
        return [
            *(_Edit(*word.span(), other, "spelling", costs[other]) for other in likely[:_MAX_CANDIDATES]),
            *(_Edit(*word.span(), " ".join(pair), "split", 1) for pair in halves if not self._has_stop(pair)),
        ]

    def _joins(self) -> Iterator[_Edit]:
        known = self._topics.spellings
        for first, second in pairwise(self._words):
            if second.start() == first.end() + 1 and (
                (whole := (first[0] + second[0]).lower()) in known or not known
            ):
                yield _Edit(first.start(), second.end(), whole, "join", 0.5)

    def _names(self) -> Iterator[_Edit]:
        spans = [(0, len(self._text)), *((a.start(), b.end()) for a, b in pairwise(self._words))]
        for start, end in dict.fromkeys([*spans, *(word.span() for word in self._words)]):
            yield from (_Edit(start, end, name, "name") for name in self._other_names(self._text[start:end]))

    def _has_stop(self, words: Sequence[str]) -> bool:
        return any(self._topics.analyzer.token(word).stop for word in words)

    def _beside(self, edit: _Edit, context: Sequence[re.Match[str]]) -> Json:
        """A hit's score is the number of the other words that it has."""
        others = (word[0] for word in context if not edit.start <= word.start() < edit.end)
        phrase = {"type": "phrase"} if edit.kind == "split" else {}
        clauses = {
            "filter": [
                self._clause.holds(edit.meant, zero_terms_query="none", **phrase),
                *self._clause.filters,
            ],
            "should": [{"constant_score": {"filter": self._clause.holds(other)}} for other in others],
        }
        return {
            "query": {"bool": clauses},
            "size": _SAMPLE,
            "stored_fields": "_none_",
            "track_total_hits": 1000,
        }

    def _counting(self, body: Json) -> Json:
        kept = {
            part: body[part]
            for part in ("query", "post_filter", "min_score", "runtime_mappings")
            if part in body
        }
        return kept | {"size": 0, "track_total_hits": 1}

    def _probe(self, bodies: Sequence[Json]) -> list[Json]:
        mappings = {key: value for key, value in self._clause.body.items() if key == "runtime_mappings"}
        return self._target.engine.probe([self._target.within(body | mappings) for body in bodies])

    def _edited(self, edits: Sequence[_Edit]) -> Rewording:
        text = self._text
        for edit in sorted(edits, reverse=True):
            text = text[: edit.start] + edit.meant + text[edit.end :]
        repairs = [Repair(self._text[e.start : e.end], e.meant, e.kind) for e in sorted(edits)]
        return Rewording([" ".join(text.split())], repairs)


def _may_be_misspelt(word: str) -> bool:
    """A few capitals are a code."""
    return 3 <= len(word) <= _MAX_WORD_LENGTH and not (word.isupper() and len(word) <= 5)


def _overlaps(edit: _Edit, others: Sequence[_Edit]) -> bool:
    return any(edit.start < other.end and other.start < edit.end for other in others)


def _total(reply: Json) -> int:
    return int(reply["hits"]["total"]["value"])
