"""Small model-written corpora and word pairs, with the right answers."""

import csv
import json
from pathlib import Path

import pytest

import esrel
from tests.plain import TEXT
from tests.shell import rows

CASES = Path(__file__).parent / "cases"
CORPORA = list(map(json.loads, (CASES / "corpora.jsonl").read_text().splitlines()))
WORDS = list(csv.reader((CASES / "words.tsv").read_text().splitlines()[1:], delimiter="\t"))


def spelled_out(content):
    parts = [content] if isinstance(content, str) else content
    return "".join(p if isinstance(p, str) else "".join(p[0].format(n=n) for n in range(p[1])) for p in parts)


@pytest.mark.parametrize("case", CORPORA, ids=lambda case: case["name"])
def test_corpora(case, tmp_path):
    for name, content in case["files"].items():
        (tmp_path / name).write_text(spelled_out(content))
    (report,) = rows("index", *tmp_path.iterdir(), *case.get("options", ()), "--workers", 1)
    assert report["articles"] == case["articles"]
    assert esrel.open().counts(case["counts"]) == case["counts"]


@pytest.mark.parametrize("store", ["embedded", "existing"])
def test_only_forms_of_one_word_score_1(store, request):
    words = [word for row in WORDS for word in row[:2]]
    texts = {str(n): f"They wrote of the {word} in that letter{n}." for n, word in enumerate(words * 2)}
    if store == "embedded":
        esrel.build([esrel.Article(id, "", text) for id, text in texts.items()])
        index = esrel.open()
    else:
        request.getfixturevalue("analysis_module")
        documents = {id: {"text": text} for id, text in texts.items()}
        name = request.getfixturevalue("plain")(documents, {"text": TEXT | {"analyzer": "english"}})
        index = esrel.open(name, url=request.getfixturevalue("url"))
        index.learn()
    pairs = [row[:2] for row in WORDS]
    answers = index.relatedness_pairs(pairs)
    assert [[one.a, one.b, "same" if one.score == 1 else "different"] for one in answers] == WORDS
    assert all(one.score < 1 for one in index.relatedness_pairs(pairs[:10], method="esa"))


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Die Katze schläft auf dem Sofa, und der Hund wartet vor der Tür auf seinen Herrn.", "de"),
        ("Выдры живут у реки и ловят рыбу в течение всего года, даже когда на воде лежит лёд.", "ru"),
        ("Bosch 18V Kit Pro Max; Delta Vero 2-Handle; La Crosse Mini", "en"),
    ],
)
def test_the_language_is_told_from_prose_and_not_from_an_analyzers_filters(text, language, plain, url):
    analysis = {"analyzer": {"text": {"tokenizer": "standard", "filter": ["french_stop"]}}}
    analysis["filter"] = {"french_stop": {"type": "stop", "stopwords": "_french_"}}
    name = plain(
        {"1": {"text": text}}, {"text": TEXT | {"analyzer": "text"}}, settings={"analysis": analysis}
    )
    assert esrel.open(name, url=url).info().language == language
