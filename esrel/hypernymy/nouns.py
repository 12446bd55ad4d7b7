"""What the lexicon holds on nouns for `combined`: as arrays, and as one compact record for each noun."""

import base64
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from esrel.arrays import Floats, Ints, find, unit_rows

RANK = 50
TIES = ("definition", "copula", "example", "other", "loose", "sibling", "chain")
"""What is known of a pair: how often each cue ties it, and how far two steps lead from one to the other."""
TRUST = (2.0, 1.0, 1.0, 1.0, 0.4)
"""How much each of the cues for a kind counts."""
PROJECTIONS_KEY = "#projections"

_HALF = np.dtype("<f2")
_TIE = np.dtype([("noun", "<i4"), ("values", _HALF, len(TIES))])


class Nouns(NamedTuple):
    """A row for each word. What the lexicon does not hold is zero."""

    names: Sequence[str]
    """In lower case."""
    numbers: Ints
    """Each one's place among all of the lexicon's nouns, or -1."""
    vectors: Floats
    upward: Floats
    """Where the dense vector of the word's class is expected."""
    downward: Floats
    """Where those of its kinds are."""
    breadth: Floats
    """How much more its vector is that of a class than of a kind."""
    below: Floats
    above: Floats
    """`below[a] @ above[b]` is the smoothed PPMI of "a is a kind of b"."""
    roles: Floats
    """How often the word is called a kind of something, and how often something is called a kind of it."""
    pairs: Ints
    """The `pair_keys` of a row and a number, rising, for each row of `ties`."""
    ties: Floats

    @classmethod
    def of_records(
        cls, names: Sequence[str], vectors: Floats, projections: Floats, records: Sequence[Mapping[str, Any]]
    ) -> Self:
        def column(field: str, width: int) -> Floats:
            rows = np.zeros((len(records), width), np.float32)
            for row, record in zip(rows, records, strict=True):
                if field in record:
                    row[:] = unpack_halves(record[field])
            return rows

        packed = [base64.b64decode(record.get("ties", "")) for record in records]
        ties = np.frombuffer(b"".join(packed), _TIE)
        owners = np.repeat(np.arange(len(records)), [len(some) // _TIE.itemsize for some in packed])
        return cls(
            names,
            np.array([record.get("number", -1) for record in records], np.int64),
            vectors,
            *project(vectors, projections),
            column("below", RANK),
            column("above", RANK),
            column("roles", 2),
            pair_keys(owners, ties["noun"]),
            ties["values"],
        )

    def record(self, row: int) -> dict[str, Any]:
        """All but the name and the dense vector, which the lexicon has anyway."""
        own = slice(*self.pairs.searchsorted([row << 32, row + 1 << 32]))
        ties = np.zeros(own.stop - own.start, _TIE)
        ties["noun"], ties["values"] = self.pairs[own] & 0xFFFFFFFF, self.ties[own]
        arrays = {"below": self.below, "above": self.above, "roles": self.roles}
        halves = {field: pack_halves(rows[row]) for field, rows in arrays.items() if rows[row].any()}
        return {"number": int(self.numbers[row]), "ties": _pack(ties), **halves}

    def ties_of(self, a: Ints, b: Ints) -> dict[str, Floats]:
        places, found = find(self.pairs, pair_keys(a, self.numbers[b]))
        values = np.zeros((len(a), len(TIES)))
        values[found] = self.ties[places[found]]
        return dict(zip(TIES, values.T, strict=True))


def project(vectors: Floats, projections: Floats) -> tuple[Floats, Floats, Floats]:
    """`upward`, `downward` and `breadth`, whose linear maps stand side by side in `projections`."""
    up, down = np.hsplit(projections[:, :-1], 2)
    return unit_rows(vectors @ up), unit_rows(vectors @ down), vectors @ projections[:, -1]


def pair_keys(rows: Ints, numbers: Ints) -> Ints:
    return rows.astype(np.int64) << 32 | numbers


def half(values: Floats) -> Floats:
    return np.minimum(values, np.finfo(_HALF).max).astype(_HALF)


def _pack(values: NDArray[Any]) -> str:
    return base64.b64encode(values.tobytes()).decode()


def pack_halves(values: Floats) -> str:
    return _pack(half(values))


def unpack_halves(text: str) -> Floats:
    return np.frombuffer(base64.b64decode(text), _HALF).astype(np.float32)


def plain(text: str) -> str:
    return " ".join(text.lower().split())


def own_key(noun: str) -> str:
    """The lexicon's key for a noun whose terms a commoner noun has too."""
    return f"={plain(noun)}"
