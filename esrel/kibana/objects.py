"""Saved objects for Kibana and OpenSearch Dashboards, from the readable files in `mappings/kibana`.

They are data views, saved searches, Vega-Lite charts and a dashboard: what both products have, for free.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum

import orjson
from more_itertools import collapse

from esrel.index import Index
from esrel.kibana.results import RESULTS
from esrel.settings import mapping
from esrel.stores.base import Json
from esrel.stores.existing.roles import Roles
from esrel.stores.manifest import check_name
from esrel.stores.target import own_roles

_GRID_WIDTH, _ROW_HEIGHT = 48, 15
_MAX_POINTS = 5000
_VIEW_REFERENCE = "kibanaSavedObjectMeta.searchSourceJSON.index"


class Flavour(StrEnum):
    KIBANA = "kibana"
    OPENSEARCH = "opensearch"


# Kibana takes exports of its own major version and of the one before. OpenSearch Dashboards refuses any
# stamp after Kibana 7.10, where it forked.
_STAMPS = {
    Flavour.KIBANA: dict.fromkeys(("index-pattern", "search", "visualization", "dashboard"), "8.0.0"),
    Flavour.OPENSEARCH: {
        "index-pattern": "7.6.0",
        "search": "7.9.3",
        "visualization": "7.10.0",
        "dashboard": "7.9.3",
    },
}
_VEGA_LITE = {Flavour.KIBANA: "v5", Flavour.OPENSEARCH: "v4"}


def saved_objects(
    index: Index | str, *, flavour: Flavour | None = None, results: str = RESULTS
) -> list[Json]:
    """The objects for an index, or for the name of one that esrel makes. The dashboard comes last.

    By default they are for the product that goes with the index's cluster, and else for Kibana.
    """
    target = None if isinstance(index, str) else index.store.target
    name = target.name if target else check_name(str(index))
    is_opensearch = target and target.cluster and not target.cluster.is_elasticsearch
    flavour = Flavour(flavour or (Flavour.OPENSEARCH if is_opensearch else Flavour.KIBANA))
    builder = _Builder(name, flavour)
    builder.view("articles", name)
    builder.view("results", check_name(results))
    articles = (
        _article_searches(target.roles, target.filters) if target else _article_searches(own_roles(), ())
    )
    for key, search in (*articles, *mapping("kibana/searches").items()):
        builder.search(key, **search)
    for key, chart in mapping("kibana/charts").items():
        builder.chart(key, results, **chart)
    builder.dashboard(**mapping("kibana/dashboard"))
    return list(builder.objects.values())


def as_ndjson(objects: Iterable[Json]) -> bytes:
    """The file that the import takes."""
    return b"".join(orjson.dumps(one, option=orjson.OPT_APPEND_NEWLINE) for one in objects)


def _article_searches(roles: Roles, within: Iterable[Json]) -> Iterator[tuple[str, Json]]:
    """All the articles, and those that have each kind of layout."""

    def search(title: str, role: str, *filters: Json) -> Json:
        columns = list(dict.fromkeys(field.parent for field in roles["title"] + roles[role]))
        return {
            "title": title,
            "view": "articles",
            "columns": columns,
            "filters": [*within, *filters],
        }

    yield "articles", search("Articles", "text")
    for style in roles.styles:
        has_it = {"bool": {"should": [{"exists": {"field": field.name}} for field in roles[style]]}}
        yield style, search(f"Articles by {style} text", style, has_it)


class _Builder:
    """Collects objects under short keys. Their ids hold the index's name, so each index has its own set."""

    def __init__(self, name: str, flavour: Flavour) -> None:
        self._name, self._flavour = name, flavour
        self.objects: dict[str, Json] = {}

    def view(self, key: str, pattern: str) -> None:
        # Kibana takes two data views of one name for a mistake, so dashboards share the view of an index.
        self._add(f"view-{key}", "index-pattern", {"title": pattern}, id=f"esrel-view-{pattern}")

    def search(
        self,
        key: str,
        title: str,
        view: str,
        columns: list[str],
        query: str = "",
        sort: Sequence[list[str]] = (),
        filters: Sequence[Json] = (),
    ) -> None:
        pills = [
            {"meta": {"type": "custom", "disabled": False, "negate": False}, "query": one} for one in filters
        ]
        source = _source(query, filter=pills, indexRefName=_VIEW_REFERENCE)
        attributes = {"title": self._title(title), "columns": columns, "sort": list(sort)} | source
        self._add(key, "search", attributes, [self._reference(_VIEW_REFERENCE, f"view-{view}")])

    def chart(
        self,
        key: str,
        index: str,
        title: str,
        filter: list[Json],
        sort: list[Json],
        mark: Json,
        encoding: Json,
    ) -> None:
        fields = sorted({channel["field"] for channel in collapse(encoding.values(), base_type=dict)})
        # The placeholders let the dashboard's search bar and filters act on the chart.
        clauses = {kind: [f"%dashboard_context-{kind}_clause%"] for kind in ("must", "must_not", "filter")}
        query = {"bool": clauses | {"filter": [*clauses["filter"], *filter]}}
        body = {"size": _MAX_POINTS, "_source": fields, "sort": sort, "query": query}
        spec = {
            "$schema": f"https://vega.github.io/schema/vega-lite/{_VEGA_LITE[self._flavour]}.json",
            "data": {"url": {"index": index, "body": body}, "format": {"property": "hits.hits"}},
            "transform": [{"calculate": f"datum._source.{field}", "as": field} for field in fields],
            "mark": mark,
            "encoding": encoding,
        }
        written = orjson.dumps(spec, option=orjson.OPT_INDENT_2).decode()
        state = {"title": self._title(title), "type": "vega", "aggs": [], "params": {"spec": written}}
        attributes = {"title": self._title(title), "visState": _json(state), "uiStateJSON": "{}"}
        self._add(key, "visualization", attributes | _source(""))

    def dashboard(self, title: str, description: str, rows: list[list[str]]) -> None:
        panels, references = [], []
        for y, row in enumerate(rows):
            width = _GRID_WIDTH // len(row)
            for x, key in enumerate(row):
                place = {"x": x * width, "y": y * _ROW_HEIGHT, "w": width, "h": _ROW_HEIGHT, "i": key}
                panels.append(self._panel(key, place))
                prefix = f"{key}:" if self._flavour is Flavour.KIBANA else ""
                references.append(self._reference(f"{prefix}panel_{key}", key))
        attributes = {
            "title": self._title(title),
            "description": description,
            "panelsJSON": _json(panels),
            "optionsJSON": _json({"useMargins": True, "hidePanelTitles": False}),
            "timeRestore": False,
        }
        self._add("dashboard", "dashboard", attributes | _source(""), references)

    def _panel(self, key: str, place: Json) -> Json:
        return {
            "version": _STAMPS[self._flavour]["dashboard"],
            "type": self.objects[key]["type"],
            "gridData": place,
            "panelIndex": key,
            "panelRefName": f"panel_{key}",
            "embeddableConfig": {},
        }

    def _add(
        self, key: str, type: str, attributes: Json, references: Sequence[Json] = (), id: str = ""
    ) -> None:
        stamp = _STAMPS[self._flavour][type]
        self.objects[key] = {
            "type": type,
            "id": id or f"esrel-{self._name}-{key}",
            "attributes": attributes,
            "references": list(references),
            "migrationVersion": {type: stamp},
        } | ({"coreMigrationVersion": stamp} if self._flavour is Flavour.KIBANA else {})

    def _reference(self, name: str, key: str) -> Json:
        return {"name": name, "type": self.objects[key]["type"], "id": self.objects[key]["id"]}

    def _title(self, title: str) -> str:
        return f"esrel {self._name}: {title}"


def _source(query: str, **more: object) -> Json:
    source = {"query": {"language": "lucene", "query": query}, "filter": []} | more
    return {"kibanaSavedObjectMeta": {"searchSourceJSON": _json(source)}}


def _json(value: object) -> str:
    return orjson.dumps(value).decode()
