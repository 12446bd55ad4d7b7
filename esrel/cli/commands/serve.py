"""`serve`."""

import socket
from dataclasses import replace
from importlib.util import find_spec
from typing import Annotated

import typer

from esrel.cli.output import note, warn
from esrel.cli.session import Session
from esrel.errors import MissingExtraError, UsageError
from esrel.stores.places import DEFAULT_TIMEOUT

# Someone is waiting for each search.
_TIMEOUT = 10.0


def serve(
    session: Session,
    host: Annotated[str, typer.Option(help="Any but loopback needs a token.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 9280,
    workers: Annotated[int, typer.Option(min=1, help="Processes.")] = 1,
    also: Annotated[
        list[str] | None, typer.Option(metavar="INDEX", help="Another index; repeatable.")
    ] = None,
    token: Annotated[
        str | None, typer.Option(envvar="ESREL_TOKEN", help="A secret for the API and the page.")
    ] = None,
    relearn: Annotated[
        float | None, typer.Option(metavar="MINUTES", min=0.01, help="Learn the lexicon again this often.")
    ] = None,
) -> None:
    """A drop-in `_search` endpoint that improves each search, a JSON API, and a page to explore.

    Example: `esrel serve --index articles --url http://localhost:9200`
    """
    if not all(map(find_spec, ("aiohttp", "fastapi", "greenback", "uvicorn", "prometheus_client"))):
        raise MissingExtraError("`serve`", "serve")
    from esrel.server import guard, service

    if not token and not guard.is_loopback(host):
        raise UsageError(f"Others could reach {host}: set ESREL_TOKEN to a secret for the API and the page.")
    names = [session.name, *(also or ())]
    for name in names:
        _check(replace(session, index=name))
    view = replace(session, timeout=_TIMEOUT if session.timeout == DEFAULT_TIMEOUT else session.timeout).view
    settings = service.Settings(names, view.pop("url"), view, token)
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise UsageError(
            f"Cannot listen on {host}:{port} ({error.strerror}): give another --port."
        ) from error
    note(f"Serving at http://{host}:{port}/")
    service.serve(settings, host, port, workers, relearn and 60 * relearn)


def _check(session: Session) -> None:
    """Apart from `serve`, whose variables would keep the first lexicon mapped for as long as it runs."""
    store = session.open().store
    if store.target and not store.lexicon:
        warn(f"'{store.name}' has no lexicon: run `esrel learn` for better answers. It is picked up at once.")
