"""Answers from an index that esrel did not make, always through a read-only role."""

import secrets

import pytest
from elasticsearch import Elasticsearch

import esrel
from benchmarks.plain_index import bulk, call
from esrel.errors import StoreError, UsageError
from tests import reference
from tests.corpus import WORDS, make_corpus
from tests.plain import TEXT, as_documents, read_only
from tests.shell import error, rows, run

ARTICLES = make_corpus(40)
SHOP = {
    "p/1": {
        "name": "Green tea",
        "body": "loose tea leaves for a teapot",
        "keywords": ["Teapot"],
        "shop": "a",
    },
    "p/2": {"name": "Teapot", "body": "an iron teapot keeps tea hot", "keywords": ["iron"], "shop": "a"},
    "p/3": {"name": "Kettle", "body": "a kettle boils water for tea", "keywords": [], "shop": "b"},
    "p/4": {"name": "Spade", "body": "an iron spade for the garden", "keywords": ["garden"], "shop": "b"},
}
SHOP_FIELDS = {"name": TEXT, "body": TEXT, "keywords": {"type": "keyword"}, "shop": {"type": "keyword"}}


@pytest.fixture
def reader(url):
    with read_only(url) as guarded:
        yield guarded


def ids(index, word, **options):
    return [concept.id for concept in index.concepts(word, top=0, **options)]


def test_scores_are_the_indexes_own_with_a_fixed_best(url, reader, plain):
    name = plain(as_documents(ARTICLES))
    query = {"bool": {"should": [{"match": {field: "owl"}} for field in ("title", "text")]}}
    found = call(
        url, "POST", f"/{name}/_search?search_type=dfs_query_then_fetch", {"query": query, "size": 99}
    )
    expected = {hit["_id"]: 0.5 * hit["_score"] / found["hits"]["max_score"] for hit in found["hits"]["hits"]}
    concepts = esrel.open(name, url=reader).concepts("owl", top=0)
    assert {concept.id: concept.weight for concept in concepts} == pytest.approx(expected, abs=1e-5)


def test_deleted_documents_do_not_count(reader, plain):
    index = esrel.open(plain(as_documents(ARTICLES), deleted=[a.id for a in ARTICLES[:9]]), url=reader)
    assert index.counts(WORDS) == {word: reference.count(ARTICLES[9:], word) for word in WORDS}
    assert set(ids(index, "earth")) == {article.id for article in ARTICLES[9:]}


def test_a_vector_can_be_longer_than_the_result_window(reader, plain):
    index = esrel.open(plain(as_documents(ARTICLES), settings={"max_result_window": 7}), url=reader)
    assert len(index.concept_vectors(["earth"], top_concepts=0).matrix.data) == len(ARTICLES)


def test_one_id_in_two_indexes_is_two_articles(reader, plain):
    prefix = f"pair-{secrets.token_hex(4)}"
    plain({"1": {"title": "Oak", "text": "oak"}, "2": {"title": "Fox", "text": "fox"}}, name=f"{prefix}-a")
    plain({"1": {"title": "Elm", "text": "elm"}, "2": {"title": "Owl", "text": "owl"}}, name=f"{prefix}-b")
    index = esrel.open(f"{prefix}-*", url=reader)
    assert index.relatedness("oak", "elm").score == 0
    assert ids(index, "elm") == [f"{prefix}-b:1"]


def test_fields_are_found_by_their_usual_names_and_info_says_why(reader, plain):
    (info,) = rows("info", "--index", plain(SHOP, SHOP_FIELDS), "--url", reader)
    assert (info["store"], info["articles"]) == ("existing", 4)
    assert info["text"] == "body (standard): a text's usual name"
    assert info["title"].startswith("name ")
    assert "bold" in info["unmapped_roles"]


def test_unclear_fields_are_listed_and_several_can_be_given(reader, plain):
    name = plain({"1": {"front": "oak", "back": "elm"}, "2": {"front": "ash"}}, {"front": TEXT, "back": TEXT})
    flags = ["hypernymy", "oak", "elm", "--index", name, "--url", reader]
    assert "back, front" in error(*flags)
    assert "choose from back, front" in error(*flags, "--field", "text=side")
    assert "names no role" in error(*flags, "--field", "front")
    assert rows(*flags, "--field", "text=front", "--field", "text=back")[0]["count_both"] == 1


