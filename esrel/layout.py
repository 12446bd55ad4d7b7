"""The regression of Chan et al., and the packed form of the features that it runs over.

All that any variant needs to know of a term in an article fits in one integer, its *layout code*. Every
feature is a sum of the code's bits times powers of two, so the regression is too: a store needs only to add
up a weight for each bit that is set.
"""

import math
from dataclasses import asdict, astuple, dataclass, fields
from typing import Literal, NamedTuple, Self

import numpy as np
import orjson

from esrel.arrays import Ints
from esrel.article import STYLES
from esrel.errors import InputError, UsageError
from esrel.files import StrPath, display_name, read_text, write_atomically

Variant = Literal["pmt", "pmas", "pmad"]

# The code's fields and their widths, lowest bits first. The first and the deepest occurrence's depths are
# kept as steps below the shallowest, which are mostly 0 and so cost a cluster nothing.
_WIDTHS = (
    {f"any_{style}": 1 for style in STYLES}
    | {f"first_{style}": 1 for style in STYLES}
    | {"height": 4, "shallowest": 3, "to_first": 3, "to_deepest": 3}
)
_BITS = [(field, 1 << power) for field, width in _WIDTHS.items() for power in range(width)]
_SHIFTS = {field: shift for shift, (field, value) in enumerate(_BITS) if value == 1}
BIT_NAMES = [field if _WIDTHS[field] == 1 else f"{field}_{value}" for field, value in _BITS]


def _summands(styles: str, *depth: str) -> dict[str, tuple[str, ...]]:
    return {style: (f"{styles}_{style}",) for style in STYLES} | {"height": ("height",), "depth": depth}


# For each variant, the fields that add up to each feature.
_VARIANTS: dict[Variant, dict[str, tuple[str, ...]]] = {
    "pmt": _summands("first", "shallowest", "to_first"),
    "pmas": _summands("any", "shallowest"),
    "pmad": _summands("any", "shallowest", "to_deepest"),
}
VARIANTS = tuple(_VARIANTS)


@dataclass(frozen=True, kw_only=True)
class Weights:
    """The regression's betas. The defaults are the paper's table 2; it leaves the intercept out."""

    bold: float = 0.372
    italic: float = 0.151
    anchor: float = 0.094
    caption: float = 0.048
    list: float = 0.063
    height: float = -0.003
    depth: float = 0.001
    tfidf: float = 1.60
    intercept: float = 0.0

    def __post_init__(self) -> None:
        if not all(math.isfinite(beta) for beta in astuple(self)):
            raise UsageError("A weight is not a finite number: correct it.")
        if self.tfidf < 0:
            raise UsageError(
                "The weight of tfidf is negative, which no engine can rank by: make it 0 or more."
            )

    @classmethod
    def only(cls, **betas: float) -> Self:
        """These betas, and 0 for the rest."""
        return cls(**{field.name: 0.0 for field in fields(cls)} | betas)


class Formula(NamedTuple):
    """What an entry of a word's vector is."""

    weights: Weights
    variant: Variant

    def bit_weights(self) -> list[float]:
        """What each bit of a layout code adds to the entry."""
        betas = {
            field: getattr(self.weights, feature)
            for feature, summands in _VARIANTS[self.variant].items()
            for field in summands
        }
        return [betas.get(field, 0.0) * value for field, value in _BITS]


PLAIN_TFIDF = Formula(Weights.only(tfidf=1.0), "pmad")


def pack(
    *, any_styles: Ints, first_styles: Ints, height: Ints, first: Ints, shallowest: Ints, deepest: Ints
) -> Ints:
    """Layout codes from styles, the first occurrence's height, and the three depths."""
    parts = {
        "any_bold": any_styles,
        "first_bold": first_styles,
        "height": height,
        "shallowest": shallowest,
        "to_first": first - shallowest,
        "to_deepest": deepest - shallowest,
    }
    codes = np.zeros(len(height), np.uint32)
    for lowest_field, values in parts.items():
        codes |= values.astype(np.uint32) << _SHIFTS[lowest_field]
    return codes


def features(codes: Ints, variant: Variant) -> dict[str, Ints]:
    """The value of each layout feature, by its name in `Weights`."""
    return {
        feature: np.sum([(codes >> _SHIFTS[field]) % (1 << _WIDTHS[field]) for field in summands], axis=0)
        for feature, summands in _VARIANTS[variant].items()
    }


def read_weights(path: StrPath) -> Weights:
    """A JSON object of betas. Those that it leaves out keep the paper's values."""
    name, names = display_name(path), [field.name for field in fields(Weights)]
    example = 'write it as in {"bold": 0.4, "tfidf": 1.6}'
    try:
        stored = orjson.loads(read_text(path))
    except orjson.JSONDecodeError as error:
        raise InputError(f"Line {error.lineno} of {name} is not JSON: {example}.") from error
    if not isinstance(stored, dict):
        raise InputError(f"{name} does not hold an object: {example}.")
    for key, beta in stored.items():
        if key.strip().lower() not in names:
            raise InputError(f"{name} has a weight for {key!r}: use only {', '.join(names)}.")
        if type(beta) not in (int, float):
            raise InputError(f"The weight of {key} in {name} is not a number: {example}.")
    return Weights(**{key.strip().lower(): float(beta) for key, beta in stored.items()})


def write_weights(path: StrPath, weights: Weights) -> None:
    write_atomically(
        path, orjson.dumps(asdict(weights), option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    )
