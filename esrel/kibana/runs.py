"""Evaluation runs, with a document for each measure, so that one chart compares runs of any kind."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from esrel.errors import InputError
from esrel.files import StrPath, display_name, read_text
from esrel.stores.base import Json
from esrel.tables.json_lines import json_lines

_MEASURE = re.compile(r"map|spearman|pearson|(ndcg|recall)_at_\d+|\w*(macro_f1|precision|accuracy)")
# Together these tell the rows of one evaluation apart.
_SERIES = ("gold", "method", "band", "fold")
_CURE = "give the output of `esrel eval ... --format json`"


def read_runs(path: StrPath) -> list[Json]:
    """The lines that `esrel eval ... --format json` printed."""
    name = display_name(path)
    rows = [row for _, row in json_lines(read_text(path), name)]
    if not rows:
        raise InputError(f"{name} holds no runs: {_CURE}.")
    return rows


def run_documents(rows: Iterable[Mapping[str, Any]], label: str) -> Iterator[Json]:
    for number, row in enumerate(rows, 1):
        measures = {name: value for name, value in row.items() if _MEASURE.fullmatch(name)}
        if not measures or not all(isinstance(value, int | float | None) for value in measures.values()):
            raise InputError(f"Run {number} has no figure such as map, spearman or macro_f1: {_CURE}.")
        series = " ".join(str(row[name]) for name in _SERIES if row.get(name))
        shared = {"kind": "run", "run": label, "series": series, "method": str(row.get("method", ""))}
        for name, value in measures.items():
            if value is not None:
                yield shared | {"metric": name, "value": float(value), "details": dict(row)}
