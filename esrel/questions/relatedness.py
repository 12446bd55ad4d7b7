"""How related two words or texts are, and the articles that make them so."""

from collections.abc import Sequence
from itertools import chain

from esrel.answers import Concept, Relatedness, SharedConcept
from esrel.arrays import Floats
from esrel.layout import Formula
from esrel.measures import esa
from esrel.questions.checks import check_count, distinct_texts
from esrel.questions.space import Bag, ConceptSpace
from esrel.questions.weighting import Weighting
from esrel.stores.base import Pair, Vector

EVIDENCE = 5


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


def concepts(space: ConceptSpace, text: str, weighting: Weighting, top: int) -> list[Concept]:
    (bag,) = space.bags(distinct_texts([text]))
    (formula,) = weighting.formulas(space, [[bag]])
    best = esa.strongest(space.vectors([bag], formula, weighting.top)[0], check_count("--top", top))
    headings = space.store.headings(best.concepts.tolist())
    return [
        Concept(*heading, weight) for heading, weight in zip(headings, best.weights.tolist(), strict=True)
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
