"""An open index, and the questions that it answers."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import combinations_with_replacement

import numpy as np

from esrel.arrays import Floats
from esrel.checks import distinct_texts
from esrel.hypernymy.cooccurrence import Hypernymy
from esrel.hypernymy.kinds import kinds
from esrel.hypernymy.pairs import hypernymy
from esrel.hypernymy.taxonomy import Taxonomy, taxonomy
from esrel.layout import Weights
from esrel.progress import OnProgress, quiet
from esrel.relatedness.concepts import Concept, ConceptVectors, Weighting, concept_vectors, concepts
from esrel.relatedness.dense import dense_vectors
from esrel.relatedness.esa import TOP_CONCEPTS
from esrel.relatedness.neighbours import Neighbour, related
from esrel.relatedness.pairs import Relatedness, relatedness
from esrel.stores.base import Info, Json, Pair
from esrel.stores.lexicon import readings
from esrel.stores.opened import OpenIndex, consistent


class Index(OpenIndex):
    """A model of word meaning. Get one from `esrel.open`; it follows later changes to the index."""

    def __repr__(self) -> str:
        return f"<esrel.Index {self.store.name!r}: {self.store.size:,} articles>"

    @consistent
    def info(self) -> Info:
        store = self.store
        info, lexicon = store.info(), store.lexicon
        if lexicon is None:
            return info
        learned = {"learned_from": lexicon.summary["articles"], "drift": round(lexicon.drift(store), 3)}
        return replace(info, details={**info.details, **learned})

    @consistent
    def counts(self, phrases: Iterable[str]) -> dict[str, int]:
        """How many articles hold each word or phrase."""
        texts = distinct_texts(phrases)
        return dict(zip(texts, self.store.counts(texts), strict=True))

    @consistent
    def readings(self, texts: Iterable[str]) -> dict[str, str]:
        """Those that are read as another word than was typed, such as `{"mars": "Mars"}`."""
        return readings(self.store, distinct_texts(texts))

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

    @consistent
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
        return relatedness(
            self.store,
            [(a, b) for a, b in pairs],
            method=method,
            weights=weights,
            top_concepts=top_concepts,
            rare=rare,
            explain=explain,
        )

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

    @consistent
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
        return hypernymy(self.store, list(pairs), method, threshold, tolerance, explain)

    @consistent
    def taxonomy(
        self, terms: Iterable[str] = (), *, method: str | None = None, threshold: float | None = None
    ) -> Taxonomy:
        """Arrange terms in a hierarchy of kinds. With none, the corpus's own."""
        return taxonomy(self.store, terms, method, threshold)

    @consistent
    def concepts(
        self,
        text: str,
        *,
        top: int = 10,
        method: str | None = None,
        weights: Weights | None = None,
        top_concepts: int = TOP_CONCEPTS,
        explain: bool = False,
    ) -> list[Concept]:
        """The articles that a word or text is most about; none if it has no known word."""
        return concepts(
            self.store, text, Weighting.choose(self.store, method, weights, top_concepts), top, explain
        )

    @consistent
    def concept_vectors(
        self,
        texts: Iterable[str],
        *,
        method: str = "esa",
        weights: Weights | None = None,
        top_concepts: int = TOP_CONCEPTS,
    ) -> ConceptVectors:
        """A sparse matrix of texts by articles, and those articles."""
        weighting = Weighting.choose(self.store, method, weights, top_concepts)
        return concept_vectors(self.store, list(texts), weighting)

    @consistent
    def dense_vectors(self, texts: Iterable[str]) -> Floats:
        """The lexicon's vectors: a row of unit length for each text, or of zeros if it is unknown."""
        return dense_vectors(self.store, list(texts))

    @consistent
    def related(self, word: str, *, top: int = 10) -> list[Neighbour]:
        """The words and phrases closest in meaning. Like `broader` and `narrower`, it needs a lexicon."""
        return related(self.store, word, top)

    @consistent
    def broader(self, word: str, *, top: int = 10) -> list[Neighbour]:
        """What `word` is a kind of."""
        return kinds(self.store, "broader", word, top)

    @consistent
    def narrower(self, word: str, *, top: int = 10) -> list[Neighbour]:
        """The kinds of `word`."""
        return kinds(self.store, "narrower", word, top)

    def learn(
        self,
        *,
        seed: int = 0,
        workers: int | None = None,
        encoder: str | None = None,
        words_only: bool = False,
        progress: OnProgress = quiet,
    ) -> Json:
        """Learn the lexicon from the index's present articles, and sum it up.

        `encoder` adds a pretrained model's view of each word and, unless `words_only`, of each article.
        """
        from esrel.learning import learn

        self.reopen()
        return learn(
            self.store, seed=seed, workers=workers, encoder=encoder, words_only=words_only, progress=progress
        )

    def save_tuning(self, tuning: Mapping[str, float]) -> None:
        """Store defaults with the index: `rare`, and `threshold.METHOD` for each hypernymy method."""
        self.reopen()
        self.store.save_tuning(tuning)
