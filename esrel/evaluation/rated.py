"""Gold sets of rated pairs, in the forms that their authors publish."""

import re
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from esrel.errors import DownloadError, InputError
from esrel.files import STDIN, StrPath, chosen_encoding, display_name, read_text, short_name
from esrel.tables import FIRST, PAIR_NAMES, SECOND, Table, column_key, pair_columns, read_table
from esrel.tables.rows import is_numeric

# Best first: esrel measures relatedness, so a set that rates likeness too is read for its association.
_RATING_NAMES = (
    *("association", "relatedness", "relatedness_score", "human (mean)", "simlex999", "score", "rating"),
    *("mean", "average", "gold", "human", "similarity", "similarity_score", "sim"),
)
# MEN's lemma form writes `sun-n`.
_PART_OF_SPEECH = re.compile(r"(?<=.)-[nvjar]$", re.IGNORECASE)
_MAX_WORDS_IN_A_PHRASE = 4


class RatedPair(NamedTuple):
    a: str
    b: str
    rating: float


@dataclass(frozen=True)
class RatedSet:
    name: str
    pairs: tuple[RatedPair, ...]
    texts: bool = False
    """Whether the pairs are of texts, which are scored by Pearson's r and have no frequency."""

    @property
    def words(self) -> list[str]:
        return list(dict.fromkeys(word for a, b, _ in self.pairs for word in (a, b)))


def read_rated(
    path: StrPath, *, column: str | None = None, header: bool | None = None, encoding: str | None = None
) -> RatedSet:
    """Two words or texts and a rating in each row. `column` is the rating's name or number, from 1."""
    table = read_table(path, (*PAIR_NAMES, *_RATING_NAMES, column or ""), header=header, encoding=encoding)
    if not table.rows:
        raise InputError(f"{table.name} holds no pairs: write one to a line, as in coffee,tea,7.5.")
    numeric = numeric_columns(table)
    first, second = _word_columns(table, numeric)
    rating = _rating_column(table, column, [place for place in numeric if place > max(first, second)])
    pairs = [
        RatedPair(table.text(row, first), table.text(row, second), table.number(row, rating))
        for row in table.rows
    ]
    if all(_PART_OF_SPEECH.search(word) for a, b, _ in pairs for word in (a, b)):
        pairs = [RatedPair(a[:-2], b[:-2], rating) for a, b, rating in pairs]
    long = sum(len(pair.a.split()) > _MAX_WORDS_IN_A_PHRASE for pair in pairs)
    return RatedSet(short_name(path), tuple(pairs), texts=2 * long > len(pairs))


def read_rated_texts(texts: StrPath, matrix: StrPath, *, encoding: str | None = None) -> RatedSet:
    """Lee-50's form: a text to a line, and a square of ratings that is read above its diagonal."""
    lines = [line.strip() for line in read_text(texts, encoding=encoding).split("\n") if line.strip()]
    table = read_table(matrix, header=False, encoding=encoding)
    if len(table.rows) != len(lines) or len(lines) < 2:
        raise InputError(
            f"{display_name(texts)} has {len(lines)} texts and {table.name} has {len(table.rows)} rows: "
            "give two or more texts, with a row and a column of ratings for each."
        )
    pairs = (
        RatedPair(lines[a], lines[b], table.number(table.rows[a], b))
        for a, b in combinations(range(len(lines)), 2)
    )
    return RatedSet(short_name(texts), tuple(pairs), texts=True)


def numeric_columns(table: Table) -> list[int]:
    """Those that mostly hold numbers, so that a slip in one row is reported as that row's."""
    found = []
    for place in range(max(len(row.cells) for row in table.rows)):
        cells = [cell for row in table.rows if (cell := row.cell(place))]
        if 2 * sum(map(is_numeric, cells)) > len(cells):
            found.append(place)
    return found


