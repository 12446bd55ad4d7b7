"""`info`, `list` and `drop`."""

import sys
from typing import Annotated, Any

import typer

import esrel
from esrel.cli.output import as_row, note
from esrel.cli.session import Session
from esrel.errors import ClusterError, IncompleteIndexError, UsageError


def info(session: Session) -> None:
    """What an index holds, and how esrel reads it.

    Example: `esrel info --index demo`
    """
    row = as_row(session.open(announce=False).info())
    details = row.pop("details")
    session.print_record(row | details)


def list_indexes(session: Session) -> None:
    """The indexes that esrel has made.

    Example: `esrel list --url http://localhost:9200`
    """
    rows = [_summary(session, name) for name in esrel.names(url=session.connection)]
    if not rows:
        note("There are no indexes yet: make one with `esrel index` or `esrel demo`.")
    session.print(rows, ["name", "state", "articles", "language", "lexicon", "location"])


def drop(session: Session, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False) -> None:
    """Delete an index that esrel made.

    Example: `esrel drop --index demo --yes`
    """
    where = "the cluster" if session.connection else "the embedded store"
    if not yes:
        if not sys.stdin.isatty():
            raise UsageError(f"Deleting '{session.name}' needs confirmation: pass --yes.")
        typer.confirm(f"Delete '{session.name}' from {where}?", abort=True, err=True)
    esrel.drop(session.name, url=session.connection)
    session.print_record({"dropped": session.name, "from": where})


def _summary(session: Session, name: str) -> dict[str, Any]:
    try:
        info = esrel.open(name, url=session.connection).info()
        return as_row(info) | {"state": "needs upgrade" if info.details["needs_upgrade"] else "ready"}
    except ClusterError:
        raise
    except IncompleteIndexError:
        return {"name": name, "state": "unfinished"}
    except esrel.EsrelError as error:
        return {"name": name, "state": "unreadable", "reason": str(error)}
