"""Both papers' experiments, on any index."""

from esrel.evaluation.confusion import Confusion, Scores, Sweep, Tally
from esrel.evaluation.experiment import Trial, WordNetResult, evaluate_wordnet
from esrel.evaluation.gold import load_gold
from esrel.evaluation.hypernymy import HypernymyResult, evaluate_hypernymy
from esrel.evaluation.labelled import LabelledPair, LabelledSet, read_labelled
from esrel.evaluation.plots import plot_bands, plot_thresholds
from esrel.evaluation.protocol import Pairs, Split, split_pairs
from esrel.evaluation.rated import RatedPair, RatedSet
from esrel.evaluation.relatedness import RelatednessResult, evaluate_relatedness
from esrel.evaluation.tuning import Tuned, tune
from esrel.evaluation.wordnet import WordNet, read_wordnet

__all__ = [
    "Confusion",
    "HypernymyResult",
    "LabelledPair",
    "LabelledSet",
    "Pairs",
    "RatedPair",
    "RatedSet",
    "RelatednessResult",
    "Scores",
    "Split",
    "Sweep",
    "Tally",
    "Trial",
    "Tuned",
    "WordNet",
    "WordNetResult",
    "evaluate_hypernymy",
    "evaluate_relatedness",
    "evaluate_wordnet",
    "load_gold",
    "plot_bands",
    "plot_thresholds",
    "read_labelled",
    "read_wordnet",
    "split_pairs",
    "tune",
]
