"""A load into an embedded index. It builds a draft beside what is published, and readers never see it."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from copy import deepcopy
from itertools import pairwise

import numpy as np

from esrel.arrays import offsets
from esrel.article import Article, Redirect
from esrel.stores.base import Heading, Store
from esrel.stores.embedded.catalog import rank_slots, write_catalog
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
        self._headings: list[Heading | None] = []
        self._redirects: list[Redirect] = []
        self._positions = 0
        with ExitStack() as stack:
            stack.enter_context(folder.locked(create=True))
            stack.callback(folder.sweep)
            published = folder.read(PUBLISHED)
            self.analysis = plan.analysis(folder.name, published)
            self._draft = self._draft_over(published if plan.mode == "append" else None)
            self._load = self._draft.loads[0]
            self.resumed = self._load.checkpoint
            self._save()
            self._cleanup = stack.pop_all()

    def loaded(self) -> Iterator[Article]:
        for name in self._draft.parts["segments"][self._draft.parts["inherited"] :]:
            segment = Segment(self._folder.path / name)
            for number in np.flatnonzero(segment.concepts != LEFT_OUT).tolist():
                id, title = segment.heading(number)
                yield Article(id, title, "") if title else segment.read(number)

    def add(
        self,
        prepared: Block,
        headings: Sequence[Heading | None],
        redirects: Sequence[Redirect],
        at: Checkpoint,
    ) -> None:
        self._load.sealed = False
        if self._hold(prepared, headings, redirects):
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
        manifest.sources.update(zip(self._plan.locations, self._plan.fingerprints, strict=True))
        manifest.loads = []
        with self._folder.file_errors():
            self._folder.write(PUBLISHED, manifest)
            (self._folder.path / DRAFT).unlink()

    def abandon(self) -> None:
        if not self._load.checkpoint.articles:
            (self._folder.path / DRAFT).unlink()

    def close(self) -> None:
        self._cleanup.close()

    def _draft_over(self, base: Manifest | None) -> Manifest:
        fresh = deepcopy(base) if base else Manifest.new(self.analysis)
        segments = fresh.parts.get("segments", [])
        fresh.parts = {"segments": segments, "inherited": len(segments), "base": base and base.revision}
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

    def _hold(self, block: Block, headings: Sequence[Heading | None], redirects: Sequence[Redirect]) -> bool:
        """Keep a block for the next segment. True if that filled it, and it was written."""
        self._blocks.append(block)
        self._headings += headings
        self._redirects += redirects
        # Holding a heading or a redirect takes about as much memory as 20 tokens do.
        self._positions += len(block.position) + 20 * (len(headings) + len(redirects))
        return self._positions >= SEGMENT_POSITIONS and self._flush()

    def _flush(self) -> bool:
        if not self._blocks:
            return False
        path = self._folder.new_file(".segment")
        with self._folder.file_errors():
            write_segment(path, self._blocks, self._headings, self._redirects)
        self._draft.parts["segments"].append(path.name)
        self._blocks, self._headings, self._redirects, self._positions = [], [], [], 0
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
            self._add_again([], [r for r in segment.redirects() if r.title not in outdated])
            for start in range(0, len(kept[number]), _REWRITE_BATCH):
                self._add_again([segment.read(n) for n in kept[number][start : start + _REWRITE_BATCH]], [])
        self._flush()
        parts["segments"] = [name for number, name in enumerate(parts["segments"]) if number not in doomed]
        parts["inherited"] -= len(doomed)

    def _add_again(self, articles: list[Article], redirects: list[Redirect]) -> None:
        if articles or redirects:
            headings = [Heading(article.id, article.title) for article in articles]
            self._hold(prepare_block(articles, self.analysis), headings, redirects)

    def _segments(self) -> list[Segment]:
        return [Segment(self._folder.path / name) for name in self._draft.parts["segments"]]

    def _save(self) -> None:
        with self._folder.file_errors():
            self._folder.write(DRAFT, self._draft)
