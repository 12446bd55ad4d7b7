"""A dense vector for each common word and phrase: PPMI with the words around it, reduced by SVD."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from more_itertools import map_reduce
from scipy.sparse import csr_array

from esrel.arrays import Floats, Ints, principal_axes, to_bytes, unit_rows
from esrel.relatedness.contexts import Contexts
from esrel.relatedness.vocabulary import Terms, choose_terms, tokenise
from esrel.stores.arrayfile import ArrayWriter
from esrel.stores.corpus import Corpus
from esrel.words import Analysis
from esrel.words.languages import stemmer

MAX_DIMENSIONS = 600
# Below 1, a pair counts though it is a little rarer than chance would have it.
_SHIFT = 0.6
_ROWS_AT_ONCE = 200
_USES_A_ROW, _FEWEST_ROWS = 2500, 5000
# From this share of entries on, a product is quicker if the zeros are multiplied too.
_DENSE = 0.06


class Recipe(NamedTuple):
    """Chosen on MEN. The results page varies each in turn."""

    whitening: float = 0.9
    """The power of its singular value that each dimension is divided by, so that no few topics rule."""
    context_share: float = 0.8
    """How much of a word's vector as a context is added. It draws together words that occur together."""
    family_share: float = 1.0
    """How much a word borrows from the words of its stem, as far as they are used alike."""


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


class Factors(NamedTuple):
    """The SVD of the PPMI matrix."""

    terms: Terms
    rows: Floats
    """Each term's place along the right singular vectors."""
    contexts: Floats
    """Those vectors, with a row for each of the commonest words."""
    strengths: Floats

    def meanings(self, recipe: Recipe, analysis: Analysis) -> Meanings:
        vectors = unit_rows(self.rows / self.strengths**recipe.whitening)
        as_contexts = unit_rows(self.contexts * self.strengths ** (1 - recipe.whitening))
        common = slice(len(as_contexts))
        vectors[common] = unit_rows(vectors[common] + recipe.context_share * as_contexts)
        _borrow(vectors, self.terms, stemmer(analysis.language), recipe.family_share)
        kept = np.flatnonzero(self.rows.any(axis=1))
        keys, words, counts = self.terms
        return Meanings([keys[n] for n in kept], [words[n] for n in kept], counts[kept], vectors[kept])


def factorise(corpus: Corpus, seed: int) -> Factors:
    text = tokenise(corpus)
    terms, chance = choose_terms(text.tally), np.random.default_rng(seed)
    text.tally.clear()
    if not terms.keys:
        nothing = np.zeros((0, 1), np.float32)
        return Factors(terms, nothing, nothing, np.ones(1, np.float32))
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
    return Factors(terms, rows, basis, strengths)


def _borrow(vectors: Floats, terms: Terms, stem: Callable[[str], str], share: float) -> None:
    """`magnetism` learns from `magnet`, but `animation` next to nothing from `animal`, nor `Mars` from `mar`."""
    words = (row for row, key in enumerate(terms.keys) if key.islower() and " " not in key)
    for family in map_reduce(words, lambda row: stem(terms.keys[row])).values():
        if len(family) > 1:
            own, counts = vectors[family], terms.counts[family]
            weights = share * np.maximum(own @ own.T, 0) * np.sqrt(counts / (counts + counts[:, None]))
            np.fill_diagonal(weights, 1)
            vectors[family] = unit_rows(weights @ own)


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
