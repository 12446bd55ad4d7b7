"""Expansion, search and their evaluation, on a real server."""

import json
import math

import pytest

import esrel
from benchmarks.plain_index import call
from esrel import search
from esrel.errors import InputError, UsageError
from esrel.search.comparison import paired_p_value
from esrel.search.rerank import Window
from esrel.search.topics import unlearned_topics
from tests.plain import TEXT, plain_indexes, read_only
from tests.proxy import Proxy
from tests.sample import WIKI
from tests.shell import error, rows, run

NOTES = {
    "1": "coffee is brewed from roasted beans, and espresso is strong coffee",
    "2": "an espresso machine makes coffee from roasted beans",
    "3": "espresso from freshly roasted beans",
    "4": "the violin is played with a bow",
    "5": "a cello is played with a bow too",
    "6": "oak and elm grow in the park",
    "7": "rain fell all day",
}


@pytest.fixture(scope="module")
def notes(url):
    """The flags for an ordinary index, reached as a read-only role."""
    documents = {id: {"text": text, "owner": "a" if id < "3" else "b"} for id, text in NOTES.items()}
    with plain_indexes(url) as make, read_only(url) as reader:
        yield ["--index", make(documents, {"text": TEXT, "owner": {"type": "keyword"}}), "--url", reader]


def opened(flags, **view):
    return esrel.open(flags[1], url=flags[3], **view)


def ids(results):
    return [hit.id for hit in results.hits]


@pytest.mark.parametrize(("flags", "found"), [([], {"1", "2"}), (["--widen"], {"1", "2", "3"})])
def test_added_words_match_by_themselves_only_if_asked(url, notes, flags, found):
    (body,) = rows("expand", "coffee", *notes, *flags)
    assert {hit["_id"] for hit in call(url, "POST", f"/{notes[1]}/_search", body)["hits"]["hits"]} == found
    assert {row["id"] for row in rows("search", "coffee", *notes, *flags)} == found
    assert body == {"query": search.expand(opened(notes), "coffee", widen=bool(flags)).query}


def test_a_body_from_a_file_keeps_its_parts_and_the_text_stays_text(notes, tmp_path):
    body = {"query": {"bool": {"must": {"match": {"text": "{{query}}"}}, "filter": {"term": {"owner": "b"}}}}}
    (file := tmp_path / "body.json").write_text(
        "\ufeffGET notes/_search\r\n// ours\r\n" + json.dumps(body | {"size": 3})
    )
    assert [row["id"] for row in rows("search", 'expresso"}}', "--body", file, *notes)] == []
    assert [row["id"] for row in rows("search", "expresso", "--body", file, *notes)] == ["3"]
    (expanded,) = rows("expand", "expresso", "--body", file, *notes)
    assert (expanded["size"], expanded["query"]["bool"]["filter"]) == (3, {"term": {"owner": "b"}})
    assert "espresso" in str(expanded)
    file.write_text('{"query": {"match_all": {}}}')
    assert "{{query}}" in error("search", "coffee", "--body", file, *notes)


def test_added_words_weigh_less_than_the_users(notes):
    expansion = search.expand(opened(notes), "coffee")
    assert {"espresso", "roasted", "beans"} <= set(expansion.added)
    assert all(0 < term.weight < 1 for term in expansion.terms)


@pytest.mark.parametrize("text", ["unheard", "the", '*:* OR "(', "日本語"])
def test_a_query_with_nothing_to_add_passes_through_as_text(notes, text):
    results = search.search(opened(notes), text)
    assert search.expand(opened(notes), text).query["multi_match"]["query"] == text
    assert ids(results) == ids(search.search(opened(notes), text, terms=0))


def test_a_very_long_query_stays_under_the_clause_limit(notes):
    assert ids(search.search(opened(notes), "violin " + " ".join(f"w{n}x" for n in range(3000))))[0] == "4"


def test_a_filter_holds_for_the_hits_and_for_the_added_words(notes):
    results = search.search(opened(notes, filter="owner:a"), "espresso", widen=True)
    assert set(ids(results)) == {"1", "2"}
    assert "freshly" not in results.expansion.added


def test_a_person_sees_the_added_words_and_highlights(notes):
    outcome = run("search", "cofee", *notes, "--widen", "--show-query")
    assert outcome.out.startswith("Read 'cofee' as 'coffee'.\nAdded: ")
    assert f"GET /{notes[1]}/_search" in outcome.err
    hit = search.search(opened(notes), "violin", terms=0).hits[0]
    assert [hit.snippet[start:end] for start, end in hit.marks] == ["violin"]


def test_knowledge_from_another_index_adds_kinds(notes):
    esrel.build(WIKI, workers=1)
    target = ["--target", notes[1], "--target-url", notes[3]]
    assert rows("search", "tree", *target, "--field", "text=text")[0]["id"] == "6"
    kinds = {
        t.term
        for t in search.expand(esrel.open(), "tree", target=opened(notes)).terms
        if t.kind == "narrower"
    }
    assert {"oak", "elm"} <= kinds


def test_esrels_own_index_can_be_searched(site):
    site.build([esrel.Article(id, "", text) for id, text in NOTES.items()])
    assert "espresso" in search.expand(site.open(), "coffee").added
    assert set(ids(search.search(site.open(), "coffee", widen=True))) == {"1", "2", "3"}
    assert ids(search.search(site.open(), "voilin")) == ["4"]
    assert ids(search.search(site.open(), "voilin", terms=0)) == []


