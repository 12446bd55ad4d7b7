"""Article identity and the life cycle of a load, on both of esrel's own stores."""

import json

import pytest

import esrel
from benchmarks.plain_index import call
from esrel import Article, Redirect, Section
from esrel.article import LEAD, MAX_TEXT_LENGTH
from esrel.errors import (
    IndexExistsError,
    IndexNotFoundError,
    InputError,
    UsageError,
)
from tests.corpus import answers, make_corpus, write_parts
from tests.places import Site

OAK = Article("1", "Oak", "A tree with acorns.")
ELM = Article("2", "Elm", "A tree with samaras.")
JAPANESE = Article("3", "りんご", "りんごは赤い果物です。とてもおいしいです。")


def headings(site):
    return {article.id: article.title for article in site.open().store.articles()}


def jsonl(path, *articles):
    path.write_text(
        "".join(json.dumps({"id": i, "title": t, "text": "Some text."}) + "\n" for i, t in articles)
    )
    return path


def test_a_name_that_exists_is_refused(site):
    site.build([OAK])
    with pytest.raises(IndexExistsError, match=r"--append.*--replace"):
        site.build([ELM])
    assert headings(site) == {"1": "Oak"}


def test_append_updates_by_id(site):
    site.build([OAK, ELM])
    site.build([Article("1", "Ash", "A tree with keys."), Article("3", "Yew", "Evergreen.")], append=True)
    assert headings(site) == {"1": "Ash", "2": "Elm", "3": "Yew"}
    assert site.open().counts(["acorns", "keys", "tree"]) == {"acorns": 0, "keys": 1, "tree": 2}


def test_an_open_index_follows_appends_and_replacements(site):
    site.build([OAK, ELM])
    index = site.open()
    assert index.relatedness("acorns", "keys").score is None
    site.build([Article("3", "Ash", "Keys, not acorns.")], append=True)
    assert index.relatedness("acorns", "keys").score > 0
    site.build([ELM], replace=True)
    assert index.counts(["acorns", "samaras"]) == {"acorns": 0, "samaras": 1}


def test_repeated_ids_are_skipped_or_kept_apart(site, tmp_path):
    first = jsonl(tmp_path / "a.jsonl", (1, "Oak"), (1, "Oak"), (2, "Elm"))
    second = jsonl(tmp_path / "b.jsonl", (1, "Yew"), (1, "Yew"), (1, "Fir"), (2, "Elm"))
    report = site.build([first, second])
    assert (report.articles, report.skipped, report.renamed) == (4, 3, 2)
    found = headings(site)
    assert site.build([first, second], append=True).unchanged == 4
    assert headings(site) == found
    assert {id: found.pop(id) for id in ("1", "2", "b.jsonl:1")} == {
        "1": "Oak",
        "2": "Elm",
        "b.jsonl:1": "Yew",
    }
    assert list(found.values()) == ["Fir"]


def rows(path, *rows):
    path.write_text("".join(f"{row}\n" for row in ("id,title,text", *rows)))
    return path


def texts(site):
    return {article.id: article.text for article in site.open().store.articles()}


def outcomes(report):
    return report.added, report.updated, report.unchanged, report.removed


def test_a_made_up_id_never_replaces_another_sources_document(site, tmp_path):
    folders = [tmp_path / project / "docs" for project in "abc"]
    for folder in folders:
        folder.mkdir(parents=True)
        (folder / "index.md").write_text(f"# Welcome\n\nThis is {folder.parent.name}.")
        assert outcomes(site.build(folder, append=True)) == (1, 0, 0, 0)
    first, _, third = sorted(texts(site), key=texts(site).get)
    (folders[1] / "index.md").write_text("")
    assert outcomes(site.build(folders[1], append=True)) == (0, 0, 0, 1)
    (folders[2] / "index.md").write_text("# Hello\n\nStill c.")
    assert outcomes(site.build(folders[2], append=True)) == (0, 1, 0, 0)
    assert {id: text[-2] for id, text in texts(site).items()} == {first: "a", third: "c"}


def test_a_doubtful_replacement_is_refused_until_the_option_settles_it(site, tmp_path):
    site.build(rows(tmp_path / "trees.csv", "1,Oak,Acorns.", "2,Elm,Samaras."))
    birds = rows(tmp_path / "birds.csv", "3,Tit,Seeds.", "1,Owl,Mice.")
    with pytest.raises(UsageError, match=r"'1' in birds\.csv.*--on-conflict"):
        site.build(birds, append=True)
    assert headings(site) == {"1": "Oak", "2": "Elm"}
    assert outcomes(site.build(birds, append=True, on_conflict="keep-both")) == (2, 0, 0, 0)
    assert outcomes(site.build(birds, append=True)) == (0, 0, 2, 0)
    site.build(rows(tmp_path / "fish.csv", "2,Cod,Shrimp."), append=True, on_conflict="replace")
    assert headings(site) == {"1": "Oak", "2": "Cod", "3": "Tit", "birds.csv:1": "Owl"}


