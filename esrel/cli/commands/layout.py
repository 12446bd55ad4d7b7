"""`layout show`."""

from typing import Annotated

import typer

from esrel.article import STYLES
from esrel.cli.output import say
from esrel.cli.session import Session
from esrel.files import read_text
from esrel.sources.wikitext import parse_wikitext


def show(session: Session, file: Annotated[str, typer.Argument(help="Wikitext; - for stdin.")]) -> None:
    """The text and layout that esrel finds in wikitext. Needs no index.

    Example: `esrel layout show page.wiki`
    """
    article = parse_wikitext(read_text(file), language=session.language)
    styles = {name: article.styled(style) for name, style in STYLES.items()}
    sections = [{"heading": s.heading, "depth": s.depth, "height": s.height} for s in article.sections]
    if not session.is_table:
        session.print([{"text": article.text, **styles, "sections": sections}])
        return
    for line in article.text.splitlines():
        say(line)
    say()
    session.print_record({name: " | ".join(runs) or None for name, runs in styles.items()})
    say()
    session.print(section | {"heading": section["heading"] or "(lead)"} for section in sections)
