"""Relatedness by `blend`: concept vectors, and the lexicon's dense vectors."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from esrel.answers import Relatedness
from esrel.arrays import Floats, unit_rows
from esrel.measures.blend import blend, unpack
from esrel.questions.checks import distinct_texts, lexicon_of
from esrel.questions.relatedness import concept_relatedness
from esrel.questions.space import ConceptSpace
from esrel.questions.weighting import Weighting
from esrel.stores.base import Pair, Store
from esrel.words import joined_terms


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
    """A row of unit length for each text, or of zeros if the lexicon has none of its words.

    A text is the sum of its words, weighted by TFIDF. A phrase with a vector of its own is half that vector.
    """
    lexicon, analysed = lexicon_of(store), store.analysis.analyzer.tokens(texts)
    bags = [Counter(token.term for token in tokens if not token.stop) for tokens in analysed]
    phrases = [joined_terms(tokens) if len(tokens) > 1 else "" for tokens in analysed]
    keys = list(dict.fromkeys(chain(chain.from_iterable(bags), filter(None, phrases))))
    found = zip(keys, lexicon.entries(keys, ["vector", "uses"]), strict=True)
    entries = {key: entry for key, entry in found if entry and "vector" in entry}
    dimensions, uses = lexicon.summary["dimensions"], lexicon.summary["uses"]
    known = dict(zip(entries, unpack([e["vector"] for e in entries.values()], dimensions), strict=True))
    vectors = np.zeros((len(texts), dimensions), np.float32)
    for vector, bag, phrase in zip(vectors, bags, phrases, strict=True):
        for term in filter(known.__contains__, bag):
            vector += (1 + math.log(bag[term])) * math.log(1 + uses / entries[term]["uses"]) * known[term]
        if phrase in known:
            vector += math.sqrt(vector @ vector) * known[phrase]
    return unit_rows(vectors)
