"""Small passes that make the text read cleanly."""

import html
import re
from html.entities import html5

from esrel.sources.wikitext.marks import BREAK, GLUE, HOLE, MARKS, OPEN_LIST

_SWITCH = re.compile(
    r"__(?:(?i:(?:NO|FORCE)?TOC|NO(?:EDITSECTION|GALLERY|TITLECONVERT|CONTENTCONVERT|TC|CC))"
    r"|(?:NO)?(?:INDEX|NEWSECTIONLINK)|HIDDENCAT|STATICREDIRECT|DISAMBIG|EXPECTED_UNCONNECTED_PAGE"
    r"|(?:KEIN_?)?INHALTSVERZEICHNIS(?:_ERZWINGEN)?|(?:AUCUN|FORCER)?SOMMAIRE|БЕЗ_ОГЛАВЛЕНИЯ|ОГЛАВЛЕНИЕ"
    r"|目次(?:非表示|強制)?|節編集非表示)__"
)
# Chinese wikis write -{text}- or -{zh-hans:text;zh-hant:text}- to steer conversion between scripts.
_VARIANTS = re.compile(r"-\{(?:[A-Z]\|)?(?:\s*+zh[a-z-]*+:([^{};]*+)[^{}]*+|([^{}]*+))\}-")
_ENTITY = re.compile(r"&(#\d{1,8}+|#[xX][0-9a-fA-F]{1,8}+|[a-zA-Z0-9]{2,32}+);")
_TYPOGRAPHY = {
    **dict.fromkeys("\xa0\u2002\u2003\u2009\u200a\u2028\u202f\u3000", " "),
    **dict.fromkeys("\xad\u200b\u200e\u200f\u2060\ufeff", ""),
}

_SEPARATORS = ",;、，；"
_ASIDES = [
    re.compile(rf"({left})([^{left}{right}{HOLE}{BREAK}]*+{HOLE}[^{left}{right}{BREAK}]*+)({right})")
    for left, right in ((r"\(", r"\)"), ("（", "）"))
]
_CLAUSE = re.compile(rf"([{_SEPARATORS}]?)([^{_SEPARATORS}]*+)")
_NOT_MARK = re.compile(f"[^{MARKS}]")
_STRANDED_PUNCTUATION = re.compile(
    rf"{HOLE}(?:(?<=[{OPEN_LIST}{BREAK}]{HOLE})|(?<={BREAK}\n{HOLE}))[{HOLE} .,;:。、–—]++"
    rf"|{HOLE}(?:(?<=[,;] {HOLE})|(?<=[,;、]{HOLE}))[{HOLE} ]*+[,;、]"
)
_HOLE_BEFORE_PUNCTUATION = re.compile(rf"{HOLE}(?=[.,;:](?!\w)|[)。、])")


def resolve_magic(text: str) -> str:
    """Drop switches such as __NOTOC__, and keep the first of a text's script variants."""
    text = _SWITCH.sub("", text)
    return _VARIANTS.sub(r"\1\2", text)


def decode_entities(text: str) -> str:
    """Decode entities, then make unusual spaces plain and drop invisible hints to the typesetter."""
    text = _ENTITY.sub(_character, text)
    for character, replacement in _TYPOGRAPHY.items():
        if character in text:
            text = text.replace(character, replacement)
    return text


def _character(entity: re.Match[str]) -> str:
    # html.unescape gives no control character, so no mark. It would read "&notation;" as "¬ation;".
    name = entity[1]
    return html.unescape(entity[0]) if name[0] == "#" else html5.get(f"{name};", entity[0])


def close_holes(text: str) -> str:
    """Drop the brackets and punctuation that belonged to something dropped, as in "Paris ( ; ) is"."""
    for aside in _ASIDES:
        text = aside.sub(_tidy_aside, text)
    text = _STRANDED_PUNCTUATION.sub(HOLE, text)
    return _HOLE_BEFORE_PUNCTUATION.sub(GLUE, text)


def _tidy_aside(aside: re.Match[str]) -> str:
    left, inside, right = aside.groups()
    pieces = []
    has_text = False
    for separator, clause in _CLAUSE.findall(inside):
        words = clause.strip(f" \n{MARKS}")
        if not words or (HOLE in clause and words.endswith((":", "："))):
            pieces.append(_NOT_MARK.sub("", clause))
        else:
            pieces.append(separator + clause if has_text else clause)
            has_text = True
    kept = "".join(pieces)
    return f"{left}{GLUE}{kept}{GLUE}{right}" if has_text else kept + HOLE
