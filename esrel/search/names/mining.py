"""Finding the names of things in a corpus."""

from collections.abc import Sequence

from esrel.search.names.aliases import aliases
from esrel.stores.arrayfile import ArrayWriter
from esrel.stores.base import Json, Store
from esrel.stores.corpus import Corpus


def learn_names(file: ArrayWriter, store: Store, corpus: Corpus) -> Json:
    """Add to a lexicon the names that it should keep, and sum them up. Redirects need no keeping."""
    return {}


def other_names(store: Store, phrases: Sequence[str]) -> dict[str, list[str]]:
    """For those of the phrases that have any: the other names of the same thing, the surest first."""
    return {term: [n for n in names if n != term.lower()] for term, names in aliases(store, phrases).items()}
