import bz2
import csv
import gzip
import io
import lzma
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from esrel.errors import InputError, LimitError
from esrel.evaluation.labelled import read_labelled
from esrel.files import read_text
from esrel.tables import PAIR_NAMES, read_pairs, read_table, read_terms

PAIRS = [("coffee", "tea"), ("ice cream", "cake")]


@pytest.fixture
def save(tmp_path):
    def save(content):
        path = tmp_path / "file"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.mark.parametrize(
    "content",
    [
        "coffee,tea\nice cream,cake",
        "coffee\ttea\r\nice cream\tcake\r\n",
        "coffee;tea;7,5\rice cream;cake;6,25\r",
        "coffee | tea\nice cream | cake\n",
        'coffee   tea 7,5\n"ice cream" cake 6,5 \n',
        '"coffee", "tea"\n\n  \n,\n"ice cream", "cake"\n,\n',
        "sep=;\nWord 1;WORD_2;\ncoffee;tea;\nice\xa0cream;cake;\n",
        '# Made by "us, today\ncoffee,tea\n# More\nice cream,cake\n',
        "Drinks report,\n,\ncoffee,tea\nice cream,cake\n",
        "Drinks\nExported:,2020\nword1,word2\ncoffee,tea\nice cream,cake\n",
        "score,word2,word1\n1,tea,coffee\n2,cake,ice cream\n",
        "Word 1,Word 2,1,2\ncoffee,tea,7,8\nice cream,cake,6,5\n",
        "hyponym,hypernym\ncoffee,tea\nice cream,cake\n",
        "product,other,score\ncoffee,tea,1\nice cream,cake,2\n",
    ],
)
def test_pairs_as_people_save_them(save, content):
    assert read_pairs(save(content)) == PAIRS


@pytest.mark.parametrize("module", [bz2, gzip, lzma])
def test_compressed_files_are_read_whole_or_not_at_all(save, module):
    packed = module.compress(b"coffee,tea\n")
    assert read_text(save(packed)) == "coffee,tea\n"
    with pytest.raises(InputError, match="cut short"):
        read_text(save(packed[:-9]))


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"coffee,tea\n")))
    assert read_pairs("-") == [("coffee", "tea")]


def test_missing_and_oversized_files(save, tmp_path):
    with pytest.raises(InputError, match="Cannot read"):
        read_text(tmp_path / "absent")
    with pytest.raises(LimitError):
        read_text(save("abc"), limit=2)


@pytest.mark.parametrize(
    ("content", "pairs"),
    [
        ("a,tea\nsource,target\n", [("a", "tea"), ("source", "target")]),
        ("source,target,8.5\n", [("source", "target")]),
        ("#metoo,C#\n", [("#metoo", "C#")]),
        (
            '"so" what\t12" single\n"open\tend\nb\tc\n',
            [('"so" what', '12" single'), ('"open', "end"), ("b", "c")],
        ),
        ('"One, two;\n# three",four\n', [("One, two;\n# three", "four")]),
    ],
)
def test_data_is_not_taken_for_syntax(save, content, pairs):
    assert read_pairs(save(content)) == pairs


def test_the_caller_settles_the_header(save):
    assert read_pairs(save("a,b\nc,d\n"), header=False) == [("a", "b"), ("c", "d")]
    assert read_pairs(save("this,that\nc,d\n"), header=True) == [("c", "d")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("coffee,tea\n\nice cream\n", "line 3: column 2 is empty"),
        ("coffee\nice cream,cake\n", "line 1: column 2 is empty"),
        ('"two\nlines",tea\n,cake\n', "line 3: column 1 is empty"),
        ("coffee,tea\nParis, France,city\n", "line 2: 3 cells, not 2"),
        ("coffee tea\nsun moon\nice cream cake\n", "line 3: 3 cells, not 2"),
        ('coffee,tea\n"open,cake\nsun,moon\n', "line 2: a quote"),
        ("coffee,tea\nword1,word2\n", "line 2: this header"),
        ("ice cream cake\n", "line 1: column 2 is empty"),
        ("word2,score\ntea,1\n", "needs a column named 'word1'"),
        ("word1,word2\n", "no pairs"),
        ("", "no pairs"),
    ],
)
def test_bad_rows_are_named(save, content, message):
    with pytest.raises(InputError, match=message):
        read_pairs(save(content))


def scores(path):
    table = read_table(path, (*PAIR_NAMES, "score"))
    column = table.column(["score"], position=2)
    return [table.number(row, column) for row in table.rows]


def test_numbers(save):
    assert scores(save("x;y;7,5\nx;y;1,250\nx;y;−２\nx;y;1e1\n")) == [7.5, 1.25, -2, 10]
    assert scores(save("Score,word1,word2\n3.5,x,y\n")) == [3.5]


@pytest.mark.parametrize("cell", ["1,250", "nan", "1e999", "n/a", "1_0", ""])
def test_doubtful_numbers_are_errors(save, cell):
    with pytest.raises(InputError, match="line 2"):
        scores(save(f"x;y;1.5\nx;y;{cell}\n"))


@pytest.mark.parametrize(
    "content",
    [
        "ice cream\n\nParis, France\nhot dog\n",
        'Term\nice cream\n"Paris, France"\nhot dog\n',
        'Things to look up\n\nterm\nice cream\n"Paris, France"\nhot dog\n',
        'term,Remarks\nice cream,checked\n"Paris, France",checked\nhot dog,checked\n',
        "count;term\n1;ice cream\n2;Paris, France\n3;hot dog\n",
        "ice cream\t9\nParis, France\t5\nhot dog\t2\n",
    ],
)
def test_terms(save, content):
    assert read_terms(save(content)) == ["ice cream", "Paris, France", "hot dog"]


def test_several_terms_on_a_line_are_refused(save):
    with pytest.raises(InputError, match="line 1: several terms"):
        read_terms(save("coffee, tea, sugar\n"))


CELLS = st.text('xyé猫 ,;|\t"\n', min_size=1, max_size=8).map(str.strip).filter(bool)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_what_a_spreadsheet_writes_comes_back(tmp_path_factory, pairs, separator):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=separator).writerows([("word1", "word2"), *pairs])
    assert read_pairs(path) == pairs


def test_labels_are_not_taken_for_words(save):
    with pytest.raises(InputError, match="two columns of words"):
        read_labelled(save("hypernym,label\nbird,true\n"))


def test_the_padding_of_fixed_width_exports(save):
    assert read_pairs(save("coffee,tea\nice cream,cake\0\0\n")) == PAIRS
