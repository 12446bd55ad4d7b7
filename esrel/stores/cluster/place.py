"""A cluster, as a place for indexes."""

from esrel.errors import UsageError
from esrel.stores.base import Json, Store, Writer
from esrel.stores.cluster.client import Client, index_path
from esrel.stores.cluster.generation import Generation, absence, drop, parts
from esrel.stores.cluster.lexicon import forget_lexicon
from esrel.stores.cluster.owned import look_up
from esrel.stores.cluster.store import ClusterStore
from esrel.stores.cluster.writer import ClusterWriter
from esrel.stores.existing.membership import read_membership
from esrel.stores.existing.store import ExistingStore
from esrel.stores.existing.view import View
from esrel.stores.manifest import Plan
from esrel.stores.places import Connection


class Cluster:
    def __init__(self, connection: Connection) -> None:
        self.client = Client(connection)
        self.location = self.client.url

    def open(self, name: str, view: View) -> Store:
        found = look_up(self.client, name)
        if not found:
            raise absence(self.client, name)
        if generation := Generation.behind(self.client, found):
            if any(read_membership(self.client, name).limits):
                raise UsageError(
                    f"The alias '{name}' filters or routes one of esrel's own indexes, whose lexicon knows "
                    "all of it: index the part that it shows under a name of its own."
                )
            return view.checked(ClusterStore(generation, name))
        if own := next(filter(None, found.values()), None):
            raise UsageError(
                f"'{name}' takes in '{own.name}', a part of one of esrel's own indexes: "
                "give a name from `esrel list`, or a pattern that leaves it out."
            )
        return ExistingStore(self.client, name, view)

    def writer(self, name: str, plan: Plan, index_settings: Json) -> Writer:
        return ClusterWriter(self.client, name, plan, index_settings)

    def index_settings(self, name: str) -> Json:
        (index,) = self.client.request("GET", index_path(name, "_settings")).values()
        settings = index["settings"]["index"]
        return {key: settings[key] for key in ("number_of_shards", "number_of_replicas") if key in settings}

    def names(self) -> list[str]:
        return sorted({generation.name for generation, _ in parts(self.client, "*")})

    def drop(self, name: str) -> None:
        drop(self.client, name)
        forget_lexicon(self.client, name)
