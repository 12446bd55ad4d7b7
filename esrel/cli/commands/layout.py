"""`layout show`, `layout sample` and `layout fit`."""

import csv
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, cast

import typer

from esrel import evaluation
from esrel.article import STYLES
from esrel.checks import check_method
from esrel.cli import options
from esrel.cli.output import as_row, note, progress_bar, say, spreadsheet_cell, warn
from esrel.cli.session import Session
from esrel.errors import UsageError
from esrel.evaluation.protocol import SEED
from esrel.evaluation.sampling import ARTICLES, WORDS
from esrel.evaluation.sheets import COLUMNS, HIGHEST, LOWEST
from esrel.files import read_text, replacing
from esrel.layout import VARIANTS, Variant, Weights, write_weights
from esrel.sources.wikitext import parse_wikitext


def show(session: Session, file: Annotated[str, typer.Argument(help="Wikitext; - for stdin.")]) -> None:
    """The text and layout that esrel finds in wikitext. Needs no index.

    Example: `esrel layout show page.wiki`
    """
    article = parse_wikitext(read_text(file), language=session.language)
    styles = {name: article.styled(style) for name, style in STYLES.items()}
    sections = [{"heading": s.heading, "depth": s.depth, "height": s.height} for s in article.sections]
    if not session.is_table:
        session.print([{"text": article.text, **styles, "sections": sections}])
        return
    for line in article.text.splitlines():
        say(line)
    say()
    session.print_record({name: " | ".join(runs) or None for name, runs in styles.items()})
    say()
    session.print(section | {"heading": section["heading"] or "(lead)"} for section in sections)


def sample(
    session: Session,
    sheet: Annotated[Path, typer.Argument(help="The CSV or TSV file to make.")] = Path("ratings.csv"),
    articles: Annotated[int, typer.Option(min=1, help="How many articles.")] = ARTICLES,
    words: Annotated[int, typer.Option(min=1, help="How many words from each.")] = WORDS,
    seed: options.Seed = SEED,
) -> None:
    """Write a sheet in which people rate how relevant words are to articles.

    Example: `esrel layout sample ratings.csv`
    """
    if sheet.exists():
        raise UsageError(f"{sheet} exists, and may hold ratings: name another file, or delete it first.")
    if sheet.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise UsageError("A sheet is plain text, which any spreadsheet opens: end its name in .csv.")
    drawn = evaluation.sample_items(session.open(), articles=articles, words=words, seed=seed)
    # Excel takes a file for UTF-8 only if it has a byte order mark.
    with replacing(sheet) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, "excel-tab" if sheet.suffix.lower() == ".tsv" else "excel")
        writer.writerow(COLUMNS)
        writer.writerows(map(spreadsheet_cell, item.row()) for item in drawn.items)
    if drawn.constant:
        warn(f"These never vary in the sheet, so they cannot be fitted: {', '.join(drawn.constant)}.")
    covered = len({item.concept for item in drawn.items})
    session.print_record({"sheet": str(sheet), "articles": covered, "words": len(drawn.items)})
    note(
        f"Rate each word from {LOWEST} (nothing to do with the article's subject) to {HIGHEST} (central to "
        "it), save as CSV, and run `esrel layout fit`."
    )


def fit(
    session: Session,
    sheets: Annotated[
        list[str] | None, typer.Argument(metavar="SHEET...", help="Filled-in sheets.", show_default=False)
    ] = None,
    gold: Annotated[str | None, typer.Option(help="Rated word pairs, in place of sheets.")] = None,
    variant: Annotated[str, typer.Option("--variant", "--method", help=", ".join(VARIANTS))] = "pmad",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Save the betas, for `--weights`.")
    ] = None,
) -> None:
    """Fit the regression's betas to people's ratings of words in articles, or of pairs of words.

    Example: `esrel layout fit first.csv second.csv --output weights.json`
    """
    if bool(sheets) == bool(gold):
        raise UsageError("Give filled-in sheets, or else --gold with a file of rated pairs.")
    if output and output.resolve() in [Path(file).resolve() for file in sheets or [str(gold)]]:
        raise UsageError(f"Saving to {output} would overwrite its ratings: name another file.")
    chosen = cast(Variant, check_method(variant, VARIANTS))
    weights = _fit_to_sheets(session, sheets, chosen) if sheets else _fit_to_pairs(session, str(gold), chosen)
    if output:
        write_weights(output, weights())
        note(f"Saved. Use them with: --method {chosen} --weights {output}")


def _fit_to_pairs(session: Session, gold: str, chosen: Variant) -> Callable[[], Weights]:
    index = session.open()
    with progress_bar() as progress:
        fitted = evaluation.fit_to_pairs(index, evaluation.load_gold(gold), variant=chosen, progress=progress)
    session.print_record(as_row(fitted))
    return lambda: fitted.weights


def _fit_to_sheets(session: Session, sheets: list[str], chosen: Variant) -> Callable[[], Weights]:
    ratings = evaluation.read_ratings(sheets)
    fitted = evaluation.fit_layout(session.open(), ratings, variant=chosen)
    if fitted.unrated:
        first = fitted.unrated[0]
        warn(f"Words left out as unrated: {len(fitted.unrated):,}, from {first.file}, line {first.line} on.")
    session.print(map(as_row, fitted.coefficients))
    raters = "; ".join(ratings.raters)
    note(f"{chosen}: R² {fitted.r_squared:.3f} over {fitted.items:,} words, rated in {raters}")
    return fitted.weights
