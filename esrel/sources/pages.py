"""A page in any markup into a record."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from esrel.article import MAX_TEXT_LENGTH, Article, Redirect
from esrel.errors import LimitError
from esrel.sources.base import Record, Skipped
from esrel.sources.html import parse_html
from esrel.sources.markdown import parse_markdown
from esrel.sources.plain import parse_extracted, parse_plain
from esrel.sources.screening import DISAMBIGUATION, OTHER_NAMESPACE, screened, too_long
from esrel.sources.wikitext import is_disambiguation, parse_wikitext, redirect_target

_PARSERS: dict[str, Callable[..., Article]] = {
    "text": parse_plain,
    "extracted": parse_extracted,
    "markdown": parse_markdown,
    "html": parse_html,
}
# Bounded repeats keep the search linear.
_SIGNS = {
    "wikitext": re.compile(r"\[\[[^\W\d][^\[\]\n]{0,200}\]\]|'''\w[^'\n]{0,200}'''|^==[^\n]{1,200}==$", re.M),
    "html": re.compile(r"\A\s*<(!doctype html|html|head|body|div|p|h[1-6]|section|article|ul)\b", re.I),
    "markdown": re.compile(r"^#{1,6} \w|\w\]\((https?:|/)|\*\*\w[^*\n]{0,200}\*\*", re.M),
}
_NAMESPACE = re.compile(
    r"(Talk|(User|Wikipedia|Project|File|Image|MediaWiki|Template|Help|Category|Portal|Draft|Module)"
    r"( talk)?):\S"
)


class Page(NamedTuple):
    """A document before parsing."""

    id: str
    title: str
    text: str


def markup_of(texts: Sequence[str]) -> str:
    """The markup that most of these texts show signs of."""
    texts = [text[:20_000] for text in texts if text]
    shown = {name: sum(bool(sign.search(text)) for text in texts) for name, sign in _SIGNS.items()}
    likeliest = max(shown, key=shown.__getitem__)
    return likeliest if 2 * shown[likeliest] > len(texts) else "text"


def has_namespace(title: str) -> bool:
    """Whether a title starts with a name that every wiki accepts: for exports that say nothing else."""
    return _NAMESPACE.match(title) is not None


def page_record(page: Page, markup: str, language: str | None = None) -> Record:
    """The record of a page from a corpus that has no namespaces of its own."""
    if markup in ("wikitext", "extracted") and has_namespace(page.title):
        return Skipped(page.title, OTHER_NAMESPACE)
    if markup == "wikitext":
        return wiki_record(page, language=language)
    if is_disambiguation(page.title, ""):
        return Skipped(page.title, DISAMBIGUATION)
    return _parsed(page, _PARSERS[markup])


def wiki_record(page: Page, **settings: object) -> Record:
    """The record of a wiki's page in the main namespace. The settings are those of `parse_wikitext`."""
    if target := redirect_target(page.text):
        return Redirect(page.title, target)
    if is_disambiguation(page.title, page.text):
        return Skipped(page.title, DISAMBIGUATION)
    return _parsed(page, parse_wikitext, **settings)


def redirect_record(title: str, target: str | None) -> Record:
    """The record of a page that its dump calls a redirect."""
    return Redirect(title, target) if target else Skipped(title, "redirect with no target")


def _parsed(page: Page, parse: Callable[..., Article], **settings: object) -> Record:
    if len(page.text) > MAX_TEXT_LENGTH:
        return too_long(page.title or page.id)
    try:
        return screened(parse(page.text, id=page.id, title=page.title, **settings))
    except LimitError as error:
        return Skipped(page.title or page.id, str(error), fault=True)
