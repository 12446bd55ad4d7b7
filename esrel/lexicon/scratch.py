"""A temporary folder that even `kill -9` leaves behind only until the next one is made."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from filelock import FileLock

_PREFIX = "esrel-learning-"
_MARK = "locked"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    for mark in Path(gettempdir()).glob(f"{_PREFIX}*/{_MARK}"):
        # The lock of a folder that is in use, or is another user's, cannot be had.
        with suppress(OSError), FileLock(mark.with_name("lock"), blocking=False):
            shutil.rmtree(mark.parent)
    with TemporaryDirectory(prefix=_PREFIX) as name, FileLock(Path(name, "lock")):
        Path(name, _MARK).touch()
        yield Path(name)
