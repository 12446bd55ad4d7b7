"""Time esrel beside its peers, and print Markdown tables."""

import argparse

from benchmarks import asking, building, scale, searching, soak, stores
from benchmarks.harness import Bench, print_table
from scripts.corpora import Data
from scripts.node import benchmark_url

RACES = {
    race.__name__: race
    for race in (
        building.wikitext,
        building.embedded,
        building.cluster,
        building.lexicon,
        asking.cluster_hypernymy,
        asking.embedded_hypernymy,
        asking.cluster_vectors,
        asking.embedded_pairs,
        asking.related,
        asking.combined,
        searching.embedded_bm25,
        searching.improved,
        asking.start_up,
    )
}
TABLES = {
    table.__name__: table
    for table in (stores.rates, stores.agreement, stores.commands, searching.serve, soak.soak, scale.scale)
}
_QUICK = ["wikitext", "embedded_hypernymy", "combined", "embedded_bm25", "start_up"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("data", help="the folder of corpora and gold sets")
    parser.add_argument(
        "--only", nargs="+", choices=[*RACES, *TABLES], help="by default, all but scale and soak"
    )
    parser.add_argument(
        "--quick", action="store_const", const=_QUICK, dest="only", help="what needs no cluster index"
    )
    parser.add_argument(
        "--port", type=int, help="of a node that scripts/node.py is running, to keep its indexes"
    )
    given = parser.parse_args()
    chosen, data = (
        given.only or [name for name in (*RACES, *TABLES) if name not in ("scale", "soak")],
        Data(given.data),
    )
    with benchmark_url(given.port) as url:
        bench = Bench(data, url)
        if races := [RACES[name] for name in chosen if name in RACES]:
            header = ["job", "peer", "esrel", "peer's time", "ratio", "target", "same work"]
            print_table(header, (result.row() for race in races for result in race(bench)))
        for name in filter(TABLES.__contains__, chosen):
            TABLES[name](bench)


if __name__ == "__main__":
    main()
