"""esrel's own cluster index among other people's aliases, deletions and processes, and on hosted clusters."""

import json
import multiprocessing
import stat

import pytest
from opensearchpy import OpenSearch

import esrel
from benchmarks.plain_index import call
from esrel import kibana
from esrel.errors import IndexBusyError
from tests.corpus import make_corpus
from tests.formats.record import ARTICLES
from tests.proxy import Proxy, Reply
from tests.shell import error

pytestmark = pytest.mark.parametrize("site", ["cluster"], indirect=True)


def add_alias(site, **rules):
    (index,) = call(site.url, "GET", f"/{site.name}/_alias")
    call(site.url, "PUT", f"/{index}/_alias/{site.name}-view", rules)
    return f"{site.name}-view"


@pytest.mark.parametrize("rules", [{"filter": {"prefix": {"id": "1"}}}, {"routing": "a"}])
def test_an_alias_that_hides_articles_is_refused(site, rules):
    site.build(ARTICLES)
    assert "filters or routes" in error(
        "concepts", "owl", "--index", add_alias(site, **rules), "--url", site.url
    )


def test_a_filter_put_on_an_open_alias_is_noticed(site):
    site.build(ARTICLES)
    index = esrel.open(add_alias(site), url=site.url)
    assert index.counts(["owl"]) == {"owl": 2}
    add_alias(site, filter={"prefix": {"id": "1"}})
    with pytest.raises(esrel.EsrelError, match="filters or routes"):
        index.counts(["owl"])


def test_replace_keeps_other_peoples_aliases(site):
    site.build(ARTICLES)
    alias = add_alias(site, filter={"prefix": {"id": "1"}})
    site.build([*ARTICLES, esrel.Article("10", "Ash", "An ash is a tree.")], replace=True)
    assert call(site.url, "GET", f"/{alias}/_count")["count"] == 2


def test_what_others_delete_is_no_longer_shown(site):
    site.build(ARTICLES, learn=True)
    index = site.open()
    assert "Wren" in str(index.hypernymy("wren", "bird", explain=True).sentences)
    assert "wren" in str(index.narrower("bird")).lower()
    call(site.url, "DELETE", f"/{site.name}/_doc/4?refresh=true")
    answer = index.hypernymy("wren", "bird", explain=True)
    assert (answer.count_a, answer.sentences, answer.evidence) == (0, (), ())
    assert "wren" not in str([index.narrower("bird"), index.related("owl"), index.taxonomy()]).lower()


def test_of_two_replacements_at_once_one_wins_and_the_other_is_told(site):
    site.build(ARTICLES)

    def rival(step):
        if site.open().info().articles == 4:
            site.build(make_corpus(6), replace=True)

    with pytest.raises(IndexBusyError, match="Another process"):
        site.build(make_corpus(9), replace=True, progress=rival)
    assert site.open().info().articles == 6


def test_of_two_learns_at_once_one_wins_and_the_other_is_told(site):
    site.build(ARTICLES)
    with pytest.raises(IndexBusyError, match="Another process"):
        site.open().learn(progress=lambda step: step.stage == "Counting words" and site.open().learn(seed=7))
    assert site.open().store.lexicon.summary["seed"] == 7
    assert len(call(site.url, "GET", f"/{site.name}.esrel-1.lexicon-*/_mapping")) == 1


def test_the_copy_of_a_lexicon_is_private_and_goes_with_its_index(site, esrel_home):
    site.build(ARTICLES, learn=True)
    assert site.open().related("oak")
    (copy,) = esrel_home.glob(".lexicons/*/[!.]*")
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    esrel.drop(site.name, url=site.url)
    assert not copy.exists()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("own_client", [False, True])
def test_a_forked_process_gets_its_own_answers(site, own_client):
    site.build(ARTICLES)
    client = OpenSearch(site.url) if own_client else None
    index = esrel.open(site.name, client=client) if client else site.open()

    def keep_asking(word, count):
        assert all(index.hypernymy(word, "is").count_both == count for _ in range(40))

    children = [
        multiprocessing.get_context("fork").Process(target=keep_asking, args=asked, daemon=True)
        for asked in (("tree", 3), ("owl", 2))
    ]
    for child in children:
        child.start()
    keep_asking("wren", 1)
    assert [child.join(30) or child.exitcode for child in children] == [0, 0]
    if client:
        client.close()


def test_serverless_takes_an_index_and_results(site):
    """The refusals are those that Elastic documents."""

    def serverless(request, forward):
        body = json.loads(request.body) if request.method == "PUT" and request.body else {}
        if "excludes" in body.get("mappings", {}).get("_source", {}):
            return Reply.error(
                400, "mapper_parsing_exception", "Parameter [excludes] is not allowed in source"
            )
        if any("replicas" in key or "shards" in key for key in body.get("settings", {})):
            return Reply.error(
                400, "illegal_argument_exception", "not available when running in serverless mode"
            )
        return Reply.error(410) if request.path.endswith(("_forcemerge", "_stats")) else forward(request)

    with Proxy(site.url, serverless) as proxy:
        site.build(ARTICLES, url=proxy.url, learn=True)
        index, results = esrel.open(site.name, url=proxy.url), f"{site.name}-results"
        assert kibana.publish(index, pairs=[("oak", "tree")], results=results) == {"pair": 1}
        kibana.unpublish(proxy.url, results)


def test_a_loaded_index_refreshes_by_itself_again(site):
    site.build(ARTICLES)
    (index,) = call(site.url, "GET", f"/{site.name}/_settings?include_defaults=true").values()
    assert "refresh_interval" not in index["settings"]["index"]
