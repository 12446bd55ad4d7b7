"""A load into a cluster: into a new generation, or for an append into the current one."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import orjson

from esrel.article import Article, Redirect, concept_number
from esrel.errors import IncompleteIndexError, RefusedError
from esrel.stores.base import Heading, Json, Store
from esrel.stores.cluster.client import Client, index_path
from esrel.stores.cluster.documents import finish_document, prepare_documents
from esrel.stores.cluster.generation import Generation
from esrel.stores.cluster.owned import Owned, ensure_owned, mapping, refresh
from esrel.stores.cluster.store import ClusterStore
from esrel.stores.manifest import Checkpoint, Load, Manifest, Plan, new_token
from esrel.words import Analysis
from esrel.words.languages import lucene_analyzer

CHECKPOINT_SECONDS = 2.0
_REQUESTS_AT_ONCE = 3
_PAGE = 2000
# Bounds the extra disk that a merge takes, at about 3 GB.
_ARTICLES_A_SEGMENT = 100_000


class ClusterWriter:
    prepare = staticmethod(prepare_documents)

    def __init__(self, client: Client, name: str, plan: Plan, index_settings: Json) -> None:
        self._client, self._plan = client, plan
        current = Generation.current(client, name)
        published = current and current.read()
        self.analysis = plan.analysis(name, published[0] if published else None)
        self._is_draft = not (current and plan.mode == "append")
        self._generation = Generation(client, name, (current.number if current else 0) + self._is_draft)
        self._load = self._load_to_carry_on() or Load(plan.locations)
        self.resumed = self._load.checkpoint

        weights = "sparse_vector" if client.is_elasticsearch else "rank_features"
        self._articles = _ensure_articles(self._generation, self.analysis, weights, index_settings)
        replicas = {key: value for key, value in index_settings.items() if key == "number_of_replicas"}
        self._notes = ensure_owned(client, self._generation.notes, mapping("notes"), replicas)
        first = Manifest.new(self.analysis)
        first.parts, first.loads = {"weights": weights}, [self._load]
        self._generation.start(self._notes, first)
        # Another loader may have written the first manifest, and with another language.
        if plan.mode == "append" and (stored := self._generation.read()):
            self.analysis = plan.analysis(name, stored[0])

        self._senders = ThreadPoolExecutor(_REQUESTS_AT_ONCE)
        self._sent: deque[tuple[Future[None], Checkpoint]] = deque()
        self._recorded_at: float | None = None

    def loaded(self) -> Iterator[Article]:
        if not self.resumed.articles:
            return
        refresh(self._client, self._articles)
        covered: list[Json] = [
            {"term": {"load.token": self._load.token}},
            {"range": {"load.number": {"lte": self.resumed.articles}}},
        ]
        untitled = {"term": {"title.keyword": ""}}
        for occurrence, fields in (("must_not", ["id", "title"]), ("must", ["id", "title", "text"])):
            query = {"bool": {"filter": covered, occurrence: untitled}}
            body = {"query": query, "sort": ["concept"], "_source": fields}
            for source in self._client.sources(self._articles.name, body, _PAGE):
                yield Article(source["id"], source["title"], source.get("text", ""))

    def add(
        self,
        prepared: list[bytes],
        headings: Sequence[Heading | None],
        redirects: Sequence[Redirect],
        at: Checkpoint,
    ) -> None:
        if self._recorded_at is None or time.monotonic() - self._recorded_at > CHECKPOINT_SECONDS:
            self._record(sealed=False)
        load = {"token": self._load.token, "number": at.articles}
        documents = [finish_document(p, h.id, load) for p, h in zip(prepared, headings, strict=True) if h]
        self._sent.append((self._senders.submit(self._send, documents, redirects), at))
        self._wait(leaving=_REQUESTS_AT_ONCE)

    def seal(self, at: Checkpoint) -> Store | None:
        self._wait(leaving=0)
        refresh(self._client, self._articles)
        refresh(self._client, self._notes)
        self._load.checkpoint = at
        self._record(sealed=True)
        if self._is_draft and self._plan.mode != "append":
            # A count looks its terms up in every segment, so fewer segments halve its cost.
            segments = 1 + at.articles // _ARTICLES_A_SEGMENT
            self._client.suggest(index_path(self._articles.name, "_forcemerge"), max_num_segments=segments)
        try:
            return ClusterStore(self._generation)
        except IncompleteIndexError:
            return None

    def publish(self) -> None:
        def finish(manifest: Manifest) -> None:
            manifest.sources.update(zip(self._plan.locations, self._plan.fingerprints, strict=True))
            manifest.loads = [load for load in manifest.loads if load.token != self._load.token]

        self._generation.publish()
        self._generation.edit(finish, self._notes)

    def abandon(self) -> None:
        self._wait(leaving=0)
        if self._is_draft:
            stored = self._generation.read()
            if (
                stored
                and len(stored[0].loads) == 1
                and not (self._load.checkpoint.articles or stored[0].sources)
            ):
                self._generation.delete()
        elif self._recorded_at is not None:
            # What was appended cannot be taken back. Each article is whole, so the index may answer again.
            self.seal(self._load.checkpoint)

    def close(self) -> None:
        self._senders.shutdown(wait=False, cancel_futures=True)

    def _load_to_carry_on(self) -> Load | None:
        """Finds this load's earlier run. Failing that, clears away a draft that it cannot add to."""
        stored, plan = self._generation.read(), self._plan
        loads = stored[0].loads if stored else []
        if plan.mode == "append":
            return next((ld for ld in loads if ld.locations == plan.locations and plan.carries_on(ld)), None)
        alike = stored and stored[0].analysis_key == Manifest.new(self.analysis).analysis_key
        if alike and len(loads) == 1 and plan.carries_on(loads[0]) and loads[0].checkpoint.fingerprints:
            loads[0].locations = plan.locations
            return loads[0]
        for load in loads:
            plan.check_may_discard(self._generation.name, load)
        self._generation.delete()
        return None

    def _send(self, documents: list[tuple[str, bytes]], redirects: Sequence[Redirect]) -> None:
        self._client.bulk(self._articles.alias, documents)
        numbered = {concept_number(redirect.title): redirect._asdict() for redirect in redirects}
        notes = [
            (str(number), orjson.dumps(names | {"redirect": number})) for number, names in numbered.items()
        ]
        self._client.bulk(self._notes.alias, notes)

    def _wait(self, leaving: int) -> None:
        while self._sent and (len(self._sent) > leaving or self._sent[0][0].done()):
            sending, at = self._sent.popleft()
            sending.result()
            self._load.checkpoint = at

    def _record(self, *, sealed: bool) -> None:
        """Note this load's progress, in place of any earlier run of it."""
        load, revision = self._load, new_token()
        load.sealed = sealed

        def note(manifest: Manifest) -> None:
            others = [o for o in manifest.loads if o.token != load.token and o.locations != load.locations]
            manifest.loads, manifest.revision = [*others, load], revision

        self._generation.edit(note, self._notes)
        self._recorded_at = time.monotonic()


def _ensure_articles(generation: Generation, analysis: Analysis, weights: str, index_settings: Json) -> Owned:
    mappings = mapping("articles")
    mappings["properties"]["terms"]["properties"]["weights"]["type"] = weights

    def ensure(analyzer: str) -> Owned:
        default = {"analysis.analyzer.default.type": analyzer}
        return ensure_owned(generation.client, generation.articles, mappings, index_settings | default)

    try:
        return ensure(lucene_analyzer(analysis.language))
    except RefusedError as error:
        if error.status != 400:
            raise
        # The engine has no analyzer for the language. That matters only to searches of the readable fields.
        return ensure("standard")
