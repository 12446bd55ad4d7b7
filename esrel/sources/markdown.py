"""Markdown and reStructuredText into text with layout, by way of the HTML that GitHub would make."""

import re

from cmarkgfm.cmark import Options, markdown_to_html_with_extensions

from esrel.article import MAX_TEXT_LENGTH, Article
from esrel.sources.html import parse_html

# `tagfilter` keeps a mention of <script> or <title> from swallowing the rest of the page.
_EXTENSIONS = ["table", "strikethrough", "tagfilter"]
_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])(.*?\n)\1[ \t]*(\n|\Z)", re.S)
_TITLE = re.compile(r"^title ?[:=](.*)", re.M | re.I)
# An image on its own is a figure, and its description is the caption.
_FIGURE = re.compile(r'<p><img src="[^"]*" alt="([^"]*)"(?: title="[^"]*")? ?/?></p>')

# The text of a role, as in :ref:`the kiln <kilns>`, and a directive with its options.
_ROLE = re.compile(r"(?<![\w:])(?::[\w.+-]{1,30}){1,3}:`[~!]?([^`<]{1,500})(?:<[^`]{0,500}>)?`")
_DIRECTIVE = re.compile(r"^( *)\.\. ([\w:-]+?):: *(.*)((?:\n\1 +:[\w-]+:.*)*)", re.M)
_NO_PROSE = re.compile(r"toctree|index|highlight|literalinclude|(current)?module|auto\w+|tabularcolumns")
_RST_SETTINGS = {
    # A document may not read other files, and no configuration file has a say.
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "_disable_config": True,
    "report_level": 5,
    "halt_level": 5,
    "line_length_limit": MAX_TEXT_LENGTH,
    "syntax_highlight": "none",
    "embed_stylesheet": False,
    "traceback": True,
}


def parse_markdown(markdown: str, *, id: str, title: str) -> Article:
    """With no `title` given, it is the one in the front matter, or else the only `#` heading."""
    if front := _FRONT_MATTER.match(markdown):
        markdown = markdown[front.end() :]
        if named := _TITLE.search(front[2]):
            title = title or named[1].strip().strip("\"'")
    # "Unsafe" only lets inline HTML through, to a parser that keeps nothing but its text.
    html = markdown_to_html_with_extensions(markdown, Options.CMARK_OPT_UNSAFE, _EXTENSIONS)
    return parse_html(_FIGURE.sub(r"<figcaption>\1</figcaption>", html), id=id, title=title)


def rst_as_html(rst: str) -> str:
    """docutils would drop the roles and directives that Sphinx adds, so these become plain text first."""
    from docutils.core import publish_parts
    from docutils.parsers.rst.languages.en import directives

    def plain(directive: re.Match[str]) -> str:
        indent, name, argument, _ = directive.groups()
        if name.lower() in directives or _NO_PROSE.fullmatch(name):
            return f"{indent}.. {name}:: {argument}"
        return f"{indent}{argument}\n"

    rst = _DIRECTIVE.sub(plain, _ROLE.sub(lambda role: f"``{role[1].strip()}``", rst.expandtabs()))
    return str(publish_parts(rst, writer="html5", settings_overrides=_RST_SETTINGS)["html_body"])
