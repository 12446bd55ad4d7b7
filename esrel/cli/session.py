"""The options that every command takes, defined once."""

import functools
import inspect
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any

import typer

import esrel
from esrel.cli.output import Format, note, write_record, write_rows
from esrel.settings import DEFAULT_INDEX
from esrel.stores.connection import DEFAULT_TIMEOUT, Connection


def _option(name: str, help: str, panel: str = "Store and output", **settings: Any) -> Any:
    variable = f"ESREL_{name.removeprefix('--').replace('-', '_').upper()}"
    return typer.Option(name, help=help, envvar=variable, rich_help_panel=panel, **settings)


def _security(name: str, help: str, **settings: Any) -> Any:
    return _option(name, help, "Connection", **settings)


@dataclass(frozen=True, repr=False)
class Session:
    """Which index a command is about, and how it prints."""

    index: Annotated[str | None, _option("--index", "The index's name.", show_default=DEFAULT_INDEX)] = None
    url: Annotated[str | None, _option("--url", "A cluster. Without one, the embedded store.")] = None
    format: Annotated[Format, _option("--format", "How to print.", case_sensitive=False)] = Format.TABLE
    api_key: Annotated[str | None, _security("--api-key", "An API key.")] = None
    user: Annotated[str | None, _security("--user", "A user name for basic auth.")] = None
    password: Annotated[str | None, _security("--password", "That user's password.")] = None
    cloud_id: Annotated[str | None, _security("--cloud-id", "An Elastic Cloud id, in place of --url.")] = None
    ca_file: Annotated[Path | None, _security("--ca-file", "The CA certificate to trust.")] = None
    insecure: Annotated[bool, _security("--insecure", "Do not verify the certificate.")] = False
    timeout: Annotated[float, _security("--timeout", "Seconds for each request.", min=0.1)] = DEFAULT_TIMEOUT

    @property
    def name(self) -> str:
        return DEFAULT_INDEX if self.index is None else self.index

    @property
    def connection(self) -> Connection | None:
        if not (self.url or self.cloud_id):
            return None
        return Connection(
            self.url,
            api_key=self.api_key,
            user=self.user,
            password=self.password,
            cloud_id=self.cloud_id,
            ca_file=self.ca_file,
            verify=not self.insecure,
            timeout=self.timeout,
        )

    @property
    def is_table(self) -> bool:
        """Whether the output is for a person to read."""
        return self.format is Format.TABLE

    def open(self, *, announce: bool = True) -> esrel.Index:
        """Open the index, and say which store will answer."""
        index = esrel.open(self.name, url=self.connection)
        if announce and (self.is_table or sys.stderr.isatty()):
            info = index.store.info()
            note(f"{info.name}: {info.articles:,} articles, {info.store} index at {info.location}")
        return index

    def print(self, rows: Iterable[Mapping[str, Any]], columns: Sequence[str] | None = None) -> None:
        """Print rows. JSON has every key; the other formats have `columns`, by default the first row's."""
        write_rows(self.format, rows, columns)

    def print_record(self, record: Mapping[str, Any]) -> None:
        """Print one row, which a table shows downwards."""
        write_record(self.format, record)


def with_session(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the shared options, in place of its first parameter."""
    own = list(inspect.signature(command).parameters.values())[1:]
    shared = inspect.signature(Session).parameters.values()

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        command(Session(**{field.name: arguments.pop(field.name) for field in fields(Session)}), **arguments)

    parameters = [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in (*own, *shared)]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
