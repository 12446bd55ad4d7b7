"""Questions about `enwiki-core`, beside the peers. Each side is warmed up on other words first."""

import sys
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from statistics import median

import numpy as np
from opensearchpy import OpenSearch
from scipy.sparse import csr_array

import esrel
from benchmarks.harness import ESREL, Bench, Race, median_of_three, median_time, require, run, thrice, timed
from esrel.arrays import offsets
from esrel.layout import PLAIN_TFIDF
from esrel.relatedness.concepts import ConceptSpace
from esrel.stores.base import Pair
from esrel.stores.cluster import queries

_USUAL_SAMPLE = 200


@thrice
def cluster_hypernymy(bench: Bench) -> Iterator[Race]:
    index, client = bench.data.index("core", bench.url), OpenSearch(bench.url)
    pairs, warm_up = bench.wordnet_pairs[:4000], bench.wordnet_pairs[-20_000:]
    words = list(dict.fromkeys(chain.from_iterable([*pairs, *warm_up[:1000]])))
    tokens = dict(zip(words, bench.data.index("core").store.tokens(words), strict=True))

    def peer(pair: Pair) -> tuple[int, ...]:
        a, b = (queries.holds(tuple(token.term for token in tokens[word])) for word in pair)
        asked = (a, b, {"bool": {"filter": [a, b]}})
        return tuple(client.count(index="core", body={"query": query})["count"] for query in asked)

    index.hypernymy_pairs(warm_up, method="cooccurrence")
    list(map(peer, warm_up[:1000]))
    bench.forget()
    ours, answers = timed(lambda: index.hypernymy_pairs(pairs, method="cooccurrence"))
    bench.forget()
    theirs, counts = timed(lambda: list(map(peer, pairs)))
    require(counts == [(one.count_a, one.count_b, one.count_both) for one in answers], "counts differ")
    yield Race(
        f"{len(pairs):,} hypernymy pairs, cluster",
        "three `_count` calls a pair",
        ours,
        theirs,
        10,
        "equal counts",
    )


def embedded_hypernymy(bench: Bench) -> Iterator[Race]:
    """The peer is handed its matrix ready and in memory, and has no phrases."""
    index = bench.data.index("core")
    pairs = [pair for pair in bench.wordnet_pairs if all(map(str.isalpha, pair))]
    rows = {word: row for row, word in enumerate(dict.fromkeys(chain.from_iterable(pairs)))}
    terms = [tokens[0].term for tokens in index.store.tokens(list(rows))]
    distinct = dict.fromkeys(terms, 1.0)
    vectors = dict(zip(distinct, index.store.vectors(distinct, PLAIN_TFIDF, 0), strict=True))
    columns = np.unique(np.concatenate([vectors[term].concepts for term in terms]), return_inverse=True)[1]
    bounds = offsets([len(vectors[term].concepts) for term in terms])
    matrix = csr_array((np.ones(len(columns), np.int8), columns.astype(np.int32), bounds.astype(np.int32)))

    def peer() -> list[int]:
        a, b = ([rows[word] for word in side] for side in zip(*pairs, strict=True))
        return np.diff(matrix[a].multiply(matrix[b]).indptr).tolist()

    def ours(index: esrel.Index) -> float:
        return timed(lambda: index.hypernymy_pairs(pairs, method="cooccurrence"))[0]

    answers, counts = index.hypernymy_pairs(pairs, method="cooccurrence"), peer()
    cold, warm = median_of_three(lambda: ours(esrel.open("core"))), median_of_three(lambda: ours(index))
    theirs = median_of_three(lambda: timed(peer)[0])
    require(counts == [answer.count_both for answer in answers], "counts differ")
    for state, taken in {"just opened": cold, "its words read before": warm}.items():
        job = f"{len(pairs):,} hypernymy pairs, embedded, {state}"
        yield Race(job, "scipy's row-wise product", taken, theirs, 2, "equal counts")


