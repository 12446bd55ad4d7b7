"""MediaWiki's XML exports."""

import bz2
import gzip
import pickle
from xml.etree import ElementTree

import pytest

from esrel.article import Article, Redirect, Style
from esrel.errors import InputError
from esrel.sources import Skipped, open_sources, runs
from esrel.sources.formats import multistream

TOP = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="eu"><siteinfo><namespaces>
<namespace key="0" /><namespace key="1">Eztabaida</namespace><namespace key="6">Fitxategi</namespace>
</namespaces></siteinfo>\n"""
END = "</mediawiki>\n"


def revision(text, year=2020, more=""):
    return f"<revision><id>99</id><timestamp>{year}</timestamp>{more}<text>{text}</text></revision>"


def page(title, *revisions, more="<ns>0</ns>"):
    return f"  <page><title>{title}</title>{more}<id>{title}-id</id>{''.join(revisions)}</page>\n"


PAGES = [page(f"P{n}", revision(f"Café &amp; {n}")) for n in range(6)]
ARTICLES = [Article(f"P{n}-id", f"P{n}", f"Café & {n}") for n in range(6)]
DUMP = TOP + "".join(PAGES) + END
STREAMS = [bz2.compress(part.encode()) for part in (TOP, *PAGES, END)]


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(multistream, "PART_BYTES", 200)

    def source(content):
        path = tmp_path / "dump"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return open_sources([path])[0]

    return source


def read(source):
    batches = list(source.batches())
    assert sum(batch.size for batch in batches) == source.size
    return [record for batch in batches for record in pickle.loads(pickle.dumps(batch.read))()]


FORMS = {
    "plain": DUMP,
    "prolog": '<?xml version="1.0" encoding="utf-16"?>\n<!-- Saved -->\n<!DOCTYPE mediawiki>' + DUMP,
    "utf-16": DUMP.encode("utf-16"),
    "latin-1": ('<?xml version="1.0" encoding="ISO-8859-1"?>' + DUMP).encode("latin-1"),
    "prefixed": ElementTree.tostring(ElementTree.fromstring(DUMP)),
    "gzip": gzip.compress(DUMP.encode()),
    "multistream": b"".join(STREAMS),
    "pbzip2": b"".join(bz2.compress(DUMP.encode()[at : at + 100]) for at in range(0, len(DUMP) + 6, 100)),
    "joined": TOP + "".join(PAGES[:3]) + END + TOP + "".join(PAGES[3:]) + END,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_articles(source, form):
    dump = source(FORMS[form])
    assert read(dump) == ARTICLES
    assert dump.language == "eu"


UNWRAPPED = {
    "plain": "".join(PAGES),
    "the end of a dump": '<?xml version="1.0"?>\n' + "".join(PAGES) + END,
    "multistream": b"".join(STREAMS[1:-1]),
    "declared": "".join(PAGES).replace("<page>", '<page xmlns="http://www.mediawiki.org/xml/export-0.11/">'),
    "prefixed": b"".join(map(ElementTree.tostring, ElementTree.fromstring(DUMP)[1:])),
}


@pytest.mark.parametrize("form", UNWRAPPED)
def test_pages_need_no_wrapper(source, form):
    assert read(source(UNWRAPPED[form])) == ARTICLES


def test_the_dumps_language_decides_what_is_an_option(source):
    pages = page("Golf", revision("[[File:A.jpg|thumb|links]] Golf")) + END
    assert read(source(TOP.replace('"eu"', '"en"') + pages))[0].text == "links\nGolf"
    assert read(source(TOP.replace('"eu"', '"de"') + pages))[0].text == "Golf"


def test_workers_decompress_a_multistream_dump(source):
    dump = source(FORMS["multistream"])
    reads = [pickle.dumps(batch.read) for batch in dump.batches()]
    assert len(reads) > 2
    assert not any(b"Caf" in read for read in reads)


def test_pages_that_are_no_concepts(source):
    pages = [
        page("Chai", revision("#REDIRECT [[Tea]]"), more='<ns>0</ns><redirect title="Tea" />'),
        page("Cha", revision("#redirect [[Tea]]"), more=""),
        page("Eztabaida:Tea", revision("Talk"), more=""),
        page("Tea", revision("Talk"), more="<ns>1</ns>"),
        page("Bank", revision("A bank. {{disambiguation}}")),
        page("Q1", revision("{}", more="<model>wikibase-item</model>")),
        page("Blank", revision("")),
    ]
    assert read(source(TOP + "".join(pages) + END)) == [
        Redirect("Chai", "Tea"),
        Redirect("Cha", "Tea"),
        Skipped("Eztabaida:Tea", "other namespace"),
        Skipped("Tea", "other namespace"),
        Skipped("Bank", "disambiguation"),
        Skipped("Q1", "not wikitext"),
        Skipped("Blank", "empty"),
    ]


def test_the_wikis_own_name_for_files(source):
    text = "[[Fitxategi:T.jpg|thumb|A cup]]"
    (article,) = read(source(TOP + page("Tea: a history", revision(text), more="") + END))
    assert article.styled(Style.CAPTION) == ["A cup"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_history_larger_than_the_limit_gives_its_latest_revision(source, monkeypatch, order):
    monkeypatch.setattr(runs, "BATCH_BYTES", 100_000)
    monkeypatch.setattr(runs, "MAX_RECORD_BYTES", 1_000_000)
    revisions = [*(revision("old " * 25_000, year) for year in range(1950, 2000)), revision("New")]
    assert read(source(TOP + page("Tea", *revisions[::order]) + END)) == [Article("Tea-id", "Tea", "New")]


def test_an_oversized_page_is_named_and_the_load_goes_on(source, monkeypatch):
    monkeypatch.setattr(runs, "MAX_RECORD_BYTES", 100_000)
    huge = page("Huge", revision("x" * 5_000_000))
    first, skipped, last = read(source(TOP + PAGES[0] + huge + PAGES[1] + END))
    assert (first, skipped.title, skipped.fault, last) == (ARTICLES[0], "Huge", True, ARTICLES[1])


DAMAGED = {
    "no closing tag": (DUMP.removesuffix(END), "is cut short"),
    "inside a page": (DUMP[:-40], "is cut short"),
    "inside a page with no wrapper": ("".join(PAGES)[:-20], "is cut short"),
    "between streams": (b"".join(STREAMS[:-2]), "is cut short"),
    "inside a stream": (b"".join(STREAMS)[:-5], "is cut short"),
    "a stream's header": (b"".join([*STREAMS[:4], b"XX" + STREAMS[4][2:], *STREAMS[5:]]), "is corrupt"),
    "a stream's data": (
        b"".join([*STREAMS[:4], STREAMS[4][:10] + b"X" + STREAMS[4][11:], *STREAMS[5:]]),
        "corrupt",
    ),
    "a tag": (DUMP.replace("<page>", "<pXge>", 1), "is corrupt .* 'P0'"),
    "a comment": (TOP + f"<!-- {PAGES[0]} -->" + END, "inside a comment"),
    "an entity": (TOP + page("Tea", revision("&tea;")) + END, "undefined entity"),
    "a definition": ('<!DOCTYPE mediawiki [<!ENTITY tea "Tea">]>' + DUMP, "never expands"),
    "a late definition": (TOP + PAGES[0] + '<!DOCTYPE p [<!ENTITY t "T">]><p>&t;</page>' + END, "is corrupt"),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_damage_is_an_error(source, damage):
    content, message = DAMAGED[damage]
    with pytest.raises(InputError, match=message):
        read(source(content))
