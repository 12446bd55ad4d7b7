"""The first paper's experiment, the labelled sets, and what each lever of `combined` adds."""

from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from esrel import evaluation
from esrel.evaluation.statistics import average_precision
from esrel.hypernymy.combined import Model
from esrel.hypernymy.cooccurrence import relations
from esrel.hypernymy.pairs import HYPERNYMY_METHODS
from scripts.corpora import CORPORA, Data
from scripts.fit_combined import FITTED_ON, fit
from scripts.is_a_examples import GOLD_SETS, Examples, examples, fitting_examples
from scripts.markdown import table

_LEVERS = {
    "nothing": (),
    "document counts": ("counts",),
    "the pair's own patterns": ("patterns",),
    "its defining sentence": ("definitions",),
    "chains of two steps": ("chains",),
    "those three": ("patterns", "definitions", "chains"),
    "how often a word is a kind, and a class": ("roles",),
    "SVD of the claims": ("smoothing",),
    "the dense cosine": ("vectors",),
    "projections of dense vectors": ("projections",),
    "compounds' heads and spelling": ("spelling",),
}
_LEVER_PAIRS = 10_000


def figures(data: Data, plots: Path) -> dict[str, str]:
    found, rows = {}, []
    for name in ("core", "ja"):
        index = data.index(name)
        wordnet = evaluation.read_wordnet(*data.wordnet_files(index.info().language))
        for method in HYPERNYMY_METHODS:
            result = evaluation.evaluate_wordnet(index, wordnet, method=method)
            trial = result.random
            rows.append(
                [
                    f"`{CORPORA[name]}`",
                    f"`{method}`",
                    f"{trial.test.pairs:,}",
                    f"{trial.threshold:.5f}",
                    trial.test.macro_f1,
                    result.shuffled.test.macro_f1,
                ]
            )
            if method == "cooccurrence":
                evaluation.plot_thresholds(result, plots / f"thresholds-{name}.png")
                found[f"{name}_table"] = _confusion(trial.test)
        rows.append(
            ["", "frequencies only", "", "", trial.baseline.macro_f1, result.shuffled.baseline.macro_f1]
        )
    rows.append(["the paper", "`cooccurrence`", "62,170", "0.00991", 0.668, ""])
    header = ["corpus", "method", "test pairs", "threshold", "random negatives", "shuffled negatives"]
    sets = ["BLESS", "LEDS", "WBLESS"]
    return found | {
        "wordnet": table(header, rows),
        "labelled": table(["corpus", "method", *sets, "BIBLESS direction"], _labelled(data)),
        "combined_levers": table(["without", *sets, "WordNet, random", "WordNet, shuffled"], _levers(data)),
    }


def _confusion(test: evaluation.Confusion) -> str:
    classes = {"related": (test.positives, test.related), "unrelated": (test.negatives, test.unrelated)}
    rows = ([name, *(f"{n:,}" for n in tally), *scores] for name, (tally, scores) in classes.items())
    return table(["pairs", "up", "even", "down", "not", "precision", "recall", "F1"], rows)


def _labelled(data: Data) -> Iterator[list[object]]:
    gold = list(map(data.labelled, (*GOLD_SETS, "bibless")))
    for name in ("core", "layout"):
        for method in HYPERNYMY_METHODS:
            *ranked, directed = (
                evaluation.evaluate_hypernymy(data.index(name), each, method=method) for each in gold
            )
            yield [
                f"`{CORPORA[name]}`",
                f"`{method}`",
                *(r.average_precision for r in ranked),
                directed.direction_accuracy,
            ]
    yield ["Gigaword and Wikipedia", "Roller et al.", "0.75", "0.84", "0.96", ""]


def _levers(data: Data) -> Iterator[list[object]]:
    index = data.index("core")
    corpora = [fitting_examples(data, data.index(name)) for name in FITTED_ON["en"]]
    folds = [data.labelled(name).fold("test").pairs for name in GOLD_SETS]
    gold = [examples(index, [(p.a, p.b) for p in fold], [p.label == 1 for p in fold]) for fold in folds]
    test = evaluation.split_pairs(index, evaluation.read_wordnet(*data.wordnet_files("en"))).test
    tested = {
        kind: examples(index, [(b, a) for a, b in getattr(test, kind)[:_LEVER_PAIRS]], [])
        for kind in ("positives", "random", "shuffled")
    }
    for label, lever in _LEVERS.items():
        model = fit(corpora, without=lever)
        scores = (np.where(one.known, model.judge(one.forward, one.backward).score, -1) for one in gold)
        row = [label, *map(average_precision, scores, (one.labels for one in gold))]
        for negatives in ("random", "shuffled"):
            tuning = _sweep(model, corpora[0]["tuning positives"], corpora[0][f"tuning {negatives}"])
            row.append(
                _sweep(model, tested["positives"], tested[negatives]).at(tuning.best_threshold()).macro_f1
            )
        yield row


def _sweep(model: Model, *sides: Examples) -> evaluation.Sweep:
    def answers(side: Examples) -> list[SimpleNamespace]:
        # The protocol puts the hypernym first.
        chances = model.judge(side.backward, side.forward)[1:]
        found = zip(relations(*chances, 0), np.maximum(*chances), strict=True)
        return [SimpleNamespace(relation=relation, strength=strength) for relation, strength in found]

    return evaluation.Sweep(*map(answers, sides))
