"""What a store answers, and how one is written. Every question comes in batches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from esrel.arrays import Floats, Ints
from esrel.article import Article, Redirect, Section
from esrel.layout import Formula
from esrel.stores.lexicon import Lexicon
from esrel.stores.manifest import Checkpoint, Manifest
from esrel.words import Analysis, Token

if TYPE_CHECKING:
    from esrel.stores.target import Target

Json = dict[str, Any]
Pair = tuple[str, str]
MAX_HITS = 10_000


class Vector(NamedTuple):
    """A sparse vector over articles, in rising order of concept number."""

    concepts: Ints
    weights: Floats


class Heading(NamedTuple):
    id: str
    title: str


def hits(reply: Json) -> list[Json]:
    return list(reply.get("hits", {}).get("hits", ()))


def structure(article: Article) -> list[Any]:
    """All that a store keeps of an article besides its id, title and text, as JSON."""
    return [article.spans, list(map(tuple, article.sections)), article.categories, article.origin]


def restore(
    id: str, title: str, text: str, spans: Any, sections: Any, categories: Any = (), origin: str = ""
) -> Article:
    """The reverse of `structure`. In format 1, which `upgrade` reads, that ends after the sections."""
    layout = tuple(map(tuple, spans)), tuple(map(Section._make, sections))
    return Article(id, title, text, *layout, tuple(categories), origin)


@dataclass(frozen=True)
class Info:
    """What an index holds, and where."""

    name: str
    store: str
    """`embedded`, `cluster` or `existing`."""
    location: str
    articles: int
    language: str
    lexicon: bool
    details: Mapping[str, Any] = field(default_factory=dict)


class Store(Protocol):
    """One revision of an index."""

    @property
    def name(self) -> str: ...

    @property
    def size(self) -> int:
        """The number of articles."""

    @property
    def analysis(self) -> Analysis:
        """How the lexicon's terms are made."""

    @property
    def tuning(self) -> Mapping[str, float]: ...

    @property
    def lexicon(self) -> Lexicon | None:
        """The last that was learned, however much was written since."""

    @property
    def target(self) -> Target:
        """The index as something to search."""

    @property
    def manifest(self) -> Manifest | None:
        """Only an index that esrel made has one."""

    def info(self) -> Info: ...

    def changed(self) -> bool:
        """Whether the index was written to since it was opened, so that it must be opened again."""

    def missing_features(self, formula: Formula) -> list[str]:
        """The features with a weight in `formula` that this store does not have."""

    def tokens(self, texts: Sequence[str]) -> list[list[Token]]: ...

    def lexicon_tokens(self, texts: Sequence[str]) -> list[list[Token]]:
        """The same in the lexicon's terms, which on an existing index are not its analyzer's."""

    def term_counts(self, terms: Sequence[str]) -> list[int]:
        """How many articles hold each term."""

    def counts(self, phrases: Sequence[str]) -> list[int]:
        """How many articles hold each word or phrase, within the title or within the text."""

    def joint_counts(self, pairs: Sequence[Pair]) -> list[int]:
        """How many articles hold both phrases."""

    def shared(self, pair: Pair, top: int) -> list[int]:
        """The concept numbers of a few articles that hold both phrases, those most about them first."""

    def vectors(
        self, idfs: Mapping[str, float], formula: Formula, top: int, among: Sequence[int] | None = None
    ) -> list[Vector]:
        """For each term, the `top` articles (0: all) that hold it with the highest value of `formula`.

        Ties go to the lower concept number. Values at or below 0 are included.
        """

    def headings(self, concepts: Sequence[int]) -> list[Heading]: ...

    def articles(self, concepts: Sequence[int] | None = None) -> Iterator[Article]:
        """These articles in the order given, or every article in rising order of concept number."""

    def sample(self, size: int) -> Iterator[Article]:
        """Up to `size` articles, drawn evenly. So is any first part of them."""

    def fetch(self, ids: Sequence[str]) -> dict[str, Article]:
        """The articles that have these ids now."""

    def concepts_of(self, ids: Sequence[str]) -> dict[str, int]:
        """The concept numbers of the articles that have these ids."""

    def redirects(self) -> Iterator[Redirect]: ...

    def save_tuning(self, tuning: Mapping[str, float]) -> None: ...

    def save_lexicon(self, path: Path) -> None:
        """Swap in a copy of this file, once all of it is written."""


class Identity(NamedTuple):
    """Hashes that tell a new version of an article from another article with the same id."""

    name: int
    source: int
    content: int


class Entry(NamedTuple):
    id: str
    title: str
    identity: Identity
    number: int = 0
    """The place of its first version in the load, which tells whether a checkpoint covers it."""


class Changes(NamedTuple):
    """A batch whose ids are settled."""

    prepared: Any
    entries: Sequence[Entry | None]
    """One for each prepared article: None to leave it out. Of two with one id the later counts."""
    removed: Sequence[str]
    """Ids, to be removed after the entries are written."""
    redirects: Sequence[Redirect]


class Preparer(Protocol):
    """The costly half of writing articles. It is picklable, and runs in the workers."""

    def __call__(self, articles: Sequence[Article], analysis: Analysis, /) -> Any: ...


class Writer(Protocol):
    """One load into one index. It starts, or carries on, when it is made."""

    @property
    def prepare(self) -> Preparer: ...

    @property
    def analysis(self) -> Analysis: ...

    @property
    def resumed(self) -> Checkpoint:
        """How far this load had safely got before now."""

    @property
    def sources(self) -> Sequence[str] | None:
        """The locations that the index was loaded from, if this load adds to one."""

    def loaded(self) -> Iterator[tuple[int, Identity]]:
        """The articles that `resumed` covers, by concept number."""

    def stored(self, concepts: Iterable[int]) -> dict[int, Identity]:
        """Those of these articles that the index had before this load."""

    def add(self, changes: Changes, at: Checkpoint) -> None: ...

    def seal(self, at: Checkpoint) -> Store | None:
        """Make everything added durable, and open the index as it will be; None while others still load."""

    def publish(self) -> None:
        """Let the index's name point to what was sealed, at once."""

    def abandon(self) -> None:
        """The input is bad, so the same command would fail again: leave the index usable."""

    def was_overtaken(self) -> bool:
        """Whether another process has dropped or replaced what this load writes to."""

    def close(self) -> None: ...
