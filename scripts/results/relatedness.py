"""The second paper's experiment, betas fitted to pairs, and the other gold sets."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from more_itertools import map_reduce

from esrel import evaluation
from esrel.evaluation import RelatednessResult
from esrel.relatedness.pairs import RELATEDNESS_METHODS
from scripts.corpora import CORPORA, Data
from scripts.markdown import table

_MEN, _WS353 = "EN-MEN-TR-3k.txt", "EN-WS-353-ALL.txt"
_SETS = [
    ("core", "WS-353", _WS353),
    ("core", "MEN", _MEN),
    ("core", "RG-65", "EN-RG-65.txt"),
    ("core", "SimLex-999", "EN-SIMLEX-999.txt"),
    ("core", "Lee-50 (Pearson)", "lee.cor"),
    ("ja", "JWSAN association", "jwsan-1400.csv"),
]


def figures(data: Data, plots: Path) -> dict[str, str]:
    index = data.index("layout")
    results = [r for file in (_WS353, _MEN) for r in evaluation.evaluate_relatedness(index, data.rated(file))]
    evaluation.plot_bands(results, plots / "bands.png")
    bands = map_reduce(results, lambda result: (result.gold, result.band))
    rows = (
        [gold, band, f"{some[0].pairs:,}", *(r.spearman for r in some)]
        for (gold, band), some in bands.items()
    )
    return {
        "bands": table(
            ["gold set", "band", "pairs", *(f"`{method}`" for method in RELATEDNESS_METHODS)], rows
        ),
        "verdict": _verdict(results),
        "gold_sets": table(
            ["corpus", "gold set", "coverage", "`esa`", "`blend`", "with the encoder"], _gold_sets(data)
        ),
        "betas": table(["gold set", "`esa`", "the paper's betas", "fitted", "gain"], _betas(data)),
    }


def _verdict(results: Sequence[RelatednessResult]) -> str:
    def listed(some: list[RelatednessResult]) -> str:
        return "; ".join(f"`{r.method}` on {r.gold}, {r.band} ({r.gain:+.3f})" for r in some) or "none"

    layout = [result for result in results if result.method not in ("esa", "blend")]
    better, worse = [r for r in layout if r.gain_low > 0], [r for r in layout if r.gain_high < 0]
    return (
        f"Of the {len(layout)} comparisons of a layout method with `esa`, {len(better)} are better and "
        f"{len(worse)} worse by a paired 95% bootstrap interval.\n\n"
        f"- Better: {listed(better)}.\n- Worse: {listed(worse)}."
    )


def _gold_sets(data: Data) -> Iterator[list[object]]:
    for name, label, file in _SETS:
        gold = data.rated(file)
        found = evaluation.evaluate_relatedness(data.index(name), gold, methods=["esa", "blend"])[-2:]
        if name == "core":
            found.append(
                evaluation.evaluate_relatedness(data.with_encoder(name), gold, methods=["blend"])[-1]
            )
        cells = [f"{r.correlation:.3f} ({r.low:.2f} to {r.high:.2f})" for r in found]
        yield [f"`{CORPORA[name]}`", label, f"{found[0].coverage:.1%}", *cells, ""][:6]


def _betas(data: Data) -> Iterator[list[object]]:
    for label, file in (("WS-353", _WS353), ("MEN", _MEN)):
        fit = evaluation.fit_to_pairs(data.index("layout"), data.rated(file))
        yield [label, fit.esa, fit.paper, fit.fitted, f"{fit.gain_low:+.3f} to {fit.gain_high:+.3f}"]
