"""Comments and extension tags, whose insides are not wikitext; HTML tags; switches and conversion rules."""

import re
from collections.abc import Callable
from functools import partial

from esrel.sources.wikitext import marks
from esrel.sources.wikitext.marks import BREAK, HOLE, SEAM, literal, open_heading, own_line

_GALLERY_CAPTION = re.compile(r"""\bcaption\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S++))""", re.IGNORECASE)


def _nowiki(attributes: str, body: str) -> str:
    return literal(body)


def _preformatted(attributes: str, body: str) -> str:
    body = body.replace("<nowiki>", "").replace("</nowiki>", "")
    return own_line(literal(body.replace("\n", BREAK)))


def _source_code(attributes: str, body: str) -> str:
    code = literal(body.replace("&", "&amp;").replace("\n", BREAK))
    return code if "inline" in attributes else own_line(code)


def _poem(attributes: str, body: str) -> str:
    return own_line(resolve_extension_tags(body).strip().replace("\n", BREAK + "\n"))


def _gallery(attributes: str, body: str) -> str:
    lines = resolve_extension_tags(body).split("\n")
    if caption := _GALLERY_CAPTION.search(attributes):
        lines.insert(0, "|" + "".join(caption.groups("")))
    return own_line("".join(f"[[File:{line} ]]" for line in lines if "|" in line))


def _imagemap(attributes: str, body: str) -> str:
    """The first line is the image; the others are its clickable areas."""
    lines = map(str.strip, resolve_extension_tags(body).split("\n"))
    return _gallery("", next((line for line in lines if line and not line.startswith("#")), ""))


_SHOWN: dict[str, Callable[[str, str], str]] = {
    "nowiki": _nowiki,
    "pre": _preformatted,
    "source": _source_code,
    "syntaxhighlight": _source_code,
    "poem": _poem,
    "gallery": _gallery,
    "imagemap": _imagemap,
}
_DROPPED = """
    ref references math chem ce hiero score timeline graph mapframe maplink categorytree inputbox indicator
    includeonly templatedata templatestyles section charinsert dynamicpagelist script style phonos quiz
    pages pagelist pagequality rss youtube vimeo dailymotion nicovideo bilibili soundcloud spotify embedvideo
    evlplayer googlemap slippymap mermaid graphviz uml dpl seo poll twitter widget
"""
_EXTENSIONS = [*_DROPPED.split(), *_SHOWN]
_FLAGS = re.IGNORECASE | re.ASCII
# With no bracket left on the page, the match takes all the rest, and so is tried only once.
_OPENER = re.compile(rf"<(?:!--|({'|'.join(_EXTENSIONS)})(?=[\s/>])([^>]*+)>?)", _FLAGS)
_CLOSERS = {name: re.compile(rf"</{name}\s*+>", _FLAGS) for name in _EXTENSIONS}


def resolve_extension_tags(text: str) -> str:
    """Drop comments, references and formulas; escape code; rewrite galleries as file links."""
    pieces = []
    position = 0
    # Searching again for a closer that is not there would take quadratic time.
    never_closed = set()
    while opener := _OPENER.search(text, position):
        pieces.append(text[position : opener.start()])
        position = opener.end()
        name, attributes = opener.groups()
        if name is None:
            position = _end_of_comment(text, opener.start())
            continue
        name = name.lower()
        show = _SHOWN.get(name)
        if opener[0].endswith("/>"):
            pieces.append(SEAM if show else HOLE)
        elif name not in never_closed and (closer := _CLOSERS[name].search(text, position)):
            pieces.append(show(attributes, text[position : closer.start()]) if show else HOLE)
            position = closer.end()
        else:
            never_closed.add(name)
            pieces.append(opener[0])
    pieces.append(text[position:])
    return "".join(pieces)


def _end_of_comment(text: str, start: int) -> int:
    """An unclosed comment hides the rest of the page. One that fills its line takes the line with it."""
    closer = text.find("-->", start + len("<!--"))
    if closer < 0:
        return len(text)
    end = closer + len("-->")
    return end + 1 if text.endswith("\n", 0, start) and text.startswith("\n", end) else end


