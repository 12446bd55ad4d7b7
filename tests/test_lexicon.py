"""What is learned from a corpus, and the questions that need it."""

import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import esrel
from benchmarks.plain_index import call
from esrel.errors import NoLexiconError
from esrel.relatedness.embedding import _add_characters
from esrel.relatedness.vocabulary import Terms
from esrel.stores import corpus
from esrel.stores.corpus import bounded
from esrel.words.english import root
from esrel.words.stopwords import stop_words
from tests.places import OWN_STORES, site_in
from tests.sample import JAPANESE, WIKI
from tests.shell import error, rows, run

WORDS = ["coffee", "tea", "violin", "bird", "sparrow", "ice cream", "planet", "the", "unheard", "oak tree"]


@pytest.fixture(scope="module", params=OWN_STORES)
def wiki(request):
    with site_in(request.param, request) as site:
        site.build(WIKI, learn=True)
        yield site.open()


def terms(neighbours):
    return [neighbour.term for neighbour in neighbours]


def test_blend_and_combined_become_the_defaults_and_keep_their_evidence(wiki):
    related, kind = (
        wiki.relatedness("coffee", "tea", explain=True),
        wiki.hypernymy("oak", "tree", explain=True),
    )
    assert (related.method, kind.method) == ("blend", "combined")
    assert "Caffeine" in [concept.title for concept in related.evidence]
    assert any(one.title == "Oak" and "tree" in one.text for one in kind.sentences)


def test_related_pairs_score_above_unrelated_ones(wiki):
    close = [("coffee", "tea"), ("violin", "cello"), ("insulin", "hormone"), ("Mars", "Jupiter")]
    far = [("coffee", "Jupiter"), ("violin", "insulin"), ("Mars", "butter"), ("tea", "algorithm")]
    assert min(r.score for r in wiki.relatedness_pairs(close)) > max(
        r.score for r in wiki.relatedness_pairs(far)
    )


@pytest.mark.parametrize(
    ("a", "b", "relation"),
    [
        ("sparrow", "bird", "hyponym"),
        ("sparrows", "Birds", "hyponym"),
        ("apple", "fruit", "hyponym"),
        ("metal", "copper", "hypernym"),
        ("violin", "musical instrument", "hyponym"),
        ("coffee", "tea", "none"),
        ("oak", "planet", "none"),
        ("oak", "unheard", "unknown"),
    ],
)
def test_combined_tells_kinds_from_siblings(wiki, a, b, relation):
    assert wiki.hypernymy(a, b).relation == relation


def test_one_stray_sentence_does_not_outweigh_many():
    texts = ["They keep animals such as dogs and birds."] * 30 + [
        "They saw birds such as owls and wrens."
    ] * 30
    texts += [
        "They saw no dog, crow or any other bird.",
        "It has a dog, a bird, an owl, a crow and an animal.",
    ]
    esrel.build([esrel.Article(str(n), "", text) for n, text in enumerate(texts)])
    answers = esrel.open().hypernymy_pairs([("dog", "bird"), ("dog", "animal"), ("owl", "bird")])
    assert [answer.relation for answer in answers] == ["none", "hyponym", "hyponym"]


def test_lists_have_the_pairs_own_scores_and_a_new_phrase_has_its_head(wiki):
    for kind in wiki.broader("sparrow"):
        assert kind.score == pytest.approx(wiki.hypernymy("sparrow", kind.term).score, abs=1e-3)
    assert wiki.hypernymy("unheard owl", "owl").relation == "hyponym"
    assert {"owl", "bird"} <= set(terms(wiki.broader("unheard owl")))


def test_related_gives_real_words_but_not_the_word_itself(wiki):
    text = " ".join(f"{article.title} {article.text}" for article in wiki.store.articles()).lower()
    found = wiki.related("violins", top=30)
    assert "cello" in terms(found)[:5]
    assert [one.score for one in found] == sorted((one.score for one in found), reverse=True)
    assert all(term.lower() in text and "violin" not in term.split() for term in terms(found))
    assert stop_words("en").isdisjoint(terms(found))
    assert "mice" not in terms(wiki.related("mouse", top=0))


def test_broader_and_narrower(wiki):
    assert terms(wiki.broader("owl"))[0] == "bird"
    assert {"oak", "elm", "maple"} <= set(terms(wiki.narrower("trees")))
    assert wiki.broader("unheard") == []


def test_arrays(wiki):
    texts = ["coffee", "tea", "unheard", "a cup of tea"]
    matrix, (vectors, articles) = wiki.relatedness_matrix(texts), wiki.concept_vectors(texts)
    assert matrix[1, 0] == matrix[0, 1] == pytest.approx(wiki.relatedness("coffee", "tea").score)
    assert np.isnan(matrix[2]).all()
    coffee, tea, unheard, _ = vectors.toarray()
    cosine = coffee @ tea / math.sqrt(coffee @ coffee * (tea @ tea))
    assert cosine == pytest.approx(wiki.relatedness("coffee", "tea", method="esa").score)
    assert (articles[coffee.argmax()].title, unheard.any()) == ("Coffee", False)
    assert np.linalg.norm(wiki.dense_vectors(texts), axis=1) == pytest.approx([1, 1, 0, 1])


