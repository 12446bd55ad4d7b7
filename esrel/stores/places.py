"""Where indexes live: a folder on this machine, or a cluster."""

from dataclasses import dataclass, field
from os import PathLike
from typing import Any, Protocol

from esrel import settings
from esrel.stores.base import Json, Store, Writer
from esrel.stores.existing.view import View
from esrel.stores.manifest import Plan

DEFAULT_TIMEOUT = 60.0


@dataclass(frozen=True)
class Connection:
    """A cluster's address and credentials, or a client that has them. No secret shows in its `repr`."""

    url: str | None = field(default=None, repr=False)
    """One node's URL, or several with commas between them."""
    api_key: str | None = field(default=None, repr=False)
    user: str | None = None
    password: str | None = field(default=None, repr=False)
    cloud_id: str | None = None
    ca_file: str | PathLike[str] | None = None
    verify: bool = True
    timeout: float = DEFAULT_TIMEOUT
    """Seconds to wait for each request."""
    patient: bool = True
    """Whether a request that fails for a passing reason is tried again, for about half a minute."""
    client: Any = field(default=None, repr=False)
    """An `elasticsearch` or `opensearch-py` client."""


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
