"""Files of queries and of relevance judgements."""

import gzip
import io
import sys

import pytest

from esrel.errors import InputError
from esrel.evaluation.judgements import read_judgements, read_queries

QUERIES = {"1": "green tea", "2": "rum, dark"}


@pytest.fixture
def save(tmp_path):
    def save(content):
        (tmp_path / "file").write_bytes(gzip.compress(content.encode()))
        return tmp_path / "file"

    return save


@pytest.mark.parametrize(
    "form",
    [
        '{{"_id": "{}", "text": "{}"}}\n',
        '// Exported\n{{"qid": {}.0, "query": "{}"}}\n',
        "{}\t{}\n",
        "# A note\n{}:{}\n",
        "{} {}\n",
        ".I {}\n.T\nA paper\n.W\n{}\n.A\nSomeone\n",
        "<top>\n<num> Number: 00{}\n<title> Topic: {}\n\n<desc> Description:\nMore\n</top>\n",
        "<top>\n<num> Number: {}\n<desc> Description:\n{}\n</top>\n",
        "# A note\n<top><num>{}</num><EN-title>{}</EN-title></top>\n",
        '<!-- <topic number="9"> -->\n<topic number="{}"><question>Why?</question><query>{}</query></topic>',
        '<topic type="x" id="{}"><title lang="en"><![CDATA[{}]]></title></topic>',
        "<TOPIC q=000{}><TITLE>{}</TITLE></TOPIC>",
        "<topic><identifier>{}</identifier><title>{}</title></topic>",
        "<query><number>{}</number><text>{}</text></query>",
        '<query id="{}">{}</query>',
    ],
)
def test_forms_of_queries(save, form):
    assert read_queries(save("".join(form.format(*query) for query in QUERIES.items()))) == QUERIES


@pytest.mark.parametrize(
    "content",
    [
        '[\n {"id": 1, "text": "green tea"},\n {"id": 2,\n "text": "rum, dark"}\n]',
        '```json\n{"1": " green\xa0tea", "2": "rum, dark"}\n```',
        '["green tea", "rum, dark"]',
        '{"1": "green tea", "2": "rum, dark"}',
        'Query,ID\ngreen tea,1\n"rum, dark",2\n',
        "green tea\n\nrum, dark\n",
    ],
)
def test_whole_files_of_queries_on_standard_input(monkeypatch, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    assert read_queries("-") == QUERIES


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('[{"id": 1, "text": "tea"},\n{"id": 2}]', "line 2: a query needs"),
        ('[{"id": 1, "text": "tea"},', "cut short"),
        ('["tea", 1]', "not a whole list"),
        ("\n<top><num>1</num></top>", "line 2: a topic needs"),
        ("1\ttea\n1\trum\n", "line 2: another query"),
        ("qid\n1\n", "needs a column named 'text'"),
        ("", "no queries"),
    ],
)
def test_bad_queries(save, content, message):
    with pytest.raises(InputError, match=message):
        read_queries(save(content))


@pytest.mark.parametrize(
    "content",
    [
        "#topic iter doc grade\n1 0 a 2\n% Later\n1\tQ0 b\t 0\n",
        "// Made today\nquery-id\tcorpus-id\tscore\n1\ta\t2\n1\tb\t0\n",
        "1 1 a 0\n1 2 a 2\n1 3 a 1\n1 1 b 0\n",
        "1 a L2\n1 b L0\n",
        '{"query-id": 1, "corpus-id": "a", "score": 2}\n{"query-id": 1, "corpus-id": "b", "score": 0}\n',
        '{"1": {"a": 2, "b": 0}}',
    ],
)
def test_forms_of_judgements(save, content):
    assert read_judgements(save(content)) == {"1": {"a": 2, "b": 0}}


def test_a_topic_meets_its_judgements_however_its_number_is_written(save):
    judgements = read_judgements(save("1 0 a 1\n002 0 b 1\nMB03 0 c 1\ntest-4 0 d 1\nx5 0 e 1\ny5 0 f 1\n"))
    found = [list(judgements.get(id, "")) for id in ("MB001", "2", "3", "dev-4", "5", "x5")]
    assert found == [["a"], ["b"], ["c"], [], [], ["e"]]
