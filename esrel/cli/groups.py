"""Groups of options that several commands take, each defined once as a dataclass, and of commands."""

import functools
import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import Field, field, fields, is_dataclass
from typing import Annotated, Any, NamedTuple, get_args

import typer
from typer.core import TyperGroup

from esrel.cli.output import printable, redacted


class Commands(TyperGroup):
    """Typer's own usage errors quote what was typed, which may be a URL with a password."""

    def make_context(self, *arguments: Any, **settings: Any) -> Any:
        with _redacting():
            return super().make_context(*arguments, **settings)

    def invoke(self, context: Any) -> Any:
        with _redacting():
            return super().invoke(context)


@contextmanager
def _redacting() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Typer's usage errors have no public class in all of its versions.
        if isinstance(message := getattr(error, "message", None), str):
            vars(error)["message"] = "\n".join(map(printable, redacted(message).split("\n")))
        raise


class Prefixed(NamedTuple):
    """Annotates a group to make `--kibana-url` of its `url`, under a heading of its own."""

    prefix: str
    panel: str


def option(help: str, panel: str | None = None, default: Any = None, **settings: Any) -> Any:
    """A field of a group. Its name gives the option's, and that of an `ESREL_` variable."""
    return field(default=default, metadata={"help": help, "rich_help_panel": panel, **settings})


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the fields of each of its dataclass parameters as options, after its own."""
    own: list[inspect.Parameter] = []
    groups: dict[str, tuple[Any, dict[str, inspect.Parameter]]] = {}
    for name, parameter in inspect.signature(command).parameters.items():
        group, *marks = get_args(parameter.annotation) or [parameter.annotation]
        if not is_dataclass(group):
            own.append(parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY))
            continue
        options = {member.name: _parameter(member, *marks) for member in fields(group)}
        groups[name] = group, options
    # The first group is the one that every command has, so it comes last in the help.
    ordered = [options for _, options in groups.values()]
    shared = [parameter for options in ordered[1:] + ordered[:1] for parameter in options.values()]

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        given = {
            name: group(**{member: arguments.pop(parameter.name) for member, parameter in options.items()})
            for name, (group, options) in groups.items()
        }
        command(**given, **arguments)

    run.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *shared)}
    return run


def _parameter(member: Field[Any], mark: Prefixed | None = None) -> inspect.Parameter:
    name = f"{mark.prefix}_{member.name}" if mark else member.name
    settings = {"show_envvar": False, **member.metadata}
    if mark:
        settings |= {"rich_help_panel": mark.panel, "help": settings["help"].format(prefix=mark.prefix)}
    info = typer.Option(f"--{name.replace('_', '-')}", envvar=f"ESREL_{name.upper()}", **settings)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=member.default, annotation=Annotated[member.type, info]
    )
