"""The regression of Chan et al. (sections 2 and 4): least squares on the raters' mean, with t-tests."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import fmean

import numpy as np
from more_itertools import map_reduce

from esrel import layout
from esrel.arrays import Floats
from esrel.article import Article, concept_number
from esrel.errors import InputError
from esrel.evaluation.sheets import HIGHEST, LOWEST, RatedItem, Ratings
from esrel.index import Index
from esrel.layout import Variant, Weights
from esrel.relatedness import esa
from esrel.relatedness.concepts import ConceptSpace
from esrel.stores.opened import consistent
from esrel.tables.rows import line_error
from esrel.words import Analyzer
from esrel.words.postings import invert


@dataclass(frozen=True)
class Coefficient:
    """A row of the paper's table 2. If the feature could not be fitted, it has only a `note`."""

    feature: str
    coefficient: float | None = None
    standard_error: float | None = None
    t: float | None = None
    p: float | None = None
    note: str | None = None


@dataclass(frozen=True)
class Fit:
    variant: Variant
    coefficients: tuple[Coefficient, ...]
    items: int
    r_squared: float
    unrated: tuple[RatedItem, ...]
    """The rows that nobody rated, in any sheet."""

    def weights(self) -> Weights:
        """The betas, with 0 for each feature that was not fitted."""
        betas = {row.feature: row.coefficient or 0.0 for row in self.coefficients}
        if betas["tfidf"] < 0:
            raise InputError(
                "The fitted weight of tfidf is negative, which no engine can rank by: "
                f"check that {HIGHEST} means most relevant, or rate more words."
            )
        return Weights(**betas)


@consistent
def fit_layout(index: Index, ratings: Ratings, *, variant: Variant = "pmad") -> Fit:
    """Regress each word's mean rating, mapped from 1..7 to 0..1, on its features in its article."""
    groups = map_reduce(ratings.items, lambda item: (item.concept, item.word.casefold())).values()
    rated = [(rows[0], given) for rows in groups if (given := [r for row in rows for r in row.ratings])]
    unrated = tuple(rows[0] for rows in groups if not any(row.ratings for row in rows))
    relevance = (np.array([fmean(given) for _, given in rated]) - LOWEST) / (HIGHEST - LOWEST)
    if len(set(relevance)) < 2:
        raise InputError("Every word has the same rating, so there is nothing to fit: rate more words.")
    features = _features(ConceptSpace(index.store), [item for item, _ in rated], variant)
    coefficients, r_squared = least_squares(features, relevance)
    return Fit(variant, coefficients, len(rated), r_squared, unrated)


def least_squares(features: Mapping[str, Floats], target: Floats) -> tuple[tuple[Coefficient, ...], float]:
    """Each feature's coefficient and the intercept, with two-sided t-tests; and R²."""
    from scipy.special import stdtr

    columns, rows = _fittable(features, len(target))
    if (freedom := len(target) - len(columns)) < 1:
        raise InputError(f"{len(target)} rated words are too few to fit and test the weights: rate more.")
    design = np.column_stack(list(columns.values()))
    inverse = np.linalg.pinv(design)
    betas = inverse @ target
    residue = float(np.square(target - design @ betas).sum())
    errors = np.sqrt(np.square(inverse).sum(axis=1) * residue / freedom)
    for name, beta, error in zip(columns, betas.tolist(), errors.tolist(), strict=True):
        t = beta / error if error else None
        rows[name] = Coefficient(
            name, beta, error, t, None if t is None else 2 * float(stdtr(freedom, -abs(t)))
        )
    explained = 1 - residue / float(len(target) * target.var())
    return tuple(rows[name] for name in (*features, "intercept")), explained


def _fittable(features: Mapping[str, Floats], size: int) -> tuple[dict[str, Floats], dict[str, Coefficient]]:
    """The columns that each add something to those before them, and a note on each of the rest."""
    columns: dict[str, Floats] = {"intercept": np.ones(size)}
    left_out = {}
    for name, values in features.items():
        if not np.ptp(values):
            left_out[name] = Coefficient(name, note="never varies")
        elif np.linalg.matrix_rank(np.column_stack([*columns.values(), values])) == len(columns):
            left_out[name] = Coefficient(name, note="follows from the other features")
        else:
            columns[name] = values
    return columns, left_out


def _features(space: ConceptSpace, items: Sequence[RatedItem], variant: Variant) -> dict[str, Floats]:
    places = map_reduce(range(len(items)), lambda place: items[place].concept)
    ids = {item.concept: item.id for item in items if item.id}
    numbers = space.store.concepts_of(list(ids.values()))
    concepts = {key: key for key in places} | {key: numbers[id] for key, id in ids.items() if id in numbers}
    articles = {concept_number(one.id): one for one in space.store.articles(list(concepts.values()))}
    codes, tfidfs = np.zeros(len(items), np.uint32), np.zeros(len(items))
    for concept, own in places.items():
        if (article := articles.get(concept)) is None:
            problem = (
                f"this article is not in '{space.store.name}'; use the index that the sheet was made from."
            )
            raise line_error(items[own[0]].file, items[own[0]].line, problem)
        words = [items[place].word for place in own]
        for place, code in zip(own, word_codes(space, article, words), strict=True):
            if code is None:
                problem = f"{items[place].word[:40]!r} is not one word of {article.title!r}; restore the row."
                raise line_error(items[place].file, items[place].line, problem)
            codes[place] = code
        tfidfs[own] = word_tfidfs(space, concepts[concept], words)
    columns = chain(layout.features(codes, variant).items(), [("tfidf", tfidfs)])
    return {name: values.astype(np.float64) for name, values in columns}


def layout_codes(article: Article, analyzer: Analyzer) -> dict[str, int]:
    """The layout code of each of the article's terms."""
    postings = invert([article], analyzer)
    return dict(zip(postings.terms, postings.layout.tolist(), strict=True))


def word_codes(space: ConceptSpace, article: Article, words: Sequence[str]) -> list[int | None]:
    """Each word's layout code; None if it is not one word of the article."""
    analyzer = space.store.analysis.analyzer
    codes = layout_codes(article, analyzer)
    return [codes.get(tokens[0].term) if len(tokens) == 1 else None for tokens in analyzer.tokens(words)]


def word_tfidfs(space: ConceptSpace, concept: int, words: Sequence[str]) -> Floats:
    """From the store, so that a fitted beta applies to the very value that vectors are made of."""
    bags = space.bags(words)
    idfs = space.idfs(term for bag in bags for term in bag)
    vectors = space.store.vectors(idfs, layout.PLAIN_TFIDF, 1, [concept])
    values = {term: esa.entries(v, np.array([concept]))[0] for term, v in zip(idfs, vectors, strict=True)}
    return np.array([sum(map(values.__getitem__, bag)) for bag in bags], np.float64)
