"""Queries and relevance judgements, as BEIR and TREC lay them out."""

import html
import re
from collections.abc import Iterable, Iterator

from esrel.errors import InputError
from esrel.files import StrPath, display_name, read_text
from esrel.tables import column_key, parse_table, read_table
from esrel.tables.json_lines import is_json, json_lines
from esrel.tables.rows import line_error

Queries = dict[str, str]
"""Each query's text under its id."""
Judgements = dict[str, dict[str, int]]
"""For each query's id, the grade of each document's id. From 1 up, a document is relevant."""

_QUERY_ID = ("query-id", "qid", "_id", "topic", "topic id", "num", "number")
_QUERY_TEXT = ("text", "query", "question", "title")
_DOCUMENT_ID = ("corpus-id", "doc-id", "docno", "document id", "document", "doc", "pid")
_GRADE = ("score", "relevance", "rel", "grade", "label", "rating", "judgement", "judgment")
_MAX_GRADE = 100

_TOPIC_START = re.compile(r"<top(?:ic)?\b([^<>]*)>", re.IGNORECASE)
_TOPIC_NUMBER = re.compile(r"""(?:number\s*=\s*["']|<num>\s*(?:number:)?)\s*([^\s<"']+)""", re.IGNORECASE)
_TOPIC_TEXT = re.compile(r"<(?:title|query)>\s*(?:topic:)?([^<]*)", re.IGNORECASE)

# The line where a query stands, its id and its text.
_Entry = tuple[int, str, str]


def read_queries(path: StrPath, *, encoding: str | None = None) -> Queries:
    """BEIR's JSON lines, TREC topics, or a table of id and text."""
    name, text = display_name(path), read_text(path, encoding=encoding)
    if is_json(text):
        entries = _json_queries(text, name)
    elif text.lstrip().startswith("<"):
        entries = _topics(text, name)
    else:
        entries = _table_queries(text, name)
    return _by_id(entries, name)


def read_judgements(path: StrPath, *, encoding: str | None = None) -> Judgements:
    """BEIR's `query-id corpus-id score`, or TREC's `topic iteration document grade`."""
    table = read_table(path, (*_QUERY_ID, "query", *_DOCUMENT_ID, *_GRADE), encoding=encoding)
    if not table.rows:
        raise InputError(f"{table.name} holds no judgements: write a query id, a document id and a grade.")
    skipped = 1 if table.rows[0].filled > 3 else 0
    query = table.column((*_QUERY_ID, "query"), 0)
    document, grade = table.column(_DOCUMENT_ID, 1 + skipped), table.column(_GRADE, 2 + skipped)
    if table.header is None and table.rows[0].filled > 4:
        raise table.error(table.rows[0], "more than four columns; give judgements, not a run.")
    judgements: Judgements = {}
    for row in table.rows:
        value = table.number(row, grade)
        if not value.is_integer() or abs(value) > _MAX_GRADE:
            raise table.error(row, f"the grade is {value:g}; write a whole number up to {_MAX_GRADE}.")
        grades = judgements.setdefault(table.text(row, query), {})
        if grades.setdefault(table.text(row, document), int(value)) != value:
            raise table.error(row, "this document already has another grade for the query; keep one.")
    return judgements


def _by_id(entries: Iterable[_Entry], name: str) -> Queries:
    queries: Queries = {}
    for line, id, text in entries:
        if queries.setdefault(id, text) != text:
            raise line_error(name, line, f"another query has the id {id!r}; give each its own.")
    if not queries:
        raise InputError(
            f'{name} holds no queries: write one to a line, as in {{"_id": "1", "text": "tea"}}.'
        )
    return queries


def _json_queries(text: str, name: str) -> Iterator[_Entry]:
    for line, record in json_lines(text, name):
        values = {column_key(key): value for key, value in record.items()}
        id, query = (
            next((values[key] for key in map(column_key, names) if key in values), None)
            for names in (_QUERY_ID, _QUERY_TEXT)
        )
        if not isinstance(id, str | int) or not isinstance(query, str):
            raise line_error(name, line, 'a query needs "_id" and "text"; add what is missing.')
        yield line, str(id).strip(), query


def _topics(text: str, name: str) -> Iterator[_Entry]:
    before, *parts = _TOPIC_START.split(text)
    line = before.count("\n") + 1
    for attributes, body in zip(parts[::2], parts[1::2], strict=True):
        number, query = _TOPIC_NUMBER.search(attributes + body), _TOPIC_TEXT.search(body)
        if not (number and query):
            raise line_error(name, line, "a topic needs <num> and <title>; add what is missing.")
        # TREC's topic 051 is 51 in its judgements.
        yield line, re.sub(r"^0+(?=\d+$)", "", number[1]), " ".join(html.unescape(query[1]).split())
        line += (attributes + body).count("\n")


def _table_queries(text: str, name: str) -> Iterator[_Entry]:
    table = parse_table(text, name, (*_QUERY_ID, *_QUERY_TEXT))
    id, query = table.column(_QUERY_ID, 0), table.column(_QUERY_TEXT, 1)
    return ((row.line, table.text(row, id), table.text(row, query)) for row in table.rows)
