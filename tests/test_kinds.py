"""What sentences are read as saying. All of them are model-written."""

import pytest

from esrel.hypernymy.nouns import Cue
from esrel.hypernymy.reading.english import EnglishReader
from esrel.hypernymy.reading.japanese import JapaneseReader
from esrel.hypernymy.reading.tagger import Tagger, count_usage
from esrel.stores.corpus import Page
from esrel.words import Analysis

USAGE = " the bird, a sparrow, an owl, the tree, an oak, an elm, the metal, a ring of iron, a house."


def claims(reader, title, text):
    said = (claim for statement in reader(Page(title, text)) for claim in statement.claims)
    return {(narrow, broad) for narrow, broad, cue in said if cue != Cue.SIBLING}


def english(title, text):
    return claims(EnglishReader(Tagger([count_usage([Page("", f"{USAGE} {text}")])]).known), title, text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It feeds birds such as sparrows and owls.", {("sparrow", "bird"), ("owl", "bird")}),
        ("It has oaks, elms and other trees.", {("oak", "tree"), ("elm", "tree")}),
        ("It uses metals, including iron.", {("iron", "metal")}),
        ("It is tall. An oak is a kind of tree.", {("oak", "tree")}),
        ("It is tall. An oak is not a bird.", set()),
        ("It has birds in a house.", set()),
    ],
)
def test_english_patterns(text, expected):
    assert english("Forest", text) == expected


def test_a_first_sentence_defines_its_title():
    assert ("sparrow", "bird") in english("Sparrow", "A sparrow (Passer) is a small, plump bird of towns.")
    assert ("Sparrow", "bird") not in english("Sparrow", "The house is a bird of towns.")


def test_no_singular_is_made_up():
    assert {narrow.lower() for narrow, _ in english("Diabetes", "Diabetes is a disease.")} == {"diabetes"}


def test_an_adjective_before_a_comma_is_no_class():
    said = english("Apple", "An apple is the round, crisp fruit of a tree. They saw a round of it.")
    assert {broad.split()[-1] for _, broad in said} == {"fruit"}


@pytest.mark.parametrize(
    ("title", "text", "expected"),
    [
        ("森", "そこには杉や松などの樹木が多い。", {("杉", "樹木"), ("松", "樹木")}),
        ("将棋", "将棋（しょうぎ）は、二人で行うゲームの一種である。", {("将棋", "ゲーム")}),
        ("森", "雨が降った。", set()),
    ],
)
def test_japanese_patterns(title, text, expected):
    assert claims(JapaneseReader(Analysis("ja")), title, text) == expected
