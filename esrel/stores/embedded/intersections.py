"""How many members pairs of sets share."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from esrel.arrays import Ints, changes

# Clearing a member's mark costs about as much as clearing this many in a row.
_MARKS_A_MEMBER = 50


def intersection_sizes(sets: Sequence[Ints], pairs: Sequence[tuple[int, int]], universe: int) -> list[int]:
    """Each pair costs the size of its smaller set: the larger is marked once for all of its pairs."""
    first, second = np.array(pairs, np.intp).reshape(-1, 2).T
    lengths = np.fromiter(map(len, sets), np.intp)
    smaller, larger = np.where(lengths[first] < lengths[second], (first, second), (second, first))
    order = larger.argsort()
    starts, others = np.flatnonzero(changes(larger[order])), [sets[n] for n in smaller[order].tolist()]
    marks, sizes = np.zeros(universe, np.bool_), np.empty(len(pairs), np.int64)
    found: list[int] = []
    for marked, (start, end) in zip(
        larger[order[starts]].tolist(), pairwise([*starts.tolist(), len(pairs)]), strict=True
    ):
        members = sets[marked].astype(np.intp)
        marks[members] = True
        found += map(int, map(np.count_nonzero, map(marks.take, others[start:end])))
        marks[slice(None) if len(members) * _MARKS_A_MEMBER > universe else members] = False
    sizes[order] = found
    return list(sizes.tolist())
