"""CirrusSearch's rendered text and its redirects. The inputs are model-written."""

import json

import pytest

from esrel.article import Redirect, Style
from esrel.sources import Skipped, open_sources
from esrel.sources.wikitext import parse_wikitext

CASES = {
    "in a sentence": ("It has {{pop}} people.", "It has 1,200 people.", "It has 1,200 people."),
    "side by side": ("From {{a}} to {{b}}.", "From top of the hill to sea.", "From top of the hill to sea."),
    "in fuller words": (
        "It is {{convert|5|km}} long.",
        "It is 5 kilometres (3.1 mi) long.",
        "It is 5 kilometres (3.1 mi) long.",
    ),
    "the whole page": ("{{town}}", "Ys is a town.", "Ys is a town."),
    "a paragraph": (
        "Ys is an old town.\n\n{{climate}}\n\nIt lies by the sea.",
        "Ys is an old town. Rain is rare. It lies by the sea.",
        "Ys is an old town.\nRain is rare.\nIt lies by the sea.",
    ),
    "beside what is not rendered": (
        "[[File:A.jpg|thumb|Ys bay]]{{intro}} It has {{n}}.\n== Ys ==\n{|\n| 1900\n|}\nIt lies by the sea.",
        "Ys is a town. It has two gates. It lies by the sea.",
        "Ys bay\nYs is a town. It has two gates.\nYs\n1900\nIt lies by the sea.",
    ),
    "before references": (
        "Ys has {{n}}.<ref>Roy, Towns.</ref>\n== Notes ==\n{{reflist}}\n[[Category:Towns]]",
        "Ys has two gates. Roy, Towns. Retrieved 2020.",
        "Ys has two gates.\nNotes",
    ),
    "with no spaces": ("人口は{{人口}}である。", "人口は1200人である。", "人口は1200人である。"),
    "a formula": ("So <math>x</math> holds.", "So x {\\displaystyle x} holds.", "So holds."),
}


@pytest.mark.parametrize("case", CASES)
def test_what_templates_supply_is_put_in_its_place(case):
    wikitext, rendered, text = CASES[case]
    assert parse_wikitext(wikitext, rendered=rendered).text == text


def records(tmp_path, *pages):
    path = tmp_path / "dump.json"
    path.write_text("".join('{"index":{}}\n' + json.dumps({"namespace": 0, **page}) + "\n" for page in pages))
    return [record for batch in open_sources([path])[0].batches() for record in batch.read()]


def test_a_dump_gives_both_layout_and_rendered_words(tmp_path):
    page = {"title": "Ys", "source_text": "'''Ys''' has {{n}} [[gate]]s.", "text": "Ys has two gates."}
    (article,) = records(tmp_path, page)
    assert article.text == "Ys has two gates."
    assert (article.styled(Style.BOLD), article.styled(Style.ANCHOR)) == (["Ys"], ["gates"])


def test_a_page_of_the_type_redirect_is_no_article(tmp_path):
    pages = [
        {"title": "Is", "redirect_target": {"namespace": 0, "title": "Ys"}},
        {"title": "Ker", "source_text": "#REDIRECT [[Ys]]"},
        {"title": "Lost"},
    ]
    assert records(tmp_path, *({"page_type": "redirect", "text": "Ys", **page} for page in pages)) == [
        Redirect("Is", "Ys"),
        Redirect("Ker", "Ys"),
        Skipped("Lost", "redirect with no target"),
    ]
