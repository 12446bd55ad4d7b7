"""The is-a half of a lexicon: the corpus's claims, tallied into the arrays that `Nouns` reads."""

import numpy as np
from scipy.sparse import csr_array

from esrel.arrays import Floats, Ints, changes, principal_axes, ridge, to_bytes, unit_rows
from esrel.hypernymy.claims import Claims, read_claims
from esrel.hypernymy.combined import LANGUAGES
from esrel.hypernymy.nouns import CLAIM, QUOTE, TRUST, Cue, pair_keys
from esrel.relatedness.embedding import Meanings
from esrel.stores.arrayfile import ArrayWriter
from esrel.stores.base import Json
from esrel.stores.corpus import Corpus
from esrel.words import joined_terms

# Of each noun's classes, and of its kinds.
_STRONGEST = 12
_MAX_CLASSES, _LEAST_KINDS, _CLASS_DIMENSIONS = 10_000, 3, 64
_QUOTES_A_PAIR = 2
# Anything at all is an example, a feature or a thing.
_VAGUE = """
aspect case category cause characteristic class criterion difference effect entity example factor feature
form function group issue item kind list matter member name number one option others pair part piece portion
range reason result series set similarity sort source species subject term theme thing topic type use variant
variety version way word
もの こと ため 一つ 一種 種類 例 名 名称 呼称 総称 用語 言葉 語 一部 部分 意味 場合 一覧 他 形 者 物 多く
各地 各種 表記 地 部 全国 国内 関係 数々 多岐 用例 姿 特定 存在 側面 特徴
"""


def learn_kinds(file: ArrayWriter, corpus: Corpus, meanings: Meanings, seed: int) -> Json:
    """Add what is a kind of what to a lexicon, and sum it up."""
    is_read = corpus.analysis.language in LANGUAGES
    claims = read_claims(corpus) if is_read else Claims([], np.zeros(0, CLAIM), np.zeros(0, QUOTE), [])
    # One more row, of nothing, stands for every other word.
    size, tokens = len(claims.nouns) + 1, corpus.analysis.analyzer.tokens(claims.nouns)
    keys, rows = list(map(joined_terms, tokens)), {key: row for row, key in enumerate(meanings.keys)}
    words = np.array([*(rows.get(key, -1) for key in keys), -1], np.int32)
    pairs, ties = _add_ties(file, claims)
    narrow, broad, said = pairs >> 32, pairs & 0xFFFFFFFF, ties @ TRUST
    is_vague = np.isin([*claims.nouns, ""], _VAGUE.split())
    roles = np.column_stack([np.bincount(end, said, size) for end in (narrow, broad)])
    kept = (said > 0) & ~is_vague[broad]
    told = np.bincount(narrow[kept], said[kept], size)
    classes, strengths = _strongest(narrow[kept], broad[kept], said[kept], size)
    kept = (said > 0) & (words[narrow] >= 0)
    # Those that are mostly called by this class are its truest kinds.
    kinds, _ = _strongest(broad[kept], narrow[kept], (said**2 / (roles[narrow, 0] + 1))[kept], size)
    is_word = [
        bool(some) and not (some[0].stop or some[-1].stop or some[-1].word.isdigit()) for some in tokens
    ]

    file.add_keys("nouns", keys)
    file.add_texts("nouns.spellings", claims.nouns)
    file.add("nouns.words", words)
    file.add("nouns.roles", roles.astype(np.float32))
    file.add("nouns.classes", classes)
    file.add("nouns.shares", (strengths / (told[:, None] + 1)).astype(np.float16))
    file.add("nouns.kinds", kinds)
    _add_upward(file, meanings.vectors, words[narrow], words[broad], said)
    _add_class_vectors(file, narrow, broad, said, size, np.random.default_rng(seed))
    # A phrase only happened to be written, unless it is common, defined or a category.
    is_usual = (words >= 0) | ((roles.sum(axis=1) >= 2) & [" " not in key for key in (*keys, "")])
    is_usual[narrow[ties[:, Cue.DEFINITION] > 0]] = is_usual[broad[ties[:, Cue.CATEGORY] > 1]] = True
    file.add("nouns.shown", np.array([*is_word, False]) & ~is_vague & is_usual)
    in_sentences = np.count_nonzero(~np.isin(claims.claims["cue"], [Cue.CATEGORY, Cue.SIBLING]))
    return {
        "hypernymy": "combined" if is_read else "cooccurrence",
        "nouns": len(keys),
        "kinds": int(np.count_nonzero(said)),
        "statements": int(in_sentences),
    }


