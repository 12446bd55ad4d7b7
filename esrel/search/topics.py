"""What a lexicon keeps for search: each stem's rarity and its place among the corpus's topics.

The topics are the SVD of the documents' TFIDF vectors: ESA's concept space, smoothed. A document's own vector
is the sum of its stems', so one that was written after `learn` has one too.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import cache, cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from esrel.arrays import Floats, Ints, from_bytes, principal_axes, ridge, to_bytes, unit_rows
from esrel.relatedness.encoder import Encoder, add_encoded, stored_encoder
from esrel.stores.arrayfile import ArrayWriter, key_hashes
from esrel.stores.base import Json
from esrel.stores.corpus import Corpus, Page, bounded
from esrel.stores.lexicon import Lexicon
from esrel.words import Analysis, Analyzer
from esrel.words.languages import SEGMENTED, stemmer

if TYPE_CHECKING:
    from scipy.sparse import csr_array

# What a long text is about shows in its opening, and a search reads a hundred of them.
OPENING = 2500
DIMENSIONS = 128
# Any first pages are a fair sample, and the topics have settled by this many of their stems.
_MAX_POSTINGS = 2_000_000
_MAX_STEMS = 60_000
_MAX_SPELLINGS = 200_000
_MAX_REMEMBERED_FORMS = 200_000
# The numbers of stems that the lexicon lacks are hashes, from here up.
_UNSEEN = 1 << 32
STOP = -1


@cache
def cutter(language: str) -> Analyzer:
    """Words in lower case, which need no dictionary."""
    return Analysis(language, stemming=language in SEGMENTED).analyzer


@lru_cache(100_000)
def stem_of(language: str, form: str) -> str:
    """Nothing for a stop word."""
    token = cutter(language).token(form)
    return "" if token.stop else stemmer(language)(token.term)


def encoded_text(title: str, text: str) -> str:
    return f"{title} {text[:OPENING]}".strip()


class Topics:
    """With no lexicon it knows no stem, and all are equally rare."""

    def __init__(self, language: str, lexicon: Lexicon | None = None) -> None:
        self.language, self.lexicon = language, lexicon
        self.analyzer = cutter(language)
        self._numbers: dict[str, int] = {}
        self.encoder = lexicon.summary["encoder"] if lexicon and "documents.encoded" in lexicon else None
        self.method = "encoder" if self.encoder else "lexicon" if lexicon else "window"

    @classmethod
    def of(cls, lexicon: Lexicon) -> Topics:
        return cls(lexicon.summary["language"], lexicon)

    def numbers(self, forms: Sequence[str]) -> Ints:
        """Each form's stem: its row in the lexicon, a number past them, or `STOP`."""
        known = self._numbers
        try:
            return np.fromiter(map(known.__getitem__, forms), np.int64, len(forms))
        except KeyError:
            if len(known) > _MAX_REMEMBERED_FORMS:
                known = self._numbers = {}
        new = list({form for form in forms if form not in known})
        stems = [stem_of(self.language, form) for form in new]
        numbers = (key_hashes(stems) >> np.uint64(24)).astype(np.int64) + _UNSEEN
        if self.lexicon:
            rows = self.lexicon.rows("stems", stems)
            numbers = np.where(rows >= 0, rows, numbers)
        known.update(zip(new, np.where(list(map(bool, stems)), numbers, STOP).tolist(), strict=True))
        return np.fromiter(map(known.__getitem__, forms), np.int64, len(forms))

    def knows(self, word: str) -> bool:
        """Whether the corpus has the word, in this or another form."""
        return word in self.spellings or 0 <= self.numbers([word])[0] < _UNSEEN

    def facts(self, stems: Ints) -> tuple[Floats, Floats, Floats, Floats]:
        """Each stem's idf and burstiness, and the direction and the length of its vector."""
        if not self.lexicon:
            ones = np.ones(len(stems), np.float32)
            return ones, ones, np.zeros((len(stems), 1), np.float32), ones
        # The last row stands for every stem that was too rare to keep.
        rows = np.minimum(stems, len(self.lexicon["stems.facts"]) - 1)
        idf, burstiness, length = self.lexicon["stems.facts"].take(rows, axis=0).T
        return idf, burstiness, from_bytes(self.lexicon["stems.vectors"].take(rows, axis=0)), length

    def encoded(self, query: str, texts: Sequence[str], topics: Floats) -> tuple[Floats, Floats]:
        """The encoder's vectors. Those of texts that it has not seen are estimated from their topics."""
        assert self.lexicon
        rows = self.lexicon.rows("documents.texts", texts)
        vectors = from_bytes(self.lexicon["documents.encoded"].take(rows, axis=0))
        vectors[rows < 0] = _with_intercept(topics[rows < 0]) @ self.lexicon["documents.projection"]
        return stored_encoder(self.lexicon.summary["encoder"]).encode([query])[0], vectors

    @cached_property
    def spellings(self) -> dict[str, int]:
        """How many documents have each word."""
        if not self.lexicon:
            return {}
        return dict(
            zip(self.lexicon.json("spellings"), self.lexicon["spellings.counts"].tolist(), strict=True)
        )

    def warm(self) -> None:
        """Load what the first search would have to."""
        if self.spellings and self.encoder:
            stored_encoder(self.encoder)


