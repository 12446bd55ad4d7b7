"""An article as a document of `mappings/articles.json`, and back."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import orjson

from esrel.arrays import Ints
from esrel.article import STYLES, Article, concept_number
from esrel.layout import BIT_NAMES
from esrel.stores.base import Entry, Json, restore, structure
from esrel.words import Analysis, Postings, invert
from esrel.words.postings import expand_weights

SOURCE_FIELDS = ["id", "title", "text", "structure"]
_MAX_ID_BYTES = 512


def prepare_documents(articles: Sequence[Article], analysis: Analysis) -> list[bytes]:
    """Each article's JSON, as yet without an id: that is settled after the workers are done."""
    terms = _term_fields(invert(articles, analysis.analyzer), len(articles))
    return [
        orjson.dumps(_readable(article) | {"terms": t}) for article, t in zip(articles, terms, strict=True)
    ]


def finish_document(prepared: bytes, entry: Entry, token: str) -> bytes:
    load = {"token": token, "number": entry.number, **entry.identity._asdict()}
    head = {"id": entry.id, "concept": concept_number(entry.id), "load": load}
    return b"%b,%b" % (orjson.dumps(head)[:-1], prepared[1:])


def document_id(article_id: str) -> str:
    fits = 0 < len(article_id.encode()) <= _MAX_ID_BYTES
    return article_id if fits else f"concept:{concept_number(article_id)}"


def read_article(source: Json) -> Article:
    return restore(source["id"], source["title"], source["text"], *orjson.loads(source["structure"]))


def _readable(article: Article) -> Json:
    return {
        "title": article.title,
        "text": article.text,
        "categories": article.categories,
        "layout": {name: runs for name, style in STYLES.items() if (runs := article.styled(style))},
        # One string, as a server spends long on parsing thousands of numbers that it will not index.
        "structure": orjson.dumps(structure(article)).decode(),
    }


def _term_fields(postings: Postings, count: int) -> list[Json]:
    vocabulary = np.array(postings.terms, object)
    sequence = np.empty(len(postings.occurrences), np.intp)
    sequence[postings.occurrences] = np.repeat(postings.term, postings.frequency)
    tokens = vocabulary[sequence].tolist()
    parts = [" ".join(tokens[start:end]) for start, end in pairwise(postings.part_starts.tolist())]

    order = postings.article.argsort(kind="stable")
    terms, owners, codes = vocabulary[postings.term[order]], postings.article[order], postings.layout[order]
    weights = expand_weights(postings.weight[order]).tolist()
    fields: list[Json] = [
        {
            "all": parts[2 * n : 2 * n + 2],
            "weights": dict(zip(terms[run].tolist(), weights[run], strict=True)),
        }
        for n, run in enumerate(_runs(owners, count))
    ]
    for bit, name in enumerate(BIT_NAMES):
        chosen = np.flatnonzero(codes & 1 << bit)
        with_bit = terms[chosen].tolist()
        for article_fields, run in zip(
            fields, _runs(owners[chosen], count) if with_bit else (), strict=False
        ):
            if run.stop > run.start:
                article_fields[name] = " ".join(with_bit[run])
    return fields


def _runs(owners: Ints, count: int) -> list[slice]:
    return [slice(*bounds) for bounds in pairwise(owners.searchsorted(np.arange(count + 1)).tolist())]
