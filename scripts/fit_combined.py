"""Refit the weights of `combined`: python -m scripts.fit_combined DATA

Afterwards, learn each lexicon again: its lists of broader and narrower terms were ranked by the old weights.
"""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from esrel.arrays import Bools, Floats
from esrel.evaluation.statistics import logistic_regression
from esrel.hypernymy import combined
from esrel.hypernymy.combined import Features, Model, Regression
from scripts.corpora import Data
from scripts.is_a_examples import GOLD_SETS, Examples, fitting_examples

# A large corpus and a small one, so that the weights suit both.
FITTED_ON = {"en": ("core", "layout"), "ja": ("ja",)}

# In the `stated` regression, where a pair of a gold set weighs 1. Only WordNet has compounds and enough
# definitions, but most of its links are never stated: those are left to the other two regressions.
_UNRELATED_WEIGHT = 0.1
_EVIDENT_WEIGHT = 0.3
_REVERSED_SHARE = 0.3
_WORDNET = {"tuning": 5.0, "more": 1.0}
_ONLY_FOR_GUESSES = ("counts", "projections breadth", "spelling length", "spelling shared", "vectors known")

Rows = tuple[Features, Bools, Floats]
"""Features, labels and weights."""


def fit(corpora: Sequence[Mapping[str, Examples]], without: tuple[str, ...] = ()) -> Model:
    """`without` leaves out the features whose names start so."""
    names = [
        name for name in corpora[0]["more positives"].forward if not name.startswith(("evidence", *without))
    ]
    sets = [(name, some) for corpus in corpora for name, some in corpus.items()]
    wordnet = [(some, _WORDNET[name.split()[0]]) for name, some in sets if name.split()[0] in _WORDNET]

    stated: list[Rows] = []
    for name, some in sets:
        evident = sum(some.forward[cue] for cue in ("definitions", "spelling head") if cue in names) > 0
        of_wordnet = np.where(some.labels, _EVIDENT_WEIGHT * evident, _UNRELATED_WEIGHT)
        weights = some.known * (1.0 if name in GOLD_SETS else of_wordnet)
        stated += [(some.forward, some.labels, weights)]
        stated += [(some.backward, some.labels & False, weights * some.labels * _REVERSED_SHARE)]

    leanings: list[Rows] = []
    for some, weight in wordnet:
        for sign in (1, -1):
            difference = {name: sign * (some.forward[name] - some.backward[name]) for name in names}
            leanings.append((difference, some.labels & (sign > 0), weight * some.labels))
    direction = _regression(names, leanings, ridge=5)._replace(intercept=0.0)

    linked: list[Rows] = []
    for some, weight in wordnet:
        is_forward = direction.odds(some.forward) > direction.odds(some.backward)
        oriented = {name: np.where(is_forward, some.forward[name], some.backward[name]) for name in names}
        linked.append((oriented, some.labels, weight * (1.0 + some.labels)))

    evidence = [name for name in names if not name.startswith(_ONLY_FOR_GUESSES)]
    return Model(_regression(evidence, stated, ridge=0.3), direction, _regression(names, linked, ridge=1))


def _regression(names: Sequence[str], parts: Iterable[Rows], ridge: float) -> Regression:
    tables = (
        [np.ones(len(labels)), *(features[n] for n in names), labels, w] for features, labels, w in parts
    )
    table = np.hstack([np.array(columns, np.float64) for columns in tables]).T
    table = table[table[:, -1] > 0]
    intercept, *weights = logistic_regression(table[:, :-2], table[:, -2] > 0, table[:, -1], ridge).round(3)
    return Regression(float(intercept), {n: float(w) for n, w in zip(names, weights, strict=True) if w})


def main(data: Data) -> None:
    english, japanese = (
        [fitting_examples(data, data.index(n)) for n in FITTED_ON[code]] for code in ("en", "ja")
    )
    # No Japanese set tells kinds from siblings and parts, and the features mean the same in both languages.
    japanese += [{name: corpus[name] for name in GOLD_SETS} for corpus in english]
    models = {"en": fit(english), "ja": fit(japanese)}
    stored = {code: {k: v._asdict() for k, v in model._asdict().items()} for code, model in models.items()}
    Path(combined.__file__).with_name(combined.WEIGHTS_FILE).write_text(json.dumps(stored, indent=1) + "\n")


if __name__ == "__main__":
    main(Data(sys.argv[1]))
