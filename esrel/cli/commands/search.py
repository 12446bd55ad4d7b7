"""`expand`, `search` and `eval search`."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, pairwise
from typing import Annotated, Any

import orjson
import typer

from esrel import search as searching
from esrel.cli import options
from esrel.cli.output import Format, as_row, note, printable, say, warn
from esrel.cli.session import Session
from esrel.cli.target import Target, TargetServer
from esrel.errors import UsageError
from esrel.search.comparison import DEPTH
from esrel.search.expansion import TERMS

_QUERY_HELP = "The words to search for."
_QUERIES = typer.Option("--queries", metavar="FILE", help="BEIR JSON lines, TREC topics, or id and text.")
_RUN_COLUMNS = [
    "method",
    "queries",
    "map",
    "ndcg_at_10",
    "recall_at_100",
    "gain",
    "p_value",
    "better",
    "worse",
]
_WORST_SHOWN = 10

Terms = Annotated[int, typer.Option("--terms", help="The most related words to use.")]
Weight = Annotated[
    float | None,
    typer.Option(help="Their weight in all, as a multiple of the query's.", show_default="0.3 to 1.5"),
]
Top = Annotated[int, typer.Option("--top", help="How many hits for each query.")]


def expand(
    session: Session,
    searched: Target,
    server: TargetServer,
    query: Annotated[str, typer.Argument(help=_QUERY_HELP, show_default=False)],
    terms: Terms = TERMS,
    weight: Weight = None,
    show_query: options.ShowQuery = False,
) -> None:
    """Query DSL for a query, with related and narrower words below its own.

    Example: `esrel expand "blood sugar" --index articles --url http://localhost:9200`
    """
    index, target = searched.open(session, server)
    with options.showing_queries(show_query):
        expansion = searching.expand(
            index, options.text_from(query), target=target, terms=terms, weight=weight
        )
    body = {"query": expansion.query}
    if session.is_table:
        note(_summary(expansion))
        for line in orjson.dumps(body, option=orjson.OPT_INDENT_2).decode().split("\n"):
            say(line)
    elif session.format is Format.JSON:
        session.print([body])
    else:
        session.print(map(as_row, expansion.terms), ["term", "weight", "kind"])


def search(
    session: Session,
    searched: Target,
    server: TargetServer,
    query: Annotated[str | None, typer.Argument(help=_QUERY_HELP, show_default=False)] = None,
    queries: Annotated[str | None, _QUERIES] = None,
    top: Top = 10,
    no_expand: Annotated[bool, typer.Option("--no-expand", help="Plain BM25.")] = False,
    terms: Terms = TERMS,
    weight: Weight = None,
    show_query: options.ShowQuery = False,
) -> None:
    """Search with an expanded query, and show the hits and the words that were added.

    Example: `esrel search "blood sugar" --index articles --url http://localhost:9200`
    """
    asked = _asked(query, queries)
    index, target = searched.open(session, server)
    answer = partial(
        searching.search,
        index,
        target=target,
        top=top,
        terms=0 if no_expand else terms,
        weight=weight,
        highlight=queries is None,
    )
    with options.showing_queries(show_query):
        if session.is_table and query is not None:
            _show(answer(query), expanded=not no_expand)
        else:
            rows = (row for id, text in asked.items() for row in _rows(id, answer(text)))
            session.print(rows, ["query_id", "rank", "id", "title", "score"])


def evaluate(
    session: Session,
    searched: Target,
    server: TargetServer,
    queries: Annotated[str, _QUERIES],
    qrels: Annotated[str, typer.Option(metavar="FILE", help="Judgements, as in BEIR or TREC.")],
    top: Top = DEPTH,
    terms: Terms = TERMS,
    weight: Weight = None,
) -> None:
    """Compare plain BM25, `significant_text` and esrel's expansion on judged queries.

    Example: `esrel eval search --queries queries.jsonl --qrels qrels.tsv --index articles`
    """
    from esrel.cli.progress import progress_bar

    asked, judged = searching.read_queries(queries), searching.read_judgements(qrels)
    index, target = searched.open(session, server)
    with progress_bar() as progress:
        runs = searching.evaluate(
            index, asked, judged, target=target, top=top, terms=terms, weight=weight, progress=progress
        )
    if left_out := len(asked) - runs[0].queries:
        warn(f"{left_out:,} of the {len(asked):,} queries have no relevant document, and are left out.")
    session.print(map(as_row, runs), _RUN_COLUMNS)
    if session.is_table and (worse := runs[-1].worse_queries):
        say()
        say(f"Average precision of the {min(len(worse), _WORST_SHOWN)} queries that lost the most", bold=True)
        session.print(map(as_row, worse[:_WORST_SHOWN]), ["query_id", "before", "after", "text"])


def _asked(query: str | None, file: str | None) -> dict[str, str]:
    if file is not None and query is None:
        return searching.read_queries(file)
    if file is None and query is not None and query.strip():
        return {"1": options.text_from(query)}
    raise UsageError("Give one query, with quotes around several words, or else --queries FILE.")


def _rows(query_id: str, results: searching.Results) -> Iterator[dict[str, Any]]:
    added = results.expansion.added
    for rank, hit in enumerate(results.hits, 1):
        yield {"query_id": query_id, "rank": rank} | as_row(hit) | {"added": added}


def _summary(expansion: searching.Expansion) -> str:
    return f"Added: {', '.join(expansion.added)}" if expansion.added else "There is nothing to add."


def _show(results: searching.Results, *, expanded: bool) -> None:
    if expanded:
        say(_summary(results.expansion))
    if not results.hits:
        say("Nothing was found.")
    for rank, hit in enumerate(results.hits, 1):
        say()
        say(f"{rank}. {hit.title or hit.id}  (id {hit.id}, score {hit.score:.2f})", bold=True)
        if hit.snippet:
            typer.echo(f"   {_marked(hit)}")


def _marked(hit: searching.Hit) -> str:
    """The only escape codes in it are those put here."""
    edges = [0, *chain.from_iterable(hit.marks), len(hit.snippet)]
    parts = [printable(hit.snippet[start:end]) for start, end in pairwise(edges)]
    parts[1::2] = [typer.style(part, fg="yellow", bold=True) for part in parts[1::2]]
    return "".join(parts)
