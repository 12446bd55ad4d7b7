"""Which of the articles in a list of segments count, and where each one is.

A *slot* is an article's number when the segments are laid end to end. Of the slots with one concept number
the last counts, which is how an append updates an article.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from esrel.arrays import Ints, changes, find, offsets
from esrel.stores.arrayfile import ArrayFile, write_arrays
from esrel.stores.embedded.segment import LEFT_OUT, Segment


def rank_slots(segments: Sequence[Segment]) -> tuple[Ints, Ints]:
    """The concept numbers that count in rising order, and their slots."""
    concepts = np.concatenate([np.zeros(0, np.int64), *(segment.concepts for segment in segments)])
    slots = concepts.argsort(kind="stable")
    slots = slots[changes(concepts[slots][::-1])[::-1] & (concepts[slots] != LEFT_OUT)]
    return concepts[slots], slots


def write_catalog(path: Path, segments: Sequence[Segment]) -> None:
    concepts, slots = rank_slots(segments)
    ranks = np.full(sum(len(segment.concepts) for segment in segments), LEFT_OUT, np.int32)
    ranks[slots] = np.arange(len(slots))
    with write_arrays(path) as file:
        file.add("concepts", concepts)
        file.add("slots", slots)
        file.add("ranks", ranks)


class Catalog:
    """An article's *rank* is its place among the concept numbers, whose order breaks ties."""

    def __init__(self, path: Path, segments: Sequence[Segment]) -> None:
        self.file = file = ArrayFile(path)
        self.concepts, self.slots = file["concepts"], file["slots"]
        self._segments = segments
        self.first_slots = offsets([len(segment.concepts) for segment in segments])
        self.ranks = file["ranks"]
        """Each slot's, or `LEFT_OUT`."""
        self.has_gaps = len(self.concepts) < self.first_slots[-1]

    def ranks_of(self, concepts: Sequence[int]) -> Ints:
        ranks, found = find(self.concepts, np.array(concepts, np.int64))
        return ranks[found]

    def locate(self, ranks: Ints) -> list[tuple[Segment, int]]:
        slots = self.slots[ranks]
        places = self.first_slots.searchsorted(slots, "right") - 1
        numbers = slots - self.first_slots[places]
        return [(self._segments[p], n) for p, n in zip(places.tolist(), numbers.tolist(), strict=True)]
