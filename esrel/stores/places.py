"""Where indexes live: a folder on this machine, or a cluster."""

from typing import Protocol

from esrel import settings
from esrel.stores.base import Json, Store, Writer
from esrel.stores.connection import Connection
from esrel.stores.existing.view import View
from esrel.stores.manifest import Plan


class Place(Protocol):
    @property
    def location(self) -> str: ...

    def open(self, name: str, view: View) -> Store: ...

    def writer(self, name: str, plan: Plan, index_settings: Json) -> Writer: ...

    def index_settings(self, name: str) -> Json:
        """Those that an upgrade keeps."""

    def names(self) -> list[str]:
        """The names of esrel's indexes here, unfinished ones too."""

    def drop(self, name: str) -> None: ...


def place_of(connection: Connection | None) -> Place:
    # Imported here, so that an embedded query does not wait for an HTTP client to load.
    if connection is None:
        from esrel.stores.embedded.place import Home

        return Home(settings.home())
    from esrel.stores.cluster.place import Cluster

    return Cluster(connection)
