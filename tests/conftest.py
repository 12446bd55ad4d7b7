"""Fixtures that every test may use."""

import os
from pathlib import Path

import pytest

from scripts.node import Node
from tests.places import OWN_STORES, site_in
from tests.plain import plain_indexes

TEST_SETTINGS = {"ESREL_DATA", "ESREL_TEST_URL", "ESREL_TEST_ENGINE", "ESREL_TEST_ENCODER", "ESREL_TEST_JS"}


@pytest.fixture(scope="session")
def engine():
    """Which of `scripts.engines.ENGINES` the tests start."""
    return os.environ.get("ESREL_TEST_ENGINE") or "opensearch-3"


@pytest.fixture(scope="session")
def url(engine):
    """A real server, shared by all tests: give your indexes names of their own."""
    if given := os.environ.get("ESREL_TEST_URL"):
        yield given
    else:
        with Node(engine) as node:
            yield node.url


@pytest.fixture(scope="session")
def data():
    """The folder of corpora and gold sets, which are not part of the repository."""
    folder = os.environ.get("ESREL_DATA")
    if not folder:
        pytest.skip("ESREL_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def encoder():
    """The folder or hub name of Xenova/all-MiniLM-L6-v2, which the tests do not download unasked."""
    return os.environ.get("ESREL_TEST_ENCODER") or pytest.skip("ESREL_TEST_ENCODER is not set")


@pytest.fixture(scope="session", autouse=True)
def _without_user_settings(tmp_path_factory):
    """Keep the user's indexes and clusters out of reach, of module and session fixtures too."""
    with pytest.MonkeyPatch.context() as patch:
        for name in os.environ.keys() - TEST_SETTINGS:
            if name.startswith("ESREL_"):
                patch.delenv(name)
        patch.setenv("ESREL_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def esrel_home(tmp_path_factory, monkeypatch):
    """An empty ESREL_HOME for each test."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ESREL_HOME", str(home))
    return home


@pytest.fixture(params=OWN_STORES)
def site(request, esrel_home):
    """A free name in each of esrel's own stores."""
    with site_in(request.param, request) as site:
        yield site


@pytest.fixture
def plain(url):
    """Makes ordinary indexes, and deletes them afterwards."""
    with plain_indexes(url) as make:
        yield make


@pytest.fixture
def analysis_module(engine):
    if engine.startswith("elasticsearch"):
        pytest.skip("Elastic's test distribution has no stemmers, cjk analyzer or synonyms")


def pytest_collection_modifyitems(items):
    """Mark the tests that reach the shared server, so that they can be run again on another engine."""
    for item in items:
        parameters = getattr(item, "callspec", None) and item.callspec.params.values()
        stores = {parameter for parameter in parameters or () if isinstance(parameter, str)}
        if "engine" in item.fixturenames or stores & {"cluster", "existing"}:
            item.add_marker(pytest.mark.server)
