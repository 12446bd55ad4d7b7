"""An embedded index's folder. Data files never change; swapping the manifest that lists them is a write."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

import orjson

from esrel.errors import ForeignIndexError, IndexBusyError, StoreError
from esrel.stores.manifest import Manifest, check_name, incomplete, new_token, not_found

PUBLISHED = "index.json"
DRAFT = "draft.json"
_MARKER = ".esrel"
_DATA_SUFFIXES = (".segment", ".catalog", ".lexicon", ".partial")


def marked_names(home: Path) -> list[str]:
    folders = (marker.parent for marker in home.glob(f"[!.]*/{_MARKER}"))
    return sorted(path.name for path in folders if (path / PUBLISHED).exists() or (path / DRAFT).exists())


class Folder:
    def __init__(self, home: Path, name: str) -> None:
        self.name = check_name(name)
        self.path = home / name

    @property
    def is_ours(self) -> bool:
        return (self.path / _MARKER).is_file()

    def check_ours(self) -> None:
        if self.is_ours:
            return
        if os.path.lexists(self.path):
            raise ForeignIndexError(f"{self.path} was not made by esrel: choose another --index.")
        raise not_found(self.name, str(self.path.parent))

    def create(self) -> None:
        """Make the folder if need be. It never shows without its marker."""
        with self.file_errors():
            if not os.path.lexists(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                unnamed = self.path.with_name(f".new-{new_token()}")
                unnamed.mkdir()
                (unnamed / _MARKER).touch()
                unnamed.rename(self.path)

    @contextmanager
    def locked(self, *, create: bool = False) -> Iterator[None]:
        """The right to write. The system takes it back from a process that dies."""
        from filelock import FileLock, Timeout

        if not create:
            self.check_ours()
        # Beside the folder, so that the lock outlives a drop; one object a path, so that it is re-entrant.
        lock = FileLock(self.path.parent / ".locks" / self.name, blocking=False, is_singleton=True)
        with self.file_errors():
            try:
                lock.acquire()
            except Timeout as error:
                raise IndexBusyError(
                    f"Another process is writing to '{self.name}': wait for it to finish."
                ) from error
        try:
            if create:
                self.create()
            self.check_ours()
            yield
        finally:
            lock.release()

    @contextmanager
    def file_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(
                f"Cannot write to {self.path} ({error.strerror}): fix that, or set ESREL_HOME to another "
                "folder, and run the same command again."
            ) from error

    def read_bytes(self, which: str) -> bytes | None:
        try:
            # Every question reads this, and pathlib would double its cost.
            with FileIO(f"{self.path}/{which}") as file:
                return file.readall()
        except FileNotFoundError:
            return None

    def read(self, which: str) -> Manifest | None:
        stored = self.read_bytes(which)
        return None if stored is None else self.parse(stored)

    def parse(self, stored: bytes) -> Manifest:
        try:
            return Manifest.from_json(self.name, orjson.loads(stored))
        except (ValueError, KeyError, TypeError) as error:
            raise StoreError(
                f"The manifest in {self.path} is damaged: run `esrel drop` and index the corpus again."
            ) from error

    def absence(self) -> StoreError:
        """Why nothing is published here."""
        if draft := self.read(DRAFT):
            return incomplete(self.name, draft.loads[0].locations)
        return not_found(self.name, str(self.path.parent))

    def write(self, which: str, manifest: Manifest) -> None:
        partial = self.new_file(".partial")
        with partial.open("wb") as file:
            file.write(orjson.dumps(manifest.to_json(), option=orjson.OPT_INDENT_2))
            file.flush()
            os.fsync(file.fileno())
        partial.replace(self.path / which)

    def new_file(self, suffix: str) -> Path:
        return self.path / f"{new_token()}{suffix}"

    def _listed(self, manifest: Manifest) -> list[Path]:
        lexicon = manifest.lexicon or manifest.old_lexicon or {}
        names = [*manifest.parts["segments"], manifest.parts.get("catalog"), lexicon.get("place")]
        return [self.path / name for name in names if name]

    def sweep(self) -> None:
        """Delete the data that no manifest lists, and then the folder if nothing is left in it."""
        manifests = filter(None, map(self.read, (PUBLISHED, DRAFT)))
        listed = {path for manifest in manifests for path in self._listed(manifest)}
        for path in self.path.iterdir():
            if path.suffix in _DATA_SUFFIXES and path not in listed:
                # Windows cannot delete a file that a reader has mapped. A later sweep will.
                with suppress(PermissionError):
                    path.unlink()
        if [path.name for path in self.path.iterdir()] == [_MARKER] and not self.path.is_symlink():
            (self.path / _MARKER).unlink()
            self.path.rmdir()

    def drop(self) -> None:
        with self.locked(), self.file_errors():
            for which in (DRAFT, PUBLISHED):
                (self.path / which).unlink(missing_ok=True)
            self.sweep()