def test_ordinary_updates_need_no_option(site, tmp_path):
    site.build(rows(tmp_path / "trees.csv", "1,Oak,Acorns.", "2,Elm,Samaras.", "3,,Needles."))
    again = rows(tmp_path / "trees.csv", "1,English oak,Acorns.", "2,Elm,Samaras.", "3,,", "4,Ash,Keys.")
    assert outcomes(site.build(again, append=True)) == (1, 1, 1, 1)
    assert outcomes(site.build(rows(tmp_path / "changes.csv", "2,Elm,Bark."), append=True)) == (0, 1, 0, 0)
    assert texts(site) == {"1": "Acorns.", "2": "Bark.", "4": "Keys."}
    assert site.open().counts(["needles"]) == {"needles": 0}
    assert outcomes(site.build(rows(tmp_path / "new.csv", "3,Fir,Cones."), append=True)) == (1, 0, 0, 0)
    assert site.open().counts(["needles", "cones"]) == {"needles": 0, "cones": 1}


def test_a_newer_dump_may_move_a_page(site, tmp_path):
    for date, title in (("20260101", "Oak"), ("20260201", "Oak tree")):
        page = (
            f"<page><title>{title}</title><ns>0</ns><id>1</id><revision><text>Tall</text></revision></page>"
        )
        (dump := tmp_path / f"simplewiki-{date}-pages-articles.xml").write_text(
            f"<mediawiki>{page}</mediawiki>"
        )
        site.build(dump, append=True)
    assert headings(site) == {"1": "Oak tree"}


def test_another_sources_empty_row_removes_nothing(site, tmp_path):
    site.build(rows(tmp_path / "trees.csv", "1,Oak,Acorns."))
    site.build(rows(tmp_path / "birds.csv", "1,,", "2,Owl,Mice."), append=True, on_conflict="keep-both")
    assert headings(site) == {"1": "Oak", "2": "Owl"}


def test_of_two_rows_with_one_id_and_title_the_later_wins(site, tmp_path):
    first = rows(tmp_path / "a.csv", "1,Oak,Old.", "2,Elm,Old.", "1,Oak,New.")
    report = site.build([first, rows(tmp_path / "b.csv", "2,Elm,New.")])
    assert (report.articles, report.reasons, texts(site)) == (2, {"repeated": 2}, {"1": "New.", "2": "New."})


def test_untitled_articles_with_one_id_are_told_apart_by_their_text(site):
    report = site.build([Article("1", "", text) for text in ("Wings.", "Cells.", "Wings.")])
    assert (report.articles, report.skipped) == (2, 1)


def test_any_string_is_an_id(site):
    ids = ["", "a/b?c=d", "é" * 600, '"\n']
    site.build([Article(id, "Title", "Text.") for id in ids])
    assert headings(site).keys() == set(ids)


def test_redirects_are_names_and_not_concepts(site):
    report = site.build([OAK, Redirect("Quercus", "Elm")])
    site.build([Redirect("Quercus", "Oak")], append=True)
    assert (report.articles, report.reasons) == (1, {"redirect": 1})
    assert list(site.open().store.redirects()) == [Redirect("Quercus", "Oak")]


def test_categories_and_origin_are_kept(site):
    site.build([Article("1", "Sofa", "A long seat.", categories=("Home > Seats", "Sale"), origin="/shop")])
    (sofa,) = site.open().store.articles()
    assert (sofa.categories, sofa.origin) == (("Home > Seats", "Sale"), "/shop")
    if site.url:
        query = {"query": {"term": {"categories": "Home > Seats"}}}
        assert call(site.url, "POST", f"/{site.name}/_count", query)["count"] == 1


@pytest.mark.parametrize(
    "parts",
    [
        {"spans": ((2, 99, 1),)},
        {"spans": ((3, 1, 1),)},
        {"sections": (LEAD, Section(99, "Uses", 1, 1))},
        {"sections": (LEAD, Section(4, "Uses", 1, 1), Section(2, "Kinds", 1, 2))},
        {"categories": "Trees"},
    ],
)
def test_layout_outside_the_text_is_refused(parts):
    with pytest.raises(UsageError, match="of the article '7'"):
        Site(None).build([OAK, Article("7", "Yew", "A tree.", **parts)])


