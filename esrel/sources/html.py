"""HTML into text with layout, without the furniture of the site around it."""

import re

from lxml import etree

from esrel.article import LEAD, MAX_DEPTH, MAX_HEIGHT, Article, Section, Span, Style
from esrel.errors import LimitError

MAX_NESTING = 1_000

type _Element = etree._Element


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_HEADINGS = _words("h1 h2 h3 h4 h5 h6")
_BLOCKS = _HEADINGS | _words(
    "address article aside blockquote br caption center dd details div dl dt fieldset figcaption figure "
    "footer form header hr legend li main nav ol p pre section summary table td th tr ul"
)
_DROPPED_TAGS = _words(
    "audio button canvas footer head iframe math nav noscript object rp rt script select style svg "
    "template textarea title video"
)
_DROPPED_ROLES = _words("banner contentinfo navigation search doc-endnotes doc-noteref")
_DROPPED_IDS = _words("coordinates toc")
_DROPPED_CLASSES = _words(
    "ambox authority-control breadcrumb breadcrumbs catlinks hatnote headerlink infobox metadata "
    "mw-editsection mw-jump-link mw-ref mw-references-wrap mwe-math-element navbar navbox noprint "
    "printfooter references reflist shortdescription sidebar sistersitebox toc vertical-navbox"
)
_STYLE_OF_TAG = {
    **dict.fromkeys(("b", "strong"), Style.BOLD),
    **dict.fromkeys(("i", "em"), Style.ITALIC),
    **dict.fromkeys(("figcaption", "caption"), Style.CAPTION),
    **dict.fromkeys(("li", "dt", "dd"), Style.LIST),
}
_CAPTION_CLASSES = _words("gallerycaption gallerytext thumbcaption wp-caption-text")
_STYLE_OF_CSS = {
    re.compile(r"font-weight:\s*(bold|[6-9]00)", re.I): Style.BOLD,
    re.compile(r"font-style:\s*italic", re.I): Style.ITALIC,
}
_HIDDEN = re.compile(r"display:\s*none", re.I)
_SPACES = re.compile(r"[ \t\r\n\f\xa0]+")
_TOO_DEEP = f"elements nested more than {MAX_NESTING:,} deep"
# Browsers show what follows these tags, and libxml2 would drop it.
_END_OF_PAGE = re.compile(r"</(body|html)\s*>", re.I)
_CONTENT = ("//*[@id='mw-content-text']", "//main", "//*[@role='main']")


def parse_html(html: str, *, id: str, title: str) -> Article:
    """With no `title` given, it is the page's only `h1`, or else its `title` element."""
    root = _tree(html)
    if root is None:
        return Article(id, title, "")
    top_headings = [heading for heading in root.iter("h1") if not _is_dropped(heading)]
    own_title = _text_of(top_headings[0]) if len(top_headings) == 1 else ""
    title = title or own_title or _text_of(root.find(".//head/title"))
    if top_headings and _text_of(top_headings[0]) == title:
        top_headings[0].clear(keep_tail=True)  # type: ignore[call-arg]
    writer = _Writer()
    writer.walk(_content(root))
    return writer.article(id, title)


def _tree(html: str) -> _Element | None:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(_END_OF_PAGE.sub("", html).encode(), parser)
    if parser.error_log.filter_types([etree.ErrorTypes.ERR_RESOURCE_LIMIT]):
        raise LimitError(_TOO_DEEP)
    return root


def _content(root: _Element) -> _Element:
    for path in _CONTENT:
        if len(found := root.findall("." + path)) == 1:
            return found[0]
    return root


def _text_of(element: _Element | None) -> str:
    if element is None:
        return ""
    writer = _Writer()
    writer.walk(element)
    return " ".join(writer.text().split())


def _is_dropped(element: _Element) -> bool:
    if element.tag in _DROPPED_TAGS:
        return True
    # Themes give the whole page classes such as `sidebar`.
    if not element.attrib or element.tag in ("html", "body"):
        return False
    classes = element.get("class", "").split()
    return (
        element.get("hidden") is not None
        or element.get("id") in _DROPPED_IDS
        or element.get("role") in _DROPPED_ROLES
        or not _DROPPED_CLASSES.isdisjoint(classes)
        or (element.tag == "sup" and "reference" in classes)
        or _HIDDEN.search(element.get("style", "")) is not None
    )


def _style_of(element: _Element) -> int:
    style = int(_STYLE_OF_TAG.get(element.tag, 0))
    if element.attrib:
        classes, css = element.get("class", "").split(), element.get("style", "")
        if "gallerybox" in classes or "font-weight:normal" in css:
            style = 0
        if element.tag == "a" and element.get("href") is not None:
            style |= Style.ANCHOR.value
        if not _CAPTION_CLASSES.isdisjoint(classes):
            style |= Style.CAPTION.value
        style |= sum(flag.value for rule, flag in _STYLE_OF_CSS.items() if rule.search(css))
    return style


class _Writer:
    """Collects text as a browser would space it, and notes where styles and headings lie."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._length = 0
        self._gap = ""
        self._spans: list[Span] = []
        self._headings: list[tuple[int, int, int]] = []

    def walk(self, top: _Element) -> None:
        # For each open element: where it starts, the styles in force in it, and those that it began.
        stack = [(0, 0, 0)]
        walker = etree.iterwalk(top, events=("start", "end"))
        for event, element in walker:
            if element.tag in _BLOCKS:
                self._gap = "\n"
            if event == "end":
                start, _, begun = stack.pop()
                self._close(element.tag, start, begun)
                self._write(None if element is top else element.tail)
                continue
            if len(stack) > MAX_NESTING:
                raise LimitError(_TOO_DEEP)
            style, inherited = _style_of(element), stack[-1][1]
            stack.append((self._length, inherited | style, style & ~inherited))
            if element is not top and _is_dropped(element):
                walker.skip_subtree()
            else:
                self._write(element.text)

    def text(self) -> str:
        return "".join(self._pieces)

    def article(self, id: str, title: str) -> Article:
        text = self.text()
        spans = tuple((_past_gap(text, start), end, style) for start, end, style in self._spans)
        top_level = min((level for _, _, level in self._headings), default=0)
        sections = [LEAD]
        for height, (start, end, level) in enumerate(self._headings, 1):
            depth = min(level - top_level + 1, MAX_DEPTH)
            sections.append(
                Section(_past_gap(text, start), text[start:end].strip(), depth, min(height, MAX_HEIGHT))
            )
        return Article(id, title, text, spans, tuple(sections))

    def _write(self, raw: str | None) -> None:
        if not raw:
            return
        spaced = _SPACES.sub(" ", raw)
        if spaced[0] == " ":
            self._gap = self._gap or " "
        if words := spaced.strip(" "):
            self._pieces.append(self._gap + words if self._length else words)
            self._length += len(self._pieces[-1])
            self._gap = " " if spaced[-1] == " " else ""

    def _close(self, tag: str, start: int, styles: int) -> None:
        if start == self._length:
            return
        if styles:
            self._spans += [(start, self._length, style.value) for style in Style(styles)]
        if tag in _HEADINGS and (not self._headings or self._headings[-1][1] <= start):
            self._headings.append((start, self._length, int(tag[1])))


def _past_gap(text: str, start: int) -> int:
    return start + (text[start] in " \n")
