"""Small pages with their right answers. A flag that a case does not list covers nothing."""

import json
from pathlib import Path

import pytest

from esrel.article import STYLES
from esrel.sources.wikitext import parse_wikitext

LINES = (Path(__file__).parent / "cases" / "wikitext.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda case: case["name"])
def test_case(case):
    article = parse_wikitext(case["wikitext"])
    assert article.text.split() == case["words"].split()
    for name, style in STYLES.items():
        assert " ".join(article.styled(style)).split() == case.get(name, "").split(), name
    if "sections" in case:
        assert [s[1:] for s in article.sections] == [
            (s["heading"], s["depth"], s["height"]) for s in case["sections"]
        ]
