"""The part of a lexicon that relatedness needs."""

from esrel.encoder import Encoder
from esrel.relatedness.embedding import Meanings, Recipe, factorise
from esrel.relatedness.neighbours import write_candidates
from esrel.stores.arrayfile import ArrayWriter
from esrel.stores.base import Json, Store
from esrel.stores.corpus import Corpus


def learn_meanings(
    file: ArrayWriter, store: Store, corpus: Corpus, seed: int, encoder: Encoder | None
) -> tuple[Meanings, Json]:
    """Add the dense vectors to a lexicon, and sum them up."""
    meanings = factorise(corpus, seed).meanings(Recipe())
    write_candidates(file, meanings, corpus.analysis.language)
    return meanings, dict(meanings.write(file))
