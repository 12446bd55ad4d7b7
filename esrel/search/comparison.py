"""The engine's own answers, two usual ways to improve them, and esrel, on judged queries."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean

import numpy as np

from esrel.errors import InputError, MissingExtraError, RefusedError
from esrel.index import Index
from esrel.progress import OnProgress, Step, quiet
from esrel.search.clause import Leaf, find_clause
from esrel.search.expansion import TERMS, body_for
from esrel.search.hits import for_reading, params_for, search
from esrel.stores.base import Json, hits
from esrel.stores.target import Target

DEPTH = 1000
_MEASURES = ("map", "ndcg_cut_10", "recall_100")
_PERMUTATIONS = 10_000
# `significant_text` at its best on the odd-numbered queries of Cranfield and Medline.
_SAMPLE, _SIGNIFICANT_TERMS = 10, 40

# For each query's id, each measure's value.
_Scores = dict[str, dict[str, float]]


@dataclass(frozen=True, slots=True)
class Change:
    """A query's average precision as the engine answers it, and as esrel does."""

    query_id: str
    text: str
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Run:
    """One method's means over the judged queries, and how it compares with plain BM25."""

    method: str
    queries: int
    map: float
    ndcg_at_10: float
    recall_at_100: float
    gain: float | None = None
    """In MAP, as a share of BM25's."""
    p_value: float | None = None
    """Of a two-sided paired randomisation test on average precision."""
    better: int | None = None
    worse: int | None = None
    worse_queries: tuple[Change, ...] = ()
    """The greatest loss first."""
    ndcg_gain: float | None = None
    """In nDCG@10, as a share of BM25's."""
    ndcg_p_value: float | None = None
    no_hits: int = 0
    """How many queries found nothing."""


def evaluate(
    index: Index,
    queries: Mapping[str, str],
    judgements: Mapping[str, Mapping[str, int]],
    *,
    body: Json | None = None,
    target: Index | None = None,
    top: int = DEPTH,
    terms: int = TERMS,
    weight: float | None = None,
    widen: bool = False,
    progress: OnProgress = quiet,
) -> list[Run]:
    """The runs `bm25`, `fuzziness`, `significant_text` and `esrel`, by trec_eval's measures.

    `bm25` is `body` as it stands, if one is given. Only queries that have a relevant document count.
    """
    searched = target or index
    engine = searched.store.target
    judged = judged_queries(queries, judgements)
    measure = _measurer({id: dict(judgements[id]) for id in judged})
    peers: dict[str, Callable[[Json], Json]] = {"bm25": dict, "fuzziness": partial(_fuzzy, engine)}
    if engine.cluster and body is None:
        peers["significant_text"] = partial(_with_significant_text, engine)
    scores: dict[str, _Scores] = {method: {} for method in (*peers, "esrel")}
    for done, (id, text) in enumerate(judged.items()):
        progress(Step("Searching", done, len(judged)))
        options: Json = {"terms": terms, "weight": weight, "widen": widen, "highlight": False}
        found = search(index, text, body=body, target=target, top=top, **options).hits
        scores["esrel"][id] = measure(id, [hit.id for hit in found])
        asked = for_reading(body_for(engine, text, body), engine, whole=False) | {
            "size": top,
            "_source": False,
        }
        for method, change in peers.items():
            try:
                reply = engine.engine.search(engine.within(change(asked)), params_for(body))
            except RefusedError:
                if method == "bm25":
                    raise
                # Fuzzy words soon pass the limit on clauses. A team would fall back to its plain query.
                scores[method][id] = scores["bm25"][id]
            else:
                scores[method][id] = measure(id, [one.id for one in engine.headings(hits(reply))])
    if not any(one["map"] for some in scores.values() for one in some.values()):
        raise InputError(
            f"No search of '{searched.store.name}' found a relevant document: check that the judgements "
            "use the ids that `esrel search` prints."
        )
    return [_run(method, some, scores["bm25"], judged) for method, some in scores.items()]


def significant_text_query(index: Index, text: str, *, sample: int = _SAMPLE) -> Json:
    """The query for `text`, with the terms that stand out in the `sample` best hits of each shard."""
    target = index.store.target
    return dict(_with_significant_text(target, {"query": target.query(text)}, sample)["query"])


