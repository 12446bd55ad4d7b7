"""The one reader of delimited files: pairs, terms, gold sets, rating sheets and CSV corpora."""

from esrel.tables.header import Names, column_key
from esrel.tables.lists import FIRST, PAIR_NAMES, SECOND, pair_columns, read_pairs, read_terms
from esrel.tables.rows import Row
from esrel.tables.table import Table, parse_table, read_table, stream_table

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
