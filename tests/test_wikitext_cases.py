"""Small pages with their right answers. A flag that a case does not list covers nothing."""

import json
from pathlib import Path

import pytest

from esrel.article import STYLES
from esrel.sources.wikitext import parse_wikitext


def cases(name):
    return [json.loads(line) for line in (Path(__file__).parent / "cases" / name).read_bytes().splitlines()]


@pytest.mark.parametrize("case", cases("wikitext.jsonl"), ids=lambda case: case["name"])
def test_case(case):
    article = parse_wikitext(case["wikitext"])
    assert article.text.split() == case["words"].split()
    for name, style in STYLES.items():
        assert " ".join(article.styled(style)).split() == case.get(name, "").split(), name
    if "sections" in case:
        assert [s[1:] for s in article.sections] == [
            (s["heading"], s["depth"], s["height"]) for s in case["sections"]
        ]


@pytest.mark.parametrize("declared", [True, False], ids=["declared", "undeclared"])
@pytest.mark.parametrize("case", cases("wikitext-languages.jsonl"), ids=lambda case: case["name"])
def test_case_in_a_language(case, declared):
    text = parse_wikitext(case["wikitext"], language=case["language"] if declared else None).text
    assert [piece for piece in case["has"] if piece not in text] == []
    assert [piece for piece in case.get("lacks", ()) if piece in text] == []
