"""The general statistics that evaluations report."""

import numpy as np

from esrel.arrays import Bools, Floats

_NEWTON_STEPS = 25
# Keeps the fit finite when a few pairs can be told apart perfectly.
_RIDGE = 1e-3


def average_precision(scores: Floats, relevant: Bools) -> float | None:
    """Tied scores enter together, so the order of a file counts for nothing. None with only one class."""
    if relevant.all() or not relevant.any():
        return None
    _, level = np.unique(-scores, return_inverse=True)
    hits = np.bincount(level, relevant)
    precisions = hits.cumsum() / np.bincount(level).cumsum()
    return float(precisions @ hits / hits.sum())


def logistic_regression(features: Floats, labels: Bools) -> Floats:
    """The coefficients of the columns, by Newton's method."""
    betas = np.zeros(features.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = (1 + np.tanh(features @ betas / 2)) / 2
        curvature = (features.T * (chances * (1 - chances))) @ features + _RIDGE * np.eye(len(betas))
        betas += np.linalg.solve(curvature, features.T @ (labels - chances) - _RIDGE * betas)
    return betas
