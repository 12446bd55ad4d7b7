"""A load into a cluster: into a new generation, or for an append into the current one."""

import re
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple
from urllib.parse import quote

import orjson
from more_itertools import chunked

from esrel.article import Redirect, concept_number
from esrel.errors import IncompleteIndexError, IndexBusyError, RefusedError
from esrel.settings import mapping
from esrel.stores.base import MAX_HITS, Changes, Identity, Json, Store, hits
from esrel.stores.cluster.client import Client, index_path
from esrel.stores.cluster.documents import document_id, finish_document, prepare_documents
from esrel.stores.cluster.generation import Generation
from esrel.stores.cluster.owned import Owned, ensure_owned, find_owned, refresh
from esrel.stores.cluster.store import ClusterStore
from esrel.stores.manifest import Checkpoint, Load, Manifest, Plan, new_token, overtaken
from esrel.words.languages import lucene_analyzer

CHECKPOINT_SECONDS = 2.0
_REQUESTS_AT_ONCE = 3
_REFRESH = "refresh_interval"
# Bounds the extra disk that a merge takes, at about 3 GB.
_ARTICLES_A_SEGMENT = 100_000
# Sort values come from doc values, so no document is loaded.
_IDENTITIES = {"sort": ["concept", *(f"load.{part}" for part in Identity._fields)], "stored_fields": "_none_"}


class _Sent(NamedTuple):
    reply: Future[None]
    ids: set[str]
    at: Checkpoint


