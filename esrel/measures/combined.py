"""Hypernymy from document counts, from what the corpus says in patterns, and from dense vectors."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple, Self

import numpy as np
import orjson

from esrel.arrays import Floats, Ints
from esrel.measures.cooccurrence import shares
from esrel.measures.nouns import TIES, Nouns

LANGUAGES = ("en", "ja")
WEIGHTS_FILE = "combined.json"
THRESHOLD = 0.5

Features = dict[str, Floats]


class Model(NamedTuple):
    """A logistic regression."""

    intercept: float
    weights: Mapping[str, float]

    @classmethod
    @cache
    def shipped(cls, language: str, purpose: str) -> Self:
        """For `pairs`, which have document counts, or for the lexicon's `lists`, which have none."""
        return cls(**orjson.loads((files("esrel.measures") / WEIGHTS_FILE).read_bytes())[language][purpose])

    def chances(self, features: Features) -> Floats:
        odds = self.intercept + np.sum([weight * features[name] for name, weight in self.weights.items()], 0)
        chances: Floats = (1 + np.tanh(odds / 2)) / 2
        return chances


def lexicon_features(nouns: Nouns, a: Ints, b: Ints) -> Features:
    """The evidence that each row `a` is a kind of row `b`."""
    forward, backward = nouns.ties_of(a, b), nouns.ties_of(b, a)
    said = lambda t: t["definition"] * 2 + t["copula"] + t["example"] + t["other"] + 0.4 * t["loose"]
    names = [(nouns.names[i], nouns.names[j]) for i, j in zip(a.tolist(), b.tolist(), strict=True)]
    cosine = _dots(nouns.vectors[a], nouns.vectors[b])
    roles = np.log1p(nouns.roles)
    ends = lambda x, y: len(x) > len(y) and x.endswith(y) and (len(y) > 2 or not y.isascii())
    latent = lambda x, y: np.log1p(10 * np.maximum(_dots(nouns.below[x], nouns.above[y]), 0))
    return {
        **{name: np.log1p(forward[name]) for name in TIES[:6]},
        **{name: np.sqrt(forward[name]) for name in TIES[6:]},
        **{f"{name} reversed": np.sqrt(backward[name]) for name in TIES[6:]},
        "said": np.sqrt(said(forward) / (nouns.roles[a, 0] + 2)),
        "said b": np.sqrt(said(forward) / (nouns.roles[b, 1] + 2)),
        "said any": 1.0 * (said(forward) > 0),
        "said reversed": np.log1p(said(backward)),
        "latent": latent(a, b),
        "latent reversed": latent(b, a),
        "cosine": cosine,
        "cosine squared": cosine**2,
        "prototype": _dots(nouns.vectors[a], nouns.prototypes[b]),
        "prototype reversed": _dots(nouns.vectors[b], nouns.prototypes[a]),
        "prototype both": _dots(nouns.prototypes[a], nouns.prototypes[b]),
        "role a kind": roles[a, 0],
        "role a class": roles[a, 1],
        "role b kind": roles[b, 0],
        "role b class": roles[b, 1],
        "head": np.array([x.endswith(" " + y) for x, y in names], float),
        "head ending": np.array([ends(x, y) for x, y in names], float),
        "head reversed": np.array([ends(y, x) for x, y in names], float),
        "head within": np.array([y in x and not ends(x, y) for x, y in names], float),
        "head shared": np.array([any(c > "\u4e00" for c in set(x) & set(y)) for x, y in names], float),
        "head a phrase": np.array([" " in x for x, y in names], float),
        "head b phrase": np.array([" " in y for x, y in names], float),
    }


def count_features(count_a: Ints, count_b: Ints, count_both: Ints, articles: int) -> Features:
    a, b = np.maximum(count_a, 1), np.maximum(count_b, 1)
    p, r = shares(a, b, count_both)
    return {
        "count p": np.sqrt(p),
        "count r": np.sqrt(r),
        "count pmi": np.log((count_both + 0.5) / (a * (b / articles) + 0.5)),
        "count a": np.log(a),
        "count b": np.log(b),
        "count ratio": np.tanh(np.log(b / a) / 2),
        "count any": 1.0 * (count_both > 0),
    }


def _dots(left: Floats, right: Floats) -> Floats:
    dots: Floats = np.einsum("ij,ij->i", left, right)
    return dots


def plain(text: str) -> str:
    return " ".join(text.lower().split())


def own_key(noun: str) -> str:
    """The lexicon's key for a noun whose terms a commoner noun has too."""
    return f"={plain(noun)}"
