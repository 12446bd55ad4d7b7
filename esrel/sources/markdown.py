"""Markdown into text with layout, by way of HTML."""

import re
from functools import cache
from typing import TYPE_CHECKING

from esrel.article import Article
from esrel.errors import LimitError
from esrel.sources.html import parse_html

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MAX_NESTING = 100

_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])(.*?\n)\1[ \t]*(\n|\Z)", re.S)
_TITLE = re.compile(r"^title ?[:=](.*)", re.M | re.I)
# An image on its own is a figure, and its description is the caption.
_FIGURE = re.compile(r'<p><img src="[^"]*" alt="([^"]*)"(?: title="[^"]*")? ?/?></p>')


def parse_markdown(markdown: str, *, id: str, title: str) -> Article:
    """With no `title` given, it is the one in the front matter, or else the only `#` heading."""
    if front := _FRONT_MATTER.match(markdown):
        markdown = markdown[front.end() :]
        if named := _TITLE.search(front[2]):
            title = title or named[1].strip().strip("\"'")
    parser = _parser()
    tokens = parser.parse(markdown)
    # Deeper than this, the parser drops text without a word.
    if any(token.level >= MAX_NESTING - 1 for token in tokens):
        raise LimitError(f"blocks nested more than {MAX_NESTING} deep")
    html = parser.renderer.render(tokens, parser.options, {})
    return parse_html(_FIGURE.sub(r"<figcaption>\1</figcaption>", html), id=id, title=title)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"maxNesting": MAX_NESTING}).enable(["table", "strikethrough"])
