"""Learning a lexicon, on any store."""

from pathlib import Path
from tempfile import TemporaryDirectory

from esrel.lexicon.corpus import Corpus
from esrel.progress import OnProgress
from esrel.stores.base import Json, Store


def learn(store: Store, *, seed: int, workers: int | None, progress: OnProgress) -> Json:
    """Learn and save the lexicon, and give its summary."""
    with TemporaryDirectory(prefix="esrel-") as folder:
        Corpus(store, Path(folder), workers, progress)
    return {}
