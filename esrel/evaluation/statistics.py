"""The general statistics that evaluations report."""

from typing import Literal

import numpy as np

from esrel.arrays import Bools, Floats, Ints, changes

Measure = Literal["spearman", "pearson"]

RESAMPLES = 1000

# Small enough for the processor's cache.
_CELLS_AT_ONCE = 100_000
_NEWTON_STEPS = 25
# Keeps the fit finite when a few pairs can be told apart perfectly.
_RIDGE = 1e-3


def correlation(measure: Measure, x: Floats, y: Floats) -> float | None:
    """None if either side never varies."""
    if len(x) < 2:
        return None
    (value,) = _correlations(measure, x, y, np.ones((1, len(x)), np.int64))
    return None if np.isnan(value) else float(value)


def bootstrap(measure: Measure, x: Floats, y: Floats, seed: int) -> Floats:
    """The correlation in each resample. A seed draws the same ones for any `x`, so results are paired."""
    size, chance = len(x), np.random.default_rng(seed)
    if size < 2:
        return np.full(RESAMPLES, np.nan)
    step = max(_CELLS_AT_ONCE // size, 1)
    values = []
    for start in range(0, RESAMPLES, step):
        rows = min(step, RESAMPLES - start)
        draws = chance.integers(size, size=(rows, size)) + size * np.arange(rows)[:, None]
        copies = np.bincount(draws.ravel(), minlength=rows * size).reshape(rows, size)
        values.append(_correlations(measure, x, y, copies))
    return np.concatenate(values)


def interval(resampled: Floats) -> tuple[float, float] | tuple[None, None]:
    """The central 95% of the values that are defined."""
    defined = resampled[~np.isnan(resampled)]
    if not len(defined):
        return None, None
    low, high = np.percentile(defined, [2.5, 97.5])
    return float(low), float(high)


def average_precision(scores: Floats, relevant: Bools) -> float | None:
    """Tied scores enter together, so the order of a file counts for nothing. None with only one class."""
    if relevant.all() or not relevant.any():
        return None
    _, level = np.unique(-scores, return_inverse=True)
    hits = np.bincount(level, relevant)
    precisions = hits.cumsum() / np.bincount(level).cumsum()
    return float(precisions @ hits / hits.sum())


def logistic_regression(
    features: Floats, labels: Bools, weights: Floats | float = 1.0, ridge: float = _RIDGE
) -> Floats:
    """The coefficients of the columns, by Newton's method. `weights` are the rows'."""
    betas: Floats = np.zeros(features.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = (1 + np.tanh(features @ betas / 2)) / 2
        curvature = (features.T * (weights * chances * (1 - chances))) @ features + ridge * np.eye(len(betas))
        betas += np.linalg.solve(curvature, features.T @ (weights * (labels - chances)) - ridge * betas)
    return betas


def _correlations(measure: Measure, x: Floats, y: Floats, copies: Ints) -> Floats:
    """One for each row of `copies`, which says how often that sample holds each observation."""
    shares = copies / len(x)
    sides = [_ranks(side, copies) if measure == "spearman" else side[None, :] for side in (x, y)]
    dx, dy = (side - np.vecdot(shares, side)[:, None] for side in sides)
    spreads = [np.sqrt(np.vecdot(shares * d, d)) for d in (dx, dy)]
    # Rounding leaves a constant side a trace of spread.
    varies = (spreads[0] > 1e-12 * abs(sides[0]).max()) & (spreads[1] > 1e-12 * abs(sides[1]).max())
    found: Floats = np.vecdot(shares * dx, dy) / np.where(varies, spreads[0] * spreads[1], np.nan)
    return np.clip(found, -1, 1)


def _ranks(values: Floats, copies: Ints) -> Floats:
    """Mean ranks within each sample, with one sort for all of them."""
    _, level = np.unique(values, return_inverse=True)
    order = level.argsort()
    tied = np.add.reduceat(copies[:, order], np.flatnonzero(changes(level[order])), axis=1)
    ranks: Floats = (tied.cumsum(axis=1) - (tied - 1) / 2)[:, level]
    return ranks
