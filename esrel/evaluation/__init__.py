"""Both papers' experiments, on any index."""

from esrel.evaluation.betas import PairFit, fit_to_pairs
from esrel.evaluation.confusion import Confusion, Scores, Sweep, Tally
from esrel.evaluation.experiment import Trial, WordNetResult, evaluate_wordnet
from esrel.evaluation.labelled import (
    HypernymyResult,
    LabelledPair,
    LabelledSet,
    evaluate_hypernymy,
    read_labelled,
)
from esrel.evaluation.plots import plot_bands, plot_thresholds
from esrel.evaluation.protocol import Pairs, Split, split_pairs
from esrel.evaluation.rated import RatedPair, RatedSet, load_gold
from esrel.evaluation.regression import Coefficient, Fit, fit_layout
from esrel.evaluation.relatedness import RelatednessResult, evaluate_relatedness
from esrel.evaluation.sampling import Sample, sample_items
from esrel.evaluation.sheets import Item, RatedItem, Ratings, read_ratings
from esrel.evaluation.tuning import Tuned, tune
from esrel.evaluation.wordnet import WordNet, read_wordnet

__all__ = [
    "Coefficient",
    "Confusion",
    "Fit",
    "HypernymyResult",
    "Item",
    "LabelledPair",
    "LabelledSet",
    "PairFit",
    "Pairs",
    "RatedItem",
    "RatedPair",
    "RatedSet",
    "Ratings",
    "RelatednessResult",
    "Sample",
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
    "fit_layout",
    "fit_to_pairs",
    "load_gold",
    "plot_bands",
    "plot_thresholds",
    "read_labelled",
    "read_ratings",
    "read_wordnet",
    "sample_items",
    "split_pairs",
    "tune",
]
