"""The command line, run in this process."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from esrel.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments, stdin=""):
    out, err = io.StringIO(), io.StringIO()
    with (
        patch.object(sys, "argv", ["esrel", *map(str, arguments)]),
        patch.object(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode())))),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as exited,
    ):
        main()
    return Outcome(exited.value.code or 0, out.getvalue(), err.getvalue())


def rows(*arguments, stdin=""):
    """The JSON that a command prints. It must succeed."""
    outcome = run(*arguments, "--format", "json", stdin=stdin)
    assert outcome.status == 0, outcome.err
    return [json.loads(line) for line in outcome.out.splitlines()]


def error(*arguments, stdin=""):
    """The one line that a command fails with."""
    outcome = run(*arguments, stdin=stdin)
    assert outcome.status != 0
    (message,) = [line for line in outcome.err.splitlines() if line.startswith("Error: ")]
    return message
