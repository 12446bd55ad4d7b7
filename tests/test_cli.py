"""The command line: its output, its messages, and text that stays text."""

import csv
import io
import subprocess
import sys

import pytest
from rich.cells import cell_len

import esrel
from esrel import Article
from tests import shell
from tests.corpus import make_corpus, write_parts
from tests.places import Site

HOSTILE_TITLES = ['=HYPERLINK("x")', "+1", "-1", "@SUM(A1)", "\x1b]0;owned\x07[bold]red", "a,b\t\n\u202ec"]


@pytest.fixture
def wiki(tmp_path):
    """The default index, in the embedded store."""
    (report,) = shell.rows("index", *write_parts(tmp_path, make_corpus(), 1), "--no-learn")
    assert (report["articles"], report["skipped"]) == (60, 0)
    return esrel.open()


def test_the_demo_computes_sensible_answers_and_can_be_run_again():
    assert "Articles that coffee and tea share" in shell.run("demo").out
    answers = {(row["a"], row["b"]): row for row in shell.rows("demo")}
    assert answers["coffee", "tea"]["score"] > answers["coffee", "planet"]["score"]
    assert answers["sparrow", "bird"]["relation"] == "hyponym"
    assert answers["fruit", "apple"]["relation"] == "hypernym"
    assert answers["oak", "planet"]["relation"] == "none"


def test_the_demo_does_not_replace_other_data():
    Site(None, "demo").build(make_corpus(3))
    assert "not the demo's index" in shell.error("demo")
    assert esrel.open("demo").info().articles == 3


def test_commands_answer_from_either_store(site, tmp_path):
    shell.rows("index", *write_parts(tmp_path, make_corpus(), 1), "--no-learn", *site.flags)
    index = site.open()
    assert shell.rows("info", *site.flags)[0]["articles"] == 60
    assert site.name in [row["name"] for row in shell.rows("list", *site.flags)]
    assert (
        shell.rows("relatedness", "oak", "elm", *site.flags)[0]["score"]
        == index.relatedness("oak", "elm").score
    )
    assert shell.rows("hypernymy", "oak", "owl", *site.flags)[0]["p"] == index.hypernymy("oak", "owl").p
    assert [row["id"] for row in shell.rows("concepts", "oak", *site.flags)] == [
        c.id for c in index.concepts("oak")
    ]
    assert (
        f"{'cluster' if site.url else 'embedded'} index at" in shell.run("concepts", "oak", *site.flags).err
    )
    assert "--yes" in shell.error("drop", *site.flags)
    shell.rows("drop", "--yes", *site.flags)
    assert "There is no index" in shell.error("info", *site.flags)


def test_pairs_come_from_stdin_and_go_out_in_order(wiki):
    found = shell.rows("relatedness", "--pairs", "-", stdin="word1,word2\noak,elm\nunheard,oak\noak,elm\n")
    assert [(row["a"], row["score"] is None) for row in found] == [
        ("oak", False),
        ("unheard", True),
        ("oak", False),
    ]


def test_json_in_a_pipe_comes_with_no_remarks(wiki):
    assert shell.run("hypernymy", "oak", "elm", "--format", "json").err == ""


def test_an_unknown_word_is_reported_as_unknown(wiki):
    assert "unknown" in shell.run("relatedness", "oak", "unheard").out
    assert "unheard is in no article" in shell.run("hypernymy", "oak", "unheard").out
    assert "unknown" in shell.run("concepts", "unheard").err


def test_weights_come_from_a_file(wiki, tmp_path):
    (tmp_path / "betas.json").write_text('\ufeff{"TFIDF": 0.5, "intercept": 2}')
    (row,) = shell.rows("relatedness", "oak", "elm", "--method", "PMT", "--weights", tmp_path / "betas.json")
    weights = esrel.Weights(tfidf=0.5, intercept=2)
    assert row["score"] == wiki.relatedness("oak", "elm", method="pmt", weights=weights).score
    assert row["score"] != wiki.relatedness("oak", "elm", method="pmt").score


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (["relatedness", "oak"], "Give two words"),
        (["relatedness", "oak", "elm", "--method", "lsa"], "choose from esa"),
        (["relatedness", "oak", "elm", "--method", "blend"], "esrel learn"),
        (["relatedness", "oak", "elm", "--weights", __file__], "is not JSON"),
        (["relatedness", "--pairs", "missing.csv"], "check the path"),
        (["relatedness", "oak", "\udcff"], "UTF-8"),
        (["relatedness", "oak", "elm " * 300_000], "ask about a part"),
        (["hypernymy", "oak", "elm", "--threshold", "7"], "from 0 to 1"),
        (["index"], "nothing to index"),
        (["index", __file__, "--append", "--replace"], "only one"),
    ],
)
def test_bad_input_gets_one_sentence_with_the_cure(wiki, arguments, cure):
    assert cure in shell.error(*arguments)


def test_titles_stay_text_in_terminals_and_spreadsheets():
    articles = [Article(str(n), title, "A quince.") for n, title in enumerate(HOSTILE_TITLES)]
    esrel.build([*articles, Article("x", "Other", "A medlar.")], learn=False)
    assert {row["title"] for row in shell.rows("concepts", "quince")} == set(HOSTILE_TITLES)
    table = shell.run("concepts", "quince").out
    assert "[bold]red" in table
    assert all(line.isprintable() for line in table.splitlines())
    for format, delimiter in [("csv", ","), ("tsv", "\t")]:
        sheet = csv.DictReader(
            io.StringIO(shell.run("concepts", "quince", "--format", format).out), delimiter=delimiter
        )
        titles = [row["title"] for row in sheet]
        assert len(titles) == len(HOSTILE_TITLES)
        assert not any(title.startswith(tuple("=+-@")) for title in titles)


def test_tables_line_up_with_wide_characters():
    texts = {"東京都の歴史": "A quince.", "Oak": "A quince, a quince.", "Other": "A medlar."}
    esrel.build([Article(str(n), *page) for n, page in enumerate(texts.items())], learn=False)
    assert len(set(map(cell_len, shell.run("concepts", "quince").out.splitlines()))) == 1


def test_layout_show_needs_no_index():
    (shown,) = shell.rows("layout", "show", "-", stdin="'''Oak''' is a [[tree]].\n== Uses ==\n* ''Casks''\n")
    assert (shown["bold"], shown["anchor"], shown["italic"], shown["list"]) == (
        ["Oak"],
        ["tree"],
        ["Casks"],
        ["Casks"],
    )
    assert shown["sections"] == [
        {"heading": "", "depth": 0, "height": 0},
        {"heading": "Uses", "depth": 1, "height": 1},
    ]


@pytest.mark.parametrize("site", ["cluster"], indirect=True)
def test_show_query_prints_requests_for_the_console(site):
    site.build(make_corpus())
    errors = shell.run("hypernymy", "oak", "elm", "--show-query", *site.flags).err
    assert f"GET /{site.name}.esrel-1/_search\n{{" in errors


def test_an_embedded_query_imports_no_heavy_library():
    shell.rows("demo")
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "esrel",
        "relatedness",
        "oak",
        "elm",
        "--index",
        "demo",
    ]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("| ")[2].strip() for line in imports.splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"scipy", "elastic_transport", "loky", "lxml", "mwparserfromhell", "matplotlib"}
