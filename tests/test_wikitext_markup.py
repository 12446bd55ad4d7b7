"""Each kind of markup, as wikitext and what a reader sees.

In what is expected, <b>, <i>, <a>, <c> and <l> stand round bold, italic, anchor, caption and list spans.
"""

import pickle

import pytest

from esrel.article import LEAD, MAX_HEIGHT, STYLES, Section
from esrel.sources.wikitext import Namespaces, parse_wikitext

LETTERS = {int(style): name[0] for name, style in STYLES.items()}


def shown(wikitext, **options):
    article = parse_wikitext(wikitext, **options)
    tags = [(start, 1, -end, style, f"<{LETTERS[style]}>") for start, end, style in article.spans]
    tags += [(end, 0, -start, -style, f"</{LETTERS[style]}>") for start, end, style in article.spans]
    text = article.text
    for offset, *_, tag in sorted(tags, reverse=True):
        text = text[:offset] + tag + text[offset:]
    return text


EMPHASIS = {
    "''''oak''''": "'<b>oak'</b>",
    "'''''oak'''''": "<b><i>oak</i></b>",
    "''''''oak'''''": "'<b><i>oak</i></b>",
    "'''''oak''' elm''": "<i><b>oak</b> elm</i>",
    "'''''oak'' elm'''": "<b><i>oak</i> elm</b>",
    "''oak'''''elm'''": "<i>oak</i><b>elm</b>",
    "'''''oak\nelm": "<b><i>oak</i></b> elm",
    "de l'''amour'' et '''vie'''": "de l'<i>amour</i> et <b>vie</b>",
    "'''oak''' et l'''amour''": "<b>oak</b> et l'<i>amour</i>",
    "a'' oak ''b": "a <i>oak</i> b",
    "''{{unknown}}'' oak": "oak",
    "''oak''<ref>x</ref>''elm''": "<i>oak</i><i>elm</i>",
    "''Tern''{{'}}s": "<i>Tern</i>'s",
    "[[a|''oak]] elm": "<i><a>oak</a></i> elm",
    "<STRONG class=x>oak '''elm'''</strong> <em>ash</em>": "<b>oak elm</b> <i>ash</i>",
    "<b>oak<br>elm</b>": "<b>oak\nelm</b>",
    "<i>oak\n\nelm</b>": "<i>oak</i>\nelm",
}
LINKS = {
    "[[oak]][[elm]] [[ash]]": "<a>oak</a><a>elm</a> <a>ash</a>",
    "[[Oak|tree]]s [[oak]]'s [[oak]]<nowiki/>en": "<a>trees</a> <a>oak</a>'s <a>oak</a>en",
    "[[Дуб]]ы [[wikt:oak|oak]]s": "<a>Дубы</a> <a>oaks</a>",
    "[[Bath (town)|]] [[Help:Bath, Avon|]]": "<a>Bath</a> <a>Bath</a>",
    "[[CSI: Miami]] [[:fr:Chêne]]": "<a>CSI: Miami</a> <a>fr:Chêne</a>",
    "oak[[ zh-min-nan:X]][[ category : Y ]][[カテゴリ:木]]": "oak",
    "[[:File:A.jpg|photo]] [[Media:A.jpg|copy]]": "<a>photo</a> <a>copy</a>",
    "[[a|oak [[elm]] ash]]": "oak <a>elm</a> ash",
    "[[a|b|c]] [[a|see [1]]]": "<a>b|c</a> <a>see [1]</a>",
    "[[oak\n\nelm]] [[ash": "oak\nelm ash",
    "[HTTPS://x.org/a?b=c ''oak'' tree] [//x.org elm]s": "<a><i>oak</i> tree</a> <a>elm</a>s",
    "[http://x.org oak [[elm]]]": "<a>oak</a> <a>elm</a>",
    "at http://x.org/a_b [sic] [note: oak]": "at http://x.org/a_b [sic] [note: oak]",
}
CAPTIONS = {
    "[[Image:A.jpg|Oak|thumb|upright=1.2|left|link=|200 px]]": "<c>Oak</c>",
    "[[File:A.jpg|thumb|first|E = mc]]": "<c>E = mc</c>",
    "a [[File:A.jpg|thumb|x200px]] b": "a b",
    "a [[File:A.svg|20px|Flag]] b": "a b",
    "[[File:A.jpg|thumb|''Oak\nelm]] ash": "<i><c>Oak elm</c></i>\nash",
    "[[File:A.jpg|thumb|By [http://x.org Ann]]]": "<c>By <a>Ann</a></c>",
    "[[File:A.jpg|thumb|Oak [[File:B.png|9px]] [[w:Elm|elm]]]]": "<c>Oak <a>elm</a></c>",
    "[[File:A.jpg|thumb|Key\n{|\n| oak || elm\n|}]]": "<c>Key\noak\nelm</c>",
    "[[ファイル:A.jpg|樫|サムネイル|右|200ピクセル]]": "<c>樫</c>",
    "[[Datei:A.jpg|mini|hochkant=2]][[Fichier:A.jpg|vignette]][[Файл:A.jpg|мини|200пкс]]": "",
    "[[Delwedd:A.jpg|Derwen]]": "<c>Derwen</c>",
    '<gallery caption="Trees">\nA.jpg|alt=x|Oak\nB.jpg|Elm<ref>a\nb|c</ref>\n</gallery>': (
        "<c>Trees</c>\n<c>Oak</c>\n<c>Elm</c>"
    ),
    "<imagemap>\n# note\nFile:A.jpg|thumb|Oak\nrect 0 0 9 9 [[Elm|elm]]\n</imagemap>": "<c>Oak</c>",
}
BLOCKS = {
    "\ufeffoak\r\nelm\r\n\r\n\r\nash\r\n----\r\nyew": "oak elm\nash\nyew",
    "#oak\n#*elm\n*\nash": "<l>oak</l>\n<l>elm</l>\nash",
    "; [[a|b: c]] : d: e": "<a><l>b: c</l></a>\n<l>d: e</l>",
    "<ul><li>oak<li>elm</li></ul>ash": "<l>oak</l>\n<l>elm</l>\nash",
    "<onlyinclude>* oak</onlyinclude>": "<l>oak</l>",
    "{|\n|+ align=top | Trees\n! a !! scope=col | b\n|-\n| [[x|c]] || ''d || e\n|} f": (
        "Trees\na\nb\n<a>c</a>\n<i>d</i>\ne\nf"
    ),
    ":{|\n| a\n {| border=1\n | b\n |}\n| c\n* d\n|}\n! e": "a\nb\nc\n<l>d</l>\n! e",
    '{{table top}}\n! scope="row" | oak\n| colspan=2 {{yes}}\n|}': "oak",
    "<table><tr><th>oak<td>elm</table>": "oak\nelm",
    "<poem>\noak\nelm\n</poem>": "oak\nelm",
}
LITERALS = {
    "<nowiki>* ''[[a]]'' {{b}} <b> __TOC__ &lt;</nowiki>": "* ''[[a]]'' {{b}} <b> __TOC__ <",
    "a<pre>\n== b ==\n* c</pre>": "a\n== b ==\n* c",
    "<syntaxhighlight lang=c>a[[0]] &lt;</syntaxhighlight>": "a[[0]] &lt;",
    "<code>''oak''</code> List<T> 1 < 2": "<i>oak</i> List<T> 1 < 2",
    "{{box|<math>}}</math>}}oak": "oak",
    "o<!-- <ref> -->ak\n<!-- a -->\nelm <nowiki><!--</nowiki> ash<!-- yew": "oak elm <!-- ash",
    "oak <ref>elm <nowiki>ash": "oak elm ash",
    '<REF name="a<b">x</Ref >oak<references>\n<ref>y</ref></references>': "oak",
    "__NOTOC__ __目次__ __init__ -{zh-hans:树;zh-hant:樹}-": "__init__ 树",
    "&#39;&#39;a&#x27;' &amp;lt; &notation; R&D co&shy;op&#1;": "''a'' &lt; &notation; R&D coop",
    "a\x01b\x16c\x1bd": "abcd",
}
TEMPLATES = {
    "{{box|a={{lang|la|x}}\n|b=\n{|\n|c\n|}\n}}oak }} {{elm": "oak elm",
    "{{{1|oak}}} {{{2}}} {{#if:a|b}} {{formatnum:12}}": "oak 12",
    "{{Nowrap|1=a = [[b|c]]}} {{lang-de|{{small|Eiche}}}}": "a = <a>c</a> Eiche",
    "{{convert|5|to|6|km|mi}}, {{convert|6|ft|2|in|m}}, {{cvt|9|C|0}}": "5 to 6 km, 6 ft 2 in, 9 °C",
    "{{仮リンク|樫|en|Oak}}と{{仮リンク|楡 (木)|en|Elm|label=楡}}": "<a>樫</a>と<a>楡</a>",
    "{{nihongo|'''Oak'''|樫|kashi}}": "<b>Oak</b> (樫, kashi)",
    "{{frac|1|2|3}} {{frac|4}} {{val|3|e=8|u=m}}": "1 2/3 1/4 3×10^8 m",
    "a{{snd}}{{as of|2020|lc=y}}": "a – as of 2020",
    "a{{quote|text=b}}{{plainlist|\n* c\n* d}}": "a\nb\n<l>c</l>\n<l>d</l>",
}
TIDYING = {
    "'''Oak''' ({{IPA|x}}; {{audio|y}}), a tree": "<b>Oak</b>, a tree",
    "Ann ({{IPA|x}}; born 1900, {{y}}) is": "Ann (born 1900) is",
    "Oak ([[Greek]]: ''{{x}}'') is": "Oak is",
    "樫（{{IPA|x}}、かし）は（{{y}}）木": "樫（かし）は木",
    "oak, {{x}}, elm {{y}}. f() {{z}} .5": "oak, elm. f() .5",
    "* {{cite book|x}}.\n* {{y}} – oak": "<l>oak</l>",
}


