"""Text to terms."""

import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from esrel.errors import MissingExtraError, UsageError
from esrel.layout import BIT_NAMES
from esrel.settings import mapping
from esrel.words import Analysis, language_code
from esrel.words.japanese import JapaneseAnalyzer
from esrel.words.languages import _SNOWBALL


def terms(text, language="en"):
    return [token.term for token in Analysis(language).analyzer.tokens([text])[0]]


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "Running DOGS", "runs, dog"),
        ("en", "ｆｕｌｌ ﬁsh H₂O", "full fish h2o"),
        ("en", "cafe\N{COMBINING ACUTE ACCENT} hy\N{SOFT HYPHEN}phen", "café hyphen"),
        ("en", "ice-cream Heron’s", "ice cream heron's"),
        ("fr", "l'eau des chevaux", "l eau des cheval"),
        ("ru", "Книги", "книга"),
        ("tr", "IŞIK İZMİR", "ışık izmir"),
        ("ja", "ｺﾝﾋﾟｭｰﾀｰとＵＳＢ", "コンピューターとusb"),
        ("ja", "走った", "走るた"),
    ],
)
def test_forms_of_one_word_are_one_term(language, one, other):
    assert terms(one, language) == terms(other, language)


def test_marks_stay_in_their_word():
    assert len(terms("हिन्दी भाषा", "hi")) == 2


def test_scripts_without_spaces_count_by_the_character():
    assert terms("to東京x", "en") == ["to", "東", "京", "x"]


@pytest.mark.parametrize("language", [*_SNOWBALL, "bg"])
def test_every_language_analyses(language):
    assert len(terms("Alpha, beta 12", language)) == 3


def test_a_word_is_a_stop_word_by_its_spelling_and_not_its_stem():
    tokens = Analysis().analyzer.tokens(["The cans can"])[0]
    assert [(token.word, token.stop) for token in tokens] == [("The", True), ("cans", False), ("can", True)]


def test_japanese_offsets_point_into_the_text_as_it_was_written():
    text = "ｶﾞｿﾘﾝ…で 京都を\n。。走った|Ａpple"
    split = Analysis("ja").analyzer.split(text)
    found = [text[start:end] for start, end in zip(split.starts, split.ends, strict=True)]
    assert found == ["ｶﾞｿﾘﾝ", "で", "京都", "を", "走っ", "た", "Ａpple"]


@pytest.mark.parametrize("language", ["en", "ja"])
@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(text=st.text() | st.text("あ亜ｶﾞ。|. \n\0\u3000\u0301…㍿a1%\\"))
def test_any_text_gives_terms_that_a_cluster_keeps_whole(language, text):
    analyzer = Analysis(language).analyzer
    split = analyzer.split(text)
    assert len(split.forms) == len(split.starts) == len(split.ends)
    assert all(0 <= start < end <= len(text) for start, end in zip(split.starts, split.ends, strict=True))
    assert all(term.split() == [term] and "." not in term for term in map(analyzer.term, split.forms))


def test_a_missing_japanese_analyser_names_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "fugashi", None)
    with pytest.raises(MissingExtraError, match=r'pip install "\.\[ja\]"'):
        JapaneseAnalyzer(stemming=True)


def test_language_names():
    assert list(map(language_code, ["pt-BR", "French", "JP", "simple"])) == ["pt", "fr", "ja", "en"]
    with pytest.raises(UsageError, match="englsh"):
        language_code("englsh")


def test_the_mapping_has_a_field_for_each_layout_bit():
    assert list(mapping("articles")["properties"]["terms"]["properties"]) == ["all", "weights", *BIT_NAMES]


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.text("ab1 ", max_size=8), max_size=4))
def test_plain_words_are_cut_as_any_others_are(texts):
    analyzer = Analysis("en").analyzer
    assert analyzer.tokens(texts) == analyzer.tokens([f"{text}!" for text in texts])
