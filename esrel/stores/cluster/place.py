"""A cluster, as a place for indexes."""

from esrel.errors import UsageError
from esrel.stores.base import Json, Store, Writer
from esrel.stores.cluster.client import Client
from esrel.stores.cluster.generation import Generation, absence, drop, parts
from esrel.stores.cluster.owned import look_up
from esrel.stores.cluster.store import ClusterStore
from esrel.stores.cluster.writer import ClusterWriter
from esrel.stores.connection import Connection
from esrel.stores.existing.store import ExistingStore
from esrel.stores.existing.view import View
from esrel.stores.manifest import Plan


class Cluster:
    def __init__(self, connection: Connection) -> None:
        self.client = Client(connection)
        self.location = self.client.url

    def open(self, name: str, view: View) -> Store:
        found = look_up(self.client, name)
        if not found:
            raise absence(self.client, name)
        if generation := Generation.behind(self.client, found):
            return view.checked(ClusterStore(generation))
        if own := next(filter(None, found.values()), None):
            raise UsageError(
                f"'{name}' takes in '{own.name}', a part of one of esrel's own indexes: "
                "give a name from `esrel list`, or a pattern that leaves it out."
            )
        return ExistingStore(self.client, name, view)

    def writer(self, name: str, plan: Plan, index_settings: Json) -> Writer:
        return ClusterWriter(self.client, name, plan, index_settings)

    def names(self) -> list[str]:
        return sorted({generation.name for generation, _ in parts(self.client, "*")})

    def drop(self, name: str) -> None:
        drop(self.client, name)