def test_the_embedded_store_scores_as_bm25_does_and_names_what_it_cannot_run():
    esrel.build([esrel.Article(id, "", text) for id, text in NOTES.items()], learn=False)
    lengths = {id: len(text.split()) + 2 for id, text in NOTES.items()}
    norm = 1.2 * (0.25 + 0.75 * lengths["1"] / (sum(lengths.values()) / 7))
    best = search.search(esrel.open(), "coffee", terms=0).hits[0]
    assert (best.id, best.score) == ("1", pytest.approx(math.log(1 + 5.5 / 2.5) * 2 / (2 + norm)))
    both = {"query": {"match": {"text": {"query": "{{query}}", "operator": "and"}}}}
    assert ids(search.search(esrel.open(), "violin bow", body=both, terms=0)) == ["4"]
    with pytest.raises(UsageError, match="cannot run range"):
        search.improve(esrel.open(), {"query": {"range": {"price": {"gt": 1}}}})


def test_tune_stores_weights_only_if_they_beat_the_defaults(site, tmp_path):
    # The judges want the hit in which the query's words come first, though another has them as a phrase.
    fill = " ".join(f"filler{n}" for n in range(40))
    texts = {"first": "b{n} x a{n} {fill}", "phrase": "{fill} a{n} b{n} a{n} b{n}", "none": "a{n} {fill}"}
    site.build(
        [esrel.Article(f"{k}{n}", "", t.format(n=n, fill=fill)) for k, t in texts.items() for n in range(20)]
    )
    queries, index = {str(n): f"a{n} b{n}" for n in range(20)}, site.open()
    first = ids(search.search(index, "a1 b1"))[0][:-1]
    agreeing = search.tune(index, queries, {id: {f"{first}{id}": 1} for id in queries})
    assert (agreeing.stored, index.info().details["tuning"]) == (False, {})
    other = {"first": "phrase", "phrase": "first"}[first]
    tuned = search.tune(index, queries, {id: {f"{other}{id}": 1} for id in queries})
    assert tuned.stored
    assert tuned.tuned_ndcg > tuned.default_ndcg
    assert ids(search.search(index, "a1 b1"))[0] == f"{other}1"


def test_credentials_do_not_go_to_another_server(url, notes):
    with Proxy(url) as first, Proxy(url) as second:
        flags = ["--index", notes[1], "--url", first.url, "--target-url", second.url]
        run("search", "coffee", *flags, "--user", "me", "--password", "secret")
    assert second.requests
    assert all("authorization" in request.headers for request in first.requests)
    assert not any("authorization" in request.headers for request in second.requests)


def test_eval_search_gives_trec_evals_measures(notes, tmp_path):
    queries, qrels = tmp_path / "queries.jsonl", tmp_path / "qrels.tsv"
    queries.write_text(
        "".join(json.dumps({"_id": id, "text": id}) + "\n" for id in ("coffee", "rain", "elm"))
    )
    qrels.write_text("query-id\tcorpus-id\tscore\ncoffee\t1\t1\ncoffee\t2\t1\ncoffee\t3\t1\nrain\t7\t1\n")
    runs = {
        row["method"]: row
        for row in rows("eval", "search", "--queries", queries, "--qrels", qrels, "--widen", *notes)
    }
    assert list(runs) == ["bm25", "fuzziness", "significant_text", "esrel"]
    assert (runs["bm25"]["queries"], runs["bm25"]["map"]) == (2, pytest.approx((2 / 3 + 1) / 2))
    assert (runs["esrel"]["map"], runs["esrel"]["better"], runs["esrel"]["worse"]) == (1, 1, 0)
    assert {row["query_id"] for row in rows("search", "--queries", queries, *notes)} == {
        "coffee",
        "rain",
        "elm",
    }


def test_the_significance_test_is_exact_on_few_queries():
    assert paired_p_value([0.1, 0.2, 0.3, 0.4, 0.5]) == pytest.approx(2 / 2**5)


def test_trec_files(tmp_path):
    topics, qrels = tmp_path / "topics.txt", tmp_path / "qrels"
    topics.write_text("<top>\n<num> Number: 051\n<title> Topic: tea &amp; coffee\n<desc> more\n</top>\n")
    qrels.write_text("51 0 D-1 2\n51 0 D-2 0\n")
    assert search.read_queries(topics) == {"51": "tea & coffee"}
    assert search.read_judgements(qrels) == {"51": {"D-1": 2, "D-2": 0}}
    qrels.write_text("51 0 D-1 2\n51 0 D-2 high\n")
    with pytest.raises(InputError, match="2"):
        search.read_judgements(qrels)


@pytest.mark.parametrize("options", [{"top": 0}, {"terms": -1}, {"weight": float("nan")}])
def test_bad_options_are_refused(notes, options):
    with pytest.raises(UsageError):
        search.search(opened(notes), "coffee", **options)


def test_a_titles_head_is_the_thing_itself():
    titles = ["Red drill", "Drill with case", "Drill bit", "Drill and driver bit set", "Case for drills"]
    window = Window(unlearned_topics("en"), "drill for wood", [(title, "", "") for title in titles], [1] * 5)
    whole, with_more, *others = window.head()
    assert whole == with_more > others[0] > others[1] > others[2] == 0
