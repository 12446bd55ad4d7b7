"""A folder of embedded indexes."""

from pathlib import Path

from esrel.errors import UsageError
from esrel.stores.base import Json, Store, Writer
from esrel.stores.embedded.folder import Folder, marked_names
from esrel.stores.embedded.store import open_embedded
from esrel.stores.embedded.writer import EmbeddedWriter
from esrel.stores.existing.view import View
from esrel.stores.manifest import Plan


class Home:
    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        self.location = str(self._path)

    def open(self, name: str, view: View) -> Store:
        return view.checked(open_embedded(Folder(self._path, name)))

    def writer(self, name: str, plan: Plan, index_settings: Json) -> Writer:
        if index_settings:
            raise UsageError(
                "Only a cluster has shards and replicas: give --url, or leave those options out."
            )
        return EmbeddedWriter(Folder(self._path, name), plan)

    def index_settings(self, name: str) -> Json:
        return {}

    def names(self) -> list[str]:
        return marked_names(self._path)

    def drop(self, name: str) -> None:
        Folder(self._path, name).drop()
