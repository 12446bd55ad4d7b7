"""The index that is searched, when another one has the knowledge."""

from dataclasses import dataclass, replace
from typing import Annotated

import esrel
from esrel.cli.groups import Prefixed, option
from esrel.cli.session import Server, Session
from esrel.errors import NotDescribableError

_PANEL = "The index to search, if it is not --index"

TargetServer = Annotated[Server, Prefixed("target", _PANEL)]


@dataclass(frozen=True)
class Target:
    target: str | None = option("Its name.", _PANEL, metavar="INDEX")
    target_field: list[str] | None = option("As --field.", _PANEL, metavar="ROLE=NAME")
    target_filter: str | None = option("As --filter.", _PANEL)

    def open(self, session: Session, server: Server) -> tuple[esrel.Index, esrel.Index | None]:
        """The index that knows, and the one to search. Each existing one gets `--field` and `--filter`."""
        if not (self.target or server.url or self.target_field or self.target_filter):
            return session.open(), None
        searched = replace(
            server.session(session),
            index=self.target or session.name,
            field=self.target_field or session.field,
            filter=self.target_filter or session.filter,
        )
        if (searched.name, searched.connection) == (session.name, session.connection):
            return searched.open(), None
        try:
            index = session.open()
        except NotDescribableError:
            index = replace(session, field=None, filter=None).open()
        return index, searched.open()
