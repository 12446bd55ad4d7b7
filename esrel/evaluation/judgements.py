"""Queries and relevance judgements, as BEIR and TREC lay them out."""

import html
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from esrel.errors import InputError
from esrel.files import StrPath, display_name, read_text
from esrel.tables import Names, Row, Table, column_key, parse_table
from esrel.tables.json_lines import COMMENTS, is_json, json_lines
from esrel.tables.rows import line_error

Queries = dict[str, str]
"""Each query's text under its id."""
Judgements = Mapping[str, dict[str, int]]
"""For each query's id, the grade of each document's id. From 1 up, a document is relevant."""

_QUERY_ID = ("query-id", "qid", "_id", "topic", "topic id", "num", "number")
_QUERY_TEXT = ("text", "query", "query text", "question", "title", "search term")
_DOCUMENT_ID = ("corpus-id", "doc-id", "docno", "document id", "document", "doc", "pid", "product id")
_GRADE = ("score", "relevance", "rel", "grade", "label", "rating", "judgement", "judgment")
_MAX_GRADE = 100

_COMMENT = re.compile(r"^[ \t]*(?:#|//|%|```).*", re.M)
_NUMBERED_ID = re.compile(r"(\D*+)0*(\d{1,20})(?:\.0)?")
_TREC_JUDGEMENT = re.compile(
    r"^ *+([^\s\",;]++)[ \t]+(Q?[\d.]+)[ \t]+([^\s\"]+)[ \t]+(L?-?[\d.]+)[ \t]*$", re.M
)
# As in the Million Query track, `1:text`, or with a space for the colon.
_NUMBERED_LINE = re.compile(r'([\w-]*\d)(?:: *| +)([^\s,;|"][^\t]*)')
_SMART_QUERY = re.compile(r"^\.I +(\S+).*\n(?:(?!\.[IW]\b).*\n)*\.W.*\n((?:(?!\.[A-Z]\b).*\n)*)", re.M)

_TOPIC_START = re.compile(r"<(?:top|topic)(\s[^<>]*|)>", re.I)
_QUERY_START = re.compile(r"<query(\s[^<>]*|)>", re.I)
_TOPIC_NUMBER = re.compile(
    r"""(?:\A[^<>]*?\b(?:number|num|id|qid|q)\s*=\s*["']?|<(?:num|number|id|qid|identifier)>\s*(?:number:)?)"""
    r"""\s*([^\s<>"']+)""",
    re.I,
)
# Best first: some years' topics have only a description.
_TOPIC_TEXTS = [
    re.compile(rf"<(?:\w\w-)?(?:{tags})(?:\s[^<>]*)?>\s*(?:topic:|description:)?([^<]*)", re.I)
    for tags in ("title|query|text|content", "summary|question|desc|description")
]
_XML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_CDATA = re.compile(r"<!\[CDATA\[(.*?)(?:\]\]>|\Z)", re.S)

# The line where a query stands, its id and its text.
_Entry = tuple[int, str, str]


def read_queries(path: StrPath, *, encoding: str | None = None) -> Queries:
    """JSON, TREC topics, a table of id and text, or a query to a line, which are numbered from 1."""
    name = display_name(path)
    queries: Queries = {}
    for line, id, text in _entries(read_text(path, encoding=encoding), name):
        text = " ".join(text.split())
        if queries.setdefault(id, text) != text:
            raise line_error(name, line, f"another query has the id {id!r}; give each its own.")
    if not queries:
        raise InputError(
            f'{name} holds no queries: write one to a line, as in {{"_id": "1", "text": "tea"}}.'
        )
    return queries


def read_judgements(path: StrPath, *, encoding: str | None = None) -> Judgements:
    """BEIR's `query-id corpus-id score`, as a table or JSON, or TREC's `topic iteration document grade`."""
    table = _judgement_table(read_text(path, encoding=encoding), display_name(path))
    if not table.rows:
        raise InputError(f"{table.name} holds no judgements: write a query id, a document id and a grade.")
    is_trec = table.header is None and table.rows[0].filled > 3
    query = table.column((*_QUERY_ID, "query"), 0)
    document, grade = table.column(_DOCUMENT_ID, 1 + is_trec), table.column(_GRADE, 2 + is_trec)
    if is_trec and table.rows[0].filled > 4:
        raise table.error(table.rows[0], "more than four columns; give judgements, not a run.")
    judgements: dict[str, dict[str, int]] = {}
    seen: dict[tuple[str, str, str], int] = {}
    for row in table.rows:
        value = _grade(table, row, grade)
        query_id, document_id = table.text(row, query), table.text(row, document)
        # TREC's second column may be a subtopic, each with its own grade. The best one counts.
        if seen.setdefault((query_id, document_id, row.cell(1) if is_trec else ""), value) != value:
            raise table.error(row, "this document already has another grade for the query; keep one.")
        grades = judgements.setdefault(query_id, {})
        grades[document_id] = max(value, grades.get(document_id, value))
    return _ByTopic(judgements)


class _ByTopic(Mapping[str, dict[str, int]]):
    """Also finds the judgements of topic `MB001` or `001` under `1`, and the other way round."""

    def __init__(self, judgements: dict[str, dict[str, int]]) -> None:
        self._judgements = judgements
        self._by_number: dict[str, list[re.Match[str]]] = {}
        for id in filter(None, map(_NUMBERED_ID.fullmatch, judgements)):
            self._by_number.setdefault(id[2], []).append(id)

    def __getitem__(self, id: str) -> dict[str, int]:
        if id not in self._judgements and (asked := _NUMBERED_ID.fullmatch(id)):
            others = self._by_number.get(asked[2], [])
            # `dev-1` is not `test-1`.
            if len(others) == 1 and len({asked[1], others[0][1]} - {""}) < 2:
                id = others[0][0]
        return self._judgements[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._judgements)

    def __len__(self) -> int:
        return len(self._judgements)

    def __repr__(self) -> str:
        return repr(self._judgements)


