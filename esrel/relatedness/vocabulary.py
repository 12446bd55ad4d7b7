"""The one pass over the text: its tokens as arrays, and which words and phrases get a vector."""

from array import array
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from xxhash import xxh3_64_intdigest

from esrel.arrays import Bools, Ints
from esrel.stores.corpus import Corpus, Page, bounded
from esrel.words import Analysis, Forms
from esrel.words.base import code_points

MAX_WORDS = 100_000
MAX_PHRASES = 20_000
_MIN_WORD_COUNT = 2
_MIN_PHRASE_COUNT = 3
# The share of its rarest word's uses that a phrase must have.
_MIN_COHESION = 0.02
MAX_PHRASE_LENGTH = 4
# About 300 MB. The counts only choose the vocabulary, so the rarest can be forgotten.
_MAX_TALLIED = 2_000_000
# About 300 MB. Common forms come back at once when the table starts over.
_MAX_REMEMBERED_FORMS = 800_000
_MIXER = np.uint64(0x9E3779B97F4A7C15)


class Part(NamedTuple):
    """The tokens of some pages."""

    terms: Ints
    """The hash of each distinct form's term."""
    stop: Bools
    """Whether each distinct form is a stop word."""
    forms: Ints
    """Each token's place among the distinct forms."""
    joined: Bools
    """Whether each token may continue a phrase from the one before."""
    page_starts: Ints


class Tokenised(NamedTuple):
    tally: Counter[str]
    """By a key, which is terms with blanks between; then a tab, and one way of writing it."""
    paths: list[Path]

    def parts(self) -> Iterator[Part]:
        for path in self.paths:
            with np.load(path) as arrays:
                yield Part(**arrays)


def tokenise(corpus: Corpus) -> Tokenised:
    tally: Counter[str] = Counter()
    paths: list[Path] = []
    for part, counts in corpus.map("Counting words", partial(_read, corpus.analysis)):
        paths.append(corpus.folder / f"tokens-{len(paths)}.npz")
        np.savez(paths[-1], **part._asdict())
        tally.update(counts)
        tally = bounded(tally, _MAX_TALLIED)
    _known_forms.cache_clear()
    return Tokenised(tally, paths)


def key_hash(key: str) -> int:
    """What `extended` makes of the hashes of the key's terms."""
    mixed = 0
    for term in key.split(" "):
        mixed = (mixed * int(_MIXER) + xxh3_64_intdigest(term.encode())) % 2**64
    return mixed


def extended(hashes: Ints, following: Ints) -> Ints:
    """The hashes of phrases that are one token longer."""
    return hashes * _MIXER + following


class _KnownForms(dict[str, int]):
    """Maps a form to its place in the lists, analysing it the first time that it turns up."""

    def __init__(self, analysis: Analysis) -> None:
        super().__init__()
        self._token = analysis.analyzer.token
        self.terms: list[str] = []
        self.spellings: list[str] = []
        self.hashes, self.stop = array("Q"), array("b")

    def __missing__(self, form: str) -> int:
        term, word, stop = self._token(form)
        self.terms.append(term)
        self.spellings.append(f"{term}\t{word}")
        self.hashes.append(xxh3_64_intdigest(term.encode()))
        self.stop.append(stop)
        return self.setdefault(form, len(self))


_known_forms = lru_cache(maxsize=1)(_KnownForms)


