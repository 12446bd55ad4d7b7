"""The list of commands, and the one place where errors become messages."""

import io
import sys
from collections.abc import Collection
from importlib import import_module
from typing import Annotated

import typer

from esrel.cli.groups import Commands, with_groups
from esrel.cli.output import warn
from esrel.errors import EsrelError

# Under each heading of the help, each command and the `module:function` in `esrel.cli.commands` behind it.
COMMANDS = {
    "Search": {
        "search": "search:search",
        "serve": "serve:serve",
        "expand": "search:expand",
        "synonyms": "search:synonyms",
    },
    "Indexes": {
        "demo": "demo:demo",
        "index": "indexing:index",
        "learn": "indexing:learn",
        "upgrade": "indexing:upgrade",
        "info": "manage:info",
        "list": "manage:list_indexes",
        "drop": "manage:drop",
    },
    "Questions": {
        "relatedness": "relatedness:relatedness",
        "hypernymy": "hypernymy:hypernymy",
        "concepts": "relatedness:concepts",
        "related": "relatedness:related",
        "broader": "hypernymy:broader",
        "narrower": "hypernymy:narrower",
        "taxonomy": "hypernymy:taxonomy",
    },
    "Kibana": {"publish": "kibana:publish", "kibana": "kibana:kibana"},
    "Research": {
        "eval relatedness": "evaluate:relatedness",
        "eval hypernymy": "evaluate:hypernymy",
        "eval wordnet": "evaluate:wordnet",
        "eval search": "search:evaluate",
        "tune": "evaluate:tune",
        "layout show": "layout:show",
        "layout sample": "layout:sample",
        "layout fit": "layout:fit",
    },
}
_GROUPS = {
    "layout": "See an article's layout, and fit the regression to ratings.",
    "eval": "Score the methods against gold data.",
}


def build_app(only: Collection[str] = ()) -> typer.Typer:
    """The whole command line or, to start sooner, only the commands whose first word is in `only`."""
    app = typer.Typer(
        cls=Commands, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode="markdown"
    )
    app.callback()(_esrel)
    groups: dict[str, typer.Typer] = {}
    for heading, commands in COMMANDS.items():
        for name, path in commands.items():
            first, _, second = name.partition(" ")
            if only and first not in only:
                continue
            if second and first not in groups:
                groups[first] = typer.Typer(no_args_is_help=True, help=_GROUPS[first])
                app.add_typer(groups[first], name=first, rich_help_panel=heading)
            module, function = path.split(":")
            command = with_groups(getattr(import_module(f"esrel.cli.commands.{module}"), function))
            groups.get(first, app).command(second or first, rich_help_panel=heading)(command)
    return app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A locale that cannot spell an answer must not lose it.
        sys.stdout.reconfigure(encoding="utf-8")
    if sys.argv[1:2] != ["serve"]:
        # Else `elastic_transport` would import it, which takes longer than most questions.
        sys.modules.setdefault("aiohttp", None)  # type: ignore[arg-type]
    known = {name.split()[0] for commands in COMMANDS.values() for name in commands}
    try:
        build_app(known.intersection(sys.argv[1:2]))(prog_name="esrel")
    except EsrelError as error:
        warn(f"Error: {error}")
        sys.exit(1)
    except OSError as error:
        warn(
            f"Error: Cannot use {error.filename or 'a file'} ({error.strerror}): check the path and the disk."
        )
        sys.exit(1)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"esrel {version('esrel')}")
        raise typer.Exit


def _esrel(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    """Better search and word meaning, from your own index or from Wikipedia.

    Start with `esrel demo`.
    """
