"""Folders of text, Markdown and HTML."""

import gzip
import io
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from esrel.article import Style
from esrel.errors import LimitError
from esrel.sources import open_sources
from esrel.sources.html import parse_html
from esrel.sources.markdown import parse_markdown

HTML = """<!DOCTYPE html><html><head><title>Tea | Shop</title><style>p {}</style></head><body>
<nav>Home</nav><h1>Tea</h1><table class="infobox"><tr><td>Facts</td></tr></table>
<p><strong>Green <em>tea</em></strong>s are
   a <a href="x">drink</a>.<sup class="reference">[1]</sup></p><!-- Note -->
<h2>Kinds<span class="mw-editsection">edit</span></h2><ul><li>Sencha</li><li>Matcha</li></ul>
<h3>Cups</h3><figure><img src="c.png"><figcaption>A cup</figcaption></figure>
<ol class="references"><li>A book</li></ol><div style="display: none">Hidden</div></body></html>"""
MARKDOWN = """---
tags: drinks
---
# Tea
**Green *tea***s are a [drink](x).
## Kinds
- Sencha
- Matcha
### Cups
![A cup](c.png)
"""


def read(*paths):
    return [record for source in open_sources(paths) for batch in source.batches() for record in batch.read()]


@pytest.mark.parametrize(("parse", "text"), [(parse_html, HTML), (parse_markdown, MARKDOWN)])
def test_layout(parse, text):
    article = parse(text, id="1", title="")
    assert article.title == "Tea"
    assert article.text == "Green teas are a drink.\nKinds\nSencha\nMatcha\nCups\nA cup"
    assert {style: article.styled(style) for style in Style} == {
        Style.BOLD: ["Green tea"],
        Style.ITALIC: ["tea"],
        Style.ANCHOR: ["drink"],
        Style.CAPTION: ["A cup"],
        Style.LIST: ["Sencha", "Matcha"],
    }
    assert article.sections == ((0, "", 0, 0), (24, "Kinds", 1, 1), (44, "Cups", 2, 2))


def test_several_top_headings_are_sections():
    article = parse_markdown("---\ntitle: 'Tea'\n---\n# Kinds\n## Green\n# Cups\n", id="1", title="")
    assert article.title == "Tea"
    assert [section.depth for section in article.sections] == [0, 1, 2, 1]


def test_only_the_main_part_of_a_page_is_text():
    assert parse_html("<div>Menu</div><main>Tea</main>Legal", id="1", title="").text == "Tea"


def test_stray_tags_lose_no_text():
    assert parse_html("<p>Tea</p></body></html><p>Milk", id="1", title="").text == "Tea\nMilk"
    assert parse_markdown("Use <script> here.\n\nMilk", id="1", title="").text.endswith("Milk")


@pytest.mark.parametrize("html", ["<div>" * 1500, "<nav>" + "<div>" * 5000])
def test_deep_nesting_is_refused(html):
    with pytest.raises(LimitError):
        parse_html(html + "Tea", id="1", title="")


PIECES = [
    "<b>",
    "</b>",
    "<h1>",
    "</h1>",
    "<h2>",
    "</h2>",
    "<li>",
    "<nav>",
    "</nav>",
    "<br>",
    " ",
    "é",
    "&#0;",
]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_html_gives_spans_and_sections_inside_the_text(html):
    article = parse_html(html, id="1", title="")
    assert all(0 <= start < end <= len(article.text) for start, end, _ in article.spans)
    assert list(article.sections) == sorted(article.sections, key=lambda section: section.start)
    assert all(article.text.startswith(heading, start) for start, heading, *_ in article.sections)


def test_a_folder_is_one_source_with_paths_as_ids(tmp_path):
    (tmp_path / "drinks").mkdir()
    (tmp_path / "drinks/tea.MD").write_text(MARKDOWN)
    (tmp_path / "black_coffee.txt").write_text("Café crème", encoding="utf-16")
    (tmp_path / "water.html").write_text('<meta charset="koi8-r"><p>Вода', encoding="koi8-r")
    (tmp_path / "README").write_text("Our drinks")
    assert len(open_sources([tmp_path])) == 1
    assert [(article.id, article.title, article.text[:10]) for article in read(tmp_path)] == [
        ("README", "README", "Our drinks"),
        ("black_coffee.txt", "black coffee", "Café crème"),
        ("drinks/tea.MD", "Tea", "Green teas"),
        ("water.html", "water", "Вода"),
    ]


def test_files_of_one_name_get_longer_ids(tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "index.md").write_text(folder)
    assert [article.id for article in read(tmp_path / "a", tmp_path / "b/index.md")] == [
        "a/index.md",
        "b/index.md",
    ]


def test_an_unreadable_document_is_named_and_the_rest_are_read(tmp_path):
    (tmp_path / "a.md.gz").write_bytes(gzip.compress(b"Milk")[:-9])
    (tmp_path / "b.md").write_text("Tea")
    skipped, article = read(tmp_path)
    assert (skipped.title, skipped.fault, article.text) == ("a.md.gz", True, "Tea")


def test_a_page_on_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(HTML.encode())))
    assert [article.title for article in read("-")] == ["Tea"]


def test_wikitext_saved_as_text(tmp_path):
    (tmp_path / "a.txt").write_text("{{Infobox|fuel=coke}}\nA '''kiln''' is an [[oven]].<ref>Book</ref>")
    (tmp_path / "b.txt").write_text(code := "Write rows[[first]] for {{name}}.")
    assert [article.text for article in read(tmp_path)] == ["A kiln is an oven.", code]


def test_restructured_text(tmp_path):
    (secret := tmp_path / "secret").write_text("Hidden")
    (tmp_path / "a.rst").write_text(
        "Kilns\n=====\n\n.. image:: kiln.png\n   :width: 200\n\n.. toctree::\n\n   other\n\n"
        f".. include:: {secret}\n\nA **kiln** fires :ref:`wet clay <clay>`.\n\nUse\n---\n\n"
        ".. py:function:: fire(pot)\n   :noindex:\n\n   Heats a pot.\n"
    )
    (article,) = read(tmp_path / "a.rst")
    assert (article.title, article.text) == ("Kilns", "A kiln fires wet clay.\nUse\nfire(pot)\nHeats a pot.")
    assert (article.styled(Style.BOLD), article.sections[1].heading) == (["kiln"], "Use")