def test_a_keyword_field_can_play_bold(reader, plain):
    name = plain(SHOP, SHOP_FIELDS)
    index = esrel.open(name, url=reader, fields={"bold": "keywords"})
    assert ids(index, "teapot", method="esa") == ["p/2", "p/1"]
    assert ids(index, "teapot", method="pmad", weights=esrel.Weights(bold=2)) == ["p/1", "p/2"]
    evidence = {c.id: c.a for c in index.relatedness("teapot", "tea", method="pmad", explain=True).evidence}
    assert evidence["p/1"]["bold"] == pytest.approx(0.372)
    assert "bold" not in evidence["p/2"]
    flags = ["--index", name, "--url", reader, "--field", "bold=keywords"]
    assert "No field plays italic, anchor" in run("relatedness", "tea", "teapot", *flags).err
    with pytest.raises(UsageError, match="where each word first stands"):
        index.relatedness("tea", "teapot", method="pmt")
    with pytest.raises(UsageError, match="needs layout"):
        esrel.open(name, url=reader).relatedness("tea", "teapot", method="pmad")


@pytest.mark.parametrize("filter", ["shop:b", '{"term": {"shop": "b"}}', {"query": {"term": {"shop": "b"}}}])
def test_a_filter_limits_the_corpus(reader, plain, filter):
    index = esrel.open(plain(SHOP, SHOP_FIELDS), url=reader, filter=filter)
    assert (index.info().articles, index.counts(["tea", "teapot"])) == (2, {"tea": 1, "teapot": 0})
    assert ids(index, "iron") == ["p/4"]


def test_a_config_file_holds_the_settings_and_options_win(reader, plain, tmp_path):
    config = tmp_path / "shop.toml"
    lines = [
        f'url = "{reader}"',
        f'index = "{plain(SHOP, SHOP_FIELDS)}"',
        'filter = { term = { shop = "a" } }',
    ]
    config.write_text("\r\n".join([*lines, "[fields]", 'text = ["body", "name"]']), encoding="utf-8-sig")
    (info,) = rows("info", "--config", config)
    assert (info["articles"], info["text"]) == (2, "body (standard), name (standard): as given")
    assert rows("info", "--config", config, "--filter", "keywords:garden")[0]["articles"] == 1
    config.write_text('password = "secret"')
    assert "secret" not in error("info", "--config", config)


def test_fields_and_filters_are_refused_on_esrels_own_index(site):
    site.build(ARTICLES[:3])
    assert "leave out --field and --filter" in error("info", *site.flags, "--filter", "title:oak")
    assert "leave out --language" in error("info", *site.flags, "--language", "de")


def test_nested_objects_and_multi_fields(reader, plain):
    properties = {
        "title": {"type": "keyword", "fields": {"words": TEXT}},
        "parts": {"type": "nested", "properties": {"body": TEXT}},
    }
    documents = {
        "1": {"title": "Old trees", "parts": [{"body": "oak"}, {"body": "oak elm"}, {"body": "ash"}]},
        "2": {"title": "Birds", "parts": [{"body": "owl in an oak"}]},
    }
    index = esrel.open(plain(documents, properties), url=reader)
    assert index.info().articles == 2
    assert index.counts(["oak", "trees", "elm ash"]) == {"oak": 2, "trees": 1, "elm ash": 0}
    assert index.hypernymy("elm", "ash").count_both == 1
    assert [concept.title for concept in index.concepts("owl")] == ["Birds"]


def test_without_source_it_answers_but_cannot_learn(reader, plain):
    index = esrel.open(plain(SHOP, SHOP_FIELDS, _source={"enabled": False}), url=reader)
    assert index.relatedness("tea", "teapot").score > 0.5
    assert [(concept.id, concept.title) for concept in index.concepts("spade")] == [("p/4", "p/4")]
    with pytest.raises(StoreError, match="does not keep the text"):
        index.learn()


