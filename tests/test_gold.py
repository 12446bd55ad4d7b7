"""Floors on real data, a little under what was measured. They run when the data is there."""

import pytest

import esrel
from esrel import evaluation, search
from esrel.sources import ReadOptions

pytestmark = pytest.mark.slow


def test_word_meaning_from_a_wikitext_corpus(data):
    esrel.build(data / "corpora" / "enwiki-layout.xml.bz2", limit=2000)
    index, gold = esrel.open(), data / "gold"
    rated = evaluation.load_gold(gold / "relatedness" / "EN-WS-353-ALL.txt")
    assert evaluation.evaluate_relatedness(index, rated, methods=["blend"])[-1].spearman > 0.55
    labelled = evaluation.read_labelled(gold / "hypernymy" / "wbless.tsv")
    assert evaluation.evaluate_hypernymy(index, labelled).average_precision > 0.75


def test_search_gains_on_cranfield(data):
    folder = data / "gold" / "retrieval" / "cranfield"
    esrel.build(folder / "corpus.jsonl.xz")
    judged = search.read_queries(folder / "queries.jsonl"), search.read_judgements(folder / "qrels.tsv")
    plain, *_, improved = search.evaluate(esrel.open(), *judged, top=10)
    assert plain.ndcg_at_10 > 0.36
    assert improved.ndcg_gain > 0.12


def test_a_catalogues_categories_make_its_taxonomy(data):
    flags = {"title_column": "product", "text_columns": ("description",)}
    esrel.build(data / "samples" / "products.jsonl.xz", reading=ReadOptions(**flags))
    kinds = {"sofa": "furniture", "lipstick": "makeup", "eyeliner": "makeup", "jeans": "clothing"}
    found = esrel.open().taxonomy([*kinds, *kinds.values()])
    assert {link.term: link.parent for link in found.links} == kinds
