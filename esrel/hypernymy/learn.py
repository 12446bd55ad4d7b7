"""The is-a half of a lexicon."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from esrel.arrays import Floats
from esrel.hypernymy.claims import Claims, numbering, read_claims
from esrel.hypernymy.combined import LANGUAGES
from esrel.hypernymy.kinds import write_entries
from esrel.hypernymy.lists import Lists, rank_kinds
from esrel.hypernymy.nouns import PROJECTIONS_KEY, Nouns, own_key, pack_halves
from esrel.hypernymy.reading.grammar import Cue
from esrel.hypernymy.smoothing import describe_nouns
from esrel.relatedness.embedding import Meanings
from esrel.stores.arrayfile import ArrayWriter
from esrel.stores.base import Json
from esrel.stores.corpus import Corpus
from esrel.words import joined_terms


class Kinds(NamedTuple):
    summary: Json
    fields: Mapping[str, Json]
    """What each key's entry gets."""
    projections: Json


def learn_kinds(file: ArrayWriter, corpus: Corpus, meanings: Meanings, seed: int) -> Json:
    """Add what is a kind of what to a lexicon, and sum it up."""
    kinds = _learn(corpus, meanings, seed)
    write_entries(file, chain([(PROJECTIONS_KEY, kinds.projections)], kinds.fields.items()))
    return kinds.summary


def _learn(corpus: Corpus, meanings: Meanings, seed: int) -> Kinds:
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


_SENTENCES_A_PAIR = 2
_MAX_LENGTH = 400


def best_sentences(claims: Claims, pairs: csr_array) -> dict[int, list[tuple[int, str, str]]]:
    """For each noun: a broader noun's number, a sentence, and its article's title. Plain and short win."""
    numbers = numbering(claims.nouns)
    rows, columns = pairs.nonzero()
    best: dict[tuple[int, int], list[tuple[int, int, str, str]]] = {
        pair: [] for pair in zip(rows.tolist(), columns.tolist(), strict=True)
    }
    for text, title, said in claims.statements():
        for narrow, broad, cue in said:
            kept = best.get((numbers.get(narrow.lower(), -1), numbers.get(broad.lower(), -1)))
            if kept is not None and cue != Cue.SIBLING and all(text != other[2] for other in kept):
                kept[:] = sorted([*kept, (cue, len(text), text, title)])[:_SENTENCES_A_PAIR]
    sentences: dict[int, list[tuple[int, str, str]]] = defaultdict(list)
    for (row, column), kept in best.items():
        sentences[row] += [(column, _shortened(text), title) for _, _, text, title in kept]
    return sentences


def _shortened(text: str) -> str:
    return text if len(text) <= _MAX_LENGTH else text[:_MAX_LENGTH] + "…"
