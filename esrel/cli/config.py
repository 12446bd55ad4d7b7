"""The file that `--config` reads: TOML that says where an index is, and how to read it."""

from pathlib import Path
from typing import Any

import orjson
import typer

from esrel.errors import InputError

# No secret is among them, so that the file can be committed.
_SETTINGS = ("url", "cloud_id", "user", "ca_file", "timeout", "index", "language", "filter", "fields")


def apply_config(context: typer.Context, path: Path | None) -> Path | None:
    """Make the file's settings the defaults, so that options and variables still win."""
    if path is not None:
        context.default_map = _defaults(path)
    return path


def _defaults(path: Path) -> dict[str, Any]:
    import tomllib

    from esrel.files import read_text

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
