"""`relatedness`, `concepts` and `related`."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import Annotated

import typer

import esrel
from esrel.cli import options
from esrel.cli.output import as_row, note, say, warn
from esrel.cli.session import Session
from esrel.layout import Formula
from esrel.relatedness.concepts import CONCEPT_METHODS, LAYOUT_METHODS
from esrel.relatedness.esa import TOP_CONCEPTS
from esrel.relatedness.pairs import RELATEDNESS_METHODS

_SHOWN_READINGS = 10


def relatedness(
    session: Session,
    a: options.A = None,
    b: options.B = None,
    pairs: options.PairsFile = None,
    header: options.Header = None,
    method: Annotated[
        str | None, typer.Option(help=", ".join(RELATEDNESS_METHODS), show_default=options.BEST_METHOD)
    ] = None,
    weights: options.WeightsFile = None,
    top_concepts: options.TopConcepts = TOP_CONCEPTS,
    explain: options.Explain = False,
    show_query: options.ShowQuery = False,
) -> None:
    """How related two words or texts are, from 0 to 1.

    Example: `esrel relatedness coffee tea --explain`
    """
    asked, betas = options.pairs_from(a, b, pairs, header), options.weights_from(weights)
    index = session.open()
    with options.showing_queries(show_query):
        answers = index.relatedness_pairs(
            asked, method=method, weights=betas, top_concepts=top_concepts, explain=explain
        )
    if answers and answers[0].method in LAYOUT_METHODS:
        _note_missing_roles(index)
    note_readings(index, list(chain.from_iterable(asked)))
    print_relatedness(session, answers, explain=explain)


def _note_missing_roles(index: esrel.Index) -> None:
    if missing := index.store.missing_features(Formula(esrel.Weights(), "pmad")):
        note(f"No field plays {', '.join(missing)}, so they add nothing.")


def print_relatedness(session: Session, answers: Sequence[esrel.Relatedness], *, explain: bool) -> None:
    columns = ["a", "b", "method", "score"]
    if not session.is_table:
        session.print(map(as_row, answers), columns + ["evidence"] * explain)
        return
    unknown = any(answer.unknown for answer in answers)
    session.print(map(as_row, answers), columns + ["unknown"] * unknown)
    for answer in answers:
        if explain and answer.encoder_share is not None:
            say(f"{answer.encoder_share:.0%} of the score of {answer.a} and {answer.b} came from the encoder")
        if answer.evidence:
            say()
            say(f"Articles that {answer.a} and {answer.b} share", bold=True)
            session.print(
                {
                    "article": shared.title,
                    "adds": shared.contribution,
                    "weight for a": shared.a,
                    "for b": shared.b,
                }
                for shared in answer.evidence
            )


def concepts(
    session: Session,
    text: Annotated[str, typer.Argument(help="A word, a phrase or a whole text.", show_default=False)],
    top: options.Top = 10,
    method: Annotated[
        str | None, typer.Option(help=", ".join(CONCEPT_METHODS), show_default=options.BEST_METHOD)
    ] = None,
    weights: options.WeightsFile = None,
    top_concepts: options.TopConcepts = TOP_CONCEPTS,
    show_query: options.ShowQuery = False,
) -> None:
    """The articles that a word or text is most about.

    Example: `esrel concepts "blood sugar" --top 5`
    """
    index, betas = session.open(), options.weights_from(weights)
    with options.showing_queries(show_query):
        found = index.concepts(
            options.text_from(text), top=top, method=method, weights=betas, top_concepts=top_concepts
        )
    if (method or "").lower() in LAYOUT_METHODS:
        _note_missing_roles(index)
    note_readings(index, [text])
    if not found:
        warn(f"{text[:80]!r} is unknown: it has no word that sets some of the articles apart.")
    session.print(map(as_row, found), ["id", "title", "weight"])


def related(
    session: Session, word: options.Word, top: options.Top = 10, show_query: options.ShowQuery = False
) -> None:
    """The words and phrases closest in meaning to a word.

    Example: `esrel related insulin --top 5`
    """
    print_neighbours(session, "related", word, top, show_query)


def print_neighbours(session: Session, kind: str, word: str, top: int, show_query: bool) -> esrel.Index:
    index = session.open()
    with options.showing_queries(show_query):
        found = getattr(index, kind)(options.text_from(word), top=top)
    session.print(map(as_row, found), ["term", "score"])
    note_readings(index, [word])
    if found:
        if len(found) < top and top > 10:
            warn(f"The lexicon keeps no more {kind} terms for {word[:80]!r} than these {len(found)}.")
    elif articles := index.counts([word])[word]:
        warn(f"The lexicon has no {kind} terms for {word[:80]!r}, which is in {articles:,} of the articles.")
    else:
        warn(f"{word[:80]!r} is unknown: it is in no article.")
    return index


def note_readings(index: esrel.Index, texts: Sequence[str]) -> None:
    for typed, read in islice(index.readings(texts).items(), _SHOWN_READINGS):
        note(f"{typed[:80]!r} is read as {read[:80]!r}, the commoner in this corpus.")
