"""`learn`, `related`, `broader` and `narrower`."""

from typing import Annotated

import typer

from esrel.cli import options
from esrel.cli.commands.hypernymy import warn_without_patterns
from esrel.cli.output import as_row, warn
from esrel.cli.session import Session

Word = Annotated[str, typer.Argument(help="A word or a common phrase.", show_default=False)]


def learn(
    session: Session,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same lexicon.")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes.", show_default="every core")] = None,
    encoder: Annotated[
        str | None, typer.Option(metavar="MODEL", help="An ONNX sentence encoder: a hub name or a folder.")
    ] = None,
    words_only: Annotated[
        bool, typer.Option("--words-only", help="Encode words, but not documents.")
    ] = False,
) -> None:
    """Learn the lexicon: dense vectors, and related, broader and narrower terms.

    `esrel index` ends with this. Run it after `--no-learn`, or on an index that esrel did not make.

    Example: `esrel learn --index wiki`
    """
    from esrel.cli.progress import progress_bar

    index = session.open()
    with progress_bar() as progress:
        summary = index.learn(
            seed=seed, workers=workers, encoder=encoder, words_only=words_only, progress=progress
        )
    session.print_record(summary)


def related(
    session: Session, word: Word, top: options.Top = 10, show_query: options.ShowQuery = False
) -> None:
    """The words and phrases closest in meaning to a word.

    Example: `esrel related insulin --top 5`
    """
    _print_neighbours(session, "related", word, top, show_query)


def broader(
    session: Session, word: Word, top: options.Top = 10, show_query: options.ShowQuery = False
) -> None:
    """What a word is a kind of.

    Example: `esrel broader sparrow`
    """
    _print_neighbours(session, "broader", word, top, show_query)


def narrower(
    session: Session, word: Word, top: options.Top = 10, show_query: options.ShowQuery = False
) -> None:
    """The kinds of a word.

    Example: `esrel narrower bird --top 20`
    """
    _print_neighbours(session, "narrower", word, top, show_query)


def _print_neighbours(session: Session, kind: str, word: str, top: int, show_query: bool) -> None:
    index = session.open()
    with options.showing_queries(show_query):
        found = getattr(index, kind)(options.text_from(word), top=top)
    session.print(map(as_row, found), ["term", "score"])
    if kind != "related":
        warn_without_patterns(index)
    if found:
        if len(found) < top and top > 10:
            warn(f"The lexicon keeps no more {kind} terms for {word[:80]!r} than these {len(found)}.")
    elif articles := index.counts([word])[word]:
        warn(f"The lexicon has no {kind} terms for {word[:80]!r}, which is in {articles:,} of the articles.")
    else:
        warn(f"{word[:80]!r} is unknown: it is in no article.")
