"""How well a hypernymy method ranks and orients labelled pairs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from esrel.arrays import Floats
from esrel.evaluation.labelled import ALL_FOLDS, LabelledSet
from esrel.evaluation.statistics import average_precision
from esrel.hypernymy.cooccurrence import Hypernymy
from esrel.index import Index


@dataclass(frozen=True)
class HypernymyResult:
    gold: str
    fold: str
    method: str
    pairs: int
    positives: int
    coverage: float
    """The share of pairs with both words in the corpus. The rest stay in, at the lowest score."""
    average_precision: float | None
    """None unless some pairs are labelled true and some are not."""
    direction_accuracy: float | None
    """The share of is-a pairs that score higher the right way round. A tie is wrong."""


def evaluate_hypernymy(
    index: Index, gold: LabelledSet, *, method: str | None = None, fold: str = "test"
) -> HypernymyResult:
    chosen = gold.fold(fold)
    labels = np.array([pair.label for pair in chosen.pairs])
    asked = [(pair.a, pair.b) for pair in chosen.pairs]
    reversals = [(pair.b, pair.a) for pair in chosen.pairs if pair.label]
    answers = index.hypernymy_pairs(asked + reversals, method=method)
    forward, backward = np.split(_scores(answers), [len(asked)])
    ordered = labels != 0
    right = np.where(labels[ordered] == 1, forward[ordered] > backward, backward > forward[ordered])
    return HypernymyResult(
        gold=gold.name,
        fold=chosen.folds[0] if len(chosen.folds) == 1 else ALL_FOLDS,
        method=answers[0].method,
        pairs=len(asked),
        positives=int(np.count_nonzero(labels == 1)),
        coverage=float(np.isfinite(forward).mean()),
        average_precision=average_precision(forward, labels == 1),
        direction_accuracy=float(right.mean()) if reversals else None,
    )


def _scores(answers: Sequence[Hypernymy]) -> Floats:
    return np.array([-np.inf if answer.score is None else answer.score for answer in answers])
