"""The lists of related, broader and narrower terms that a lexicon keeps."""

from collections.abc import Sequence
from typing import Literal

from esrel.answers import Neighbour
from esrel.questions.checks import check_count, distinct_texts, lexicon_of
from esrel.stores.base import Json, Store
from esrel.words import joined_terms

Kind = Literal["related", "broader", "narrower"]


def entries(store: Store, texts: Sequence[str], fields: Sequence[str]) -> list[Json]:
    """Each word's or phrase's entry; empty if it has none."""
    lexicon = lexicon_of(store)
    distinct_texts(texts)
    keys = list(map(joined_terms, store.analysis.analyzer.tokens(texts)))
    return [entry or {} for entry in lexicon.entries(keys, fields)]


def neighbours(store: Store, kind: Kind, words: Sequence[str], top: int) -> list[list[Neighbour]]:
    end = check_count("--top", top) or None
    return [
        [Neighbour(*found) for found in entry.get(kind, ())[:end]] for entry in entries(store, words, [kind])
    ]
