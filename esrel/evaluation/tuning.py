"""Fitting an index's defaults: the hypernymy thresholds and `hybrid`'s cut-off."""

from collections.abc import Sequence
from dataclasses import dataclass

from esrel.errors import InputError, UsageError
from esrel.evaluation.confusion import Sweep
from esrel.evaluation.labelled import LabelledSet
from esrel.evaluation.protocol import SEED, split_pairs
from esrel.evaluation.rated import RatedSet
from esrel.evaluation.relatedness import rare_share
from esrel.evaluation.wordnet import WordNet
from esrel.hypernymy.pairs import HYPERNYMY_METHODS
from esrel.index import Index
from esrel.stores.base import Pair


@dataclass(frozen=True)
class Tuned:
    setting: str
    """`threshold.METHOD` or `rare`."""
    value: float
    examples: int
    """How many pairs or words it was fitted on."""
    macro_f1: float | None = None
    """On those same pairs."""


def tune(
    index: Index,
    *,
    hypernyms: WordNet | LabelledSet | None = None,
    gold: RatedSet | None = None,
    method: str | None = None,
    seed: int = SEED,
) -> list[Tuned]:
    """Fit thresholds to `hypernyms` and the cut-off to `gold`'s words, and store them with the index.

    Of WordNet, only the protocol's tuning pairs are used. By default every method that can be is tuned.
    """
    tuned = []
    if gold is not None:
        tuned.append(_cutoff(index, gold))
    if hypernyms is not None:
        served = HYPERNYMY_METHODS if index.info().lexicon else ("cooccurrence",)
        positives, negatives = _examples(index, hypernyms, seed)
        tuned += [_threshold(index, positives, negatives, each) for each in ([method] if method else served)]
    if not tuned:
        raise UsageError(
            "There is nothing to tune on: give --queries and --qrels, --wordnet, --labelled or --gold."
        )
    index.save_tuning({each.setting: each.value for each in tuned})
    return tuned


def _examples(
    index: Index, source: WordNet | LabelledSet, seed: int
) -> tuple[Sequence[Pair], Sequence[Pair]]:
    """Positives and negatives with both words in the corpus, the hypernym first."""
    if isinstance(source, WordNet):
        pairs = split_pairs(index, source, seed=seed).tuning
        return pairs.positives, pairs.random
    counts = index.counts(word for pair in source.pairs for word in (pair.a, pair.b))
    known = [pair for pair in source.pairs if counts[pair.a] and counts[pair.b]]
    positives = [(b, a) if label == 1 else (a, b) for a, b, label, _ in known if label]
    negatives = [(b, a) for a, b, label, _ in known if not label]
    if not positives or not negatives:
        raise InputError(
            f"{source.name} has {len(positives)} true and {len(negatives)} false pairs whose words are in "
            f"'{index.store.name}': give some of each."
        )
    return positives, negatives


def _threshold(index: Index, positives: Sequence[Pair], negatives: Sequence[Pair], method: str) -> Tuned:
    answers = index.hypernymy_pairs([*positives, *negatives], method=method, threshold=0)
    sweep = Sweep(answers[: len(positives)], answers[len(positives) :])
    best = sweep.best_threshold()
    return Tuned(f"threshold.{answers[0].method}", best, len(answers), sweep.at(best).macro_f1)


def _cutoff(index: Index, gold: RatedSet) -> Tuned:
    if gold.texts:
        raise InputError(f"{gold.name} holds texts, which have no frequency: give a gold set of words.")
    counts = index.counts(gold.words)
    if not (share := rare_share(counts, index.store.size)):
        raise InputError(
            f"A quarter or more of {gold.name}'s words are not in '{index.store.name}', so no known word "
            "would be rare: give a gold set that suits the corpus."
        )
    return Tuned("rare", share, len(counts))
