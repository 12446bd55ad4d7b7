"""What every store must answer alike. An existing index has its own scores, and no layout."""

import random
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import esrel
from esrel.article import concept_number
from esrel.stores.embedded import writer
from tests import reference
from tests.corpus import EVERYWHERE, STOP_WORDS, WORDS, make_corpus
from tests.places import OWN_STORES, site_in
from tests.plain import as_documents, plain_indexes, read_only

ARTICLES = make_corpus()
BY_ID = {article.id: article for article in ARTICLES}
PHRASES = [" ".join(reference.words(a.text)[1:n]) for a in ARTICLES[:8] for n in (3, 4)] + [ARTICLES[0].title]
PAIRS = [tuple(random.Random(n).sample(WORDS, 2)) for n in range(12)]
TEXT_PAIRS = [("the oak of the oak and elm", "ash"), ("owl unheard hawk", "fox wolf fox"), ("the", "oak")]
ODD_BETAS = {"bold": -0.2, "italic": 0.5, "height": 0.02, "depth": -0.07, "tfidf": 0.9, "intercept": -0.1}

texts = st.lists(st.sampled_from([*WORDS, *STOP_WORDS, EVERYWHERE, "unheard"]), max_size=3).map(" ".join)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=25)


own_only = pytest.mark.parametrize("index", OWN_STORES, indirect=True, scope="module")


@pytest.fixture(scope="module", params=[*OWN_STORES, "existing"])
def index(request):
    """Built in pieces and partly overwritten, so that it has several segments or shards, and deletions."""
    if request.param == "existing":
        url, extra = request.getfixturevalue("url"), {"extra": {"title": "Oak", "text": "oak elm"}}
        with plain_indexes(url) as make, read_only(url) as reader:
            yield esrel.open(make(as_documents(ARTICLES) | extra, deleted=extra), url=reader)
        return
    with site_in(request.param, request) as site, pytest.MonkeyPatch.context() as patch:
        patch.setattr(writer, "SEGMENT_POSITIONS", 100)
        site.build(ARTICLES[:25] + make_corpus(30, seed=1)[25:], shards=3 if site.url else None)
        site.build(ARTICLES[25:45], append=True)
        site.build(ARTICLES[45:], append=True)
        yield site.open()


def test_size(index):
    assert index.info().articles == len(ARTICLES)


def test_counts_of_words_and_phrases(index):
    phrases = [*WORDS, *STOP_WORDS, *PHRASES, "unheard", "oak unheard"]
    assert index.counts(phrases) == {phrase: reference.count(ARTICLES, phrase) for phrase in phrases}


def test_a_phrase_does_not_run_between_title_text_or_articles(index):
    across = [f"{reference.words(a.text)[-1]} {a.title}" for a in ARTICLES]
    across += [f"{a.title} {EVERYWHERE}" for a in ARTICLES]
    assert index.counts(across) == {phrase: reference.count(ARTICLES, phrase) for phrase in across}


@pytest.mark.parametrize("text", ["", "  ", "?!", '"*" OR _id:*'])
def test_text_without_known_words_is_unknown(index, text):
    assert index.hypernymy(text, "oak", explain=True).relation == "unknown"
    assert index.relatedness(text, "oak").score is None
    assert index.concepts(text) == []


@pytest.mark.parametrize("threshold", [0, 0.00991, 0.4])
def test_hypernymy_follows_the_paper(index, threshold):
    pairs = [*PAIRS, *zip(PHRASES, WORDS, strict=False), ("oak", "oak"), ("oak", "unheard")]
    answers = index.hypernymy_pairs(pairs, threshold=threshold)
    assert [(h.a, h.b, h.count_both, h.relation) for h in answers] == [
        (a, b, reference.count(ARTICLES, a, b), reference.relation(ARTICLES, a, b, threshold))
        for a, b in pairs
    ]


