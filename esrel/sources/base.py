"""What the loader needs from a corpus."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from esrel.article import Article, Redirect

# Uncompressed input per batch: enough to hide the cost of passing it to a worker, little enough to hold.
BATCH_BYTES = 2_000_000


@dataclass(frozen=True)
class Skipped:
    """A page that is no concept. `fault` marks one that the user should hear of by name."""

    title: str
    reason: str
    fault: bool = False
    id: str = field(default="", compare=False)
    """Of a page that is there but empty, so that text which it had before can be removed."""
    origin: str = field(default="", compare=False)
    """As `Article.origin`."""


Record = Article | Redirect | Skipped


class Batch(NamedTuple):
    """A slice of a source. `read` is picklable and does the costly work, so that a worker can run it."""

    read: Callable[[], Iterable[Record]]
    size: int
    """The share of `Source.size` that this batch stands for."""


class Source(Protocol):
    """A file, a folder of documents, a stream or an index."""

    @property
    def name(self) -> str:
        """A short name, the `file` in `file:id`."""

    @property
    def location(self) -> str:
        """Where it is, without credentials: tells one load from another."""

    @property
    def fingerprint(self) -> str | None:
        """Changes with the content and with how it is read. None if it cannot be read again alike."""

    @property
    def size(self) -> int | None:
        """The amount of work, in any unit that the sources of one load share, for the progress bar."""

    @property
    def language(self) -> str | None:
        """The language code that the source itself declares."""

    def batches(self) -> Iterator[Batch]:
        """The same batches on every call, as long as the fingerprint stays: resuming counts on it."""
