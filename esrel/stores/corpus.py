"""An even sample of an index's text, read once and kept on disk for the passes that learn from it."""

import shutil
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from compression import zstd
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import NamedTuple

import numpy as np
import orjson
from filelock import FileLock
from more_itertools import constrained_batches

from esrel.article import Span
from esrel.progress import OnProgress, Step
from esrel.stores.base import Store
from esrel.workers import run_in_order

# Word meanings have long settled by then, so these bound the time and the disk that learning takes.
MAX_PAGES = 1_000_000
MAX_CHARACTERS = 2_000_000_000
_PART_LENGTH = 4_000_000
_PREFIX = "esrel-learning-"
_MARK = "locked"


class Page(NamedTuple):
    title: str
    text: str
    id: str = ""
    categories: Sequence[str] = ()
    spans: Sequence[Span] = ()


class Corpus:
    """`folder` is scratch space, for the passes too."""

    def __init__(self, store: Store, folder: Path, workers: int | None, progress: OnProgress) -> None:
        self.analysis, self.size, self.length = store.analysis, 0, 0
        self.folder, self.workers, self.progress = folder, workers, progress
        self._parts: list[Path] = []
        total = min(store.size, MAX_PAGES)
        pages = ((a.title, a.text, a.id, a.categories, a.spans) for a in store.sample(MAX_PAGES))
        for part in constrained_batches(
            pages, _PART_LENGTH, get_len=lambda p: len(p[0]) + len(p[1]) + 30, strict=False
        ):
            self._parts.append(folder / f"text-{len(self._parts)}")
            self._parts[-1].write_bytes(zstd.compress(orjson.dumps(part), 1))
            self.size += len(part)
            self.length += sum(len(title) + len(text) for title, text, *_ in part)
            progress(Step("Reading the index", self.size, total, self.size))
            if self.length > MAX_CHARACTERS:
                break

    def pages(self) -> Iterator[Page]:
        return (page for path in self._parts for page in _read(path))

    def map[T](self, stage: str, work: Callable[[list[Page]], T]) -> Generator[T]:
        """What `work`, which must be picklable, makes of each part: on every core, and in a fixed order."""
        tasks = (partial(_work_on, path, work) for path in self._parts)
        with closing(run_in_order(tasks, self.workers)) as results:
            for done, result in enumerate(results, 1):
                self.progress(Step(stage, done, len(self._parts)))
                yield result


def _read(path: Path) -> list[Page]:
    return list(map(Page._make, orjson.loads(zstd.decompress(path.read_bytes()))))


def _work_on[T](path: Path, work: Callable[[list[Page]], T]) -> T:
    return work(_read(path))


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder that even `kill -9` leaves behind only until the next one is made."""
    for mark in Path(gettempdir()).glob(f"{_PREFIX}*/{_MARK}"):
        # The lock of a folder that is in use, or is another user's, cannot be had.
        with suppress(OSError), FileLock(mark.with_name("lock"), blocking=False):
            shutil.rmtree(mark.parent)
    with TemporaryDirectory(prefix=_PREFIX) as name, FileLock(Path(name, "lock")):
        Path(name, _MARK).touch()
        yield Path(name)


def bounded(tally: Counter[str], limit: int) -> Counter[str]:
    """Past the limit, forget at least the rarer half. Ties go together, so no order plays a part."""
    if len(tally) <= limit:
        return tally
    median = float(np.median(np.fromiter(tally.values(), np.int64, len(tally))))
    return Counter({key: count for key, count in tally.items() if count > median})
