"""Learning a lexicon, on any store."""

from pathlib import Path
from tempfile import TemporaryDirectory

from esrel.lexicon.corpus import Corpus
from esrel.lexicon.kinds import learn_kinds
from esrel.lexicon.meanings import learn_meanings
from esrel.measures.blend import pack
from esrel.progress import OnProgress
from esrel.stores.base import Json, Store


def learn(store: Store, *, seed: int, workers: int | None, progress: OnProgress) -> Json:
    """Learn and save the lexicon, and give its summary."""
    with TemporaryDirectory(prefix="esrel-") as folder:
        corpus = Corpus(store, Path(folder), workers, progress)
        meanings = learn_meanings(corpus, seed)
        kinds_summary, kinds = learn_kinds(corpus, meanings, seed)
    summary = {"terms": len(meanings.keys), "dimensions": meanings.vectors.shape[1], "seed": seed}
    rows = zip(meanings.keys, meanings.words, meanings.vectors, strict=True)
    own = {key: {"word": word, "vector": pack(vector)} for key, word, vector in rows}
    store.save_lexicon(
        summary | kinds_summary,
        ((key, own.get(key, {}) | kinds.get(key, {})) for key in dict.fromkeys([*own, *kinds])),
    )
    return summary