class ClusterWriter:
    prepare = staticmethod(prepare_documents)

    def __init__(self, client: Client, name: str, plan: Plan, index_settings: Json) -> None:
        self._client, self._plan, self._settings = client, plan, index_settings
        self._previous = Generation.current(client, name)
        published = self._previous and self._previous.read()
        self.analysis = plan.analysis(name, published[0] if published else None)
        self.sources = list(published[0].sources) if published and plan.mode == "append" else None
        self._senders = ThreadPoolExecutor(_REQUESTS_AT_ONCE)
        self._sent: deque[_Sent] = deque()
        self._recorded_at: float | None = None
        self._load = Load(plan.locations)
        self._first = plan.first_manifest(self.analysis)
        self._first.parts = {"weights": "sparse_vector" if client.is_elasticsearch else "rank_features"}
        self._first.loads = [self._load]

        base = self._previous or Generation(client, name, 0)
        if plan.mode == "append":
            self._join(self._previous or (base.drafts() or [Generation(client, name, 1)])[-1])
        else:
            self._take_draft(base)
        self.resumed = self._load.checkpoint
        self._articles = self._ensure_articles()

    def loaded(self) -> Iterator[tuple[int, Identity]]:
        if not self.resumed.articles:
            return
        refresh(self._client, self._articles)
        covered = [
            {"term": {"load.token": self._load.token}},
            {"range": {"load.number": {"lte": self.resumed.articles}}},
        ]
        body = _IDENTITIES | {"query": {"bool": {"filter": covered}}}
        yield from map(_identity, self._client.scan(self._articles.name, body, [], MAX_HITS))

    def stored(self, concepts: Iterable[int]) -> dict[int, Identity]:
        if self.sources is None:
            return {}
        bodies = [
            _IDENTITIES | {"query": {"terms": {"concept": some}}, "size": len(some)}
            for some in chunked(concepts, MAX_HITS)
        ]
        replies = self._client.search_all(self._articles.name, bodies, ["hits.hits.sort"])
        return dict(_identity(hit) for reply in replies for hit in hits(reply))

    def add(self, changes: Changes, at: Checkpoint) -> None:
        if self._recorded_at is None or time.monotonic() - self._recorded_at > CHECKPOINT_SECONDS:
            self._record(sealed=False)
        documents = {
            document_id(entry.id): finish_document(prepared, entry, self._load.token)
            for prepared, entry in zip(changes.prepared, changes.entries, strict=True)
            if entry
        }
        removed = list(map(document_id, changes.removed))
        ids = {*documents, *removed}
        # Requests overtake one another, and the later version of an article must be written last.
        if any(not ids.isdisjoint(sent.ids) for sent in self._sent):
            self._wait(leaving=0)
        reply = self._senders.submit(self._send, documents, removed, changes.redirects)
        self._sent.append(_Sent(reply, ids, at))
        self._wait(leaving=_REQUESTS_AT_ONCE)

    def seal(self, at: Checkpoint) -> Store | None:
        self._wait(leaving=0)
        refresh(self._client, self._articles)
        refresh(self._client, self._notes)
        self._load.checkpoint = at
        self._record(sealed=True)
        if self._generation != self._previous:
            self._client.request("PUT", index_path(self._articles.alias, "_settings"), {_REFRESH: None})
        if self._plan.mode != "append":
            # A count looks its terms up in every segment, so fewer segments halve its cost.
            segments = 1 + at.articles // _ARTICLES_A_SEGMENT
            self._client.suggest(index_path(self._articles.name, "_forcemerge"), max_num_segments=segments)
        try:
            return ClusterStore(self._generation)
        except IncompleteIndexError:
            return None

    def publish(self) -> None:
        def finish(manifest: Manifest) -> None:
            manifest.sources.update(self._plan.sources)
            manifest.loads = [load for load in manifest.loads if load.token != self._load.token]

        if self._generation != self._previous:
            try:
                self._generation.publish(self._previous)
            except IndexBusyError:
                self._generation.delete()
                raise
        self._generation.edit(finish, self._notes)

    def abandon(self) -> None:
        self._wait(leaving=0)
        if self._generation != self._previous:
            stored = self._generation.read()
            is_alone = stored and len(stored[0].loads) == 1 and not stored[0].sources
            if is_alone and not self._load.checkpoint.articles:
                self._generation.delete()
        elif self._recorded_at is not None:
            # What was appended cannot be taken back. Each article is whole, so the index may answer again.
            self.seal(self._load.checkpoint)

    def was_overtaken(self) -> bool:
        return find_owned(self._client, self._articles.name) != self._articles

    def close(self) -> None:
        self._senders.shutdown(wait=False, cancel_futures=True)

    def _join(self, generation: Generation) -> None:
        """Add to a generation beside any other loaders, the first of which settled its language."""
        plan, manifest = self._plan, self._start(generation)
        self.analysis = plan.analysis(generation.name, manifest)
        earlier = (
            load for load in manifest.loads if load.locations == plan.locations and plan.carries_on(load)
        )
        self._load = next(earlier, self._load)

    def _take_draft(self, base: Generation) -> None:
        """Carry on this load's earlier run, or else claim a generation that no other load has."""
        plan, drafts = self._plan, base.drafts()
        manifests = {draft: stored[0] for draft in drafts if (stored := draft.read())}
        for draft, manifest in manifests.items():
            if len(manifest.loads) == 1 and manifest.analysis_key == self._first.analysis_key:
                load = manifest.loads[0]
                if load.checkpoint.fingerprints and plan.carries_on(load):
                    self._start(draft)
                    self._load = Load(plan.locations, load.token, load.checkpoint)
                    self._record(sealed=False, taking_over=True)
                    return
        for manifest in manifests.values():
            for load in manifest.loads:
                plan.check_may_discard(base.name, load)
        number = max(generation.number for generation in (base, *drafts)) + 1
        while self._start(Generation(self._client, base.name, number)).loads[:1] != [self._load]:
            number += 1

    def _start(self, generation: Generation) -> Manifest:
        replicas = {key: value for key, value in self._settings.items() if key == "number_of_replicas"}
        self._generation = generation
        self._notes = ensure_owned(self._client, generation.notes, mapping("notes"), replicas)
        return generation.start(self._notes, self._first)

    def _ensure_articles(self) -> Owned:
        mappings = mapping("articles")
        mappings["properties"]["terms"]["properties"]["weights"]["type"] = self._first.parts["weights"]

        analyzer = lucene_analyzer(self.analysis.language)
        # Nobody searches a draft, and each refresh makes a segment that must then be merged.
        unwatched = {} if self._plan.mode == "append" else {_REFRESH: -1}
        while True:
            settings = self._settings | unwatched | {"analysis.analyzer.default.type": analyzer}
            try:
                return ensure_owned(self._client, self._generation.articles, mappings, settings)
            except RefusedError as error:
                if error.status != 400:
                    raise
                if "_source" in mappings and re.search("excludes|_source", str(error)):
                    del mappings["_source"]  # Serverless keeps all of it, which only takes more room.
                elif analyzer != "standard":
                    analyzer = "standard"  # That matters only to searches of the readable fields.
                else:
                    raise

    def _send(self, documents: dict[str, bytes], removed: list[str], redirects: Sequence[Redirect]) -> None:
        self._client.bulk(self._articles.alias, documents.items())
        for id in removed:
            path = index_path(self._articles.alias, "_doc", quote(id, safe=""))
            self._client.request("DELETE", path, none_on=[404])
        numbered = {concept_number(redirect.title): redirect._asdict() for redirect in redirects}
        notes = [
            (str(number), orjson.dumps(names | {"redirect": number})) for number, names in numbered.items()
        ]
        self._client.bulk(self._notes.alias, notes)

    def _wait(self, leaving: int) -> None:
        while self._sent and (len(self._sent) > leaving or self._sent[0].reply.done()):
            sent = self._sent.popleft()
            sent.reply.result()
            self._load.checkpoint = sent.at

    def _record(self, *, sealed: bool, taking_over: bool = False) -> None:
        """Note this load's progress, in place of any earlier run of it."""
        load, revision = self._load, new_token()
        load.sealed = sealed

        def note(manifest: Manifest) -> None:
            is_shared = self._plan.mode == "append" or (taking_over and manifest.loads)
            if not is_shared and load.run not in (other.run for other in manifest.loads):
                raise overtaken(self._generation.name)
            others = [o for o in manifest.loads if o.token != load.token and o.locations != load.locations]
            manifest.loads, manifest.revision = [*others, load], revision

        self._generation.edit(note, self._notes)
        self._recorded_at = time.monotonic()


def _identity(hit: Json) -> tuple[int, Identity]:
    concept, *parts = hit["sort"]
    return concept, Identity(*parts)
