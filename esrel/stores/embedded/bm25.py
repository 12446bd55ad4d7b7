"""An embedded index as something to search."""

from collections.abc import Sequence

from esrel.stores.base import Store
from esrel.stores.embedded.catalog import Catalog
from esrel.stores.embedded.segment import Segment
from esrel.stores.target import Target, own_roles


def embedded_target(store: Store, segments: Sequence[Segment], catalog: Catalog) -> Target:
    return Target(store.name, store.analysis, own_roles())
