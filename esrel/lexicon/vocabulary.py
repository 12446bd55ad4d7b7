"""Which words and phrases get a vector, and how each is usually spelled."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from esrel.arrays import Ints

MAX_WORDS = 100_000
MAX_PHRASES = 20_000
_MIN_WORD_COUNT = 2
_MIN_PHRASE_COUNT = 3
# The share of its rarest word's uses that a phrase must have.
_MIN_COHESION = 0.02


class Terms(NamedTuple):
    """Words, commonest first, and then phrases."""

    keys: list[str]
    words: list[str]
    counts: Ints


def choose_terms(tally: Mapping[str, int]) -> Terms:
    totals: Counter[str] = Counter()
    for spelling, count in tally.items():
        totals[spelling.partition("\t")[0]] += count
    ranked = sorted(key for key, count in totals.items() if count >= _MIN_WORD_COUNT)
    ranked.sort(key=totals.__getitem__, reverse=True)
    words = [key for key in ranked if " " not in key][:MAX_WORDS]
    phrases = [key for key in ranked if " " in key and _is_phrase(key, totals)][:MAX_PHRASES]
    spellings: dict[str, dict[str, int]] = {key: {} for key in words + phrases}
    for spelling, count in tally.items():
        key, _, word = spelling.partition("\t")
        if key in spellings:
            spellings[key][word] = count
    return Terms(
        list(spellings),
        list(map(_usual_spelling, spellings.values())),
        np.array([totals[key] for key in spellings], np.int64),
    )


def _usual_spelling(counts: Mapping[str, int]) -> str:
    """The commonest, unless its singular or lower-case form is common too."""
    word = max(sorted(counts), key=counts.__getitem__)
    singulars = [word[:-1], word[:-2], f"{word[:-3]}y"] if word.endswith("s") else []
    plainer = [*map(str.lower, singulars), *singulars, word.lower()]
    return next((other for other in plainer if counts.get(other, 0) * 4 >= counts[word]), word)


def _is_phrase(key: str, totals: Counter[str]) -> bool:
    rarest = min(totals[term] for term in key.split(" "))
    return totals[key] >= max(_MIN_PHRASE_COUNT, _MIN_COHESION * rarest) and not any(map(str.isdigit, key))