def _word_columns(table: Table, numeric: Sequence[int]) -> tuple[int, int]:
    """With no names to go by, pass over row numbers and one-letter tags, such as parts of speech."""
    if table.find((*FIRST, *SECOND)) is not None:
        return pair_columns(table)
    textual = [place for place in range(len(table.rows[0].cells)) if place not in numeric]
    wordy = [place for place in textual if any(len(row.cell(place).encode()) > 1 for row in table.rows)]
    words = wordy if len(wordy) > 1 else textual
    if len(words) < 2:
        raise InputError(
            f"{table.name} does not have two columns of words: write rows as in coffee,tea,7.5, "
            "or give the texts of a square of ratings with --texts."
        )
    return words[0], words[1]


def _rating_column(table: Table, chosen: str | None, numeric: Sequence[int]) -> int:
    if chosen is not None:
        return int(chosen) - 1 if chosen.isdecimal() and int(chosen) else table.column([chosen])
    if (named := table.find(_RATING_NAMES)) is not None:
        return named
    if not numeric:
        raise InputError(f"{table.name} has no column of numbers after its words: choose one with --column.")
    if table.header and len(numeric) > 1:
        choices = ", ".join(table.header[place] for place in numeric)
        raise InputError(f"{table.name} has several columns of numbers ({choices}): choose with --column.")
    return numeric[0]


class Published(NamedTuple):
    url: str
    """Of a zip file."""
    member: str
    credit: str


PUBLISHED = {
    "wordsim353": Published(
        "https://gabrilovich.com/resources/data/wordsim353/wordsim353.zip",
        "combined.csv",
        "Finkelstein et al.",
    ),
    "men": Published(
        "https://staff.fnwi.uva.nl/e.bruni/resources/MEN.zip",
        "MEN_dataset_natural_form_full",
        "Bruni, Tran and Baroni",
    ),
    "simlex999": Published(
        "https://fh295.github.io/SimLex-999.zip", "SimLex-999.txt", "Hill, Reichart and Korhonen"
    ),
    "jwsan": Published(
        "http://www.utm.inf.uec.ac.jp/JWSAN/jwsan.zip", "jwsan-1400.csv", "Inohara and Utsumi"
    ),
}
_LEE_50 = ("lee.cor", "similarities0-1.txt")


def load_gold(
    source: StrPath,
    *,
    column: str | None = None,
    header: bool | None = None,
    texts: StrPath | None = None,
    encoding: str | None = None,
) -> RatedSet:
    """A file or, if there is none of that name, one of `PUBLISHED`, which is downloaded once.

    With `texts`, the file is a square of ratings. Either of Lee-50's two files stands for both.
    """
    path = Path(source)
    if texts is not None:
        return read_rated_texts(texts, source, encoding=encoding)
    if path.name in _LEE_50:
        # Its authors publish it in Latin-1.
        return read_rated_texts(
            *map(path.with_name, _LEE_50), encoding=chosen_encoding(encoding) or "latin-1"
        )
    if source == STDIN or (path.exists() and not path.is_dir()):
        return read_rated(source, column=column, header=header, encoding=encoding)
    if (name := column_key(str(source))) not in PUBLISHED:
        raise InputError(f"{source} is no file: give a gold set's path, or one of {', '.join(PUBLISHED)}.")
    with TemporaryDirectory() as folder:
        return replace(
            read_rated(_extract(PUBLISHED[name], folder), column=column, encoding=encoding), name=name
        )


def _extract(published: Published, folder: str) -> str:
    from esrel.download import download

    archive = download(published.url)
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = {PurePosixPath(member).name.lower(): member for member in zipped.namelist()}
            return zipped.extract(members[published.member.lower()], folder)
    except (zipfile.BadZipFile, zlib.error, KeyError) as error:
        # Or a proxy's error page would be served from the cache for good.
        archive.unlink()
        raise DownloadError(
            f"{published.url} is not a zip file with {published.member}: "
            "download the set yourself and give its path."
        ) from error
