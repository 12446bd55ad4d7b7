"""`eval wordnet`, `eval hypernymy`, `eval relatedness` and `tune`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from esrel import evaluation
from esrel.cli import options
from esrel.cli.output import as_row, note, progress_bar, say, warn
from esrel.cli.session import Session
from esrel.errors import UsageError
from esrel.evaluation.plots import check_plot
from esrel.evaluation.protocol import SEED, TUNING_PAIRS
from esrel.evaluation.rated import PUBLISHED
from esrel.hypernymy.pairs import HYPERNYMY_METHODS
from esrel.relatedness.esa import TOP_CONCEPTS
from esrel.relatedness.pairs import RELATEDNESS_METHODS

_WORDNET = typer.Option("--wordnet", metavar="DIR", help="Princeton WordNet: a folder or an archive.")
_GOLD_HELP = f"A file of rated pairs, or one of {', '.join(PUBLISHED)}."
_EVERY = "all that the index can serve"

Lemmas = Annotated[
    Path | None, typer.Option(metavar="TAB", help="An Open Multilingual Wordnet file, for another language.")
]
Fold = Annotated[str, typer.Option(help="Which pairs to use if the file has folds; all for every one.")]
Column = Annotated[
    str | None, typer.Option(help="The name or number of the ratings' column.", show_default="found")
]
Plot = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Draw the paper's figure: .svg, .png or .pdf.")
]


def wordnet(
    session: Session,
    folder: Annotated[Path, _WORDNET],
    lemmas: Lemmas = None,
    method: options.HypernymyMethod = None,
    plot: Plot = None,
    seed: options.Seed = SEED,
) -> None:
    """The first paper's experiment: tune the threshold on some of WordNet's pairs, and test on the rest.

    Example: `esrel eval wordnet --wordnet WordNet-3.0 --plot curves.svg`
    """
    if plot:
        check_plot(plot)
    result = evaluation.evaluate_wordnet(
        session.open(), evaluation.read_wordnet(folder, lemmas), method=method, seed=seed
    )
    if (tuned_on := sum(result.random.tuning.positives)) < TUNING_PAIRS:
        warn(f"This is rough: the corpus has WordNet's words for only {tuned_on} + {tuned_on} tuning pairs.")
    if session.is_table:
        _show_trial(session, f"{result.method}, against random pairs of nouns", result.random)
        if result.shuffled:
            say()
            _show_trial(session, f"{result.method}, against shuffled pairs", result.shuffled)
    else:
        shuffled = _trial_record(result.shuffled) if result.shuffled else None
        record = {"method": result.method, **_trial_record(result.random), "links": result.links}
        session.print_record(record | {"shuffled": shuffled})
    if plot:
        evaluation.plot_thresholds(result, plot)


def hypernymy(
    session: Session,
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Hyponym, hypernym and label.", show_default=False)
    ],
    method: options.HypernymyMethod = None,
    fold: Fold = "test",
    header: options.Header = None,
) -> None:
    """Average precision and direction accuracy on labelled pairs, such as BLESS.

    Example: `esrel eval hypernymy bless.tsv leds.tsv`
    """
    sets = [evaluation.read_labelled(file, header=header) for file in files]
    index = session.open()
    session.print(
        [as_row(evaluation.evaluate_hypernymy(index, gold, method=method, fold=fold)) for gold in sets]
    )


def relatedness(
    session: Session,
    sources: Annotated[list[str], typer.Argument(metavar="GOLD...", help=_GOLD_HELP, show_default=False)],
    methods: Annotated[
        list[str] | None,
        typer.Option("--method", help=f"{', '.join(RELATEDNESS_METHODS)}; repeatable.", show_default=_EVERY),
    ] = None,
    column: Column = None,
    header: options.Header = None,
    texts: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A text to a line, when GOLD is a square of ratings.")
    ] = None,
    weights: options.WeightsFile = None,
    top_concepts: options.TopConcepts = TOP_CONCEPTS,
    plot: Plot = None,
    seed: options.Seed = SEED,
) -> None:
    """The second paper's experiment: correlation with people's ratings, by method and word frequency.

    Example: `esrel eval relatedness wordsim353 --plot bands.svg`
    """
    if plot:
        check_plot(plot)
    index, betas = session.open(), options.weights_from(weights)
    sets = dict.fromkeys(evaluation.load_gold(s, column=column, header=header, texts=texts) for s in sources)
    results = [
        result
        for gold in sets
        for result in evaluation.evaluate_relatedness(
            index, gold, methods=methods, weights=betas, top_concepts=top_concepts, seed=seed
        )
    ]
    brief = ["gold", "band", "pairs", "method", "coverage", "measure", "correlation", "low", "high"]
    session.print(
        (as_row(result) | {"correlation": result.correlation} for result in results),
        brief if session.is_table else None,
    )
    if plot:
        evaluation.plot_bands(results, plot)


def tune(
    session: Session,
    queries: Annotated[str | None, options.QUERIES] = None,
    qrels: Annotated[str | None, options.QRELS] = None,
    body: options.Body = None,
    folder: Annotated[Path | None, _WORDNET] = None,
    lemmas: Lemmas = None,
    labelled: Annotated[
        str | None, typer.Option(metavar="FILE", help="Labelled pairs, in place of WordNet.")
    ] = None,
    fold: Fold = "val",
    method: Annotated[
        str | None, typer.Option(help=", ".join(HYPERNYMY_METHODS), show_default=_EVERY)
    ] = None,
    gold: Annotated[str | None, typer.Option(help=f"{_GOLD_HELP} Its words say what is rare.")] = None,
    column: Column = None,
    seed: options.Seed = SEED,
) -> None:
    """Fit the reranker to your judgements, or the hypernymy threshold and the rare-word cut-off to gold data.

    What is fitted is stored with the index.

    Example: `esrel tune --queries queries.jsonl --qrels qrels.tsv`, or `esrel tune --wordnet WordNet-3.0`
    """
    if queries or qrels or body:
        if not (queries and qrels) or folder or labelled or gold:
            raise UsageError(
                "The reranker is tuned by itself: give --queries and --qrels, and no other gold data."
            )
        _tune_search(session, queries, qrels, body, seed)
        return
    if folder and labelled:
        raise UsageError("--wordnet and --labelled would both set the threshold: give only one.")
    if lemmas and not folder:
        raise UsageError("--lemmas has no links of its own: give --wordnet too.")
    index = session.open()
    pairs = evaluation.read_labelled(labelled).fold(fold) if labelled else None
    tuned = evaluation.tune(
        index,
        hypernyms=evaluation.read_wordnet(folder, lemmas) if folder else pairs,
        gold=evaluation.load_gold(gold, column=column) if gold else None,
        method=method,
        seed=seed,
    )
    session.print(map(as_row, tuned))


def _tune_search(session: Session, queries: str, qrels: str, body: str | None, seed: int) -> None:
    from esrel import search

    judged = search.read_queries(queries), search.read_judgements(qrels)
    index = session.open()
    with progress_bar() as progress:
        tuned = search.tune(index, *judged, body=options.body_from(body), seed=seed, progress=progress)
    session.print_record(as_row(tuned))
    note(
        "Stored the new weights." if tuned.stored else "Kept the defaults: the fitted weights did no better."
    )


def _trial_record(trial: evaluation.Trial) -> dict[str, Any]:
    return {
        "macro_f1": trial.test.macro_f1,
        "threshold": trial.threshold,
        "baseline_macro_f1": trial.baseline.macro_f1,
        "tuning_macro_f1": trial.tuning.macro_f1,
        "tuning_pairs": trial.tuning.pairs,
        "test_pairs": trial.test.pairs,
        "table": as_row(trial.test),
        "related": as_row(trial.test.related),
        "unrelated": as_row(trial.test.unrelated),
    }


def _show_trial(session: Session, title: str, trial: evaluation.Trial) -> None:
    test = trial.test
    say(title, bold=True)
    classes = {"related": (test.positives, test.related), "unrelated": (test.negatives, test.unrelated)}
    session.print(
        {"pairs": name, "up": tally.up, "even": tally.even, "down": tally.down, "not": tally.none}
        | as_row(scores)
        for name, (tally, scores) in classes.items()
    )
    say(f"Macro-F1 {test.macro_f1:.5f}; from word frequencies alone {trial.baseline.macro_f1:.5f}")
    say(f"Threshold {trial.threshold:.5f}, tuned on {trial.tuning.pairs:,} other pairs")
