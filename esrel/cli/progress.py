"""A progress bar on a terminal, and silence in a pipe."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console

from esrel.progress import OnProgress, Step


@contextmanager
def progress_bar() -> Iterator[OnProgress]:
    console = Console(stderr=True)
    display = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TextColumn("{task.fields[rate]}"),
        bars.TimeRemainingColumn(elapsed_when_finished=True),
        console=console,
        disable=not console.is_terminal,
        transient=True,
    )
    stages: dict[str, tuple[bars.TaskID, Step, float]] = {}

    def show(step: Step) -> None:
        if step.stage not in stages:
            stages[step.stage] = (
                display.add_task(step.stage, completed=step.done, rate=""),
                step,
                display.get_time(),
            )
        task, first, since = stages[step.stage]
        speed = (step.articles - first.articles) / max(display.get_time() - since, 1e-3)
        rate = f"{step.articles:,} articles, {speed:,.0f}/s" if step.articles else ""
        display.update(task, completed=step.done, total=step.total, rate=rate)

    with display:
        yield show