@settings(derandomize=True, deadline=None, database=None, max_examples=20)
@given(st.sampled_from(WORDS), st.sampled_from(WORDS))
def test_blend_is_symmetric_and_combined_swaps(wiki, a, b):
    forth, back, itself = (r.score for r in wiki.relatedness_pairs([(a, b), (b, a), (a, a)]))
    assert forth == pytest.approx(back)
    assert forth is None or 0 <= forth <= 1
    assert itself == (None if a == "unheard" else 1)
    forth, back = (answer.relation for answer in wiki.hypernymy_pairs([(a, b), (b, a)], threshold=0))
    assert back == {"hyponym": "hypernym", "hypernym": "hyponym"}.get(forth, forth)


def test_the_same_seed_gives_the_same_lexicon_on_any_store_and_workers(wiki):
    esrel.build(WIKI, "again", workers=1)
    assert esrel.open("again").related("tea", top=0) == wiki.related("tea", top=0)


def test_workers_change_nothing(monkeypatch):
    monkeypatch.setattr(corpus, "_PART_LENGTH", 20_000)
    learned = []
    for workers in (1, 2):
        esrel.build(WIKI, "wiki", workers=workers, replace=True)
        learned.append((esrel.open().dense_vectors(WORDS).tolist(), esrel.open().narrower("bird")))
    assert learned[0] == learned[1]


def test_a_lexicon_outlives_writes_and_shows_only_what_is_still_there(site):
    site.build(WIKI, learn=True)
    index = site.open()
    assert "cello" in terms(index.related("violin"))
    holders = [one for one in index.store.articles() if "cello" in f"{one.title} {one.text}".lower()]
    site.build(
        [esrel.Article(one.id, one.title.replace("Cello", ""), "unheard violin") for one in holders],
        append=True,
    )
    assert (index.relatedness("oak", "elm").method, index.hypernymy("oak", "tree").method) == (
        "blend",
        "combined",
    )
    assert index.related("violin")
    assert "cello" not in terms(index.related("violin", top=0)) + terms(index.narrower("instrument", top=0))
    assert 0 < index.info().details["drift"] < 0.2
    rows("learn", *site.flags)
    assert index.related("unheard")
    if site.url:
        assert len(call(site.url, "GET", f"/{site.name}.esrel-1.lexicon-*/_mapping")) == 1


def test_another_corpus_needs_another_lexicon(site):
    site.build(WIKI, learn=True)
    site.build(
        [esrel.Article(one.id, "Oak", "oak and elm") for one in site.open().store.articles()],
        append=True,
    )
    with pytest.raises(NoLexiconError, match="another corpus"):
        site.open().relatedness("oak", "elm")
    assert "esrel learn" in error("related", "oak", *site.flags)


@pytest.mark.parametrize("text", ["the of and", "oak", "oak oak", "1 2 3 1 2 3", "An oak is a tree."])
def test_a_corpus_with_next_to_nothing_still_answers(text):
    esrel.build([esrel.Article("1", "", text)], workers=1)
    index = esrel.open()
    assert index.relatedness(text.split()[0], text.split()[0]).score == 1
    assert index.hypernymy(text.split()[0], "unheard").relation == "unknown"
    assert index.related("oak") == []


def test_japanese(site):
    site.build(JAPANESE, learn=True)
    index = site.open()
    assert index.counts(["京都大学", "大学", "AI", "コンピュータ"]) == {
        "京都大学": 1,
        "大学": 2,
        "AI": 1,
        "コンピュータ": 1,
    }
    answer = index.hypernymy("スズメ", "鳥", explain=True)
    assert (answer.method, answer.relation) == ("combined", "hyponym")
    assert answer.sentences[0].text == "スズメは、小型の鳥である。"
    assert set(terms(index.narrower("鳥"))) == {"スズメ", "タカ"}


def test_other_languages_fall_back_to_counts_and_say_so():
    texts = ["Der Spatz ist ein Vogel.", "Der Adler ist ein Vogel.", "Ein Vogel baut ein Nest."]
    esrel.build([esrel.Article(str(n), "", text) for n, text in enumerate(texts)], language="de")
    outcome = run("hypernymy", "Spatz", "Vogel", "--method", "combined", "--format", "json")
    assert '"method":"cooccurrence"' in outcome.out
    assert "English and Japanese" in outcome.err
    assert "English and Japanese" in run("broader", "Spatz").err


@pytest.mark.parametrize(
    "forms", ["mouse mice", "wolf wolves", "write wrote", "big bigger", "fireman firemen"]
)
def test_inflections_share_a_root(forms):
    assert len(set(map(root, forms.split()))) == 1
    assert root("cat") != root("car")


def test_a_full_tally_forgets_its_rarer_half():
    tally = Counter(a=5, b=1, c=1, d=3)
    assert (bounded(tally, 4), bounded(tally, 3)) == (tally, {"a": 5, "d": 3})


def test_scratch_left_by_a_killed_run_is_swept_but_not_that_of_a_live_one(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    left = tmp_path / "esrel-learning-left"
    left.mkdir()
    (left / "locked").touch()
    with corpus.scratch_folder() as live, corpus.scratch_folder():
        assert (left.exists(), live.exists()) == (False, True)
    assert not list(tmp_path.iterdir())


def test_words_that_share_a_kanji_are_drawn_together():
    words, vectors = ["電車", "列車", "果物", "砂糖", "鉄道"], np.eye(5, dtype=np.float32)
    _add_characters(vectors, Terms(words, words, np.ones(5, np.int64)))
    assert vectors[0] @ vectors[1] > 0.1 > vectors[0] @ vectors[2]
