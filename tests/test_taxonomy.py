import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import esrel
from esrel.errors import LimitError
from esrel.hypernymy.taxonomy import hierarchy
from tests.sample import WIKI
from tests.shell import rows, run

FAMILIES = {"makeup": ["eyeliner", "lipstick"], "clothing": ["jeans", "shirt"]}
TERMS = ["oak", "owl", "Animal", "tree", "bird", "eagle", "unheard", "violin", "OAK"]


@pytest.fixture
def wiki():
    esrel.build(WIKI, workers=1)
    return esrel.open()


def paths(edges, size):
    """How many paths of one or more steps lead from each term to each."""
    step = np.zeros((size, size), np.int64)
    for edge in edges:
        step[edge] = 1
    return sum(np.linalg.matrix_power(step, length) for length in range(1, size + 1))


@settings(derandomize=True, database=None, max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), max_size=25))
def test_no_cycle_no_redundant_edge_and_nothing_lost(edges):
    kept = hierarchy(edges, 7)
    reach = paths(kept, 7)
    assert not reach.diagonal().any()
    assert all(reach[edge] == 1 for edge in kept)
    assert all(a == b or reach[a, b] or reach[b, a] for a, b in edges)


def test_the_surer_edge_of_a_cycle_wins():
    assert hierarchy([(0, 1), (1, 2), (2, 0)], 3) == [(0, 1), (1, 2)]


def test_a_tree_json_and_graphviz(wiki, tmp_path):
    outcome = run("taxonomy", *TERMS, "--dot", tmp_path / "kinds.dot")
    assert outcome.out == "Animal\n└── bird\n    ├── eagle\n    └── owl\ntree\n└── oak\nviolin\n"
    assert "unheard" in outcome.err
    assert (tmp_path / "kinds.dot").read_text().count("->") == 4
    parents = {row["term"]: row["parent"] for row in rows("taxonomy", "--terms", "-", stdin="\n".join(TERMS))}
    assert (parents["owl"], parents["violin"]) == ("bird", None)


def test_too_many_terms_are_refused(wiki):
    with pytest.raises(LimitError):
        wiki.taxonomy(map(str, range(2001)))


def test_a_term_stays_text_in_graphviz():
    dot = esrel.Taxonomy(('a"]; b -> c [x="\\N&lt;\n',), (), ()).to_dot()
    assert r'n0 [label="a\"]; b -> c [x=\"\\N&amp;lt; "];' in dot


def test_heads_guesses_and_the_corpuss_own_terms(wiki):
    found = wiki.taxonomy(["bird", "owl", "unheard owl", "nest", "metal", "gold"])
    assert {(link.term, link.parent, link.guess) for link in found.links} == {
        ("owl", "bird", False),
        ("unheard owl", "owl", False),
        ("gold", "metal", False),
        ("nest", "bird", True),
    }
    assert ("oak", "tree") in [(link.term, link.parent) for link in wiki.taxonomy().links]


def test_a_term_stays_text_in_skos():
    term = 'a" . <b>\n'
    turtle = esrel.Taxonomy((term, "c"), (esrel.Link(term, "c", 1, "combined"),), ()).to_skos()
    assert (
        '<urn:esrel:concept:a%22%20.%20%3Cb%3E%0A> a skos:Concept ;\n    skos:prefLabel "a\\" . <b>\\n" ;'
        in turtle
    )
    assert "skos:broader <urn:esrel:concept:c> ." in turtle


def test_a_catalogue_with_no_sentences_or_categories_gets_the_papers_links():
    titles = [
        f"{kind} {family} no{n}" for n in range(3) for family, kinds in FAMILIES.items() for kind in kinds
    ]
    esrel.build([esrel.Article(title, title, "") for title in titles])
    kinds = {kind: family for family, kinds in FAMILIES.items() for kind in kinds}
    for method in ("cooccurrence", None):
        assert {
            x.term: x.parent for x in esrel.open().taxonomy([*kinds, *FAMILIES], method=method).links
        } == kinds


def test_only_the_last_word_of_a_term_is_cut_to_find_its_head():
    esrel.build(WIKI, workers=1)
    terms = ["arctic ocean", "antarctic ocean", "ocean", "chemistry", "marine geochemistry"]
    parents = {link.term: link.parent for link in esrel.open().taxonomy(terms).links}
    assert (parents["antarctic ocean"], parents["marine geochemistry"]) == ("ocean", "chemistry")
