"""Fitting the regression's betas to rated word pairs, which needs no raters of one's own."""

from dataclasses import asdict, dataclass

import numpy as np

from esrel.arrays import Bools, Floats
from esrel.errors import InputError
from esrel.evaluation.protocol import SEED
from esrel.evaluation.rated import RatedSet
from esrel.evaluation.statistics import bootstrap, correlation, interval
from esrel.index import Index
from esrel.layout import Formula, Variant, Weights
from esrel.progress import OnProgress, Step, quiet
from esrel.relatedness.esa import TOP_CONCEPTS

FOLDS = 5
_TRIALS = 80
# Multiples of the paper's betas. DEPTH and HEIGHT are tiny there, so they get a wider range.
_FACTORS = (0, 0.3, 1, 3, 10)
_WIDER = 5


@dataclass(frozen=True)
class PairFit:
    weights: Weights
    esa: float
    """Spearman with no layout."""
    paper: float
    fitted: float
    """With each pair scored by betas that were chosen without it."""
    gain_low: float | None
    """The ends of a paired 95% interval for `fitted` less `esa`."""
    gain_high: float | None


def fit_to_pairs(
    index: Index,
    gold: RatedSet,
    *,
    variant: Variant = "pmad",
    top_concepts: int = TOP_CONCEPTS,
    seed: int = SEED,
    progress: OnProgress = quiet,
) -> PairFit:
    """A random search. Pruning and ranks leave no gradient to follow, and any store can score a trial."""
    chance, paper = np.random.default_rng(seed), asdict(Weights())
    fixed = {"tfidf", "intercept", *index.store.missing_features(Formula(Weights(), variant))}
    trials = [Weights.only(tfidf=paper["tfidf"]), Weights()]
    for _ in range(_TRIALS):
        factors = {
            name: chance.choice(_FACTORS) * (_WIDER if name in ("height", "depth") else 1) for name in paper
        }
        betas = {name: round(float(paper[name] * factors[name]), 4) for name in paper.keys() - fixed}
        trials.append(Weights.only(tfidf=paper["tfidf"], **betas))
    pairs, ratings = [(a, b) for a, b, _ in gold.pairs], np.array([pair.rating for pair in gold.pairs])
    if len(pairs) < 4 * FOLDS:
        raise InputError(
            f"{gold.name} has {len(pairs)} pairs, too few to cross-validate: give {4 * FOLDS} or more."
        )
    trials, scores = list(dict.fromkeys(trials)), list[Floats]()
    for weights in trials:
        progress(Step("Trying betas", len(scores), len(trials)))
        answers = index.relatedness_pairs(pairs, method=variant, weights=weights, top_concepts=top_concepts)
        scores.append(np.array([answer.score or 0.0 for answer in answers]))

    def spearman(scored: Floats, chosen: Bools | slice = slice(None)) -> float:
        return correlation("spearman", scored[chosen], ratings[chosen]) or 0.0

    folds, held_out = chance.permutation(len(pairs)) % FOLDS, np.zeros(len(pairs))
    for fold in range(FOLDS):
        best = scores[int(np.argmax([spearman(scored, folds != fold) for scored in scores]))]
        # As ranks, since other betas give scores on another scale.
        held_out[folds == fold] = np.sort(best).searchsorted(best[folds == fold])
    gains = bootstrap("spearman", held_out, ratings, seed) - bootstrap("spearman", scores[0], ratings, seed)
    overall = list(map(spearman, scores))
    return PairFit(
        trials[int(np.argmax(overall))], overall[0], overall[1], spearman(held_out), *interval(gains)
    )
