"""Answers from an embedded index."""

import shutil
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from pyroaring import BitMap

from esrel.arrays import Ints, offsets
from esrel.article import Article, Redirect
from esrel.errors import StoreError
from esrel.layout import PLAIN_TFIDF, Formula
from esrel.memo import Memo
from esrel.stores.arrayfile import key_hashes
from esrel.stores.base import Heading, Info, Pair, Vector
from esrel.stores.embedded.catalog import Catalog
from esrel.stores.embedded.folder import PUBLISHED, Folder
from esrel.stores.embedded.ranking import Scorer, contenders, strongest
from esrel.stores.embedded.segment import LEFT_OUT, Segment
from esrel.stores.lexicon import Lexicon
from esrel.stores.manifest import Manifest, overtaken
from esrel.stores.own import OwnStore
from esrel.words import Phrase

if TYPE_CHECKING:
    from esrel.stores.target import Target

_ARTICLES_AT_ONCE = 1000
# About 160 MB.
_MAX_KEPT_SLOTS = 40_000_000
_NONE = np.zeros(0, np.int32)

# A term's postings in one segment, and that segment's first slot.
Run = tuple[Segment, slice, np.uint32]


def open_embedded(folder: Folder, which: str = PUBLISHED) -> EmbeddedStore:
    folder.check_ours()
    while stored := folder.read_bytes(which):
        try:
            return EmbeddedStore(folder, which, stored)
        except FileNotFoundError as error:
            # A writer may have swapped the manifest and swept since it was read.
            if folder.read_bytes(which) == stored:
                raise StoreError(
                    f"{error.filename} is missing: rebuild the index with `esrel index --replace`."
                ) from error
    raise folder.absence()


