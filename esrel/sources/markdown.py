"""Markdown into text with layout, by way of the HTML that GitHub would make of it."""

import re

from cmarkgfm.cmark import Options, markdown_to_html_with_extensions  # type: ignore[import-untyped]

from esrel.article import Article
from esrel.sources.html import parse_html

# `tagfilter` keeps a mention of <script> or <title> from swallowing the rest of the page.
_EXTENSIONS = ["table", "strikethrough", "tagfilter"]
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
    # "Unsafe" only lets inline HTML through, to a parser that keeps nothing but its text.
    html = markdown_to_html_with_extensions(markdown, Options.CMARK_OPT_UNSAFE, _EXTENSIONS)
    return parse_html(_FIGURE.sub(r"<figcaption>\1</figcaption>", html), id=id, title=title)