@thrice
def cluster_vectors(bench: Bench) -> Iterator[Race]:
    store, client = bench.data.index("core", bench.url).store, OpenSearch(bench.url)
    terms = list(dict.fromkeys(map(store.analysis.analyzer.term, bench.words)))
    terms, warm_up = terms[:300], terms[300:]

    def peer(term: str) -> set[str]:
        query = queries.normalised_tf(term, 1, "rank_features")
        body = {"query": query, "size": 500, "_source": False, "track_total_hits": False}
        reply = client.search(index="core", body=body, filter_path="hits.hits._id,hits.hits._score")
        return {hit["_id"] for hit in reply["hits"]["hits"]}

    for _ in range(3):
        ConceptSpace(store).term_vectors(warm_up, PLAIN_TFIDF, 500)
    list(map(peer, warm_up[:100]))
    bench.forget()
    ours, vectors = timed(lambda: ConceptSpace(store).term_vectors(terms, PLAIN_TFIDF, 500))
    theirs, found = timed(lambda: list(map(peer, terms)))
    ids = [{heading.id for heading in store.headings(vectors[term].concepts.tolist())} for term in terms[:20]]
    share = sum(len(a & b) for a, b in zip(ids, found, strict=False)) / sum(map(len, ids))
    require(share > 0.98, share)
    same = f"{share:.1%} the same; the rest tie"
    yield Race(
        f"{len(terms)} ESA vectors, cluster", "a top-500 search a word, with `_id`", ours, theirs, 10, same
    )


@thrice
def embedded_pairs(bench: Bench) -> Iterator[Race]:
    pairs = list(pairwise(bench.words))[:1000]

    def scores(url: str | None) -> tuple[float, Sequence[float]]:
        bench.data.index("core", url).relatedness_pairs(pairs, method="esa")
        bench.forget()
        index = esrel.open("core", url=url)
        return timed(lambda: [answer.score for answer in index.relatedness_pairs(pairs, method="esa")])

    (ours, here), (theirs, there) = scores(None), scores(bench.url)
    gap = np.abs(np.subtract(here, there)).max()
    require(gap < 0.01, gap)
    yield Race("1,000 ESA pairs, embedded", "the same on the cluster", ours, theirs, 20, f"within {gap:.0e}")


def related(bench: Bench) -> Iterator[Race]:
    index, client = bench.data.index("core", bench.url), OpenSearch(bench.url, timeout=120)

    def peer(word: str) -> None:
        aggregation = {"terms": {"significant_text": {"field": "text", "size": 10}}}
        sampled = {"sample": {"sampler": {"shard_size": _USUAL_SAMPLE}, "aggs": aggregation}}
        reply = client.search(
            index="core", body={"query": {"match": {"text": word}}, "size": 0, "aggs": sampled}
        )
        require(reply["aggregations"]["sample"]["terms"]["buckets"], word)

    median_time(index.related, bench.words[100:600])
    ours = median_time(lambda word: require(len(index.related(word)) == 10, word), bench.words[:20])
    theirs = median_time(peer, bench.words[:20])
    yield Race(
        "related words, cluster", "`significant_text`, 200 articles", ours, theirs, 20, "ten terms each"
    )


def combined(bench: Bench) -> Iterator[Race]:
    def once(method: str) -> float:
        index = esrel.open(bench.data.index("core").store.name)
        return timed(lambda: index.hypernymy_pairs(pairs, method=method))[0]

    pairs = bench.wordnet_pairs
    ours, theirs = (median_of_three(lambda m=method: once(m)) for method in ("combined", "cooccurrence"))
    yield Race("64,000 pairs by `combined`, embedded, just opened", "`cooccurrence`", ours, theirs, 0.8, "")


def start_up(bench: Bench) -> Iterator[Race]:
    bench.data.index("core")
    ask = [ESREL, "relatedness", "coffee", "tea", "--index", "core"]
    bare = [sys.executable, "-c", "import numpy, scipy.sparse, typer"]
    ours, theirs = map(median, zip(*((run(*ask).wall, run(*bare).wall) for _ in range(11)), strict=True))
    yield Race(
        "`esrel relatedness A B`, whole process",
        "importing numpy, scipy.sparse, typer",
        ours,
        theirs,
        1 / 1.5,
        "",
    )
