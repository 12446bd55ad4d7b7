"""Groups of options that several commands take, each defined once as a dataclass."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import Field, field, fields, is_dataclass
from typing import Annotated, Any, NamedTuple, get_args

import typer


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
    shared: list[inspect.Parameter] = []
    groups: dict[str, tuple[Any, dict[str, inspect.Parameter]]] = {}
    for name, parameter in inspect.signature(command).parameters.items():
        group, *marks = get_args(parameter.annotation) or [parameter.annotation]
        if not is_dataclass(group):
            own.append(parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY))
            continue
        options = {member.name: _parameter(member, *marks) for member in fields(group)}
        groups[name] = group, options
        shared += options.values()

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
    settings = {**member.metadata, **({"rich_help_panel": mark.panel} if mark else {})}
    info = typer.Option(f"--{name.replace('_', '-')}", envvar=f"ESREL_{name.upper()}", **settings)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=member.default, annotation=Annotated[member.type, info]
    )
