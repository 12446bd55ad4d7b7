"""Files of pairs and files of terms."""

from esrel.errors import InputError
from esrel.files import StrPath
from esrel.tables.header import is_numeric
from esrel.tables.table import Table, read_table

_STEMS = (
    *("word", "term", "text", "phrase", "sentence", "concept", "entity", "item", "lemma", "keyword"),
    *("doc", "document", "question", "col", "column", "wort", "mot", "palabra", "単語", "語"),
)
FIRST = (*(stem + mark for stem in _STEMS for mark in "1a"), "first word", "w1", "a")
SECOND = (*(stem + mark for stem in _STEMS for mark in "2b"), "second word", "w2", "b")
_ROLES = ("hyponym", "hypernym", "hypo", "hyper", "source", "target", "下位語", "上位語")
PAIR_NAMES = (*FIRST, *SECOND, *_ROLES)
TERM_NAMES = ("term", "terms", "word", "words", "keyword", "keywords", "phrase", "query", "lemma", "単語")
_TALLIES = ("count", "frequency", "freq", "score", "weight", "rank", "id")


def pair_columns(table: Table) -> tuple[int, int]:
    """The columns named like `word1` and `word2`, wherever they stand; otherwise the first two."""
    if table.find(FIRST) is None and table.find(SECOND) is None:
        return 0, 1
    return table.column(FIRST), table.column(SECOND)


def read_pairs(
    path: StrPath, *, header: bool | None = None, encoding: str | None = None
) -> list[tuple[str, str]]:
    """The pairs of words, phrases or texts in a file, in order."""
    table = read_table(path, (*PAIR_NAMES, "score"), header=header, encoding=encoding)
    if not table.rows:
        raise InputError(f"{table.name} holds no pairs: write one to a line, as in coffee,tea.")
    first, second = pair_columns(table)
    return [(table.text(row, first), table.text(row, second)) for row in table.rows]


def read_terms(path: StrPath, *, header: bool | None = None, encoding: str | None = None) -> list[str]:
    """The terms in a file, one to a line or in a column named like `term`, in order."""
    table = read_table(path, (*TERM_NAMES, *_TALLIES), header=header, encoding=encoding, one_column=True)
    if not table.rows:
        raise InputError(f"{table.name} holds no terms: write one to a line.")
    if table.header is None:
        for row in table.rows:
            if any(cell and not is_numeric(cell) for cell in row.cells[1:]):
                raise table.error(row, "several terms; write one to a line, or head their column 'term'.")
    column = table.find(TERM_NAMES) or 0
    return [table.text(row, column) for row in table.rows]
