"""Words and texts as vectors over a store's articles, by each method of Chan et al."""

import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from esrel.arrays import Floats, Ints, offsets
from esrel.checks import check_count, check_method, check_share, distinct_texts
from esrel.errors import UsageError
from esrel.layout import PLAIN_TFIDF, VARIANTS, Formula, Variant, Weights
from esrel.memo import Memo
from esrel.relatedness import esa
from esrel.stores.base import Heading, Store, Vector

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Bag = dict[str, int]
"""A text's known terms and how often it has each."""

LAYOUT_METHODS = (*VARIANTS, "hybrid")
CONCEPT_METHODS = ("esa", *LAYOUT_METHODS)


@dataclass(frozen=True, slots=True)
class Concept:
    """An article, and its weight in a word's or text's vector."""

    id: str
    title: str
    weight: float
    parts: Mapping[str, float] = field(default_factory=dict)
    """With `explain`: what each feature of the regression adds to the weight."""


class ConceptSpace:
    """Lasts for one question, and asks the store for nothing twice."""

    def __init__(self, store: Store) -> None:
        self.store, self.size = store, store.size
        self._frequencies = Memo[str, int](sys.maxsize)

    def frequencies(self, terms: Iterable[str]) -> dict[str, int]:
        """Each term's document frequency."""
        return self._frequencies.get(terms, self.store.term_counts)

    def idfs(self, terms: Iterable[str]) -> dict[str, float]:
        return {term: esa.idf(self.size, count) for term, count in self.frequencies(terms).items()}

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
        idfs = self.idfs(terms)
        return dict(zip(idfs, map(esa.positive, self.store.vectors(idfs, formula, top)), strict=True))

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


@dataclass(frozen=True)
class Weighting:
    method: str
    formula: Formula
    top: int
    rare: float
    """For `hybrid`: the share of articles under which a word is rare."""

    @classmethod
    def choose(
        cls,
        store: Store,
        method: str | None = None,
        weights: Weights | None = None,
        top_concepts: int = esa.TOP_CONCEPTS,
        rare: float | None = None,
    ) -> Self:
        """The paper's best method that the store can serve, unless one is named."""
        betas = weights or Weights()
        if method is None:
            method = "hybrid" if has_layout(store, Formula(betas, "pmad")) else "esa"
        method = check_method(method, CONCEPT_METHODS)
        if method == "esa" and weights:
            raise UsageError("esa uses no weights: choose a layout method, such as --method pmad.")
        variant: Variant = next((variant for variant in VARIANTS if variant == method), "pmad")
        formula = PLAIN_TFIDF if method == "esa" else Formula(betas, variant)
        if not has_layout(store, formula):
            need = "where each word first stands" if variant == "pmt" else "layout"
            raise UsageError(
                f"{method} needs {need}, which '{store.name}' does not have: use --method esa, "
                "or map a role with --field and use pmad."
            )
        share = store.tuning.get("rare", esa.RARE_SHARE) if rare is None else rare
        return cls(
            method, formula, check_count("--top-concepts", top_concepts), check_share("cut-off", share)
        )

    def formulas(self, space: ConceptSpace, groups: Sequence[Sequence[Bag]]) -> list[Formula]:
        """The formula for each group of texts that are compared. A text is rare if all its words are."""
        if self.method != "hybrid":
            return [self.formula] * len(groups)
        counts = space.frequencies(term for group in groups for bag in group for term in bag)
        cutoff = self.rare * space.size
        return [
            self.formula if all(counts[term] < cutoff for bag in group for term in bag) else PLAIN_TFIDF
            for group in groups
        ]


def has_layout(store: Store, formula: Formula) -> bool:
    """Whether the store has any of the layout that the formula weighs, if it weighs any."""
    weighed = {name for name, beta in asdict(formula.weights).items() if beta} - {"tfidf", "intercept"}
    return not weighed or not weighed <= set(store.missing_features(formula))


class ConceptVectors(NamedTuple):
    matrix: csr_array
    """A row for each text, empty if it is unknown, and a column for each article that any of them has."""
    articles: list[Heading]


def concept_vectors(store: Store, texts: Sequence[str], weighting: Weighting) -> ConceptVectors:
    from scipy.sparse import csr_array

    distinct_texts(texts)
    space = ConceptSpace(store)
    bags = space.bags(texts)
    # One formula for all, so that any two rows can be compared.
    (formula,) = weighting.formulas(space, [bags])
    vectors = [esa.EMPTY, *space.vectors(bags, formula, weighting.top)]
    columns: Ints
    concepts, columns = np.unique(np.concatenate([v.concepts for v in vectors]), return_inverse=True)
    bounds = offsets([len(vector.concepts) for vector in vectors[1:]])
    matrix = csr_array(
        (np.concatenate([v.weights for v in vectors]), columns, bounds), (len(texts), len(concepts))
    )
    return ConceptVectors(matrix, space.store.headings(concepts.tolist()))


def concepts(store: Store, text: str, weighting: Weighting, top: int, explain: bool) -> list[Concept]:
    space = ConceptSpace(store)
    (bag,) = space.bags(distinct_texts([text]))
    (formula,) = weighting.formulas(space, [[bag]])
    best = esa.strongest(space.vectors([bag], formula, weighting.top)[0], check_count("--top", top))
    headings = space.store.headings(best.concepts.tolist())
    parts = space.feature_parts(bag, formula, weighting.top, best.concepts) if explain and headings else {}
    return [
        Concept(*heading, float(best.weights[n]), parts_at(parts, n))
        for n, heading in enumerate(headings)
        if heading.id
    ]


def parts_at(parts: dict[str, Floats], place: int) -> dict[str, float]:
    return {feature: float(values[place]) for feature, values in parts.items() if values[place]}
