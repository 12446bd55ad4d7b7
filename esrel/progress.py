"""How long jobs report on themselves."""

from collections.abc import Callable
from typing import NamedTuple


class Step(NamedTuple):
    """`done` out of `total`, in a unit of the stage's choosing, and the articles that it has dealt with."""

    stage: str
    done: int
    total: int | None
    articles: int = 0


OnProgress = Callable[[Step], None]


def quiet(step: Step) -> None:
    """Report nothing."""
