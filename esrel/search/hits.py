"""Running a query, and reading its hits."""

from collections.abc import Sequence
from dataclasses import dataclass

from more_itertools import chunked

from esrel.errors import UsageError
from esrel.index import Index
from esrel.search.expansion import TERMS, Expansion, expand
from esrel.stores.base import Json
from esrel.stores.cluster.client import MAX_HITS, hits
from esrel.stores.target import Target

# Noncharacters, which no text should hold. Tags such as `<em>` could not be told from a document's own.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_SNIPPET_LENGTH = 160
# Without a bound of its own, a search fails on a text of over a million characters.
_MAX_HIGHLIGHTED = 200_000
_HITS_PER_REQUEST = 10_000


@dataclass(frozen=True, slots=True)
class Hit:
    id: str
    title: str
    score: float
    snippet: str = ""
    """A passage that matched, as plain text."""
    marks: tuple[tuple[int, int], ...] = ()
    """The start and end of each matching word in `snippet`."""


@dataclass(frozen=True, slots=True)
class Results:
    expansion: Expansion
    hits: tuple[Hit, ...]


def search(
    index: Index,
    text: str,
    *,
    target: Index | None = None,
    top: int = 10,
    terms: int = TERMS,
    weight: float | None = None,
    highlight: bool = True,
) -> Results:
    """Expand `text` as `expand` does, and search with it. With `terms=0` it is plain BM25."""
    searched = target or index
    check_search(searched, top)
    expansion = expand(index, text, target=target, terms=terms, weight=weight)
    return Results(expansion, run_queries(searched, [expansion.query], top, highlight=highlight)[0])


def check_search(index: Index, top: int) -> None:
    index.store.target.require_cluster()
    if not 1 <= top <= MAX_HITS:
        raise UsageError(f"--top is {top}: give a number from 1 to {MAX_HITS:,}.")


def run_queries(
    index: Index, queries: Sequence[Json], top: int, *, highlight: bool = False
) -> list[tuple[Hit, ...]]:
    return _run(index.store.target, queries, top, highlight)


def _run(target: Target, queries: Sequence[Json], top: int, highlight: bool) -> list[tuple[Hit, ...]]:
    shared = {"size": top, "track_total_hits": False} | target.heading_request
    if highlight:
        shared["highlight"] = _highlighting(target)
    keep = [f"hits.hits.{part}" for part in ("_id", "_index", "_score", "_source", "fields", "highlight")]
    return [
        tuple(_hit(target, hit) for hit in hits(reply))
        for some in chunked(queries, _HITS_PER_REQUEST // top)
        for reply in target.search_all([{"query": query} | shared for query in some], keep)
    ]


def _highlighting(target: Target) -> Json:
    bound = "max_analyzed_offset" if target.require_cluster().is_elasticsearch else "max_analyzer_offset"
    return {
        "fields": {field.name: {} for field in target.roles["text"]},
        "pre_tags": [_OPEN],
        "post_tags": [_CLOSE],
        "order": "score",
        "number_of_fragments": 1,
        "fragment_size": _SNIPPET_LENGTH,
        "no_match_size": _SNIPPET_LENGTH,
        bound: _MAX_HIGHLIGHTED,
    }


def _hit(target: Target, hit: Json) -> Hit:
    fragments = [fragment for some in hit.get("highlight", {}).values() for fragment in some]
    best = max(fragments, key=lambda fragment: fragment.count(_OPEN), default="")
    return Hit(*target.heading(hit), hit["_score"], *_unmarked(best))


def _unmarked(fragment: str) -> tuple[str, tuple[tuple[int, int], ...]]:
    snippet, *parts = " ".join(fragment.split()).split(_OPEN)
    marks = []
    for part in parts:
        match, _, after = part.partition(_CLOSE)
        marks.append((len(snippet), len(snippet) + len(match)))
        snippet += match + after
    return snippet, tuple(marks)
