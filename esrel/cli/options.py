"""Options that several commands share, and what they turn into."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

import esrel
from esrel.cli.output import escaped, note
from esrel.errors import UsageError
from esrel.hypernymy.pairs import HYPERNYMY_METHODS
from esrel.stores.base import Json, Pair
from esrel.stores.tracing import traced

BEST_METHOD = "the best that the index can serve"

A = Annotated[str | None, typer.Argument(metavar="A", help="A word or phrase.", show_default=False)]
B = Annotated[str | None, typer.Argument(metavar="B", help="Another.", show_default=False)]
Word = Annotated[str, typer.Argument(help="A word or a common phrase.", show_default=False)]
PairsFile = Annotated[
    str | None,
    typer.Option("--pairs", metavar="FILE", help="Pairs in the first two columns of a file; - for stdin."),
]
Header = Annotated[
    bool | None,
    typer.Option(
        "--header/--no-header", help="Whether the file's first row is a header.", show_default="guess"
    ),
]
Words = Annotated[
    list[str] | None, typer.Argument(metavar="TERM...", help="Words or phrases.", show_default=False)
]
TermsFile = Annotated[
    str | None, typer.Option("--terms", metavar="FILE", help="A term to a line; - for stdin.")
]
HypernymyMethod = Annotated[
    str | None, typer.Option("--method", help=", ".join(HYPERNYMY_METHODS), show_default=BEST_METHOD)
]
Threshold = Annotated[
    float | None,
    typer.Option("--threshold", help="Below this, a pair is unrelated.", show_default="as tuned"),
]
Workers = Annotated[
    int | None, typer.Option("--workers", min=1, help="Processes.", show_default="every core")
]
Explain = Annotated[bool, typer.Option("--explain", help="Show the evidence.")]
Top = Annotated[int, typer.Option("--top", min=0, help="How many to show; 0 for all.")]
TopConcepts = Annotated[
    int, typer.Option("--top-concepts", min=0, help="Articles kept in each word's vector; 0 keeps all.")
]
WeightsFile = Annotated[
    Path | None, typer.Option("--weights", metavar="FILE", help="Betas in JSON, as `layout fit` writes them.")
]
Body = Annotated[
    str | None,
    typer.Option("--body", metavar="FILE", help="Your own `_search` body, with `{{query}}` for the text."),
]
Seed = Annotated[int, typer.Option("--seed", min=0, help="Fixes the random draws.")]
QUERIES = typer.Option("--queries", metavar="FILE", help="BEIR JSON lines, TREC topics, or id and text.")
QRELS = typer.Option("--qrels", metavar="FILE", help="Judgements, as in BEIR or TREC.")
ShowQuery = Annotated[
    bool, typer.Option("--show-query", help="Print the searches on stderr, ready for Kibana's console.")
]


def pairs_from(a: str | None, b: str | None, file: str | None, header: bool | None) -> list[Pair]:
    if file is not None and a is None:
        from esrel.tables import read_pairs

        return read_pairs(file, header=header)
    if file is None and a is not None and b is not None:
        return [(text_from(a), text_from(b))]
    raise UsageError("Give two words, with quotes around a phrase, or else --pairs FILE.")


def terms_from(words: list[str] | None, file: str | None, header: bool | None) -> list[str]:
    from esrel.tables import read_terms

    terms = [*map(text_from, words or ()), *(read_terms(file, header=header) if file else ())]
    if file and not terms:
        raise UsageError(f"{file} holds no terms: write one to a line.")
    return terms


def text_from(argument: str) -> str:
    try:
        argument.encode()
    except UnicodeEncodeError as error:
        raise UsageError("An argument is not valid text: set the terminal's encoding to UTF-8.") from error
    return argument


def body_from(file: str | None) -> Json | None:
    from esrel.search import read_body

    return None if file is None else read_body(file)


def weights_from(file: Path | None) -> esrel.Weights | None:
    return None if file is None else esrel.read_weights(file)


@contextmanager
def showing_queries(wanted: bool) -> Iterator[None]:
    if not wanted:
        yield
        return
    with traced() as searches:
        yield
    for search in searches:
        typer.echo(escaped(f"{search}\n"), err=True)
    if not searches:
        note("No search was sent: the embedded store has no queries to show.")
