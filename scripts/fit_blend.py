"""Refit the three weights of `blend` on MEN: python -m scripts.fit_blend DATA

It prints the best few. The weights are `Recipe` in esrel/lexicon/meanings.py and `CONCEPT_SHARE` in
esrel/measures/blend.py.
"""

import sys
from itertools import product

import numpy as np

import esrel
from esrel.evaluation import RatedSet
from esrel.evaluation.statistics import correlation
from esrel.progress import quiet
from esrel.relatedness.dense import blend
from esrel.relatedness.embedding import Recipe, factorise
from esrel.stores.corpus import Corpus, scratch_folder
from scripts.corpora import Data


class Blender:
    """Scores gold sets of single words under any weights, from one factorisation."""

    def __init__(self, index: esrel.Index) -> None:
        self._index = index
        with scratch_folder() as folder:
            self._factors = factorise(Corpus(index.store, folder, None, quiet), seed=0)

    def spearman(self, gold: RatedSet, recipe: Recipe, concept_shares: list[float]) -> list[float]:
        meanings, term = self._factors.meanings(recipe), self._index.store.analysis.analyzer.term
        vectors = dict(zip(meanings.keys, meanings.vectors, strict=True))
        pairs = [(a, b) for a, b, _ in gold.pairs]
        terms = [(term(a), term(b)) for a, b in pairs]
        dense = np.array(
            [vectors[a] @ vectors[b] if a in vectors and b in vectors else np.nan for a, b in terms]
        )
        concept = np.array(
            [answer.score or 0 for answer in self._index.relatedness_pairs(pairs, method="esa")]
        )
        ratings = np.array([pair.rating for pair in gold.pairs])
        return [correlation("spearman", blend(concept, dense, share), ratings) for share in concept_shares]


def main(data: Data) -> None:
    blender, men = Blender(data.index("core")), data.rated("EN-MEN-TR-3k.txt")
    shares, found = [0, 0.25, 0.5, 0.75], []
    for recipe in map(Recipe._make, product([0, 0.25, 0.5, 0.75, 1], [0, 0.25, 0.5, 1])):
        scores = blender.spearman(men, recipe, shares)
        found += [(score, recipe, share) for score, share in zip(scores, shares, strict=True)]
    for score, recipe, share in sorted(found, reverse=True)[:8]:
        print(f"{score:.4f}  {recipe}  CONCEPT_SHARE={share}")


if __name__ == "__main__":
    main(Data(sys.argv[1]))
