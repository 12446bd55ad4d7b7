"""The experiment of Hirano et al., with harder negatives and a baseline beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

import numpy as np

from esrel.arrays import Floats
from esrel.evaluation.confusion import Confusion, Sweep, Tally
from esrel.evaluation.protocol import SEED, split_pairs
from esrel.evaluation.statistics import logistic_regression
from esrel.evaluation.wordnet import WordNet
from esrel.hypernymy.cooccurrence import Hypernymy
from esrel.index import Index
from esrel.stores.base import Pair


@dataclass(frozen=True)
class Trial:
    """The experiment with one kind of negatives."""

    threshold: float
    test: Confusion
    tuning: Confusion
    baseline: Confusion
    """On the test pairs: a logistic regression that sees only how frequent the two words are."""
    curve: Mapping[float, Confusion] = field(repr=False)
    """On the tuning pairs, by threshold."""


@dataclass(frozen=True)
class WordNetResult:
    method: str
    links: int
    """WordNet's pairs, before those with a word that the corpus lacks are dropped."""
    random: Trial
    """The paper's own experiment."""
    shuffled: Trial | None
    """None if the pairs are so few that shuffling gives only true ones."""


class _Answers(NamedTuple):
    positives: list[Hypernymy]
    negatives: list[Hypernymy]


def evaluate_wordnet(
    index: Index, wordnet: WordNet, *, method: str | None = None, seed: int = SEED
) -> WordNetResult:
    """Tune the threshold on 1,000 + 1,000 pairs and test on the rest. The index's own is left as it is."""
    split = split_pairs(index, wordnet, seed=seed)
    tuning, test = split.tuning, split.test
    asked = index.hypernymy_pairs(dict.fromkeys(chain(tuning, test)), method=method, threshold=0)
    answers = {(answer.a, answer.b): answer for answer in asked}

    def answered(positives: Sequence[Pair], negatives: Sequence[Pair]) -> _Answers:
        return _Answers([answers[pair] for pair in positives], [answers[pair] for pair in negatives])

    random = _trial(answered(tuning.positives, tuning.random), answered(test.positives, test.random))
    shuffled = None
    if tuning.shuffled and test.shuffled:
        shuffled = _trial(
            answered(tuning.positives, tuning.shuffled), answered(test.positives, test.shuffled)
        )
    return WordNetResult(asked[0].method, len(wordnet.links), random, shuffled)


def _trial(tuning: _Answers, test: _Answers) -> Trial:
    sweep = Sweep(*tuning)
    threshold = sweep.best_threshold()
    return Trial(
        threshold, Sweep(*test).at(threshold), sweep.at(threshold), _baseline(tuning, test), sweep.curve()
    )


def _baseline(tuning: _Answers, test: _Answers) -> Confusion:
    labels = np.repeat([True, False], list(map(len, tuning)))
    betas = logistic_regression(_frequencies(tuning.positives + tuning.negatives), labels)

    def tally(answers: Sequence[Hypernymy]) -> Tally:
        down = int(np.count_nonzero(_frequencies(answers) @ betas > 0))
        return Tally(up=0, even=0, down=down, none=len(answers) - down)

    return Confusion(*map(tally, test))


def _frequencies(answers: Sequence[Hypernymy]) -> Floats:
    """A constant, and the two words' ln df."""
    return np.log([(np.e, answer.count_a, answer.count_b) for answer in answers])