unlearned_topics = cache(Topics)


def tfidf(counts: Floats | Ints, idf: Floats) -> Floats:
    """Of the counts that are above 0."""
    return np.asarray((1 + np.log(counts)) * idf, np.float32)


class _Part(NamedTuple):
    stems: list[str]
    counts: csr_array
    """Pages by those stems."""
    spellings: dict[str, int]


def learn_topics(
    file: ArrayWriter, corpus: Corpus, words: Iterable[str], seed: int
) -> tuple[Floats, Counter[str]]:
    """Add the stems and spellings to a lexicon, and give the first pages' vectors and the spellings.

    `words` are those of whole texts, which a repair may offer though no opening has them.
    """
    from scipy.sparse import csr_array, vstack

    numbers: dict[str, int] = {}
    blocks, spellings = [], Counter[str]()
    with closing(corpus.map("Finding topics", partial(_read, corpus.analysis.language))) as parts:
        for stems, counts, written in parts:
            columns = np.array([numbers.setdefault(stem, len(numbers)) for stem in stems], np.int32)
            blocks.append((counts.data, columns[counts.indices], counts.indptr))
            spellings.update(written)
            spellings = bounded(spellings, 4 * _MAX_SPELLINGS)
            if sum(len(block[0]) for block in blocks) >= _MAX_POSTINGS:
                break
    sized = [csr_array(block, (len(block[2]) - 1, len(numbers))) for block in blocks]
    matrix: Any = vstack(sized, format="csr") if sized else csr_array((0, 0), dtype=np.float32)
    pages, holders = matrix.shape[0], np.bincount(matrix.indices, minlength=len(numbers))
    kept = np.argsort(-holders, kind="stable")[: min(np.count_nonzero(holders > 1), _MAX_STEMS)]
    matrix, holders = matrix[:, kept], holders[kept]
    idf = np.log((pages + 1) / np.append(holders, 1))
    # A word that a text repeats if it has it at all is what the text is about (Church and Gale, 1995).
    repeated = np.bincount(matrix.indices, matrix.data > 1, len(kept))
    usual = (repeated.sum() + 1) / (holders.sum() + 1)
    burstiness = np.append((repeated + 2 * usual) / (holders + 2), usual) / usual
    matrix.data = tfidf(matrix.data, idf[matrix.indices])
    rows = np.repeat(np.arange(pages), np.diff(matrix.indptr))
    matrix.data /= np.sqrt(np.bincount(rows, matrix.data**2))[rows]
    size = min(DIMENSIONS, pages // 4, len(kept) // 4)
    basis = principal_axes(matrix, size, np.random.default_rng(seed))[0] if size else np.zeros((len(kept), 1))
    padded = np.pad(basis, [(0, 1), (0, 0)])

    file.add_keys("stems", np.array(list(numbers), object)[kept])
    file.add("stems.vectors", to_bytes(padded))
    file.add(
        "stems.facts", np.column_stack([idf, burstiness, np.linalg.norm(padded, axis=1)]).astype(np.float32)
    )
    spellings = Counter({word.lower(): 1 for word in words if word.isalpha()} | spellings)
    common = dict(spellings.most_common(_MAX_SPELLINGS))
    file.add_json("spellings", list(common))
    file.add("spellings.counts", np.array(list(common.values()), np.int32))
    return unit_rows(np.asarray(matrix @ basis)), spellings


def learn_documents(
    file: ArrayWriter, corpus: Corpus, topics: Floats, encoder: Encoder, earlier: Lexicon | None
) -> Json:
    """Add the encoder's vector of each page. Those that `earlier` has for the same text are kept."""

    def texts() -> Iterator[str]:
        return (encoded_text(page.title, page.text) for page in corpus.pages())

    vectors, count = add_encoded(file, "documents", texts, encoder, earlier, corpus.progress)
    file.add("documents.projection", ridge(_with_intercept(topics), from_bytes(vectors[: len(topics)])))
    return {"encoded": count}


def _with_intercept(rows: Floats) -> Floats:
    return np.pad(rows, [(0, 0), (0, 1)], constant_values=1)


def _read(language: str, pages: list[Page]) -> _Part:
    from scipy.sparse import csr_array

    analyzer = cutter(language)
    split, bounds = analyzer.split_all(["\n".join([p.title, p.text[:OPENING], *p.categories]) for p in pages])
    owners = bounds.searchsorted(split.starts, "right") - 1
    forms = {form: number for number, form in enumerate(dict.fromkeys(split.forms))}
    tokens = np.fromiter(map(forms.__getitem__, split.forms), np.int32, len(split.forms))

    def counted(keys: Iterable[str]) -> tuple[list[str], csr_array]:
        numbers = {"": 0}
        columns = np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.int32)[tokens]
        table = csr_array((np.ones(len(tokens), np.float32), (owners, columns)), (len(pages), len(numbers)))
        return list(numbers)[1:], table[:, 1:]

    words, table = counted(word * word.isalpha() for word in map(analyzer.term, forms))
    holders = np.bincount(table.indices, minlength=len(words)).tolist()
    return _Part(*counted(stem_of(language, form) for form in forms), dict(zip(words, holders, strict=True)))
