import json

import pytest

import esrel
from benchmarks.plain_index import call
from esrel import Article, Redirect, Style, search
from tests.plain import TEXT
from tests.sample import WIKI
from tests.shell import rows, run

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


PAPERS = [
    "They used magnetic resonance imaging (MRI) on each tumour.",
    "With magnetic resonance imaging (MRI) they saw a tumor.",
    "Magnetic resonance imaging shows the brain, and a data set was kept.",
    "This data set has a cat. Computed axial tomography (CAT) was used.",
    "Computed axial tomography is older, as the dataset shows.",
    "Paracetamol, also known as acetaminophen, is in the dataset.",
    "They took paracetamol.",
]


def test_rules_are_proposed_from_any_text_with_their_evidence(plain, url, tmp_path):
    name = plain({str(n): {"text": text} for n, text in enumerate(PAPERS)}, {"text": TEXT}, blocked=False)
    index, flags = esrel.open(name, url=url), ["--index", name, "--url", url]
    index.learn()
    rules = {row["rule"]: row for row in rows("synonyms", *flags)}
    assert [(rule, row["adds"]) for rule, row in rules.items()] == [
        ("dataset => dataset, data set", 2),
        ("mri => mri, magnetic resonance imaging", 1),
        ("paracetamol, acetaminophen", 1),
        ("tumor, tumour", 1),
    ]
    assert "also known as" in rules["paracetamol, acetaminophen"]["evidence"]
    run("synonyms", "--output", tmp_path / "set.json", *flags)
    assert json.loads((tmp_path / "set.json").read_text()) == {
        "synonyms_set": [{"synonyms": r} for r in rules]
    }
    both = {"query": {"match": {"text": {"query": "mri brain", "operator": "and"}}}}
    assert [hit["_id"] for hit in search.improve(index, both)["hits"]["hits"]] == ["2"]
    call(url, "DELETE", f"/{name}/_doc/5?refresh=true")
    assert "acetaminophen" not in run("synonyms", *flags).out


def test_a_word_broken_at_a_lines_end_is_no_spacing_variant():
    texts = ["A hor- mone acts.", "That hor- mone fell.", "A hormone rose.", "No hormone was found."]
    spaced = [text.replace("- ", " ") for text in texts]
    for name, some in {"broken": texts, "spaced": spaced}.items():
        esrel.build([Article(str(n), "", text) for n, text in enumerate(some)], name, workers=1)
    assert search.synonyms(esrel.open("spaced"))
    assert not search.synonyms(esrel.open("broken"))
