"""Everything that the corpus says is a kind of something, as arrays."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import orjson
from numpy.typing import NDArray

from esrel.hypernymy.nouns import CLAIM, QUOTE, fingerprint
from esrel.hypernymy.reading.english import EnglishReader
from esrel.hypernymy.reading.grammar import Reader
from esrel.hypernymy.reading.japanese import JapaneseReader
from esrel.hypernymy.reading.tagger import Tagger, count_usage
from esrel.stores.corpus import Corpus, Page, bounded
from esrel.words import Analyzer

_MAX_NOUNS = 150_000
_MAX_SPELLINGS = 1_500_000
# Any first parts are a fair sample, and these hold some four million words.
_USAGE_PARTS = 6
# By cue. A definition is worth keeping even if nothing else names its noun.
_WORTH = np.array([3, 2, 2, 2, 1, 1])
# People ask about plain words far more than about names and chance phrases.
_PLAIN_WORD_BONUS = 4


class Claims(NamedTuple):
    nouns: list[str]
    """Words and phrases in the singular and in their usual case, the most spoken of first."""
    claims: NDArray[Any]
    """The numbers of two nouns, the cue that ties them, and the number of the quote that does."""
    quotes: NDArray[Any]
    """The number of a page, and which piece of its text. A category has no length."""
    pages: list[str]
    """Their ids."""


def read_claims(corpus: Corpus) -> Claims:
    """Each part waits on disk until it is known which nouns are worth keeping."""
    files: list[Path] = []
    spellings: Counter[str] = Counter()
    for part in corpus.map("Finding kinds", partial(_read_part, _reader(corpus))):
        files.append(corpus.folder / f"claims-{len(files)}.npz")
        texts = np.frombuffer(orjson.dumps([part.nouns, part.pages]), np.uint8)
        np.savez(files[-1], texts=texts, claims=part.claims, quotes=part.quotes)
        weights, size = _WORTH[part.claims["cue"]], len(part.nouns)
        worth = sum(np.bincount(part.claims[end], weights, size) for end in ("narrow", "broad"))
        spellings.update(dict(zip(part.nouns, np.asarray(worth, np.int64).tolist(), strict=True)))
        spellings = bounded(spellings, _MAX_SPELLINGS)
    return _joined(map(_load, files), *_numbered(spellings, corpus.analysis.analyzer))


def _reader(corpus: Corpus) -> Reader:
    if corpus.analysis.language == "ja":
        return JapaneseReader(corpus.analysis)
    with closing(corpus.map("Telling nouns from other words", count_usage)) as samples:
        return EnglishReader(Tagger(islice(samples, _USAGE_PARTS)).known)


def _read_part(read: Reader, pages: list[Page]) -> Claims:
    numbers: dict[str, int] = defaultdict(count().__next__)
    claims: list[tuple[int, ...]] = []
    quotes: list[tuple[int, ...]] = []
    for number, page in enumerate(pages):
        start = 0
        for text, said in read(page) if page.text or page.categories else ():
            # A sentence counts once for a pair, however many ways it can be read.
            claims += [(numbers[a], numbers[b], cue, len(quotes)) for a, b, cue in dict.fromkeys(said)]
            if text in page.categories:
                quotes.append((number, 0, 0, fingerprint(text)))
            else:
                start = at if (at := page.text.find(text, start)) >= 0 else max(page.text.find(text), 0)
                quotes.append((number, start, len(text), fingerprint(text)))
    return Claims(list(numbers), np.array(claims, CLAIM), np.array(quotes, QUOTE), [p.id for p in pages])


def _load(file: Path) -> Claims:
    with np.load(file) as arrays:
        nouns, pages = orjson.loads(arrays["texts"].data)
        return Claims(nouns, arrays["claims"], arrays["quotes"], pages)


def _numbered(spellings: Counter[str], analyzer: Analyzer) -> tuple[list[str], dict[str, int]]:
    """The nouns that are worth keeping, and which of them each spelling is."""
    common = dict(spellings.most_common(2 * _MAX_NOUNS))
    keys = dict(zip(common, map(" ".join, analyzer.terms(list(common))), strict=True))
    totals: Counter[str] = Counter()
    usual: dict[str, str] = {}
    for spelling, key in keys.items():
        totals[key] += common[spelling] * (_PLAIN_WORD_BONUS if spelling.islower() and " " not in key else 1)
        if usual.setdefault(key, spelling).lower() == f"{spelling}s" or spelling == key:
            usual[key] = spelling
    del totals[""]
    rows = {key: row for row, (key, _) in enumerate(totals.most_common(_MAX_NOUNS))}
    return [usual[key] for key in rows], {
        spelling: rows[key] for spelling, key in keys.items() if key in rows
    }


def _joined(parts: Iterator[Claims], nouns: Sequence[str], numbers: dict[str, int]) -> Claims:
    """The parts' claims about these nouns."""
    claims, quotes, quoted = [np.zeros(0, CLAIM)], [np.zeros(0, QUOTE)], 0
    pages: list[str] = []
    for part in parts:
        renumbered = np.array([numbers.get(noun, -1) for noun in part.nouns], np.int32)
        a = part.claims["narrow"] = renumbered[part.claims["narrow"]]
        b = part.claims["broad"] = renumbered[part.claims["broad"]]
        part.claims["quote"] += quoted
        part.quotes["page"] += len(pages)
        claims.append(part.claims[(a >= 0) & (b >= 0) & (a != b)])
        quotes.append(part.quotes)
        quoted += len(part.quotes)
        pages += part.pages
    return Claims(list(nouns), np.concatenate(claims), np.concatenate(quotes), pages)