@pytest.mark.parametrize(
    ("wikitext", "expected"), (EMPHASIS | LINKS | CAPTIONS | BLOCKS | LITERALS | TEMPLATES | TIDYING).items()
)
def test_markup(wikitext, expected):
    assert shown(wikitext) == expected


def test_a_wikis_own_namespaces_add_to_the_built_in_ones():
    welsh = pickle.loads(pickle.dumps(Namespaces(frozenset({"Ffeil sain"}), frozenset({"Dosbarth"}))))
    wikitext = "[[ffeil_sain:A.ogg|Cân]][[Dosbarth:Coed]][[Category:Trees]]"
    assert shown(wikitext, namespaces=welsh) == "<c>Cân</c>"
    assert shown(wikitext) == "<a>Cân</a><a>Dosbarth:Coed</a>"


def test_the_title_is_kept_and_is_only_text():
    article = parse_wikitext("{{PAGENAME}}", id="7", title="''Oak''")
    assert (article.id, article.title, article.text, article.spans) == ("7", "''Oak''", "''Oak''", ())


@pytest.mark.parametrize(
    ("wikitext", "heading", "depth"),
    [
        ("== ''Oak'' [[a|tree]]<ref>x</ref> == <!-- c -->", "Oak tree", 1),
        ("=== Oak ==", "= Oak", 1),
        ("======= Oak =======", "= Oak =", 5),
        ("{{anchor|a}}===Oak<br>tree===", "Oak tree", 2),
        ("<h4 id=a>Oak</h4>", "Oak", 3),
        ("== {{unknown}} ==", "", 1),
    ],
)
def test_headings(wikitext, heading, depth):
    article = parse_wikitext(f"Lead\n{wikitext}\nBody")
    assert article.sections == (LEAD, Section(len("Lead\n"), heading, depth, 1))
    assert article.text.splitlines() == [line for line in ("Lead", heading, "Body") if line]


@pytest.mark.parametrize("wikitext", ["== a == b", " == a ==", "==", "<nowiki/>== a ==", "{{b|\n== a ==\n}}"])
def test_lines_that_are_no_headings(wikitext):
    assert parse_wikitext(wikitext).sections == (LEAD,)


def test_height_is_capped():
    sections = parse_wikitext("== a ==\n" * (MAX_HEIGHT + 2)).sections
    assert [section.height for section in sections] == [*range(MAX_HEIGHT + 1), MAX_HEIGHT, MAX_HEIGHT]
