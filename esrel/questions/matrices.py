"""Words and texts as scipy and numpy arrays."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from esrel.arrays import Ints, offsets
from esrel.measures import esa
from esrel.questions.checks import distinct_texts
from esrel.questions.space import ConceptSpace
from esrel.questions.weighting import Weighting
from esrel.stores.base import Heading

if TYPE_CHECKING:
    from scipy.sparse import csr_array


class ConceptVectors(NamedTuple):
    matrix: "csr_array"
    """A row for each text, empty if it is unknown, and a column for each article that any of them has."""
    articles: list[Heading]


def concept_vectors(space: ConceptSpace, texts: Sequence[str], weighting: Weighting) -> ConceptVectors:
    from scipy.sparse import csr_array

    distinct_texts(texts)
    bags = space.bags(texts)
    # One formula for all, so that any two rows can be compared.
    (formula,) = weighting.formulas(space, [bags])
    vectors = [esa.EMPTY, *space.vectors(bags, formula, weighting.top)]
    columns: Ints
    concepts, columns = np.unique(np.concatenate([v.concepts for v in vectors]), return_inverse=True)
    bounds = offsets([len(vector.concepts) for vector in vectors[1:]])
    matrix = csr_array(
        (np.concatenate([v.weights for v in vectors]), columns, bounds), (len(texts), len(concepts))
    )
    return ConceptVectors(matrix, space.store.headings(concepts.tolist()))
