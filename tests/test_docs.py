"""The docs' examples run, their links resolve, and they name every command, option and function."""

import csv
import inspect
import re
import secrets
import shlex
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
import typer

import esrel
from esrel import evaluation, kibana, search
from esrel.cli.app import COMMANDS, build_app
from esrel.errors import IndexNotFoundError
from tests.plain import TEXT
from tests.sample import WIKI
from tests.shell import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```(sh|console|python|toml|json)\n(.*?)^```", re.DOTALL | re.MULTILINE)
NUMBER = re.compile(r"\d+\.\d+")
KINDS = {"bird": ["owl", "eagle", "duck"], "tree": ["oak", "elm", "pine"], "metal": ["iron", "gold"]}
WORDS = ["Coffee", "Tea", "Oak", "Owl", "Violin", "Insulin"]
FILES = {
    "pairs.csv": "sparrow,bird\ncoffee,tea\n",
    "terms.txt": "insulin\n",
    "rated.csv": "coffee,tea,8\noak,elm,7\nowl,gold,1\nviolin,piano,9\nMars,milk,2\n",
    "labelled.tsv": "owl\tbird\ttrue\nowl\ttree\tfalse\n",
    "queries.jsonl": "".join(f'{{"_id": "{word}", "text": "{word}"}}\n' for word in WORDS),
    "qrels.tsv": "query-id\tcorpus-id\tscore\n" + "".join(f"{word}\t{word}\t1\n" for word in WORDS),
    "page.wiki": "'''Oak''' is a [[tree]].",
    "products.csv": "sku,name,summary,details\n1,Teapot,A pot for tea.,Made of iron.\n",
}


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder with the files that the examples name."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(WIKI, "dump.xml")
    for name, text in FILES.items():
        Path(name).write_text(text)
    words = [*KINDS, *(kind for kinds in KINDS.values() for kind in kinds)]
    links = {kind: f"001 @ {words.index(word):08} n 0000" for word, kinds in KINDS.items() for kind in kinds}
    Path("WordNet-3.0").mkdir()
    synsets = (
        f"{number:08} 03 n 01 {word} 0 {links.get(word, '000')} |\n" for number, word in enumerate(words)
    )
    Path("WordNet-3.0/data.noun").write_text("".join(synsets))
    assert run("demo").status == 0


def fill_in(sheet):
    with sheet.open(encoding="utf-8-sig") as file:
        header, *rows = csv.reader(file)
    for name in ("first.csv", "second.csv"):
        with Path(name).open("w", newline="") as file:
            # A word of the title is central.
            csv.writer(file).writerows(
                [header, *([a, w, 7 if w.lower() in a.lower() else 2, k] for a, w, _, k in rows)]
            )


def shell(line, monkeypatch):
    match shlex.split(line, comments=True):
        case ["export", *settings]:
            for setting in settings:
                monkeypatch.setenv(*setting.split("=", 1))
        case ["unset", name]:
            monkeypatch.delenv(name)
        case ["esrel", *arguments, ">", file]:
            Path(file).write_text(shell(shlex.join(["esrel", *arguments]), monkeypatch))
        case ["esrel", *arguments]:
            outcome = run(*arguments)
            assert outcome.status == 0, (line, outcome.err)
            if arguments[:2] == ["layout", "sample"]:
                fill_in(Path(arguments[2]))
            return outcome.out
        case _:
            pytest.fail(f"Cannot run {line}")
    return ""


def run_examples(text, monkeypatch):
    names = {}
    for language, block in EXAMPLE.findall(text):
        if language == "python":
            exec(block, names)
        elif language == "json":
            Path("body.json").write_text(block)
        elif language == "toml":
            Path("esrel.toml").write_text(block)
            shell("esrel info --config esrel.toml", monkeypatch)
        elif language == "sh":
            for line in block.splitlines():
                shell(line, monkeypatch)
        else:
            for line, _, shown in (example.partition("\n") for example in block.split("$ ")[1:]):
                printed = shell(line, monkeypatch)
                assert NUMBER.sub("0", printed) == NUMBER.sub("0", shown)
                # The last digits depend on the processor.
                expected = pytest.approx(list(map(float, NUMBER.findall(shown))), abs=0.01)
                assert list(map(float, NUMBER.findall(printed))) == expected


def pages(*, with_server):
    found = {page.name: "".join(block for _, block in EXAMPLE.findall(page.read_text())) for page in PAGES}
    needs = {name: "my-" in code for name, code in found.items() if code}
    return [pytest.param(page, id=page.name) for page in PAGES if needs.get(page.name) is with_server]


@pytest.mark.parametrize("page", pages(with_server=False))
def test_examples(page, desk, monkeypatch):
    run_examples(page.read_text(), monkeypatch)


@pytest.mark.parametrize("page", pages(with_server=True))
def test_examples_with_a_cluster(page, desk, monkeypatch, url, plain):
    prefix, keyword = f"docs-{secrets.token_hex(4)}-", {"type": "keyword"}
    documents = {
        one.title: {"title": one.title, "text": one.text, "keywords": one.title.split(), "tenant": "acme"}
        for one in esrel.open("demo").store.articles()
    }
    plain(
        documents,
        {"title": TEXT, "text": TEXT, "keywords": keyword, "tenant": keyword},
        name=f"{prefix}articles",
    )
    text = page.read_text().replace("http://localhost:9200", url).replace("my-", prefix)
    try:
        run_examples(text.replace("esrel publish", f"esrel publish --results {prefix}results"), monkeypatch)
    finally:
        with suppress(IndexNotFoundError):
            esrel.drop(f"{prefix}wiki", url=url)


@pytest.mark.parametrize("name", [name for commands in COMMANDS.values() for name in commands])
def test_every_command_and_option_is_documented(name):
    reference, command = (ROOT / "docs" / "cli.md").read_text(), typer.main.get_command(build_app())
    for word in name.split():
        command = command.commands[word]
    assert re.search(rf"^\| `{name}[ `]", reference, re.MULTILINE)
    assert f"`esrel {name}" in command.help
    for names in ([*one.opts, *one.secondary_opts] for one in command.params if one.opts[0].startswith("-")):
        assert any(re.search(f"`{option}[ `]", reference) for option in names), names


def test_every_public_name_is_documented():
    reference = (ROOT / "docs" / "api.md").read_text()
    functions = [name for module in (search, kibana, evaluation) for name in module.__all__ if name.islower()]
    methods = [name for name, _ in inspect.getmembers(esrel.Index) if not name.startswith("_")]
    assert [
        n for n in (*esrel.__all__, *methods, *functions) if not re.search(rf"\b{n}[`()]", reference)
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]
