"""Stored indexes keep opening, and what cannot be read rightly is refused."""

import json
import shutil
from pathlib import Path

import pytest

import esrel
from benchmarks.plain_index import call
from esrel.errors import IncompatibleIndexError
from tests.formats.record import ARTICLES, NAME
from tests.places import OWN_STORES, site_in

RECORDED = Path(__file__).parent / "formats" / "1"


@pytest.fixture(params=OWN_STORES)
def stored(request, esrel_home):
    """The recorded index, put back without esrel's help."""
    with site_in(request.param, request) as site:
        if not site.url:
            shutil.copytree(RECORDED / NAME, esrel_home / site.name)
        else:
            recorded = (RECORDED / "requests.jsonl").read_text().replace(NAME, site.name)
            if request.getfixturevalue("engine").startswith("elasticsearch"):
                recorded = recorded.replace("rank_features", "sparse_vector").replace(
                    r"\"english\"", r"\"standard\""
                )
            for method, path, body in map(json.loads, recorded.splitlines()):
                call(site.url, method, path, body.encode() or None)
        yield site


def change_manifest(site, home, **changes):
    if site.url:
        path = f"/{site.name}.esrel-1.notes/_doc/manifest"
        call(site.url, "PUT", path, call(site.url, "GET", path)["_source"] | changes)
    else:
        file = home / site.name / "index.json"
        file.write_text(json.dumps(json.loads(file.read_text()) | changes))


def test_format_1_opens_whole(stored):
    index = stored.open()
    assert {*index.store.articles(), *index.store.redirects()} == set(ARTICLES)
    assert index.counts(["trees", "oak wood"]) == {"trees": 3, "oak wood": 1}
    assert index.info().details["tuning"] == {"threshold.cooccurrence": 0.9}
    assert [neighbour.term for neighbour in index.broader("wren")] == ["bird"]
    assert index.related("oak")
    assert index.relatedness("oak", "elm").method == "blend"
    assert index.hypernymy("oak", "tree", explain=True).sentences[0].title == "Oak"
    esrel.build(ARTICLES, "fresh", learn=False)
    old, new = (
        one.relatedness("oak wood", "tree", method="pmt").score for one in (index, esrel.open("fresh"))
    )
    assert old == pytest.approx(new, abs=1e-5)


def test_format_1_can_be_appended_to(stored):
    stored.build([esrel.Article("5", "Ash", "An ash is a tree.")], append=True)
    assert stored.open().counts(["tree"]) == {"tree": 4}


@pytest.mark.parametrize(
    ("changes", "cure"),
    [({"format": 2, "unheard": 1}, "upgrade esrel"), ({"analyser": "words-0"}, "--replace")],
)
def test_a_newer_format_or_another_analyser_is_refused(stored, esrel_home, changes, cure):
    change_manifest(stored, esrel_home, **changes)
    with pytest.raises(IncompatibleIndexError, match=cure):
        stored.open()
    with pytest.raises(IncompatibleIndexError, match=cure):
        stored.build(ARTICLES, append=True)


def test_replace_is_the_cure_for_another_analyser(stored, esrel_home):
    change_manifest(stored, esrel_home, analyser="words-0")
    stored.build(ARTICLES[:2], replace=True)
    assert stored.open().info().articles == 2
