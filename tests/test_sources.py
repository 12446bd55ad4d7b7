"""Finding corpora, and JSON, CSV and WikiExtractor files."""

import gzip
import io
import json
import lzma
import os
import pickle
import re
import sys
from collections import Counter

import pyarrow.parquet
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from esrel.article import Article, Redirect, Style
from esrel.errors import InputError, MissingExtraError, UsageError
from esrel.files import HEAD_BYTES
from esrel.sources import ArticleSource, ReadOptions, Skipped, open_sources, runs

TEA = Article("1", "Tea", "Tea is a drink, hot.")
MILK = Article("2", "Milk", 'Milk is "white".\n# Always')
ROWS = [{"id": a.id, "title": a.title, "text": a.text} for a in (TEA, MILK)]


def records_of(sources):
    records = []
    for source in sources:
        batches = list(source.batches())
        assert sum(batch.size for batch in batches) == (source.size or 0)
        records += [record for batch in batches for record in pickle.loads(pickle.dumps(batch.read))()]
    return records


def read(*paths, **options):
    return records_of(open_sources(paths, ReadOptions(**options)))


def jsonl(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


CSV = 'id,title,text\n1,Tea,"Tea is a drink, hot."\n2,Milk,"Milk is ""white"".\n# Always"\n'
DOCS = "".join(f'<doc id="{a.id}" title="{a.title}">\n{a.title}\n\n{a.text}\n</doc>\n' for a in (TEA, MILK))
FORMS = {
    "plain.jsonl": jsonl(*ROWS),
    "packed.jsonl.xz": lzma.compress(jsonl(*ROWS).encode()),
    "powershell.txt": jsonl(*ROWS).replace("\n", "\r\n\r\n").encode("utf-16"),
    "array.json": json.dumps(ROWS, indent=2),
    "beir.jsonl": jsonl(*({"_id": int(r["id"]), "Title": r["title"], "BODY": r["text"]} for r in ROWS)),
    "bulk.json": jsonl(*(line for r in ROWS for line in ({"index": {"_id": r["id"]}}, r | {"id": "x"}))),
    "elasticdump.json": jsonl(*({"_id": r["id"], "_source": r | {"id": "x"}} for r in ROWS)),
    "jq.json": "".join(json.dumps(row, indent=2) for row in ROWS),
    "pasted.jsonl": f"```json\n// Drinks\n{jsonl(*ROWS)}```\n",
    "pasted.csv": f"```\n{CSV}```\n",
    "table.csv": CSV,
    "excel.csv": ("Drinks,,\n,,\n" + CSV).replace("\n", "\r\n").encode("utf-8-sig"),
    "tabs.txt": 'ID\tTitle\tText\n1\tTea\tTea is a drink, hot.\n2\tMilk\t"Milk is ""white"".\n# Always"\n',
    "wiki_00": DOCS,
    "wiki_01.gz": gzip.compress(DOCS.encode(), mtime=0),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_articles(save, name):
    assert read(save(name, FORMS[name])) == [TEA, MILK]


@pytest.mark.parametrize("name", sorted(FORMS.keys() - {"excel.csv", "pasted.csv"}))
def test_standard_input_is_told_by_its_content(save, monkeypatch, name):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(save(name, FORMS[name]).read_bytes())))
    (source,) = open_sources(["-"])
    assert source.fingerprint is None
    assert records_of([source]) == [TEA, MILK]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", jsonl(*ROWS)[:-9], "line 2: the JSON is cut short"),
        ("a.jsonl.gz", gzip.compress(jsonl(*ROWS).encode())[:-9], "is cut short"),
        ("a.jsonl", jsonl({"prose": "x"}), r"no field named 'text' \(it has: prose\)"),
        ("a.jsonl", jsonl(ROWS[0], [1]), "line 2: this is not an object"),
        ("a.jsonl", '{"text": "café"}'.encode("cp1252"), "line 1: this is not UTF-8 text.*--encoding"),
        ("a.jsonl", "", "is empty"),
        ("a.json", jsonl({"index": {}}, ROWS[0], {"index": {}}), "is cut short"),
        ("a.csv", CSV[:-9], "line 3: a quote is not closed"),
        ("a.csv", "id,title,text\n1,Tea,Hot, green\n", "line 2: 4 cells, not 3"),
        ("a.csv", "id,title,text\n1,Tea\n", "line 2: 2 cells, not 3"),
        ("a.txt", DOCS[:-9], "is cut short"),
        ("a.txt", DOCS.replace("</doc>\n", "", 1), "no </doc> after 'Tea'"),
        ("a.pdf", "%PDF", "no format that esrel can tell"),
    ],
)
def test_damaged_files_are_errors(save, name, content, message):
    with pytest.raises(InputError, match=message):
        read(save(name, content))


