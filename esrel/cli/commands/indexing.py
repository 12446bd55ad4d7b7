"""`index`, `learn` and `upgrade`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

import esrel
from esrel.cli import options
from esrel.cli.groups import Prefixed
from esrel.cli.output import as_row, progress_bar, say, warn
from esrel.cli.session import Server, Session
from esrel.errors import UsageError
from esrel.learning import options_of
from esrel.progress import Step
from esrel.sources import Markup, ReadOptions, is_wiki_name
from esrel.stores.loading.load import LoadReport
from esrel.stores.manifest import OnConflict

_SHOWN_FAULTS = 20
_LANGUAGE_GROUNDS = {"text": "told from the text", "default": "assumed"}
_COPYING = "An index to copy, in place of SOURCE"


def _reading(*names: str, help: str) -> Any:
    return typer.Option(*names, help=help, rich_help_panel="Reading")


def index(
    session: Session,
    origin: Annotated[Server, Prefixed("from", _COPYING)],
    sources: Annotated[
        list[str] | None,
        typer.Argument(metavar="SOURCE...", help="Files, folders, a wiki's name, or - for stdin."),
    ] = None,
    stem: Annotated[
        bool | None, typer.Option(help="Reduce words to their lemmas.", show_default="stem")
    ] = None,
    limit: Annotated[int | None, typer.Option(min=0, help="Stop after this many articles.")] = None,
    workers: options.Workers = None,
    append: Annotated[bool, typer.Option("--append", help="Add to the index, updating by id.")] = False,
    replace_: Annotated[bool, typer.Option("--replace", help="Rebuild it, then swap at once.")] = False,
    on_conflict: Annotated[
        OnConflict, typer.Option(help="What an append does with an id that another source's article has.")
    ] = "refuse",
    learn: Annotated[bool, typer.Option(help="Learn the lexicon at the end.")] = True,
    shards: Annotated[int | None, typer.Option(min=1, help="Shards of a new cluster index.")] = None,
    replicas: Annotated[int | None, typer.Option(min=0, help="Replicas of a new cluster index.")] = None,
    id_column: Annotated[str | None, _reading(help="The column or key of the ids, in CSV or JSONL.")] = None,
    title_column: Annotated[str | None, _reading(help="That of the titles.")] = None,
    text_column: Annotated[
        list[str] | None, _reading(help="That of the text; repeat it for several.")
    ] = None,
    category_column: Annotated[
        list[str] | None, _reading(help="That of the categories; repeat it for several.")
    ] = None,
    markup: Annotated[Markup | None, _reading(help="What the text is written in.")] = None,
    input_format: Annotated[str | None, _reading(help="The files' format, if esrel cannot tell.")] = None,
    mirror: Annotated[str | None, _reading(help="Where to download a wiki from.")] = None,
    from_index: Annotated[str | None, typer.Option(help="Its name.", rich_help_panel=_COPYING)] = None,
) -> None:
    """Index a corpus. If it is interrupted, run the same command again.

    Example: `esrel index simplewiki`, or `esrel index dump.xml.bz2 --index wiki --url http://localhost:9200`
    """
    corpus = _corpus(session, sources or [], origin, from_index)
    if session.index is None and sources and _is_one_wiki(sources):
        session = replace(session, index=sources[0])
    with progress_bar() as progress:
        reading = ReadOptions(
            id_column=id_column,
            title_column=title_column,
            text_columns=tuple(text_column or ()),
            category_columns=tuple(category_column or ()),
            encoding=session.encoding,
            markup=markup,
            input_format=input_format,
            mirror=mirror,
            on_download=lambda name, done, total: progress(Step(f"Downloading {name}", done, total)),
        )
        report = esrel.build(
            corpus,
            session.name,
            url=session.connection,
            reading=reading,
            language=session.language,
            stemming=stem,
            limit=limit,
            workers=workers,
            append=append,
            replace=replace_,
            on_conflict=on_conflict,
            learn=learn,
            shards=shards,
            replicas=replicas,
            progress=progress,
        )
    _print_report(session, report)


def learn(
    session: Session,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same lexicon.")] = 0,
    workers: options.Workers = None,
    encoder: Annotated[
        str | None, typer.Option(metavar="MODEL", help="An ONNX sentence encoder: a hub name or a folder.")
    ] = None,
    words_only: Annotated[
        bool, typer.Option("--words-only", help="Encode words, but not documents.")
    ] = False,
) -> None:
    """Learn the lexicon: the meanings, kinds, names and spellings of the index's words.

    `esrel index` ends with this. Run it after `--no-learn`, or on an index that esrel did not make.

    Example: `esrel learn --index wiki`
    """
    index = session.open()
    before = options_of(index.store).get("encoder")
    if before and not encoder:
        warn(f"The new lexicon will have no encoder: to keep it, give --encoder {before}.")
    with progress_bar() as progress:
        summary = index.learn(
            seed=seed, workers=workers, encoder=encoder, words_only=words_only, progress=progress
        )
    session.print_record(summary)


def upgrade(session: Session, workers: options.Workers = None) -> None:
    """Bring an index that an older esrel made to the present format. It needs no source files.

    Example: `esrel upgrade --index wiki`
    """
    with progress_bar() as progress:
        upgraded = esrel.upgrade(session.name, **session.view, workers=workers, progress=progress)
    session.print_record({"index": session.name, "upgraded": upgraded})


def _corpus(
    session: Session, sources: list[str], origin: Server, name: str | None
) -> list[str] | esrel.Index:
    if not (name or origin.url or session.field or session.filter):
        return sources
    if sources or not name:
        raise UsageError(
            "--from-url, --field and --filter are for copying an index: give --from-index, and no SOURCE."
        )
    # As everywhere, no URL means the embedded store.
    reached = origin.session(session) if origin.url else replace(session, url=None, cloud_id=None)
    return replace(reached, index=name).open()


def _is_one_wiki(sources: list[str]) -> bool:
    return len(sources) == 1 and is_wiki_name(sources[0]) and not Path(sources[0]).exists()


def _print_report(session: Session, report: LoadReport) -> None:
    for fault in report.faults[:_SHOWN_FAULTS]:
        warn(f"Skipped {fault.title!r}: {fault.reason}")
    if len(report.faults) > _SHOWN_FAULTS:
        warn("More pages were skipped: --format json names them.")
    if not session.is_table:
        session.print_record(as_row(report))
        return
    say(f"Indexed {report.articles:,} articles ({report.language}) as '{report.index}' in {report.location}")
    if report.language_from in _LANGUAGE_GROUNDS:
        say(f"The language was {_LANGUAGE_GROUNDS[report.language_from]}: --language sets another")
    if report.language_from == "index" or report.added < report.articles or report.removed:
        removed = f", {report.removed:,} removed as empty" * bool(report.removed)
        say(f"{report.added:,} added, {report.updated:,} updated, {report.unchanged:,} unchanged{removed}")
    if report.resumed:
        say(f"Carried on after the {report.resumed:,} that an interrupted run had loaded")
    if report.skipped:
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in report.reasons.items())
        say(f"Skipped {report.skipped:,} pages: {reasons}")
    if report.renamed:
        say(f"Kept {report.renamed:,} articles as file:id, as their ids were taken")
