import pytest

import esrel
from benchmarks.plain_index import call
from esrel import Article, Redirect, Style, search
from tests.sample import WIKI
from tests.shell import run

CAR = Article("1", "Car", "A car, or automobile, is a vehicle.", ((2, 5, Style.BOLD), (10, 20, Style.BOLD)))
LIST = Article("2", "List of trees", "The larch is one.")


def test_redirects_give_equivalents_but_not_subtopics_or_lists(site):
    names = {"Automobile": "Car", "Car safety": "Car", "Larch": "List of trees", "Rowan": "List of trees"}
    site.build([CAR, LIST, *map(Redirect._make, names.items())])
    assert list(map(str, search.synonyms(site.open(), ["automobile", "larch", "vehicle"]))) == [
        "car, automobile"
    ]


def test_rules_are_stable_and_merely_related_words_are_no_synonyms():
    esrel.build(WIKI, workers=1)
    rules = run("synonyms", "tree", "coffee").out
    assert rules == run("synonyms", "coffee", "tree").out
    assert "tree => tree, elm, maple, oak, pine" in rules.splitlines()
    assert "tea" not in rules


@pytest.mark.usefixtures("analysis_module")
def test_a_real_analyzer_loads_the_rules_strictly(url, plain, tmp_path):
    esrel.build(WIKI, workers=1)
    run("synonyms", "tree", "bird", "car", "musical instrument", "--output", tmp_path / "rules.txt")
    odd = search.Rule("narrower", ("#salt, pepper",), ("a => b", "back\\slash"))
    rules = [*(tmp_path / "rules.txt").read_text().splitlines(), str(odd)]
    analysis = {
        "filter": {"rules": {"type": "synonym_graph", "lenient": False, "synonyms": rules}},
        "analyzer": {"asking": {"tokenizer": "standard", "filter": ["lowercase", "rules"]}},
    }
    field = {"type": "text", "analyzer": "standard", "search_analyzer": "asking"}
    texts = ["an oak", "a tree", "a violin", "back slash", "just salt"]
    name = plain({text: {"text": text} for text in texts}, {"text": field}, settings={"analysis": analysis})

    def found(text):
        reply = call(url, "POST", f"/{name}/_search", {"query": {"match": {"text": text}}})
        return {hit["_id"] for hit in reply["hits"]["hits"]}

    assert found("tree") == {"an oak", "a tree"}
    assert found("oak") == {"an oak"}
    assert found("musical instrument") == {"a violin"}
    assert found("salt pepper") == {"back slash"}
