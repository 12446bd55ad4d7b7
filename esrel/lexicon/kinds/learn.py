"""The is-a half of a lexicon."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from esrel.arrays import Floats
from esrel.lexicon.corpus import Corpus
from esrel.lexicon.kinds.claims import Claims, read_claims
from esrel.lexicon.kinds.evidence import best_sentences
from esrel.lexicon.kinds.lists import Lists, rank_kinds
from esrel.lexicon.kinds.nouns import describe_nouns
from esrel.lexicon.meanings import Meanings
from esrel.measures.combined import LANGUAGES
from esrel.measures.nouns import Nouns, own_key, pack_halves
from esrel.stores.base import Json
from esrel.words import joined_terms


class Kinds(NamedTuple):
    summary: Json
    fields: Mapping[str, Json]
    """What each key's entry gets."""
    projections: Json


def learn_kinds(corpus: Corpus, meanings: Meanings, seed: int) -> Kinds:
    if corpus.analysis.language not in LANGUAGES:
        return Kinds({"hypernymy": "cooccurrence", "nouns": 0, "kinds": 0}, {}, {})
    claims = read_claims(corpus)
    if not claims.nouns:
        return Kinds({"hypernymy": "combined", "nouns": 0, "kinds": 0}, {}, {})
    tokens = corpus.analysis.analyzer.tokens(claims.nouns)
    keys = list(map(joined_terms, tokens))
    nouns, projections = describe_nouns(claims, _vectors(keys, meanings), seed)
    lists = rank_kinds(nouns, tokens, corpus.analysis.language)
    entries = _Entries(_rows(keys, nouns.names), claims, nouns, lists)
    summary = {"hypernymy": "combined", "nouns": len(keys), "kinds": lists.broader.nnz}
    return Kinds(summary, entries, {"projections": pack_halves(projections)})


class _Entries(Mapping[str, Json]):
    """Makes each entry when it is asked for: as Python objects, all of them would take a gigabyte."""

    def __init__(self, rows: Mapping[str, int], claims: Claims, nouns: Nouns, lists: Lists) -> None:
        self._rows, self._words, self._nouns, self._lists = rows, claims.nouns, nouns, lists
        self._sentences = best_sentences(claims, lists.broader)

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __contains__(self, key: object) -> bool:
        return key in self._rows

    def __getitem__(self, key: str) -> Json:
        row = self._rows[key]
        entry: Json = {"noun": self._nouns.record(row), "sentences": self._sentences.get(row, [])}
        for field, matrix in self._lists._asdict().items():
            own = slice(*matrix.indptr[row : row + 2])
            ranked = zip(matrix.indices[own].tolist(), matrix.data[own].tolist(), strict=True)
            entry[field] = [(self._words[n], round(score, 3)) for n, score in ranked]
        return entry


def _vectors(keys: Sequence[str], meanings: Meanings) -> Floats:
    rows = dict(zip(meanings.keys, meanings.vectors, strict=True))
    nothing = np.zeros(meanings.vectors.shape[1], np.float32)
    return np.array([rows.get(key, nothing) for key in keys])


def _rows(keys: Sequence[str], names: Sequence[str]) -> dict[str, int]:
    """Of the nouns that share their terms, the commonest has the key; a name like "Birds" gets none."""
    rows: dict[str, int] = {}
    for row, (key, name) in enumerate(zip(keys, names, strict=True)):
        first = rows.setdefault(key, row)
        if first != row and name.removesuffix("s") != names[first]:
            rows[own_key(name)] = row
    rows.pop("", None)
    return rows
