"""The Query DSL for an existing index. Words go in as people wrote them, for each field to analyse."""

from collections.abc import Iterable, Sequence

from esrel.stores.base import Json
from esrel.stores.existing.mapping import Field


def holds(fields: Sequence[Field], phrase: str) -> Json:
    """The phrase is in one of the fields. The score is the sum of their BM25 scores."""
    return _any_of(_within(field, {"match_phrase": {field.name: phrase}}) for field in fields)


def holds_both(fields: Sequence[Field], first: str, second: str) -> Json:
    return {"bool": {"must": [holds(fields, first), holds(fields, second)]}}


def marked(fields: Sequence[Field], word: str, beta: float) -> Json:
    """Scores `beta` where one of the fields has the word, less `min(beta, 0)` everywhere."""
    has_word = _any_of(_within(field, _has_word(field, word)) for field in fields)
    # A boost cannot be negative, so the articles without the word gain what those with it would lose.
    gains = has_word if beta > 0 else {"bool": {"must_not": has_word}}
    return {"constant_score": {"filter": gains, "boost": abs(beta)}}


def _has_word(field: Field, word: str) -> Json:
    if field.kind == "text":
        return {"match": {field.name: {"query": word, "operator": "and"}}}
    # The engines ignore the case of ASCII letters only.
    spellings = [word] if word.isascii() else dict.fromkeys([word.lower(), word.capitalize(), word.upper()])
    return _any_of({"term": {field.name: {"value": s, "case_insensitive": True}}} for s in spellings)


def _within(field: Field, query: Json) -> Json:
    if field.nested is None:
        return query
    return {"nested": {"path": field.nested, "query": query, "score_mode": "max", "ignore_unmapped": True}}


def _any_of(queries: Iterable[Json]) -> Json:
    first, *rest = queries
    return {"bool": {"should": [first, *rest]}} if rest else first
