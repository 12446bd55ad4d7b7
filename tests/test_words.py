"""Which word a form is, in a text and in a question."""

import pytest

from esrel.article import Article
from esrel.stores.lexicon import readings
from esrel.words import Analysis
from esrel.words.dictionary import Dictionary


def terms(text, language="en", stemming=True):
    return Analysis(language, stemming).analyzer.terms([text])[0]


def pairs(text):
    return [pair.strip().split("/") for pair in text.split(",")]


DIFFERENT = """C++/C#, C/C++, F#/F, .NET/net, AT&T/at, animal/animation, experiment/experience,
marine/marinate, physics/physical,
US/us, Mars/mar, AIDS/aid, Wales/wale, news/new, WHO/who, IT/it, Turkey/turkey, Apple/apple,
building/build, clothing/clothe, customs/custom, media/medium, opera/opus, lighter/light, cola/colon,
founded/find, university/universe, organ/organization, Adams/Adam, slang/sling"""
SAME = """wolf/wolves, mouse/mice, city/cities, Dog/dog, leaf/leaves, ran/running, U.S./US, c++/C++,
.net/.NET,
painting/paintings, hosting/hostings, Salukis/Saluki, Germans/german, bacterium/bacteria, LEDs/LED, NASA/nasa,
kilometres/kilometer, MARS/Mars, Paris/paris, better/good, went/gone"""


@pytest.mark.parametrize(("one", "other"), pairs(DIFFERENT))
def test_different_words_stay_apart(one, other):
    assert len(terms(one)) == 1
    assert terms(one) != terms(other)


@pytest.mark.parametrize(("one", "other"), pairs(SAME))
def test_forms_of_a_word_meet(one, other):
    assert terms(one) == terms(other)


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("Dog owners walk a lot.", "dog"),
        ("Apple trees flower in the spring.", "apple"),
        ("It was sold. Apple trees were planted there.", "apple"),
        ("Organic Apple Juice with Added Vitamins", "apple"),
        ("BEWARE OF THE DOG", "dog"),
        ("We sell DOG FOOD here.", "dog"),
        ("THE MOONS OF MARS", "Mars"),
        ("The phone was made by Apple in that year.", "Apple"),
        ("Mars is the fourth planet.", "Mars"),
        ("It is sold in the US and in Canada.", "US"),
        ("It is written in C++, not in C#.", "c++"),
        ("x+y and sums.Net gains", "net"),
    ],
)
def test_a_capital_counts_only_where_it_means_something(text, term):
    assert term in terms(text)


def test_a_name_leads_to_its_common_word():
    analyzer = Analysis().analyzer
    for word in ["Mars", "US", "Apple", "Dogs", "LEDs"]:
        assert analyzer.plain_term(word) == analyzer.term(word.lower().replace("leds", "led"))


def test_without_stemming_no_dictionary_is_needed():
    assert terms("US Wolves, C++", stemming=False) == ("us", "wolves", "c++")


def test_a_dictionary_is_read_once_and_again_if_its_copy_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr("esrel.words.dictionary.user_cache_path", lambda name: tmp_path)
    assert Dictionary("ms").get("bukunya") == Dictionary("ms").get("bukunya")
    (copy,) = tmp_path.iterdir()
    whole = copy.read_bytes()
    copy.write_bytes(whole[:100])
    Dictionary("ms").get("buku")
    assert copy.read_bytes() == whole
    monkeypatch.delattr("simplemma.strategies.DefaultDictionaryFactory")
    assert Dictionary("ms").lemma("buku") == "buku"


TEXTS = [
    *["The planet Mars is red, and the US sent a probe to it."] * 3,
    "Rust may mar the paint for us.",
    *["Many people live with AIDS."] * 2,
    *["They sent aid after the flood."] * 4,
    "Hearing aids help a dog.",
    "A storm hit Wales.",
    *["The wales of the cloth are wide."] * 2,
    "It was signed by George Bush in New York.",
    *["A bush grows here."] * 2,
]


@pytest.fixture
def store(site):
    articles = [Article(str(n), f"n{n}", text) for n, text in enumerate(TEXTS)]
    site.build(articles)
    return site.open().store


def test_a_question_gets_the_commoner_reading(store):
    typed = ["mars", "aids", "wales", "us", "DOG", "Dog", "Mars", "bush", "george bush", "new york"]
    assert readings(store, typed) == {
        "mars": "Mars",
        "aids": "AIDS",
        "DOG": "dog",
        "george bush": "george Bush",
    }
    assert store.counts(typed) == [3, 2, 2, 1, 1, 1, 3, 2, 1, 1]
    assert store.joint_counts([("mars", "US"), ("mar", "us"), ("mars", "us")]) == [3, 1, 0]
