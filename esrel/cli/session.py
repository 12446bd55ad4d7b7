"""The options that every command takes, the file that may set them, and those for a second server."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import orjson
import typer

import esrel
from esrel.cli.groups import option
from esrel.cli.output import Format, note, write_record, write_rows
from esrel.errors import InputError, UsageError
from esrel.files import default_encoding, read_text
from esrel.settings import DEFAULT_INDEX
from esrel.stores.places import DEFAULT_TIMEOUT, Connection

_STORE, _EXISTING = "Store and output", "An existing index"
_URL_HELP = (
    "A cluster; without one, the embedded store. To reach it: `--api-key`, or `--user` and `--password`; "
    "`--cloud-id`; `--ca-file` or `--insecure`; `--timeout` in seconds."
)
# No secret is among them, so that the file can be committed.
_SETTINGS = ("url", "cloud_id", "user", "ca_file", "timeout", "index", "language", "filter", "fields")


def _apply_encoding(context: typer.Context, encoding: str | None) -> str | None:
    context.with_resource(default_encoding(encoding))
    return encoding


def _apply_config(context: typer.Context, path: Path | None) -> Path | None:
    """Make the file's settings the defaults, so that options and variables still win."""
    if path is not None:
        context.default_map = _defaults(path)
    return path


def _defaults(path: Path) -> dict[str, Any]:
    import tomllib

    try:
        stored = tomllib.loads(read_text(path, encoding="utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f'{path} is not TOML ({error}): write lines such as index = "articles".') from error
    settings = {key.lower().replace("-", "_"): value for key, value in stored.items()}
    if unknown := [key for key in settings if key not in _SETTINGS]:
        raise InputError(f"{path} sets {unknown[0]!r}: use only {', '.join(_SETTINGS)}.")
    roles = settings.pop("fields", {})
    if not isinstance(roles, dict):
        raise InputError(f'The fields in {path} are not a table: write [fields], then text = "body".')
    defaults: dict[str, Any] = {key: _as_typed(value) for key, value in settings.items()}
    if "ca_file" in defaults:
        defaults["ca_file"] = path.parent / defaults["ca_file"]
    return defaults | {"field": [f"{role}={_as_typed(names)}" for role, names in roles.items()]}


def _as_typed(value: object) -> str:
    """The value as it would stand on the command line."""
    if isinstance(value, dict):
        return orjson.dumps(value).decode()
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)


@dataclass(frozen=True, repr=False)
class Session:
    """Which index a command is about, and how it prints."""

    index: str | None = option("The index's name.", _STORE, show_default=DEFAULT_INDEX)
    url: str | None = option(_URL_HELP, _STORE)
    format: Format = option("How to print.", _STORE, Format.TABLE, case_sensitive=False)
    language: str | None = option("Such as en, de or ja, if not the corpus's.", _STORE)
    encoding: str | None = option(
        "Of files that are not UTF-8, such as cp1252.", _STORE, callback=_apply_encoding
    )
    config: Path | None = option(
        "A TOML file of settings. Variables such as `ESREL_URL` set them too.",
        _STORE,
        callback=_apply_config,
        is_eager=True,
    )
    field: list[str] | None = option("Where things are; repeatable.", _EXISTING, metavar="ROLE=NAME")
    filter: str | None = option("Which documents count: a query string, or Query DSL.", _EXISTING)
    api_key: str | None = option("An API key.", hidden=True)
    user: str | None = option("A user name for basic auth.", hidden=True)
    password: str | None = option("That user's password.", hidden=True)
    cloud_id: str | None = option("An Elastic Cloud id, in place of --url.", hidden=True)
    ca_file: Path | None = option("The CA certificate to trust.", hidden=True)
    insecure: bool = option("Do not verify the certificate.", default=False, hidden=True)
    timeout: float = option("Seconds for each request.", default=DEFAULT_TIMEOUT, min=0.1, hidden=True)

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
    def view(self) -> dict[str, Any]:
        """What `esrel.open` takes besides the name."""
        return {
            "url": self.connection,
            "fields": self._fields(),
            "filter": self.filter,
            "language": self.language,
        }

    @property
    def is_table(self) -> bool:
        """Whether the output is for a person to read."""
        return self.format is Format.TABLE

    def open(self, *, announce: bool = True) -> esrel.Index:
        """Open the index, and say which store will answer."""
        index = esrel.open(self.name, **self.view)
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

    url: str | None = option(
        "Its address. To reach it: `--{prefix}-api-key`, or `--{prefix}-user` and `--{prefix}-password`; "
        "`--{prefix}-ca-file`."
    )
    api_key: str | None = option("An API key for it.", hidden=True)
    user: str | None = option("A user name for it.", hidden=True)
    password: str | None = option("That user's password.", hidden=True)
    ca_file: Path | None = option("Its CA certificate.", hidden=True)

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
