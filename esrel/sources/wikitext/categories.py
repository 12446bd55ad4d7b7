"""What a page is filed under: its categories, and the type of its infobox."""

import re
from collections.abc import Iterable

from esrel.sources.wikitext.marks import HOLE, without_marks
from esrel.sources.wikitext.tidy import decode_entities

INFOBOX = "Infobox: "
_WORDS = (
    "infobox|infoboks|infotaula|infocaseta|info(?=/)|ficha(?: de)?|faktamall|tietolaatikko|bilgi kutusu"
    "|kotak info|hộp thông tin|карточка|картка|инфокутия|κουτί πληροφοριών|基礎情報|정보|صندوق معلومات"
    "|جعبه اطلاعات"
)
_INFOBOX = re.compile(rf"(?:{_WORDS})[ /:–-]++([^/]+)|([^/]+) (?:{_WORDS})")
_TEMPLATE_NAME = re.compile(r"\{\{\s*+([^{}|\n]{1,100}+)")


def category_name(written: str) -> str:
    """As MediaWiki spells it; empty if a template was to supply a part."""
    name = (
        "" if HOLE in written else " ".join(without_marks(decode_entities(written)).replace("_", " ").split())
    )
    return name[:1].title() + name[1:]


def lead_templates(wikitext: str) -> list[str]:
    """An infobox under a heading describes something else, such as a film's soundtrack."""
    return _TEMPLATE_NAME.findall(wikitext.partition("\n==")[0])


def infobox_category(templates: Iterable[str]) -> str:
    """`Infobox: bird` if the first infobox among these templates is {{Infobox bird}}; else empty."""
    for template in templates:
        name = " ".join(without_marks(template).lower().replace("_", " ").split()).removeprefix("template:")
        if infobox := _INFOBOX.fullmatch(name):
            return INFOBOX + (infobox[1] or infobox[2])
    return ""
