"""The 2×4 table of Hirano et al., its scores, and the threshold that makes them highest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from esrel.hypernymy.cooccurrence import Hypernymy

COARSE_STEPS = 1000
FINE_STEPS = 100_000


class Tally(NamedTuple):
    """How many pairs got each of the paper's labels; `none` is its "not"."""

    up: int
    even: int
    down: int
    none: int


class Scores(NamedTuple):
    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, *, tp: int, fn: int, fp: int) -> Self:
        return cls(tp / (tp + fp or 1), tp / (tp + fn or 1), 2 * tp / (2 * tp + fn + fp or 1))


@dataclass(frozen=True)
class Confusion:
    """The paper's table 1. Its table 2 says which cells count as what."""

    positives: Tally
    negatives: Tally

    @property
    def pairs(self) -> int:
        return sum(self.positives) + sum(self.negatives)

    @property
    def related(self) -> Scores:
        right = self.positives.down
        return Scores.of(tp=right, fn=sum(self.positives) - right, fp=self.negatives.down)

    @property
    def unrelated(self) -> Scores:
        right = self.negatives.none
        return Scores.of(tp=right, fn=sum(self.negatives) - right, fp=self.positives.none)

    @property
    def macro_f1(self) -> float:
        return (self.related.f1 + self.unrelated.f1) / 2


class Sweep:
    """The table at any threshold, from answers given at 0: a pair turns to `none` above its strength."""

    def __init__(self, positives: Sequence[Hypernymy], negatives: Sequence[Hypernymy]) -> None:
        self._positives, self._negatives = _Strengths(positives), _Strengths(negatives)

    def at(self, threshold: float) -> Confusion:
        return Confusion(self._positives.tally(threshold), self._negatives.tally(threshold))

    def curve(self) -> dict[float, Confusion]:
        """From 0 to 1 in steps of 0.001: the paper's figures 1 to 3."""
        return {step / COARSE_STEPS: self.at(step / COARSE_STEPS) for step in range(COARSE_STEPS + 1)}

    def best_threshold(self) -> float:
        """The highest macro-F1 in steps of 0.001, then of 0.00001 around that. A tie goes to the lower."""
        reach = FINE_STEPS // COARSE_STEPS
        peak = self._best(range(0, FINE_STEPS + 1, reach))
        return self._best(range(max(peak - reach, 0), min(peak + reach, FINE_STEPS) + 1)) / FINE_STEPS

    def _best(self, steps: range) -> int:
        return max(steps, key=lambda step: self.at(step / FINE_STEPS).macro_f1)


class _Strengths:
    def __init__(self, answers: Sequence[Hypernymy]) -> None:
        self._total = len(answers)
        self._by_label = [
            np.sort([answer.strength or 0.0 for answer in answers if answer.relation == relation])
            for relation in ("hyponym", "equal", "hypernym")
        ]

    def tally(self, threshold: float) -> Tally:
        up, even, down = (len(values) - int(values.searchsorted(threshold)) for values in self._by_label)
        return Tally(up, even, down, self._total - up - even - down)
