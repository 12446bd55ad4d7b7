"""Pages that are no concepts: redirects and disambiguation pages."""

import re
from urllib.parse import unquote

from esrel.sources.wikitext.marks import without_marks
from esrel.sources.wikitext.tags import resolve_extension_tags
from esrel.sources.wikitext.tidy import decode_entities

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


def redirect_target(wikitext: str) -> str | None:
    """The title that the page redirects to, if it is a redirect."""
    if not (redirect := _REDIRECT.match(wikitext)):
        return None
    title = decode_entities(unquote(redirect[1])).partition("#")[0]
    return " ".join(title.replace("_", " ").split()).lstrip(": ") or None


def is_disambiguation(title: str, wikitext: str) -> bool:
    """Whether the page only lists the meanings of its title."""
    if _TITLE.search(title):
        return True
    # Comments and <nowiki> are looked into only for the few pages that seem to be one.
    return _has_marker(wikitext) and _has_marker(resolve_extension_tags(without_marks(wikitext)))


def _has_marker(wikitext: str) -> bool:
    return "__DISAMBIG__" in wikitext or _TEMPLATE.search(wikitext) is not None
