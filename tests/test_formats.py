"""Stored indexes keep opening, and what cannot be read rightly is refused."""

import json
import shutil
from pathlib import Path

import pytest

import esrel
from benchmarks.plain_index import call
from esrel import search
from esrel.errors import IncompatibleIndexError
from esrel.stores.existing.notes import digest
from esrel.stores.manifest import FORMAT
from tests.formats.record import ARTICLES, NAME
from tests.places import OWN_STORES, site_in
from tests.shell import error, rows

FORMATS = Path(__file__).parent / "formats"


@pytest.fixture(params=OWN_STORES)
def stored(request, esrel_home, number):
    """The recorded index, put back without esrel's help."""
    with site_in(request.param, request) as site:
        if not site.url:
            shutil.copytree(FORMATS / str(number) / NAME, esrel_home / site.name)
        else:
            recorded = (FORMATS / str(number) / "requests.jsonl").read_text().replace(NAME, site.name)
            if request.getfixturevalue("engine").startswith("elasticsearch"):
                recorded = recorded.replace("rank_features", "sparse_vector").replace(
                    r"\"english\"", r"\"standard\""
                )
            for method, path, body in map(json.loads, recorded.splitlines()):
                call(site.url, method, path, body.encode() or None)
        yield site


def change_manifest(site, home, generation=1, **changes):
    if site.url:
        path = f"/{site.name}.esrel-{generation}.notes/_doc/manifest"
        call(site.url, "PUT", path, call(site.url, "GET", path)["_source"] | changes)
    else:
        file = home / site.name / "index.json"
        file.write_text(json.dumps(json.loads(file.read_text()) | changes))


def check_whole(index):
    assert {*index.store.articles(), *index.store.redirects()} == set(ARTICLES)
    assert index.counts(["trees", "oak wood"]) == {"trees": 3, "oak wood": 1}
    assert index.info().details["tuning"] == {"threshold.cooccurrence": 0.9}
    assert index.broader("wren")[0].term == "bird"
    assert index.related("oak")
    assert index.relatedness("oak", "elm").method == "blend"
    assert index.hypernymy("oak", "tree", explain=True).sentences[0].title == "Oak"
    assert search.search(index, "wrenn").hits[0].title == "Wren"
    esrel.build(ARTICLES, "fresh", learn=False)
    old, new = (
        one.relatedness("oak wood", "tree", method="pmt").score for one in (index, esrel.open("fresh"))
    )
    assert old == pytest.approx(new, abs=1e-5)


@pytest.mark.parametrize("number", [1])
def test_an_older_format_names_upgrade_and_is_whole_after_it(stored):
    assert rows("info", *stored.flags)[0]["needs_upgrade"]
    questions = [
        "relatedness oak elm",
        "hypernymy oak tree",
        "related oak",
        "search oak",
        "taxonomy oak",
        "learn",
    ]
    for command in questions:
        assert "esrel upgrade" in error(*command.split(), *stored.flags)
    assert [rows("upgrade", *stored.flags)[0]["upgraded"] for _ in range(2)] == [True, False]
    check_whole(stored.open())
    assert stored.build([esrel.Article("5", "Ash", "An ash is a tree.")], append=True).added == 1
    assert stored.open().counts(["tree"]) == {"tree": 4}


@pytest.mark.parametrize("number", [1])
def test_an_interrupted_upgrade_leaves_the_old_index_and_carries_on(stored):
    def stop(step):
        if step.stage == "Counting words":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        esrel.upgrade(stored.name, url=stored.url, progress=stop)
    assert (stored.open().info().articles, stored.open().info().details["format"]) == (4, 1)
    stages = []
    esrel.upgrade(stored.name, url=stored.url, progress=lambda step: stages.append(step.stage))
    assert "Indexing" not in stages
    check_whole(stored.open())


def test_an_existing_indexs_format_1_notes_are_upgraded(url, plain, esrel_home):
    view = json.loads((FORMATS / "1" / "existing" / "view.json").read_text())
    name = plain(view["documents"])
    # Format 1 named the folder by a hash of the view, which has the URL and the name in it.
    assert digest([view["url"], view["name"], view["roles"], view["filters"]]) == view["folder"]
    folder = esrel_home / ".existing" / digest([url, name, view["roles"], []])
    shutil.copytree(FORMATS / "1" / "existing" / "notes", folder)
    flags = ["--index", name, "--url", url]
    assert "esrel upgrade" in error("related", "oak", *flags)
    assert rows("upgrade", *flags)[0]["upgraded"]
    assert rows("broader", "wren", *flags)[0]["term"] == "bird"
    assert rows("info", *flags)[0]["tuning"]["threshold.cooccurrence"] == 0.9
    assert not folder.exists()


@pytest.mark.parametrize("number", [FORMAT])
def test_the_present_format_opens_whole(stored):
    check_whole(stored.open())


@pytest.mark.parametrize("number", [FORMAT])
def test_a_newer_format_is_refused_and_other_word_rules_are_upgraded(stored, esrel_home):
    change_manifest(stored, esrel_home, analyser="words-0")
    with pytest.raises(IncompatibleIndexError, match="esrel upgrade"):
        stored.build(ARTICLES, append=True)
    assert esrel.upgrade(stored.name, url=stored.url)
    check_whole(stored.open())
    change_manifest(stored, esrel_home, generation=2, format=FORMAT + 1)
    with pytest.raises(IncompatibleIndexError, match="upgrade esrel"):
        stored.open()
