"""Angle brackets: comments and extension tags, whose insides are not wikitext, and HTML tags."""

import re
from collections.abc import Callable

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
    includeonly templatedata templatestyles section charinsert dynamicpagelist script style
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
_TRANSPARENT = "noinclude onlyinclude translate tvar languages"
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
_HTML_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*+)((?:[\s/][^<>]*+)?)>")


def mark_html(text: str) -> str:
    """Replace the tags that MediaWiki knows. Any other, such as the `<T>` of `List<T>`, is text."""
    return _HTML_TAG.sub(_html_mark, text)


def _html_mark(tag: re.Match[str]) -> str:
    slash, name, attributes = tag.groups()
    if not (pair := _PAIRS.get(name.lower())):
        return tag[0]
    opener, closer = pair
    if slash:
        return closer
    return opener + closer if attributes.endswith("/") else opener
