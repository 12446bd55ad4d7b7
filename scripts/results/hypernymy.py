"""The first paper's experiment, the labelled sets, taxonomies and lists."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from esrel import evaluation
from esrel.hypernymy.pairs import HYPERNYMY_METHODS
from scripts.corpora import CORPORA, Data
from scripts.is_a_examples import LABELLED_SETS
from scripts.markdown import table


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
        "decisions": table(["gold set", "precision", "recall", "F1"], _decisions(data)),
        "taxonomies": table(["terms", "links", "of which guesses", "edge F1"], _taxonomies(data)),
        "discovery": table(["terms", "with an answer", "MRR"], _discovery(data)),
    }


def _confusion(test: evaluation.Confusion) -> str:
    classes = {"related": (test.positives, test.related), "unrelated": (test.negatives, test.unrelated)}
    rows = ([name, *(f"{n:,}" for n in tally), *scores] for name, (tally, scores) in classes.items())
    return table(["pairs", "up", "even", "down", "not", "precision", "recall", "F1"], rows)


def _labelled(data: Data) -> Iterator[list[object]]:
    gold = list(map(data.labelled, LABELLED_SETS))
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


def _decisions(data: Data) -> Iterator[list[object]]:
    for name in LABELLED_SETS[:3]:
        pairs = data.labelled(name).fold("test").pairs
        answers = data.index("core").hypernymy_pairs([(pair.a, pair.b) for pair in pairs])
        said = [
            pair.label == 1
            for pair, answer in zip(pairs, answers, strict=True)
            if answer.relation == "hyponym"
        ]
        true = sum(pair.label == 1 for pair in pairs)
        yield [name.upper(), fmean(said), sum(said) / true, 2 * sum(said) / (len(said) + true)]


def _taxonomies(data: Data) -> Iterator[list[object]]:
    for file in sorted(data.gold("taxonomy").glob("*.tsv"), reverse=True):
        edges = set(map(tuple, csv.reader(file.read_text().lower().splitlines()[1:], delimiter="\t")))
        links = data.index("core").taxonomy({term for edge in edges for term in edge}).links
        right = sum((link.term, link.parent) in edges for link in links)
        yield [
            file.stem,
            len(links),
            sum(link.guess for link in links),
            2 * right / (len(links) + len(edges)),
        ]


def _discovery(data: Data) -> Iterator[list[object]]:
    index = data.index("core")
    for file in sorted(data.gold("discovery").glob("*.jsonl")):
        answers = [
            [
                kind.term.lower() in map(str.lower, row["broader"])
                for kind in index.broader(row["term"], top=15)
            ]
            for row in map(json.loads, file.read_text().splitlines())
        ]
        ranks = (1 / (answer.index(True) + 1) if any(answer) else 0 for answer in answers)
        yield [file.stem, f"{fmean(map(bool, answers)):.0%}", fmean(ranks)]
