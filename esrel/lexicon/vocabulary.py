"""Which words and phrases get a vector, and how each is usually spelled."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from esrel.arrays import Ints
from esrel.lexicon.tokens import Spelling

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


def choose_terms(tally: Mapping[Spelling, int]) -> Terms:
    totals: Counter[str] = Counter()
    for (key, _), count in tally.items():
        totals[key] += count
    ranked = [key for key, count in totals.most_common() if count >= _MIN_WORD_COUNT]
    words = [key for key in ranked if " " not in key][:MAX_WORDS]
    phrases = [key for key in ranked if " " in key and _is_phrase(key, totals)][:MAX_PHRASES]
    spellings: defaultdict[str, dict[str, int]] = defaultdict(dict, {key: {} for key in words + phrases})
    for (key, word), count in tally.items():
        if key in spellings:
            spellings[key][word] = count
    return Terms(
        list(spellings),
        list(map(usual_spelling, spellings.values())),
        np.array([totals[key] for key in spellings], np.int64),
    )


def usual_spelling(counts: Mapping[str, int]) -> str:
    word = max(counts, key=counts.__getitem__)
    plainer = (word.lower()[:-1], word[:-1], word.lower())
    return next((other for other in plainer if counts.get(other, 0) * 4 >= counts[word]), word)


def _is_phrase(key: str, totals: Counter[str]) -> bool:
    rarest = min(totals[term] for term in key.split(" "))
    return totals[key] >= max(_MIN_PHRASE_COUNT, _MIN_COHESION * rarest) and not any(map(str.isdigit, key))
