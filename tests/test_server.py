"""`esrel serve` before a real server, as its clients see it."""

import gzip
import json
import os
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from elasticsearch import BadRequestError, Elasticsearch
from opensearchpy import OpenSearch

import esrel
from benchmarks.plain_index import call
from esrel.search.clause import filled
from esrel.server.guard import MAX_BODY_BYTES
from scripts.node import Node
from tests.plain import plain_indexes
from tests.proxy import Proxy, Reset, pass_on
from tests.sample import WIKI
from tests.serving import ask, eventually, serving
from tests.shell import error
from tests.shop import BODY, DOCUMENTS, PROPERTIES, ids

MISSPELT, SOUND = filled(BODY, "cordles drill"), filled(BODY, "cordless drill")


@pytest.fixture(scope="module")
def name(url):
    with plain_indexes(url) as make:
        yield make(DOCUMENTS, PROPERTIES)


@pytest.fixture(scope="module")
def proxy(url):
    with Proxy(url) as proxy:
        yield proxy


@pytest.fixture(scope="module")
def front(proxy, name):
    with serving("--index", name, "--url", proxy.url.replace("//", "//esrel:own@")) as (url, _):
        yield url


def searches(proxy):
    """Those for a caller, and not esrel's own checks of the index."""
    return [one for one in proxy.requests if one.path.endswith("search") and b"cordles" in one.body]


@pytest.mark.parametrize("compressed", [False, True])
def test_elastics_python_client(front, name, compressed):
    with Elasticsearch(front, http_compress=compressed) as client:
        reply = client.search(index=name, **MISSPELT, source_includes=["brand"], size=3)
        assert [list(hit["_source"]) for hit in reply["hits"]["hits"]] == [["brand"]] * 3
        many = client.msearch(searches=[{"index": name}, MISSPELT, {"index": "other"}, {}])["responses"]
        assert ([one["status"] for one in many], many[0]["hits"]["total"]["value"]) == ([200, 403], 40)
        with pytest.raises(BadRequestError, match="unheard"):
            client.search(index=name, query={"unheard": {}})


def test_opensearchs_python_client(front, url, name, engine):
    client = OpenSearch(front, http_compress=True)
    reply = client.search(index=name, body=MISSPELT, params={"size": 2, "from": 1, "typed_keys": "true"})
    assert (len(ids(reply)), list(reply["aggregations"])) == (2, ["sterms#brands"])
    assert client.msearch(index=name, body=[{}, MISSPELT])["responses"][0]["esrel"]["repairs"]
    if engine.startswith("opensearch"):
        assert client.ping()
        assert client.info() == call(url, "GET", "/")
    client.close()


def test_elastics_javascript_client(front, name):
    folder = os.environ.get("ESREL_TEST_JS") or pytest.skip("ESREL_TEST_JS is not set")
    script = f"""
        const client = new (require("@elastic/elasticsearch").Client)({{node: "{front}", compression: true}});
        client.search({{index: "{name}", ...{json.dumps(MISSPELT)}}})
            .then((r) => console.log(r.hits.total.value));
    """
    assert subprocess.run(["node", "-e", script], cwd=folder, capture_output=True, text=True).stdout == "40\n"


@pytest.mark.parametrize(
    "query",
    [
        "filter_path=hits.hits._id,hits.total",
        "filter_path=**.name,-hits.hits._source.brand",
        "_source=false&size=0",
    ],
)
def test_parameters_shape_the_reply_as_the_clusters_do(front, url, name, query):
    body = filled(BODY, "Orrin red sofa")
    ours, theirs = (ask(where, f"/{name}/_search?{query}", body).json() for where in (front, url))
    assert ours["hits"] == theirs["hits"]


def test_a_parameter_turns_esrel_off_and_errors_come_back_as_they_are(front, url, name):
    assert ask(front, f"/{name}/_search?esrel=off", MISSPELT).json().keys() == {
        *ask(url, f"/{name}/_search", MISSPELT).json()
    }
    assert ids(ask(front, f"/{name}/_search?esrel=off", MISSPELT).json()) == []
    ours, theirs = (ask(where, f"/{name}/_search", SOUND | {"from": 20_000}) for where in (front, url))
    assert (ours.status, ours.json()["error"]["root_cause"]) == (400, theirs.json()["error"]["root_cause"])


@pytest.mark.parametrize("credentials", [None, "Basic Y2FsbGVyOnRoZWlycw=="])
def test_a_search_has_the_callers_credentials_and_never_esrels(front, proxy, name, credentials):
    proxy.requests.clear()
    ask(front, f"/{name}/_search", MISSPELT, credentials and {"authorization": credentials})
    assert len(searches(proxy)) > 2
    assert {one.headers.get("authorization") for one in searches(proxy)} == {credentials}