def _add_upward(file: ArrayWriter, vectors: Floats, narrow: Ints, broad: Ints, said: Floats) -> None:
    """The linear map from a word's vector to its classes', and the direction in which it mostly leads."""
    known = (narrow >= 0) & (broad >= 0) & (said > 0)
    pairs = csr_array(
        (np.sqrt(said[known], dtype=np.float32), (narrow[known], broad[known])), (len(vectors),) * 2
    )
    totals: Floats = pairs.sum(axis=1)
    rows = np.flatnonzero(totals)
    classes, weights = pairs[rows] @ vectors / totals[rows, None], np.sqrt(totals[rows])
    upward = ridge(vectors[rows], classes, weights, penalty=0.5)
    file.add("nouns.upward", upward)
    file.add("nouns.general", weights @ unit_rows(vectors[rows] @ upward) / (weights.sum() or 1))


def _add_class_vectors(
    file: ArrayWriter, narrow: Ints, broad: Ints, said: Floats, size: int, chance: np.random.Generator
) -> None:
    """Classes that have the same kinds lie together: the PPMI and SVD of Roller, Kiela and Nickel (2018)."""
    totals = np.bincount(broad, said, size)
    common = np.sort(np.argsort(-totals, kind="stable")[:_MAX_CLASSES])
    common = common[totals[common] >= _LEAST_KINDS]
    narrow, broad, counts = narrow[said > 0], broad[said > 0], np.log1p(said[said > 0])
    expected = np.bincount(narrow, counts)[narrow] * np.bincount(broad, counts)[broad] / (counts.sum() or 1)
    # PMI is too sure of what was said once.
    ppmi = np.log(np.maximum(counts / expected, 1)) * np.minimum(counts, 1.5)
    matrix = csr_array((ppmi.astype(np.float32), (narrow, broad)), (size, size))[:, common]
    dimensions = min(_CLASS_DIMENSIONS, len(common) // 8)
    basis = principal_axes(matrix, dimensions, chance)[0] if dimensions else np.zeros((len(common), 1))
    places = np.full(size, -1, np.int16)
    places[common] = np.arange(len(common))
    file.add("classes.places", places)
    file.add("classes.vectors", to_bytes(np.pad(basis, [(0, 1), (0, 0)])))


def _add_ties(file: ArrayWriter, claims: Claims) -> tuple[Ints, Ints]:
    """For each pair: how often each cue ties it, and where the plainest and shortest sentences do."""
    said = claims.claims
    keys = pair_keys(said["narrow"], said["broad"])
    order = np.lexsort((claims.quotes["length"][said["quote"]], said["cue"], keys))
    said, keys = said[order], keys[order]
    firsts, owners = np.flatnonzero(changes(keys)), np.cumsum(changes(keys)) - 1
    ties = np.bincount(owners * len(Cue) + said["cue"], minlength=len(firsts) * len(Cue)).reshape(
        -1, len(Cue)
    )
    is_quoted = (np.arange(len(keys)) - firsts[owners] < _QUOTES_A_PAIR) & (said["cue"] != Cue.SIBLING)
    quotes = claims.quotes[said["quote"][is_quoted]]
    pages, quotes["page"] = np.unique(quotes["page"], return_inverse=True)
    file.add("ties.pairs", keys[firsts])
    file.add("ties.counts", np.minimum(ties, 255).astype(np.uint8))
    file.add("quotes.ties", owners[is_quoted].astype(np.int32))
    file.add("quotes", quotes.view(np.uint8))
    file.add_texts("quotes.pages", map(claims.pages.__getitem__, pages.tolist()))
    return keys[firsts], ties


def _strongest(rows: Ints, columns: Ints, values: Floats, size: int) -> tuple[Ints, Floats]:
    """For each row, the columns of its largest values, and those values. -1 fills it up."""
    order = np.lexsort((-values, rows))
    rows = rows[order]
    ranks = np.arange(len(rows)) - rows.searchsorted(rows)
    best, strengths = np.full((size, _STRONGEST), -1, np.int32), np.zeros((size, _STRONGEST))
    kept = ranks < _STRONGEST
    best[rows[kept], ranks[kept]] = columns[order[kept]]
    strengths[rows[kept], ranks[kept]] = values[order[kept]]
    return best, strengths
