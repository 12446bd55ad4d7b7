"""How related two words or texts are, and the articles that make them so."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
from more_itertools import chunked

from esrel.arrays import Floats
from esrel.checks import check_method, distinct_texts
from esrel.layout import Formula, Weights
from esrel.relatedness import esa
from esrel.relatedness.concepts import CONCEPT_METHODS, Bag, ConceptSpace, Weighting
from esrel.relatedness.dense import blend, dense_vectors
from esrel.stores.base import Pair, Store, Vector

RELATEDNESS_METHODS = (*CONCEPT_METHODS, "blend")
EVIDENCE = 5
# Bounds the vectors that one call holds at a time.
_PAIRS_AT_ONCE = 5000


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
    if chosen == "blend" or (not chosen and not weights and store.lexicon):
        chosen, answer = None if weights else "esa", blended_relatedness
    space, weighting = ConceptSpace(store), Weighting.choose(store, chosen, weights, top_concepts, rare)
    chunks = chunked(pairs, _PAIRS_AT_ONCE)
    return [result for some in chunks for result in answer(space, some, weighting, explain)]


def blended_relatedness(
    space: ConceptSpace, pairs: Sequence[Pair], weighting: Weighting, explain: bool
) -> list[Relatedness]:
    texts = distinct_texts(chain.from_iterable(pairs))
    vectors = dict(zip(texts, dense_vectors(space.store, texts), strict=True))
    answers = concept_relatedness(space, pairs, weighting, explain)
    dense = [vectors[a] @ vectors[b] if vectors[a].any() and vectors[b].any() else np.nan for a, b in pairs]
    scores = blend(np.array([answer.score or 0.0 for answer in answers]), np.array(dense)).tolist()
    return [
        replace(answer, method="blend", score=answer.score if answer.score in (None, 1) else score)
        for answer, score in zip(answers, scores, strict=True)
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
            # A word in every article has an idf of 0 and so no vector, yet it is still itself.
            score = 1.0 if bags[a] == bags[b] else esa.cosine(vectors[a], vectors[b])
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


def _explain(
    space: ConceptSpace, shared: Vector, a: Bag, b: Bag, formula: Formula, top: int
) -> tuple[SharedConcept, ...]:
    if not len(shared.concepts):
        return ()
    parts_a, parts_b = (space.feature_parts(bag, formula, top, shared.concepts) for bag in (a, b))
    return tuple(
        SharedConcept(*heading, float(shared.weights[n]), _at(parts_a, n), _at(parts_b, n))
        for n, heading in enumerate(space.store.headings(shared.concepts.tolist()))
    )


def _at(parts: dict[str, Floats], place: int) -> dict[str, float]:
    return {feature: float(values[place]) for feature, values in parts.items() if values[place]}