_INLINE = """
    span font small big sub sup u s strike del ins tt code kbd samp var abbr cite dfn q mark time data bdi bdo
    ruby rb rp rt rtc wbr a img link meta
"""
_BLOCK = "br hr p div center blockquote ul ol dl table caption thead tbody tfoot tr th td"
_TRANSPARENT = "noinclude onlyinclude translate tvar languages langconvert tabber"
_PAIRS = {
    # An extension tag that is still here has no partner.
    **dict.fromkeys([*_INLINE.split(), *_EXTENSIONS], (SEAM, SEAM)),
    **dict.fromkeys(_TRANSPARENT.split(), ("", "")),
    **dict.fromkeys(_BLOCK.split(), (BREAK, BREAK)),
    **dict.fromkeys(["b", "strong"], (marks.OPEN_BOLD, marks.CLOSE_BOLD)),
    **dict.fromkeys(["i", "em"], (marks.OPEN_ITALIC, marks.CLOSE_ITALIC)),
    **dict.fromkeys(["li", "dt", "dd"], (BREAK + marks.OPEN_LIST, marks.CLOSE_LIST + BREAK)),
    **{f"h{level}": (open_heading(level), marks.CLOSE_HEADING + BREAK) for level in range(1, 7)},
}
_NAME = r"[a-zA-Z][\w-]*+"
_HTML_TAG = re.compile(rf"<(/?)({_NAME})((?:[\s/][^<>]*+)?)>")
_CLOSED = re.compile(rf"</({_NAME})\s*+>")
# One word with a digit, a slash or an inner capital: an id or an address.
_EMBEDDED = re.compile(rf"<({_NAME})[^<>]*+>\s*+(?=[^\s<]+?[\d/A-Z])[\w/:.?&=%#-]++\s*+</\1>", re.ASCII)


def mark_html(text: str) -> str:
    """Replace tags by marks.

    An unknown tag that is closed belongs to some extension. Any other, such as that of `List<T>`, is text.
    """
    extensions = {name for name in _CLOSED.findall(text) if name.lower() not in _PAIRS}
    if extensions:
        text = _EMBEDDED.sub(lambda tag: HOLE if tag[1] in extensions else tag[0], text)
    return _HTML_TAG.sub(partial(_html_mark, extensions), text)


def _html_mark(extensions: set[str], tag: re.Match[str]) -> str:
    slash, name, attributes = tag.groups()
    if not (pair := _PAIRS.get(name.lower())):
        return " " if name in extensions or attributes.endswith("/") else tag[0]
    opener, closer = pair
    if slash:
        return closer
    return opener + closer if attributes.endswith("/") else opener


# A switch in another language has a word for the table of contents, or a letter that no program's name has.
_SWITCH = re.compile(
    r"__(?:(?i:(?:NO|FORCE)?TOC|NO(?:EDITSECTION|GALLERY|TITLECONVERT|CONTENTCONVERT|TC|CC))"
    r"|(?:NO)?(?:INDEX|NEWSECTIONLINK)|HIDDENCAT|STATICREDIRECT|DISAMBIG|EXPECTED_UNCONNECTED_PAGE"
    r"|[A-Z_]{0,20}?(?:INHALT|ABSCHNITT|SOMMAIRE|TD[CM]|INHOUD|SPIS|OBSAH|TAULA|[^\W\0-\x7f])\w{0,30}?)__"
)
# Chinese and Serbian wikis write -{flags|zh-hans:text;zh-hant:text}- to steer conversion between scripts.
_CONVERSION = re.compile(r"-\{(?:([A-Za-z; -]*+)\|)?([^{}]*+)\}-")
_VARIANT = re.compile(r"(?:^|;)(?:[^;=]*+=>)?\s*+(?:zh|sr|sh|kk|ku|uz|tg|gan|wuu)(?:-[a-z]++)?\s*+:")


def drop_switches(text: str) -> str:
    """Such as __NOTOC__."""
    return _SWITCH.sub("", text)


def choose_variants(text: str) -> str:
    """Keep the first of a text's variants. A rule for the whole page or for its title shows nothing."""
    return _CONVERSION.sub(_first_variant, text)


def _first_variant(rule: re.Match[str]) -> str:
    if {"H", "T", "D", "N", "-"}.intersection((rule[1] or "").replace(";", " ").split()):
        return ""
    variants = _VARIANT.split(rule[2], 2)
    return variants[1].strip("; ") if variants[1:] else rule[2]
