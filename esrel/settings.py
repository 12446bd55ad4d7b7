"""Where esrel keeps things."""

import os
from pathlib import Path
from typing import Any

import orjson
from platformdirs import user_data_path

DEFAULT_INDEX = "wiki"


def home() -> Path:
    """The folder of embedded indexes. Its own subfolders start with a dot, which no index name may."""
    return Path(os.environ.get("ESREL_HOME") or user_data_path("esrel")).expanduser()


def downloads() -> Path:
    """The cache of dumps and gold sets."""
    return home() / ".downloads"


def private_folder(*parts: str) -> Path:
    """A folder in `home` for what was learned from a cluster, which other users may not be allowed to see."""
    home().mkdir(parents=True, exist_ok=True)
    (home() / parts[0]).mkdir(mode=0o700, exist_ok=True)
    (home() / parts[0]).chmod(0o700)
    home().joinpath(*parts).mkdir(mode=0o700, exist_ok=True)
    return home().joinpath(*parts)


def mappings() -> Path:
    """The folder of index mappings: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / "mappings" if (package / "mappings").is_dir() else package.parent / "mappings"


def mapping(name: str) -> dict[str, Any]:
    return dict(orjson.loads((mappings() / f"{name}.json").read_bytes()))
