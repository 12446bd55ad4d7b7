"""What a pretrained encoder adds."""

import pytest

import esrel
from esrel import search
from tests.shell import error, rows, run
from tests.shop import DOCUMENTS

ARTICLES = [esrel.Article(id, one["name"], one["description"]) for id, one in list(DOCUMENTS.items())[:28]]


def test_it_knows_words_that_the_corpus_lacks_and_says_its_share(site, encoder):
    site.build(ARTICLES, learn=True)
    index = site.open()
    assert index.relatedness("couch", "sofa").score is None
    assert rows("learn", "--encoder", encoder, "--words-only", *site.flags)[0].keys().isdisjoint({"encoded"})
    close, far, known = index.relatedness_pairs([("couch", "sofa"), ("couch", "drill"), ("fan", "motor")])
    assert close.score > 0.6 > 0.3 > far.score
    assert close.encoder_share == 1 > known.encoder_share > 0
    assert "came from the encoder" in run("relatedness", "fan", "motor", "--explain", *site.flags).out
    assert index.related("couch")[0].term == "sofa"
    assert "sofa" in search.search(index, "couch").hits[0].title


def test_only_new_documents_are_encoded_and_unseen_ones_are_still_ranked(encoder):
    esrel.build(ARTICLES, learn=False)
    index = esrel.open()
    assert index.learn(encoder=encoder)["encoded"] == 28
    esrel.build([esrel.Article("new", "Oak desk fan", "It cools a study.")], append=True, learn=False)
    results = search.search(index, "fan", top=20)
    assert results.report["method"] == "encoder"
    assert "new" in [hit.id for hit in results.hits]
    assert index.learn(encoder=encoder)["encoded"] == 1
    esrel.build([esrel.Article("newer", "Elm stool", "It seats one.")], append=True)
    assert search.search(index, "fan").report["method"] == "encoder"
    assert "will have no encoder" in run("learn").err


@pytest.mark.parametrize("files", [[], ["model.onnx", "tokenizer.json"]])
def test_a_folder_that_is_no_encoder_is_refused_and_nothing_is_lost(tmp_path, files):
    esrel.build(ARTICLES)
    for file in files:
        (tmp_path / file).write_text("nothing")
    assert str(tmp_path) in error("learn", "--encoder", tmp_path)
    assert esrel.open().related("fan")
