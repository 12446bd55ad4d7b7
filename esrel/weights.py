"""The file that `--weights` reads: a JSON object of betas."""

from dataclasses import asdict, fields
from pathlib import Path

import orjson

from esrel.errors import InputError
from esrel.files import StrPath, display_name, read_text
from esrel.layout import Weights

_NAMES = [field.name for field in fields(Weights)]


def read_weights(path: StrPath) -> Weights:
    """Betas that the file leaves out keep the paper's values."""
    name = display_name(path)
    example = 'write it as in {"bold": 0.4, "tfidf": 1.6}'
    try:
        stored = orjson.loads(read_text(path))
    except orjson.JSONDecodeError as error:
        raise InputError(f"Line {error.lineno} of {name} is not JSON: {example}.") from error
    if not isinstance(stored, dict):
        raise InputError(f"{name} does not hold an object: {example}.")
    for key, beta in stored.items():
        if key.strip().lower() not in _NAMES:
            raise InputError(f"{name} has a weight for {key!r}: use only {', '.join(_NAMES)}.")
        if type(beta) not in (int, float):
            raise InputError(f"The weight of {key} in {name} is not a number: {example}.")
    return Weights(**{key.strip().lower(): float(beta) for key, beta in stored.items()})


def write_weights(path: StrPath, weights: Weights) -> None:
    Path(path).write_bytes(
        orjson.dumps(asdict(weights), option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    )
