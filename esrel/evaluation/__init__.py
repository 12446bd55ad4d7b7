"""Both papers' experiments, on any index."""

from esrel.evaluation.confusion import Confusion, Scores, Sweep, Tally
from esrel.evaluation.experiment import Trial, WordNetResult, evaluate_wordnet
from esrel.evaluation.hypernymy import HypernymyResult, evaluate_hypernymy
from esrel.evaluation.labelled import LabelledPair, LabelledSet, read_labelled
from esrel.evaluation.protocol import Pairs, Split, split_pairs
from esrel.evaluation.wordnet import WordNet, read_wordnet

__all__ = [
    "Confusion",
    "HypernymyResult",
    "LabelledPair",
    "LabelledSet",
    "Pairs",
    "Scores",
    "Split",
    "Sweep",
    "Tally",
    "Trial",
    "WordNet",
    "WordNetResult",
    "evaluate_hypernymy",
    "evaluate_wordnet",
    "read_labelled",
    "read_wordnet",
    "split_pairs",
]
