"""Hypernymy from document counts: Hirano et al., section 2."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from esrel.arrays import Floats, Ints

PAPER_THRESHOLD = 0.00991

Relation = Literal["hyponym", "hypernym", "equal", "none", "unknown"]


def shares(count_a: Ints, count_b: Ints, count_both: Ints) -> tuple[Floats, Floats]:
    """P and R of equation 1: the share of A's documents that hold B, and of B's that hold A."""
    known = (count_a > 0) & (count_b > 0)
    return (
        np.where(known, count_both / np.maximum(count_a, 1), np.nan),
        np.where(known, count_both / np.maximum(count_b, 1), np.nan),
    )


def relations(p: Floats, r: Floats, threshold: float, tolerance: float = 0.0) -> NDArray[np.str_]:
    """The paper's rule. P and R count as equal when they differ by at most `tolerance` of the larger."""
    larger = np.maximum(p, r)
    rule = {
        "unknown": np.isnan(larger),
        "none": (larger < threshold) | (larger == 0),
        "equal": np.abs(p - r) <= tolerance * larger,
        "hyponym": p > r,
    }
    return np.select(list(rule.values()), list(rule), "hypernym")


def hyponymy_scores(p: Floats, r: Floats) -> Floats:
    """How surely A is a kind of B, for ranking. The paper only classifies."""
    return np.where(p <= r, 0.0, p)
