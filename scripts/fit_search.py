"""Refit the reranker's default weights, and print each collection's nDCG@10 when it is left out."""

import argparse
import json
from pathlib import Path

from esrel.search import rerank
from esrel.search.improver import Improver
from esrel.search.tuning import Example, fit, windows
from scripts.corpora import Data
from scripts.judged import COLLECTIONS, Collection
from scripts.node import benchmark_url

_SHARED = {
    "coverage": 3,
    "phrases": 1.4,
    "early": 4,
    "title": 1.5,
    "head": 1,
    "focus": 3,
    "feedback": 3,
    "neighbours": 0.8,
}
START = {
    "window": {"coverage": 0.5, "phrases": 0.5, "early": 1, "head": 0.1, "feedback": 1, "neighbours": 0.2},
    "lexicon": _SHARED | {"topic": 1},
    "encoder": _SHARED | {"encoder": 6},
}
# One relevant abstract a query leaves little to gain and much to lose, so `scifact` has more say.
_IMPORTANCE = {"window": 5, "lexicon": 2, "encoder": 2}


def refit(collections: list[Collection], method: str) -> dict[str, float]:
    start, examples = START[method], {}
    for one in collections:
        found = windows(Improver.of(one.index(method).store), one.queries, one.judgements, None)
        examples[one] = [Example(window.base, window.signals(start), gains) for window, gains, _ in found]

    def fitted(some: list[Collection]) -> dict[str, float]:
        return fit(
            [examples[one] for one in some],
            start,
            [_IMPORTANCE[method] if one.name == "scifact" else 1 for one in some],
        )

    weights = fitted(collections)
    for one in collections:
        tried = weights, fitted([other for other in collections if other is not one])
        means = (sum(example.ndcg(each) for example in examples[one]) / len(one.queries) for each in tried)
        print(method, one.name, "fitted {:.4f}, left out {:.4f}".format(*means), flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.fit_search", description=__doc__)
    parser.add_argument("data", help="the folder of corpora and gold sets")
    parser.add_argument("--port", type=int, help="of a node that scripts/node.py is running")
    given = parser.parse_args()
    with benchmark_url(given.port) as url:
        collections = [Collection(Data(given.data), url, name) for name in COLLECTIONS]
        weights = {method: refit(collections, method) for method in START}
    Path(rerank.__file__).with_name(rerank.WEIGHTS_FILE).write_text(json.dumps(weights, indent=1) + "\n")


if __name__ == "__main__":
    main()
