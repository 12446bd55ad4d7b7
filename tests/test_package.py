"""The package as others get it."""

import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import esrel

ROOT = Path(__file__).parents[1]
LAYERS = [
    "__init__ __main__ cli",
    "server kibana",
    "search evaluation api index learning",
    "hypernymy",
    "relatedness",
    "stores",
    "sources words",
    "tables",
]


def test_the_public_names_are_those_listed():
    public = {
        name for name, value in vars(esrel).items() if name[0] != "_" and not isinstance(value, type(esrel))
    }
    assert public == set(esrel.__all__)


@pytest.mark.slow
def test_the_wheel_runs_the_demo_outside_the_checkout(site, tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")

    def python(*arguments):
        settings = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=settings, check=True, capture_output=True, text=True
        ).stdout

    assert python("-c", "import esrel; print(esrel.settings.mappings())").startswith(str(tmp_path))
    printed = python("-m", "esrel", "demo", "--format", "json", *site.flags)
    assert json.loads(printed.splitlines()[0])["score"] > 0


def test_imports_run_one_way():
    def layer(name):
        return next((place for place, names in enumerate(LAYERS) if name in names.split()), len(LAYERS))

    upward = [
        (str(path), imported)
        for path in (ROOT / "esrel").rglob("*.py")
        for imported in re.findall(r"from esrel\.(\w+)", path.read_text())
        if layer(imported) < layer(path.relative_to(ROOT / "esrel").parts[0].removesuffix(".py"))
    ]
    assert upward == []
