"""The experiment of Chan et al. (section 3): correlation with people's ratings, by word frequency."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from esrel.arrays import Bools, Floats
from esrel.checks import check_method
from esrel.errors import UsageError
from esrel.evaluation.protocol import SEED
from esrel.evaluation.rated import RatedSet
from esrel.evaluation.statistics import Measure, bootstrap, correlation, interval
from esrel.index import Index
from esrel.layout import Weights
from esrel.relatedness.concepts import LAYOUT_METHODS
from esrel.relatedness.esa import TOP_CONCEPTS
from esrel.relatedness.pairs import RELATEDNESS_METHODS

PERCENTILES = (25, 50, 75)
ALL_PAIRS = "all"


@dataclass(frozen=True)
class RelatednessResult:
    """A figure is None where it is not defined: with too few pairs, or scores that are all the same."""

    gold: str
    method: str
    band: str
    """`all`, or such as `<25%`: both words are under that percentile of frequency among the set's words."""
    pairs: int
    coverage: float | None
    """The share of pairs that the method could score. The rest stay in, scored 0."""
    spearman: float | None
    pearson: float | None
    measure: Measure
    """Which of the two the set is judged by, and the figures below are about."""
    low: float | None
    """The ends of a 95% bootstrap interval."""
    high: float | None
    gain: float | None
    """Over `esa`, if that was evaluated too."""
    gain_low: float | None
    """The ends of its paired 95% interval."""
    gain_high: float | None

    @property
    def correlation(self) -> float | None:
        return self.spearman if self.measure == "spearman" else self.pearson


def evaluate_relatedness(
    index: Index,
    gold: RatedSet,
    *,
    methods: Sequence[str] | None = None,
    weights: Weights | None = None,
    top_concepts: int = TOP_CONCEPTS,
    seed: int = SEED,
) -> list[RelatednessResult]:
    """A result for each band and method: by default, every method that the index can serve.

    `weights` are for the layout methods. `hybrid` switches at this set's own 25th percentile.
    """
    chosen = [check_method(method, RELATEDNESS_METHODS) for method in methods or _served_methods(index)]
    if weights and set(chosen).isdisjoint(LAYOUT_METHODS):
        raise UsageError("None of these methods uses weights: add a layout method, such as --method pmad.")
    counts = {} if gold.texts else index.counts(gold.words)
    rare = rare_share(counts, index.store.size) if counts else None

    def scores(method: str) -> Floats:
        answers = index.relatedness_pairs(
            ((a, b) for a, b, _ in gold.pairs),
            method=method,
            weights=weights if method in LAYOUT_METHODS else None,
            top_concepts=top_concepts,
            rare=rare,
        )
        return np.array([answer.score for answer in answers], np.float64)

    scored = {method: scores(method) for method in dict.fromkeys(chosen)}
    return [
        result
        for band, within in _bands(gold, counts).items()
        for result in _band_results(gold, band, within, scored, seed)
    ]


def rare_share(counts: Mapping[str, int], articles: int) -> float:
    """The words' 25th percentile as a share of articles, put between two counts to be safe from rounding."""
    return max(math.ceil(np.percentile(list(counts.values()), PERCENTILES[0])) - 0.5, 0) / max(articles, 1)


def _served_methods(index: Index) -> Iterator[str]:
    for method in RELATEDNESS_METHODS:
        if method == "blend" and not index.info().lexicon:
            continue
        try:
            index.relatedness_pairs([], method=method)
        except UsageError:  # An index that esrel did not make may lack the layout.
            continue
        yield method


def _bands(gold: RatedSet, counts: Mapping[str, int]) -> dict[str, Bools]:
    bands = {}
    if counts:
        commoner = np.array([max(counts[a], counts[b]) for a, b, _ in gold.pairs])
        cutoffs = np.percentile(list(counts.values()), PERCENTILES)
        bands = {f"<{at}%": commoner < cutoff for at, cutoff in zip(PERCENTILES, cutoffs, strict=True)}
    return bands | {ALL_PAIRS: np.ones(len(gold.pairs), np.bool_)}


def _band_results(
    gold: RatedSet, band: str, within: Bools, scored: Mapping[str, Floats], seed: int
) -> Iterator[RelatednessResult]:
    measure: Measure = "pearson" if gold.texts else "spearman"
    ratings = np.array([pair.rating for pair in gold.pairs])[within]
    scores = {method: np.nan_to_num(values[within]) for method, values in scored.items()}
    found = {method: correlation(measure, values, ratings) for method, values in scores.items()}
    resampled = {method: bootstrap(measure, values, ratings, seed) for method, values in scores.items()}
    for method, values in scores.items():
        own, plain = found[method], found.get("esa")
        gain = None if method == "esa" or own is None or plain is None else own - plain
        low, high = interval(resampled[method])
        gain_low, gain_high = (None, None) if gain is None else interval(resampled[method] - resampled["esa"])
        yield RelatednessResult(
            gold=gold.name,
            method=method,
            band=band,
            pairs=len(ratings),
            coverage=float(np.isfinite(scored[method][within]).mean()) if len(ratings) else None,
            spearman=correlation("spearman", values, ratings),
            pearson=correlation("pearson", values, ratings),
            measure=measure,
            low=low,
            high=high,
            gain=gain,
            gain_low=gain_low,
            gain_high=gain_high,
        )
