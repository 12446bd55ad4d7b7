"""A cluster in trouble gives the right answer or an error. Faults are injected before a real node."""

import json
from collections import Counter

import pytest

import esrel
from esrel.errors import ClusterError
from esrel.stores.cluster import client as client_module
from esrel.stores.cluster.client import MAX_TRIES, Client
from scripts.node import Node, cluster
from tests import shell
from tests.corpus import answers, make_corpus, write_parts
from tests.places import Site, site_in
from tests.proxy import Proxy, Reply, Reset, Stall
from tests.stalling import stalled


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(client_module, "FIRST_PAUSE", 0.002)


@pytest.fixture
def parts(tmp_path):
    return write_parts(tmp_path, make_corpus(), 8)


@pytest.fixture
def unbroken(parts):
    site = Site(None)
    site.build(parts)
    return answers(site.open())


@pytest.fixture
def site(request, url):
    with site_in("cluster", request) as site:
        yield site


def refuse(status):
    return lambda request, forward: Reply.error(status)


def reset_before(request, forward):
    raise Reset


def reset_after(request, forward):
    """The node does the work, and the client never hears of it."""
    forward(request)
    raise Reset


def reject_items(status):
    """Every other item of a `_bulk` or `_msearch` is refused, and never reaches the node."""

    def hook(request, forward):
        if not request.path.endswith(("_bulk", "_msearch")):
            return forward(request)
        lines = request.body.splitlines(keepends=True)
        request.body = b"".join(line for number, line in enumerate(lines) if number // 2 % 2)
        key = "items" if request.path.endswith("_bulk") else "responses"
        done = iter(forward(request).json()[key] if request.body else ())
        failure = Reply.error(status).json()
        failure = {"index": failure} if key == "items" else failure
        return Reply(
            200,
            json.dumps({key: [next(done) if n % 2 else failure for n in range(len(lines) // 2)]}).encode(),
        )

    return hook


def altering_searches(change):
    def hook(request, forward):
        reply = forward(request)
        if not request.path.endswith("_msearch"):
            return reply
        return reply.with_json({"responses": [found | change for found in reply.json()["responses"]]})

    return hook


def now_and_then(fault):
    """The fault strikes most requests, but never the same one twice running."""
    seen = Counter()

    def hook(request, forward):
        key = request.method, request.path, request.body[-200:]
        seen[key] += 1
        return fault(request, forward) if seen[key] % 2 and seen.total() % 5 else forward(request)

    return hook


PASSING_FAULTS = {
    "429": refuse(429),
    "503": refuse(503),
    "items 429": reject_items(429),
    "items 503": reject_items(503),
    "reset": reset_before,
    "lost reply": reset_after,
}


@pytest.mark.parametrize("fault", PASSING_FAULTS.values(), ids=PASSING_FAULTS)
def test_passing_faults_drop_and_double_nothing(site, parts, unbroken, fault):
    with Proxy(site.url) as proxy:
        steady = Site(proxy.url, site.name)
        steady.build(parts[:1])
        proxy.hook = now_and_then(fault)
        assert steady.build(parts, replace=True).articles == 60
        assert answers(steady.open()) == unbroken


def test_a_stalled_request_times_out_and_is_tried_again(site, parts, unbroken):
    stalls = [Stall(), Stall()]

    def hook(request, forward):
        if request.path.endswith("_bulk") and stalls:
            raise stalls.pop()
        return forward(request)

    with Proxy(site.url, hook) as proxy:
        site.build(parts, url=esrel.Connection(proxy.url, timeout=2))
    assert not stalls
    assert answers(site.open()) == unbroken


def stall(request, forward):
    raise Stall


@pytest.mark.parametrize(
    ("fault", "message"),
    [(refuse(429), "429"), (reset_before, "dropped the connection"), (stall, "--timeout")],
)
def test_tries_are_bounded_and_back_off(url, monkeypatch, fault, message):
    pauses = []
    monkeypatch.setattr("tenacity.nap.time.sleep", pauses.append)
    with Proxy(url, fault) as proxy, pytest.raises(ClusterError, match=message):
        esrel.open("wiki", url=esrel.Connection(proxy.url, timeout=0.2))
    assert len(proxy.requests) == MAX_TRIES
    assert pauses[-1] > 20 * pauses[0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"timed_out": True}, "timed out"),
        ({"_shards": {"total": 3, "successful": 2, "failed": 1}}, "2 of the 3 shards"),
        ({"_shards": {"total": 3, "successful": 2, "failed": 0}}, "2 of the 3 shards"),
    ],
)
def test_a_partial_answer_is_an_error(site, parts, change, message):
    site.build(parts[:1])
    with Proxy(site.url) as proxy:
        index = Site(proxy.url, site.name).open()
        proxy.hook = altering_searches(change)
        for question in (index.hypernymy, index.relatedness):
            with pytest.raises(ClusterError, match=message):
                question("oak", "elm")


def test_a_full_disk_on_the_server_is_an_error_and_the_load_carries_on(site, parts, unbroken):
    def block(blocked):
        settings = {"index.blocks.read_only_allow_delete": blocked}
        Client(esrel.Connection(site.url)).request("PUT", f"/{site.name}.esrel-1/_settings", settings)

    def fill_the_disk(step):
        if step.articles > 40:
            block(True)

    with pytest.raises(ClusterError, match="disk"):
        site.build(parts, progress=fill_the_disk)
    block(None)
    site.build(parts)
    assert answers(site.open()) == unbroken


@pytest.mark.slow
def test_a_load_carries_on_after_the_server_crashes(engine, parts, unbroken):
    with Node(engine, heap="512m") as node:
        site = Site(node.url)
        command = ["index", *parts, *site.flags, "--no-learn", "--workers", 1]
        with stalled("loading", *command) as process:
            node.kill()
            process.stdin.write("\n")
            process.stdin.flush()
            node.start()
            _, errors = process.communicate()
        # It either outlasts the restart or gives up cleanly, as the machine's speed has it.
        if process.returncode:
            assert errors.startswith("Error: ")
            assert shell.rows(*command)[0]["resumed"] > 0
        assert answers(site.open()) == unbroken


@pytest.mark.slow
def test_losing_a_node_changes_no_answer_with_replicas_and_is_an_error_without(
    engine, parts, unbroken, monkeypatch
):
    with cluster(3, engine) as nodes:
        url = ",".join(node.url for node in nodes)
        safe, fragile = Site(url), Site(url)
        safe.build(parts, shards=3, replicas=1)
        fragile.build(parts, shards=3, replicas=0)
        admin = Client(esrel.Connection(nodes[0].url))
        admin.request("GET", "/_cluster/health", wait_for_status="green", timeout="50s")
        safe_index, fragile_index = safe.open(), fragile.open()
        nodes[2].kill()
        with pytest.raises(ClusterError):
            fragile_index.counts(["earth"])
        monkeypatch.setattr(client_module, "FIRST_PAUSE", 0.25)
        assert answers(safe_index) == answers(safe.open()) == unbroken
