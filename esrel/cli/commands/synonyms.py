"""`synonyms`."""

from pathlib import Path
from typing import Annotated

import typer

from esrel import search
from esrel.cli import options
from esrel.cli.output import as_row, note, say, warn
from esrel.cli.session import Session
from esrel.search.names.rules import NARROWER


def synonyms(
    session: Session,
    words: options.Words = None,
    terms: options.TermsFile = None,
    header: options.Header = None,
    narrower: Annotated[int, typer.Option(min=0, help="The most kinds of each term; 0 for none.")] = NARROWER,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the rules to a file.")
    ] = None,
    show_query: options.ShowQuery = False,
) -> None:
    """Synonym rules in Solr's format: a term's other names, and its kinds.

    Example: `esrel synonyms tree car --output synonyms.txt`
    """
    asked = options.terms_from(words, terms, header)
    index = session.open()
    with options.showing_queries(show_query):
        rules = search.synonyms(index, asked, narrower=narrower)
    if narrower and not index.store.lexicon:
        warn("There are no broad-to-narrow rules, as the index has no lexicon: run `esrel learn`.")
    if not rules:
        warn("No rule was found: none of the terms has a redirect or a known kind.")
    elif output:
        output.write_text("".join(f"{rule}\n" for rule in rules), encoding="utf-8", newline="\n")
        note(f"Wrote {len(rules):,} rules to {output}.")
    elif session.is_table:
        for rule in rules:
            say(str(rule))
    else:
        session.print(as_row(rule) | {"rule": str(rule)} for rule in rules)
