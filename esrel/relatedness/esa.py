"""Explicit Semantic Analysis: Gabrilovich and Markovitch (2007). The entries are `esrel.layout`'s."""

import math
from collections.abc import Sequence

import numpy as np

from esrel.arrays import Floats, Ints, changes, find
from esrel.stores.base import Vector

TOP_CONCEPTS = 500
# The share of articles under which a word is rare: WordSimilarity-353's lower quartile on a wikitext corpus.
RARE_SHARE = 0.03

EMPTY = Vector(np.zeros(0, np.int64), np.zeros(0))


def idf(articles: int, frequency: int) -> float:
    return math.log(articles / frequency)


def positive(vector: Vector) -> Vector:
    """An entry at or below 0 is dropped."""
    kept = vector.weights > 0
    return vector if kept.all() else Vector(vector.concepts[kept], vector.weights[kept])


def length(vector: Vector) -> float:
    return math.sqrt(vector.weights.dot(vector.weights))


def text_coefficient(frequency: int, word_idf: float, vector: Vector) -> float:
    """What a word's vector is multiplied by in a text's: its TFIDF there, over its own length."""
    return (1 + math.log(frequency)) * word_idf / (length(vector) or 1.0)


def weighted_sum(vectors: Sequence[Vector], coefficients: Sequence[float]) -> Vector:
    concepts = np.concatenate([EMPTY.concepts, *(vector.concepts for vector in vectors)])
    scaled = (c * vector.weights for vector, c in zip(vectors, coefficients, strict=True))
    weights = np.concatenate([EMPTY.weights, *scaled])
    order = concepts.argsort(kind="stable")
    starts = np.flatnonzero(changes(concepts[order]))
    return Vector(concepts[order[starts]], np.add.reduceat(weights[order], starts))


def entries(vector: Vector, concepts: Ints) -> Floats:
    """The vector's value for each concept, 0 where it has none."""
    places, found = find(vector.concepts, concepts)
    values = np.zeros(len(concepts))
    values[found] = vector.weights[places[found]]
    return values


def cosine_parts(a: Vector, b: Vector) -> Vector:
    """What each shared concept adds to the cosine."""
    places, found = find(b.concepts, a.concepts)
    shared = found.nonzero()[0]
    products = a.weights.take(shared) * b.weights.take(places.take(shared))
    return Vector(a.concepts.take(shared), products / (length(a) * length(b) or 1.0))


def cosine(a: Vector, b: Vector) -> float:
    return min(float(cosine_parts(a, b).weights.sum()), 1.0)


def strongest(vector: Vector, top: int) -> Vector:
    """The `top` entries (0: all), highest first, a tie going to the lower concept number."""
    order = np.argsort(-vector.weights, kind="stable")[: top or None]
    return Vector(vector.concepts[order], vector.weights[order])
