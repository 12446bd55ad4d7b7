"""What `combined` is fitted on: the `val` folds, and WordNet pairs that no result is reported on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

import esrel
from esrel import evaluation
from esrel.arrays import Bools
from esrel.evaluation.wordnet import WordNet, read_synsets
from esrel.hypernymy.combined import Features
from esrel.hypernymy.cooccurrence import count_pairs
from esrel.hypernymy.pairs import pair_features
from esrel.stores.base import Pair
from scripts.corpora import Data

GOLD_SETS = ("bless", "leds", "wbless")
_MAX_PAIRS = 10_000


class Examples(NamedTuple):
    """Pairs with the would-be hyponym first."""

    forward: Features
    backward: Features
    labels: Bools
    known: Bools


def examples(index: esrel.Index, pairs: Sequence[Pair], labels: Sequence[bool]) -> Examples:
    counts = count_pairs(index.store, pairs)
    return Examples(*pair_features(index.store, pairs, counts), np.array(labels), counts[0] * counts[1] > 0)


def fitting_examples(data: Data, index: esrel.Index) -> dict[str, Examples]:
    language = index.store.analysis.language
    files = data.wordnet_files(language)
    wordnet, (words, links) = evaluation.read_wordnet(*files), read_synsets(*files)
    split = evaluation.split_pairs(index, wordnet)
    gold = {name: data.labelled(name) for name in GOLD_SETS if language == "en"}
    # All of WordNet's own links but the tuning ones, as another corpus's test pairs are among them.
    tested = {*wordnet.links, *split.test} - {*split.tuning}
    tested |= {(pair.a, pair.b) for labelled in gold.values() for pair in labelled.fold("test").pairs}
    tested |= {(b, a) for a, b in tested}

    def untested(pairs: Sequence[Pair], label: bool) -> Examples:
        kept = [(b, a) for a, b in pairs if (a, b) not in tested][:_MAX_PAIRS]
        return examples(index, kept, [label] * len(kept))

    # The protocol takes only each synset's first word.
    seconds = dict.fromkeys((words[a][0], words[b][1]) for a, b in links if len(words[b]) > 1)
    more = evaluation.split_pairs(index, WordNet(tuple(seconds), wordnet.nouns), seed=1).test
    found = {}
    for source, pairs in {"tuning": split.tuning, "more": more}.items():
        found[f"{source} positives"] = untested(pairs.positives, True)
        found[f"{source} random"] = untested(pairs.random, False)
        found[f"{source} shuffled"] = untested(pairs.shuffled, False)
    for name, labelled in gold.items():
        val = labelled.fold("val").pairs
        found[name] = examples(index, [(pair.a, pair.b) for pair in val], [pair.label == 1 for pair in val])
    return found
