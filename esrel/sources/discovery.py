"""From what the user gave to sources: walking folders, naming files and passing over strays."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from esrel.errors import InputError, UsageError
from esrel.files import STDIN, StrPath, content_name
from esrel.sources.base import Skipped, Source
from esrel.sources.file import Document, DocumentSource, FileSource, StreamSource, identify, stray
from esrel.sources.formats import FORMATS
from esrel.sources.formats.base import NoCorpusError
from esrel.sources.formats.document import MARKUP_OF_SUFFIX
from esrel.sources.options import ReadOptions, is_wiki_name

_NOT_A_CORPUS = "not a corpus or a document"
# What comes with a corpus without being part of it.
_COMPANION = re.compile(
    r"(readme|licen[cs]e|copying|notice|changelog|citation|queries|qrels|dumpstatus|_success)(\..*)?"
    r"|(dataset_infos?|dataset_dict|state)\.json"
    r"|(.*-)?(md5|sha\d+)sums(\.txt)?|.*-multistream-index.*",
    re.IGNORECASE,
)
_ASSET = re.compile(r".*\.(png|jpe?g|gif|svg|webp|ico|css|js|map|woff2?|ttf|mp[34])", re.IGNORECASE)


class _File(NamedTuple):
    path: Path
    name: str
    format: str
    language: str | None


class _Place(NamedTuple):
    """A file or folder that was given, and what is in it."""

    path: Path
    files: list[_File]
    passed_over: list[Skipped]


def find_sources(given: Iterable[StrPath], options: ReadOptions) -> list[Source]:
    if options.input_format not in (None, *FORMATS):
        raise UsageError(
            f"There is no input format {options.input_format!r}: choose from {', '.join(FORMATS)}."
        )
    streams: list[Source] = []
    places: dict[Path, _Place] = {}
    for item in dict.fromkeys([given] if isinstance(given, str | os.PathLike) else given):
        for path in _paths(item, options):
            if item == STDIN or not (path.is_file() or path.is_dir()):
                streams.append(StreamSource(item if item == STDIN else path, options))
            elif path.is_dir():
                places.setdefault(path.resolve(), _folder(path, options))
            else:
                places.setdefault(path.resolve(), _Place(path, [_file(path, path.name, options)], []))
    if not places and not streams:
        raise UsageError("There is nothing to read: give a file, a folder or a wiki's name.")
    return [*_sources(_named_apart(list(places.values())), options), *streams]


def _paths(item: StrPath, options: ReadOptions) -> list[Path]:
    if item == "":
        raise UsageError("A source's name is empty: give a file, a folder or a wiki's name.")
    if isinstance(item, str) and is_wiki_name(item) and not Path(item).exists():
        from esrel.sources.wikimedia import fetch_wiki

        return fetch_wiki(item, options)
    return [Path(os.path.expanduser(item))]  # noqa: PTH111 - Path's own raises for an unknown user.


def _file(path: Path, name: str, options: ReadOptions) -> _File:
    name = normalize("NFC", name.encode(errors="backslashreplace").decode())
    if not options.input_format and content_name(path).suffix.lower() in MARKUP_OF_SUFFIX:
        return _File(path, name, "document", None)
    return _File(path, name, *identify(path, options))


def _folder(folder: Path, options: ReadOptions) -> _Place:
    files, passed_over = [], []
    for path in _walk(folder):
        name = path.relative_to(folder).as_posix()
        if _is_hidden(path):
            passed_over.append(Skipped(name, "hidden file"))
        elif _ASSET.fullmatch(name):
            passed_over.append(Skipped(name, _NOT_A_CORPUS))
        elif not path.is_file():
            passed_over.append(Skipped(name, "is not a regular file", fault=True))
        else:
            try:
                files.append(_file(path, name, options))
            except NoCorpusError as error:
                passed_over.append(stray(path, name, error))
    kept = [file for file in files if not _COMPANION.fullmatch(file.path.name)]
    unread = [file for file in passed_over if file.fault and not _COMPANION.fullmatch(Path(file.title).name)]
    if unread and not kept:
        raise InputError(
            f"{folder} holds no data that esrel can read, as {unread[0].title} {unread[0].reason}."
        )
    if not files:
        raise InputError(f"{folder} holds no file that esrel can read: check the path.")
    if kept and all(file.format != "document" for file in kept):
        passed_over += [Skipped(file.name, _NOT_A_CORPUS, fault=True) for file in files if file not in kept]
        files = kept
    return _Place(folder, files, passed_over)


def _walk(folder: Path) -> Iterator[Path]:
    """Everything below, in order, without entering hidden folders or following links to folders."""
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise InputError(f"Cannot read {folder} ({error.strerror}): check its permissions.") from error
    for path in paths:
        if path.is_dir() and not path.is_symlink() and not _is_hidden(path):
            yield from _walk(path)
        else:
            yield path


def _is_hidden(path: Path) -> bool:
    return path.name.startswith((".", "~$")) or path.name == "__MACOSX"


def _named_apart(places: list[_Place]) -> list[_Place]:
    """Keep each file once, and lengthen the names that several files share."""
    owners = {file.path.absolute(): file for place in reversed(places) for file in place.files}
    uses = Counter(file.name for file in owners.values())
    alike = [Path(os.path.normpath(path)) for path, file in owners.items() if uses[file.name] > 1]
    common = os.path.commonpath([path.parent for path in alike]) if alike else None

    def renamed(file: _File) -> _File:
        if uses[file.name] == 1:
            return file
        return file._replace(name=Path(os.path.relpath(file.path, common)).as_posix())

    return [
        place._replace(files=[renamed(file) for file in place.files if owners[file.path.absolute()] is file])
        for place in places
    ]


def _sources(places: list[_Place], options: ReadOptions) -> Iterator[Source]:
    loose: list[Document] = []
    for place in places:
        in_folder = place.path.is_dir()
        origin = str((place.path if in_folder else place.path.parent).resolve())
        documents = [
            Document(file.path, file.name, origin) for file in place.files if file.format == "document"
        ]
        for file in place.files:
            if file.format != "document":
                yield FileSource(*file, options, found=in_folder and len(place.files) > 1)
        if not in_folder:
            loose += documents
        elif documents or place.passed_over:
            yield DocumentSource(place.path, documents, place.passed_over, options)
    if loose:
        yield DocumentSource(
            Path(os.path.commonpath([file.path.absolute() for file in loose])), loose, [], options
        )
