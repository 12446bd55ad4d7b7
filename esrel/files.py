"""Opening files as people save them: compressed or not, in any usual encoding, or on standard input."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, BinaryIO

from esrel.errors import InputError, LimitError

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

StrPath = str | os.PathLike[str]

STDIN = "-"
HEAD_BYTES = 65_536
MAX_FILE_BYTES = 500_000_000
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp932")


def display_name(path: StrPath) -> str:
    """What messages call the file."""
    return "standard input" if path == STDIN else os.fspath(path)


def damaged(name: str, cause: object) -> InputError:
    """The error for a file that cannot be read to its end. An `EOFError` means that it stops early."""
    state = "is cut short" if isinstance(cause, EOFError) else "is corrupt"
    return InputError(f"{name} {state} ({cause}): download or export it again.")


@contextmanager
def open_stored(path: StrPath) -> Iterator[BinaryIO]:
    """The bytes of a file as they are on disk."""
    with ExitStack() as stack:
        try:
            stored = sys.stdin.buffer if path == STDIN else stack.enter_context(Path(path).open("rb"))
        except OSError as error:
            raise InputError(
                f"Cannot read {display_name(path)} ({error.strerror}): check the path."
            ) from error
        yield stored


def unpack(stored: BinaryIO, name: str) -> io.BufferedReader:
    """The content of a plain, bz2, gz, xz or zst stream. Its first `peek` shows `HEAD_BYTES`."""
    return io.BufferedReader(_Unpacked(stored, name), HEAD_BYTES)


@contextmanager
def open_bytes(path: StrPath) -> Iterator[io.BufferedReader]:
    """The content of a file, or of standard input for "-". Reading raises `InputError` on damage."""
    with open_stored(path) as stored, unpack(stored, display_name(path)) as content:
        yield content


def content_name(path: PurePath) -> PurePath:
    """The name without the suffix that compression added."""
    return path.with_suffix("") if path.suffix.lower() in (".bz2", ".gz", ".xz", ".zst") else path


def encoding_of(data: bytes, *, may_declare_encoding: bool = False) -> str:
    """One of `ENCODINGS` or, for HTML, any at all."""
    import chardet

    allowed = None if may_declare_encoding else ENCODINGS
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=allowed,
        no_match_encoding="utf-8",
        prefer_superset=True,
    )
    return found["encoding"] or "utf-8"


def undecodable(name: str) -> InputError:
    return InputError(f"{name} is not text in an encoding that esrel knows: save it as UTF-8 text.")


def decode(data: bytes, name: str, *, may_declare_encoding: bool = False) -> str:
    """The text of the file `name`, with every line end as a line feed."""
    try:
        encoding = encoding_of(data, may_declare_encoding=may_declare_encoding)
        return io.TextIOWrapper(io.BytesIO(data), encoding).read()
    except UnicodeError as error:
        raise undecodable(name) from error


def read_text(path: StrPath, limit: int = MAX_FILE_BYTES) -> str:
    """A whole file in UTF-8, UTF-16, Windows-1252 or Shift-JIS."""
    with open_bytes(path) as content:
        data = content.read(limit + 1)
    if len(data) > limit:
        raise LimitError(f"{display_name(path)} is larger than {limit // 1_000_000} MB: split it.")
    return decode(data, display_name(path))


class _Unpacked(io.RawIOBase):
    """Turns the errors of every decompressor into esrel's, where they arise. Leaves `stored` open."""

    def __init__(self, stored: BinaryIO, name: str) -> None:
        from xopen import xopen

        self._content = xopen(stored, "rb", threads=0)
        self._name = name

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        try:
            data = self._content.read(len(view))
        except Exception as error:  # The decompressors' errors have no other base in common.
            raise damaged(self._name, error) from error
        view[: len(data)] = data
        return len(data)
