"""Clocks, and what every benchmark is given."""

import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, wraps
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import esrel
from benchmarks import plain_index
from esrel import evaluation
from esrel.errors import IndexNotFoundError
from esrel.stores.base import Pair
from scripts.corpora import Data
from scripts.markdown import table_lines

ESREL = str(Path(sys.executable).with_name("esrel"))
# Idle BLAS threads spin, which would count as CPU time.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}


class Race(NamedTuple):
    """One job, done by esrel and by its peer. Times are in seconds."""

    job: str
    peer: str
    ours: float
    theirs: float
    target: float
    same_work: str

    def row(self) -> list[str]:
        ratio = self.theirs / self.ours
        verdict = f"{self.target:.3g}×" + ("" if ratio >= self.target else ", missed")
        return [
            self.job,
            self.peer,
            seconds(self.ours),
            seconds(self.theirs),
            f"{ratio:.3g}×",
            verdict,
            self.same_work,
        ]


class Run(NamedTuple):
    wall: float
    cpu: float
    output: str


class Bench:
    def __init__(self, data: Data, url: str) -> None:
        self.data, self.url = data, url

    def plain(self, name: str, articles: Iterable[tuple[str, str, str]] | None = None) -> esrel.Index:
        """An ordinary index, by default of `enwiki-core`."""
        try:
            return esrel.open(name, url=self.url)
        except IndexNotFoundError:
            plain_index.load(self.url, name, articles or plain_index.read_corpus([self.data.corpus("core")]))
            return esrel.open(name, url=self.url)

    def forget(self) -> None:
        """So that neither side is answered from what the other asked."""
        plain_index.call(self.url, "POST", "/_cache/clear")

    @cached_property
    def wordnet_pairs(self) -> list[Pair]:
        """The paper's test pairs, related and not, in a random order."""
        wordnet = evaluation.read_wordnet(*self.data.wordnet_files("en"))
        test = evaluation.split_pairs(self.data.index("core"), wordnet).test
        return Random(0).sample(test.positives + test.random, 64_000)

    @cached_property
    def words(self) -> list[str]:
        """Everyday words that nothing was tuned on."""
        return self.data.rated("EN-SIMLEX-999.txt").words


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def median_time(work: Callable[[Any], object], inputs: Iterable[Any]) -> float:
    return statistics.median(timed(lambda given=given: work(given))[0] for given in inputs)


def median_of_three(measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(3))


def thrice(race: Callable[[Bench], Iterable[Race]]) -> Callable[[Bench], Iterable[Race]]:
    """Run a race three times, and keep for each job the run with the middle ratio."""

    @wraps(race)
    def middle(bench: Bench) -> list[Race]:
        jobs = zip(*(list(race(bench)) for _ in range(3)), strict=True)
        return [sorted(runs, key=lambda one: one.theirs / one.ours)[1] for runs in jobs]

    return middle


def run(*command: object, env: dict[str, str] | None = None) -> Run:
    """A whole process, with the CPU time of all that it starts."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    arguments, variables = list(map(str, command)), os.environ | (env or {})
    wall, done = timed(lambda: subprocess.run(arguments, capture_output=True, text=True, env=variables))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    require(not done.returncode, done.stderr)
    return Run(wall, sum(after[:2]) - sum(before[:2]), done.stdout)


def require(condition: bool, otherwise: object) -> None:
    if not condition:
        raise SystemExit(f"The benchmark is void: {otherwise}")


def seconds(value: float) -> str:
    return (
        f"{value:.3g} s"
        if 1 <= value < 1000
        else f"{value * 1000:.3g} ms"
        if value < 1
        else f"{value:,.0f} s"
    )


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """In Markdown, a row as soon as it is known."""
    print()
    for line in table_lines(header, rows):
        print(line, flush=True)
