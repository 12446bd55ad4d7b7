"""The one pass over the text: each part's tokens as arrays, and a tally of its words and phrases."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from xxhash import xxh3_64_intdigest

from esrel.analysis import Analysis, Forms, Token
from esrel.analysis.base import code_points
from esrel.arrays import Bools, Ints
from esrel.lexicon.corpus import Corpus, Page

MAX_PHRASE_LENGTH = 4
# About 400 MB. Past it the rarer half is forgotten, and the counts only choose the vocabulary.
_MAX_TALLIED = 2_000_000
_MIXER = np.uint64(0x9E3779B97F4A7C15)

Spelling = tuple[str, str]
"""A key, which is terms with blanks between, and one way of writing it."""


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
    tally: Counter[Spelling]
    paths: list[Path]

    def parts(self) -> Iterator[Part]:
        for path in self.paths:
            with np.load(path) as arrays:
                yield Part(**arrays)


def tokenise(corpus: Corpus) -> Tokenised:
    tally: Counter[Spelling] = Counter()
    paths: list[Path] = []
    for part, counts in corpus.map("Counting words", partial(_read, corpus.analysis)):
        paths.append(corpus.folder / f"tokens-{len(paths)}.npz")
        np.savez(paths[-1], **part._asdict())
        tally.update(counts)
        if len(tally) > _MAX_TALLIED:
            tally = Counter(dict(tally.most_common(_MAX_TALLIED // 2)))
    _analysed.cache_clear()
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


def _read(analysis: Analysis, pages: list[Page]) -> tuple[Part, dict[Spelling, int]]:
    text = "\n".join(line for page in pages for line in page)
    split, bounds = analysis.analyzer.split_all([line for page in pages for line in page])
    places = {form: place for place, form in enumerate(dict.fromkeys(split.forms))}
    forms = np.fromiter(map(places.__getitem__, split.forms), np.int32, len(split.forms))
    analysed = list(map(partial(_analysed, analysis), places))
    part = Part(
        terms=np.array([hashed for _, hashed in analysed], np.uint64),
        stop=np.array([token.stop for token, _ in analysed], np.bool_),
        forms=forms,
        joined=_joined(text, split),
        page_starts=split.starts.searchsorted(bounds[:-1:2]),
    )
    counts: Counter[Spelling] = Counter()
    for (token, _), count in zip(analysed, np.bincount(forms).tolist(), strict=True):
        if not token.stop:
            counts[token.term, token.word] += count
    for start, end, count in _repeated_runs(part):
        key = " ".join(analysed[form][0].term for form in forms[start:end].tolist())
        counts[key, text[split.starts[start] : split.ends[end - 1]]] += count
    return part, counts


@lru_cache(maxsize=300_000)
def _analysed(analysis: Analysis, form: str) -> tuple[Token, int]:
    token = analysis.analyzer.token(form)
    return token, xxh3_64_intdigest(token.term.encode())


def _joined(text: str, split: Forms) -> Bools:
    gaps = split.starts[1:] - split.ends[:-1]
    between = code_points(text).take(split.ends[:-1], mode="clip") if len(gaps) else gaps
    joined = np.zeros(len(split.forms), np.bool_)
    joined[1:] = (gaps == 0) | ((gaps == 1) & ((between == ord(" ")) | (between == ord("-"))))
    return joined


def _repeated_runs(part: Part) -> Iterator[tuple[int, int, int]]:
    """The first place and the count of each short run of words that has stop words or punctuation around it."""
    content = ~part.stop[part.forms]
    continues = np.zeros(len(content) + 1, np.bool_)
    continues[1:-1] = content[1:] & content[:-1] & part.joined[1:]
    starts = np.flatnonzero(content & ~continues[:-1])
    lengths = np.flatnonzero(content & ~continues[1:]) + 1 - starts
    for length in range(2, MAX_PHRASE_LENGTH + 1):
        some = starts[lengths == length]
        hashes = np.zeros(len(some), np.uint64)
        for step in range(length):
            hashes = extended(hashes, part.forms[some + step].astype(np.uint64))
        _, firsts, counts = np.unique(hashes, return_index=True, return_counts=True)
        for start, count in zip(some[firsts[counts > 1]].tolist(), counts[counts > 1].tolist(), strict=True):
            yield start, start + length, count
