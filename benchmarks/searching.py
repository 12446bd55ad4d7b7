"""Search: the embedded store beside bm25s, an improved search beside a hybrid one, and `serve` under load."""

import asyncio
import itertools
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from statistics import fmean, median
from urllib.error import URLError

import aiohttp
import numpy as np
import orjson
from opensearchpy import OpenSearch
from pytrec_eval import RelevanceEvaluator

import esrel
from benchmarks.harness import ESREL, Bench, Race, median_of_three, median_time, print_table, require, seconds
from benchmarks.plain_index import bulk, call
from esrel import search
from esrel.errors import IndexNotFoundError
from esrel.relatedness.encoder import Encoder
from esrel.search.clause import filled
from scripts.corpora import ENCODER
from scripts.judged import Collection
from scripts.node import free_port

SHOP = "shop"
_CLIENTS = 8


def shop_body(**options: str) -> dict:
    text = {"multi_match": {"query": "{{query}}", "fields": ["title^3", "text"], "operator": "and"} | options}
    query = {"bool": {"must": text, "filter": {"term": {"in_stock": True}}}}
    return {"query": query, "aggs": {"brands": {"terms": {"field": "maker"}}}}


def embedded_bm25(bench: Bench) -> Iterator[Race]:
    import bm25s
    import Stemmer

    index, stemmer, texts = bench.data.index("core"), Stemmer.Stemmer("english"), _texts(bench)
    articles = list(index.store.articles())
    peer = bm25s.BM25(k1=1.2, b=0.75)
    peer.index(
        bm25s.tokenize([f"{a.title} {a.text}" for a in articles], stemmer=stemmer, show_progress=False),
        show_progress=False,
    )

    def theirs(text: str) -> list[str]:
        tokens = bm25s.tokenize(text, stemmer=stemmer, show_progress=False)
        return [articles[n].id for n in peer.retrieve(tokens, k=10, show_progress=False)[0][0]]

    def ours(text: str) -> list[str]:
        return [hit.id for hit in search.search(index, text, terms=0, highlight=False).hits]

    share = fmean(len({*ours(text)} & {*theirs(text)}) / 10 for text in texts)
    require(share > 0.6, share)
    times = (median_of_three(lambda ask=ask: median_time(ask, texts)) for ask in (ours, theirs))
    yield Race("plain top 10, embedded", "bm25s", *times, 2, f"{share:.0%} the same; lemmas against stems")


def improved(bench: Bench) -> Iterator[Race]:
    """The peer's vectors are random, as only their number and size bear on its time."""
    index, texts, client = bench.data.index("core", bench.url), _texts(bench)[:50], OpenSearch(bench.url)
    encoder, target = Encoder(ENCODER, download=True), index.store.target
    vectors = np.random.default_rng(0).standard_normal((index.store.size, 384), np.float32)

    def theirs(text: str) -> None:
        client.search(index="core", body={"query": target.query(text), "size": 100, "_source": False})
        np.argpartition(vectors @ encoder.encode([text])[0], -100)

    peer = median_of_three(lambda: median_time(theirs, texts))
    for store, searched in {"cluster": index, "embedded": bench.data.index("core")}.items():
        ours = median_of_three(
            lambda i=searched: median_time(lambda t: search.search(i, t, highlight=False), texts)
        )
        yield Race(f"an improved search, {store}", "BM25, an encoder and exact vectors", ours, peer, 2, "")