def _judgement_table(text: str, name: str) -> Table:
    if not is_json(text):
        text = _COMMENT.sub("", text)
        # TREC's files mix spaces and tabs.
        if not _TREC_JUDGEMENT.sub("", text).strip():
            text = _TREC_JUDGEMENT.sub(r"\1\t\2\t\3\t\4", text)
        return parse_table(text, name, (*_QUERY_ID, "query", *_DOCUMENT_ID, *_GRADE))
    rows: list[Row] = []
    for line, record in json_lines(text, name):
        if all(isinstance(grades, dict) for grades in record.values()):
            found = [(id, *graded) for id, grades in record.items() for graded in grades.items()]
        else:
            found = [tuple(_member(record, names) for names in (_QUERY_ID, _DOCUMENT_ID, _GRADE))]
        rows += [Row(line, ["" if cell is None else str(cell).strip() for cell in cells]) for cells in found]
    return Table(name, [_QUERY_ID[0], _DOCUMENT_ID[0], _GRADE[0]], rows)


def _grade(table: Table, row: Row, column: int) -> int:
    # NTCIR writes L0 to L4.
    level = re.fullmatch(r"L(\d)", row.cell(column))
    value = float(level[1]) if level else table.number(row, column)
    if not value.is_integer() or abs(value) > _MAX_GRADE:
        raise table.error(row, f"the grade is {value:g}; write a whole number up to {_MAX_GRADE}.")
    return int(value)


def _entries(text: str, name: str) -> Iterator[_Entry]:
    start = comments.end() if (comments := re.match(COMMENTS, text)) else 0
    if text.startswith("<", start):
        return _topics(text, name)
    if text.startswith(".I ", start):
        found = _SMART_QUERY.findall(text + "\n")
        return ((place, id, query) for place, (id, query) in enumerate(found, 1))
    if re.match(r'\[\s*"', text[start:]):
        return _listed(text[start:], name)
    return _json_queries(text, name) if text.startswith(("{", "["), start) else _table_queries(text, name)


def _member(record: dict[str, Any], names: Names) -> Any:
    values = {column_key(key): value for key, value in record.items()}
    return next((values[key] for key in map(column_key, names) if key in values), None)


def _json_queries(text: str, name: str) -> Iterator[_Entry]:
    for line, record in json_lines(text, name):
        id, query = _member(record, _QUERY_ID), _member(record, _QUERY_TEXT)
        id = int(id) if isinstance(id, float) and id.is_integer() else id
        if isinstance(id, str | int) and isinstance(query, str):
            yield line, str(id).strip(), query
        elif id is None and query is None and all(isinstance(value, str) for value in record.values()):
            yield from ((line, id, query) for id, query in record.items())
        else:
            raise line_error(name, line, 'a query needs "_id" and "text"; add what is missing.')


def _listed(text: str, name: str) -> Iterator[_Entry]:
    try:
        queries = [query.encode(errors="replace").decode() for query in json.loads(text)]
    except (ValueError, AttributeError, RecursionError) as error:
        raise InputError(f'{name} is not a whole list of queries: write it as in ["tea", "rum"].') from error
    return ((1, str(number), query) for number, query in enumerate(queries, 1))


def _topics(text: str, name: str) -> Iterator[_Entry]:
    text = _XML_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    text = _CDATA.sub(lambda data: html.escape(data[1]), text)
    before, *parts = (_TOPIC_START if _TOPIC_START.search(text) else _QUERY_START).split(text)
    line = before.count("\n") + 1
    for attributes, body in zip(parts[::2], parts[1::2], strict=True):
        topic = f"{attributes}>{body}"
        number = _TOPIC_NUMBER.search(topic)
        texts = [found for tags in _TOPIC_TEXTS for found in tags.findall(body)] + [body.partition("<")[0]]
        query = next(filter(str.strip, texts), None)
        if not (number and query):
            raise line_error(name, line, "a topic needs <num> and <title>; add what is missing.")
        # TREC's topic 051 is 51 in its judgements.
        yield line, re.sub(r"^0+(?=\d+$)", "", number[1]), html.unescape(query)
        line += topic.count("\n")


def _table_queries(text: str, name: str) -> Iterator[_Entry]:
    lines = {line: query.strip() for line, query in enumerate(_COMMENT.sub("", text).split("\n"), 1)}
    numbered = {line: _NUMBERED_LINE.fullmatch(query) for line, query in lines.items() if query}
    if all(numbered.values()):
        return ((line, found[1], found[2]) for line, found in numbered.items() if found)
    text = re.sub(r"(?m)^//.*", "", text)
    table = parse_table(text, name, (*_QUERY_ID, *_QUERY_TEXT), one_column=True)
    if table.find(_QUERY_ID) is None and all(len(row.cells) == 1 for row in table.rows):
        return ((row.line, str(number), row.cells[0]) for number, row in enumerate(table.rows, 1))
    id, query = table.column(_QUERY_ID, 0), table.column(_QUERY_TEXT, 1)
    return ((row.line, table.text(row, id), table.text(row, query)) for row in table.rows)
