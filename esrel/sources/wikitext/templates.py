"""Template calls. All are dropped but those that carry prose."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import repeat

from esrel.sources.wikitext.marks import HOLE, SEAM, literal, without_marks
from esrel.sources.wikitext.nesting import replace_nested
from esrel.sources.wikitext.prose import SYMBOLS, Arguments, find_renderer

# {{PAGENAME}} is the one call that can be far shorter than what it shows.
_MAX_PAGE_NAMES = 100
_PARAMETER = re.compile(r"\{\{\{[^{}|]*+\|?([^{}]*+)\}\}\}")
_ARGUMENT = re.compile(r"\|(?:([^=|\[<]*+)=)?((?:[^|\[]++|\[\[[^\[\]]*+\]\]|\[)*+)")


def expand_templates(text: str, title: str) -> str:
    if "{{{" in text:
        text = _PARAMETER.sub(r"\1", text.replace("{{{!}}", "{|"))
    page_names = repeat(literal(without_marks(title)), _MAX_PAGE_NAMES)
    return replace_nested(text, "{{", "}}", partial(_expand, page_names))


def _expand(page_names: Iterator[str], call: str) -> str:
    head = call.partition("|")[0]
    name = head.strip().lower().replace("_", " ").removeprefix("template:")
    if render := find_renderer(name):
        prose = render(_arguments(call))
        return SEAM + prose + SEAM if prose else HOLE
    if name.startswith("formatnum:"):
        return head.partition(":")[2].strip()
    return next(page_names, HOLE) if name == "pagename" else SYMBOLS.get(name, HOLE)


def _arguments(call: str) -> Arguments:
    arguments = Arguments()
    position = 0
    for name, value in _ARGUMENT.findall(call):
        if not name:
            position += 1
        value = value.strip()
        # A list must start its line.
        arguments[name.strip() or str(position)] = f"\n{value}\n" if value.startswith("* ") else value
    return arguments
