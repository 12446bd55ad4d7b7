"""A dense vector for each common word and phrase: PPMI with the words around it, reduced by SVD."""

from dataclasses import dataclass

import numpy as np

from esrel.arrays import Floats, Ints
from esrel.lexicon.contexts import Contexts
from esrel.lexicon.corpus import Corpus
from esrel.lexicon.tokens import tokenise
from esrel.lexicon.vocabulary import choose_terms
from esrel.measures.blend import unit_rows

DIMENSIONS = 300


@dataclass(frozen=True)
class Meanings:
    keys: list[str]
    """Each word's or phrase's terms, with blanks between."""
    words: list[str]
    """Each one's usual spelling."""
    counts: Ints
    vectors: Floats
    """A float32 row of unit length for each."""


def learn_meanings(corpus: Corpus, seed: int) -> Meanings:
    text = tokenise(corpus)
    terms = choose_terms(text.tally)
    if not terms.keys:
        return Meanings([], [], terms.counts, np.zeros((0, 1), np.float32))
    chance = np.random.default_rng(seed)
    contexts = Contexts(text, terms, corpus.folder / "contexts", chance)
    shares = contexts.frequencies**0.75
    shares = (shares / shares.sum()).astype(np.float32)

    def ppmi(start: int, stop: int) -> Floats:
        rows = contexts.counts(range(start, min(stop, len(terms.keys))))
        rows /= np.maximum(rows.sum(axis=1, keepdims=True), 1e-9)
        rows /= shares
        return np.log(np.maximum(rows, 1, out=rows), out=rows)

    core = ppmi(0, contexts.size)
    basis = chance.standard_normal((contexts.size, min(DIMENSIONS, contexts.size)), np.float32)
    for _ in range(2):
        basis = np.linalg.qr(core.T @ (core @ basis))[0]
    vectors = np.concatenate([ppmi(start, start + 1000) @ basis for start in range(0, len(terms.keys), 1000)])
    vectors = unit_rows(vectors)
    vectors = unit_rows(vectors - 0.9 * vectors.mean(axis=0))
    kept = np.flatnonzero(vectors.any(axis=1))
    return Meanings(
        [terms.keys[n] for n in kept], [terms.words[n] for n in kept], terms.counts[kept], vectors[kept]
    )
