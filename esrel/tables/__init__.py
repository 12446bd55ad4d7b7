"""The one reader of delimited files: pairs, terms, gold sets, rating sheets and CSV corpora."""

from esrel.tables.rows import Names, Row, column_key
from esrel.tables.table import (
    FIRST,
    PAIR_NAMES,
    SECOND,
    Table,
    pair_columns,
    parse_table,
    read_pairs,
    read_table,
    read_terms,
    stream_table,
)

__all__ = [
    "FIRST",
    "PAIR_NAMES",
    "SECOND",
    "Names",
    "Row",
    "Table",
    "column_key",
    "pair_columns",
    "parse_table",
    "read_pairs",
    "read_table",
    "read_terms",
    "stream_table",
]
