"""Learning a lexicon, on any store."""

from pathlib import Path
from tempfile import TemporaryDirectory

from esrel.lexicon.corpus import Corpus
from esrel.lexicon.meanings import learn_meanings
from esrel.measures.blend import pack
from esrel.progress import OnProgress
from esrel.stores.base import Json, Store


def learn(store: Store, *, seed: int, workers: int | None, progress: OnProgress) -> Json:
    """Learn and save the lexicon, and give its summary."""
    with TemporaryDirectory(prefix="esrel-") as folder:
        meanings = learn_meanings(Corpus(store, Path(folder), workers, progress), seed)
    summary = {"terms": len(meanings.keys), "dimensions": meanings.vectors.shape[1], "seed": seed}
    rows = zip(meanings.keys, meanings.words, meanings.vectors, strict=True)
    store.save_lexicon(summary, ((key, {"word": word, "vector": pack(vector)}) for key, word, vector in rows))
    return summary
