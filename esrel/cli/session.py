"""The options that every command takes, and those for a second server."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import typer

import esrel
from esrel.cli.config import apply_config
from esrel.cli.groups import option
from esrel.cli.output import Format, note, write_record, write_rows
from esrel.errors import UsageError
from esrel.files import default_encoding
from esrel.settings import DEFAULT_INDEX
from esrel.stores.connection import DEFAULT_TIMEOUT, Connection

_STORE, _EXISTING, _CONNECTION = "Store and output", "An existing index", "Connection"


def _apply_encoding(context: typer.Context, encoding: str | None) -> str | None:
    context.with_resource(default_encoding(encoding))
    return encoding


@dataclass(frozen=True, repr=False)
class Session:
    """Which index a command is about, and how it prints."""

    index: str | None = option("The index's name.", _STORE, show_default=DEFAULT_INDEX)
    url: str | None = option("A cluster. Without one, the embedded store.", _STORE)
    format: Format = option("How to print.", _STORE, Format.TABLE, case_sensitive=False)
    language: str | None = option("Such as en, de or ja.", _STORE, show_default="the corpus's")
    config: Path | None = option("A TOML file of settings.", _STORE, callback=apply_config, is_eager=True)
    encoding: str | None = option(
        "That of the files to read, such as cp1252.", _STORE, show_default="UTF-8", callback=_apply_encoding
    )
    field: list[str] | None = option("Where things are; repeatable.", _EXISTING, metavar="ROLE=NAME")
    filter: str | None = option("Which documents count: a query string, or Query DSL.", _EXISTING)
    api_key: str | None = option("An API key.", _CONNECTION)
    user: str | None = option("A user name for basic auth.", _CONNECTION)
    password: str | None = option("That user's password.", _CONNECTION)
    cloud_id: str | None = option("An Elastic Cloud id, in place of --url.", _CONNECTION)
    ca_file: Path | None = option("The CA certificate to trust.", _CONNECTION)
    insecure: bool = option("Do not verify the certificate.", _CONNECTION, False)
    timeout: float = option("Seconds for each request.", _CONNECTION, DEFAULT_TIMEOUT, min=0.1)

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
        index = esrel.open(
            self.name, url=self.connection, fields=self._fields(), filter=self.filter, language=self.language
        )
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

    def _fields(self) -> dict[str, list[str]]:
        roles: dict[str, list[str]] = {}
        for given in self.field or ():
            role, equals, name = given.partition("=")
            if not equals:
                raise UsageError(f"--field {given} names no role: write it as in --field text={given}.")
            roles.setdefault(role.strip().lower(), []).append(name)
        return roles


@dataclass(frozen=True, repr=False)
class Server:
    """A server other than that of `--url`."""

    url: str | None = option("Its address.")
    api_key: str | None = option("An API key for it.")
    user: str | None = option("A user name for it.")
    password: str | None = option("That user's password.")
    ca_file: Path | None = option("Its CA certificate.")

    def session(self, first: Session) -> Session:
        """How to reach it. The first server's credentials never go to another."""
        reached = first
        if self.url and first.connection and self.url.rstrip("/") != (first.url or "").rstrip("/"):
            reached = replace(first, api_key=None, user=None, password=None, ca_file=None, insecure=False)
        if self.url:
            reached = replace(reached, url=self.url, cloud_id=None)
        if self.api_key or self.user:
            reached = replace(reached, api_key=self.api_key, user=self.user, password=self.password)
        return replace(reached, ca_file=self.ca_file or reached.ca_file)
