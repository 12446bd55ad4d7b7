"""An index's text, read from its store once and kept on disk for the passes that learn from it."""

from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import orjson
import zstandard
from more_itertools import constrained_batches

from esrel.progress import OnProgress, Step
from esrel.stores.base import Store
from esrel.workers import run_in_order

T = TypeVar("T")

_PART_LENGTH = 4_000_000


class Page(NamedTuple):
    title: str
    text: str


class Corpus:
    """`folder` is scratch space, for the passes too."""

    def __init__(self, store: Store, folder: Path, workers: int | None, progress: OnProgress) -> None:
        self.analysis, self.size = store.analysis, store.size
        self.folder, self.workers, self.progress = folder, workers, progress
        self._parts: list[Path] = []
        pages = ((article.title, article.text) for article in store.articles())
        done = 0
        for part in constrained_batches(pages, _PART_LENGTH, get_len=lambda p: len(p[1]) + 100, strict=False):
            self._parts.append(folder / f"text-{len(self._parts)}")
            self._parts[-1].write_bytes(zstandard.compress(orjson.dumps(part), 1))
            done += len(part)
            progress(Step("Reading the index", done, self.size, done))

    def map(self, stage: str, work: Callable[[list[Page]], T]) -> Generator[T, None, None]:
        """What `work`, which must be picklable, makes of each part: on every core, and in a fixed order."""
        tasks = (partial(_work_on, path, work) for path in self._parts)
        with closing(run_in_order(tasks, self.workers)) as results:
            for done, result in enumerate(results, 1):
                self.progress(Step(stage, done, len(self._parts)))
                yield result


def _work_on(path: Path, work: Callable[[list[Page]], T]) -> T:
    return work(list(map(Page._make, orjson.loads(zstandard.decompress(path.read_bytes())))))
