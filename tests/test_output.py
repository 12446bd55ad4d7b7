"""What reaches the terminal: no control character, no password, and help that opens with what matters."""

import json

import pytest
import typer
from typer.testing import CliRunner

from esrel.cli.groups import Commands, with_groups
from esrel.cli.output import Format, redacted, write_rows
from esrel.cli.session import Session
from tests import shell

URL = "https://elastic:hunter2@localhost:1"
TITLE = "Tea\x9b2J\x7f\u202e\x1b"


@pytest.mark.parametrize("format", Format)
def test_control_characters_are_never_printed(capsys, format):
    write_rows(format, [{TITLE: TITLE, "all": [TITLE], "counts": {TITLE: 1}}])
    printed = capsys.readouterr().out
    assert "Tea" in printed
    assert set(TITLE[3] + TITLE[6:]).isdisjoint(printed)
    assert format is not Format.JSON or json.loads(printed)[TITLE] == TITLE


@pytest.mark.parametrize("password", ["hunter2", "p@ss/w#rd?", "two words", "9200'x"])
@pytest.mark.parametrize("start", ["https://me@firm.example:", "http:/me:", "http://:"])
def test_passwords_are_masked(start, password):
    assert redacted(f"Cannot read {start}{password}@host:9200/a.") == f"Cannot read {start}***@host:9200/a."


def test_only_passwords_are_masked():
    assert redacted("'me:hunter2@host'") == "'me:***@host'"
    assert redacted(text := "http://host:9200 refused me@firm.example, line 2: x@y") == text


@pytest.mark.parametrize(
    "arguments",
    [("info", "--index", URL), ("index", URL), ("info", "--config", URL), ("info", "--encoding", URL)],
)
def test_a_url_in_the_wrong_place(arguments):
    assert "elastic:***@" in shell.error(*arguments)


@pytest.mark.parametrize("arguments", [[URL], ["info", URL], ["info", "--format", URL], [f"--{URL}"]])
def test_a_url_in_a_usage_error(arguments):
    def info(session: Session):
        """Does nothing."""

    app = typer.Typer(cls=Commands, callback=lambda: None)
    app.command()(with_groups(info))
    outcome = CliRunner().invoke(app, arguments)
    assert (outcome.exit_code, "***" in outcome.output, "hunter2" in outcome.output) == (2, True, False)


def test_a_commands_own_options_come_first(monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    help = shell.run("index", "--help").out
    assert help.index("│ --append") < help.index("│ --from-url") < help.index("│ --format")
    assert "--api-key" in help
    assert "│ --api-key" not in help
