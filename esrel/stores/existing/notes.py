"""A view's tuning and lexicon. They are kept on this machine, never in its cluster."""

import os
import shutil
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import orjson
from filelock import FileLock
from xxhash import xxh3_64_hexdigest

from esrel import settings
from esrel.errors import IncompatibleIndexError
from esrel.files import replacing, write_atomically
from esrel.stores.base import Json
from esrel.stores.lexicon import Lexicon
from esrel.stores.manifest import FORMAT, LASTING_TUNING, new_token
from esrel.words import Analysis

_ROOT = ".existing"
_DAY = 24 * 60 * 60
_MAX_IDLE_DAYS = 90


class Notes:
    """`asked` is what the caller says of the view, and `limits` is what an alias adds to that.

    `earlier` has the ways in which format 1 may have described it, which left the limits out.
    """

    def __init__(self, name: str, asked: object, limits: Sequence[object], earlier: Sequence[object]) -> None:
        root = settings.home() / _ROOT
        self.folder = root / f"{digest(asked)}-{digest(limits)}"
        self._name, self._is_limited = name, any(limits)
        self._earlier = [root / digest(view) for view in earlier]
        self._lexicon: tuple[Path, Lexicon] | None = None

    @property
    def tuning(self) -> dict[str, float]:
        inherited = {key: value for key, value in self._inherited["tuning"].items() if key in LASTING_TUNING}
        return inherited | dict(_read(self.folder)["tuning"])

    @property
    def language(self) -> str | None:
        """The one that the lexicon was learned in."""
        note = _read(self.folder)["lexicon"]
        return str(note["language"]) if note else None

    def needs_upgrade(self, analysis: Analysis) -> bool:
        if note := _read(self.folder)["lexicon"]:
            return bool(note["language"] == analysis.language and note["made_by"] != _maker(analysis))
        return bool(self._inherited["lexicon"])

    def lexicon(self, analysis: Analysis) -> Lexicon | None:
        if self.needs_upgrade(analysis):
            raise IncompatibleIndexError(
                f"The lexicon of '{self._name}' was learned by another version of esrel: run `esrel upgrade`."
            )
        note = _read(self.folder)["lexicon"]
        if not note or note["language"] != analysis.language:
            return None
        path = self.folder / note["file"]
        if self._lexicon is None or self._lexicon[0] != path:
            try:
                self._lexicon = path, Lexicon(path)
            except FileNotFoundError:
                return None if _read(self.folder)["lexicon"] == note else self.lexicon(analysis)
        # Its date says when it was last used. ESREL_HOME may be read-only.
        with suppress(OSError):
            if _idle_days(path) > 1:
                os.utime(path)
        return self._lexicon[1]

    def save_tuning(self, tuning: Mapping[str, float]) -> None:
        with self._editing() as notes:
            notes["tuning"] |= tuning

    def save_lexicon(self, learned: Path, analysis: Analysis) -> None:
        path = self.folder / f"lexicon-{new_token()}"
        with self._editing() as notes:
            with replacing(path, mode=0o600) as draft:
                shutil.copyfile(learned, draft)
            notes["lexicon"] = {"file": path.name, "language": analysis.language, "made_by": _maker(analysis)}
        with self._editing() as notes:
            self._sweep(self.folder / notes["lexicon"]["file"])

    def _sweep(self, live: Path) -> None:
        """Remove what this view had before, and the lexicons that nobody uses. Their tuning is tiny."""
        root, asked = self.folder.parent, self.folder.name.partition("-")[0]
        for folder in {*self._earlier, *root.glob(f"{asked}-*")} - {self.folder}:
            shutil.rmtree(folder, ignore_errors=True)
        for path in set(root.glob("*/lexicon-*")) - {live}:
            # Windows keeps a file that is still mapped. It goes next time.
            with suppress(OSError):
                if path.parent == self.folder or _idle_days(path) > _MAX_IDLE_DAYS:
                    path.unlink()

    @property
    def _inherited(self) -> Json:
        """Under a filtered alias, format 1's notes may be those of another filter."""
        folders = [] if self._is_limited else [folder for folder in self._earlier if folder.exists()]
        return _read(folders[0]) if folders else {"tuning": {}, "lexicon": None}

    @contextmanager
    def _editing(self) -> Iterator[Json]:
        with FileLock(settings.private_folder(_ROOT, self.folder.name) / "lock", mode=0o600):
            notes = _read(self.folder) | {"tuning": self.tuning}
            yield notes
            write_atomically(self.folder / "notes.json", orjson.dumps(notes), mode=0o600)


def digest(value: object) -> str:
    return xxh3_64_hexdigest(orjson.dumps(value, option=orjson.OPT_SORT_KEYS))


def _read(folder: Path) -> Json:
    try:
        return dict(orjson.loads((folder / "notes.json").read_bytes()))
    except FileNotFoundError:
        return {"tuning": {}, "lexicon": None}


def _maker(analysis: Analysis) -> list[object]:
    return [FORMAT, analysis.analyzer.version]


def _idle_days(path: Path) -> float:
    return (time.time() - path.stat().st_mtime) / _DAY
