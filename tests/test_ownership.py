"""esrel never writes to or deletes what it did not make."""

import secrets

import pytest

import esrel
from esrel import Article
from esrel.errors import ForeignIndexError, UsageError
from esrel.stores.cluster.client import Client
from tests.places import Site

OAK = [Article("1", "Oak", "A tree with acorns.")]
WRITES = {
    "create": lambda site: site.build(OAK),
    "append": lambda site: site.build(OAK, append=True),
    "replace": lambda site: site.build(OAK, replace=True),
    "drop": lambda site: esrel.drop(site.name, url=site.url),
}
every_write = pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)


@pytest.fixture(scope="module")
def client(url):
    return Client(esrel.Connection(url))


@pytest.fixture
def theirs(client):
    """Makes someone else's indexes, and checks afterwards that they are as they were."""
    made = {}

    def state(name):
        documents = client.request("GET", f"/{name}/_search")["hits"]["hits"]
        return client.request("GET", f"/{name}"), documents

    def make(name, **body):
        client.request("PUT", f"/{name}", body)
        client.request("PUT", f"/{name}/_doc/1", {"title": "Mine", "text": "Hands off."}, refresh="true")
        made[name] = state(name)
        return name

    yield make
    for name, before in made.items():
        assert state(name) == before
        client.request("DELETE", f"/{name}")


@every_write
@pytest.mark.parametrize(
    "name", ["*", "a,b", "_all", "..", "../up", "a/b", ".hidden", "-a", "", "<a{now}>", "a:b"]
)
def test_names_that_could_mean_more_are_refused(site, write, name):
    with pytest.raises(UsageError, match="cannot name an esrel index"):
        write(Site(site.url, name))


@every_write
def test_a_folder_of_someone_elses(esrel_home, write):
    (esrel_home / "photos").mkdir()
    (esrel_home / "photos" / "index.json").write_text("mine")
    with pytest.raises(ForeignIndexError):
        write(Site(None, "photos"))
    assert [path.read_text() for path in (esrel_home / "photos").iterdir()] == ["mine"]


def test_drop_leaves_files_that_were_put_in_an_indexs_folder(esrel_home):
    Site(None, "wiki").build(OAK)
    (esrel_home / "wiki" / "notes.txt").write_text("mine")
    esrel.drop("wiki")
    assert [path.name for path in (esrel_home / "wiki").glob("[!.]*")] == ["notes.txt"]
    assert esrel.names() == []


@every_write
def test_an_index_or_alias_of_someone_elses(url, theirs, write):
    name = f"shop-{secrets.token_hex(4)}"
    theirs(name, aliases={f"{name}-live": {}})
    for target in (name, f"{name}-live"):
        with pytest.raises(ForeignIndexError):
            write(Site(url, target))


@pytest.mark.parametrize("site", ["cluster"], indirect=True)
def test_an_index_that_is_only_named_like_a_generation(theirs, site):
    theirs(f"{site.name}.esrel-1")
    with pytest.raises(ForeignIndexError):
        site.build(OAK)


@pytest.mark.parametrize("site", ["cluster"], indirect=True)
def test_a_copy_of_esrels_mapping_is_no_claim(client, theirs, site):
    site.build(OAK)
    (ours,) = client.request("GET", f"/{site.name}/_mapping").values()
    theirs(f"{site.name}.esrel-1.backup", mappings=ours["mappings"])
    site.build(OAK, replace=True)
    esrel.drop(site.name, url=site.url)


def test_learning_and_tuning_write_nothing_to_an_existing_indexs_cluster(client, url, theirs):
    name = theirs(f"shop-{secrets.token_hex(4)}")
    index = esrel.open(name, url=url)
    index.learn(workers=1)
    index.save_tuning({"rare": 0.5})
    assert list(client.request("GET", f"/{name}*/_mapping")) == [name]
