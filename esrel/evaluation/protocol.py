"""Which pairs the experiment of Hirano et al. (section 3) tunes on and tests on.

Every pair here is `(A, B)` with A the hypernym, so the right answer for a positive is `hypernym`.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from random import Random

from esrel.errors import InputError
from esrel.evaluation.wordnet import WordNet
from esrel.index import Index
from esrel.stores.base import Pair

SEED = 0
TUNING_PAIRS = 1000
_DRAWS_PER_NEGATIVE = 100


@dataclass(frozen=True)
class Pairs:
    positives: tuple[Pair, ...]
    random: tuple[Pair, ...]
    """As many random pairs of nouns: the paper's negatives."""
    shuffled: tuple[Pair, ...]
    """The positives with their B column shuffled, less true pairs: negatives just as frequent."""

    def __iter__(self) -> Iterator[Pair]:
        return chain(self.positives, self.random, self.shuffled)


@dataclass(frozen=True)
class Split:
    tuning: Pairs
    test: Pairs


def split_pairs(index: Index, wordnet: WordNet, *, seed: int = SEED) -> Split:
    """The pairs whose words the corpus has: 1,000 of each kind to tune on, or half if there are few."""
    chance = Random(seed)
    links = chance.sample(wordnet.links, len(wordnet.links))
    counts = index.counts(chain(chain.from_iterable(links), wordnet.nouns))
    positives = [(a, b) for a, b in links if counts[a] and counts[b]]
    nouns = [noun for noun in wordnet.nouns if counts[noun]]
    true = set(links)
    negatives = list(islice(_random_pairs(nouns, true, len(positives), chance), len(positives)))
    if min(len(positives), len(negatives)) < 2:
        raise InputError(
            f"'{index.store.name}' holds both words of only {len(positives)} of WordNet's {len(links):,} "
            f"links, and {len(nouns)} of its nouns, too few to tune and test on: index more articles, "
            "or give --lemmas in the corpus's language."
        )
    cut = min(TUNING_PAIRS, len(negatives) // 2)
    tuning, test = (
        Pairs(tuple(positives[part]), tuple(negatives[part]), _shuffled(positives[part], true, chance))
        for part in (slice(cut), slice(cut, None))
    )
    return Split(tuning, test)


def _random_pairs(
    nouns: Sequence[str], true: Collection[Pair], wanted: int, chance: Random
) -> Iterator[Pair]:
    """The draws are limited, as a tiny corpus may have no unrelated nouns."""
    for _ in range(_DRAWS_PER_NEGATIVE * wanted if nouns else 0):
        a, b = chance.choice(nouns), chance.choice(nouns)
        if a != b and (a, b) not in true and (b, a) not in true:
            yield a, b


def _shuffled(positives: Sequence[Pair], true: Collection[Pair], chance: Random) -> tuple[Pair, ...]:
    others = chance.sample(positives, len(positives))
    pairs = ((a, b) for (a, _), (_, b) in zip(positives, others, strict=True))
    return tuple(pair for pair in pairs if pair not in true)
