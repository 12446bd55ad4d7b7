"""The lexicon's dense vectors, and `blend`, which joins their cosine to that of the concept vectors."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from esrel.arrays import Floats, Ints, changes, from_bytes, unit_rows
from esrel.checks import distinct_texts
from esrel.relatedness.encoder import stored_encoder
from esrel.stores.base import Store
from esrel.stores.lexicon import Lexicon, lexicon_of
from esrel.words import Token, joined_terms

CONCEPT_SHARE = 0.2
ENCODER_SHARE = 0.4
_SOFTNESS = 0.03
_COMMON_WORDS = 4000
# So that their vectors stay in the processor's cache.
_TEXTS_AT_ONCE = 500


def blend(concept: Floats, dense: Floats, encoder: Floats) -> tuple[Floats, Floats]:
    """The scores from three cosines, each NaN where it has no say, and the encoder's share in them."""
    cosines = np.array([np.sqrt(concept), dense, encoder])
    corpus = 1 - ENCODER_SHARE
    weights = np.array(
        [[corpus * CONCEPT_SHARE], [corpus * (1 - CONCEPT_SHARE)], [ENCODER_SHARE]]
    ) * ~np.isnan(cosines)
    parts = np.nan_to_num(cosines) * weights / np.maximum(weights.sum(axis=0), 1e-9)
    mixed, adding = parts.sum(axis=0), np.maximum(parts, 0)
    # A soft floor at 0, as a hard one would tie all the least related pairs.
    floored = np.where(weights[1:].any(axis=0), _SOFTNESS * np.logaddexp(0, mixed / _SOFTNESS), mixed)
    shares = np.where(
        adding.any(axis=0), adding[2] / np.maximum(adding.sum(axis=0), 1e-9), ~weights[:2].any(axis=0)
    )
    return np.where(weights.any(axis=0), np.minimum(floored, 1), np.nan), shares


def encoder_vectors(lexicon: Lexicon, texts: Sequence[str]) -> Floats:
    """Less what all words share, so that unrelated ones lie at right angles. Zeros with no encoder."""
    if "words.encoded" not in lexicon:
        return np.zeros((len(texts), 1), np.float32)
    centred = stored_encoder(lexicon.summary["encoder"]).encode(texts) - lexicon.part(_encoder_centre)
    return unit_rows(centred * np.array([any(map(str.isalnum, text)) for text in texts], np.bool_)[:, None])


def _encoder_centre(lexicon: Lexicon) -> Floats:
    return np.asarray(from_bytes(lexicon["words.encoded"][:_COMMON_WORDS]).mean(axis=0))


def dense_vectors(store: Store, texts: Sequence[str]) -> Floats:
    """A row of unit length for each text, or of zeros if the lexicon has none of its words."""
    distinct_texts(texts)
    return vectors_of(lexicon_of(store), store.lexicon_tokens(texts))


def vectors_of(lexicon: Lexicon, texts: Sequence[Sequence[Token]]) -> Floats:
    """A text is the sum of its words, weighted by TFIDF. A phrase with a vector of its own is half that."""
    vectors = np.empty((len(texts), lexicon["words.vectors"].shape[1]), np.float32)
    for start in range(0, len(texts), _TEXTS_AT_ONCE):
        some = slice(start, start + _TEXTS_AT_ONCE)
        vectors[some] = _stored(lexicon, lexicon.rows("words", map(joined_terms, texts[some])))
        if longer := [n for n, tokens in enumerate(texts[some], start) if len(tokens) > 1]:
            vectors[longer] = unit_rows(vectors[longer] + _summed(lexicon, [texts[n] for n in longer]))
    return vectors


def _summed(lexicon: Lexicon, texts: Sequence[Sequence[Token]]) -> Floats:
    terms = [[token.term for token in tokens if not token.stop] for tokens in texts]
    rows = lexicon.rows("words", chain.from_iterable(terms))
    owners = np.repeat(np.arange(len(terms)), list(map(len, terms)))
    cells, counts = np.unique((owners << 32 | rows)[rows >= 0], return_counts=True)
    owners, rows = cells >> 32, cells & 0xFFFFFFFF
    weights = (1 + np.log(counts)) * np.log1p(lexicon.summary["uses"] / lexicon["words.uses"][rows])
    parts, starts = _stored(lexicon, rows), np.flatnonzero(changes(owners))
    parts *= weights.astype(np.float32)[:, None]
    sums = np.zeros((len(texts), parts.shape[1]), np.float32)
    sums[owners[starts]] = np.add.reduceat(parts, starts)
    return unit_rows(sums, in_place=True)


def _stored(lexicon: Lexicon, rows: Ints) -> Floats:
    stored = lexicon["words.vectors"]
    if not len(stored):
        return np.zeros((len(rows), stored.shape[1]), np.float32)
    return from_bytes(stored.take(rows, axis=0) * (rows >= 0)[:, None])
