"""Relatedness from concept vectors and dense vectors together."""

import base64

import numpy as np

from esrel.arrays import Floats


def blend(concept: Floats, dense: Floats) -> Floats:
    """From the two cosines. Where the dense one is NaN, the concept vectors speak alone."""
    root = np.sqrt(concept)
    return np.where(np.isnan(dense), root, np.clip((dense + root) / 2, 0, 1))


def unit_rows(vectors: Floats) -> Floats:
    """A row of zeros stays so."""
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    unit: Floats = vectors / np.where(lengths > 0, lengths, 1)
    return unit


def pack(vector: Floats) -> str:
    """A direction as text, at a byte for each dimension."""
    return base64.b64encode(np.rint(vector * (127 / np.abs(vector).max())).astype(np.int8).tobytes()).decode()


def unpack(text: str) -> Floats:
    return unit_rows(np.frombuffer(base64.b64decode(text), np.int8)[None].astype(np.float64))[0]
