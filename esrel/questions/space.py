"""Words and texts as vectors over a store's articles."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict

import numpy as np

from esrel.arrays import Floats, Ints
from esrel.layout import Formula, Weights
from esrel.measures import esa
from esrel.memo import Memo
from esrel.stores.base import Store, Vector

Bag = dict[str, int]
"""A text's known terms and how often it has each."""

# About 160 MB of vectors, or 20,000 words at the default pruning.
_MAX_CACHED_ENTRIES = 10_000_000
_MAX_CACHED_COUNTS = 1_000_000


class ConceptSpace:
    """Asks the store only for what it has not seen yet. It lasts for one revision of an index."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._frequencies = Memo[str, int](_MAX_CACHED_COUNTS)
        self._vectors = Memo[tuple[int, str], Vector](_MAX_CACHED_ENTRIES, lambda v: len(v.concepts) + 20)
        self._weightings: dict[tuple[Formula, int], int] = {}

    def frequencies(self, terms: Iterable[str]) -> dict[str, int]:
        """Each term's document frequency."""
        return self._frequencies.get(terms, self.store.term_counts)

    def idfs(self, terms: Iterable[str]) -> dict[str, float]:
        return {term: esa.idf(self.store.size, count) for term, count in self.frequencies(terms).items()}

    def bags(self, texts: Sequence[str]) -> list[Bag]:
        """A word stands for itself, even a stop word; a text is its known words but the stop words."""
        analysed = [
            [token.term for token in tokens if len(tokens) == 1 or not token.stop]
            for tokens in self.store.tokens(texts)
        ]
        known = self.frequencies(term for terms in analysed for term in terms)
        return [Counter(filter(known.__getitem__, terms)) for terms in analysed]

    def term_vectors(self, terms: Iterable[str], formula: Formula, top: int) -> dict[str, Vector]:
        """The pruned vectors of known terms."""

        def fetch(missing: Sequence[tuple[int, str]]) -> Iterable[Vector]:
            return map(esa.positive, self.store.vectors(self.idfs(term for _, term in missing), formula, top))

        # A number stands for the formula, which is slow to hash.
        number = self._weightings.setdefault((formula, top), len(self._weightings))
        found = self._vectors.get(((number, term) for term in terms), fetch)
        return {term: vector for (_, term), vector in found.items()}

    def vectors(self, bags: Sequence[Bag], formula: Formula, top: int) -> list[Vector]:
        of_terms = self.term_vectors((term for bag in bags for term in bag), formula, top)
        return [
            of_terms[next(iter(bag))]
            if len(bag) == 1
            else esa.positive(esa.weighted_sum([of_terms[t] for t in bag], self._coefficients(bag, of_terms)))
            for bag in bags
        ]

    def feature_parts(self, bag: Bag, formula: Formula, top: int, concepts: Ints) -> dict[str, Floats]:
        """What each feature adds to a vector's entries. The regression is linear, so each is asked alone."""
        whole, idfs = self.term_vectors(bag, formula, top), self.idfs(bag)
        kept = np.array([esa.entries(whole[term], concepts) > 0 for term in bag])
        factors = kept * np.array(self._coefficients(bag, whole))[:, None]
        missing = self.store.missing_features(formula)
        parts = {}
        for feature, beta in asdict(formula.weights).items():
            if beta and feature not in missing:
                alone = Formula(Weights.only(**{feature: 1.0}), formula.variant)
                values = self.store.vectors(idfs, alone, len(concepts), concepts.tolist())
                parts[feature] = beta * (factors * [esa.entries(v, concepts) for v in values]).sum(axis=0)
        return parts

    def _coefficients(self, bag: Bag, vectors: dict[str, Vector]) -> list[float]:
        if len(bag) == 1:
            return [1.0]
        return [esa.text_coefficient(bag[term], idf, vectors[term]) for term, idf in self.idfs(bag).items()]
