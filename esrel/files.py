"""Reading files, compressed or not or on standard input, and writing them whole or not at all."""

import codecs
import io
import os
import re
import shlex
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from itertools import chain
from pathlib import Path, PurePath
from stat import S_IMODE
from typing import TYPE_CHECKING, BinaryIO

from esrel.errors import InputError, LimitError, UsageError

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

StrPath = str | os.PathLike[str]

STDIN = "-"
HEAD_BYTES = 65_536
MAX_FILE_BYTES = 500_000_000

_BYTE_ORDER_MARK = "\ufeff"
# The mark of UTF-32 starts with that of UTF-16.
_MARKED_ENCODINGS = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_XML_DECLARATION = re.compile(rb"""\s*<\?xml[^>]{0,100}encoding\s*=\s*["']([\w-]+)""")
_HTML = re.compile(rb"\s*<(\?xml|!--|!doctype html|html|head|meta|title)", re.I)
_META = re.compile(rb"""<meta\s[^<>]{0,200}charset\s*=\s*["']?([\w-]+)""", re.I)
_AS_BROWSERS_READ = {"iso8859-1": "cp1252", "shift_jis": "cp932", "gb2312": "gb18030", "euc_kr": "cp949"}
_LINE_END = re.compile(r"\r\n?|\n")
_CURE = "give the file's encoding with --encoding, such as cp1252 or cp932, or save it as UTF-8."
_DEFAULT_ENCODING: ContextVar[str | None] = ContextVar("encoding", default=None)
_DEVICE_FOLDERS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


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


def short_name(path: StrPath) -> str:
    """What results call the file."""
    return content_name(PurePath(display_name(path))).stem


def archive_cure(head: bytes, name: str) -> str | None:
    """What to do with a file that starts like this, if it is a container that esrel does not open."""
    if head.startswith(b"7z\xbc\xaf\x27\x1c"):
        return f"is a 7z archive: pipe it in, as in 7z x -so {shlex.quote(name)} | esrel index -"
    is_zip = head.startswith(b"PK\3\4")
    if head.startswith(b"\xd0\xcf\x11\xe0") or (is_zip and name.lower().endswith((".xlsx", ".ods", ".docx"))):
        return "is an office document: save it as CSV or text."
    if is_zip or head[257:263] in (b"ustar\0", b"ustar "):
        return "is an archive: unpack it first."
    return None


def checked_encoding(encoding: str) -> str:
    """Python's own name for a text encoding."""
    try:
        "a".encode(encoding)  # Refuses codecs such as zlib, which `lookup` would take.
    except (LookupError, ValueError) as error:
        raise UsageError(f"There is no encoding {encoding!r}: give one such as cp1252 or cp932.") from error
    return codecs.lookup(encoding).name


@contextmanager
def default_encoding(encoding: str | None) -> Iterator[None]:
    """Inside, `read_text` takes this encoding when it is given none: how `--encoding` reaches every file."""
    token = _DEFAULT_ENCODING.set(encoding and checked_encoding(encoding))
    try:
        yield
    finally:
        _DEFAULT_ENCODING.reset(token)


def chosen_encoding(encoding: str | None) -> str | None:
    return encoding or _DEFAULT_ENCODING.get()


def encoding_of(head: bytes, name: str, chosen: str | None) -> str:
    """What a byte order mark says, or else the user, or else an XML or HTML declaration; or UTF-8."""
    for encoding in _MARKED_ENCODINGS:
        if head.startswith(_BYTE_ORDER_MARK.encode(encoding)):
            return encoding
    if chosen:
        return checked_encoding(chosen)
    declared = _XML_DECLARATION.match(head) or (_HTML.match(head) and _META.search(head.split(b"<body")[0]))
    # A declaration that can be read as ASCII is wrong to claim UTF-16, as .NET's often do.
    if not declared or declared[1].lower().startswith((b"utf", b"unicode")):
        return "utf-8"
    try:
        encoding = checked_encoding(declared[1].decode())
    except UsageError as error:
        raise InputError(f"{name} declares the unknown encoding {declared[1].decode()}; {_CURE}") from error
    return _AS_BROWSERS_READ.get(encoding, encoding)


def decoded(chunks: Iterable[bytes], name: str, encoding: str) -> Iterator[str]:
    """The text in the chunks of a file, with every line end as a line feed."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
    line = 1
    for place, chunk in enumerate(chain(filter(None, chunks), [b""])):
        try:
            if not place and encoding == "utf-8" and chunk[:16].count(0) > 1:
                raise UnicodeError("UTF-16 with no byte order mark would pass for UTF-8 full of zeros.")
            text = decoder.decode(chunk, final=not chunk)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                line += len(_LINE_END.findall(error.object[: error.start].decode(encoding, "replace")))
            raise InputError(f"{name}, line {line}: this is not {encoding.upper()} text; {_CURE}") from error
        line += text.count("\n")
        yield text if place else text.removeprefix(_BYTE_ORDER_MARK)


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """The text of the whole file `name`."""
    return "".join(decoded([data], name, encoding_of(data[:HEAD_BYTES], name, encoding)))


def read_text(path: StrPath, limit: int = MAX_FILE_BYTES, *, encoding: str | None = None) -> str:
    """A whole file: in UTF-8, in the encoding that it declares, or in `encoding`."""
    with open_bytes(path) as content:
        data = content.read(limit + 1)
    if len(data) > limit:
        raise LimitError(f"{display_name(path)} is larger than {limit // 1_000_000} MB: split it.")
    if cure := archive_cure(data, display_name(path)):
        raise InputError(f"{display_name(path)} {cure}")
    return decode(data, display_name(path), chosen_encoding(encoding))


@contextmanager
def replacing(path: StrPath, *, mode: int = 0o666) -> Iterator[Path]:
    """A file to write, which takes the place of `path` only if all goes well.

    A link is followed, and an old file's permissions are kept; a new one has `mode`, less the umask.
    A device or pipe, such as /dev/stdout, cannot be replaced, and so is itself the file to write.
    """
    path = Path(path)
    if path.absolute().parent in _DEVICE_FOLDERS or (path.exists() and not path.is_file()):
        yield path
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(8).hex()}{path.suffix}")
    try:
        if target.exists():
            # A rename would get round the protection of a read-only file.
            target.open("ab").close()
            draft.touch(0o600, exist_ok=False)
            draft.chmod(S_IMODE(target.stat().st_mode))
        else:
            draft.touch(mode, exist_ok=False)
        yield draft
        with draft.open("ab") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: StrPath, data: bytes | str, *, mode: int = 0o666) -> None:
    """Write a whole file, text as UTF-8, or leave the old one as it was."""
    # Appending spares what a shell's `>>` has already put behind /dev/stdout.
    with replacing(path, mode=mode) as draft, draft.open("ab") as file:
        file.write(data.encode() if isinstance(data, str) else data)


class _Unpacked(io.RawIOBase):
    """Turns the errors of every decompressor into esrel's, where they arise. Leaves `stored` open."""

    def __init__(self, stored: BinaryIO, name: str) -> None:
        from xopen import xopen

        self._content = xopen(stored, "rb", threads=0)
        self._name = name

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: WriteableBuffer) -> int:
        view = memoryview(buffer)
        try:
            data = self._content.read(len(view))
        except Exception as error:  # The decompressors' errors have no other base in common.
            raise damaged(self._name, error) from error
        view[: len(data)] = data
        return len(data)