def serve(bench: Bench) -> None:
    judged = shop(bench)
    bodies = {id: filled(shop_body(), text) for id, text in judged.queries.items()}

    def ask(url: str, body: dict) -> dict:
        return call(url, "POST", f"/{SHOP}/_search", body)

    def ndcg(replies: dict[str, dict]) -> float:
        run = {id: {hit: -float(n) for n, hit in enumerate(ids(reply))} for id, reply in replies.items()}
        scores = RelevanceEvaluator(judged.judgements, {"ndcg_cut_10"}).evaluate(run)
        return sum(one["ndcg_cut_10"] for one in scores.values()) / len(run)

    def fallen_back(text: str) -> dict:
        tries = (
            ask(bench.url, filled(shop_body(**more), text))
            for more in ({"fuzziness": "AUTO"}, {"operator": "or"})
        )
        return next(filter(ids, tries), {"hits": {"hits": []}})

    with serving(bench.url, "--workers", "2") as (front, _):
        theirs, ours = ({id: ask(url, body) for id, body in bodies.items()} for url in (bench.url, front))
        found, empty = ([id for id in bodies if bool(ids(theirs[id])) is has] for has in (True, False))
        require(all(facts(ours[id]) == facts(theirs[id]) for id in found), "totals differ")
        wide = [bodies[id] for id in found if theirs[id]["hits"]["total"]["value"] >= 300]
        for body in wide:
            paged = [id for n in range(0, 300, 25) for id in ids(ask(front, body | {"from": n, "size": 25}))]
            require(sorted(paged) == sorted(ids(ask(bench.url, body | {"size": 300}))), "pages differ")
        fallback = theirs | {id: fallen_back(judged.queries[id]) for id in empty}
        hitting = [bodies[id] for id in found]
        # The server's compiler takes this long to bring it to full speed.
        for url in (bench.url, front):
            load(url, hitting, _CLIENTS, 40)
        rates, waits = (
            [
                median_of_three(lambda u=url, c=clients, n=part: load(u, hitting, c, 5)[n])
                for url in (bench.url, front)
            ]
            for clients, part in ((_CLIENTS, 0), (1, 1))
        )
    print_table(
        ["`homedepot`", "the cluster", "through `serve`"],
        [
            [f"totals and aggregations of {len(found):,} queries with hits", "", "equal"],
            [f"300 hits paged by 25, {len(wide)} queries", "", "no repeat or gap"],
            [
                f"of {len(empty):,} queries with no hits, rescued",
                "",
                f"{fmean(bool(ids(ours[id])) for id in empty):.1%}",
            ],
            ["nDCG@10", ndcg(theirs), f"{ndcg(ours):.3f}, {ndcg(ours) / ndcg(theirs):.2f}×"],
            ["the same, falling back to `fuzziness` and `or`", f"{ndcg(fallback) / ndcg(theirs):.2f}×", ""],
            [f"searches a second, {_CLIENTS} clients", *(f"{rate:,.0f}" for rate in rates)],
            ["median wait, one client", *map(seconds, waits)],
        ],
    )


def shop(bench: Bench) -> Collection:
    """`homedepot`, with a stock flag to filter by and a maker to count."""
    judged = Collection(bench.data, bench.url, "homedepot")
    try:
        index = esrel.open(SHOP, url=bench.url)
    except IndexNotFoundError:
        text = {"type": "text", "analyzer": "english"}
        properties = {
            "title": text,
            "text": text,
            "maker": {"type": "keyword"},
            "in_stock": {"type": "boolean"},
        }
        call(bench.url, "PUT", f"/{SHOP}", {"mappings": {"properties": properties}})
        bulk(bench.url, SHOP, ((id, product(title)) for id, title, _ in judged.documents))
        index = esrel.open(SHOP, url=bench.url)
    index.learn()
    return judged


def product(title: str) -> dict:
    return {"title": title, "maker": title.split()[0], "in_stock": True}


def ids(reply: dict) -> list[str]:
    return [hit["_id"] for hit in reply["hits"]["hits"]]


def facts(reply: dict) -> object:
    return reply["hits"]["total"], reply["aggregations"]


@contextmanager
def serving(url: str, *flags: str) -> Iterator[tuple[str, int]]:
    """Its URL and process id."""
    port = free_port()
    front = f"http://127.0.0.1:{port}"
    with subprocess.Popen(
        [ESREL, "serve", "--url", url, "--index", SHOP, "--port", str(port), *flags]
    ) as process:
        try:
            while process.poll() is None:
                with suppress(URLError):
                    call(front, "GET", "/health")
                    break
                time.sleep(0.2)
            yield front, process.pid
        finally:
            process.terminate()


def load(
    url: str,
    bodies: Sequence[dict],
    clients: int,
    duration: float,
    check: Callable[[int, int, bytes], None] | None = None,
) -> tuple[float, float]:
    """Searches a second, and the median wait. The request cache is off."""
    encoded, waits = itertools.cycle(enumerate(map(orjson.dumps, bodies))), []

    async def client(session: aiohttp.ClientSession, until: float) -> None:
        while (began := time.perf_counter()) < until:
            number, body = next(encoded)
            async with session.post(f"{url}/{SHOP}/_search?request_cache=false", data=body) as reply:
                data = await reply.read()
            check(number, reply.status, data) if check else require(reply.status == 200, data)
            waits.append(time.perf_counter() - began)

    async def run() -> None:
        headers = {"content-type": "application/json", "accept-encoding": "identity"}
        async with aiohttp.ClientSession(headers=headers) as session:
            await asyncio.gather(*(client(session, time.perf_counter() + duration) for _ in range(clients)))

    asyncio.run(run())
    return len(waits) / duration, median(waits)


def _texts(bench: Bench) -> list[str]:
    return [f"{a} {b}" for a, b, _ in bench.data.rated("EN-WS-353-ALL.txt").pairs]
