"""`layout sample` and `layout fit`. The ratings here are computed, not given by people."""

import csv
import re
from itertools import combinations

import numpy as np
import pytest
import statsmodels.api as sm

import esrel
from esrel.evaluation.regression import least_squares
from tests import reference
from tests.corpus import make_corpus
from tests.plain import TEXT
from tests.sample import WIKI
from tests.shell import error, rows

PLANTED = {"bold": 0.2, "italic": 0.1, "anchor": 0.05, "caption": 0.03, "list": 0.02, "height": -0.004}
PLANTED |= {"depth": 0.01, "tfidf": 0.3, "intercept": 0.1}


def sheet_rows(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def save(path, filled, **dialect):
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, filled[0], **dialect)
        writer.writeheader()
        writer.writerows(filled)
    return path


def test_least_squares_agrees_with_statsmodels():
    *columns, target = np.random.default_rng(0).random((4, 50))
    found, r_squared = least_squares(dict(zip("abc", columns, strict=True)), target)
    expected = sm.OLS(target, np.column_stack([*columns, np.ones(50)])).fit()
    table = np.array([[row.coefficient, row.standard_error, row.t, row.p] for row in found])
    assert (
        pytest.approx(np.array([expected.params, expected.bse, expected.tvalues, expected.pvalues]))
        == table.T
    )
    assert r_squared == pytest.approx(expected.rsquared)


@pytest.mark.parametrize("variant", ["pmt", "pmad"])
def test_planted_betas_are_recovered_from_two_raters(site, tmp_path, variant):
    articles = [
        esrel.Article(a.id, f"{a.title} {a.id}", a.text, a.spans, a.sections) for a in make_corpus(30)
    ]
    site.build(articles)
    rows("layout", "sample", tmp_path / "sheet.csv", "--articles", 20, "--words", 8, *site.flags)
    titled, blank = {article.title: article for article in articles}, sheet_rows(tmp_path / "sheet.csv")

    def rated(row, bias):
        article, word = titled[row["article"]], row["word"]
        features = reference.layout(article, word, variant) | {"intercept": 1}
        features["tfidf"] = reference.idf(articles, word) * reference.normalised_tf(article, word)
        return row | {"rating": 1 + bias + 6 * sum(PLANTED[name] * features[name] for name in PLANTED)}

    sheets = [
        save(tmp_path / "first.csv", [rated(row, 0.1) for row in blank]),
        save(tmp_path / "second.csv", [rated(row, -0.1) for row in reversed(blank)], delimiter=";"),
    ]
    fitted = rows(
        "layout", "fit", *sheets, "--variant", variant, "--output", tmp_path / "w.json", *site.flags
    )
    assert {row["feature"]: row["coefficient"] for row in fitted} == pytest.approx(PLANTED, abs=1e-4)
    assert esrel.read_weights(tmp_path / "w.json").bold == pytest.approx(0.2, abs=1e-4)


def test_planted_betas_are_recovered_from_real_articles(data, tmp_path):
    esrel.build(data / "samples" / "enwiki-206-pages.xml.bz2", learn=False)
    rows("layout", "sample", tmp_path / "sheet.csv")
    blank = sheet_rows(tmp_path / "sheet.csv")
    vectors, articles = esrel.open().concept_vectors(
        [row["word"] for row in blank], method="pmad", weights=esrel.Weights(**PLANTED), top_concepts=0
    )
    columns, entries = {article.title: n for n, article in enumerate(articles)}, vectors.toarray()
    filled = [row | {"rating": 1 + 6 * entries[n, columns[row["article"]]]} for n, row in enumerate(blank)]
    fitted = rows("layout", "fit", save(tmp_path / "rated.csv", filled))
    assert len(filled) == 60 * 30
    assert {row["feature"]: row["coefficient"] for row in fitted} == pytest.approx(PLANTED, abs=1e-4)


def test_constant_features_are_named_and_bad_ratings_reported(tmp_path):
    esrel.build([esrel.Article(a.id, f"={a.title}", a.text) for a in make_corpus(10)], learn=False)
    rows("layout", "sample", tmp_path / "sheet.csv")
    assert "exists" in error("layout", "sample", tmp_path / "sheet.csv")
    filled = [row | {"rating": 1 + n % 7} for n, row in enumerate(sheet_rows(tmp_path / "sheet.csv"))]
    assert filled[0]["article"].startswith("'=")
    notes = {row["feature"]: row["note"] for row in rows("layout", "fit", save(tmp_path / "a.csv", filled))}
    assert (notes["bold"], notes["tfidf"]) == ("never varies", None)
    filled[3]["rating"] = 9
    assert "line 5" in error("layout", "fit", save(tmp_path / "a.csv", filled)).lower()


def test_betas_are_fitted_on_an_existing_index(plain, url, tmp_path):
    documents = {
        a.id: {"title": a.title, "text": a.text, "tags": a.text.split()[:3]} for a in make_corpus(30)
    }
    flags = [
        "--index",
        plain(documents, {"title": TEXT, "text": TEXT, "tags": TEXT}),
        "--url",
        url,
        "--field",
        "bold=tags",
    ]
    rows("layout", "sample", tmp_path / "sheet.csv", "--articles", 20, "--words", 8, *flags)

    def rated(row):
        tags = documents[bytes.fromhex(row["key"][20:]).decode()]["tags"]
        return row | {"rating": 5 if row["word"].lower() in re.findall(r"\w+", " ".join(tags).lower()) else 2}

    fitted = rows(
        "layout",
        "fit",
        save(tmp_path / "a.csv", list(map(rated, sheet_rows(tmp_path / "sheet.csv")))),
        *flags,
    )
    assert {row["feature"]: row["coefficient"] for row in fitted}["bold"] == pytest.approx(0.5, abs=1e-4)


def test_betas_fitted_to_rated_pairs_beat_esa_where_layout_made_the_ratings(tmp_path):
    esrel.build(WIKI, learn=False)
    pairs = list(
        combinations(["oak", "tree", "bird", "owl", "tea", "coffee", "milk", "water", "wood", "leaf"], 2)
    )
    answers = esrel.open().relatedness_pairs(
        pairs, method="pmad", weights=esrel.Weights.only(tfidf=1.6, anchor=1)
    )
    (tmp_path / "rated.csv").write_text("".join(f"{one.a},{one.b},{one.score:.6f}\n" for one in answers))
    (fitted,) = rows("layout", "fit", "--gold", tmp_path / "rated.csv", "--output", tmp_path / "w.json")
    assert fitted["fitted"] > fitted["esa"]
    assert esrel.read_weights(tmp_path / "w.json").anchor > esrel.Weights().anchor
