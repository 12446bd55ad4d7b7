"""An existing index's tuning and lexicon. They are kept on this machine, never in its cluster."""

import shutil
from collections.abc import Mapping
from pathlib import Path

import orjson
from filelock import FileLock

from esrel.stores.base import Json
from esrel.stores.lexicon import Lexicon
from esrel.stores.manifest import new_token


class Notes:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lexicon: tuple[str, Lexicon] | None = None

    def read(self) -> Json:
        path = self.folder / "notes.json"
        return dict(orjson.loads(path.read_bytes())) if path.exists() else {"tuning": {}, "lexicon": None}

    def open_lexicon(self, note: Json) -> Lexicon:
        if self._lexicon is None or self._lexicon[0] != note["file"]:
            self._lexicon = note["file"], Lexicon(self.folder / note["file"])
        return self._lexicon[1]

    def save_tuning(self, tuning: Mapping[str, float]) -> None:
        with self._lock():
            notes = self.read()
            self._write(notes | {"tuning": {**notes["tuning"], **tuning}})

    def save_lexicon(self, learned_from: str, learned: Path) -> None:
        with self._lock():
            path = shutil.copyfile(learned, self.folder / f"lexicon-{new_token()}")
            self._write(self.read() | {"lexicon": {"file": path.name, "from": learned_from}})
            for earlier in set(self.folder.glob("lexicon-*")) - {path}:
                earlier.unlink()

    def _lock(self) -> FileLock:
        self.folder.mkdir(parents=True, exist_ok=True)
        return FileLock(self.folder / "lock")

    def _write(self, notes: Json) -> None:
        draft = self.folder / "notes.draft"
        draft.write_bytes(orjson.dumps(notes))
        draft.replace(self.folder / "notes.json")
