"""Results to stdout and remarks to stderr. Whatever a corpus holds, it stays text."""

import csv
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from enum import StrEnum
from typing import Any

import orjson
import typer
from more_itertools import spy

from esrel.progress import OnProgress, Step

# Control characters and direction overrides, with which a title could rewrite the terminal.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# `Path` drops one of a URL's slashes, and people leave out the scheme or do not escape the password.
_PASSWORD = re.compile(
    r"(:/+[^\s/:]{0,200}:)(?:\S{1,500}|(?!\d)[^@\n]{1,100})(?=@)"
    r"|(?<![^\s'\"(=])([\w.%+-]{1,200}:)(?!/)\S{1,500}(?=@\w)"
)
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
# Wrapping costs about a millisecond a row.
_MAX_WRAPPED_ROWS = 500


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"
    TSV = "tsv"


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def escaped(json: str) -> str:
    """The same JSON, with the control characters that it allows in a string written as escapes."""
    return _UNPRINTABLE.sub(lambda found: "\n" if found[0] == "\n" else f"\\u{ord(found[0]):04x}", json)


def redacted(text: str) -> str:
    """The text without the password of any URL in it."""
    return _PASSWORD.sub(r"\1\2***", text)


def note(text: str) -> None:
    typer.secho(printable(redacted(text)), err=True, dim=True)


def warn(text: str) -> None:
    typer.secho(printable(redacted(text)), err=True, fg="red" if text.startswith("Error") else "yellow")


def say(text: str = "", *, bold: bool = False) -> None:
    """A line of prose among a person's tables."""
    typer.secho(printable(text), bold=bold)


@contextmanager
def progress_bar() -> Iterator[OnProgress]:
    """A bar on a terminal, and silence in a pipe."""
    from rich import progress as bars
    from rich.console import Console

    console = Console(stderr=True)
    display = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TextColumn("{task.fields[rate]}"),
        bars.TimeRemainingColumn(elapsed_when_finished=True),
        console=console,
        disable=not console.is_terminal,
        transient=True,
    )
    stages: dict[str, tuple[bars.TaskID, Step, float]] = {}

    def show(step: Step) -> None:
        if step.stage not in stages:
            stages[step.stage] = (
                display.add_task(step.stage, completed=step.done, rate=""),
                step,
                display.get_time(),
            )
        task, first, since = stages[step.stage]
        speed = (step.articles - first.articles) / max(display.get_time() - since, 1e-3)
        rate = f"{step.articles:,} articles, {speed:,.0f}/s" if step.articles else ""
        display.update(task, completed=step.done, total=step.total, rate=rate)

    with display:
        yield show


def as_row(answer: Any) -> dict[str, Any]:
    """A dataclass or named tuple as a row, with those that it holds as rows too."""
    names = [field.name for field in fields(answer)] if is_dataclass(answer) else answer._fields
    return {name: _plain(getattr(answer, name)) for name in names}


def write_rows(
    format: Format, rows: Iterable[Mapping[str, Any]], columns: Sequence[str] | None = None
) -> None:
    if format is Format.JSON:
        sys.stdout.writelines(f"{_json(row)}\n" for row in rows)
        return
    first, rows = spy(rows)
    columns = columns or list(first[0] if first else ())
    values = ([row.get(column) for column in columns] for row in rows)
    if format is Format.TABLE:
        _write_table(columns, list(values))
    elif columns:
        writer = csv.writer(sys.stdout, delimiter="," if format is Format.CSV else "\t", lineterminator="\n")
        writer.writerow(map(printable, columns))
        writer.writerows(map(spreadsheet_cell, row) for row in values)


def write_record(format: Format, record: Mapping[str, Any]) -> None:
    if format is Format.TABLE:
        _write_table(None, [[key, _shown(value)] for key, value in record.items()])
    else:
        write_rows(format, [record])


def spreadsheet_cell(value: Any) -> Any:
    """A value that a spreadsheet will not run as a formula."""
    if isinstance(value, Mapping | list | tuple):
        return _json(value)
    if isinstance(value, str):
        return f"'{printable(value)}" if _FORMULA.match(value) else printable(value)
    return value


def _plain(value: Any) -> Any:
    if isinstance(value, str | int | float | None):
        return value
    if is_dataclass(value) or hasattr(value, "_fields"):
        return as_row(value)
    return list(map(_plain, value)) if isinstance(value, list | tuple) else value


def _json(value: Any) -> str:
    return escaped(orjson.dumps(value, default=dict, option=orjson.OPT_SERIALIZE_NUMPY).decode())


def _shown(value: Any) -> str:
    match value:
        case None:
            return "-"
        case bool():
            return "yes" if value else "no"
        case int():
            return f"{value:,}"
        case float():
            return f"{value:.4f}" if abs(value) >= 1e-3 or not value else f"{value:.2g}"
        case Mapping():
            return ", ".join(f"{_shown(key)} {_shown(item)}" for key, item in value.items()) or "-"
        case list() | tuple():
            return ", ".join(map(_shown, value)) or "-"
    return printable(str(value))


def _write_table(header: Sequence[str] | None, rows: list[list[Any]]) -> None:
    from rich.cells import cell_len

    if not rows:
        return
    numeric = [any(type(value) in (int, float) for value in column) for column in zip(*rows, strict=True)]
    lines = ([list(map(printable, header))] if header else []) + [list(map(_shown, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    too_wide = sum(widths) + 2 * len(widths) - 2 > shutil.get_terminal_size().columns
    if too_wide and sys.stdout.isatty() and len(rows) <= _MAX_WRAPPED_ROWS:
        _write_wrapped(lines, numeric, has_header=bool(header))
        return
    for number, line in enumerate(lines):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = [
            gap + cell if right else cell + gap for cell, gap, right in zip(line, gaps, numeric, strict=True)
        ]
        typer.secho("  ".join(cells).rstrip(), bold=bool(header) and not number)


def _write_wrapped(lines: list[list[str]], numeric: list[bool], *, has_header: bool) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    columns = [Column(justify="right" if right else "left", overflow="fold") for right in numeric]
    table = Table.grid(*columns, padding=(0, 2))
    for number, line in enumerate(lines):
        table.add_row(*map(Text, line), style="bold" if has_header and not number else None)
    Console().print(table)