def test_limit_is_exact(site):
    assert site.build(make_corpus(), limit=7).articles == 7
    assert headings(site).keys() == {f"a{number}" for number in range(7)}


def test_workers_and_order_change_no_answer(site, tmp_path):
    parts = write_parts(tmp_path, make_corpus(), 6)
    site.build(parts, workers=2)
    alone = Site(None)
    alone.build(parts[::-1])
    assert answers(site.open()) == answers(alone.open())


def test_a_page_past_the_limit_is_named_and_the_load_goes_on(site):
    report = site.build([Article("0", "Huge", "a " * MAX_TEXT_LENGTH), OAK])
    assert (report.articles, report.skipped, [fault.title for fault in report.faults]) == (1, 1, ["Huge"])


def test_a_long_word_is_one_term(site):
    site.build([Article("1", "Long", f"before {'x' * 40_000} after"), OAK])
    assert site.open().counts([f"before {'x' * 40_000} after", "x" * 50]) == {
        f"before {'x' * 40_000} after": 1,
        "x" * 50: 0,
    }


@pytest.mark.parametrize("mode", ["replace", "append"])
def test_bad_input_leaves_the_index_answering(site, tmp_path, mode):
    site.build([OAK])
    broken = tmp_path / "broken.jsonl"
    broken.write_text('{"id": 8, "text": "Whole."}\n{"id": 9, "text": "Cut sh')
    with pytest.raises(InputError, match=r"broken\.jsonl"):
        site.build([jsonl(tmp_path / "good.jsonl", (5, "Yew")), broken], **{mode: True})
    assert headings(site)["1"] == "Oak"


def test_nothing_replaces_an_index_with_nothing(site):
    site.build([OAK])
    with pytest.raises(InputError, match="no articles"):
        site.build([Redirect("Quercus", "Oak")], replace=True)
    assert headings(site) == {"1": "Oak"}


def test_a_first_load_that_fails_at_once_leaves_nothing(site):
    with pytest.raises(InputError):
        site.build([Redirect("Quercus", "Oak")])
    assert site.name not in esrel.names(url=site.url)


def test_a_wiki_with_no_articles_gives_an_empty_index(site, tmp_path):
    page = "<page><title>Talk:Oak</title><ns>1</ns><id>1</id><revision><text>oak</text></revision></page>"
    (tmp_path / "closed.xml").write_text(f"<mediawiki>{page}</mediawiki>")
    report = site.build(tmp_path / "closed.xml", learn=True)
    assert (report.articles, report.skipped) == (0, 1)
    index = site.open()
    assert (index.relatedness("oak", "elm").score, index.hypernymy("oak", "elm").relation) == (
        None,
        "unknown",
    )
    assert index.concepts("oak") == index.related("oak") == []


def test_list_and_drop(site):
    site.build([OAK])
    site.build([ELM], replace=True)
    assert site.name in esrel.names(url=site.url)
    esrel.drop(site.name, url=site.url)
    assert site.name not in esrel.names(url=site.url)
    with pytest.raises(IndexNotFoundError, match="esrel list"):
        site.open()


def test_language_and_stemming_are_kept_with_the_index(site):
    site.build([Article("1", "Haus", "Die Häuser der Städte.")], language="German")
    assert site.open().counts(["Stadt"]) == {"Stadt": 1}
    with pytest.raises(UsageError, match="analysed as 'de' with stemming"):
        site.build([OAK], append=True, stemming=False)
    site.build([OAK], replace=True, stemming=False)
    assert site.open().counts(["acorn", "ACORNS"]) == {"acorn": 0, "ACORNS": 1}


def test_japanese_is_recognised_and_compounds_are_phrases(site):
    texts = ["ｶﾞｿﾘﾝで走った自動車です。", "国立大学はＡＢＣの中にあります。", "大学は国立ではありません。"]
    assert site.build([Article(str(n), "題", text) for n, text in enumerate(texts)]).language == "ja"
    expected = {"ガソリン": 1, "走る": 1, "国立大学": 1, "大学": 2, "abc": 1, "ソリ": 0}
    assert site.open().counts(expected) == expected


def test_japanese_under_other_rules_is_refused(site):
    with pytest.raises(UsageError, match="--language ja"):
        site.build([JAPANESE], language="en")


def test_many_appends_do_not_pile_up(esrel_home):
    site, articles = Site(None), make_corpus(30)
    site.build([*articles, Redirect("Quercus", "Oak")])
    before = answers(site.open())
    for article in articles:
        site.build([article], append=True)
    assert answers(site.open()) == before
    assert list(site.open().store.redirects()) == [Redirect("Quercus", "Oak")]
    assert len(list((esrel_home / site.name).glob("*.segment"))) <= 10
