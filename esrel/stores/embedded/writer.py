"""A load into an embedded index. It builds a draft beside what is published, and readers never see it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from copy import deepcopy
from itertools import pairwise

import numpy as np
from more_itertools import sliced

from esrel.arrays import offsets
from esrel.article import Redirect, concept_number
from esrel.stores.base import Changes, Entry, Identity, Store
from esrel.stores.embedded.catalog import Catalog, rank_slots, write_catalog
from esrel.stores.embedded.folder import DRAFT, PUBLISHED, Folder
from esrel.stores.embedded.segment import LEFT_OUT, Block, Segment, prepare_block, write_segment
from esrel.stores.embedded.store import open_embedded
from esrel.stores.manifest import Checkpoint, Load, Manifest, Plan, new_token

# Bounds the memory of a load, and the work that an interruption loses, at about 100 MB of text.
SEGMENT_POSITIONS = 16_000_000
# Appends leave small segments behind, and each one slows every question a little.
_MAX_SMALL_SEGMENTS = 8
_REWRITE_BATCH = 200


class EmbeddedWriter:
    prepare = staticmethod(prepare_block)

    def __init__(self, folder: Folder, plan: Plan) -> None:
        self._folder, self._plan = folder, plan
        self._blocks: list[Block] = []
        self._entries: list[Entry | None] = []
        self._redirects: list[Redirect] = []
        self._positions = 0
        with ExitStack() as stack:
            stack.enter_context(folder.locked(create=True))
            stack.callback(folder.sweep)
            published = folder.read(PUBLISHED)
            self.analysis = plan.analysis(folder.name, published)
            base = published if plan.mode == "append" else None
            self.sources = list(base.sources) if base else None
            self._base = Catalog(folder.path / base.parts["catalog"], self._open(base)) if base else None
            self._draft = self._draft_over(base)
            self._removed = set(self._draft.parts["removed"])
            self._load = self._draft.loads[0]
            self.resumed = self._load.checkpoint
            self._save()
            self._cleanup = stack.pop_all()

    def loaded(self) -> Iterator[tuple[int, Identity]]:
        for segment in self._segments()[self._draft.parts["inherited"] :]:
            for number in np.flatnonzero(segment.concepts != LEFT_OUT).tolist():
                yield int(segment.concepts[number]), segment.identity(number)

    def stored(self, concepts: Iterable[int]) -> dict[int, Identity]:
        if self._base is None:
            return {}
        found = self._base.locate(self._base.ranks_of([c for c in concepts if c not in self._removed]))
        return {int(segment.concepts[number]): segment.identity(number) for segment, number in found}

    def add(self, changes: Changes, at: Checkpoint) -> None:
        self._load.sealed = False
        if self._removed:
            self._removed.difference_update(concept_number(entry.id) for entry in changes.entries if entry)
        self._removed.update(map(concept_number, changes.removed))
        if self._hold(changes.prepared, changes.entries, changes.redirects):
            self._load.checkpoint = at
            self._save()

    def seal(self, at: Checkpoint) -> Store:
        if not self._load.sealed:
            self._flush()
            self._load.checkpoint = at
            self._save()
            self._rewrite_sparse_segments()
            catalog = self._folder.new_file(".catalog")
            with self._folder.file_errors():
                write_catalog(catalog, self._segments())
            self._draft.parts["catalog"] = catalog.name
            self._draft.revision = new_token()
            self._load.sealed = True
            self._save()
        return open_embedded(self._folder, DRAFT)

    def publish(self) -> None:
        # Read again, for the lexicon that may have been learned since.
        manifest = self._folder.read(DRAFT) or self._draft
        manifest.sources.update(self._plan.sources)
        manifest.loads = []
        with self._folder.file_errors():
            self._folder.write(PUBLISHED, manifest)
            (self._folder.path / DRAFT).unlink()

    def abandon(self) -> None:
        if not self._load.checkpoint.articles:
            (self._folder.path / DRAFT).unlink()

    def was_overtaken(self) -> bool:
        return False  # It holds the lock.

    def close(self) -> None:
        self._base = None  # Unmaps its files, which Windows could not sweep otherwise.
        self._cleanup.close()

    def _draft_over(self, base: Manifest | None) -> Manifest:
        fresh = deepcopy(base) if base else self._plan.first_manifest(self.analysis)
        segments = fresh.parts.get("segments", [])
        fresh.parts = {
            "segments": segments,
            "inherited": len(segments),
            "base": base and base.revision,
            "removed": fresh.parts.get("removed", []),
        }
        fresh.loads = [Load(self._plan.locations)]
        draft = self._folder.read(DRAFT)
        if draft is None:
            return fresh
        same_start = (draft.analysis_key, draft.parts["base"]) == (fresh.analysis_key, fresh.parts["base"])
        if same_start and self._plan.carries_on(draft.loads[0]):
            draft.tuning, draft.lexicon = fresh.tuning, fresh.lexicon
            return draft
        self._plan.check_may_discard(self._folder.name, draft.loads[0])
        return fresh

    def _hold(self, block: Block, entries: Sequence[Entry | None], redirects: Sequence[Redirect]) -> bool:
        """Keep a block for the next segment. True if that filled it, and it was written."""
        self._blocks.append(block)
        self._entries += entries
        self._redirects += redirects
        # Holding an entry or a redirect takes about as much memory as 20 tokens do.
        self._positions += len(block.position) + 20 * (len(entries) + len(redirects))
        return self._positions >= SEGMENT_POSITIONS and self._flush()

    def _flush(self) -> bool:
        if not self._blocks:
            return False
        path = self._folder.new_file(".segment")
        with self._folder.file_errors():
            write_segment(path, self._blocks, self._entries, self._redirects)
        self._draft.parts["segments"].append(path.name)
        self._blocks, self._entries, self._redirects, self._positions = [], [], [], 0
        return True

    def _rewrite_sparse_segments(self) -> None:
        """Index what is left of mostly replaced or small segments again, so that appends do not pile up."""
        parts, segments = self._draft.parts, self._segments()
        slots = np.sort(rank_slots(segments)[1])
        firsts = offsets([len(segment.concepts) for segment in segments])
        kept = [slots[slots.searchsorted(a) : slots.searchsorted(b)] - a for a, b in pairwise(firsts)]
        earlier = range(parts["inherited"])
        sparse = {n for n in earlier if 2 * len(kept[n]) <= len(segments[n].concepts)}
        small = {n for n in earlier if len(segments[n].file["position"]) < SEGMENT_POSITIONS // 10}
        doomed = sorted(sparse | small if len(small) >= _MAX_SMALL_SEGMENTS else sparse)
        for number in doomed:
            segment, later = segments[number], segments[number + 1 :]
            outdated = {title for other in later for title, _ in other.redirects()}
            if redirects := [r for r in segment.redirects() if r.title not in outdated]:
                self._hold(prepare_block([], self.analysis), [], redirects)
            for numbers in sliced(kept[number].tolist(), _REWRITE_BATCH):
                entries = [Entry(*segment.heading(n), segment.identity(n)) for n in numbers]
                self._hold(prepare_block(list(map(segment.read, numbers)), self.analysis), entries, [])
        self._flush()
        parts["segments"] = [name for number, name in enumerate(parts["segments"]) if number not in doomed]
        parts["inherited"] -= len(doomed)
        if self._removed:
            left = np.concatenate([segment.concepts for segment in self._open(self._draft)])
            self._removed = set(left[np.isin(left, list(self._removed))].tolist())

    def _open(self, manifest: Manifest) -> list[Segment]:
        return [Segment(self._folder.path / name) for name in manifest.parts["segments"]]

    def _segments(self) -> list[Segment]:
        """The draft's, with every version of a removed article left out."""
        segments, removed = self._open(self._draft), list(self._removed)
        for segment in segments:
            segment.concepts = np.where(np.isin(segment.concepts, removed), LEFT_OUT, segment.concepts)
        return segments

    def _save(self) -> None:
        self._draft.parts["removed"] = sorted(self._removed)
        with self._folder.file_errors():
            self._folder.write(DRAFT, self._draft)
