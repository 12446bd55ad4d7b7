"""A batch of articles, inverted: what both stores index."""

import threading
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from esrel import layout
from esrel.arrays import Bools, Floats, Ints, changes, ranges
from esrel.article import MAX_DEPTH, MAX_HEIGHT, Article, Style
from esrel.words.base import Analyzer, Forms

# About 60 MB. Common forms come back at once when the vocabulary starts over.
_MAX_REMEMBERED_FORMS = 300_000
# Lucene's feature fields drop this many of a float's bits, which leaves 9 significant ones.
_DROPPED_BITS = 15

_remembered = threading.local()


class Vocabulary(dict[str, int]):
    """Maps a form to its term's place in `terms`, analysing each form the first time it turns up."""

    def __init__(self, analyzer: Analyzer) -> None:
        super().__init__()
        self.analyzer = analyzer
        self.terms: list[str] = []
        self._numbers: dict[str, int] = {}

    def __missing__(self, form: str) -> int:
        term = self.analyzer.uncached_term(form)
        number = self[form] = self._numbers.setdefault(term, len(self.terms))
        if number == len(self.terms):
            self.terms.append(term)
        return number

    def numbers(self, forms: list[str]) -> Ints:
        return np.fromiter(map(self.__getitem__, forms), np.int64, len(forms))


class Postings(NamedTuple):
    """One posting for each term of each article, ordered by term and then by article.

    The batch's tokens run through each article's text, then its title: two *parts* an article.
    """

    terms: list[str]
    term: Ints
    """Each posting's place in `terms`."""
    article: Ints
    """Each posting's place in the batch."""
    weight: Ints
    """Each posting's normalised `1 + ln tf`, in 16 bits: see `expand_weights`."""
    layout: Ints
    """Each posting's layout code."""
    frequency: Ints
    occurrences: Ints
    """Token numbers: `frequency` of them for each posting in turn."""
    part_starts: Ints
    """The first token of each part, and the number of tokens."""


def invert(articles: Sequence[Article], analyzer: Analyzer) -> Postings:
    vocabulary = _vocabulary(analyzer)
    split, bounds = analyzer.split_all(
        [part for article in articles for part in (article.text, article.title)]
    )
    part_starts = split.starts.searchsorted(bounds)
    token_count = len(split.forms)

    keys = np.sort(vocabulary.numbers(split.forms) << 32 | np.arange(token_count))
    occurrences, numbers = keys & 0xFFFFFFFF, keys >> 32
    parts = np.repeat(np.arange(2 * len(articles), dtype=np.int32), np.diff(part_starts))[occurrences]
    new_term = changes(numbers)
    firsts = np.flatnonzero(new_term | changes(parts >> 1))
    frequency = np.diff(firsts, append=token_count)
    article = parts[firsts] >> 1

    text_starts = bounds[:-1:2]
    styles = _styles(articles, text_starts, split)[occurrences]
    depths, heights = _sections(articles, text_starts, split)
    return Postings(
        terms=list(map(vocabulary.terms.__getitem__, numbers[new_term].tolist())),
        term=np.cumsum(new_term[firsts]) - 1,
        article=article,
        weight=_shorten(log_normalised_tf(frequency, article)),
        layout=_layout_codes(
            firsts, parts % 2 == 1, styles, depths[occurrences], heights[occurrences[firsts]]
        ),
        frequency=frequency,
        occurrences=occurrences,
        part_starts=part_starts,
    )


def log_normalised_tf(frequency: Ints, article: Ints) -> Floats:
    """`1 + ln tf` over the article's Euclidean norm: TFIDF but for idf, which is known only at query time."""
    damped = 1 + np.log(frequency)
    normalised: Floats = damped / np.sqrt(np.bincount(article, damped**2))[article]
    return normalised


def expand_weights(weights: Ints) -> Floats:
    return (weights.astype(np.uint32) << _DROPPED_BITS).view(np.float32)


def _shorten(weights: Floats) -> Ints:
    """Round as a cluster must, so that both stores hold the same values and prune alike."""
    bits = weights.astype(np.float32).view(np.uint32)
    return ((bits + (1 << _DROPPED_BITS - 1)) >> _DROPPED_BITS).astype(np.uint16)


def _vocabulary(analyzer: Analyzer) -> Vocabulary:
    remembered = getattr(_remembered, "vocabulary", None)
    if not remembered or remembered.analyzer is not analyzer or len(remembered) > _MAX_REMEMBERED_FORMS:
        remembered = _remembered.vocabulary = Vocabulary(analyzer)
    return remembered


def _styles(articles: Sequence[Article], text_starts: Ints, split: Forms) -> Ints:
    """Each token's styles: it has one if any of its characters has."""
    values = chain.from_iterable(chain.from_iterable(article.spans for article in articles))
    spans = np.fromiter(values, np.int64).reshape(-1, 3)
    shifts = np.repeat(text_starts, [len(article.spans) for article in articles])
    first = split.ends.searchsorted(spans[:, 0] + shifts, "right")
    lengths = split.starts.searchsorted(spans[:, 1] + shifts) - first
    styles = np.zeros(len(split.forms), np.uint8)
    for style in map(int, Style):
        chosen = (spans[:, 2] & style > 0) & (spans[:, 1] > spans[:, 0])
        styles[ranges(first[chosen], lengths[chosen])] |= style
    return styles


def _sections(articles: Sequence[Article], text_starts: Ints, split: Forms) -> tuple[Ints, Ints]:
    """Each token's depth and height. A title counts as a section where both are 0."""
    rows: list[tuple[int, int, int]] = []
    for article, shift in zip(articles, text_starts.tolist(), strict=True):
        rows += [(shift + section.start, section.depth, section.height) for section in article.sections]
        rows.append((shift + len(article.text), 0, 0))
    starts, depths, heights = np.array([(0, 0, 0), *rows]).T
    lengths = np.diff(split.starts.searchsorted(starts), append=len(split.forms))
    return (
        np.repeat(np.minimum(depths, MAX_DEPTH).astype(np.uint8), lengths),
        np.repeat(np.minimum(heights, MAX_HEIGHT).astype(np.uint8), lengths),
    )


def _layout_codes(firsts: Ints, in_title: Bools, styles: Ints, depths: Ints, first_heights: Ints) -> Ints:
    """Sum up each posting's occurrences. The title comes last, so it is first only if it is alone."""
    if not (styles.any() or depths.any() or first_heights.any()):
        return np.zeros(len(firsts), np.uint32)
    shallowest_in_text = np.minimum.reduceat(np.where(in_title, MAX_DEPTH, depths), firsts)
    return layout.pack(
        any_styles=np.bitwise_or.reduceat(styles, firsts),
        first_styles=styles[firsts],
        height=first_heights,
        first=depths[firsts],
        shallowest=np.minimum(shallowest_in_text, depths[firsts]),
        deepest=np.maximum.reduceat(depths, firsts),
    )
