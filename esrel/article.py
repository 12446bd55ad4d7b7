"""An article: plain text with the layout that its author gave it."""

from dataclasses import dataclass, field
from enum import IntFlag
from typing import NamedTuple

from xxhash import xxh3_64_intdigest

MAX_DEPTH = 5
MAX_HEIGHT = 15
# Five times the 2 MiB that MediaWiki allows a page.
MAX_TEXT_LENGTH = 10_000_000


class Style(IntFlag):
    """The layout flags of Chan et al. They overlap freely."""

    BOLD = 1
    ITALIC = 2
    ANCHOR = 4
    CAPTION = 8
    LIST = 16


STYLES = {name.lower(): style for name, style in Style.__members__.items()}

Span = tuple[int, int, int]
"""`(start, end, style)`: `text[start:end]` has that one `Style`. A plain tuple, as dumps hold billions."""


class Section(NamedTuple):
    """The text from `start`, where its heading stands, to the next section."""

    start: int
    heading: str
    depth: int
    height: int


LEAD = Section(start=0, heading="", depth=0, height=0)


@dataclass(frozen=True, slots=True)
class Article:
    """One concept. Spans come in any order; sections are in text order and open with the lead."""

    id: str
    title: str
    text: str
    spans: tuple[Span, ...] = ()
    sections: tuple[Section, ...] = (LEAD,)
    categories: tuple[str, ...] = ()
    """What it is filed under. A path runs from broad to narrow, as in `Furniture > Sofas`."""
    origin: str = field(default="", compare=False)
    """If esrel made the id up, the resolved path of the folder or file that the article came from."""

    def styled(self, style: Style) -> list[str]:
        """The runs of text that have `style`, in text order."""
        wanted = int(style)
        return [self.text[start:end] for start, end, _ in sorted(s for s in self.spans if s[2] == wanted)]


class Redirect(NamedTuple):
    """Another name for the article titled `target`."""

    title: str
    target: str


def concept_number(article_id: str) -> int:
    """A 63-bit hash of the id, so that vectors and ties do not depend on load order."""
    return xxh3_64_intdigest(article_id.encode()) >> 1
