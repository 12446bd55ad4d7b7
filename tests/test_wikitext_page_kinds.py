"""Redirects and disambiguation pages."""

import pytest

from esrel.sources.wikitext import is_disambiguation, redirect_target


@pytest.mark.parametrize(
    ("wikitext", "target"),
    [
        ("#REDIRECT [[Oak]] {{R from plural}}", "Oak"),
        ("\ufeff\n #redirect:[[ Oak_tree#Uses|x]]", "Oak tree"),
        ("#Redirect[[:AT&amp;T%20Park]]", "AT&T Park"),
        ("#転送 [[樫]]", "樫"),
        ("#WEITERLEITUNG [[Eiche]]", "Eiche"),
        ("#REDIRECTION [[Chêne]]", "Chêne"),
        ("#ПЕРЕНАПРАВЛЕНИЕ [[Дуб]]", "Дуб"),
        ("#REDIRECT [[#Uses]]", None),
        ("#REDIRECT Oak", None),
        ("# See [[Oak]]", None),
        ("Write #REDIRECT [[Oak]].", None),
    ],
)
def test_redirect_target(wikitext, target):
    assert redirect_target(wikitext) == target


@pytest.mark.parametrize("title", ["Oak (disambiguation)", "カシ (曖昧さ回避)", "Eiche (Begriffsklärung)"])
def test_disambiguation_by_title(title):
    assert is_disambiguation(title, "")


@pytest.mark.parametrize(
    "marker",
    [
        "{{Disambiguation}}",
        "{{ disambig |geo}}",
        "{{Template:Dab}}",
        "{{hndis|Oak, Ann}}",
        "{{Place_name disambiguation}}",
        "{{aimai}}",
        "{{人名の曖昧さ回避}}",
        "{{Begriffsklärung}}",
        "{{Неоднозначность}}",
        "__DISAMBIG__",
    ],
)
def test_disambiguation_by_marker(marker):
    assert is_disambiguation("Oak", f"'''Oak''' may be:\n* a tree\n{marker}")


@pytest.mark.parametrize(
    "wikitext",
    [
        "{{disambiguation needed|date=May 2009}}",
        "{{about|the tree||Oak (disambiguation)}}",
        "{{dablink|See [[Oak (disambiguation)]]}}",
        "{{Italic disambiguation}}",
        "{{要曖昧さ回避}}",
        "{{Begriffsklärungshinweis}}",
        "{{значения}}",
        "<!-- {{disambig}} --><nowiki>{{dab}} __DISAMBIG__</nowiki>",
    ],
)
def test_articles_that_only_mention_disambiguation(wikitext):
    assert not is_disambiguation("Word-sense disambiguation", wikitext)
