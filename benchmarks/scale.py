"""Time and memory with `enwiki-core` as one document for each paragraph."""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

import esrel
from benchmarks.harness import ESREL, Bench, print_table, require, seconds
from benchmarks.plain_index import read_corpus
from esrel import evaluation

# Shorter lines are mostly headings.
_SHORTEST = 100


def scale(bench: Bench) -> None:
    header = ["paragraphs", "store", "loading", "peak", "learning", "peak", "MEN `esa` / `blend`"]
    print_table([*header, "BLESS / LEDS / WBLESS"], _rows(bench))


def _rows(bench: Bench) -> Iterator[list[str]]:
    men = bench.data.rated("EN-MEN-TR-3k.txt")
    gold = list(map(bench.data.labelled, ("bless", "leds", "wbless")))
    for step in (10, 1):
        with TemporaryDirectory() as folder:
            path = Path(folder, "paragraphs.jsonl")
            with path.open("w") as file:
                file.writelines(islice(_paragraphs(bench), 0, None, step))
            for url in (None, bench.url):
                where = ["--index", "paragraphs", *(["--url", url] if url else [])]
                stages = (
                    *_watch("index", str(path), "--no-learn", "--replace", *where),
                    *_watch("learn", *where),
                )
                index = esrel.open("paragraphs", url=url)
                related = evaluation.evaluate_relatedness(index, men, methods=["esa", "blend"])[-2:]
                kinds = (evaluation.evaluate_hypernymy(index, each).average_precision for each in gold)
                scores = (
                    " / ".join(f"{r.spearman:.3f}" for r in related),
                    " / ".join(f"{k:.2f}" for k in kinds),
                )
                yield [f"{index.info().articles:,}", index.info().store, *stages, *scores]
                esrel.drop("paragraphs", url=url)


def _paragraphs(bench: Bench) -> Iterator[str]:
    for id, title, text in read_corpus([bench.data.corpus("core")]):
        for number, line in enumerate(text.split("\n")):
            if len(line) >= _SHORTEST:
                yield json.dumps({"id": f"{id}-{number}", "title": title, "text": line}) + "\n"


def _watch(*arguments: str) -> tuple[str, str]:
    """The wall time, and the peak of resident memory summed over all of esrel's processes."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([ESREL, *arguments, "--format", "json"], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(
                peak, sum(one.memory_info().rss for one in (process, *process.children(recursive=True)))
            )
        time.sleep(0.2)
    require(not process.returncode, arguments)
    return seconds(time.perf_counter() - start), f"{peak / 1e9:.2f} GB"
