"""Kibana itself is not run: its objects are checked against a real server, and its import against a stub."""

import json
import re
import secrets

import pytest
import vl_convert
from more_itertools import collapse

from benchmarks.plain_index import call
from tests.places import site_in
from tests.proxy import Proxy, Reply
from tests.sample import WIKI
from tests.shell import error, rows, run

pytestmark = pytest.mark.server
RUN = json.dumps({"gold": "mine", "method": "esa", "band": "all", "spearman": 0.5})


@pytest.fixture(scope="module")
def published(request, tmp_path_factory):
    """An index's flags, with those of its results."""
    folder = tmp_path_factory.mktemp("published")
    (folder / "pairs.csv").write_text("sparrow,bird\ncoffee,tea\noak,unheard\n")
    (folder / "terms.txt").write_text("bird\ninsulin\n")
    with site_in("cluster", request) as site:
        site.build(WIKI, learn=True)
        flags = [*site.flags, "--results", f"results-{secrets.token_hex(4)}"]
        files = [
            "--pairs",
            folder / "pairs.csv",
            "--terms",
            folder / "terms.txt",
            "--runs",
            "-",
            "--label",
            "one",
        ]
        for _ in range(2):
            rows("publish", *flags, *files, stdin=RUN)
        yield flags
        rows("publish", *flags, "--delete")


@pytest.fixture(params=["kibana", "opensearch"])
def objects(request, published):
    lines = run("kibana", *published, "--flavour", request.param).out.splitlines()
    return {(one["type"], one["id"]): one for one in map(json.loads, lines)}


def of_type(objects, kind):
    found = [one for (type, _), one in objects.items() if type == kind]
    assert found
    return found


def check(url, index, fields, body):
    known = call(url, "GET", f"/{index}/_field_caps?fields=*")["fields"]
    assert set(fields) <= set(known)
    assert call(url, "POST", f"/{index}/_search", body)["hits"]["hits"]


def test_publishing_twice_keeps_one_document_with_its_evidence(url, published):
    query = {"query": {"term": {"a": "sparrow"}}}
    (hit,) = call(url, "POST", f"/{published[-1]}/_search", query)["hits"]["hits"]
    assert (hit["_source"]["relation"], "Sparrow" in hit["_source"]["evidence"]["articles"]) == (
        "hyponym",
        True,
    )


def test_every_reference_resolves(objects):
    assert all((r["type"], r["id"]) in objects for one in objects.values() for r in one["references"])
    (dashboard,) = of_type(objects, "dashboard")
    panels = [panel["panelRefName"] for panel in json.loads(dashboard["attributes"]["panelsJSON"])]
    assert panels == [reference["name"].rpartition(":")[2] for reference in dashboard["references"]]


def test_every_saved_search_has_its_fields_and_finds_data(url, objects):
    for saved in of_type(objects, "search"):
        attributes, (view,) = saved["attributes"], saved["references"]
        source = json.loads(attributes["kibanaSavedObjectMeta"]["searchSourceJSON"])
        filters = [{"query_string": {"query": source["query"]["query"] or "*:*"}}]
        filters += [pill["query"] for pill in source["filter"]]
        body = {
            "query": {"bool": {"filter": filters}},
            "sort": [dict([order]) for order in attributes["sort"]],
        }
        check(url, objects[view["type"], view["id"]]["attributes"]["title"], attributes["columns"], body)


def test_every_chart_has_its_fields_and_finds_data(url, objects):
    for chart in of_type(objects, "visualization"):
        spec = json.loads(json.loads(chart["attributes"]["visState"])["params"]["spec"])
        request = spec["data"]["url"]
        for clauses in request["body"]["query"]["bool"].values():
            clauses.pop(0)  # Kibana's placeholder for the dashboard's own filters.
        fields = [channel["field"] for channel in collapse(spec["encoding"].values(), base_type=dict)]
        check(url, request["index"], fields, request["body"])


def test_every_chart_draws_its_data(url, objects, tmp_path):
    for chart in of_type(objects, "visualization"):
        spec = json.loads(json.loads(chart["attributes"]["visState"])["params"]["spec"])
        request = spec["data"]["url"]
        for clauses in request["body"]["query"]["bool"].values():
            clauses.pop(0)
        # As Kibana does it: the search is run, and its hits become the data.
        found = call(url, "POST", f"/{request['index']}/_search", request["body"])["hits"]["hits"]
        spec |= {"data": {"values": found}, "width": 500, "height": 260}
        drawn = vl_convert.vegalite_to_svg(spec, "5.8")
        marks = re.findall(r'aria-roledescription="(?:point|bar)"[^>]*', drawn)
        assert len(marks) == len(found) > 0
        assert not re.search("NaN|undefined", drawn)
        (tmp_path / f"{chart['id']}.png").write_bytes(vl_convert.svg_to_png(drawn))


def test_the_import_is_sent_as_documented_and_its_failure_is_an_error(url, published):
    def answering(reply):
        return lambda *_: Reply(200, json.dumps(reply).encode())

    with Proxy(url, answering({"success": True})) as kibana:
        (done,) = rows("kibana", *published, "--kibana-url", kibana.url)
        kibana.hook = answering({"success": False, "errors": [{"id": "x", "error": {"type": "conflict"}}]})
        assert "x: conflict" in error("kibana", *published, "--kibana-url", kibana.url)
    sent = kibana.requests[0]
    assert (sent.path, sent.params) == ("/api/saved_objects/_import", {"overwrite": "true"})
    assert "kbn-xsrf" in sent.headers
    assert b'name="file"; filename="esrel.ndjson"' in sent.body
    assert done["dashboard"].startswith(f"{kibana.url}/app/dashboards#/view/")


def test_publish_leaves_other_indexes_alone(url, published, plain):
    theirs = plain({"1": {"text": "kept"}}, blocked=False)
    for name in (theirs, "*", "_all", f"{theirs},x", published[1]):
        for action in (["--delete"], ["--runs", "-"]):
            error("publish", *published[:4], "--results", name, *action, stdin=RUN)
    assert call(url, "GET", f"/{theirs}/_count")["count"] == 1
