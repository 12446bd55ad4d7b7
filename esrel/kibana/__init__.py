"""Results in a cluster, and the objects that show them in Kibana or OpenSearch Dashboards."""

from esrel.kibana.importing import install
from esrel.kibana.objects import Flavour, as_ndjson, saved_objects
from esrel.kibana.results import publish, read_runs, unpublish

__all__ = ["Flavour", "as_ndjson", "install", "publish", "read_runs", "saved_objects", "unpublish"]
