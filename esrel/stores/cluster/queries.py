"""The Query DSL for esrel's own index."""

from collections.abc import Sequence

from esrel.layout import BIT_NAMES, Formula
from esrel.stores.base import Json
from esrel.words import Phrase

BY_SCORE_THEN_CONCEPT = [{"_score": "desc"}, {"concept": "asc"}]


def holds(phrase: Phrase) -> Json:
    if len(phrase) == 1:
        return {"term": {"terms.all": phrase[0]}}
    return {"match_phrase": {"terms.all": " ".join(phrase)}}


def holds_both(first: Phrase, second: Phrase) -> Json:
    return {"bool": {"filter": [holds(first), holds(second)]}}


def has_concept(concepts: Sequence[int]) -> Json:
    return {"terms": {"concept": list(concepts)}}


def normalised_tf(term: str, boost: float, field_type: str) -> Json:
    if field_type == "sparse_vector":
        return {"term": {"terms.weights": {"value": term, "boost": boost}}}
    return {"rank_feature": {"field": f"terms.weights.{term}", "linear": {}, "boost": boost}}


def regression(term: str, idf: float, formula: Formula, field_type: str) -> Json:
    """The `bool` clauses that score each article with the term by the formula, less its `offset`."""
    should = []
    for name, weight in zip(BIT_NAMES, formula.bit_weights(), strict=True):
        has_bit = {"term": {f"terms.{name}": term}}
        if weight:
            # A boost cannot be negative, so the articles without the bit gain what those with it would lose.
            gains = has_bit if weight > 0 else {"bool": {"must_not": has_bit}}
            should.append({"constant_score": {"filter": gains, "boost": abs(weight)}})
    if boost := formula.weights.tfidf * idf:
        return {"must": normalised_tf(term, boost, field_type), "should": should, "filter": []}
    return {"should": should, "filter": [holds((term,))]}


def offset(formula: Formula) -> float:
    return formula.weights.intercept + sum(weight for weight in formula.bit_weights() if weight < 0)
