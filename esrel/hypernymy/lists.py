"""Each noun's broader and narrower terms, ranked by the chance that they are right."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from esrel.arrays import Bools, Floats, Ints
from esrel.hypernymy.combined import Features, Model, Regression, lexicon_features, support
from esrel.hypernymy.nouns import TIES, Nouns
from esrel.hypernymy.smoothing import strongest
from esrel.words import Token

MAX_BROADER = 20
MAX_NARROWER = 100
_MIN_SCORE = 0.3
_PAIRS_AT_ONCE = 20_000
# Anything at all is an example, a feature or a thing.
_VAGUE = """
aspect case category cause characteristic characteristics class criterion difference effect entity example
factor feature form function group issue item kind list matter member name number one option others pair part
piece portion range reason result series set similarity sort source species subject term theme thing topic
type use variant variety version way word
もの こと ため 一つ 一種 種類 例 名 名称 呼称 総称 用語 言葉 語 一部 部分 意味 場合 一覧 他 形 者 物 多く
各地 各種 表記 地 部 全国 国内 関係 数々 多岐 用例 姿 特定 存在 側面 特徴
"""


class Lists(NamedTuple):
    """A row for each noun, its entries in falling order."""

    broader: csr_array
    narrower: csr_array


def rank_kinds(nouns: Nouns, tokens: Sequence[Sequence[Token]], language: str) -> Lists:
    a, b = _candidates(nouns)
    fit, vague = _fit_to_show(nouns, tokens), np.isin(nouns.names, _VAGUE.split())
    kept = fit[b] & ~vague[b] & ~vague[a]
    a, b, model = a[kept], b[kept], Model.shipped(language).stated
    chances = np.zeros(len(a), np.float32)
    for start in range(0, len(a), _PAIRS_AT_ONCE):
        some = slice(start, start + _PAIRS_AT_ONCE)
        chances[some] = _scores(model, lexicon_features(nouns, a[some], b[some]))
    kept = chances >= _MIN_SCORE
    scores = csr_array((chances[kept], (a[kept], b[kept])), (len(nouns.names),) * 2)
    scores = csr_array(scores.multiply(scores > scores.T))
    kinds = csr_array(scores.T.multiply(fit))
    kinds.eliminate_zeros()
    return Lists(strongest(scores, MAX_BROADER), strongest(kinds, MAX_NARROWER))


def _scores(model: Regression, features: Features) -> Floats:
    """A common word is called many things by chance, and those are mostly unlike it."""
    cosine = features["vectors cosine"]
    likeness = np.where(cosine == 0, 0.8, np.clip(0.5 + 2 * cosine, 0.3, 1))
    return np.asarray(model.chances(features) * support(features) * likeness)


def _candidates(nouns: Nouns) -> tuple[Ints, Ints]:
    """The pairs that the corpus states. What is only suggested is too often a sibling's broader term."""
    stated = nouns.pairs[nouns.ties[:, : TIES.index("sibling")].any(axis=1)]
    return stated >> 32, stated & 0xFFFFFFFF


def _fit_to_show(nouns: Nouns, tokens: Sequence[Sequence[Token]]) -> Bools:
    """Not a stop word, and not a phrase that only happened to be written."""
    usual = nouns.vectors.any(axis=1) | (nouns.roles.sum(axis=1) >= 2)
    return np.asarray(usual & [bool(some) and not (some[0].stop or some[-1].stop) for some in tokens])
