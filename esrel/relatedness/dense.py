"""The lexicon's dense vectors, and `blend`, which joins their cosine to that of the concept vectors."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np

from esrel.arrays import Floats, from_bytes, unit_rows
from esrel.checks import distinct_texts
from esrel.stores.base import Store
from esrel.stores.lexicon import lexicon_of
from esrel.words import joined_terms

# `python -m scripts.fit_blend` fits this on MEN.
CONCEPT_SHARE = 0.25
_SOFTNESS = 0.03


def blend(concept: Floats, dense: Floats, concept_share: float = CONCEPT_SHARE) -> Floats:
    """From the two cosines. Where the dense one is NaN, the concept vectors speak alone."""
    root = np.sqrt(concept)
    mixed = concept_share * root + (1 - concept_share) * np.nan_to_num(dense)
    # A soft floor at 0, as a hard one would tie all the least related pairs.
    floored = _SOFTNESS * np.logaddexp(0, mixed / _SOFTNESS)
    return np.where(np.isnan(dense), root, np.minimum(floored, 1))


def dense_vectors(store: Store, texts: Sequence[str]) -> Floats:
    """A row of unit length for each text, or of zeros if the lexicon has none of its words.

    A text is the sum of its words, weighted by TFIDF. A phrase with a vector of its own is half that vector.
    """
    distinct_texts(texts)
    lexicon, analysed = lexicon_of(store), store.lexicon_tokens(texts)
    bags = [Counter(token.term for token in tokens if not token.stop) for tokens in analysed]
    phrases = [joined_terms(tokens) if len(tokens) > 1 else "" for tokens in analysed]
    keys = list(dict.fromkeys(chain(chain.from_iterable(bags), filter(None, phrases))))
    rows = {key: row for key, row in zip(keys, lexicon.rows("words", keys).tolist(), strict=True) if row >= 0}
    known = dict(zip(rows, from_bytes(lexicon["words.vectors"][list(rows.values())]), strict=True))
    vectors = np.zeros((len(texts), lexicon.summary["dimensions"]), np.float32)
    for vector, bag, phrase in zip(vectors, bags, phrases, strict=True):
        for term in filter(known.__contains__, bag):
            rarity = math.log(1 + lexicon.summary["uses"] / lexicon["words.uses"][rows[term]])
            vector += (1 + math.log(bag[term])) * rarity * known[term]
        if phrase in known:
            vector += math.sqrt(vector @ vector) * known[phrase]
    return unit_rows(vectors)
