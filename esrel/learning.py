"""Learning a lexicon, on any store: each feature adds its arrays to one file."""

from esrel.encoder import Encoder
from esrel.hypernymy.learn import learn_kinds
from esrel.progress import OnProgress, quiet
from esrel.relatedness.learn import learn_meanings
from esrel.search.names.mining import learn_names
from esrel.stores.arrayfile import write_arrays
from esrel.stores.base import Json, Store
from esrel.stores.corpus import Corpus, scratch_folder
from esrel.stores.lexicon import add_probes


def learn(
    store: Store,
    *,
    seed: int = 0,
    workers: int | None,
    encoder: str | None = None,
    words_only: bool = False,
    progress: OnProgress = quiet,
) -> Json:
    """Learn and save the lexicon, and give its summary."""
    model = Encoder(encoder, download=True) if encoder else None
    with scratch_folder() as folder:
        corpus = Corpus(store, folder, workers, progress)
        with write_arrays(folder / "lexicon") as file:
            meanings, summary = learn_meanings(file, store, corpus, seed, model)
            summary |= {"articles": corpus.size, "seed": seed, "encoder": model and model.name}
            summary |= learn_names(file, store, corpus)
            summary |= learn_kinds(file, corpus, meanings, seed)
            add_probes(file, store, meanings.words)
            file.add_json("summary", summary)
        store.save_lexicon(folder / "lexicon")
    return summary


def options_of(store: Store) -> Json:
    """What `learn` was last told, for learning again unasked."""
    summary = store.lexicon.summary if store.lexicon else {}
    return {option: summary[option] for option in ("seed", "encoder", "words_only") if option in summary}
