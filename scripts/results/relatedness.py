"""The second paper's experiment, the other gold sets, and what each lever of `blend` adds."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from more_itertools import map_reduce

from esrel import evaluation
from esrel.evaluation import RelatednessResult
from esrel.relatedness.dense import CONCEPT_SHARE
from esrel.relatedness.embedding import Recipe
from esrel.relatedness.pairs import RELATEDNESS_METHODS
from scripts.corpora import CORPORA, Data
from scripts.fit_blend import Blender
from scripts.markdown import table

_MEN, _WS353 = "EN-MEN-TR-3k.txt", "EN-WS-353-ALL.txt"
_SETS = [
    ("core", "WS-353", _WS353),
    ("core", "MEN (tuning set)", _MEN),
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
        "gold_sets": table(["corpus", "gold set", "coverage", "`esa`", "`blend`"], _gold_sets(data)),
        "blend_levers": table(["without", "MEN (tuning set)", "WS-353"], _levers(data)),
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
        both = evaluation.evaluate_relatedness(data.index(name), data.rated(file), methods=["esa", "blend"])[
            -2:
        ]
        cells = (f"{r.correlation:.3f} ({r.low:.2f} to {r.high:.2f})" for r in both)
        yield [f"`{CORPORA[name]}`", label, f"{both[0].coverage:.1%}", *cells]


def _levers(data: Data) -> Iterator[list[object]]:
    blender, gold = Blender(data.index("core")), [data.rated(_MEN), data.rated(_WS353)]
    for label, recipe, share in (
        ("nothing", Recipe(), CONCEPT_SHARE),
        ("dense vectors", Recipe(), 1),
        ("concept vectors", Recipe(), 0),
        ("whitening", Recipe(whitening=0), CONCEPT_SHARE),
        ("context vectors", Recipe(context_share=0), CONCEPT_SHARE),
    ):
        yield [label, *(blender.spearman(each, recipe, [share])[0] for each in gold)]