def _with_significant_text(target: Target, body: Json, sample: int = _SAMPLE) -> Json:
    field, clause = target.roles["text"][0].name, find_clause(body, target.roles.searched)
    if clause is None:
        return body
    significant = {"significant_text": {"field": field, "size": _SIGNIFICANT_TERMS, "min_doc_count": 2}}
    sampled = {"sample": {"sampler": {"shard_size": sample}, "aggs": {"terms": significant}}}
    reply = target.engine.search({"query": body["query"], "size": 0, "aggs": sampled}, params_for(None))
    buckets = reply["aggregations"]["sample"]["terms"]["buckets"]
    words = sum(not token.stop for token in target.analysis.analyzer.tokens([clause.text])[0])
    scale = words / (sum(bucket["score"] for bucket in buckets) or 1)
    # The keys are terms of the index, which must not be analysed again.
    extra = [{"term": {field: {"value": one["key"], "boost": one["score"] * scale}}} for one in buckets]
    return clause.replaced(lambda leaf: {"bool": {"should": [leaf.query(clause.text), *extra]}})


def _fuzzy(target: Target, body: Json) -> Json:
    clause = find_clause(body, target.roles.searched)
    if clause is None:
        return body

    def fuzzy(leaf: Leaf) -> Json:
        can = leaf.kind in ("match", "multi_match") and leaf.options.get("type") not in (
            "phrase",
            "cross_fields",
        )
        return leaf._replace(options=leaf.options | ({"fuzziness": "AUTO"} if can else {})).query(clause.text)

    return clause.replaced(fuzzy)


def paired_p_value(differences: Sequence[float]) -> float:
    """Fisher's randomisation test, which Smucker, Allan and Carterette (2007) advise for search."""
    from scipy.stats import permutation_test

    if len(differences) < 2:
        return 1.0
    test = permutation_test(
        [np.array(differences)],
        np.mean,
        permutation_type="samples",
        n_resamples=_PERMUTATIONS,
        batch=100,
        random_state=np.random.default_rng(0),
    )
    return float(test.pvalue)


def judged_queries(queries: Mapping[str, str], judgements: Mapping[str, Mapping[str, int]]) -> dict[str, str]:
    judged = {id: text for id, text in queries.items() if max(judgements.get(id, {}).values(), default=0) > 0}
    if not judged:
        raise InputError("No query has a relevant document: check that both files use the same query ids.")
    return judged


def _measurer(judgements: dict[str, dict[str, int]]) -> Callable[[str, Sequence[str]], dict[str, float]]:
    try:
        from pytrec_eval import RelevanceEvaluator
    except ImportError as error:
        raise MissingExtraError("`eval search`", "eval") from error
    evaluator = RelevanceEvaluator(judgements, set(_MEASURES))

    def measure(query_id: str, ranking: Sequence[str]) -> dict[str, float]:
        # By rank, as trec_eval would put hits of equal score in an order that no user sees.
        run = {id: -float(rank) for rank, id in enumerate(dict.fromkeys(ranking))}
        measured = evaluator.evaluate({query_id: run})[query_id] if run else dict.fromkeys(_MEASURES, 0.0)
        return dict(measured, hits=len(run))

    return measure


def _run(method: str, scores: _Scores, baseline: _Scores, queries: Mapping[str, str]) -> Run:
    average, ndcg, recall = (fmean(one[measure] for one in scores.values()) for measure in _MEASURES)
    no_hits = sum(not one["hits"] for one in scores.values())
    if scores is baseline:
        return Run(method, len(scores), average, ndcg, recall, no_hits=no_hits)
    ndcg_changes = [scores[id]["ndcg_cut_10"] - baseline[id]["ndcg_cut_10"] for id in queries]
    ndcg_before = fmean(one["ndcg_cut_10"] for one in baseline.values())
    changes = [Change(id, text, baseline[id]["map"], scores[id]["map"]) for id, text in queries.items()]
    worse = sorted((one for one in changes if one.after < one.before), key=lambda one: one.after - one.before)
    before = fmean(one.before for one in changes)
    return Run(
        method,
        len(scores),
        average,
        ndcg,
        recall,
        gain=average / before - 1 if before else None,
        p_value=paired_p_value([one.after - one.before for one in changes]),
        better=sum(one.after > one.before for one in changes),
        worse=len(worse),
        worse_queries=tuple(worse),
        ndcg_gain=ndcg / ndcg_before - 1 if ndcg_before else None,
        ndcg_p_value=paired_p_value(ndcg_changes),
        no_hits=no_hits,
    )
