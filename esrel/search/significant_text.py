"""The peer: expansion by the engines' own `significant_text` aggregation.

Its settings were chosen on the same queries as esrel's, the odd-numbered ones of Cranfield and Medline.
"""

from esrel.index import Index
from esrel.search.feedback import content_words
from esrel.stores import clauses
from esrel.stores.base import Json

SAMPLE = 10
TERMS = 40
WEIGHT = 1.0
HEURISTIC = "jlh"


def significant_text_query(index: Index, text: str, *, sample: int = SAMPLE) -> Json:
    """The query for `text`, with the terms that stand out in the `sample` best hits of each shard."""
    target = index.store.target
    field = target.roles["text"][0].name
    significant = {"field": field, "size": TERMS, "min_doc_count": 2, HEURISTIC: {}}
    sampled = {"sampler": {"shard_size": sample}, "aggs": {"terms": {"significant_text": significant}}}
    body = {"query": target.query(text), "size": 0, "track_total_hits": False, "aggs": {"sample": sampled}}
    (reply,) = target.search_all([body], [f"aggregations.sample.terms.buckets.{k}" for k in ("key", "score")])
    buckets = reply.get("aggregations", {}).get("sample", {}).get("terms", {}).get("buckets", ())
    words = min(len(content_words(target.analysis.analyzer, text)), clauses.FOR_TEXT)
    scale = WEIGHT * words / (sum(bucket["score"] for bucket in buckets) or 1)
    # The keys are terms of the index, which must not be analysed again.
    extra = [{"term": {field: {"value": one["key"], "boost": one["score"] * scale}}} for one in buckets]
    return target.query(text, extra)
