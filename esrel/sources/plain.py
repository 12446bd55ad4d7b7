"""Text with no markup, or with the little that WikiExtractor leaves."""

import re
from html import unescape

from esrel.article import Article, Style

_ESCAPE = re.compile(r"&(?:\w+|#\d{1,7});")
_LEFTOVER_TAG = re.compile(
    r"<(?:/?(?:br|poem|ref|onlyinclude|span|ul|ol|li)|templatestyles)\b[^<>\n]{0,200}>"
)
_LINK = re.compile(r'<a href="[^"<>\n]*">([^<>\n]*)</a>')


def parse_plain(text: str, *, id: str, title: str) -> Article:
    """A first line that only repeats the title is not body text."""
    text = text.replace("\r\n", "\n").strip() if "\r" in text else text.strip()
    first, _, rest = text.partition("\n")
    if rest and first.rstrip() == title:
        text = rest.lstrip()
    return Article(id, title, text)


def parse_extracted(text: str, *, id: str, title: str) -> Article:
    """WikiExtractor repeats the title, may escape `<` and `&`, and keeps links if it is asked to."""
    title = _unescaped(title)
    text = parse_plain(_LEFTOVER_TAG.sub(" ", _unescaped(text)), id=id, title=title).text
    if text == title:
        return Article(id, title, "")
    pieces, spans, start = _LINK.split(text), [], 0
    for place, piece in enumerate(pieces):
        if place % 2 and piece:
            spans.append((start, start + len(piece), Style.ANCHOR.value))
        start += len(piece)
    return Article(id, title, "".join(pieces), tuple(spans))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: unescape(escape[0]), text)
