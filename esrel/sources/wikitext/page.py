"""A whole page: its article and categories, or that it is a redirect or a disambiguation page."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from esrel.article import MAX_TEXT_LENGTH, Article
from esrel.errors import LimitError
from esrel.sources.wikitext.layout import close_holes, resolve_marks
from esrel.sources.wikitext.lines import mark_blocks, mark_emphasis
from esrel.sources.wikitext.links import BUILT_IN, Namespaces, mark_links
from esrel.sources.wikitext.marks import HOLE, decode_entities, without_marks
from esrel.sources.wikitext.rendered import restore_rendered
from esrel.sources.wikitext.tags import choose_variants, drop_switches, mark_html, resolve_extension_tags
from esrel.sources.wikitext.templates import TEMPLATE_NAME, expand_templates

INFOBOX = "Infobox: "
_INFOBOX_WORDS = (
    "infobox|infoboks|infotaula|infocaseta|info(?=/)|ficha(?: de)?|faktamall|tietolaatikko|bilgi kutusu"
    "|kotak info|hộp thông tin|карточка|картка|инфокутия|κουτί πληροφοριών|基礎情報|정보|صندوق معلومات"
    "|جعبه اطلاعات"
)
_INFOBOX = re.compile(rf"(?:{_INFOBOX_WORDS})[ /:–-]++([^/]+)|([^/]+) (?:{_INFOBOX_WORDS})")

_REDIRECT_WORDS = """
    redirect 転送 リダイレクト weiterleitung redirection redirección redireccion rinvia rinvio
    redirecionamento doorverwijzing patrz przekieruj tam omdirigering přesměruj ohjaus
    uudelleenohjaus átirányítás yönlendirme yönlendir alih đổi redirecteaza redirecció
    перенаправление перенапр перенаправлення пренасочване виж преусмери ανακατευθυνση ανακατεύθυνση
    重定向 重新導向 넘겨주기 تحويل تغییرمسیر تغییر_مسیر הפניה
"""
_REDIRECT = re.compile(
    rf"[\s\ufeff]*+[#＃](?:{'|'.join(_REDIRECT_WORDS.split())})\s*+:?\s*+"
    r"\[\[([^\[\]|\n]++)(?:\|[^\[\]\n]*+)?\]\]",
    re.IGNORECASE,
)

_QUALIFIERS = (
    "disambiguation|曖昧さ回避|begriffsklärung|homonymie|desambiguación|disambigua|desambiguação"
    "|doorverwijspagina|ujednoznacznienie|olika betydelser|rozcestník|täsmennyssivu|egyértelműsítő lap"
    "|anlam ayrımı|disambiguasi|định hướng|значения|значення|пояснение|αποσαφήνιση|消歧义|消歧義|동음이의"
    "|توضيح|ابهام\u200cزدایی|פירושונים"
)
_TITLE = re.compile(rf"[(（](?:{_QUALIFIERS})[)）]\s*+$", re.IGNORECASE)
# Not every qualifier is here: {{значения}} and {{olika betydelser}}, for example, are hatnotes.
_TEMPLATES = (
    "disambig(?:uation)?(?:(?: |-)cleanup)?|disamb|dab|dbig|geodis|hndis(?:-cleanup)?|numberdis|mathdab"
    "|schooldis|roaddis|hospitaldis|mil-unit-dis|letter-numbercombdisambig"
    "|aimai|曖昧さ回避|(?:人名|地名|山|学校名)の曖昧さ回避|begriffsklärung|homonymie|desambiguación|desambig"
    "|disambigua|desambiguação|desambiguació|dpintro|ujednoznacznienie|förgrening|gren|rozcestník"
    "|täsmennyssivu|egyért|anlam ayrımı|disambiguasi|trang định hướng|неоднозначность|многозначность"
    "|неоднозначність|пояснение|αποσαφήνιση|消歧义|消歧義|동음이의|동음이의어|توضيح|ابهام\u200cزدایی|פירושונים"
)
# {{airport disambiguation}} is one; {{italic disambiguation}} only styles an article's title.
_TOPICAL = r"(?!italic|needs|r |redirect)(?:[a-z–-]++ ){1,3}disambiguation"
_TEMPLATE = re.compile(
    rf"\{{\{{\s*+(?:template:)?(?:{_TEMPLATES}|{_TOPICAL})\s*+(?:\||\}}\}}|<!--)".replace(" ", "[ _]"),
    re.IGNORECASE,
)


def parse_wikitext(
    wikitext: str,
    *,
    id: str = "",
    title: str = "",
    namespaces: Namespaces = BUILT_IN,
    language: str | None = None,
    rendered: str = "",
) -> Article:
    """Read a page, however broken its markup. Past a limit of length or nesting, raise `LimitError`.

    With no `language`, the templates and image options of all are tried. `rendered` is the page's plain text
    as MediaWiki made it, from which the words that templates supply are taken.
    """
    _check_length(max(wikitext, rendered, key=len))
    language = language and language.lower().replace("_", "-").partition("-")[0]
    text = without_marks(wikitext).removeprefix("\ufeff").replace("\r\n", "\n")
    # The order matters: what an earlier pass drops or escapes is no markup to a later one.
    text = resolve_extension_tags(text)
    # An infobox under a heading describes something else, such as a film's soundtrack.
    infobox = infobox_category(TEMPLATE_NAME.findall(text.partition("\n==")[0]))
    # Conversion rules stand inside templates, and templates inside them.
    text = choose_variants(expand_templates(choose_variants(text), title, language))
    text = mark_html(drop_switches(text))
    text, written = mark_links(text, namespaces, language)
    text = decode_entities(mark_emphasis(mark_blocks(text)))
    if rendered:
        text = restore_rendered(text, rendered)
    text, spans, sections = resolve_marks(close_holes(text))
    _check_length(text)
    categories = dict.fromkeys(filter(None, [*map(_category_name, written), infobox]))
    return Article(id, title, text, spans, sections, tuple(categories))


def _check_length(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise LimitError(
            f"The page is longer than {MAX_TEXT_LENGTH:,} characters: split it into smaller ones."
        )


def _category_name(written: str) -> str:
    """As MediaWiki spells it; empty if a template was to supply a part."""
    name = "" if HOLE in written else _spaced(decode_entities(written))
    return name[:1].title() + name[1:]


def _spaced(name: str) -> str:
    return " ".join((name if name.isprintable() else without_marks(name)).replace("_", " ").split())


def infobox_category(templates: Iterable[str]) -> str:
    """`Infobox: bird` if the first infobox among these templates is {{Infobox bird}}; else empty."""
    for template in templates:
        if infobox := _INFOBOX.fullmatch(_spaced(template).lower().removeprefix("template:")):
            return INFOBOX + (infobox[1] or infobox[2])
    return ""


def redirect_target(wikitext: str) -> str | None:
    """The title that the page redirects to, if it is a redirect."""
    if not (redirect := _REDIRECT.match(wikitext)):
        return None
    return _spaced(decode_entities(unquote(redirect[1])).partition("#")[0]).lstrip(": ") or None


def is_disambiguation(title: str, wikitext: str) -> bool:
    """Whether the page only lists the meanings of its title."""
    if _TITLE.search(title):
        return True
    # Comments and <nowiki> are looked into only for the few pages that seem to be one.
    return _has_marker(wikitext) and _has_marker(resolve_extension_tags(without_marks(wikitext)))


def _has_marker(wikitext: str) -> bool:
    return "__DISAMBIG__" in wikitext or _TEMPLATE.search(wikitext) is not None
