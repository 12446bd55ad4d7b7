"""`taxonomy`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from more_itertools import map_reduce

import esrel
from esrel.cli import options
from esrel.cli.output import as_row, note, say, warn
from esrel.cli.session import Session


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
) -> None:
    """Arrange terms in a hierarchy of kinds.

    Example: `esrel taxonomy animal bird sparrow eagle tree oak`
    """
    asked = options.terms_from(words, terms, header)
    found = session.open().taxonomy(asked, method=method, threshold=threshold)
    if found.unknown:
        warn(f"Left out, as they are in no article: {', '.join(found.unknown)}")
    if dot == Path("-"):
        typer.echo(found.to_dot(), nl=False)
        return
    if dot:
        dot.write_text(found.to_dot(), encoding="utf-8")
    if not session.is_table:
        roots = [{"term": term, "parent": None, "score": None, "method": None} for term in found.roots]
        session.print([*roots, *map(as_row, found.links)], ["term", "parent", "score", "method"])
        return
    if found.links:
        note(f"By {found.links[0].method}")
    for line in _tree(found):
        say(line)


def _tree(found: esrel.Taxonomy) -> Iterator[str]:
    """A term with several parents stands under each, and its own kinds only under the first."""
    children = map_reduce(found.links, lambda link: link.parent, lambda link: link.term)
    pending = [(root, "", "") for root in reversed(found.roots)]
    while pending:
        term, branch, indent = pending.pop()
        yield branch + term
        for place, child in enumerate(reversed(children.pop(term, []))):
            pending.append(
                (child, indent + ("├── " if place else "└── "), indent + ("│   " if place else "    "))
            )
