"""Credentials, certificates and addresses: each failure has its own message, and no secret shows."""

import base64
import logging
import ssl

import pytest
import trustme
from elasticsearch import Elasticsearch

import esrel
from scripts.node import Node, free_port
from tests import shell
from tests.corpus import make_corpus, write_parts
from tests.places import Site
from tests.proxy import Proxy, Reply

SECRET = "open-sesame"


def basic(user):
    return "Basic " + base64.b64encode(f"{user}:{SECRET}".encode()).decode()


@pytest.fixture
def secure(url, tmp_path):
    """A TLS front for the node, with the file of the authority that signed its certificate."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    proxy = Proxy(url)
    proxy._server.socket = context.wrap_socket(proxy._server.socket, server_side=True)
    with proxy:
        yield proxy.url.replace("http:", "https:"), tmp_path / "ca.pem"


def test_tls_is_verified_by_default(secure):
    url, ca_file = secure
    assert "--ca-file" in shell.error("list", "--url", url)
    assert shell.run("list", "--url", url, "--ca-file", ca_file).status == 0
    assert shell.run("list", "--url", url, "--insecure").status == 0
    assert "not trusted" in shell.error(
        "list", "--url", url.replace("127.0.0.1", "localhost"), "--ca-file", ca_file
    )
    assert "PEM" in shell.error("list", "--url", url, "--ca-file", __file__)


def test_https_to_a_plain_port(url):
    with Proxy(url) as proxy:
        assert "use http://" in shell.error("list", "--url", proxy.url.replace("http:", "https:"))


def test_a_cloud_id_names_the_host():
    port = free_port()
    cloud_id = "name:" + base64.b64encode(f"0.0.1:{port}$127$kibana".encode()).decode()
    assert f"No server answers at https://127.0.0.1:{port}" in shell.error("list", "--cloud-id", cloud_id)
    assert "malformed" in shell.error("list", "--cloud-id", "nonsense")


def test_something_that_is_not_a_cluster(url):
    with Proxy(url, lambda request, forward: Reply(200, b"<html>", {"content-type": "text/html"})) as proxy:
        assert "does not answer as Elasticsearch" in shell.error("list", "--url", proxy.url)


@pytest.mark.parametrize(
    "address", ["http://me:{}@127.0.0.1:{}", "me:{}@127.0.0.1:{}", "http://me:{}/@127.0.0.1:{}"]
)
def test_a_password_in_a_failing_url_is_not_shown(address):
    message = shell.error("list", "--url", address.format(SECRET, free_port()))
    assert "No server answers" in message or "malformed" in message
    assert SECRET not in message


@pytest.mark.parametrize(
    ("flags", "header"),
    [
        (["--api-key", SECRET], f"ApiKey {SECRET}"),
        (["--user", "me", "--password", SECRET], basic("me")),
        ([], basic("me")),
    ],
    ids=["key", "password", "in the url"],
)
@pytest.mark.parametrize("site", ["cluster"], indirect=True)
def test_credentials_are_sent_and_never_shown_or_stored(site, tmp_path, caplog, flags, header):
    caplog.set_level(logging.INFO)
    with Proxy(site.url) as proxy:
        url = proxy.url if flags else proxy.url.replace("//", f"//me:{SECRET}@")
        commands = [["index", *write_parts(tmp_path, make_corpus(5), 1), "--workers", 1], ["info"], ["list"]]
        commands.append(["hypernymy", "oak", "elm", "--show-query"])
        outcomes = [shell.run(*command, "--index", site.name, "--url", url, *flags) for command in commands]
    assert [outcome.status for outcome in outcomes] == [0] * 4
    assert {request.headers["authorization"] for request in proxy.requests} == {header}
    stored = [request.body for request in proxy.requests]
    shown = repr([outcomes, caplog.text, stored, esrel.Connection(url, SECRET, "me", SECRET)])
    assert SECRET not in shown
    assert header.split()[1] not in shown


@pytest.mark.parametrize("site", ["cluster"], indirect=True)
def test_a_callers_own_client(site):
    with Proxy(site.url) as proxy, Elasticsearch(proxy.url, basic_auth=("me", SECRET)) as client:
        esrel.build(make_corpus(5), site.name, client=client, learn=False)
        assert esrel.open(site.name, client=client).counts(["earth"]) == {"earth": 5}
    assert {request.headers["authorization"] for request in proxy.requests} == {basic("me")}


@pytest.mark.slow
def test_real_users_on_a_secured_elasticsearch():
    with Node("elasticsearch-9", heap="512m", password=SECRET) as node:
        site = Site(node.url)
        site.build(make_corpus(5), url=esrel.Connection(node.url, user="admin", password=SECRET))
        reader = [*site.flags, "--user", "reader", "--password"]
        assert shell.rows("hypernymy", "earth", "oak", *reader, SECRET)[0]["count_a"] == 5
        assert "did not accept the credentials" in shell.error("info", *reader, "wrong")
        assert "use a role that allows it" in shell.error("drop", "--yes", *reader, SECRET)
