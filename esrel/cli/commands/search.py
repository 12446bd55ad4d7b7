"""`search`, `expand`, `eval search` and `synonyms`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, pairwise
from pathlib import Path
from typing import Annotated, Any

import orjson
import typer

import esrel
from esrel import search as searching
from esrel.cli import options
from esrel.cli.groups import Prefixed, option
from esrel.cli.output import Format, as_row, escaped, note, printable, progress_bar, say, warn
from esrel.cli.session import Server, Session
from esrel.errors import NotDescribableError, UsageError
from esrel.files import write_atomically
from esrel.search.clause import PLACEHOLDER
from esrel.search.comparison import DEPTH
from esrel.search.expansion import TERMS
from esrel.search.names.rules import NARROWER, PROPOSALS

_QUERY_HELP = "The words to search for."
_PANEL = "The index to search, if it is not --index"
_RUN_COLUMNS = (
    "method queries ndcg_at_10 ndcg_gain ndcg_p_value map recall_at_100 gain p_value better worse no_hits"
)
_WORST_SHOWN = 10
_SIGNALS = {
    "coverage": "the query's words",
    "phrases": "its phrases",
    "early": "an early match",
    "title": "the title",
    "head": "being the thing itself",
    "topic": "the topic",
    "encoder": "the encoder",
    "feedback": "likeness to the top hits",
    "focus": "its focus on the query",
    "neighbours": "similar hits",
}

Terms = Annotated[int, typer.Option("--terms", help="The most related words to add.")]
Weight = Annotated[
    float | None,
    typer.Option(help="Their weight in all, as a multiple of the query's.", show_default="up to 0.8"),
]
Widen = Annotated[bool, typer.Option("--widen", help="Let added words match documents by themselves.")]
TargetServer = Annotated[Server, Prefixed("target", _PANEL)]


@dataclass(frozen=True)
class Target:
    target: str | None = option("Its name.", _PANEL, metavar="INDEX")
    target_field: list[str] | None = option("As --field.", _PANEL, metavar="ROLE=NAME")
    target_filter: str | None = option("As --filter.", _PANEL)

    def open(self, session: Session, server: Server) -> tuple[esrel.Index, esrel.Index | None]:
        """The index that knows, and the one to search. Each existing one gets `--field` and `--filter`."""
        if not (self.target or server.url or self.target_field or self.target_filter):
            return session.open(), None
        searched = replace(
            server.session(session),
            index=self.target or session.name,
            field=self.target_field or session.field,
            filter=self.target_filter or session.filter,
        )
        if (searched.name, searched.connection) == (session.name, session.connection):
            return searched.open(), None
        try:
            index = session.open()
        except NotDescribableError:
            index = replace(session, field=None, filter=None).open()
        return index, searched.open()


def search(
    session: Session,
    searched: Target,
    server: TargetServer,
    query: Annotated[str | None, typer.Argument(help=_QUERY_HELP, show_default=False)] = None,
    body: options.Body = None,
    queries: Annotated[str | None, options.QUERIES] = None,
    top: Annotated[int | None, typer.Option(help="How many hits for each query.", show_default="10")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show what each signal added.")] = False,
    no_expand: Annotated[bool, typer.Option("--no-expand", help="Plain BM25.")] = False,
    widen: Widen = False,
    terms: Terms = TERMS,
    weight: Weight = None,
    show_query: options.ShowQuery = False,
) -> None:
    """Search, with unknown words repaired and the top hits reranked.

    Example: `esrel search "blood sugar" --index articles --url http://localhost:9200`
    """
    template = options.body_from(body)
    asked = _asked(query, queries, template)
    index, target = searched.open(session, server)
    answer = partial(
        searching.search,
        index,
        body=template,
        target=target,
        top=top,
        terms=0 if no_expand else terms,
        weight=weight,
        widen=widen,
        highlight=queries is None,
    )
    with options.showing_queries(show_query):
        if session.is_table and queries is None:
            _show(answer(asked["1"]), explain=explain)
        else:
            rows = (row for id, text in asked.items() for row in _rows(id, answer(text)))
            session.print(rows, ["query_id", "rank", "id", "title", "score"])


def expand(
    session: Session,
    searched: Target,
    server: TargetServer,
    query: Annotated[str | None, typer.Argument(help=_QUERY_HELP, show_default=False)] = None,
    body: options.Body = None,
    widen: Widen = False,
    terms: Terms = TERMS,
    weight: Weight = None,
    show_query: options.ShowQuery = False,
) -> None:
    """A search body that any client can send: repaired, with phrases and related words to reorder its hits.

    Example: `esrel expand "blood sugar" --index articles --url http://localhost:9200`
    """
    template = options.body_from(body)
    text = _asked(query, None, template)["1"]
    index, target = searched.open(session, server)
    with options.showing_queries(show_query):
        expansion = searching.expand(
            index, text, body=template, target=target, terms=terms, weight=weight, widen=widen
        )
    if session.is_table:
        note(" ".join(_changes(expansion)) or "There is nothing to add.")
        typer.echo(escaped(orjson.dumps(expansion.body, option=orjson.OPT_INDENT_2).decode()))
    elif session.format is Format.JSON:
        session.print([expansion.body])
    else:
        session.print(map(as_row, expansion.terms), ["term", "weight", "kind"])


def evaluate(
    session: Session,
    searched: Target,
    server: TargetServer,
    queries: Annotated[str, options.QUERIES],
    qrels: Annotated[str, options.QRELS],
    body: options.Body = None,
    top: Annotated[int, typer.Option(help="How many hits for each query.")] = DEPTH,
    widen: Widen = False,
    terms: Terms = TERMS,
    weight: Weight = None,
) -> None:
    """Compare your query, `fuzziness`, `significant_text` and esrel on judged queries.

    Example: `esrel eval search --queries queries.jsonl --qrels qrels.tsv --index articles`
    """
    asked, judged = searching.read_queries(queries), searching.read_judgements(qrels)
    index, target = searched.open(session, server)
    settings: dict[str, Any] = {"top": top, "terms": terms, "weight": weight, "widen": widen}
    with progress_bar() as progress:
        runs = searching.evaluate(
            index, asked, judged, body=options.body_from(body), target=target, progress=progress, **settings
        )
    if left_out := len(asked) - runs[0].queries:
        warn(f"{left_out:,} of the {len(asked):,} queries have no relevant document, and are left out.")
    session.print(map(as_row, runs), _RUN_COLUMNS.split())
    if session.is_table and (worse := runs[-1].worse_queries):
        say()
        say(f"Average precision of the {min(len(worse), _WORST_SHOWN)} queries that lost the most", bold=True)
        session.print(map(as_row, worse[:_WORST_SHOWN]), ["query_id", "before", "after", "text"])


def synonyms(
    session: Session,
    words: options.Words = None,
    terms: options.TermsFile = None,
    header: options.Header = None,
    narrower: Annotated[int, typer.Option(min=0, help="The most kinds of each term; 0 for none.")] = NARROWER,
    top: Annotated[int, typer.Option(min=0, help="With no terms: how many rules; 0 for all.")] = PROPOSALS,
    explain: options.Explain = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write Solr's format or, to a .json file, the synonyms API's.",
        ),
    ] = None,
    show_query: options.ShowQuery = False,
) -> None:
    """Synonym rules: for some terms, their other names and kinds; or the best for the whole index.

    Example: `esrel synonyms --output synonyms.txt`, or `esrel synonyms tree car`
    """
    asked = options.terms_from(words, terms, header)
    index = session.open()
    with options.showing_queries(show_query):
        rules = searching.synonyms(index, asked, narrower=narrower, top=top)
    if narrower and not index.store.lexicon:
        warn("There are only redirects to go by, as the index has no lexicon: run `esrel learn`.")
    if not rules:
        warn("No rule was found that would change what a search finds.")
    elif output:
        is_json = output.suffix.lower() == ".json"
        body = orjson.dumps(searching.synonyms_set(rules), option=orjson.OPT_INDENT_2)
        write_atomically(output, body if is_json else "".join(f"{rule}\n" for rule in rules))
        note(f"Wrote {len(rules):,} rules to {output}.")
    elif session.is_table:
        for rule in rules:
            # Solr's format has comments, so this is still a file of rules.
            if explain or not asked:
                say(f"# {rule.source}, adds {rule.adds:,}: {rule.evidence}")
            say(str(rule))
    else:
        session.print(as_row(rule) | {"rule": str(rule)} for rule in rules)


def _asked(query: str | None, file: str | None, body: dict[str, Any] | None) -> dict[str, str]:
    if file is not None and query is None:
        return searching.read_queries(file)
    if file is None and query is not None and query.strip():
        return {"1": options.text_from(query)}
    if file is None and query is None and body is not None and PLACEHOLDER not in str(body):
        return {"1": PLACEHOLDER}  # The body has its text already.
    raise UsageError("Give one query, with quotes around several words, or else --queries FILE.")


def _rows(query_id: str, results: searching.Results) -> Iterator[dict[str, Any]]:
    shared = {"added": results.expansion.added, "total": results.total, "esrel": results.report}
    for rank, hit in enumerate(results.hits, 1):
        yield {"query_id": query_id, "rank": rank} | as_row(hit) | shared


def _changes(expansion: searching.Expansion) -> Iterator[str]:
    for repair in expansion.repairs:
        yield f"Read {repair.typed!r} as {repair.meant!r}." if repair.meant else f"Left out {repair.typed!r}."
    if expansion.added:
        yield f"Added: {', '.join(expansion.added)}"


def _show(results: searching.Results, *, explain: bool) -> None:
    for change in _changes(results.expansion):
        say(change)
    if results.report.get("minimum_should_match"):
        say("Nothing has all of the words, so these have some.")
    if skipped := results.report.get("skipped"):
        warn(f"This is the engine's own answer: {skipped}.")
    if remark := results.report.get("note"):
        note(str(remark))
    if not results.hits:
        say("Nothing was found.")
    for rank, hit in enumerate(results.hits, 1):
        say()
        say(f"{rank}. {hit.title or hit.id}  (id {hit.id}, score {hit.score:.2f})", bold=True)
        if hit.snippet:
            typer.echo(f"   {_marked(hit)}")
        if hit.why and (explain or hit.was != rank):
            typer.secho(f"   {_movement(hit, rank, explain=explain)}", dim=True)


def _movement(hit: searching.Hit, rank: int, *, explain: bool) -> str:
    if explain:
        return f"Was {hit.was}: " + ", ".join(f"{name} {part:+.2f}" for name, part in hit.why.items())
    if rank > (hit.was or 0):
        return f"Down from {hit.was}"
    return f"Up from {hit.was}, for {_SIGNALS[max(hit.why, key=hit.why.__getitem__)]}"


def _marked(hit: searching.Hit) -> str:
    """The only escape codes in it are those put here."""
    edges = [0, *chain.from_iterable(hit.marks), len(hit.snippet)]
    parts = [printable(hit.snippet[start:end]) for start, end in pairwise(edges)]
    parts[1::2] = [typer.style(part, fg="yellow", bold=True) for part in parts[1::2]]
    return "".join(parts)
