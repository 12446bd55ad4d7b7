"""An open index, and the questions that it answers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations_with_replacement
from typing import TypeVar

import numpy as np
from more_itertools import chunked

from esrel.answers import Concept, Hypernymy, Neighbour, Relatedness, Taxonomy
from esrel.arrays import Floats
from esrel.errors import ClusterError, IndexBusyError, RefusedError, StoreError
from esrel.layout import Weights
from esrel.measures.esa import TOP_CONCEPTS
from esrel.progress import OnProgress, quiet
from esrel.questions.blend import blended_relatedness, dense_vectors
from esrel.questions.checks import check_method, distinct_texts
from esrel.questions.combined import combined_hypernymy
from esrel.questions.hypernymy import counted_hypernymy
from esrel.questions.matrices import ConceptVectors, concept_vectors
from esrel.questions.neighbours import neighbours
from esrel.questions.relatedness import concept_relatedness, concepts
from esrel.questions.space import ConceptSpace
from esrel.questions.taxonomy import taxonomy
from esrel.questions.weighting import CONCEPT_METHODS, Weighting
from esrel.stores.base import Info, Json, Pair, Store
from esrel.stores.manifest import overtaken

T = TypeVar("T")

RELATEDNESS_METHODS = (*CONCEPT_METHODS, "blend")
HYPERNYMY_METHODS = ("cooccurrence", "combined")

# Bounds the vectors that one call holds at a time.
_PAIRS_AT_ONCE = 5000
_MAX_REOPENINGS = 5


class Index:
    """A model of word meaning. Get one from `esrel.open`; it follows later changes to the index."""

    def __init__(self, opener: Callable[[], Store]) -> None:
        self._opener = opener
        self._space = self._open()

    def __repr__(self) -> str:
        return f"<esrel.Index {self.store.name!r}: {self.store.size:,} articles>"

    @property
    def store(self) -> Store:
        """The revision of the index that was last seen."""
        return self._space.store

    def ask(self, question: Callable[[ConceptSpace], T]) -> T:
        """Answer from one revision: if the index was written to meanwhile, open it again and start over."""
        for _ in range(_MAX_REOPENINGS):
            space = self._space
            try:
                answer = question(space)
            except StoreError as error:
                if _is_outage(error) or not space.store.changed():
                    raise
            else:
                if not space.store.changed():
                    return answer
            self._space = self._open()
        raise overtaken(self.store.name)

    def _open(self) -> ConceptSpace:
        # A replacement may sweep a generation away between two of the requests that open it.
        for _ in range(_MAX_REOPENINGS):
            with suppress(IndexBusyError):
                return ConceptSpace(self._opener())
        return ConceptSpace(self._opener())

    def info(self) -> Info:
        return self.ask(lambda space: space.store.info())

    def counts(self, phrases: Iterable[str]) -> dict[str, int]:
        """How many articles hold each word or phrase."""
        texts = distinct_texts(phrases)
        return dict(zip(texts, self.ask(lambda space: space.store.counts(texts)), strict=True))

    def relatedness(
        self,
        a: str,
        b: str,
        *,
        method: str | None = None,
        weights: Weights | None = None,
        top_concepts: int = TOP_CONCEPTS,
        explain: bool = False,
    ) -> Relatedness:
        """How related two words or texts are. By default, by the best method that the index can serve."""
        return self.relatedness_pairs(
            [(a, b)], method=method, weights=weights, top_concepts=top_concepts, explain=explain
        )[0]

    def relatedness_pairs(
        self,
        pairs: Iterable[Pair],
        *,
        method: str | None = None,
        weights: Weights | None = None,
        top_concepts: int = TOP_CONCEPTS,
        rare: float | None = None,
        explain: bool = False,
    ) -> list[Relatedness]:
        """`relatedness` for many pairs, far faster than one by one. `rare` is `hybrid`'s cut-off."""
        listed = [(a, b) for a, b in pairs]

        def question(space: ConceptSpace) -> list[Relatedness]:
            chosen = check_method(method, RELATEDNESS_METHODS) if method else None
            answer = concept_relatedness
            if chosen == "blend" or (not chosen and not weights and space.store.lexicon):
                chosen, answer = None if weights else "esa", blended_relatedness
            weighting = Weighting.choose(space.store, chosen, weights, top_concepts, rare)
            chunks = chunked(listed, _PAIRS_AT_ONCE)
            return [result for some in chunks for result in answer(space, some, weighting, explain)]

        return self.ask(question)

    def relatedness_matrix(
        self,
        texts: Iterable[str],
        *,
        method: str | None = None,
        weights: Weights | None = None,
        top_concepts: int = TOP_CONCEPTS,
    ) -> Floats:
        """The square of `relatedness` scores, with NaN for an unknown text."""
        listed = list(texts)
        pairs = combinations_with_replacement(listed, 2)
        answers = self.relatedness_pairs(pairs, method=method, weights=weights, top_concepts=top_concepts)
        matrix, upper = np.empty((len(listed),) * 2), np.triu_indices(len(listed))
        matrix[upper] = matrix.T[upper] = np.array([answer.score for answer in answers], np.float64)
        return matrix

    def hypernymy(
        self,
        a: str,
        b: str,
        *,
        method: str | None = None,
        threshold: float | None = None,
        tolerance: float = 0.0,
        explain: bool = False,
    ) -> Hypernymy:
        """Whether `a` is a kind of `b`, or `b` of `a`."""
        return self.hypernymy_pairs(
            [(a, b)], method=method, threshold=threshold, tolerance=tolerance, explain=explain
        )[0]

    def hypernymy_pairs(
        self,
        pairs: Iterable[Pair],
        *,
        method: str | None = None,
        threshold: float | None = None,
        tolerance: float = 0.0,
        explain: bool = False,
    ) -> list[Hypernymy]:
        """`hypernymy` for many pairs, far faster than one by one."""
        listed = [(a, b) for a, b in pairs]
        return self.ask(lambda space: _hypernymy(space.store, method, threshold, tolerance, explain, listed))

    def taxonomy(
        self, terms: Iterable[str], *, method: str | None = None, threshold: float | None = None
    ) -> Taxonomy:
        """Arrange terms in a hierarchy of kinds."""
        listed = list(terms)
        return self.ask(
            lambda space: taxonomy(
                space.store, listed, partial(_hypernymy, space.store, method, threshold, 0, False)
            )
        )

    def concepts(
        self,
        text: str,
        *,
        top: int = 10,
        method: str | None = None,
        weights: Weights | None = None,
        top_concepts: int = TOP_CONCEPTS,
    ) -> list[Concept]:
        """The articles that a word or text is most about; none if it has no known word."""
        return self.ask(
            lambda space: concepts(
                space, text, Weighting.choose(space.store, method, weights, top_concepts), top
            )
        )

    def concept_vectors(
        self,
        texts: Iterable[str],
        *,
        method: str = "esa",
        weights: Weights | None = None,
        top_concepts: int = TOP_CONCEPTS,
    ) -> ConceptVectors:
        """A sparse matrix of texts by articles, and those articles."""
        listed = list(texts)
        return self.ask(
            lambda space: concept_vectors(
                space, listed, Weighting.choose(space.store, method, weights, top_concepts)
            )
        )

    def dense_vectors(self, texts: Iterable[str]) -> Floats:
        """The lexicon's vectors: a row of unit length for each text, or of zeros if it is unknown."""
        listed = list(texts)
        return self.ask(lambda space: dense_vectors(space.store, listed))

    def related(self, word: str, *, top: int = 10) -> list[Neighbour]:
        """The words and phrases closest in meaning. Like `broader` and `narrower`, it needs a lexicon."""
        return self.ask(lambda space: neighbours(space.store, "related", [word], top)[0])

    def broader(self, word: str, *, top: int = 10) -> list[Neighbour]:
        """What `word` is a kind of."""
        return self.ask(lambda space: neighbours(space.store, "broader", [word], top)[0])

    def narrower(self, word: str, *, top: int = 10) -> list[Neighbour]:
        """The kinds of `word`."""
        return self.ask(lambda space: neighbours(space.store, "narrower", [word], top)[0])

    def learn(self, *, seed: int = 0, workers: int | None = None, progress: OnProgress = quiet) -> Json:
        """Learn the lexicon from the index's present articles, and sum it up."""
        from esrel.lexicon.learn import learn

        return learn(self.ask(lambda space: space.store), seed=seed, workers=workers, progress=progress)

    def save_tuning(self, tuning: Mapping[str, float]) -> None:
        """Store defaults with the index: `rare`, and `threshold.METHOD` for each hypernymy method."""
        self.ask(lambda space: space.store).save_tuning(tuning)


def _hypernymy(
    store: Store,
    method: str | None,
    threshold: float | None,
    tolerance: float,
    explain: bool,
    pairs: Sequence[Pair],
) -> list[Hypernymy]:
    chosen = check_method(method or ("combined" if store.lexicon else "cooccurrence"), HYPERNYMY_METHODS)
    answer = combined_hypernymy if chosen == "combined" else counted_hypernymy
    return answer(store, pairs, threshold, tolerance, explain)


def _is_outage(error: StoreError) -> bool:
    """Asking a cluster that is down whether the index has changed would only double the wait."""
    return isinstance(error, ClusterError) and not isinstance(error, RefusedError)
