"""A cluster, as a place for indexes."""

from esrel.stores.base import Json, Store, Writer
from esrel.stores.cluster.client import Client
from esrel.stores.cluster.generation import Generation, absence, drop, parts
from esrel.stores.cluster.owned import foreign, look_up
from esrel.stores.cluster.store import ClusterStore
from esrel.stores.cluster.writer import ClusterWriter
from esrel.stores.connection import Connection
from esrel.stores.manifest import Plan


class Cluster:
    def __init__(self, connection: Connection) -> None:
        self.client = Client(connection)
        self.location = self.client.url

    def open(self, name: str) -> Store:
        found = look_up(self.client, name)
        if not found:
            raise absence(self.client, name)
        generation = Generation.behind(self.client, found)
        if generation is None:
            raise foreign(self.client, name)
        return ClusterStore(generation)

    def writer(self, name: str, plan: Plan, index_settings: Json) -> Writer:
        return ClusterWriter(self.client, name, plan, index_settings)

    def names(self) -> list[str]:
        return sorted({generation.name for generation, _ in parts(self.client, "*")})

    def drop(self, name: str) -> None:
        drop(self.client, name)