def test_hypernymy_evidence_holds_both_words(index):
    evidence = index.hypernymy("oak", "elm", explain=True).evidence
    assert len(evidence) == 5
    assert all(reference.count([BY_ID[heading.id]], "oak", "elm") for heading in evidence)


@own_only
@pytest.mark.parametrize("top", [0, 4, 500])
@pytest.mark.parametrize("method", ["esa", "pmt", "pmas", "pmad", "hybrid"])
def test_relatedness_follows_the_formulas(index, method, top):
    pairs = PAIRS + TEXT_PAIRS
    answers = index.relatedness_pairs(pairs, method=method, top_concepts=top, rare=0.22)
    expected = [reference.relatedness(ARTICLES, a, b, method, top=top, rare=0.22) for a, b in pairs]
    assert [answer.score for answer in answers] == pytest.approx(expected, abs=1e-5)


@own_only
@pytest.mark.parametrize("method", ["pmt", "pmas", "pmad"])
@pytest.mark.parametrize("changes", [ODD_BETAS, {"tfidf": 0, "height": 0, "depth": 0}])
def test_betas_change_at_query_time(index, method, changes):
    weights = esrel.Weights(**changes)
    found = index.concepts("oak", method=method, weights=weights, top=0, top_concepts=20)
    expected = reference.word_vector(ARTICLES, "oak", method, asdict(weights), 20)
    assert {concept.id: concept.weight for concept in found} == pytest.approx(expected, abs=1e-5)


@own_only
def test_concepts_come_strongest_first_with_their_titles(index):
    expected = reference.word_vector(ARTICLES, "owl", "esa", reference.PAPER, 3)
    found = index.concepts("owl", method="esa", top=3)
    assert [(c.id, c.title) for c in found] == [(id, BY_ID[id].title) for id in expected]


@own_only
def test_explain_says_what_each_feature_added(index):
    answer = index.relatedness("oak", "elm", method="pmad", explain=True)
    assert len(answer.evidence) == 5
    assert 0 < sum(shared.contribution for shared in answer.evidence) < answer.score
    for shared in answer.evidence:
        article = BY_ID[shared.id]
        features = reference.layout(article, "elm", "pmad")
        features["tfidf"] = reference.idf(ARTICLES, "elm") * reference.normalised_tf(article, "elm")
        added = {name: reference.PAPER[name] * amount for name, amount in features.items() if amount}
        assert shared.b == pytest.approx(added, abs=1e-5)


@own_only
def test_the_parts_of_a_texts_weight_add_up(index):
    weights = {c.id: c.weight for c in index.concepts("oak elm oak", method="pmt", top=0, top_concepts=15)}
    evidence = index.relatedness("oak elm oak", "ash", method="pmt", top_concepts=15, explain=True).evidence
    assert evidence
    assert [sum(s.a.values()) for s in evidence] == pytest.approx([weights[s.id] for s in evidence], abs=1e-5)


@own_only
def test_articles_come_back_with_their_layout(index):
    assert list(index.store.articles()) == sorted(ARTICLES, key=lambda article: concept_number(article.id))
    assert list(index.store.articles([concept_number("a7"), concept_number("a3")])) == [
        ARTICLES[7],
        ARTICLES[3],
    ]


@seeded
@given(texts, texts, st.booleans())
def test_relatedness_is_symmetric_bounded_and_one_for_itself(index, a, b, layout):
    method = "pmad" if layout and index.info().store != "existing" else "esa"
    forth, back, itself = (r.score for r in index.relatedness_pairs([(a, b), (b, a), (a, a)], method=method))
    assert forth == pytest.approx(back)
    assert forth is None or 0 <= forth <= 1
    assert itself == (1 if reference.known_words(ARTICLES, a) else None)


@seeded
@given(texts, texts)
def test_swapping_a_pair_swaps_its_relation(index, a, b):
    forth, back = (answer.relation for answer in index.hypernymy_pairs([(a, b), (b, a)]))
    assert back == {"hyponym": "hypernym", "hypernym": "hyponym"}.get(forth, forth)
