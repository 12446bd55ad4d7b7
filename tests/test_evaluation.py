"""Both papers' experiments. The small gold sets here are model-labelled."""

import io
import zipfile
from itertools import combinations

import numpy as np
import pytest
import scipy.stats

import esrel
from esrel import evaluation
from esrel.errors import InputError
from esrel.evaluation import Confusion, Sweep, Tally, rated, statistics
from tests import reference
from tests.corpus import WORDS, make_corpus
from tests.proxy import Proxy, Reply
from tests.shell import error, rows, run

ARTICLES = make_corpus()
PAIRS = list(combinations(WORDS[:12], 2))


@pytest.fixture
def index():
    esrel.build(ARTICLES, learn=False, workers=1)
    return esrel.open()


@pytest.fixture
def wordnet(tmp_path):
    """Each word is a kind of one of the first four, which the corpus has most often."""
    lines = ["  1 A licence."]
    for number, word in enumerate([*WORDS, "unheard"]):
        pointer = f"001 @ {number % 4:08} n 0000" if number > 3 else "000"
        lines.append(f"{number:08} 03 n 02 {word} 0 {word}_kind 0 {pointer} | a gloss")
    (tmp_path / "data.noun").write_text("\n".join(lines))
    return tmp_path


def test_the_papers_table_gives_its_scores():
    table = Confusion(Tally(5810, 20, 13722, 11533), Tally(2509, 0, 2593, 25983))
    expected = [0.84107, 0.44143, 0.57899, 0.69258, 0.83587, 0.75751, 0.66825]
    assert [*table.related, *table.unrelated, table.macro_f1] == pytest.approx(expected, abs=1e-5)


def test_a_sweep_agrees_with_asking_at_that_threshold(index):
    sweep = Sweep(index.hypernymy_pairs(PAIRS, threshold=0), [])
    relations = [answer.relation for answer in index.hypernymy_pairs(PAIRS, threshold=0.5)]
    assert sweep.at(0.5).positives == tuple(map(relations.count, ("hyponym", "equal", "hypernym", "none")))


def test_the_protocols_pairs(index, wordnet):
    read = evaluation.read_wordnet(wordnet)
    split = evaluation.split_pairs(index, read)
    assert split == evaluation.split_pairs(index, read) != evaluation.split_pairs(index, read, seed=1)
    assert sorted(split.tuning.positives + split.test.positives) == sorted(read.links[:-1])
    assert (read.links[0], len(split.test.random)) == (("oak", "fir"), len(split.test.positives))
    assert set(read.links).isdisjoint(split.test.random + split.test.shuffled)


def test_lemmas_in_another_language_are_joined_by_offset(wordnet):
    tab = wordnet / "wn-data-jpn.tab"
    tab.write_text(
        "# A heading\n00000000-n\tjpn:lemma\t木\n00000004-n\tjpn:lemma\t樅\n00000004-n\tjpn:def\t0\tx\n"
    )
    assert evaluation.read_wordnet(wordnet, tab).links == (("木", "樅"),)


def test_eval_wordnet_and_tune(index, wordnet):
    (result,) = rows("eval", "wordnet", "--wordnet", wordnet, "--plot", wordnet / "curves.svg")
    assert result["macro_f1"] > 0.6
    assert "Macro-F1" in (wordnet / "curves.svg").read_text()
    assert "Macro-F1" in run("eval", "wordnet", "--wordnet", wordnet).out
    assert index.info().details["tuning"] == {}
    rows("tune", "--wordnet", wordnet)
    assert index.hypernymy_pairs(PAIRS) == index.hypernymy_pairs(PAIRS, threshold=result["threshold"])
    assert index.hypernymy_pairs(PAIRS) != index.hypernymy_pairs(PAIRS, threshold=0.00991)


def test_eval_hypernymy_keeps_unknown_pairs_at_the_bottom(index, tmp_path):
    path = tmp_path / "kinds.tsv"
    labelled = ["owl oak True test", "oak owl False test", "unheard oak True test", "fir oak True val"]
    path.write_text("\n".join(line.replace(" ", "\t") for line in ["word1 word2 label fold", *labelled]))
    (result,) = rows("eval", "hypernymy", path)
    assert (result["pairs"], result["direction_accuracy"]) == (3, 0.5)
    assert result["average_precision"] == pytest.approx((1 + 2 / 3) / 2)


