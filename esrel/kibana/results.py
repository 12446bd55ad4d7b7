"""The index of results that the dashboard shows. It is esrel's own, and all indexes of a cluster share it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from typing import Any

import orjson
from xxhash import xxh3_128_hexdigest

from esrel.errors import IndexNotFoundError, InputError, UsageError
from esrel.files import StrPath, display_name, read_text
from esrel.index import Index
from esrel.settings import mapping
from esrel.stores.base import Json, Pair
from esrel.stores.cluster.client import Client
from esrel.stores.cluster.owned import check_cluster_name, delete, ensure_owned, find_owned, refresh
from esrel.stores.places import Connection
from esrel.tables.json_lines import json_lines

RESULTS = "esrel-results"

# A document with the same values of these as an earlier one takes its place.
_IDENTITY = ("index", "kind", "term", "rank", "run", "series", "metric")


def publish(
    index: Index,
    *,
    pairs: Iterable[Pair] = (),
    terms: Iterable[str] = (),
    runs: Iterable[Mapping[str, Any]] = (),
    label: str | None = None,
    results: str = RESULTS,
    url: str | Connection | None = None,
) -> dict[str, int]:
    """Write scored pairs, terms and runs to `results`, and count the documents of each kind.

    `runs` are rows as `esrel eval` prints them, and `label` names them: by default, by the time.
    `results` is in the cluster at `url`, by default the index's own.
    """
    client = _client(url) if url else index.store.target.cluster
    if client is None:
        raise UsageError("Results go to a cluster, and this index is embedded: give --url or --target-url.")
    # Before the work, so that someone else's index is refused at once.
    find_owned(client, check_cluster_name(results))
    now = datetime.now(UTC).isoformat(timespec="seconds")
    found = [*run_documents(runs, label or now), *pair_documents(index, pairs), *term_documents(index, terms)]
    stamped = ({"index": index.store.name, "published": now} | document for document in found)
    documents = {_id(document): document for document in stamped}
    owned = ensure_owned(client, results, mapping("results"))
    client.bulk(owned.alias, ((id, orjson.dumps(document)) for id, document in documents.items()))
    refresh(client, owned)
    return dict(Counter(document["kind"] for document in documents.values()))


def unpublish(url: str | Connection, results: str = RESULTS) -> None:
    """Delete the index of results. One that esrel did not make is refused."""
    client = _client(url)
    owned = find_owned(client, check_cluster_name(results))
    if owned is None:
        raise IndexNotFoundError(f"There is no index '{results}' in {client.url}: check --results.")
    delete(client, owned)


def _client(url: str | Connection) -> Client:
    return Client(Connection(url) if isinstance(url, str) else url)


def _id(document: Json) -> str:
    return xxh3_128_hexdigest(orjson.dumps(list(map(document.get, _IDENTITY))))


ANSWERS_PER_TERM = 10
_HYPERNYMY = ("a", "b", "method", "relation", "score", "p", "r", "count_a", "count_b", "count_both")


def pair_documents(index: Index, pairs: Iterable[Pair]) -> Iterator[Json]:
    """Both measures for each pair, with the articles and sentences behind them."""
    listed = list(dict.fromkeys(pairs))
    if not listed:
        return
    answers = index.relatedness_pairs(listed, explain=True), index.hypernymy_pairs(listed, explain=True)
    for related, kind_of in zip(*answers, strict=True):
        yield {name: getattr(kind_of, name) for name in _HYPERNYMY} | {
            "kind": "pair",
            "term": [related.a, related.b],
            "relatedness": related.score,
            "relatedness_method": related.method,
            "evidence": {
                "concepts": [concept.title for concept in related.evidence],
                "articles": [heading.title for heading in kind_of.evidence],
                "sentences": [f"{one.text} ({one.title})" for one in kind_of.sentences],
            },
        }


def term_documents(index: Index, terms: Iterable[str]) -> Iterator[Json]:
    """One for each of a term's concepts and, with a lexicon, its related, broader and narrower terms."""
    lists = {"related": index.related, "broader": index.broader, "narrower": index.narrower}
    for term in dict.fromkeys(terms):
        answers = {"concept": [(one.title, one.weight) for one in index.concepts(term, top=ANSWERS_PER_TERM)]}
        for kind, ask in lists.items() if index.store.lexicon else ():
            answers[kind] = [(one.term, one.score) for one in ask(term, top=ANSWERS_PER_TERM)]
        for kind, some in answers.items():
            for rank, (answer, score) in enumerate(some, 1):
                yield {"kind": kind, "term": term, "rank": rank, "answer": answer, "score": score}


_MEASURE = re.compile(r"map|spearman|pearson|(ndcg|recall)_at_\d+|\w*(macro_f1|precision|accuracy)")
# Together these tell the rows of one evaluation apart.
_SERIES = ("gold", "method", "band", "fold")
_CURE = "give the output of `esrel eval ... --format json`"


def read_runs(path: StrPath) -> list[Json]:
    """The lines that `esrel eval ... --format json` printed."""
    name = display_name(path)
    rows = [row for _, row in json_lines(read_text(path), name)]
    if not rows:
        raise InputError(f"{name} holds no runs: {_CURE}.")
    return rows


def run_documents(rows: Iterable[Mapping[str, Any]], label: str) -> Iterator[Json]:
    for number, row in enumerate(rows, 1):
        measures = {name: value for name, value in row.items() if _MEASURE.fullmatch(name)}
        if not measures or not all(isinstance(value, int | float | None) for value in measures.values()):
            raise InputError(f"Run {number} has no figure such as map, spearman or macro_f1: {_CURE}.")
        series = " ".join(str(row[name]) for name in _SERIES if row.get(name))
        shared = {"kind": "run", "run": label, "series": series, "method": str(row.get("method", ""))}
        for name, value in measures.items():
            if value is not None:
                yield shared | {"metric": name, "value": float(value), "details": dict(row)}
