"""The regression's features for the words of one article."""

from collections.abc import Sequence

import numpy as np

from esrel import layout
from esrel.arrays import Floats
from esrel.article import Article, concept_number
from esrel.relatedness import esa
from esrel.relatedness.concepts import ConceptSpace
from esrel.words import Analyzer
from esrel.words.postings import invert


def layout_codes(article: Article, analyzer: Analyzer) -> dict[str, int]:
    """The layout code of each of the article's terms."""
    postings = invert([article], analyzer)
    return dict(zip(postings.terms, postings.layout.tolist(), strict=True))


def word_codes(space: ConceptSpace, article: Article, words: Sequence[str]) -> list[int | None]:
    """Each word's layout code; None if it is not one word of the article."""
    analyzer = space.store.analysis.analyzer
    codes = layout_codes(article, analyzer)
    return [codes.get(tokens[0].term) if len(tokens) == 1 else None for tokens in analyzer.tokens(words)]


def word_tfidfs(space: ConceptSpace, article: Article, words: Sequence[str]) -> Floats:
    """From the store, so that a fitted beta applies to the very value that vectors are made of."""
    bags, concept = space.bags(words), concept_number(article.id)
    idfs = space.idfs(term for bag in bags for term in bag)
    vectors = space.store.vectors(idfs, layout.PLAIN_TFIDF, 1, [concept])
    values = {term: esa.entries(v, np.array([concept]))[0] for term, v in zip(idfs, vectors, strict=True)}
    return np.array([sum(map(values.__getitem__, bag)) for bag in bags], np.float64)
