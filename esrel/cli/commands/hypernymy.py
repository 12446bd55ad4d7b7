"""`hypernymy`."""

from collections.abc import Sequence
from typing import Annotated

import typer

import esrel
from esrel.cli import options
from esrel.cli.output import as_row, say, warn
from esrel.cli.session import Session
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