@pytest.mark.usefixtures("analysis_module")
def test_the_analyzer_stems_removes_and_expands(reader, plain):
    filters = {"same": {"type": "synonym_graph", "synonyms": ["teapot, tea urn, samovar"]}}
    chain = {"tokenizer": "standard", "filter": ["lowercase", "same", "stop", "porter_stem"]}
    settings = {"analysis": {"filter": filters, "analyzer": {"asking": chain}}}
    body = {"type": "text", "analyzer": "english", "search_analyzer": "asking"}
    index = esrel.open(plain(SHOP, SHOP_FIELDS | {"body": body}, settings=settings), url=reader)
    assert index.counts(["boiling", "the", "samovar"]) == {"boiling": 1, "the": 0, "samovar": 2}
    assert index.relatedness("the", "tea").unknown == ("the",)
    assert set(ids(index, "samovar")) == {"p/1", "p/2"}


@pytest.mark.parametrize("analyzer", ["standard", "cjk"])
def test_japanese_words_are_phrases_not_characters(reader, plain, analyzer, request):
    if analyzer == "cjk":
        request.getfixturevalue("analysis_module")
    texts = [
        "京都には寺院が多い。",
        "東京の都市には大学がある。",
        "京都の寺院と神社をめぐる。",
        "りんごは果物です。",
    ]
    field = {"type": "text", "analyzer": analyzer}
    index = esrel.open(plain({str(n): {"text": t} for n, t in enumerate(texts)}, {"text": field}), url=reader)
    assert index.info().language == "ja"
    assert index.counts(["京都", "寺院", "りんご"]) == {"京都": 2, "寺院": 2, "りんご": 1}
    assert set(ids(index, "京都")) == {"0", "2"}
    assert index.relatedness("京都", "大学").score == 0


def test_a_cirrussearch_index_is_recognised(reader, plain):
    properties = dict.fromkeys(["title", "text", "source_text", "opening_text"], TEXT)
    properties |= {"namespace": {"type": "long"}, "outgoing_link": {"type": "keyword"}}
    documents = {
        "1": {"namespace": 0, "title": "Oak", "text": "a tree", "outgoing_link": ["Tree"]},
        "2": {"namespace": 1, "title": "Oak", "text": "talk of a tree"},
    }
    info = esrel.open(plain(documents, properties), url=reader).info()
    assert (info.articles, list(info.details["layout"])) == (1, ["anchor"])


def test_a_callers_own_client(url, plain):
    with Elasticsearch(url) as client:
        assert esrel.open(plain(SHOP, SHOP_FIELDS), client=client).counts(["tea"]) == {"tea": 3}


def test_lexicon_and_tuning_stay_local_and_outlive_a_write(url, reader, plain):
    name = plain(as_documents(ARTICLES), blocked=False)
    index = esrel.open(name, url=reader)
    index.learn(workers=1)
    index.save_tuning({"threshold.cooccurrence": 1})
    assert esrel.open(name, url=reader).hypernymy("fir", "owl", method="cooccurrence").relation == "none"
    assert index.relatedness("oak", "elm").method == "blend"
    assert index.related("oak")
    bulk(url, name, [(ARTICLES[0].id, {"title": "Rewritten", "text": "unheard"})])
    assert index.relatedness("oak", "unheard").method == "blend"
    assert index.counts(["unheard"]) == {"unheard": 1}
    assert index.related("oak")


def test_copying_an_existing_index(reader, plain, site):
    source = ["--from-url", reader, "--from-index", plain(SHOP, SHOP_FIELDS)]
    (report,) = rows("index", *source, "--field", "bold=keywords", "--filter", "shop:a", *site.flags)
    assert report["articles"] == 2
    copied = {article.id: article for article in site.open().store.articles()}
    assert (copied["p/1"].title, copied["p/1"].styled(esrel.Style.BOLD)) == ("Green tea", ["teapot"])


def test_copying_esrels_own_index_keeps_layout_and_redirects(site):
    site.build([*ARTICLES, esrel.Redirect("Quercus", "Oak")], stemming=False)
    origin = ["--from-url", site.url] if site.url else []
    rows("index", *origin, "--from-index", site.name, "--index", "copy", "--no-learn")
    copy = esrel.open("copy").store
    assert list(copy.articles()) == list(site.open().store.articles())
    assert (list(copy.redirects()), copy.analysis.stemming) == ([("Quercus", "Oak")], False)
