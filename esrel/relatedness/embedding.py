"""A dense vector for each common word and phrase: PPMI with the words around it, reduced by SVD."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from more_itertools import map_reduce
from scipy.sparse import csr_array, eye_array

from esrel.arrays import Floats, Ints, find, offsets, principal_axes, to_bytes, unit_rows
from esrel.relatedness.vocabulary import (
    MAX_PHRASE_LENGTH,
    Part,
    Terms,
    Tokenised,
    choose_terms,
    extended,
    key_hash,
    tokenise,
)
from esrel.stores.arrayfile import ArrayWriter
from esrel.stores.corpus import Corpus
from esrel.words.languages import stemmer

# Words on either side. A small corpus needs all the evidence that it can get.
_WINDOW, _WIDE_WINDOW, _SMALL_CORPUS = 6, 10, 15_000_000
# Their square matrix, 900 MB, is the largest thing that learning holds.
MAX_CONTEXTS = 15_000
# A rarer word tells little as a context, but a tiny corpus has no others.
_LEAST_USES, _FEWEST_CONTEXTS = 5, 2000
_MAX_USES_OF_A_TERM = 10_000
_MAX_USES = 40_000_000
_PLACE_BITS = 40


class Contexts:
    """The corpus as a file of context words, and a sample of the places in it where each term is used."""

    def __init__(self, text: Tokenised, terms: Terms, path: Path, chance: np.random.Generator) -> None:
        words = terms.counts[: sum(" " not in key for key in terms.keys)]
        self.size = min(
            MAX_CONTEXTS, max(int(np.count_nonzero(words >= _LEAST_USES)), _FEWEST_CONTEXTS), len(words)
        )
        self._window = _WIDE_WINDOW if words.sum() < _SMALL_CORPUS else _WINDOW
        numbers = {key: number for number, key in enumerate(terms.keys[: self.size])}
        self._widths = np.array([sum(term in numbers for term in key.split(" ")) for key in terms.keys])
        self._identity = csr_array(eye_array(self.size + 1, self.size, dtype=np.float32))
        hashes = np.array(list(map(key_hash, terms.keys)), np.uint64)
        self._order = hashes.argsort()
        self._hashes = hashes[self._order]
        kept = _sampling_rates(terms.counts)
        uses, pages, length = [], [], 0
        with path.open("wb") as file:
            for part in text.parts():
                words = self._numbers(part.terms)
                stream, places = self._stream(part, np.where(part.stop, -1, words)[part.forms])
                for tokens, found in self._uses(part, words):
                    drawn = chance.random(len(found)) < kept[found]
                    uses.append(found[drawn] << _PLACE_BITS | places[tokens[drawn]] + length)
                stream.tofile(file)
                pages.append(places[part.page_starts[part.page_starts < len(places)]] + length)
                length += len(stream)
        self._stream_words = np.asarray(np.memmap(path, np.uint16, "r"))
        self._page_starts = np.concatenate(pages)
        self._places = np.concatenate(uses)
        self._places.sort()
        self._bounds = self._places.searchsorted(np.arange(len(terms.keys) + 1) << _PLACE_BITS)
        self._places &= (1 << _PLACE_BITS) - 1
        self.frequencies = terms.counts[: self.size]

    def counts(self, terms: range) -> csr_array:
        """A row for each term: how often each context word is near it, nearer ones counting for more.

        The first word of the page's title counts as if it stood beside every word of the page.
        """
        bounds, steps = self._bounds[terms.start : terms.stop + 1], np.arange(self._window)
        starts = self._places[bounds[0] : bounds[-1], None]
        ends = starts + np.repeat(self._widths[terms], np.diff(bounds))[:, None]
        titles = self._page_starts[self._page_starts.searchsorted(starts, "right") - 1]
        near = self._stream_words.take(np.hstack([starts - 1 - steps, ends + steps, titles])).ravel()
        nearness = np.append(np.tile(1 - steps / self._window, 2), 1).astype(np.float32)
        weights = np.tile(nearness, len(starts))
        row_starts = (len(nearness) * (bounds - bounds[0])).astype(np.int32)
        # The product adds up repeated entries without sorting them, and drops the blank's column.
        return csr_array((weights, near, row_starts), (len(terms), self.size + 1)) @ self._identity

    def _numbers(self, hashes: Ints) -> Ints:
        places, found = find(self._hashes, hashes)
        return np.where(found, self._order[places], -1)

    def _stream(self, part: Part, words: Ints) -> tuple[Ints, Ints]:
        """The part's context words with a window of blanks around each page, and each token's place there."""
        is_context = (words >= 0) & (words < self.size)
        pages = np.repeat(np.arange(len(part.page_starts)), np.diff(part.page_starts, append=len(words)))
        before = offsets(is_context.astype(np.int8))
        places = before[:-1] + (pages + 1) * self._window
        stream = np.full(
            before[-1] + (len(part.page_starts) + 1) * self._window + MAX_PHRASE_LENGTH, self.size, np.uint16
        )
        stream[places[is_context]] = words[is_context]
        return stream, places

    def _uses(self, part: Part, words: Ints) -> Iterator[tuple[Ints, Ints]]:
        """For each length of term, the tokens at which one starts, and its number."""
        content = ~part.stop[part.forms]
        continues = np.append(content & part.joined, False)
        starts = np.flatnonzero(content)
        hashes, found = part.terms[part.forms[starts]], words[part.forms[starts]]
        yield starts[found >= 0], found[found >= 0]
        for step in range(1, MAX_PHRASE_LENGTH):
            longer = continues[starts + step]
            starts = starts[longer]
            hashes = extended(hashes[longer], part.terms[part.forms[starts + step]])
            found = self._numbers(hashes)
            yield starts[found >= 0], found[found >= 0]


def _sampling_rates(counts: Ints) -> Floats:
    most = float(_MAX_USES_OF_A_TERM)
    while np.minimum(counts, most).sum() > _MAX_USES:
        most *= 0.9
    return most / counts


MAX_DIMENSIONS = 600
# Below 1, a pair counts though it is a little rarer than chance would have it.
_SHIFT = 0.6
# The power of its singular value that each dimension is divided by, so that no few topics rule.
_WHITENING = 0.9
# How much of a word's vector as a context is added. It draws together words that occur together.
_CONTEXT_SHARE = 0.8
_CHARACTER_SHARE = 0.35
_HAN = re.compile("[\u3400-\u9fff]")
_ROWS_AT_ONCE = 200
_USES_A_ROW, _FEWEST_ROWS = 2500, 5000
# From this share of entries on, a product is quicker if the zeros are multiplied too.
_DENSE = 0.06


@dataclass(frozen=True)
class Meanings:
    keys: list[str]
    """Each word's or phrase's terms, with blanks between."""
    words: list[str]
    """Each one's usual spelling."""
    counts: Ints
    vectors: Floats
    """A float32 row of unit length for each."""

    def write(self, file: ArrayWriter) -> dict[str, int]:
        """Add them to a lexicon, and sum them up."""
        file.add_keys("words", self.keys)
        file.add_texts("words.keys", self.keys)
        file.add_texts("words.spellings", self.words)
        file.add("words.uses", self.counts)
        file.add("words.vectors", to_bytes(self.vectors))
        return {"terms": len(self.keys), "uses": int(self.counts.sum()), "dimensions": self.vectors.shape[1]}


