"""Query expansion on Cranfield and Medline, each in an ordinary index."""

import json
import lzma
from collections.abc import Iterator

import esrel
from benchmarks import plain_index
from esrel import search
from scripts.corpora import Data
from scripts.markdown import table


def figures(data: Data, url: str) -> dict[str, str]:
    header = [
        "collection",
        "queries",
        "method",
        "MAP",
        "nDCG@10",
        "recall@100",
        "gain",
        "p",
        "better / worse",
    ]
    return {
        "retrieval": table(
            header, (row for name in ("cranfield", "medline") for row in _rows(data, url, name))
        )
    }


def _rows(data: Data, url: str, name: str) -> Iterator[list[object]]:
    folder, own = data.gold(f"retrieval/{name}"), f"results-{name}"
    with lzma.open(folder / "corpus.jsonl.xz") as lines:
        plain_index.load(
            url, own, ((one["_id"], one["title"], one["text"]) for one in map(json.loads, lines))
        )
    queries, judged = (
        search.read_queries(folder / "queries.jsonl"),
        search.read_judgements(folder / "qrels.tsv"),
    )
    for label, remainder in (("even (held out)", 0), ("odd (tuned on)", 1)):
        some = {id: text for id, text in queries.items() if int(id) % 2 == remainder}
        for run in search.evaluate(esrel.open(own, url=url), some, judged):
            scores = [f"`{run.method}`", run.map, run.ndcg_at_10, run.recall_at_100]
            if run.gain is None:
                yield [name.title(), f"{run.queries} {label}", *scores, "", "", ""]
            else:
                yield [
                    "",
                    "",
                    *scores,
                    f"{run.gain:+.1%}",
                    f"{run.p_value:.4f}",
                    f"{run.better} / {run.worse}",
                ]
    plain_index.call(url, "DELETE", f"/{own}")
