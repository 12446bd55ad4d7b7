"""Everything that the corpus says is a kind of something, tallied in bounded memory."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson
import zstandard
from scipy.sparse import csr_array

from esrel.arrays import Ints
from esrel.hypernymy.reading.english import EnglishReader
from esrel.hypernymy.reading.grammar import Cue, Reader, Statement
from esrel.hypernymy.reading.japanese import JapaneseReader
from esrel.hypernymy.reading.tagger import Tagger, count_usage, guess
from esrel.stores.corpus import Corpus, Page, bounded

MAX_NOUNS = 100_000
_MAX_SPELLINGS = 1_500_000
_MAX_PAIRS_A_CUE = 2_000_000
# Parts come in the order of a hash, so the first few are a fair sample: some eight million words.
_USAGE_PARTS = 12
# A definition is worth keeping even if nothing else names its noun.
_WORTH: dict[int, int] = {
    Cue.DEFINITION: 3,
    Cue.COPULA: 2,
    Cue.EXAMPLE: 2,
    Cue.OTHER: 2,
    Cue.LOOSE: 1,
    Cue.SIBLING: 1,
}
# People ask about plain words far more than about names and chance phrases.
_PLAIN_WORD_BONUS = 4


class Claims(NamedTuple):
    nouns: list[str]
    """Words and phrases in the singular and in their usual case, the most spoken of first."""
    counts: list[csr_array]
    """For each cue, how often it ties a narrower noun (the row) to a broader one."""
    files: list[Path]

    def statements(self) -> Iterator[Statement]:
        for file in self.files:
            yield from map(Statement._make, orjson.loads(zstandard.decompress(file.read_bytes())))


def read_claims(corpus: Corpus) -> Claims:
    files: list[Path] = []
    spellings: Counter[str] = Counter()
    for packed, worth in corpus.map("Finding kinds", partial(_read_part, _reader(corpus))):
        files.append(corpus.folder / f"claims-{len(files)}")
        files[-1].write_bytes(packed)
        spellings.update(worth)
        spellings = bounded(spellings, _MAX_SPELLINGS)
    nouns = _usual_spellings(spellings)
    del spellings
    return Claims(nouns, _count(Claims(nouns, [], files)), files)


def numbering(nouns: list[str]) -> dict[str, int]:
    """A rare word's plural is known for one only now, when its singular has turned up too."""
    plurals = {f"{noun.lower()}s": number for number, noun in enumerate(nouns)}
    return plurals | {noun.lower(): number for number, noun in enumerate(nouns)}


def _reader(corpus: Corpus) -> Reader:
    if corpus.analysis.language == "ja":
        return JapaneseReader(corpus.analysis)
    with closing(corpus.map("Telling nouns from other words", count_usage)) as samples:
        return EnglishReader(Tagger(islice(samples, _USAGE_PARTS)).known)


def _read_part(reader: Reader, pages: list[Page]) -> tuple[bytes, Counter[str]]:
    statements = reader(pages)
    worth: Counter[str] = Counter()
    for statement in statements:
        for narrow, broad, cue in statement.claims:
            worth[narrow] += _WORTH[cue]
            worth[broad] += _WORTH[cue]
    return zstandard.compress(orjson.dumps(statements, default=tuple), 1), worth


def _usual_spellings(spellings: Counter[str]) -> list[str]:
    totals: Counter[str] = Counter()
    usual: dict[str, str] = {}
    for spelling, worth in spellings.most_common():
        totals[spelling.lower()] += worth * (_PLAIN_WORD_BONUS if _is_plain_word(spelling) else 1)
        usual.setdefault(spelling.lower(), spelling)
    for noun in [noun for noun in totals if usual[noun].islower() and guess(noun) == "p"]:
        if noun[:-1] in totals:
            totals[noun[:-1]] += totals.pop(noun)
    return [usual[noun] for noun, _ in totals.most_common(MAX_NOUNS)]


def _is_plain_word(noun: str) -> bool:
    return noun.islower() and " " not in noun


def _count(claims: Claims) -> list[csr_array]:
    numbers = numbering(claims.nouns)
    totals = [_counted(np.zeros((0, 2), np.int32), len(claims.nouns)) for _ in Cue]
    for file in claims.files:
        # A sentence counts once for a pair, however many ways it can be read.
        found = [
            (numbers.get(narrow.lower(), -1), numbers.get(broad.lower(), -1), cue)
            for statement in claims._replace(files=[file]).statements()
            for narrow, broad, cue in {(narrow, broad, cue) for narrow, broad, cue in statement.claims}
        ]
        table = np.array(found, np.int32).reshape(-1, 3)
        rows, columns, cues = table.T
        for cue in Cue:
            kept = (cues == cue) & (rows >= 0) & (columns >= 0) & (rows != columns)
            totals[cue] = _bounded(totals[cue] + _counted(table[kept], len(claims.nouns)))
    return totals


def _counted(pairs: Ints, size: int) -> csr_array:
    return csr_array((np.ones(len(pairs), np.float32), (pairs[:, 0], pairs[:, 1])), (size, size))


def _bounded(counts: csr_array) -> csr_array:
    """Past the limit, forget the half of the pairs that was said least often."""
    if counts.nnz > _MAX_PAIRS_A_CUE:
        counts.data[counts.data.argsort(kind="stable")[: counts.nnz // 2]] = 0
        counts.eliminate_zeros()
    return counts
