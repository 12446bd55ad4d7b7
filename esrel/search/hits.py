"""A search for a person to read: its hits, their snippets, and why each one moved."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from esrel.errors import UsageError
from esrel.index import Index
from esrel.search.clause import TextClause
from esrel.search.expansion import TERMS, Expansion, Term, added_words, body_for, check_options, with_words
from esrel.search.improver import Improver
from esrel.search.repair import Repair
from esrel.search.topics import STOP, unlearned_topics
from esrel.stores.base import MAX_HITS, Json, hits
from esrel.stores.existing.fields import reading
from esrel.stores.opened import consistent
from esrel.stores.target import Target

_SNIPPET_WORDS = 26
_MAX_SCANNED = 20_000

Marks = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Hit:
    id: str
    title: str
    score: float
    snippet: str = ""
    """A passage that matched, as plain text."""
    marks: Marks = ()
    """The start and end of each matching word in `snippet`."""
    was: int | None = None
    """Its rank before it was reranked."""
    why: Mapping[str, float] = field(default_factory=dict)
    """What each signal added to the log of its score."""


@dataclass(frozen=True, slots=True)
class Results:
    expansion: Expansion
    hits: tuple[Hit, ...]
    total: int | None = None
    report: Mapping[str, object] = field(default_factory=dict)
    """The reply's key `esrel`, less what the hits say."""


@consistent
def search(
    index: Index,
    text: str,
    *,
    body: Json | None = None,
    target: Index | None = None,
    top: int | None = None,
    terms: int = TERMS,
    weight: float | None = None,
    widen: bool = False,
    highlight: bool = True,
) -> Results:
    """Search for `text`, repaired and reranked. With `terms=0` it is the engine's plain answer.

    `body` is the user's own, with `{{query}}` for the text. `widen` lets related words match by themselves.
    """
    check_options(text, terms, weight)
    if top is not None and not 1 <= top <= MAX_HITS:
        raise UsageError(f"--top is {top}: give a number from 1 to {MAX_HITS:,}.")
    store = (target or index).store
    searched, added = store.target, list[Term]()
    asked = body_for(searched, text, body) | ({"size": top} if top else {})
    asked = for_reading(asked, searched, whole=highlight or bool(terms))

    def widened(clause: TextClause) -> Json:
        added.extend(added_words(index.store, searched, clause, terms, weight))
        return with_words(clause, added, widen=True)

    if terms:
        reply = Improver.of(store, index.store).search(asked, params_for(body), widened if widen else None)
    else:
        reply = searched.engine.search(searched.within(asked), params_for(body))
    if searched.cluster:
        searched.cluster.whole(reply, searched.name)
    report, found = reply.get("esrel", {}), hits(reply)
    moves = {move["id"]: (move["from"], move["why"]) for move in report.pop("moves", ())}
    expansion = Expansion(
        text, tuple(added), asked, tuple(Repair(**one) for one in report.get("repairs", ()))
    )
    shown: list[tuple[str, Marks]] = [("", ())] * len(found)
    if highlight:
        words = " ".join([report.get("query", text), *expansion.added])
        shown = [
            _snippet(searched.analysis.language, words, passage[1]) for passage in searched.passages(found)
        ]
    listed = (
        Hit(*heading, hit["_score"] or 0.0, *snippet, *moves.get(hit["_id"], ()))
        for hit, heading, snippet in zip(found, searched.headings(found), shown, strict=True)
    )
    return Results(expansion, tuple(listed), reply["hits"].get("total", {}).get("value"), report)


def for_reading(body: Json, target: Target, *, whole: bool) -> Json:
    """The same hits, with just what it takes to show them."""
    unused = ("highlight", "aggs", "aggregations", "fields", "stored_fields", "docvalue_fields")
    kept = {key: value for key, value in body.items() if key not in unused}
    return kept | (target.reading if whole else reading(target.roles["title"]))


def params_for(body: Json | None) -> Json:
    """esrel's own query takes the whole index's statistics, so its scores do not depend on the shards."""
    return {} if body else {"search_type": "dfs_query_then_fetch"}


def _snippet(language: str, query: str, text: str) -> tuple[str, Marks]:
    """The run of words that has the most of the query's."""
    topics, text = unlearned_topics(language), " ".join(text[:_MAX_SCANNED].split())
    forms, starts, ends = topics.analyzer.split(text)
    if not forms:
        return "", ()
    stems, wanted = topics.numbers(forms), np.unique(topics.numbers(topics.analyzer.split(query).forms))
    matches = stems == wanted[wanted != STOP, None]
    before = np.pad(matches.cumsum(axis=1), [(0, 0), (1, 0)])
    length = min(_SNIPPET_WORDS, len(forms))
    first = int((before[:, length:] > before[:, :-length]).sum(axis=0).argmax())
    first = min(first + 3 * bool(first), len(forms) - length)
    start, end = starts[first], ends[first + length - 1]
    marked = first + np.flatnonzero(matches.any(axis=0)[first : first + length])
    return text[start:end], tuple(
        zip((starts[marked] - start).tolist(), (ends[marked] - start).tolist(), strict=True)
    )