def _read(analysis: Analysis, pages: list[Page]) -> tuple[Part, Counter[str]]:
    if len(_known_forms(analysis)) > _MAX_REMEMBERED_FORMS:
        _known_forms.cache_clear()
    known, lines = _known_forms(analysis), [line for page in pages for line in (page.title, page.text)]
    text, (split, bounds) = "\n".join(lines), analysis.analyzer.split_all(lines)
    numbers = np.fromiter(map(known.__getitem__, split.forms), np.int32, len(split.forms))
    uses, stop = np.bincount(numbers, minlength=len(known)), np.array(known.stop, np.bool_)
    part = Part(
        terms=np.array(known.hashes, np.uint64)[uses > 0],
        stop=stop[uses > 0],
        forms=(np.cumsum(uses > 0, dtype=np.int32) - 1)[numbers],
        joined=_joined(text, split),
        page_starts=split.starts.searchsorted(bounds[:-1:2]),
    )
    counts: Counter[str] = Counter()
    words = np.flatnonzero(uses * ~stop)
    for spelling, count in zip(
        map(known.spellings.__getitem__, words.tolist()), uses[words].tolist(), strict=True
    ):
        counts[spelling] = counts.get(spelling, 0) + count
    for start, end, count in _repeated_runs(part):
        key = " ".join(map(known.terms.__getitem__, numbers[start:end].tolist()))
        counts[f"{key}\t{text[split.starts[start] : split.ends[end - 1]]}"] += count
    return part, counts


def _joined(text: str, split: Forms) -> Bools:
    gaps = split.starts[1:] - split.ends[:-1]
    between = code_points(text).take(split.ends[:-1], mode="clip") if len(gaps) else gaps
    joined = np.zeros(len(split.forms), np.bool_)
    joined[1:] = (gaps == 0) | ((gaps == 1) & ((between == ord(" ")) | (between == ord("-"))))
    return joined


def _repeated_runs(part: Part) -> Iterator[tuple[int, int, int]]:
    """The first place and the count of each short run of words between stop words or punctuation."""
    content = ~part.stop[part.forms]
    continues = np.zeros(len(content) + 1, np.bool_)
    continues[1:-1] = content[1:] & content[:-1] & part.joined[1:]
    starts = np.flatnonzero(content & ~continues[:-1])
    lengths = np.flatnonzero(content & ~continues[1:]) + 1 - starts
    for length in range(2, MAX_PHRASE_LENGTH + 1):
        some = starts[lengths == length]
        hashes: Ints = np.zeros(len(some), np.uint64)
        for step in range(length):
            hashes = extended(hashes, part.forms[some + step].astype(np.uint64))
        _, firsts, counts = np.unique(hashes, return_index=True, return_counts=True)
        for start, count in zip(some[firsts[counts > 1]].tolist(), counts[counts > 1].tolist(), strict=True):
            yield start, start + length, count


class Terms(NamedTuple):
    """Words, commonest first, and then phrases."""

    keys: list[str]
    words: list[str]
    counts: Ints


def choose_terms(tally: Mapping[str, int]) -> Terms:
    totals: Counter[str] = Counter()
    for spelling, count in tally.items():
        totals[spelling.partition("\t")[0]] += count
    ranked = sorted(key for key, count in totals.items() if count >= _MIN_WORD_COUNT)
    ranked.sort(key=totals.__getitem__, reverse=True)
    words = [key for key in ranked if " " not in key][:MAX_WORDS]
    phrases = [key for key in ranked if " " in key and _is_phrase(key, totals)][:MAX_PHRASES]
    spellings: dict[str, dict[str, int]] = {key: {} for key in words + phrases}
    for spelling, count in tally.items():
        key, _, word = spelling.partition("\t")
        if key in spellings:
            spellings[key][word] = count
    return Terms(
        list(spellings),
        list(map(_usual_spelling, spellings.values())),
        np.array([totals[key] for key in spellings], np.int64),
    )


def _usual_spelling(counts: Mapping[str, int]) -> str:
    """The commonest, unless its singular or lower-case form is common too."""
    word = max(sorted(counts), key=counts.__getitem__)
    singulars = [word[:-1], word[:-2], f"{word[:-3]}y"] if word.endswith("s") else []
    plainer = [*map(str.lower, singulars), *singulars, word.lower()]
    return next((other for other in plainer if counts.get(other, 0) * 4 >= counts[word]), word)


def _is_phrase(key: str, totals: Counter[str]) -> bool:
    rarest = min(totals[term] for term in key.split(" "))
    return totals[key] >= max(_MIN_PHRASE_COUNT, _MIN_COHESION * rarest) and not any(map(str.isdigit, key))
