"""Fitting the reranker's weights to judgements."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from esrel.arrays import Floats
from esrel.errors import InputError
from esrel.index import Index
from esrel.progress import OnProgress, Step, quiet
from esrel.search.clause import find_clause, own_order
from esrel.search.comparison import judged_queries, paired_p_value
from esrel.search.expansion import body_for
from esrel.search.hits import for_reading, params_for
from esrel.search.improver import Improver
from esrel.search.rerank import WINDOW, Window, contributions, default_weights
from esrel.stores.base import Json, hits

FOLDS = 5
# Weights that did better by chance would be stored half of the time.
_SIGNIFICANT = 0.2
_DISCOUNTS = np.pad(1 / np.log2(np.arange(2, 12)), (0, WINDOW))
# How far apart two scores must be for their order to count as settled.
_SOFTNESS = 0.05
_PULL = 0.3


class Example(NamedTuple):
    """A query's window, and what each hit is worth to nDCG."""

    base: Floats
    signals: dict[str, Floats]
    gains: Floats
    has_boosts: bool = False

    def ndcg(self, weights: Mapping[str, float]) -> float:
        scores = self.base + contributions(self.signals, weights, has_boosts=self.has_boosts).sum(axis=0)
        return float(self.gains[np.argsort(-scores, kind="stable")] @ _DISCOUNTS[: len(scores)])


@dataclass(frozen=True, slots=True)
class Tuning:
    method: str
    queries: int
    default_ndcg: float
    tuned_ndcg: float
    """Of each query under weights that were fitted without it."""
    p_value: float
    stored: bool
    weights: Mapping[str, float]
    """Those now in use."""


def tune(
    index: Index,
    queries: Mapping[str, str],
    judgements: Mapping[str, Mapping[str, int]],
    *,
    body: Json | None = None,
    seed: int = 0,
    progress: OnProgress = quiet,
) -> Tuning:
    """Fit the reranker to judged queries. The defaults stay unless cross-validation shows a gain."""
    judged, improver = judged_queries(queries, judgements), Improver.of(index.store)
    method, examples = improver.topics.method, []
    for done, (window, gains, has_boosts) in enumerate(windows(improver, judged, judgements, body)):
        progress(Step("Searching", done, len(judged)))
        examples.append(Example(window.base, window.signals(), gains, has_boosts))
    if sum(example.gains.any() for example in examples) < FOLDS:
        raise InputError(
            f"Fewer than {FOLDS} queries have a relevant document among their top {WINDOW} hits: judge more, "
            "by the ids that `esrel search` prints."
        )
    defaults = default_weights(method)
    folds = np.random.default_rng(seed).permutation(len(examples)) % FOLDS
    fitted = [
        _best_fit([e for e, f in zip(examples, folds, strict=True) if f != fold], defaults)
        for fold in range(FOLDS)
    ]
    before = np.array([example.ndcg(defaults) for example in examples])
    after = np.array([example.ndcg(fitted[fold]) for example, fold in zip(examples, folds, strict=True)])
    p_value = paired_p_value((after - before).tolist())
    is_better = bool(after.sum() > before.sum() and p_value < _SIGNIFICANT)
    weights = _best_fit(examples, defaults) if is_better else defaults
    if is_better or improver.weights != defaults:
        index.save_tuning({f"search.{method}.{name}": weight for name, weight in weights.items()})
    means = (float(some.sum() / len(judged)) for some in (before, after))
    return Tuning(method, len(judged), next(means), next(means), p_value, is_better, weights)


def _best_fit(examples: Sequence[Example], start: Mapping[str, float]) -> dict[str, float]:
    """A sharp objective has no slope where the start is far off, and a soft one is not quite nDCG."""
    tried = (fit([examples], start, softness=softness) for softness in (_SOFTNESS, 10 * _SOFTNESS))
    return max(tried, key=lambda weights: sum(example.ndcg(weights) for example in examples))


