"""Relatedness from concept vectors and dense vectors together."""

import base64

import numpy as np

from esrel.arrays import Floats, unit_rows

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


def pack(vector: Floats) -> str:
    """A direction as text, at a byte for each dimension."""
    return base64.b64encode(np.rint(vector * (127 / np.abs(vector).max())).astype(np.int8).tobytes()).decode()


def unpack(texts: list[str], dimensions: int) -> Floats:
    """A row of unit length for each."""
    packed = np.frombuffer(b"".join(map(base64.b64decode, texts)), np.int8)
    return unit_rows(packed.reshape(-1, dimensions).astype(np.float32))