def test_chosen_columns(save):
    path = save("a.jsonl", jsonl({"sku": 7.0, "label": "Tea", "page": {"lead": "Hot."}, "tags": ["a", "b"]}))
    chosen = {"id_column": "SKU", "title_column": "label", "text_columns": ("page.lead", "tags")}
    assert read(path, **chosen) == [Article("7", "Tea", "Hot.\n\na\n\nb")]
    with pytest.raises(InputError, match="no field named 'code'"):
        read(path, **chosen | {"id_column": "code"})


def test_markup_is_told_from_the_rows_unless_chosen(save):
    path = save("a.jsonl", jsonl({"title": "Tea", "text": "'''Tea''' is a [[drink]]."}))
    assert read(path)[0].styled(Style.ANCHOR) == ["drink"]
    assert read(path, markup="text")[0].text == "'''Tea''' is a [[drink]]."


def test_cells_that_look_like_tables_do_not_decide_the_separator(save):
    text = "\n".join(["a | b; c\td"] * 20_000)
    assert read(save("a.csv", f'id,text\n1,"{text}"\n')) == [Article("1", "", text)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("start", [HEAD_BYTES - 1, 2 * HEAD_BYTES])
def test_a_table_whose_first_accent_comes_late(save, start, encoding):
    content = "text\n".ljust(start, "x") + "é"
    assert read(save("a.csv", content.encode(encoding)))[0].text.endswith("xé")
    assert read(save("a.csv", f"{content}\nTea\n".encode(encoding)))[0].text.endswith("xé")


def test_what_python_writes_for_missing_values_is_read(save):
    path = save("a.jsonl", jsonl({"id": 1, "title": float("nan"), "text": "Tea \ud83d"}, {"id": 2}))
    assert read(path) == [Article("1", "", "Tea ?"), Skipped("a.jsonl, line 2", "no text field", fault=True)]


def test_made_up_ids_are_stable_and_distinct(save):
    paths = [save(f"{folder}/a.jsonl", jsonl({"text": "Tea"}, {"text": "Tea"})) for folder in "xy"]
    ids = [article.id for article in read(*paths)]
    assert len(set(ids)) == 4
    assert ids == [article.id for article in read(*paths)]


def ids(*paths):
    return [article.id for article in read(*paths)]


@pytest.mark.parametrize("titled", [True, False])
def test_made_up_ids_do_not_depend_on_a_rows_place(save, titled):
    rows = [{"title": name * titled, "text": f"On {name}"} for name in ("Tea", "Milk", "Tea")]
    before = ids(save("a.jsonl", jsonl(*rows)))
    after = ids(save("a.jsonl", jsonl({"title": "Rum" * titled, "text": "New"}, *rows)))
    assert len(set(after)) == 4
    assert after[1:] == before


def test_a_titled_row_keeps_its_id_when_it_is_edited(save):
    assert ids(save("a.csv", "title,text\nTea,Hot\n")) == ids(save("a.csv", "title,text\nTea,Cold\n"))


def test_rows_of_two_streams_are_not_one_for_their_title(monkeypatch):
    def piped(text):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"title,text\nRe,{text}".encode())))
        return ids("-")

    assert piped("Hot") != piped("Cold")


def test_only_made_up_ids_have_an_origin(save, tmp_path):
    rows = save("a.jsonl", jsonl(ROWS[0], {"text": "Rum"}))
    page = save("notes/tea.md", "Tea")
    assert [article.origin for article in read(rows)] == ["", str(rows.resolve())]
    assert [read(given)[0].origin for given in (page, page.parent)] == [str(page.parent.resolve())] * 2


