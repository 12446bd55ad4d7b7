"""Answers from esrel's own index in a cluster."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

import numpy as np
from more_itertools import chunked

from esrel.article import Article, Redirect
from esrel.errors import RefusedError
from esrel.layout import Formula
from esrel.stores.base import MAX_HITS, Heading, Info, Json, Pair, Vector, hits
from esrel.stores.cluster import queries
from esrel.stores.cluster.client import ClusterEngine
from esrel.stores.cluster.documents import SOURCE_FIELDS, read_article
from esrel.stores.cluster.generation import Generation
from esrel.stores.cluster.lexicon import download_lexicon, upload_lexicon
from esrel.stores.lexicon import Lexicon
from esrel.stores.manifest import Manifest, incomplete, overtaken
from esrel.stores.own import OwnStore
from esrel.stores.target import Target, own_roles
from esrel.words import Phrase

_PAGE = 500


class ClusterStore(OwnStore):
    def __init__(self, generation: Generation, asked: str | None = None) -> None:
        """`asked` is the name or alias that led to it."""
        stored = generation.read()
        if stored is None:
            raise overtaken(generation.name)
        manifest, self._version = stored
        super().__init__(generation.name, manifest)
        if unfinished := [load for load in manifest.loads if not load.sealed]:
            raise incomplete(self.name, unfinished[0].locations)
        self._generation, self.client, self.index = generation, generation.client, generation.articles
        self._asked = asked or self.index
        self._found = self._look()
        if self._found is None or self._found[1] not in ([], [self.index]):
            raise overtaken(self.name)
        self.size = self._found[0]

    @cached_property
    def lexicon(self) -> Lexicon | None:
        note = self.manifest.lexicon
        return download_lexicon(self.client, self.name, note["place"]) if note else None

    @cached_property
    def target(self) -> Target:
        return Target(
            self.name, self.analysis, own_roles(), ClusterEngine(self.client, self._asked), self.client
        )

    def info(self) -> Info:
        details = self.manifest.details() | {"generation": self.index}
        language, has_lexicon = self.manifest.language, bool(self.manifest.lexicon)
        return Info(self.name, "cluster", self.client.url, self.size, language, has_lexicon, details)

    def changed(self) -> bool:
        return self._generation.version() != self._version or self._look() != self._found

    def _look(self) -> tuple[int, list[str]] | None:
        """How many articles the name shows, and of which index: others may delete some, or move an alias."""
        body = {"size": 1, "track_total_hits": True, "stored_fields": "_none_"}
        try:
            reply = self.client.search(self._asked, body, ["hits.total", "hits.hits._index"])
        except RefusedError as error:
            if error.status != 404:
                raise
            return None
        return reply["hits"]["total"]["value"], [hit["_index"] for hit in hits(reply)]

    def _phrase_counts(self, phrases: Sequence[Phrase]) -> list[int]:
        return self.client.count_all(self.index, list(map(queries.holds, phrases)))

    def joint_counts(self, pairs: Sequence[Pair]) -> list[int]:
        terms = self._phrases(list(chain.from_iterable(pairs)))
        return self.client.count_all(self.index, [queries.holds_both(terms[a], terms[b]) for a, b in pairs])

    def shared(self, pair: Pair, top: int) -> list[int]:
        phrases = self._phrases(pair)
        terms = dict.fromkeys(chain.from_iterable(phrases.values()))
        field_type = self.manifest.parts["weights"]
        clauses = {
            "filter": queries.holds_both(phrases[pair[0]], phrases[pair[1]]),
            "should": [queries.normalised_tf(term, 1, field_type) for term in terms],
        }
        return [concept for _, concept in self._ranked([clauses], top)[0]]

    def _vectors(
        self, idfs: Mapping[str, float], formula: Formula, top: int, among: Sequence[int] | None
    ) -> list[Vector]:
        field_type, offset = self.manifest.parts["weights"], queries.offset(formula)
        clauses = [queries.regression(term, idf, formula, field_type) for term, idf in idfs.items()]
        if among is not None:
            clauses = [c | {"filter": [*c["filter"], queries.has_concept(among)]} for c in clauses]
        return [
            _vector(ranked, offset) for some in chunked(clauses, 100) for ranked in self._ranked(some, top)
        ]

    def headings(self, concepts: Sequence[int]) -> list[Heading]:
        return [Heading(**source) for source in self._sources(concepts, ["id", "title"])]

    def articles(self, concepts: Sequence[int] | None = None) -> Iterator[Article]:
        if concepts is not None:
            return map(read_article, self._sources(concepts, SOURCE_FIELDS))
        body = {"sort": ["concept"], "_source": SOURCE_FIELDS}
        return map(read_article, self.client.sources(self.index, body, _PAGE))

    def redirects(self) -> Iterator[Redirect]:
        body = {
            "query": {"exists": {"field": "redirect"}},
            "sort": ["redirect"],
            "_source": ["title", "target"],
        }
        return (Redirect(**source) for source in self.client.sources(self._generation.notes, body, MAX_HITS))

    def save_tuning(self, tuning: Mapping[str, float]) -> None:
        self._generation.edit(lambda manifest: manifest.tuning.update(tuning))

    def save_lexicon(self, path: Path) -> None:
        prefix = f"{self.index}.lexicon-"
        try:
            place = upload_lexicon(self.client, prefix, path)
        except RefusedError as error:
            # A rival that finished first has swept the upload away.
            if error.status == 404:
                raise overtaken(self.name) from error
            raise
        note = {"place": place, "revision": self.manifest.revision}

        def point_to_it(manifest: Manifest) -> None:
            if manifest.lexicon not in (self.manifest.lexicon, note):
                self._generation.sweep(lambda _, index: index == place)
                raise overtaken(self.name)
            manifest.lexicon = note

        self._generation.edit(point_to_it)
        self._generation.sweep(lambda _, index: index.startswith(prefix) and index != place)

    def _ranked(self, clauses: Sequence[Json], top: int) -> list[list[tuple[float, int]]]:
        """The score and concept number of each `bool` query's best hits, read from their sort values."""
        # Loading a hit's `_id` or `_source` would take ten times as long as finding it.
        bare = {"sort": queries.BY_SCORE_THEN_CONCEPT, "stored_fields": "_none_", "track_total_hits": False}
        bodies = [bare | {"query": {"bool": c}, "size": top} for c in clauses]
        found: Iterable[Iterable[Json]]
        if 0 < top <= MAX_HITS:
            found = map(hits, self.client.search_all(self.index, bodies, ["hits.hits.sort"]))
        else:
            found = (islice(self.client.scan(self.index, body, [], MAX_HITS), top or None) for body in bodies)
        return [[hit["sort"] for hit in some] for some in found]

    def _sources(self, concepts: Sequence[int], fields: list[str]) -> Iterator[Json]:
        for some in chunked(concepts, _PAGE):
            body = {
                "query": queries.has_concept(some),
                "sort": ["concept"],
                "_source": fields,
                "size": len(some),
            }
            reply = self.client.search(self.index, body, ["hits.hits._source", "hits.hits.sort"])
            sources = {hit["sort"][0]: hit["_source"] for hit in hits(reply)}
            yield from (sources[concept] for concept in some if concept in sources)


def _vector(ranked: list[tuple[float, int]], offset: float) -> Vector:
    concepts = np.array([concept for _, concept in ranked], np.int64)
    order = concepts.argsort()
    # The scores are 32-bit floats: without rounding, an entry of 0 could come out just above it.
    weights = np.round(np.array([score for score, _ in ranked]) + offset, 7)
    return Vector(concepts[order], weights[order])
