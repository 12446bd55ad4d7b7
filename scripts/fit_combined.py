"""Refit the weights of `combined`: python -m scripts.fit_combined DATA"""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from esrel.hypernymy import combined
from esrel.hypernymy.combined import Features, Model, Regression
from esrel.hypernymy.cooccurrence import count_pairs
from esrel.hypernymy.nouns import Nouns
from scripts.corpora import Data
from scripts.is_a_examples import Thesaurus, evaluated_pairs, examples

# Large and small corpora, of long and short articles, so that the weights suit them all.
# There is no small Japanese one, and the features mean the same in both languages.
FITTED_ON = {"en": ("core", "layout", "leads"), "ja": ("ja", "leads")}
_EVIDENCE = [
    "called it",
    "called it in a small corpus",
    "mostly called it",
    "its classes are called it",
    "its classes go with it",
    "has it as head",
    "ends with it",
    "where its class should lie",
    "b is general",
    "inclusion",
]
_ROLES = ["defined as it", "its head is called it", "b is mostly a class", "-b has classes"]
# A feature counts for, or with a minus against.
SIGNS = {
    "linked": [
        *_EVIDENCE,
        *("related", "same classes", "shares a kanji", "share a document", "too rare to compare"),
        *("b has kinds", "-called other things"),
    ],
    "direction": [*_EVIDENCE, *_ROLES, "b is commoner"],
    "specific": [
        *_EVIDENCE,
        *_ROLES,
        *("b has kinds", "related", "share a document", "too rare to compare"),
        *(
            "-called other things",
            "-small corpus",
            "-listed side by side",
            "-interchangeable",
            "-same classes",
        ),
        *("-reversed: has it as head", "-reversed: where its class should lie"),
    ],
}
# How much each sort of example counts in each regression.
MIXES = {
    "linked": {"direct": 1, "random": 0.5, "stray": 1},
    "direction": {"direct": 1, "kind": 0.3},
    "specific": {
        "kind": 1,
        "reversed": 1,
        "sibling": 1,
        "part": 1,
        "related": 1,
        "random": 1,
        "listed": 0.25,
        "suggested": 0.4,
        "uncle": 2,
        "class": 2,
    },
}
_MIX = dict.fromkeys(["kind", "reversed", "sibling", "part", "related", "random", "uncle", "class"], 1) | {
    "listed": 0.25
}


def described(data: Data, language: str) -> tuple[Features, np.ndarray]:
    """The examples' features, and what each is."""
    tables, labels = [], []
    for index in map(data.index, FITTED_ON[language]):
        own = index.info().language
        pairs = examples(Thesaurus(data, own), index, evaluated_pairs(data, own, [index]))
        texts, rows = np.unique(list(pairs), return_inverse=True)
        a, b = rows.reshape(-1, 2).T
        counts = count_pairs(index.store, texts.tolist(), a, b)
        tables.append(
            combined.lexicon_features(Nouns(index.store, texts.tolist()), a, b)
            | combined.count_features(*counts)
        )
        labels += pairs.values()
    return {name: np.hstack([table[name] for table in tables]) * 1.0 for name in tables[0]}, np.array(labels)


def fit(features: Features, labels: np.ndarray) -> Model:
    is_kind = np.isin(labels, ["kind", "direct"])

    def weights(mix: Mapping[str, float]) -> np.ndarray:
        return np.array([mix.get(label, 0) for label in labels], np.float64)

    leads = {name: values[0] - values[1] for name, values in features.items()}
    direction = _regression(SIGNS["direction"], leads, is_kind, weights(MIXES["direction"]), intercept=False)
    is_forward = combined.odds(leads, direction) > 0
    oriented = {name: np.where(is_forward, *values) for name, values in features.items()}
    forward = {name: values[0] for name, values in features.items()}
    model = {
        "linked": _regression(SIGNS["linked"], oriented, is_kind, weights(MIXES["linked"])),
        "direction": direction,
        "specific": _regression(SIGNS["specific"], forward, is_kind, weights(MIXES["specific"])),
    }
    odds = logit(np.clip(combined.product(features, model)[0], 1e-12, 1 - 1e-12))
    return model | {"calibration": _regression(["odds"], {"odds": odds}, is_kind, weights(_MIX))}


def _regression(
    signed: Sequence[str], features: Features, labels: np.ndarray, weights: np.ndarray, intercept: bool = True
) -> Regression:
    names, weights = [name.lstrip("-") for name in signed], weights / weights.sum()
    table = np.column_stack([np.full(len(labels), float(intercept)), *map(features.__getitem__, names)])
    scales = np.sqrt(weights @ table**2) + 1e-9
    table /= scales

    def loss(betas: np.ndarray) -> tuple[float, np.ndarray]:
        odds = table @ betas
        cost = weights @ (np.logaddexp(0, odds) - labels * odds) + 1e-4 * betas @ betas
        return cost, table.T @ (weights * (expit(odds) - labels)) + 2e-4 * betas

    bounds = [(None, None), *((None, 0) if name[0] == "-" else (0, None) for name in signed)]
    betas = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x / scales
    return {
        name: beta for name, beta in zip(["intercept", *names], betas.round(2).tolist(), strict=True) if beta
    }


def main(data: Data) -> None:
    models = {}
    for language in FITTED_ON:
        features, labels = described(data, language)
        models[language] = fit(features, labels)
        # How well it is calibrated, on a fifth that is held out.
        held = np.arange(len(labels)) % 5 == 0
        model = fit({name: values[:, ~held] for name, values in features.items()}, labels[~held])
        held &= np.isin(labels, list(_MIX))
        chances = combined.chances(features, model)[0][held]
        bands = [(chances >= low) & (chances < low + 0.2) for low in np.arange(0, 1, 0.2)]
        print(language, [f"{chances[b].mean():.2f}: {(labels[held][b] == 'kind').mean():.2f}" for b in bands])
    Path(combined.__file__).with_name(combined.WEIGHTS_FILE).write_text(json.dumps(models, indent=1) + "\n")


if __name__ == "__main__":
    main(Data(sys.argv[1]))
