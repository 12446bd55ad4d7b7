"""Learning a lexicon, on any store: each feature adds its arrays to one file."""

from contextlib import suppress
from itertools import islice

from esrel.errors import IncompatibleIndexError
from esrel.hypernymy.learn import learn_kinds
from esrel.progress import OnProgress, quiet
from esrel.relatedness.embedding import learn_meanings
from esrel.relatedness.encoder import Encoder, add_encoded
from esrel.relatedness.neighbours import write_candidates
from esrel.search.names.mining import learn_names
from esrel.search.topics import learn_documents, learn_topics
from esrel.stores.arrayfile import write_arrays
from esrel.stores.base import Json, Store
from esrel.stores.corpus import Corpus, scratch_folder
from esrel.stores.lexicon import Lexicon, add_probes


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
    earlier = earlier_lexicon(store)
    with scratch_folder() as folder:
        corpus = Corpus(store, folder, workers, progress)
        with write_arrays(folder / "lexicon") as file:
            meanings = learn_meanings(corpus, seed)
            summary: Json = {"articles": corpus.size, "language": store.analysis.language, "seed": seed}
            summary |= {"encoder": model and model.name, "words_only": words_only, **meanings.write(file)}
            shown = write_candidates(file, meanings, store.analysis.language)
            topics, spellings = learn_topics(file, corpus, meanings.words, seed)
            if model:
                add_encoded(file, "words", shown.__iter__, model, earlier, progress)
            if model and not words_only:
                summary |= learn_documents(file, corpus, topics, model, earlier)
            summary |= learn_names(file, store, corpus, spellings)
            summary |= learn_kinds(file, corpus, meanings, seed)
            add_probes(file, store, meanings.words, [page.id for page in islice(corpus.pages(), 20)])
            file.add_json("summary", summary)
        store.save_lexicon(folder / "lexicon")
    return summary


def earlier_lexicon(store: Store) -> Lexicon | None:
    """The one that this takes the place of, if it can still be read."""
    with suppress(IncompatibleIndexError):
        return store.lexicon
    return None


def options_of(store: Store) -> Json:
    """What `learn` was last told, for learning again unasked."""
    summary = lexicon.summary if (lexicon := earlier_lexicon(store)) else {}
    return {option: summary[option] for option in ("seed", "encoder", "words_only") if option in summary}
