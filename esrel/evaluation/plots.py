"""Both papers' figures."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from more_itertools import map_reduce

from esrel.errors import MissingExtraError, UsageError
from esrel.evaluation.confusion import Scores
from esrel.evaluation.experiment import WordNetResult
from esrel.evaluation.relatedness import RelatednessResult
from esrel.files import StrPath, replacing

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Without a date, the same figures give the same file.
_METADATA: dict[str, dict[str, None]] = {".svg": {"Date": None}, ".png": {}, ".pdf": {"CreationDate": None}}


def check_plot(path: StrPath) -> None:
    """Refuse a plot that could not be drawn, before the work of getting its figures."""
    try:
        import matplotlib  # noqa: F401
    except ImportError as error:
        raise MissingExtraError("A plot", "plot") from error
    if Path(path).suffix.lower() not in _METADATA:
        raise UsageError(f"The plot {path} has no known format: end its name in {', '.join(_METADATA)}.")
    if not Path(path).parent.is_dir():
        raise UsageError(f"There is no folder {Path(path).parent} for the plot: make it first.")


def plot_thresholds(result: WordNetResult, path: StrPath) -> None:
    """Figures 1 to 3 of Hirano et al., on the tuning pairs."""
    trial = result.random
    thresholds, tables = list(trial.curve), trial.curve.values()
    panels = {
        "Related pairs": [table.related for table in tables],
        "Unrelated pairs": [table.unrelated for table in tables],
    }
    with _panels(path, rows=1, columns=3, width=3.4) as all_axes:
        for axes, (title, scores) in zip(all_axes, panels.items(), strict=False):
            axes.plot(thresholds, scores, label=Scores._fields)
            axes.set_title(title)
        all_axes[2].plot(thresholds, [table.macro_f1 for table in tables], color="black")
        all_axes[2].set_title(f"Macro-F1 of {result.method}")
        for axes in all_axes:
            axes.axvline(trial.threshold, color="grey", linestyle=":", label=f"tuned: {trial.threshold:g}")
            axes.set(xlabel="threshold", xlim=(-0.02, 1), ylim=(0, 1.02))
        all_axes[1].legend(loc="lower right")


def plot_bands(results: Sequence[RelatednessResult], path: StrPath) -> None:
    """Figure 1 of Chan et al., with 95% intervals: a panel for each gold set."""
    by_gold = map_reduce(results, lambda result: result.gold)
    with _panels(path, rows=len(by_gold), columns=1, width=8) as all_axes:
        for axes, of_gold in zip(all_axes, by_gold.values(), strict=True):
            _draw_bands(axes, of_gold)


def _draw_bands(axes: Axes, results: Sequence[RelatednessResult]) -> None:
    by_method = map_reduce(results, lambda result: result.method)
    width = 0.8 / len(by_method)
    for place, (method, bands) in enumerate(by_method.items()):
        middles = np.arange(len(bands)) - 0.4 + (place + 0.5) * width
        heights, lows, highs = np.array([(b.correlation, b.low, b.high) for b in bands], np.float64).T
        axes.bar(middles, heights, width, label=method)
        axes.vlines(middles, lows, highs, color="black", linewidth=0.8)
    axes.set_xticks(range(len(bands)), [f"{band.band}\n{band.pairs:,} pairs" for band in bands])
    axes.set(title=results[0].gold, ylabel=results[0].measure.title(), xlabel="word frequency")
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))


@contextmanager
def _panels(path: StrPath, *, rows: int, columns: int, width: float) -> Iterator[list[Axes]]:
    check_plot(path)
    import matplotlib
    from matplotlib.figure import Figure

    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "esrel", "text.parse_math": False}):
        figure = Figure(figsize=(width * columns, 3.2 * rows), layout="constrained")
        yield [figure.add_subplot(rows, columns, place + 1) for place in range(rows * columns)]
        with replacing(path) as draft:
            figure.savefig(draft, dpi=120, metadata=_METADATA[Path(path).suffix.lower()])
