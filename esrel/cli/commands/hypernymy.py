"""`hypernymy`, `broader`, `narrower` and `taxonomy`."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer
from more_itertools import map_reduce

import esrel
from esrel.cli import options
from esrel.cli.commands.relatedness import note_readings, print_neighbours
from esrel.cli.output import as_row, note, say, warn
from esrel.cli.session import Session
from esrel.files import write_atomically
from esrel.hypernymy.combined import LANGUAGES

_COLUMNS = ["a", "b", "method", "relation", "score", "strength", "p", "r", "count_a", "count_b", "count_both"]
_READINGS = {
    "hyponym": "{a} is a kind of {b}",
    "hypernym": "{b} is a kind of {a}",
    "equal": "{a} and {b} are on one level",
    "none": "neither of {a} and {b} is a kind of the other",
    "unknown": "{unknown} is in no article",
}


def hypernymy(
    session: Session,
    a: options.A = None,
    b: options.B = None,
    pairs: options.PairsFile = None,
    header: options.Header = None,
    method: options.HypernymyMethod = None,
    threshold: options.Threshold = None,
    tolerance: Annotated[float, typer.Option(help="The relative gap within which P and R are equal.")] = 0.0,
    explain: options.Explain = False,
    show_query: options.ShowQuery = False,
) -> None:
    """Whether A is a kind of B (hyponym), or B of A (hypernym).

    Example: `esrel hypernymy sparrow bird --explain`
    """
    asked = options.pairs_from(a, b, pairs, header)
    index = session.open()
    with options.showing_queries(show_query):
        answers = index.hypernymy_pairs(
            asked, method=method, threshold=threshold, tolerance=tolerance, explain=explain
        )
    if index.store.lexicon and (method or "combined").lower() == "combined":
        warn_without_patterns(index)
    note_readings(index, list(chain.from_iterable(asked)))
    print_hypernymy(session, answers, explain=explain)


def warn_without_patterns(index: esrel.Index) -> None:
    if (language := index.store.analysis.language) not in LANGUAGES:
        warn(f"Kinds are read from sentences only in English and Japanese, so '{language}' has only counts.")


def print_hypernymy(session: Session, answers: Sequence[esrel.Hypernymy], *, explain: bool) -> None:
    session.print(
        map(as_row, answers), _COLUMNS + ["evidence", "sentences"] * (explain and not session.is_table)
    )
    if not session.is_table:
        return
    for answer in answers:
        if answer.evidence or len(answers) == 1:
            say()
            unknown = answer.b if answer.count_a else answer.a
            say(_READINGS[answer.relation].format(a=answer.a, b=answer.b, unknown=unknown), bold=True)
        if answer.evidence:
            say(f"Articles with both: {', '.join(heading.title for heading in answer.evidence)}")
        for sentence in answer.sentences:
            say(f'"{sentence.text}" ({sentence.title})')


def broader(
    session: Session, word: options.Word, top: options.Top = 10, show_query: options.ShowQuery = False
) -> None:
    """What a word is a kind of.

    Example: `esrel broader sparrow`
    """
    warn_without_patterns(print_neighbours(session, "broader", word, top, show_query))


def narrower(
    session: Session, word: options.Word, top: options.Top = 10, show_query: options.ShowQuery = False
) -> None:
    """The kinds of a word.

    Example: `esrel narrower bird --top 20`
    """
    warn_without_patterns(print_neighbours(session, "narrower", word, top, show_query))


def taxonomy(
    session: Session,
    words: options.Words = None,
    terms: options.TermsFile = None,
    header: options.Header = None,
    method: options.HypernymyMethod = None,
    threshold: options.Threshold = None,
    dot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write it for Graphviz too; - prints only that.")
    ] = None,
    skos: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write it as SKOS in Turtle too; - prints only that.")
    ] = None,
) -> None:
    """Arrange terms in a hierarchy of kinds. With no terms, the corpus's own.

    Example: `esrel taxonomy animal bird sparrow eagle tree oak`
    """
    asked = options.terms_from(words, terms, header)
    found = session.open().taxonomy(asked, method=method, threshold=threshold)
    if found.unknown:
        warn(f"Left out, as they are in no article: {', '.join(found.unknown)}")
    for path, export in ((dot, found.to_dot), (skos, found.to_skos)):
        if path == Path("-"):
            typer.echo(export(), nl=False)
        elif path:
            write_atomically(path, export())
    if Path("-") in (dot, skos):
        return
    if not session.is_table:
        roots = [
            {"term": term, "parent": None, "score": None, "method": None, "guess": False}
            for term in found.roots
        ]
        session.print([*roots, *map(as_row, found.links)], ["term", "parent", "score", "method", "guess"])
        return
    if found.links:
        note(f"By {found.links[0].method}")
    for line in _tree(found):
        say(line)


def _tree(found: esrel.Taxonomy) -> Iterator[str]:
    """A term with several parents stands under each, and its own kinds only under the first."""
    children = map_reduce(found.links, lambda link: link.parent, lambda link: link.term)
    guesses = {link.term for link in found.links if link.guess}
    pending = [(root, "", "") for root in reversed(found.roots)]
    while pending:
        term, branch, indent = pending.pop()
        yield branch + term + " (a guess)" * (term in guesses)
        for place, child in enumerate(reversed(children.pop(term, []))):
            pending.append(
                (child, indent + ("├── " if place else "└── "), indent + ("│   " if place else "    "))
            )
