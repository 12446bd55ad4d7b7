"""Plain BM25, `significant_text` and esrel on judged queries. The measures are trec_eval's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from esrel.errors import InputError, MissingExtraError
from esrel.index import Index
from esrel.progress import OnProgress, Step, quiet
from esrel.search.expansion import TERMS, expand
from esrel.search.hits import check_search, run_queries
from esrel.search.significant_text import significant_text_query
from esrel.stores.base import Json

DEPTH = 1000
_MEASURES = ("map", "ndcg_cut_10", "recall_100")
_PERMUTATIONS = 10_000

# For each query's id, each measure's value.
_Scores = dict[str, dict[str, float]]


@dataclass(frozen=True, slots=True)
class Change:
    """A query's average precision with plain BM25, and with expansion."""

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


def evaluate(
    index: Index,
    queries: Mapping[str, str],
    judgements: Mapping[str, Mapping[str, int]],
    *,
    target: Index | None = None,
    top: int = DEPTH,
    terms: int = TERMS,
    weight: float | None = None,
    progress: OnProgress = quiet,
) -> list[Run]:
    """The runs `bm25`, `significant_text` and `esrel`, over the queries that have a relevant document."""
    searched = target or index
    check_search(searched, top)
    judged = _judged(queries, judgements)
    measure = _measurer({id: dict(judgements[id]) for id in judged})
    methods: dict[str, Callable[[str], Json]] = {
        "bm25": searched.store.target.query,
        "significant_text": lambda text: significant_text_query(searched, text),
        "esrel": lambda text: expand(index, text, target=target, terms=terms, weight=weight).query,
    }
    scores: dict[str, _Scores] = {method: {} for method in methods}
    for done, (id, text) in enumerate(judged.items()):
        progress(Step("Searching", done, len(judged)))
        rankings = run_queries(searched, [query(text) for query in methods.values()], top)
        for method, ranking in zip(methods, rankings, strict=True):
            scores[method][id] = measure(id, [hit.id for hit in ranking])
    if not any(one["map"] for some in scores.values() for one in some.values()):
        raise InputError(
            f"No search of '{searched.store.name}' found a relevant document: check that the judgements "
            "use the ids that `esrel search` prints."
        )
    return [_run(method, some, scores["bm25"], judged) for method, some in scores.items()]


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


def _judged(queries: Mapping[str, str], judgements: Mapping[str, Mapping[str, int]]) -> dict[str, str]:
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
        return evaluator.evaluate({query_id: run})[query_id] if run else dict.fromkeys(_MEASURES, 0.0)

    return measure


def _run(method: str, scores: _Scores, baseline: _Scores, queries: Mapping[str, str]) -> Run:
    average, ndcg, recall = (fmean(one[measure] for one in scores.values()) for measure in _MEASURES)
    if scores is baseline:
        return Run(method, len(scores), average, ndcg, recall)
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
    )
