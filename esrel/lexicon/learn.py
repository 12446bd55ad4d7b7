"""Learning a lexicon, on any store."""

from collections.abc import Iterator, Mapping
from itertools import chain

from esrel.lexicon.corpus import Corpus
from esrel.lexicon.kinds import learn_kinds
from esrel.lexicon.meanings import Meanings, Recipe, factorise
from esrel.lexicon.related import related_terms
from esrel.lexicon.scratch import scratch_folder
from esrel.measures.blend import pack
from esrel.measures.nouns import PROJECTIONS_KEY
from esrel.progress import OnProgress, Step
from esrel.stores.base import Json, Store

_TERMS_A_STEP = 1000


def learn(store: Store, *, seed: int, workers: int | None, progress: OnProgress) -> Json:
    """Learn and save the lexicon, and give its summary."""
    with scratch_folder() as folder:
        corpus = Corpus(store, folder, workers, progress)
        meanings = factorise(corpus, seed).meanings(Recipe())
        kinds = learn_kinds(corpus, meanings, seed)
    summary = {
        "terms": len(meanings.keys),
        "uses": int(meanings.counts.sum()),
        "dimensions": meanings.vectors.shape[1],
        "seed": seed,
    } | kinds.summary
    terms = _entries(meanings, kinds.fields, store.analysis.language, progress)
    store.save_lexicon(summary, chain([(PROJECTIONS_KEY, kinds.projections)], terms))
    return summary


def _entries(
    meanings: Meanings, kinds: Mapping[str, Json], language: str, progress: OnProgress
) -> Iterator[tuple[str, Json]]:
    columns = meanings.keys, meanings.words, meanings.counts.tolist(), meanings.vectors
    rows = zip(*columns, related_terms(meanings, language), strict=True)
    for done, (key, word, uses, vector, related) in enumerate(rows):
        if not done % _TERMS_A_STEP:
            progress(Step("Finding related words", done, len(meanings.keys)))
        yield (
            key,
            {"word": word, "uses": uses, "vector": pack(vector), "related": related} | kinds.get(key, {}),
        )
    written = set(meanings.keys)
    yield from ((key, kinds[key]) for key in kinds if key not in written)
