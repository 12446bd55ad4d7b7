"""Exact nearest neighbours among dense vectors."""

from collections.abc import Iterator

import numpy as np

from esrel.arrays import Floats, Ints

_ROWS_AT_ONCE = 500
_GROUP = 32


def nearest(seekers: Floats, candidates: Floats, top: int) -> Iterator[tuple[Ints, Floats]]:
    """For a block of seekers at a time: the places of the `top` highest dot products, and those, falling."""
    top, groups = min(top, len(candidates)), -(-len(candidates) // _GROUP)
    products = np.full((_ROWS_AT_ONCE, groups * _GROUP), -np.inf, np.float32)
    for start in range(0, len(seekers), _ROWS_AT_ONCE):
        some = seekers[start : start + _ROWS_AT_ONCE]
        block = products[: len(some)]
        np.matmul(some, candidates.T, out=block[:, : len(candidates)])
        # The best candidates lie in the groups with the best maxima, which are far fewer to rank.
        best_groups = _highest(block.reshape(len(some), _GROUP, groups).max(axis=1), min(top, groups))
        places = (best_groups[:, :, None] + groups * np.arange(_GROUP)).reshape(len(some), -1)
        places = np.take_along_axis(places, _highest(np.take_along_axis(block, places, 1), top), 1)
        places = np.take_along_axis(places, (-np.take_along_axis(block, places, 1)).argsort(kind="stable"), 1)
        yield places, np.take_along_axis(block, places, 1)


def _highest(rows: Floats, top: int) -> Ints:
    return rows.argpartition(-top)[:, rows.shape[1] - top :]