def test_what_is_now_empty_keeps_its_id(save):
    rows = save("a.jsonl", jsonl({"id": 1, "text": " "}, {"id": 2, "text": None}, {"text": ""}))
    assert [(page.reason, page.id) for page in read(rows)] == [("empty", "1"), ("empty", "2"), ("empty", "")]
    (page,) = read(path := save("tea.md", ""))
    assert (page.reason, page.id, page.origin) == ("empty", "tea.md", str(path.parent.resolve()))


def test_a_title_is_enough(save):
    hinge = [Article("1", "Brass hinge", "")]
    assert read(save("a.csv", "id,title,text\n1,Brass hinge,\n")) == hinge
    assert read(save("a.csv", "id,title\n1,Brass hinge\n")) == hinge
    with pytest.raises(InputError, match="--text-column"):
        read(save("a.csv", "id,title,prose\n1,Brass hinge,It turns.\n"))


def test_large_ids_stay_exact(save):
    large = 12345678901234567890123
    rows = jsonl({"id": large, "text": "Tea"}, {"id": large + 1, "text": "Rum"})
    assert ids(save("a.jsonl", rows)) == [str(large), str(large + 1)]


@pytest.mark.parametrize(
    ("row", "categories"),
    [
        ({"category": "Furniture>Sofas"}, ["Furniture > Sofas"]),
        ({"Category": "/Furniture/Sofas"}, ["Furniture > Sofas"]),
        ({"category": "Home / Art/Decor"}, ["Home > Art/Decor"]),
        ({"category": "Pipes > 1/2 inch | I/O cards"}, ["Pipes > 1/2 inch", "I/O cards"]),
        ({"category": "Beds, Frames & Bases"}, ["Beds, Frames & Bases"]),
        ({"categories": "Home > Beds, Sale"}, ["Home > Beds", "Sale"]),
        (
            {"categories": ["Beds, Frames", ["Home", "Beds"], {"id": 3, "name": "Sale"}]},
            ["Beds, Frames", "Home > Beds", "Sale"],
        ),
        ({"categories": "['Beds', \"Kids' beds\"]"}, ["Beds", "Kids' beds"]),
        ({"category": None}, []),
    ],
)
def test_categories(save, row, categories):
    assert list(read(save("a.jsonl", jsonl({"text": "Soft"} | row)))[0].categories) == categories


def test_chosen_category_columns(save):
    path = save("a.csv", "name,text,department,shelf,category\nEktorp,Soft,Furniture,Sofas,x\n")
    assert read(path, category_columns=("department", "shelf"))[0].categories == ("Furniture", "Sofas")


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl", "a.txt"])
def test_an_encoding_is_never_guessed(save, name):
    form = '{"text": "%s"}\n' if "json" in name else "%s\n"
    path = save(name, (form % "text" + form % ("x" * 3000) * 999 + form % "café").encode("cp1252"))
    with pytest.raises(InputError, match=r"line 1001: this is not UTF-8 text.*--encoding"):
        read(path)
    assert read(path, encoding="cp1252")[-1].text.endswith("café")


def test_one_article_to_a_line(save):
    assert [a.text for a in read(save("a.cor", "Tea\n\nMilk"), input_format="lines")] == ["Tea", "Milk"]


def test_wikiextractor(save):
    url = "https://ja.wikipedia.org/wiki?curid=1"
    pages = {
        'R&amp;"B"': 'Soul<br>&lt;a href="x"&gt;music&lt;/a&gt;',
        "Bank (disambiguation)": "Bank may mean",
        "Wikipedia:Log": "Deleted",
        "Stub": "",
    }
    docs = "".join(f'<doc id="1" url="{url}" title="{t}">\n{t}\n\n{x}\n</doc>\n' for t, x in pages.items())
    rows = jsonl(*({"id": "1", "url": url, "title": t, "text": f"{t}\n\n{x}"} for t, x in pages.items()))
    for path in save("wiki_00", docs), save("wiki_01", rows):
        article, *skipped = read(path)
        assert article == Article("1", 'R&"B"', "Soul music", ((5, 10, Style.ANCHOR),))
        assert [page.reason for page in skipped] == ["disambiguation", "other namespace", "empty"]
        assert open_sources([path])[0].language == "ja"