@pytest.mark.parametrize(
    "path", ["/other/_search", "/_search", "/*/_search", "/{},other/_search", "/{}/_doc/1"]
)
def test_nothing_else_is_forwarded(front, proxy, name, path):
    proxy.requests.clear()
    assert ask(front, path.format(name), MISSPELT).status in (403, 404)
    assert searches(proxy) == []


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (gzip.compress(b" " * 2 * MAX_BODY_BYTES, mtime=0), {"content-encoding": "gzip"}, 413),
        (b"{}", {"content-length": str(MAX_BODY_BYTES + 1), "connection": "close"}, 413),
        (b'{"a":' * 500 + b"1" + b"}" * 500, {}, 400),
        (b"[1", {}, 400),
        (b"{}", {"origin": "http://elsewhere.test"}, 403),
        (b"{}", {"host": "elsewhere.test"}, 403),
        (b"{}", {"sec-fetch-site": "cross-site"}, 403),
    ],
    ids=["packed", "long", "deep", "broken", "origin", "host", "site"],
)
def test_what_is_refused(front, name, body, headers, status):
    reply = ask(front, f"/{name}/_search", body, headers)
    assert (reply.status, reply.json()["status"]) == (status, status)


def test_it_says_when_the_cluster_is_down_and_recovers(front, proxy, name):
    def down(request, forward):
        raise Reset

    proxy.hook = down
    try:
        assert ask(front, f"/{name}/_search", SOUND).status == ask(front, "/api/info").status == 502
        eventually(lambda: ask(front, "/health").status == 503)
    finally:
        proxy.hook = pass_on
    eventually(lambda: ask(front, "/health").status == 200)
    assert ids(ask(front, f"/{name}/_search", SOUND).json())
    assert b'esrel_search_seconds_count{outcome="error"}' in ask(front, "/metrics").data


@pytest.mark.slow
def test_workers_pick_up_a_scheduled_lexicon_and_stop_gracefully(url, name):
    arrived = threading.Event()

    def slow(request, forward):
        if b"cordless drill" in request.body:
            arrived.set()
            time.sleep(1)
        return forward(request)

    with (
        Proxy(url) as proxy,
        serving("--index", name, "--url", proxy.url, "--workers", 2, "--relearn", 0.05) as (front, process),
    ):
        eventually(lambda: ask(front, f"/{name}/_search", SOUND).json()["esrel"]["method"] == "lexicon")
        proxy.hook = slow
        with ThreadPoolExecutor() as pool:
            pending = pool.submit(ask, front, f"/{name}/_search", SOUND)
            assert arrived.wait(30)
            process.terminate()
            assert pending.result().status == 200
        assert process.wait(30) <= 0


def test_a_replaced_lexicon_is_let_go(url, name):
    def mapped():
        return {one.path for one in psutil.Process(process.pid).memory_maps() if "/lexicon-" in one.path}

    index = esrel.open(name, url=url)
    index.learn(workers=1)
    with serving("--index", name, "--url", url) as (_, process):
        (first,) = mapped()
        index.learn(workers=1, seed=1)
        eventually(lambda: mapped() and not any(path.startswith(first) for path in mapped()), seconds=20)


@pytest.mark.slow
def test_a_secured_cluster_decides_who_may_search():
    with Node("elasticsearch-9", heap="512m", password="sesame") as node:
        admin = esrel.Connection(node.url, user="admin", password="sesame")
        esrel.build([esrel.Article("1", "Oak", "An oak is a tree.")], "wiki", url=admin, learn=False)
        with serving("--url", node.url, "--user", "admin", "--password", "sesame") as (front, _):
            body = {"query": {"match": {"text": "trea"}}}
            assert ask(front, "/wiki/_search", body).status == 401
            with Elasticsearch(front, basic_auth=("reader", "sesame")) as client:
                assert ids(client.search(index="wiki", **body)) == ["1"]


@pytest.mark.slow
def test_the_api_answers_every_question_behind_its_token():
    esrel.build(WIKI, workers=1)
    assert "ESREL_TOKEN" in error("serve", "--host", "0.0.0.0")
    with serving("--token", "sesame") as (front, _):
        assert {ask(front, path).status for path in ("/", "/api/info", "/metrics", "/wiki/_search")} == {401}

        def api(path, body=None):
            return ask(front, f"/api/{path}", body, {"authorization": "Bearer sesame"}).json()

        index = esrel.open()
        assert api("relatedness?a=coffee&b=tea")["score"] == pytest.approx(
            index.relatedness("coffee", "tea").score
        )
        kinds = api("hypernymy?explain=true", {"pairs": [["oak", "tree"], ["oak", "unheard"]]})
        assert [one["relation"] for one in kinds] == ["hyponym", "unknown"]
        assert "Oak" in [heading["title"] for heading in kinds[0]["evidence"]]
        assert [some[0]["term"] for some in api("broader", {"words": ["oak", "owl"]})] == ["tree", "bird"]
        assert api("concepts?text=coffee&method=pmad&explain=true")[0]["parts"]["bold"] > 0
        assert api("search", {"queries": ["cofee"]})[0]["hits"][0]["title"] == "Coffee"
        assert api("expand?query=coffee")["terms"]
        assert "oak" in api("synonyms", {"terms": ["tree"]})[0]["rule"]
        assert api("taxonomy", {"terms": ["oak", "tree"]})["roots"] == ["tree"]
        assert "choose from" in api("relatedness?a=a&b=b&method=unheard")["error"]["reason"]
        assert {"/api/related", "/api/narrower"} < api("openapi.json")["paths"].keys()