def windows(
    improver: Improver,
    queries: Mapping[str, str],
    judgements: Mapping[str, Mapping[str, int]],
    body: Json | None,
) -> Iterator[tuple[Window, Floats, bool]]:
    """For each query that has hits: its window, their gains, and whether the body has boosts of its own."""
    target = improver.target

    def run(asked: Json) -> Json:
        asked = for_reading(asked, target, whole=True) | {"from": 0, "size": WINDOW}
        return target.engine.search(target.within(asked), params_for(body))

    for id, text in queries.items():
        asked = body_for(target, text, body)
        if own_order(asked) or not (clause := find_clause(asked, target.roles.searched)):
            continue
        if way := improver.mend(clause, reply := run(asked)):
            text, reply = way.texts[0], run(clause.reworded(way.texts, way.minimum))
        if found := hits(reply):
            grades = judgements[id]
            ideal = np.maximum(sorted(grades.values(), reverse=True)[:10], 0)
            gains = np.maximum([grades.get(heading.id, 0) for heading in target.headings(found)], 0)
            yield improver.window(text, found), gains / (ideal @ _DISCOUNTS[: len(ideal)]), clause.has_boosts


def fit(
    collections: Sequence[Sequence[Example]],
    start: Mapping[str, float],
    importance: Sequence[float] | None = None,
    softness: float = _SOFTNESS,
) -> dict[str, float]:
    """Maximise the collections' relative nDCG, made smooth as by Qin, Liu and Li (2010).

    No weight goes below 0, and they stay the nearer to `start` the fewer queries there are.
    """
    from scipy.optimize import minimize
    from scipy.special import expit

    # For each relevant hit: how far every hit of its window is ahead of it in each signal.
    leads, present, worth = [], [], []
    shares = np.array(importance or [1.0] * len(collections))
    for examples, share in zip(collections, shares / shares.sum(), strict=True):
        total = sum(example.ndcg(start) for example in examples) / share or 1
        for example in examples:
            table = np.column_stack([example.base, *map(example.signals.__getitem__, start)])
            for hit in np.flatnonzero(example.gains):
                leads.append(
                    np.pad(table - table[hit], [(0, WINDOW - len(table)), (0, 0)]).astype(np.float32)
                )
                present.append((np.arange(WINDOW) < len(table)) & (np.arange(WINDOW) != hit))
                worth.append(example.gains[hit] / total)
    if not leads:
        return dict(start)
    lead, mask, gain = np.array(leads), np.array(present), np.array(worth)
    first = np.array(list(start.values()))
    squares = np.cov(lead[mask], rowvar=False, aweights=(mask * gain[:, None])[mask]) + 1e-9 * np.eye(
        len(first) + 1
    )
    stiffness = _PULL * squares.diagonal()[1:] / np.sqrt(sum(map(len, collections)))

    def loss(weights: Floats) -> tuple[float, Floats]:
        # In units of the scores' own spread, or else merely larger weights would seem better.
        whole = np.append(1, weights)
        spread = np.sqrt(whole @ squares @ whole)
        scaled = whole / (spread * softness)
        ahead = expit(lead @ scaled.astype(np.float32)) * mask
        ranks = 1 + ahead.sum(axis=1)
        cut, discount = expit((10.5 - ranks) / 2), 1 / np.log2(1 + ranks)
        slope = -gain * cut * discount * ((1 - cut) / 2 + discount / ((1 + ranks) * np.log(2)))
        rise = np.tensordot((slope[:, None] * ahead * (1 - ahead)).astype(np.float32), lead, 2)
        rise = (rise - squares @ whole * (rise @ whole) / spread**2) / (spread * softness)
        away = weights - first
        return float(stiffness @ away**2 - gain @ (cut * discount)), 2 * stiffness * away - rise[1:]

    best = minimize(
        loss, first, jac=True, method="L-BFGS-B", bounds=[(0, None)] * len(first), options={"maxiter": 60}
    )
    return dict(zip(start, best.x.round(2).tolist(), strict=True))