def test_cirrus(save):
    redirects = [{"namespace": 0, "title": "Chai"}, {"namespace": 4, "title": "T"}]
    page = {"namespace": 0, "title": "Tea", "language": "en", "text": "Tea", "source_text": "'''Tea'''"}
    action = {"index": {"_type": "page", "_id": "9"}}
    path = save("c.json", jsonl(action, page | {"redirect": redirects}, action, page | {"namespace": 1}))
    assert read(path) == [
        Article("9", "Tea", "Tea", ((0, 3, Style.BOLD),)),
        Redirect("Chai", "Tea"),
        Skipped("Tea", "other namespace"),
    ]
    assert open_sources([path])[0].language == "en"


def test_an_oversized_line_is_skipped_by_name(save, monkeypatch):
    monkeypatch.setattr(runs, "MAX_RECORD_BYTES", 100_000)
    tea, huge, milk = read(save("a.jsonl", jsonl(ROWS[0], {"text": "x" * 5_000_000}, ROWS[1])))
    assert (tea, huge.title, huge.fault, milk) == (TEA, "a.jsonl, line 2", True, MILK)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.text("ab</>", max_size=6)))
def test_runs_end_at_marks_however_the_chunks_fall(chunks):
    *whole, rest = runs.cut((chunk.encode() for chunk in chunks), b"</>")
    assert b"".join(run.data for run in [*whole, rest]).decode() == "".join(chunks)
    assert all(run.data.endswith(b"</>") for run in whole)
    assert b"</>" not in rest.data


def test_strays_in_a_folder_are_counted(save, tmp_path):
    save("b/wiki_00", DOCS)
    save("a/x.jsonl", jsonl({"id": 3, "text": "First"}))
    for name in ".git/config", "README.md", "logo.png", "report.pdf", "empty.txt":
        save(name, "" if name == "empty.txt" else "Text")
    save("package.json", '{"version": 1}')
    save("prices.csv", "sku,price\n1\n")
    records = read(tmp_path)
    assert [r.id for r in records if isinstance(r, Article)] == ["3", "1", "2"]
    assert {r.title: r.fault for r in records if isinstance(r, Skipped)} == {
        **dict.fromkeys([".git", "logo.png"], False),
        **dict.fromkeys(["README.md", "report.pdf", "empty.txt", "package.json", "prices.csv"], True),
    }


def test_a_file_given_twice_is_read_once(save, tmp_path):
    path = save("a.jsonl", jsonl(*ROWS))
    assert read(path, tmp_path, str(path)) == [TEA, MILK]


def test_nothing_to_read(tmp_path):
    with pytest.raises(InputError, match="Cannot read"):
        read(tmp_path / "absent")
    with pytest.raises(InputError, match="holds no file"):
        read(tmp_path)
    with pytest.raises(UsageError, match="no input format 'pdf'"):
        read(tmp_path, input_format="pdf")
    with pytest.raises(UsageError, match="no markup 'tex'"):
        read(tmp_path, markup="tex")


@pytest.mark.parametrize("name", ["a.jsonl", "a.md"])
def test_fingerprints_follow_the_content_and_the_reading(save, name):
    def fingerprint(**options):
        return open_sources([path], ReadOptions(**options))[0].fingerprint

    path = save(name, jsonl(*ROWS))
    first = fingerprint()
    assert first == fingerprint(mirror="http://127.0.0.1") != fingerprint(markup="html")
    os.utime(path, (0, 0))
    assert fingerprint() != first


def test_articles_from_python():
    given = [TEA, Redirect("Chai", "Tea"), Article("3", "Title only", ""), Article("4", "", " ")]
    assert records_of([ArticleSource(given)]) == [*given[:3], Skipped("4", "empty")]
    with pytest.raises(UsageError, match="three strings"):
        records_of([ArticleSource([Article(1, "Tea", "Hot")])])


@pytest.mark.parametrize(
    ("name", "articles", "others"),
    [
        ("enwiki-206-pages.xml.bz2", 98, 108),
        ("bgwiki-utf16.xml.bz2", 1, 2),
        ("elwikivoyage-multistream.xml.bz2", 16, 1),
        ("jawiki-wikitext.jsonl.gz", 205, 1),
        ("Q748282-en.html", 1, 0),
    ],
)
def test_real_samples(data, name, articles, others):
    kinds = Counter(isinstance(record, Article) for record in read(data / "samples" / name))
    assert (kinds[True], kinds[False]) == (articles, others)


