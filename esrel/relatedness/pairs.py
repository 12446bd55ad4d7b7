"""How related two words or texts are, and the articles that make them so."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
from more_itertools import chunked

from esrel.arrays import Floats, has_direction
from esrel.checks import check_method, distinct_texts
from esrel.layout import Formula, Weights
from esrel.relatedness import esa
from esrel.relatedness.concepts import CONCEPT_METHODS, Bag, ConceptSpace, Weighting, has_layout, parts_at
from esrel.relatedness.dense import blend, encoder_vectors, vectors_of
from esrel.stores.base import Pair, Store, Vector
from esrel.stores.lexicon import lexicon_of
from esrel.words import joined_terms

RELATEDNESS_METHODS = (*CONCEPT_METHODS, "blend")
EVIDENCE = 5
# Bounds the vectors that one call holds at a time.
_PAIRS_AT_ONCE = 5000
# A vector with over a hundredth of the articles blurs more than it adds to the dense one.
_ARTICLES_A_CONCEPT, _FEWEST_CONCEPTS = 100, 50
_ARTICLES_READ = 100


@dataclass(frozen=True, slots=True)
class SharedConcept:
    """An article in both vectors."""

    id: str
    title: str
    contribution: float
    """What it adds to the cosine of the two concept vectors."""
    a: Mapping[str, float]
    """What each feature of the regression adds to its weight for `a`."""
    b: Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Relatedness:
    a: str
    b: str
    method: str
    score: float | None
    """From 0 to 1, or None if either side has no known word."""
    unknown: tuple[str, ...] = ()
    """Whichever of `a` and `b` have no known word."""
    evidence: tuple[SharedConcept, ...] = ()
    encoder_share: float | None = None
    """If the lexicon has an encoder: how much of the score came from it, and not from the corpus."""


def relatedness(
    store: Store,
    pairs: Sequence[Pair],
    *,
    method: str | None,
    weights: Weights | None,
    top_concepts: int,
    rare: float | None,
    explain: bool,
) -> list[Relatedness]:
    """By default, by the best method that the index can serve."""
    chosen, answer = check_method(method, RELATEDNESS_METHODS) if method else None, concept_relatedness
    space = ConceptSpace(store)
    if chosen == "blend" or (not chosen and not weights and store.lexicon):
        chosen, answer = (
            "pmad" if weights or has_layout(store, Formula(Weights(), "pmad")) else "esa",
            blended_relatedness,
        )
        top_concepts = min(top_concepts, max(space.size // _ARTICLES_A_CONCEPT, _FEWEST_CONCEPTS))
    weighting = Weighting.choose(store, chosen, weights, top_concepts, rare)
    chunks = chunked(pairs, _PAIRS_AT_ONCE)
    return [result for some in chunks for result in answer(space, some, weighting, explain)]


def blended_relatedness(
    space: ConceptSpace, pairs: Sequence[Pair], weighting: Weighting, explain: bool
) -> list[Relatedness]:
    lexicon, texts = lexicon_of(space.store), distinct_texts(chain.from_iterable(pairs))
    rows, tokens = {text: row for row, text in enumerate(texts)}, space.store.lexicon_tokens(texts)
    a, b = np.array([(rows[a], rows[b]) for a, b in pairs]).T

    def cosines(vectors: Floats) -> Floats:
        known = has_direction(vectors)
        return np.where(known[a] & known[b], np.vecdot(vectors[a], vectors[b]), np.nan)

    answers = concept_relatedness(space, pairs, weighting, explain)
    concept = np.array([answer.score for answer in answers], np.float64)
    # The lexicon may still have a word that the view no longer holds.
    dense = np.where(np.isnan(concept), np.nan, cosines(vectors_of(lexicon, tokens)))
    scores, shares = blend(concept, dense, cosines(encoder_vectors(lexicon, texts)))
    # An index's own analyzer may keep `wolf` from `wolves`.
    keys = np.array(list(map(joined_terms, tokens)), object)
    scores[(keys[a] == keys[b]) & ~np.isnan(concept)] = 1
    has_encoder = "words.encoded" in lexicon
    return [
        replace(
            answer,
            method="blend",
            score=1.0 if answer.score == 1 else None if math.isnan(score) else score,
            encoder_share=share if has_encoder else None,
        )
        for answer, score, share in zip(answers, scores.tolist(), shares.tolist(), strict=True)
    ]


def concept_relatedness(
    space: ConceptSpace, pairs: Sequence[Pair], weighting: Weighting, explain: bool
) -> list[Relatedness]:
    texts = distinct_texts(chain.from_iterable(pairs))
    bags = dict(zip(texts, space.bags(texts), strict=True))
    known = [(a, b) for a, b in pairs if bags[a] and bags[b]]
    by_formula: dict[Formula, list[Pair]] = {}
    for pair, formula in zip(
        known, weighting.formulas(space, [(bags[a], bags[b]) for a, b in known]), strict=True
    ):
        by_formula.setdefault(formula, []).append(pair)

    answers = {}
    for formula, some in by_formula.items():
        texts = distinct_texts(chain.from_iterable(some))
        vectors = dict(
            zip(texts, space.vectors([bags[text] for text in texts], formula, weighting.top), strict=True)
        )
        for a, b in some:
            is_alike = bags[a] == bags[b]
            score = _alike(space.store, a, b, vectors[a]) if is_alike else esa.cosine(vectors[a], vectors[b])
            evidence: tuple[SharedConcept, ...] = ()
            if explain:
                shared = esa.strongest(esa.cosine_parts(vectors[a], vectors[b]), EVIDENCE)
                evidence = _explain(space, shared, bags[a], bags[b], formula, weighting.top)
            answers[a, b] = Relatedness(a, b, weighting.method, score, evidence=evidence)
    return [
        answers.get((a, b))
        or Relatedness(a, b, weighting.method, None, tuple(t for t in (a, b) if not bags[t]))
        for a, b in pairs
    ]


def _alike(store: Store, a: str, b: str, vector: Vector) -> float:
    """For texts that the store takes for one. If only its stemmer does, the articles tell them apart."""
    first, second = ({t.term for t in tokens if not t.stop} for tokens in store.lexicon_tokens([a, b]))
    if first == second:
        return 1.0
    articles = store.articles(esa.strongest(vector, _ARTICLES_READ).concepts.tolist())
    held = [set(terms) for terms in store.analysis.analyzer.terms([f"{x.title}\n{x.text}" for x in articles])]
    with_a, with_b, with_both = (
        sum(words <= terms for terms in held) for words in (first, second, first | second)
    )
    return with_both / (math.sqrt(with_a * with_b) + 1)


def _explain(
    space: ConceptSpace, shared: Vector, a: Bag, b: Bag, formula: Formula, top: int
) -> tuple[SharedConcept, ...]:
    if not len(shared.concepts):
        return ()
    parts_a, parts_b = (space.feature_parts(bag, formula, top, shared.concepts) for bag in (a, b))
    return tuple(
        SharedConcept(*heading, float(shared.weights[n]), parts_at(parts_a, n), parts_at(parts_b, n))
        for n, heading in enumerate(space.store.headings(shared.concepts.tolist()))
        if heading.id
    )
