"""Files of pairs labelled "is a kind of", such as BLESS, LEDS, WBLESS and BIBLESS."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self
from unicodedata import normalize

import numpy as np

from esrel.arrays import Floats
from esrel.errors import InputError
from esrel.evaluation.statistics import average_precision
from esrel.files import StrPath, short_name
from esrel.hypernymy.cooccurrence import Hypernymy
from esrel.index import Index
from esrel.tables import PAIR_NAMES, Row, Table, column_key, pair_columns, read_table

Label = Literal[1, 0, -1]

ALL_FOLDS = "all"

_LABEL_NAMES = ("label", "is_hypernym", "is_a", "gold", "relation", "class")
_FOLD_NAMES = ("fold", "split")
_SPELLINGS: dict[Label, str] = {
    1: "1 +1 1.0 1,0 true t yes y hyper hypernym wahr vrai verdadero",
    0: "0 0.0 0,0 false f no n other none random coord mero attri event falsch faux falso",
    -1: "-1 -1.0 -1,0 rhyper",
}
_LABELS = {spelling: label for label, spellings in _SPELLINGS.items() for spelling in spellings.split()}


class LabelledPair(NamedTuple):
    a: str
    b: str
    label: Label
    """1: `a` is a kind of `b`. -1: `b` is a kind of `a`. 0: neither."""
    fold: str = ALL_FOLDS


@dataclass(frozen=True)
class LabelledSet:
    name: str
    pairs: tuple[LabelledPair, ...]

    @property
    def folds(self) -> list[str]:
        return list(dict.fromkeys(pair.fold for pair in self.pairs))

    def fold(self, fold: str) -> Self:
        """The pairs of one fold. A file without folds is taken whole."""
        if column_key(fold) == ALL_FOLDS or self.folds == [ALL_FOLDS]:
            return self
        if column_key(fold) not in self.folds:
            choices = ", ".join([*self.folds[:10], ALL_FOLDS])
            raise InputError(f"{self.name} has no fold {fold!r}: choose from {choices} with --fold.")
        return type(self)(self.name, tuple(pair for pair in self.pairs if pair.fold == column_key(fold)))


def read_labelled(path: StrPath, *, header: bool | None = None, encoding: str | None = None) -> LabelledSet:
    """The hyponym, the hypernym and a label, in that order or under those names; and perhaps a fold."""
    table = read_table(path, (*PAIR_NAMES, *_LABEL_NAMES, *_FOLD_NAMES), header=header, encoding=encoding)
    if not table.rows:
        raise InputError(f"{table.name} holds no pairs: write one to a line, as in sparrow,bird,true.")
    roles = table.find(("hyponym", "hypo", "下位語")), table.find(("hypernym", "hyper", "上位語"))
    a, b = pair_columns(table) if roles[0] is None or roles[1] is None else (roles[0], roles[1])
    label, fold = table.column(_LABEL_NAMES, 2), table.find(_FOLD_NAMES)
    if label in (a, b):
        raise InputError(
            f"{table.name} needs two columns of words before its labels: name them hyponym and hypernym."
        )
    pairs = (
        LabelledPair(
            table.text(row, a),
            table.text(row, b),
            _label(table, row, label),
            ALL_FOLDS if fold is None else column_key(table.text(row, fold)),
        )
        for row in table.rows
    )
    return LabelledSet(short_name(path), tuple(pairs))


def _label(table: Table, row: Row, column: int) -> Label:
    cell = table.text(row, column)
    label = _LABELS.get(normalize("NFKC", cell).replace("−", "-").lower())
    if label is None:
        raise table.error(row, f"{cell[:40]!r} is no label; write true, false, or -1 for a reversed pair.")
    return label


@dataclass(frozen=True)
class HypernymyResult:
    gold: str
    fold: str
    method: str
    pairs: int
    positives: int
    coverage: float
    """The share of pairs with both words in the corpus. The rest stay in, at the lowest score."""
    average_precision: float | None
    """None unless some pairs are labelled true and some are not."""
    direction_accuracy: float | None
    """The share of is-a pairs that score higher the right way round. A tie is wrong."""


def evaluate_hypernymy(
    index: Index, gold: LabelledSet, *, method: str | None = None, fold: str = "test"
) -> HypernymyResult:
    chosen = gold.fold(fold)
    labels = np.array([pair.label for pair in chosen.pairs])
    asked = [(pair.a, pair.b) for pair in chosen.pairs]
    reversals = [(pair.b, pair.a) for pair in chosen.pairs if pair.label]
    answers = index.hypernymy_pairs(asked + reversals, method=method)
    forward, backward = np.split(_scores(answers), [len(asked)])
    ordered = labels != 0
    right = np.where(labels[ordered] == 1, forward[ordered] > backward, backward > forward[ordered])
    return HypernymyResult(
        gold=gold.name,
        fold=chosen.folds[0] if len(chosen.folds) == 1 else ALL_FOLDS,
        method=answers[0].method,
        pairs=len(asked),
        positives=int(np.count_nonzero(labels == 1)),
        coverage=float(np.isfinite(forward).mean()),
        average_precision=average_precision(forward, labels == 1),
        direction_accuracy=float(right.mean()) if reversals else None,
    )


def _scores(answers: Sequence[Hypernymy]) -> Floats:
    return np.array([-np.inf if answer.score is None else answer.score for answer in answers])