def learn_meanings(corpus: Corpus, seed: int) -> Meanings:
    text = tokenise(corpus)
    terms, chance = choose_terms(text.tally), np.random.default_rng(seed)
    text.tally.clear()
    if not terms.keys:
        return Meanings(*terms, np.zeros((0, 1), np.float32))
    contexts = Contexts(text, terms, corpus.folder / "contexts", chance)
    # Smoothed, as Levy, Goldberg and Dagan (2015) advise.
    shares = contexts.frequencies**0.75 / np.sum(contexts.frequencies**0.75)
    uses = int(terms.counts.sum())
    # The commonest words settle the axes. In a small corpus the rest would add only noise, and time.
    core = np.empty((min(contexts.size, max(uses // _USES_A_ROW, _FEWEST_ROWS)), contexts.size), np.float32)
    for some in _blocks(0, len(core)):
        core[some.start : some.stop] = _ppmi(contexts, shares, some).toarray()
    mean = core.mean(axis=0)
    core -= mean
    basis, strengths = principal_axes(core, _dimensions(uses, contexts.size), chance)
    rows, centre, done = np.empty((len(terms.keys), len(strengths)), np.float32), mean @ basis, len(core)
    rows[:done] = core @ basis
    del core
    for some in _blocks(done, len(rows)):
        rarer = _ppmi(contexts, shares, some)
        is_dense = rarer.nnz > _DENSE * len(some) * contexts.size
        rows[some] = ((rarer.toarray() if is_dense else rarer) @ basis - centre) * (rarer.sum(axis=1) > 0)[
            :, None
        ]
    kept, vectors = np.flatnonzero(rows.any(axis=1)), unit_rows(rows / strengths**_WHITENING)
    del rows
    as_contexts = unit_rows(basis * strengths ** (1 - _WHITENING))
    vectors[: len(basis)] = unit_rows(vectors[: len(basis)] + _CONTEXT_SHARE * as_contexts)
    _borrow(vectors, terms, stemmer(corpus.analysis.language))
    _add_characters(vectors, terms)
    keys, words, counts = terms
    return Meanings([keys[n] for n in kept], [words[n] for n in kept], counts[kept], vectors[kept])


def _borrow(vectors: Floats, terms: Terms, stem: Callable[[str], str]) -> None:
    """`magnetism` learns from `magnet`, but `animation` next to nothing from `animal`."""
    words = (row for row, key in enumerate(terms.keys) if key.islower() and " " not in key)
    for family in map_reduce(words, lambda row: stem(terms.keys[row])).values():
        if len(family) > 1:
            own, counts = vectors[family], terms.counts[family]
            weights = np.maximum(own @ own.T, 0) * np.sqrt(counts / (counts + counts[:, None]))
            np.fill_diagonal(weights, 1)
            vectors[family] = unit_rows(weights @ own)


def _add_characters(vectors: Floats, terms: Terms) -> None:
    """A Chinese character has a meaning, which lies amid the words that have it: 電車 learns from 列車."""
    held = [
        (row, ord(character))
        for row, key in enumerate(terms.keys)
        if " " not in key
        for character in dict.fromkeys(_HAN.findall(key))
    ]
    if not held:
        return
    (rows, words), (_, characters) = (np.unique(side, return_inverse=True) for side in np.array(held).T)
    has = csr_array((np.ones(len(held), np.float32), (words, characters)))
    weights = np.sqrt(terms.counts[rows], dtype=np.float32)[:, None]
    meanings = has.T @ (vectors[rows] * weights) / (has.T @ weights)
    shared = unit_rows(has @ unit_rows(meanings - meanings.mean(axis=0)))
    vectors[rows] = unit_rows(vectors[rows] + _CHARACTER_SHARE * shared)


def _ppmi(contexts: Contexts, shares: Floats, terms: range) -> csr_array:
    """Rows of unit length."""
    rows = contexts.counts(terms)
    lengths = np.diff(rows.indptr)
    expected = np.repeat(rows.sum(axis=1), lengths) * shares.astype(np.float32)[rows.indices]
    rows.data = np.log(np.maximum(rows.data / (_SHIFT * expected), 1))
    squares = csr_array((rows.data**2, rows.indices, rows.indptr), rows.shape)
    rows.data /= np.repeat(np.sqrt(squares.sum(axis=1)) + 1e-9, lengths)
    return rows


def _dimensions(tokens: int, contexts: int) -> int:
    """Whitening turns the dimensions that a small corpus cannot fill into noise."""
    return max(min(MAX_DIMENSIONS, int(tokens**0.39), contexts // 4), 1)


def _blocks(start: int, stop: int) -> list[range]:
    return [range(at, min(at + _ROWS_AT_ONCE, stop)) for at in range(start, stop, _ROWS_AT_ONCE)]
