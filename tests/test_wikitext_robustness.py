"""Hard input: limits, unclosed markup in bulk, and random pages."""

from itertools import pairwise

import mwparserfromhell
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from esrel.article import LEAD, MAX_DEPTH, MAX_HEIGHT, MAX_TEXT_LENGTH, Style
from esrel.errors import LimitError
from esrel.sources.wikitext import is_disambiguation, parse_wikitext, redirect_target
from esrel.sources.wikitext.marks import MAX_NESTING

MARKUP = """
    {{ }} {{{ }}} [[ ]] [ ] | || ! !! = == ' '' ''' ''''' ( ) ; : , . * # < > & -{ }- __TOC__ oak 樫 s
    <ref> </ref> <ref/> <!-- --> <nowiki> </nowiki> <pre> </pre> <gallery> </gallery> <poem> </poem>
    <b> </b> <i> </i> <li> </li> <h2> </h2> <br> &nbsp; &#1; &#10; &#xD800;
    [[File:a| [[Category: [[w:a| [http://a {{lang|a| {{convert| {{frac| {{ill| {{nihongo|
"""
LINE_STARTS = ["\n" + start for start in ("", "\n", "{|", "|}", "|-", "|", "*", ";", "==")]
FRAGMENTS = [*MARKUP.split(), *LINE_STARTS, " ", "\r\n", "==\n", "\x05", "\ud800"]
PAGES = st.lists(st.sampled_from(FRAGMENTS), min_size=5, max_size=60).map("".join) | st.text()


def assert_well_formed(article):
    text = article.text
    assert all(line and line == line.strip(" ") and "  " not in line for line in text.split("\n")) or not text
    assert all(character >= " " or character == "\n" for character in text)
    for start, end, style in article.spans:
        assert type(style) is int
        assert style in list(Style)
        assert 0 <= start < end <= len(text)
        assert text[start] not in " \n"
        assert text[end - 1] not in " \n"
    for style in Style:
        spans = sorted(span for span in article.spans if span[2] == style)
        assert all(first[1] <= second[0] for first, second in pairwise(spans))
    assert article.sections[0] == LEAD
    for before, section in pairwise(article.sections):
        assert before.start <= section.start <= len(text)
        assert text.startswith(section.heading, section.start)
        assert 1 <= section.depth <= MAX_DEPTH
        assert section.height == min(before.height + 1, MAX_HEIGHT)


@settings(derandomize=True, deadline=None, database=None, max_examples=600)
@given(PAGES)
def test_any_page_gives_a_well_formed_article(wikitext):
    assert_well_formed(parse_wikitext(wikitext))


WORDS = st.sampled_from(["oak", "elm tree", "樫", "café"])
INLINE = st.builds(
    str.format,
    st.sampled_from(
        ["{}", "''{}''", "'''{}'''", "[[{}]]", "[[a|{}]]", "{{{{a|b={}}}}}", "<!--{}-->", "<u>{}</u>"]
    ),
    WORDS,
)
LINE = st.builds(
    str.format, st.sampled_from(["{}", "* {}", "== {} =="]), st.lists(INLINE, min_size=1).map(" ".join)
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(LINE, max_size=8).map("\n".join))
def test_sound_markup_reads_as_in_mwparserfromhell(wikitext):
    article, tree = parse_wikitext(wikitext), mwparserfromhell.parse(wikitext)
    assert article.text.split() == tree.strip_code().split()
    assert article.styled(Style.ANCHOR) == [str(link.text or link.title) for link in tree.filter_wikilinks()]
    for style, tag in ((Style.BOLD, "b"), (Style.ITALIC, "i")):
        assert article.styled(style) == [str(node.contents) for node in tree.filter_tags() if node.tag == tag]
    assert len(article.sections) == len(tree.filter_headings()) + 1


@pytest.mark.parametrize(
    "unclosed",
    [
        *[
            "{{a|",
            "{{{",
            "}}",
            "[[a|",
            "[[File:a|",
            "[",
            "]]",
            "[http://a b",
            "-{",
            "({{a}}",
            "&a",
            "'",
            "''' ",
        ],
        *["<ref>", "<ref ", "<nowiki>", "<gallery>", "<!--", "<b>a", "<b ", "<h2>a", "\n{|", "=", ";", " "],
    ],
)
def test_unclosed_markup_takes_linear_time(unclosed):
    """At this size, a pass that looked ahead from each opener would run for many minutes."""
    wikitext = "oak\n" + unclosed * 200_000
    assert parse_wikitext(wikitext).text.startswith("oak")
    assert not is_disambiguation("Oak", wikitext)
    assert redirect_target("#REDIRECT" + unclosed * 200_000) is None


@pytest.mark.parametrize(("opener", "closer"), [("{{nowrap|", "}}"), ("[[a|", "]]")])
def test_nesting_is_limited(opener, closer):
    assert parse_wikitext(opener * MAX_NESTING + "oak" + closer * MAX_NESTING).text == "oak"
    with pytest.raises(LimitError, match="more than 100 deep"):
        parse_wikitext(opener * 100_000 + "oak" + closer * 100_000)


@pytest.mark.parametrize(
    "unclosed", ["[[a|", "[", "[//a ", "<b>", "<b ", "{", "\n=", "\n{|", "&", "''", "[[a]]"]
)
def test_arguments_take_linear_time(unclosed):
    assert parse_wikitext("oak {{nowrap|" + unclosed * 50_000 + " }}").text.startswith("oak")


def test_templates_cannot_multiply_the_work():
    with pytest.raises(LimitError, match="more than 5 times"):
        parse_wikitext("{{nowrap|" * 90 + "[[oak]] " * 5000 + "}}" * 90)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(PAGES, PAGES)
def test_any_rendered_text_gives_a_well_formed_article(wikitext, rendered):
    assert_well_formed(parse_wikitext(wikitext, rendered=rendered))


def test_unclosed_brackets_are_no_nesting():
    assert parse_wikitext("{{ " * 1000 + "{{nowrap|oak}}").text == "oak"


def test_length_is_limited():
    assert parse_wikitext("<!--".ljust(MAX_TEXT_LENGTH)).text == ""
    with pytest.raises(LimitError, match="longer than 10,000,000 characters"):
        parse_wikitext("a" * (MAX_TEXT_LENGTH + 1))
