"""Search on the judged collections: esrel, the usual alternatives, and the proposed synonym rules."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

import numpy as np
from pytrec_eval import RelevanceEvaluator

import esrel
from benchmarks import plain_index
from esrel import search
from esrel.arrays import from_bytes
from esrel.relatedness.encoder import stored_encoder
from esrel.search.topics import encoded_text
from scripts.corpora import ENCODER, Data
from scripts.judged import COLLECTIONS, Collection
from scripts.markdown import table

Ranker = Callable[[str], Sequence[str]]
_FUSED, _RANK_CONSTANT = 100, 60
_PLAIN = {"multi_match": {"query": "{{query}}", "fields": ["text", "title"], "tie_breaker": 0.5}}


def figures(data: Data, url: str) -> dict[str, str]:
    columns = [_scores(Collection(data, url, name)) for name in COLLECTIONS]
    rows = [["BM25, nDCG@10", *(column["BM25"] for column in columns), ""]]
    for label in list(columns[0])[1:]:
        gains = [column[label] / column["BM25"] - 1 for column in columns]
        rows.append([label, *(f"{gain:+.1%}" for gain in (*gains, fmean(gains)))])
    return {"retrieval": table(["", *COLLECTIONS, "mean"], rows)}


def _scores(one: Collection) -> dict[str, float]:
    index, judge = one.index("lexicon"), RelevanceEvaluator(one.judgements, {"ndcg_cut_10"})

    def ndcg(rank: Ranker) -> float:
        run = {id: {hit: -float(n) for n, hit in enumerate(rank(text))} for id, text in one.queries.items()}
        return sum(scores["ndcg_cut_10"] for scores in judge.evaluate(run).values()) / len(run)

    def sent(query: dict, name: str = one.name, size: int = 10) -> list[str]:
        path, body = (
            f"/{name}/_search?search_type=dfs_query_then_fetch",
            {"query": query, "size": size, "_source": False},
        )
        return [hit["_id"] for hit in plain_index.call(one.url, "POST", path, body)["hits"]["hits"]]

    def plain(text: str, **more: str) -> dict:
        return {"multi_match": _PLAIN["multi_match"] | {"query": text, **more}}

    def improved(known: esrel.Index) -> float:
        return ndcg(lambda text: [hit.id for hit in search.search(known, text, highlight=False).hits])

    nearest, rules = _nearest(one), list(map(str, search.synonyms(index)))
    plain_index.load(one.url, "with-rules", one.documents, synonyms=rules)
    scores = {
        "BM25": ndcg(lambda text: sent(plain(text))),
        "`search`, before `learn`": improved(one.index("window")),
        "`search`, from the corpus alone": improved(index),
        "`search`, with the encoder": improved(one.index("encoder")),
        "BM25 and the encoder, fused by rank": ndcg(
            lambda t: _fused(sent(plain(t), size=_FUSED), nearest(t))
        ),
        "the body of `expand`": ndcg(lambda text: sent(search.expand(index, text).query)),
        "the rules of `synonyms`": ndcg(lambda text: sent(plain(text), "with-rules")),
    }
    plain_index.call(one.url, "DELETE", "/with-rules")
    return scores


def _nearest(one: Collection) -> Ranker:
    lexicon = one.index("encoder").store.lexicon
    rows = lexicon.rows("documents.texts", (encoded_text(title, text) for _, title, text in one.documents))
    vectors, texts = from_bytes(lexicon["documents.encoded"][rows]), list(one.queries.values())
    queries = dict(zip(texts, stored_encoder(ENCODER).encode(texts), strict=True))
    return lambda text: [one.documents[n][0] for n in np.argsort(-(vectors @ queries[text]))[:_FUSED]]


def _fused(*rankings: Sequence[str]) -> list[str]:
    scores: Counter[str] = Counter()
    for ranking in rankings:
        scores.update({id: 1 / (_RANK_CONSTANT + rank) for rank, id in enumerate(ranking, 1)})
    return [id for id, _ in scores.most_common(10)]
