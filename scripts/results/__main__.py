"""Measure everything on docs/results.md, and write the page and its plots."""

import argparse
from pathlib import Path
from string import Template

from scripts.corpora import Data
from scripts.node import benchmark_url
from scripts.results import hypernymy, relatedness, retrieval

DOCS = Path(__file__).resolve().parents[2] / "docs"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.results", description=__doc__)
    parser.add_argument("data", help="the folder of corpora and gold sets")
    parser.add_argument("--port", type=int, help="of a node that scripts/node.py is running")
    given = parser.parse_args()
    data, plots = Data(given.data), DOCS / "plots"
    plots.mkdir(exist_ok=True)
    figures = {
        f"{name}_articles": f"{data.index(name).info().articles:,}" for name in ("core", "layout", "ja")
    }
    figures |= hypernymy.figures(data, plots) | relatedness.figures(data, plots)
    with benchmark_url(given.port) as url:
        figures |= retrieval.figures(data, url)
    page = Template(Path(__file__).with_name("page.md").read_text())
    (DOCS / "results.md").write_text(page.substitute(figures))


if __name__ == "__main__":
    main()