class EmbeddedStore(OwnStore):
    def __init__(self, folder: Folder, which: str, stored: bytes) -> None:
        super().__init__(folder.name, folder.parse(stored))
        self._folder, self._which, self._stored = folder, which, stored
        self._segments = [Segment(folder.path / name) for name in self.manifest.parts["segments"]]
        self._catalog = Catalog(folder.path / self.manifest.parts["catalog"], self._segments)
        self._first_slots = [np.uint32(slot) for slot in self._catalog.first_slots[:-1].tolist()]
        self.size = len(self._catalog.concepts)
        self._kept_sets = Memo[Phrase, Ints](_MAX_KEPT_SLOTS, lambda slots: len(slots) + 50)
        self._kept_bitmaps = Memo[str, BitMap](_MAX_KEPT_SLOTS, lambda slots: len(slots) // 2 + 50)
        lexicon = self.manifest.lexicon
        self.lexicon = Lexicon(folder.path / lexicon["place"]) if lexicon else None

    @cached_property
    def target(self) -> Target:
        from esrel.stores.embedded.bm25 import EmbeddedEngine
        from esrel.stores.target import Target, own_roles

        engine = EmbeddedEngine(self, self._segments, self._catalog)
        return Target(self.name, self.analysis, own_roles(), engine)

    def info(self) -> Info:
        size = sum(
            file.size
            for file in (*(s.file for s in self._segments), self._catalog.file, self.lexicon)
            if file
        )
        details = self.manifest.details() | {"bytes": size}
        location = str(self._folder.path)
        return Info(
            self.name, "embedded", location, self.size, self.manifest.language, bool(self.lexicon), details
        )

    def changed(self) -> bool:
        return self._folder.read_bytes(self._which) != self._stored

    def _term_counts(self, terms: Sequence[str]) -> list[int]:
        if self._catalog.has_gaps:
            return list(map(len, self._term_sets(terms)))
        hashes, counts = key_hashes(terms), np.zeros(len(terms), np.int64)
        for segment in self._segments:
            starts, ends = segment.runs("postings", hashes)
            counts += ends - starts
        return list(counts.tolist())

    def _phrase_counts(self, phrases: Sequence[Phrase]) -> list[int]:
        words, longer = _by_length(phrases)
        counts = dict(zip(words, self._term_counts([term for (term,) in words]), strict=True))
        counts.update(
            (key, len(slots)) for key, slots in self._kept_sets.get(longer, self._find_sets).items()
        )
        return [counts[phrase] for phrase in phrases]

    def joint_counts(self, pairs: Sequence[Pair]) -> list[int]:
        texts = list(chain.from_iterable(pairs))
        bitmaps = self._kept_bitmaps.get(texts, lambda missing: map(_bitmap, self.slots(missing).values()))
        sides = map(bitmaps.__getitem__, texts)
        return list(map(BitMap.intersection_cardinality, sides, sides, strict=True))

    def shared(self, pair: Pair, top: int) -> list[int]:
        sets = self.slots(pair)
        ranks = self._catalog.ranks[np.intersect1d(sets[pair[0]], sets[pair[1]])]
        concepts = np.sort(self._catalog.concepts[ranks])
        terms = dict.fromkeys(chain.from_iterable(self._phrases(pair).values()), 1.0)
        weights = sum(vector.weights for vector in self.vectors(terms, PLAIN_TFIDF, 0, concepts.tolist()))
        return list(concepts[np.argsort(-weights, kind="stable")[:top]].tolist()) if len(concepts) else []

    def _vectors(
        self, idfs: Mapping[str, float], formula: Formula, top: int, among: Sequence[int] | None
    ) -> list[Vector]:
        scorer = Scorer(formula)
        allowed = None if among is None else self._catalog.ranks_of(among)
        vectors, slot_ranks = [], self._catalog.ranks
        for idf, runs in zip(idfs.values(), self._postings(list(idfs)), strict=True):
            slots, scores = _slots(runs), scorer.score([run[:2] for run in runs], idf)
            if allowed is not None or self._catalog.has_gaps:
                kept = (
                    slot_ranks[slots] != LEFT_OUT if allowed is None else np.isin(slot_ranks[slots], allowed)
                )
                slots, scores = slots[kept], scores[kept]
            places = contenders(scores, top)
            ranks, scores = slot_ranks.take(slots.take(places)), scores.take(places)
            best = strongest(ranks, scores, top)
            vectors.append(Vector(self._catalog.concepts.take(ranks.take(best)), scores.take(best)))
        return vectors

    def headings(self, concepts: Sequence[int]) -> list[Heading]:
        return [segment.heading(n) for segment, n in self._catalog.locate(self._catalog.ranks_of(concepts))]

    def articles(self, concepts: Sequence[int] | None = None) -> Iterator[Article]:
        ranks = np.arange(self.size) if concepts is None else self._catalog.ranks_of(concepts)
        for start in range(0, len(ranks), _ARTICLES_AT_ONCE):
            if start:
                for segment in self._segments:
                    segment.file.release()
            for segment, number in self._catalog.locate(ranks[start : start + _ARTICLES_AT_ONCE]):
                yield segment.read(number)

    def redirects(self) -> Iterator[Redirect]:
        latest = dict(chain.from_iterable(segment.redirects() for segment in self._segments))
        return map(Redirect._make, latest.items())

    def save_tuning(self, tuning: Mapping[str, float]) -> None:
        with self._editing() as manifest:
            manifest.tuning.update(tuning)

    def save_lexicon(self, path: Path) -> None:
        with self._editing() as manifest:
            if manifest.lexicon != self.manifest.lexicon:
                raise overtaken(self.name)
            place = shutil.copyfile(path, self._folder.new_file(".lexicon"))
            manifest.lexicon = {"place": place.name, "revision": self.manifest.revision}

    @contextmanager
    def _editing(self) -> Iterator[Manifest]:
        with self._folder.locked(), self._folder.file_errors():
            manifest = self._folder.read(self._which)
            if manifest is None or manifest.analysis_key != self.manifest.analysis_key:
                raise overtaken(self.name)
            yield manifest
            self._folder.write(self._which, manifest)
            self._folder.sweep()

    def frequencies(self, terms: Sequence[str]) -> tuple[Ints, Ints]:
        """The slots of the articles that hold any of the terms, and how often each does."""
        runs = [run for some in self._postings(terms) for run in some if run[1].stop > run[1].start]
        if not runs:
            return _NONE, _NONE
        counts = np.concatenate([segment.file["frequency"][run] for segment, run, _ in runs])
        totals = np.bincount(_slots(runs), counts)
        slots = self._counted(np.flatnonzero(totals))
        return slots, totals[slots].astype(np.int32)

    def slots(self, phrases: Sequence[str]) -> dict[str, Ints]:
        """The slots of the articles that hold each phrase."""
        terms = self._phrases(phrases)
        sets = self._kept_sets.get(terms.values(), self._find_sets)
        return {phrase: sets[key] for phrase, key in terms.items()}

    def _find_sets(self, phrases: Sequence[Phrase]) -> Iterator[Ints]:
        words, longer = _by_length(phrases)
        of_words, of_longer = self._term_sets([term for (term,) in words]), self._phrase_sets(longer)
        return (next(of_words if len(phrase) == 1 else of_longer) for phrase in phrases)

    def _term_sets(self, terms: Sequence[str]) -> Iterator[Ints]:
        return (self._counted(_slots(runs)) for runs in self._postings(terms))

    def _phrase_sets(self, phrases: Sequence[Phrase]) -> Iterator[Ints]:
        hashes = key_hashes(chain.from_iterable(phrases))
        runs = [_pairs(*segment.runs("positions", hashes)) for segment in self._segments]
        for start, end in pairwise(offsets(list(map(len, phrases))).tolist()):
            found = [
                segment.phrase_articles(of_terms[start:end]) + slot
                for segment, slot, of_terms in zip(self._segments, self._first_slots, runs, strict=True)
                if start < end and all(first < last for first, last in of_terms[start:end])
            ]
            yield self._counted(np.concatenate([_NONE, *found]))

    def _postings(self, terms: Sequence[str]) -> Iterator[list[Run]]:
        hashes = key_hashes(terms)
        runs = [_pairs(*segment.runs("postings", hashes)) for segment in self._segments]
        for number in range(len(terms)):
            yield [
                (segment, slice(*of_terms[number]), slot)
                for segment, slot, of_terms in zip(self._segments, self._first_slots, runs, strict=True)
            ]

    def _counted(self, slots: Ints) -> Ints:
        return slots[self._catalog.ranks[slots] != LEFT_OUT] if self._catalog.has_gaps else slots


def _bitmap(slots: Ints) -> BitMap:
    return BitMap(array("I", slots.astype(np.uint32).tobytes()))


def _slots(runs: list[Run]) -> Ints:
    return np.concatenate([segment.article[run] + first for segment, run, first in runs])


def _pairs(starts: Ints, ends: Ints) -> list[tuple[int, int]]:
    return list(zip(starts.tolist(), ends.tolist(), strict=True))


def _by_length(phrases: Iterable[Phrase]) -> tuple[list[Phrase], list[Phrase]]:
    """Single terms, and the rest."""
    distinct = list(dict.fromkeys(phrases))
    return [p for p in distinct if len(p) == 1], [p for p in distinct if len(p) != 1]
