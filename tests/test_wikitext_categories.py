"""What a page is filed under."""

import json

import pytest

from esrel.sources import open_sources
from esrel.sources.wikitext import parse_wikitext


@pytest.mark.parametrize(
    ("wikitext", "categories"),
    [
        ("[[Category:Sea birds|Tern]] [[ category : sea_birds ]] [[Category:R&amp;D]]", ("Sea birds", "R&D")),
        ("[[:Category:Birds]] <!-- [[Category:Fish]] --> <nowiki>[[Category:Elms]]</nowiki>", ()),
        ("[[Category:{{PAGENAME}}| ]] [[Category:{{year}} births]] [[Category:]]", ("Tern",)),
        ("[[Catégorie:Oiseau]] [[カテゴリ:鳥]]", ("Oiseau", "鳥")),
        ("{{Infobox_Bird <!-- x -->\n|a={{Infobox egg}}}}[[Category:Terns]]", ("Terns", "Infobox: bird")),
        ("{{Ficha de taxón|a=b}}", ("Infobox: taxón",)),
        ("{{Miasto infobox|a=b}}", ("Infobox: miasto",)),
        ("{{Info/Ave|a=b}}", ("Infobox: ave",)),
        ("{{基礎情報 国|a=b}}", ("Infobox: 国",)),
        ("{{Infobox|a=b}}\n== Music ==\n{{Infobox album}}", ()),
    ],
)
def test_categories_in_wikitext(wikitext, categories):
    assert parse_wikitext(wikitext, title="Tern").categories == categories


@pytest.mark.parametrize(
    ("source", "categories"),
    [
        ({"source_text": "{{Infobox tern}}A bird.[[Category:Terns]]"}, ("Terns", "Infobox: tern")),
        ({}, ("Terns", "Pages with maps", "Infobox: bird")),
    ],
)
def test_categories_in_a_cirrus_dump(tmp_path, source, categories):
    page = {"namespace": 0, "title": "Tern", "text": "A bird.", "category": ["Terns", "Pages with maps"]}
    page["template"] = ["Template:Infobox", "Template:Infobox bird/styles.css", "Template:Infobox bird"]
    path = tmp_path / "dump.json"
    path.write_text('{"index":{"_id":"1"}}\n' + json.dumps(page | source) + "\n")
    (article,) = [record for batch in open_sources([path])[0].batches() for record in batch.read()]
    assert article.categories == categories
