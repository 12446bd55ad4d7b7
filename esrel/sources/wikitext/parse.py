"""The reader: a few linear passes, each of which turns one kind of markup into marks."""

from esrel.article import MAX_TEXT_LENGTH, Article
from esrel.errors import LimitError
from esrel.sources.wikitext.blocks import mark_blocks
from esrel.sources.wikitext.categories import category_name, infobox_category, lead_templates
from esrel.sources.wikitext.emphasis import mark_emphasis
from esrel.sources.wikitext.layout import resolve_marks
from esrel.sources.wikitext.links import mark_links
from esrel.sources.wikitext.marks import without_marks
from esrel.sources.wikitext.namespaces import BUILT_IN, Namespaces
from esrel.sources.wikitext.tags import mark_html, resolve_extension_tags
from esrel.sources.wikitext.templates import expand_templates
from esrel.sources.wikitext.tidy import close_holes, decode_entities, resolve_magic


def parse_wikitext(
    wikitext: str, *, id: str = "", title: str = "", namespaces: Namespaces = BUILT_IN
) -> Article:
    """Read a page, however broken its markup. Past a limit of length or nesting, raise `LimitError`."""
    _check_length(wikitext)
    text = without_marks(wikitext).removeprefix("\ufeff").replace("\r\n", "\n")
    # The order matters: what an earlier pass drops or escapes is no markup to a later one.
    text = resolve_extension_tags(text)
    infobox = infobox_category(lead_templates(text))
    text = expand_templates(text, title)
    text = resolve_magic(text)
    text = mark_html(text)
    text, written = mark_links(text, namespaces)
    text = mark_blocks(text)
    text = mark_emphasis(text)
    text = decode_entities(text)
    text = close_holes(text)
    text, spans, sections = resolve_marks(text)
    _check_length(text)
    categories = dict.fromkeys(filter(None, [*map(category_name, written), infobox]))
    return Article(id, title, text, spans, sections, tuple(categories))


def _check_length(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise LimitError(
            f"The page is longer than {MAX_TEXT_LENGTH:,} characters: split it into smaller ones."
        )
