"""The chance that `a` is a kind of `b`, as the product of three small logistic regressions:

linked      one of the two is a kind of the other, and they are not unrelated
direction   `a` is the narrower
specific    `b` is its class, and not a sibling, a part or a topic

`python -m scripts.fit_combined` fits them to WordNet, allowing each weight only the sign that makes sense.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import numpy as np
import orjson

from esrel.arrays import Floats, Ints, has_direction
from esrel.hypernymy.cooccurrence import PAPER_THRESHOLD, shares
from esrel.hypernymy.nouns import TRUST, Cue, Nouns

LANGUAGES = ("en", "ja")
WEIGHTS_FILE = "combined.json"
# Chosen on the `val` folds.
THRESHOLD = 0.35
_CHANCE_SHARE = 0.03
_TRUSTED_DIMENSIONS = 400
_FROM_VECTORS = ("related", "interchangeable", "where its class should lie", "b is general")
_BLOCK = 256

Features = dict[str, Floats]
"""Two rows each: for some pairs, and for each of them the other way round."""
Regression = Mapping[str, float]
Model = Mapping[str, Regression]


@cache
def shipped_model(language: str) -> Model:
    return dict(orjson.loads((files("esrel.hypernymy") / WEIGHTS_FILE).read_bytes())[language])


def chances(features: Features, model: Model) -> Floats:
    """Two rows, as the features have. One that is left out counts as 0."""
    evidence = np.clip(product(features, model), 1e-12, 1 - 1e-12)
    return _logistic(odds({"odds": np.log(evidence / (1 - evidence))}, model["calibration"]))


def product(features: Features, model: Model) -> Floats:
    leaning, linked = odds(features, model["direction"]), odds(features, model["linked"])
    leaning = leaning - leaning[::-1]
    linked = np.where(leaning > 0, linked, np.where(leaning < 0, linked[::-1], linked.max(axis=0)))
    specific = odds(features, model["specific"])
    return np.asarray(_logistic(linked) * np.minimum(2 * _logistic(leaning), 1) * _logistic(specific))


def odds(features: Features, regression: Regression) -> Floats:
    terms = (weight * features[name] for name, weight in regression.items() if name in features)
    return np.asarray(sum(terms) + regression.get("intercept", 0), np.float64)


def lexicon_features(nouns: Nouns, first: Ints, second: Ints) -> Features:
    """What the corpus says of each pair, what it says of words like them, and how they are spelled."""
    a, b = np.append(first, second), np.append(second, first)
    ties, chain = nouns.ties(a, b), nouns.share(nouns.classes, a, b)
    said, beside = ties @ TRUST, ties[:, Cue.SIBLING].reshape(2, -1).sum(axis=0)
    cosine = np.tile(_dots(nouns.vectors, nouns.vectors, first, second), 2)
    share = said / (nouns.as_kind[a] + 2)
    has_head = nouns.has_head(a, b)
    known = has_direction(nouns.vectors)
    both_ways = {
        "defined as it": np.sign(ties[:, Cue.DEFINITION] + ties[:, Cue.CATEGORY]),
        # A common word is called many things once, by chance.
        "called it": np.log1p(said * share / (share + _CHANCE_SHARE)),
        "mostly called it": np.sqrt(share),
        "its classes are called it": np.tanh(5 * np.sqrt(chain)),
        "its classes go with it": _dots(nouns.among_classes, nouns.as_a_class, a, b),
        "its head is called it": np.tanh(3 * np.sqrt(nouns.share(nouns.heads, a, b))),
        "called other things": np.log1p(nouns.as_kind[a]) / (1 + said + 10 * chain),
        "listed side by side": np.tile(beside, 2) / (np.tile(beside, 2) + said + 1),
        "has it as head": has_head,
        "ends with it": nouns.has_ending(a, b) * np.where(known[a], np.clip(5 * cosine, 0, 1), 1),
        "shares a kanji": np.tile(nouns.share_a_kanji(first, second), 2),
        "related": np.sqrt(np.maximum(cosine, 0)),
        "interchangeable": cosine**2 * np.tile(1 - has_head.reshape(2, -1).max(axis=0), 2),
        "too rare to compare": ~(known[a] & known[b]),
        "where its class should lie": _dots(nouns.expected_class, nouns.vectors, a, b),
        "same classes": np.tile(_dots(nouns.among_classes, nouns.among_classes, first, second), 2),
        "b is general": (nouns.vectors @ nouns.lexicon["nouns.general"])[b],
        "b has kinds": np.log1p(nouns.as_class[b]),
        "b has classes": np.log1p(nouns.as_kind[b]),
        "b is mostly a class": nouns.as_class[b] / (nouns.as_class[b] + nouns.as_kind[b] + 3),
    }
    # Among few dimensions any two words are alike, and a small corpus has few.
    trust = min(nouns.vectors.shape[1] / _TRUSTED_DIMENSIONS, 1)
    both_ways |= {name: trust * both_ways[name] for name in _FROM_VECTORS}
    # There, what is said outright must carry the answer alone.
    both_ways["small corpus"] = np.full(len(a), 1 - trust)
    both_ways["called it in a small corpus"] = (1 - trust) * np.tanh(said)
    features = {name: values.reshape(2, -1) for name, values in both_ways.items()}
    return features | {f"reversed: {name}": values[::-1] for name, values in features.items()}


def count_features(count_a: Ints, count_b: Ints, count_both: Ints) -> Features:
    counts = np.maximum([count_a, count_b], 1)
    return {
        "inclusion": np.sqrt(count_both / counts),
        "share a document": np.sign([count_both, count_both], dtype=np.float64),
        "b is commoner": np.tanh(np.log(counts[::-1] / counts) / 2),
    }


def inclusion_chances(count_a: Ints, count_b: Ints, count_both: Ints) -> Floats:
    """The paper's rule, for a corpus that never says what things are. The two thresholds meet."""
    inclusion = np.nan_to_num(shares(count_a, count_b, count_both))
    graded = np.interp(inclusion, [0, PAPER_THRESHOLD, 1], [0, THRESHOLD, 0.9])
    return np.asarray(graded * (inclusion > inclusion[::-1]))


def _dots(left: Floats, right: Floats, a: Ints, b: Ints) -> Floats:
    """In blocks that stay in the processor's cache."""
    blocks = (slice(start, start + _BLOCK) for start in range(0, len(a) or 1, _BLOCK))
    return np.concatenate([np.vecdot(left.take(a[block], 0), right.take(b[block], 0)) for block in blocks])


def _logistic(odds: Floats) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, -odds)))
