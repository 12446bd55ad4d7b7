"""Relatedness by `blend`: concept vectors, and the lexicon's dense vectors."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from esrel.answers import Relatedness
from esrel.arrays import Floats
from esrel.measures.blend import blend, unit_rows, unpack
from esrel.questions.checks import distinct_texts, lexicon_of
from esrel.questions.relatedness import concept_relatedness
from esrel.questions.space import ConceptSpace
from esrel.questions.weighting import Weighting
from esrel.stores.base import Pair, Store


def blended_relatedness(
    space: ConceptSpace, pairs: Sequence[Pair], weighting: Weighting, explain: bool
) -> list[Relatedness]:
    texts = distinct_texts(chain.from_iterable(pairs))
    vectors = dict(zip(texts, dense_vectors(space.store, texts), strict=True))
    answers = concept_relatedness(space, pairs, weighting, explain)
    dense = [vectors[a] @ vectors[b] if vectors[a].any() and vectors[b].any() else np.nan for a, b in pairs]
    scores = blend(np.array([answer.score or 0.0 for answer in answers]), np.array(dense)).tolist()
    return [
        replace(answer, method="blend", score=answer.score if answer.score in (None, 1) else score)
        for answer, score in zip(answers, scores, strict=True)
    ]


def dense_vectors(store: Store, texts: Sequence[str]) -> Floats:
    """A row of unit length for each word, phrase or text, or of zeros if the lexicon has none of its words."""
    lexicon = lexicon_of(store)
    bags = [[t.term for t in tokens if not t.stop] for tokens in store.analysis.analyzer.tokens(texts)]
    keys = list(dict.fromkeys(chain.from_iterable(bags)))
    found = zip(keys, lexicon.entries(keys, ["vector"]), strict=True)
    known = {key: unpack(entry["vector"]) for key, entry in found if entry and "vector" in entry}
    vectors = np.zeros((len(texts), lexicon.summary["dimensions"]))
    for vector, bag in zip(vectors, bags, strict=True):
        vector += sum(known[key] for key in bag if key in known)
    return unit_rows(vectors)
