"""How many members pairs of sets share."""

from collections.abc import Sequence

import numpy as np

from esrel.arrays import Ints


def intersection_sizes(sets: Sequence[Ints], pairs: Sequence[tuple[int, int]], universe: int) -> list[int]:
    """Each pair costs the size of its smaller set: the larger is marked once for all of its pairs."""
    smaller_ones: dict[int, list[tuple[int, int]]] = {}
    for place, (first, second) in enumerate(pairs):
        smaller, larger = (first, second) if len(sets[first]) < len(sets[second]) else (second, first)
        smaller_ones.setdefault(larger, []).append((place, smaller))
    sizes = [0] * len(pairs)
    marks = np.zeros(universe, np.bool_)
    for larger, others in smaller_ones.items():
        members = sets[larger].astype(np.intp)
        marks[members] = True
        for place, smaller in others:
            sizes[place] = int(np.count_nonzero(marks.take(sets[smaller])))
        marks[members] = False
    return sizes
