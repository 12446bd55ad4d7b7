"""The three stores side by side: their rates, their agreement, their size, and every command on each."""

from collections.abc import Callable, Iterator
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

import numpy as np

import esrel
from benchmarks.harness import ESREL, Bench, median_time, print_table, require, run, seconds, timed
from benchmarks.plain_index import call
from esrel import evaluation, search

_TERMS = ["animal", "bird", "eagle", "owl", "tree", "oak", "metal", "gold", "drink", "tea"]
_QUESTIONS: dict[str, Callable[[esrel.Index], object]] = {
    "info": lambda index: index.info(),
    "relatedness coffee tea": lambda index: index.relatedness("coffee", "tea"),
    "relatedness coffee tea --explain": lambda index: index.relatedness("coffee", "tea", explain=True),
    "hypernymy oak tree": lambda index: index.hypernymy("oak", "tree"),
    "hypernymy oak tree --explain": lambda index: index.hypernymy("oak", "tree", explain=True),
    "concepts insulin": lambda index: index.concepts("insulin"),
    "related insulin": lambda index: index.related("insulin"),
    "broader oak": lambda index: index.broader("oak"),
    "narrower tree": lambda index: index.narrower("tree"),
    f"taxonomy {' '.join(_TERMS)}": lambda index: index.taxonomy(_TERMS),
    "synonyms tree": lambda index: search.synonyms(index, ["tree"]),
    "expand insulin": lambda index: search.expand(index, "insulin"),
    "search insulin": lambda index: search.search(index, "insulin"),
}


def rates(bench: Bench) -> None:
    places = _places(bench, "core", "plain")
    words = bench.words

    def batch(ask: Callable[[esrel.Index], object], amount: int) -> list[str]:
        times = []
        for name, url in places:
            bench.forget()
            times.append(timed(lambda name=name, url=url: ask(esrel.open(name, url=url)))[0])
        return [f"{amount / time:,.0f}/s" for time in times]

    def rows() -> Iterator[list[str]]:
        pairs, fresh = bench.wordnet_pairs, list(pairwise(words))
        for method in ("cooccurrence", "combined"):
            yield [
                f"64,000 WordNet pairs, `{method}`",
                *batch(lambda i, m=method: i.hypernymy_pairs(pairs, method=m), len(pairs)),
            ]
        for method in ("esa", "blend"):
            yield [
                f"new words, `{method}`",
                *batch(lambda i, m=method: i.relatedness_pairs(fresh, method=m), len(words)),
            ]
        indexes = [esrel.open(name, url=url) for name, url in places]
        for kind in ("related", "broader"):
            yield [
                f"`{kind}`, once open",
                *(seconds(median_time(getattr(i, kind), words[:200])) for i in indexes),
            ]
        men = bench.data.rated("EN-MEN-TR-3k.txt")
        for method in ("esa", "blend"):
            results = (evaluation.evaluate_relatedness(i, men, methods=[method])[-1] for i in indexes)
            yield [f"MEN, `{method}`", *(f"{result.spearman:.3f}" for result in results)]

    print_table(["`enwiki-core`", "embedded", "cluster", "existing"], rows())
    _check_counts(bench, bench.plain("plain"))


def agreement(bench: Bench) -> None:
    pairs = list(pairwise(bench.words))[:1000]

    def row(name: str) -> list[object]:
        both = bench.data.index(name), bench.data.index(name, bench.url)
        here, there = (index.hypernymy_pairs(pairs, method="cooccurrence") for index in both)
        require(here == there, "counts differ")
        gaps = []
        for method in esrel.index.RELATEDNESS_METHODS:
            scores = ([r.score or 0 for r in index.relatedness_pairs(pairs, method=method)] for index in both)
            gaps.append(np.abs(np.subtract(*scores)).max())
        text = sum(len(article.text.encode()) for article in both[0].store.articles())
        folder = Path(both[0].info().location)
        lexicon = sum(path.stat().st_size for path in folder.glob("*.lexicon"))
        call(bench.url, "POST", f"/{name}.esrel-*/_flush")
        stored = (
            call(bench.url, "GET", f"/{pattern}/_stats/store")["_all"]["primaries"]["store"]["size_in_bytes"]
            for pattern in (name, f"{name}.esrel-*.lexicon-*")
        )
        sizes = (text, both[0].info().details["bytes"] - lexicon, lexicon, *stored)
        return [name, "identical", f"{max(gaps):.0e}", *(f"{size / 1e6:,.0f} MB" for size in sizes)]

    header = ["corpus", "counts of 1,000 pairs", "widest gap in any method's score", "text"]
    print_table([*header, "embedded", "its lexicon", "cluster", "its lexicon"], map(row, ("core", "layout")))


def commands(bench: Bench) -> None:
    sample = str(files("esrel") / "demo" / "sample-wiki.xml")
    for url in (None, bench.url):
        esrel.build(sample, "small", url=url, replace=True)
    bench.plain("small-plain", ((a.id, a.title, a.text) for a in esrel.open("small").store.articles()))
    places = [*_places(bench, "small", "small-plain"), *_places(bench, "core", "plain")]

    def cell(line: str, name: str, url: str | None) -> str:
        command = [ESREL, *line.split(), "--index", name, *(["--url", url] if url else [])]
        whole = min(run(*command).wall for _ in range(2))
        call_time = median_time(_QUESTIONS[line], [esrel.open(name, url=url) for _ in range(3)])
        return f"{whole * 1000:.0f} / {call_time * 1000:.1f}"

    header = [
        f"{store}, {size}" for size in ("131", "30,000") for store in ("embedded", "cluster", "existing")
    ]
    rows = (
        [f"`{line.replace(' '.join(_TERMS), '(10 terms)')}`", *(cell(line, *place) for place in places)]
        for line in _QUESTIONS
    )
    print_table(["ms, as a process / by the API", *header], rows)


def _places(bench: Bench, own: str, plain: str) -> list[tuple[str, str | None]]:
    """Each with a lexicon."""
    for index in (bench.data.index(own), bench.data.index(own, bench.url), bench.plain(plain)):
        if not index.info().lexicon:
            index.learn()
    return [(own, None), (own, bench.url), (plain, bench.url)]


def _check_counts(bench: Bench, plain: esrel.Index) -> None:
    for phrase, count in plain.counts(a for a, _ in bench.wordnet_pairs[:500]).items():
        query = {"multi_match": {"query": phrase, "type": "phrase", "fields": ["title", "text"]}}
        require(count == call(bench.url, "POST", "/plain/_count", {"query": query})["count"], phrase)
    print("\nThe existing index's counts equal `_count`'s.")