def test_eval_relatedness_agrees_with_scipy(index, tmp_path):
    pairs = [*PAIRS, ("oak", "unheard")]
    ratings = np.random.default_rng(0).integers(1, 8, len(pairs)).tolist()
    path = tmp_path / "rated.csv"
    path.write_text("".join(f"{a},{b},{rating}\n" for (a, b), rating in zip(pairs, ratings, strict=True)))
    results = rows("eval", "relatedness", path, "--plot", tmp_path / "bands.png")
    assert [row["band"] for row in results if row["method"] == "pmt"] == ["<25%", "<50%", "<75%", "all"]
    (overall,) = [row for row in results if (row["method"], row["band"]) == ("esa", "all")]
    scores = [reference.relatedness(ARTICLES, a, b, "esa") or 0 for a, b in pairs]
    assert overall["spearman"] == pytest.approx(scipy.stats.spearmanr(scores, ratings)[0], abs=1e-3)
    assert overall["low"] < overall["spearman"] < overall["high"]
    assert overall["coverage"] == pytest.approx(1 - 1 / len(pairs))
    assert (tmp_path / "bands.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "text",
    [
        "oak\telm\t7.5\nfox\towl\t3\n",
        "\ufeffWord 1,Word 2,Human (mean)\r\noak,elm,7.5\r\n\r\nfox,owl,3\r\n",
        "My ratings\nword1;word2;score\noak;elm;7,5\nfox;owl;3\n",
        "oak-n elm-n 7.5\nfox-n owl-n 3\n",
        "pairID,word1,word2,POS,similarity,association\np1,oak,elm,N,1,7.5\np2,fox,owl,N,2,3\n",
    ],
)
def test_gold_files_as_published_and_as_saved(tmp_path, text):
    (tmp_path / "gold.txt").write_text(text, newline="")
    assert evaluation.load_gold(tmp_path / "gold.txt").pairs == (("oak", "elm", 7.5), ("fox", "owl", 3))


def test_a_bad_row_is_reported_with_its_line(index, tmp_path):
    (tmp_path / "gold.csv").write_text("oak,elm,7\nfox,owl,2\nash,yew,high\nfir,elm,1\n")
    assert "line 3" in error("eval", "relatedness", tmp_path / "gold.csv").lower()


def test_texts_with_a_square_of_ratings(tmp_path):
    (tmp_path / "lee.cor").write_bytes("un café\ntwo\nthree\n".encode("latin-1"))
    (tmp_path / "similarities0-1.txt").write_text("1\t0.2\t0.4\n0\t1\t0.6\n0\t0\t1\n")
    loaded = evaluation.load_gold(tmp_path / "lee.cor")
    assert (loaded.texts, [pair.rating for pair in loaded.pairs]) == (True, [0.2, 0.4, 0.6])


def test_a_named_set_is_downloaded_once(monkeypatch):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("combined.csv", "Word 1,Word 2,Human (mean)\noak,elm,7\n")
    with Proxy("", lambda *_: Reply(200, archive.getvalue())) as host:
        local = rated.PUBLISHED["wordsim353"]._replace(url=f"{host.url}/wordsim353.zip")
        monkeypatch.setitem(rated.PUBLISHED, "wordsim353", local)
        assert evaluation.load_gold("wordsim353") == evaluation.load_gold("WordSim-353")
    assert len(host.requests) == 1
    with pytest.raises(InputError, match="wordsim353"):
        evaluation.load_gold("no-such-set")


def test_average_precision_does_not_depend_on_the_order_of_ties():
    scores = np.array([0.9, 0.5, 0.5, 0.1])
    for relevant in ([True, True, False, False], [True, False, True, False]):
        assert statistics.average_precision(scores, np.array(relevant)) == pytest.approx((1 + 2 / 3) / 2)
