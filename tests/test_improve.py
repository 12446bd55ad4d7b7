"""A user's own body, improved, on a real server and as a read-only role."""

import copy
import threading

import pytest

import esrel
from benchmarks.plain_index import bulk, call
from esrel import search
from esrel.errors import LimitError, RefusedError, UsageError
from esrel.search.clause import filled
from esrel.search.rerank import BOOST_MARGIN, WINDOW
from tests.plain import TEXT, plain_indexes, read_only
from tests.proxy import Proxy, Reply
from tests.shop import BODY, DOCUMENTS, PROPERTIES, TEXT_CLAUSE, ids


@pytest.fixture(scope="module")
def name(url):
    with plain_indexes(url) as make:
        yield make(DOCUMENTS, PROPERTIES)


@pytest.fixture(scope="module", params=["before learn", "after learn"])
def shop(request, url, name, tmp_path_factory):
    with read_only(url) as reader, pytest.MonkeyPatch.context() as patch:
        patch.setenv("ESREL_HOME", str(tmp_path_factory.mktemp("shop")))
        index = esrel.open(name, url=reader)
        if request.param == "after learn":
            index.learn(workers=1)
        patch.undo()
        yield index


@pytest.fixture
def direct(url, name):
    return lambda body: call(url, "POST", f"/{name}/_search", body)


def improved(index, text, body=BODY, **more):
    return search.improve(index, filled(body, text) | more)


def repairs(reply):
    return [(one["typed"], one["meant"], one["kind"]) for one in reply["esrel"]["repairs"]]


def test_only_the_order_differs_from_the_clusters(shop, direct):
    body = filled(BODY, "cordless drill") | {"size": 50}
    kept = copy.deepcopy(body)
    ours, theirs = search.improve(shop, body), direct(body)
    assert (ours["hits"]["total"], ours["aggregations"]) == (theirs["hits"]["total"], theirs["aggregations"])
    assert sorted(ids(ours)) == sorted(ids(theirs))
    assert [hit["_score"] for hit in ours["hits"]["hits"]] == [
        hit["_score"] for hit in theirs["hits"]["hits"]
    ]
    assert [ids(theirs)[move["from"] - 1] for move in ours["esrel"]["moves"]] == ids(ours)
    assert ours["esrel"]["method"] == ("lexicon" if shop.store.lexicon else "window")
    assert body == kept


def test_a_hit_with_the_querys_phrase_passes_one_with_its_words(plain, url):
    texts = {"apart": "hose reel and garden", "together": "a green garden hose reel kit", "other": "rake"}
    name = plain(
        {id: {"title": text} for id, text in texts.items()}, {"title": TEXT}, settings={"number_of_shards": 1}
    )
    body = {"query": {"match": {"title": "garden hose"}}}
    assert ids(call(url, "POST", f"/{name}/_search", body)) == ["apart", "together"]
    reply = search.improve(esrel.open(name, url=url), body)
    assert ids(reply) == ["together", "apart"]
    assert reply["esrel"]["moves"][0]["why"]["phrases"] > 0


@pytest.mark.parametrize("text", ["sound tool", "suond tool"])
@pytest.mark.parametrize("more", [{}, {"_source": ["brand"], "highlight": {"fields": {"description": {}}}}])
def test_pages_have_no_repeat_or_gap_across_the_windows_edge(shop, text, more):
    pages = [improved(shop, text, **more, size=30, **{"from": start}) for start in range(0, 150, 30)]
    assert sorted(id for page in pages for id in ids(page)) == sorted(DOCUMENTS.keys() - {"secret"})
    assert len(DOCUMENTS) > WINDOW
    for hit in (hit for page in pages for hit in page["hits"]["hits"]) if more else ():
        assert (list(hit["_source"]), list(hit["highlight"])) == (["brand"], ["description"])


@pytest.mark.parametrize(
    ("typed", "meant", "repair"),
    [
        ("cordles drill", "cordless drill", ("cordles", "cordless", "spelling")),
        ("red bathfan", "red bath fan", ("bathfan", "bath fan", "split")),
        ("shower head", "showerhead", ("shower head", "showerhead", "join")),
        ("garden qwxzv hose", "garden hose", ("qwxzv", "", "dropped")),
    ],
)
def test_a_query_with_no_hits_gets_those_of_what_was_meant(shop, direct, typed, meant, repair):
    ours, theirs = improved(shop, typed), direct(filled(BODY, meant))
    assert repairs(ours) == [repair]
    assert (ours["hits"]["total"], ours["aggregations"]) == (theirs["hits"]["total"], theirs["aggregations"])
    assert ids(ours)


