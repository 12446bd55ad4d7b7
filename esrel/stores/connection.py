"""How to reach a cluster."""

from dataclasses import dataclass, field
from os import PathLike
from typing import Any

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
