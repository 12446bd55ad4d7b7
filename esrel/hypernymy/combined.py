"""Hypernymy from what the corpus says in patterns, from dense vectors, and from document counts."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple, Self

import numpy as np
import orjson

from esrel.arrays import Floats, Ints
from esrel.hypernymy.cooccurrence import shares
from esrel.hypernymy.nouns import TIES, TRUST, Nouns

LANGUAGES = ("en", "ja")
WEIGHTS_FILE = "combined.json"
# Likeness alone cannot tell a kind from a sibling, so it scores no higher than this.
MAX_GUESS = 0.2
THRESHOLD = 0.25
_BLOCK = 128
# In sentences that call one word a kind of the other.
_BENEFIT_OF_THE_DOUBT = 0.2
_WORTH_OF_A_CHAIN = 10
_WORTH_OF_A_HEAD = 5
_SHARE_EXPECTED = 0.03

Features = dict[str, Floats]


class Regression(NamedTuple):
    """A logistic one."""

    intercept: float
    weights: Mapping[str, float]

    def odds(self, features: Features) -> Floats:
        return np.asarray(
            sum((weight * features[name] for name, weight in self.weights.items()), self.intercept)
        )

    def chances(self, features: Features) -> Floats:
        return _logistic(self.odds(features))


class Judgement(NamedTuple):
    score: Floats
    """How likely a is a kind of b, for ranking."""
    forward: Floats
    """The same, as far as the corpus bears it out. This and `backward` settle the relation."""
    backward: Floats


class Model(NamedTuple):
    """`python -m scripts.fit_combined` fits these."""

    stated: Regression
    """Whether the corpus calls a a kind of b, and not merely related. It needs no document counts."""
    direction: Regression
    """Whether a is the narrower, from each feature less that of the reversed pair."""
    linked: Regression
    """Whether one is a kind of the other, and not unrelated, taking a for the narrower."""

    @classmethod
    @cache
    def shipped(cls, language: str) -> Self:
        stored = orjson.loads((files("esrel.hypernymy") / WEIGHTS_FILE).read_bytes())[language]
        return cls(**{name: Regression(**regression) for name, regression in stored.items()})

    def judge(self, forward: Features, backward: Features) -> Judgement:
        """From the features of some pairs, and of each the other way round."""
        leaning = self.direction.odds(forward) - self.direction.odds(backward)
        one, other = self.linked.chances(forward), self.linked.chances(backward)
        linked = np.select([leaning > 0, leaning < 0], [one, other], np.maximum(one, other))
        guesses = MAX_GUESS * linked * np.minimum(2 * _logistic(np.array([leaning, -leaning])), 1)
        stated = np.array([self.stated.chances(forward), self.stated.chances(backward)])
        strengths = np.maximum(stated * [support(forward), support(backward)], guesses)
        return Judgement(np.maximum(stated, guesses)[0], strengths[0], strengths[1])


def support(features: Features) -> Floats:
    """How far the corpus bears a pair out, from 0 to 1.

    A well-known class looks likely for any word near its kinds, as "bird" does for "dog". But the more that
    is said of a word, the more of it should name a true class; and a class is seldom listed beside its kind.
    """
    borne_out = _BENEFIT_OF_THE_DOUBT + features["evidence"] + _WORTH_OF_A_HEAD * features["spelling head"]
    expected = 0.5 + _SHARE_EXPECTED * np.expm1(features["roles a as kind"])
    return np.asarray((1 - features["patterns rivalry"]) * borne_out / (borne_out + expected))


def lexicon_features(nouns: Nouns, a: Ints, b: Ints) -> Features:
    """The evidence that each row `a` is a kind of row `b`. A name's first word is its lever."""
    return _pattern_features(nouns, a, b) | _vector_features(nouns, a, b) | _spelling_features(nouns, a, b)


def count_features(count_a: Ints, count_b: Ints, count_both: Ints, articles: int) -> Features:
    a, b = np.maximum(count_a, 1), np.maximum(count_b, 1)
    p, r = shares(a, b, count_both)
    return {
        "counts p": np.sqrt(p),
        "counts r": np.sqrt(r),
        "counts pmi": np.log((count_both + 0.5) / (a * (b / max(articles, 1)) + 0.5)),
        "counts a": np.log(a),
        "counts b": np.log(b),
        "counts ratio": np.tanh(np.log(b / a) / 2),
        "counts any": np.sign(count_both, dtype=np.float64),
    }