def test_a_query_of_stop_words_alone_is_no_fault(shop):
    assert improved(shop, "it is")["esrel"]["reranked"] == WINDOW


def test_facets_alone_are_repaired_too(shop):
    reply = improved(shop, "cordles drill", size=0)
    assert (ids(reply), reply["hits"]["total"]["value"]) == ([], 40)


@pytest.mark.parametrize("text", ["drill 18v", "drill XYZ", 'drill "cordles"'])
def test_numbers_codes_and_quotes_are_not_respelled(shop, text):
    body = {"query": {"multi_match": {"query": "{{query}}", "fields": ["name", "description"]}}}
    assert repairs(improved(shop, text, body)) == []


def test_a_rescue_loosens_only_the_text(shop):
    body = copy.deepcopy(BODY)
    body["query"]["bool"]["must_not"] = {"match": {"name": "red"}}
    reply = improved(shop, "red sofa drill", body, size=100)
    assert reply["esrel"]["minimum_should_match"]
    assert ids(reply)
    assert not [
        hit for hit in reply["hits"]["hits"] if "red" in hit["_source"]["name"] or hit["_id"] == "secret"
    ]


def test_a_repair_shows_nothing_from_behind_the_filter(shop):
    assert "zephyrine" not in str(improved(shop, "zephyrin drill")).lower()
    assert ids(improved(shop, "zephyrin drill", {"query": TEXT_CLAUSE})) == ["secret"]


def test_the_users_boosts_keep_their_effect(shop):
    in_stock = {"filter": {"term": {"stock": 2}}, "weight": 3 * BOOST_MARGIN}
    body = {"query": {"function_score": {"query": TEXT_CLAUSE, "functions": [in_stock]}}}
    stocks = [hit["_source"]["stock"] == 2 for hit in improved(shop, "fan", body, size=40)["hits"]["hits"]]
    assert stocks == sorted(stocks, reverse=True) != sorted(stocks)


@pytest.mark.parametrize(
    "body",
    [
        filled(BODY, "cordles drill") | {"sort": ["stock"]},
        filled(BODY, "drill") | {"rescore": {"query": {"rescore_query": {"match": {"name": "bit"}}}}},
        {"query": {"bool": {"filter": {"match": {"name": "dril"}}}}},
        {"query": {"match": {"brand": "Baxly"}}},
        {},
    ],
)
def test_other_searches_pass_through(shop, direct, body):
    reply = search.improve(shop, body)
    assert reply["hits"] == direct(body)["hits"]
    assert reply["esrel"]["skipped"]


def test_the_clusters_error_comes_back_and_a_deep_body_is_refused(shop):
    with pytest.raises(RefusedError, match="unheard"):
        improved(shop, "drill", unheard=1)
    deep = {}
    for _ in range(200):
        deep = {"bool": {"must": deep}}
    with pytest.raises(LimitError):
        search.improve(shop, {"query": deep})


def test_when_esrels_own_step_fails_the_plain_answer_says_so(url, name, direct):
    with Proxy(url) as proxy:
        index = esrel.open(name, url=proxy.url)
        proxy.hook = lambda asked, forward: Reply.error(503) if "_msearch" in asked.path else forward(asked)
        reply = improved(index, "cordles drill")
    assert reply["hits"] == direct(filled(BODY, "cordles drill"))["hits"]
    assert "failed" in reply["esrel"]["skipped"]


def test_a_views_filter_holds_for_any_body(url, name):
    index = esrel.open(name, url=url, filter="tenant:rival")
    assert (
        ids(search.improve(index, {})) == ids(improved(index, "drill", {"query": TEXT_CLAUSE})) == ["secret"]
    )
    with pytest.raises(UsageError, match="past the filter"):
        search.improve(index, {"aggs": {"all": {"global": {}}}})


def test_every_question_keeps_its_method_under_writes(url, plain):
    name, stop = plain(DOCUMENTS, PROPERTIES, blocked=False), threading.Event()

    def write():
        while not stop.is_set():
            bulk(url, name, [(id, DOCUMENTS[id] | {"stock": 7}) for id in list(DOCUMENTS)[::7]])

    writer = threading.Thread(target=write)
    writer.start()
    try:
        index = esrel.open(name, url=url)
        assert index.learn(workers=1)["articles"] == len(DOCUMENTS)
        for _ in range(5):
            assert index.related("fan")
            assert index.relatedness("fan", "motor", explain=True).method == "blend"
            assert index.hypernymy("bath fan", "fan", explain=True).method == "combined"
            assert improved(index, "cordles drill")["esrel"]["method"] == "lexicon"
    finally:
        stop.set()
        writer.join()