def write_parquet(path, rows):
    path.parent.mkdir(exist_ok=True)
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path, row_group_size=1)
    return path


def test_a_downloaded_data_set(save, tmp_path, monkeypatch):
    save("README.md", "# Drinks\nA data set.")
    save("dataset_info.json", '{"description": "A data set."}')
    rows = [row | {"text": row["text"].encode(), "vector": [0.5], "id": int(row["id"])} for row in ROWS]
    path = write_parquet(tmp_path / "data/train.parquet", rows)
    assert [record for record in read(tmp_path) if isinstance(record, Article)] == [TEA, MILK]
    with pytest.raises(InputError, match="is corrupt"):
        read(save("cut.parquet", path.read_bytes()[:-9]))
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(MissingExtraError, match="'parquet' extra"):
        read(tmp_path)


def test_chosen_columns_of_parquet(tmp_path):
    path = write_parquet(tmp_path / "a", [{"sku": 1, "name": float("nan"), "page": {"lead": "Hot"}}])
    assert read(path, id_column="sku", text_columns="page.lead") == [Article("1", "", "Hot")]
    with pytest.raises(InputError, match="it has: sku, name, page"):
        read(path)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("dump.xml.7z", b"7z\xbc\xaf\x27\x1c\0\4", r"7z x -so \S*dump.xml.7z \| esrel index -"),
        ("sheet.xlsx", b"PK\3\4\x14\0", "save it as CSV"),
        ("data.arrow", b"ARROW1\0\0", "no format that esrel can tell"),
    ],
)
def test_a_folder_whose_data_cannot_be_read_is_an_error(save, tmp_path, name, content, message):
    save("README.md", "A data set.")
    for path in save(name, content), tmp_path:
        with pytest.raises(InputError, match=message):
            read(path)


@pytest.mark.parametrize(
    "form",
    [
        "<DOC>\n<DOCNO> {} </DOCNO>\n<DATE>May</DATE><HL><P>{}</P></HL>\n<TEXT><P>{}</P></TEXT>\n</DOC>\n",
        "<doc><docno>{}</docno><title>{}</title><author>Me</author><text>{}</text></doc>",
        '<DOC id="{}" type="story">\n<HEADLINE>{}</HEADLINE>\n{}\n</DOC>\n',
        "<DOC><DOCNO>{}</DOCNO><DOCHDR>HTTP 200</DOCHDR><html><title>{}</title><p>{}</html></DOC>",
    ],
)
def test_trec_documents(save, form):
    content = form.format("d1", "Reed", "Reeds &amp; rushes") + form.format("d2", "Oak", "Oaks, 1 < 2")
    assert read(save("la0101", content)) == [
        Article("d1", "Reed", "Reeds & rushes"),
        Article("d2", "Oak", "Oaks, 1 < 2"),
    ]
    with pytest.raises(InputError, match="cut short"):
        read(save("la0101", content[:-9]))
    with pytest.raises(InputError, match="needs one <DOC>"):
        read(save("la0101", re.sub("(?i)</doc>", "", content, count=1)))


@pytest.mark.parametrize("name", ["collection.tsv", "collection.txt"])
def test_ids_and_texts_with_no_header(save, name):
    texts = ['"Reeds, name, title, bend.', "Oaks stand.", 'A plank of 12"']
    content = "".join(f"{id}\t{text}\n" for id, text in enumerate(texts))
    assert read(save(name, content)) == [Article(str(id), "", text) for id, text in enumerate(texts)]


def test_a_table_with_no_header_as_a_spreadsheet_saves_it(save):
    assert read(save("a.csv", "Drinks;;\n;;\n1;Tea is hot.;\n")) == [Article("1", "", "Tea is hot.")]


def test_other_columns_with_no_header_go_by_number(save):
    path = save("a.csv", "1,Tea,Tea is hot.\n2,Rum,Rum is dark.\n")
    assert read(path, title_column="2", text_columns="3")[1] == Article("2", "Rum", "Rum is dark.")
    for doubtful in path, save("labels.tsv", "1\tTea is hot.\n1\tRum is dark.\n"):
        with pytest.raises(InputError, match="--text-column"):
            read(doubtful)
    assert read(save("docs.tsv", "D1\thttp://x\tTea\tTea is hot.\n")) == [Article("D1", "Tea", "Tea is hot.")]