def _pattern_features(nouns: Nouns, a: Ints, b: Ints) -> Features:
    forward, backward = nouns.ties_of(a, b), nouns.ties_of(b, a)
    roles_a, roles_b = np.log1p(nouns.roles[a]), np.log1p(nouns.roles[b])
    said = _said(forward)
    evidence = said + _WORTH_OF_A_CHAIN * forward["chain"]
    return {
        "evidence": evidence,
        "definitions": np.log1p(forward["definition"]),
        **{f"patterns {cue}": np.log1p(forward[cue]) for cue in TIES[1:-1]},
        "patterns share": np.sqrt(said / (nouns.roles[a, 0] + 2)),
        "patterns silence": roles_a[:, 0] / (1 + evidence),
        "patterns rivalry": forward["sibling"] / (forward["sibling"] + said + 1),
        "patterns reversed": np.log1p(_said(backward)),
        "chains": np.sqrt(forward["chain"]),
        "roles a as kind": roles_a[:, 0],
        "roles a as class": roles_a[:, 1],
        "roles b as kind": roles_b[:, 0],
        "roles b as class": roles_b[:, 1],
        "smoothing": np.log1p(10 * np.maximum(np.vecdot(nouns.below[a], nouns.above[b]), 0)),
        "smoothing reversed": np.log1p(10 * np.maximum(np.vecdot(nouns.below[b], nouns.above[a]), 0)),
    }


def _said(ties: Features) -> Floats:
    """How often the corpus calls one a kind of the other, by how far each cue can be trusted."""
    return np.asarray(sum(trust * ties[cue] for cue, trust in zip(TIES, TRUST, strict=False)))


def _vector_features(nouns: Nouns, a: Ints, b: Ints) -> Features:
    def dots(left: Floats, right: Floats) -> Floats:
        """In blocks that stay in the processor's cache."""
        blocks = (slice(start, start + _BLOCK) for start in range(0, len(a) or 1, _BLOCK))
        return np.concatenate([np.vecdot(left[a[block]], right[b[block]]) for block in blocks])

    vectors, up, down = nouns.vectors, nouns.upward, nouns.downward
    cosine = dots(vectors, vectors)
    return {
        "vectors cosine": cosine,
        "vectors cosine squared": cosine**2,
        "vectors known": np.sign(np.abs(cosine)),
        "projections up": dots(up, vectors),
        "projections up reversed": dots(vectors, up),
        "projections down": dots(vectors, down),
        "projections down reversed": dots(down, vectors),
        "projections shared": dots(up, up),
        "projections breadth a": nouns.breadth[a],
        "projections breadth b": nouns.breadth[b],
    }


def _spelling_features(nouns: Nouns, a: Ints, b: Ints) -> Features:
    names, pairs = np.array(nouns.names, object), len(a)
    first, second = names[a].tolist(), names[b].tolist()
    lengths = np.log1p(np.fromiter(map(len, nouns.names), np.float64))
    return {
        "spelling head": np.fromiter(map(_has_head, first, second), np.float64, pairs),
        "spelling head reversed": np.fromiter(map(_has_head, second, first), np.float64, pairs),
        "spelling ending": np.fromiter(map(_has_ending, first, second), np.float64, pairs),
        "spelling shared": np.fromiter(map(_share_a_kanji, first, second), np.float64, pairs),
        "spelling length a": lengths[a],
        "spelling length b": lengths[b],
    }


def _has_head(compound: str, head: str) -> bool:
    """As "oak tree" has, and 国立大学."""
    return compound != head and compound.endswith(head if head >= "ぁ" else f" {head}")


def _has_ending(word: str, ending: str) -> bool:
    return word != ending and len(ending) > 2 and word.endswith(ending)


def _share_a_kanji(one: str, other: str) -> bool:
    return not one.isascii() and max(set(one) & set(other), default="") >= "一"


def _logistic(odds: Floats) -> Floats:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)
