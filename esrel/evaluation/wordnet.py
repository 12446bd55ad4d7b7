"""WordNet's hypernym links as pairs of words, in English or through an Open Multilingual Wordnet."""

import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from lzma import LZMAError
from pathlib import Path, PurePosixPath
from typing import IO

from esrel.errors import InputError, LimitError
from esrel.files import MAX_FILE_BYTES, StrPath, damaged, display_name, read_text
from esrel.stores.base import Pair
from esrel.tables.rows import line_error

Lemmas = dict[str, list[str]]
"""Each synset's words, under a key such as `02084071-n`."""

_DATA_FILES = ("data.noun", "data.verb")
_ARCHIVES = ("*.zip", "*.tar", "*.tar.*", "*.tgz")
_SYNSET = re.compile(r"\d{8}-[a-z]")
# The Japanese WordNet writes a verbal noun as 呼吸+する.
_JOINER = re.compile(r"(?<=[^\x00-\x7f])\+")


@dataclass(frozen=True)
class WordNet:
    links: tuple[Pair, ...]
    """`(hypernym, hyponym)`: the first lemmas at each direct link between nouns or verbs, no pair twice."""
    nouns: tuple[str, ...]
    """Every lemma of every noun synset."""


def read_wordnet(path: StrPath, lemmas: StrPath | None = None, *, encoding: str | None = None) -> WordNet:
    """Read Princeton WordNet from a folder or archive; with `lemmas`, in that tab file's language."""
    words, links = read_synsets(path, lemmas, encoding=encoding)
    pairs = ((words[a][0], words[b][0]) for a, b in links)
    nouns = (word for synset, its_words in words.items() if synset.endswith("n") for word in its_words)
    return WordNet(tuple(dict.fromkeys(pairs)), tuple(dict.fromkeys(nouns)))


def read_synsets(
    path: StrPath, lemmas: StrPath | None = None, *, encoding: str | None = None
) -> tuple[Lemmas, list[Pair]]:
    """Each synset's words, and the keys of each hypernym and its hyponym."""
    words: Lemmas = {}
    links: list[Pair] = []
    for name, data in sorted(_data_files(Path(path)).items()):
        for synset, its_words, hypernyms in _synsets(data, f"{name} in {path}"):
            words[synset] = its_words
            links += [(hypernym, synset) for hypernym in hypernyms]
    if lemmas is not None:
        words = _translated(words, lemmas, encoding)
    return words, [(a, b) for a, b in links if a in words and b in words]


def _data_files(path: Path) -> dict[str, bytes]:
    if not path.exists():
        raise InputError(f"There is no {path}: give the folder or archive that holds WordNet's data.noun.")
    found = _from_folder(path) if path.is_dir() else _from_archive(path)
    if "data.noun" not in found:
        raise InputError(f"{path} holds no data.noun: give Princeton WordNet's folder or archive.")
    return found


def _from_folder(folder: Path) -> dict[str, bytes]:
    for depth in range(3):
        if nouns := sorted(folder.glob("*/" * depth + "data.noun")):
            if len(nouns) > 1:
                raise InputError(f"{folder} holds several WordNets: name one, such as {nouns[0].parent}.")
            files = map(nouns[0].with_name, _DATA_FILES)
            return {file.name: _whole(file.open("rb"), file.name) for file in files if file.is_file()}
    archives = [archive for pattern in _ARCHIVES for archive in folder.glob(pattern)]
    return _from_archive(archives[0]) if len(archives) == 1 else {}


def _from_archive(path: Path) -> dict[str, bytes]:
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as zipped:
                names = {PurePosixPath(member).name: member for member in zipped.namelist()}
                return {name: _whole(zipped.open(names[name]), name) for name in _DATA_FILES if name in names}
        if not tarfile.is_tarfile(path):
            raise InputError(f"{path} is no zip or tar archive: give the folder that holds data.noun.")
        with tarfile.open(path) as tar:
            return {
                name: _whole(content, name)
                for member in tar
                if (name := PurePosixPath(member.name).name) in _DATA_FILES
                and member.isfile()
                and (content := tar.extractfile(member))
            }
    except (tarfile.TarError, zipfile.BadZipFile, EOFError, LZMAError, zlib.error) as error:
        raise damaged(str(path), error) from error


def _whole(content: IO[bytes], name: str) -> bytes:
    with content:
        data = content.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise LimitError(f"{name} is larger than {MAX_FILE_BYTES // 1_000_000} MB: give WordNet's own file.")
    return data


def _synsets(data: bytes, name: str) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each synset's key, words and direct hypernyms. The licence at the top is indented."""
    for number, line in enumerate(data.decode("utf-8-sig", "replace").split("\n"), 1):
        if not line[:1].strip():
            continue
        try:
            offset, _, part, count, *rest = line.partition("|")[0].split()
            end = 2 * int(count, 16)
            pointers = range(end + 1, end + 1 + 4 * int(rest[end]), 4)
            hypernyms = [f"{rest[at + 1]}-{rest[at + 2]}" for at in pointers if rest[at] == "@"]
        except (ValueError, IndexError) as error:
            raise line_error(name, number, "this is no synset; download WordNet again.") from error
        if end:
            yield f"{offset}-{part}", [word.replace("_", " ") for word in rest[:end:2]], hypernyms


def _translated(english: Lemmas, path: StrPath, encoding: str | None) -> Lemmas:
    """Synsets are joined by offset, and offsets differ between editions."""
    lemmas = _read_lemmas(path, encoding)
    for part, kind in (("n", "noun"), ("v", "verb")):
        found = [synset in english for synset in lemmas if synset.endswith(part)]
        if 2 * sum(found) < len(found):
            raise InputError(
                f"Most {kind} synsets of {display_name(path)} are not in this WordNet: "
                "use Princeton's own WordNet 3.0, as other editions and Debian's have other offsets."
            )
    return {synset: words for synset, words in lemmas.items() if synset in english}


def _read_lemmas(path: StrPath, encoding: str | None) -> Lemmas:
    """Definitions and examples have more cells than lemmas and stray quotes, so this is no table."""
    lemmas: Lemmas = {}
    for number, line in enumerate(read_text(path, encoding=encoding).split("\n"), 1):
        if not line.strip() or line.startswith("#"):
            continue
        synset, kind, word, *_ = [cell.strip() for cell in line.split("\t")] + ["", ""]
        is_lemma = kind.rpartition(":")[2] == "lemma"
        if not _SYNSET.fullmatch(synset) or (is_lemma and not word):
            problem = "write a synset, a kind and a word between tabs, as in 02084071-n, jpn:lemma, 犬."
            raise line_error(display_name(path), number, problem)
        if is_lemma:
            lemmas.setdefault(synset, []).append(_JOINER.sub("", word).replace("_", " "))
    if not lemmas:
        raise InputError(f"{display_name(path)} holds no lemmas: give a wn-data-*.tab file.")
    return lemmas
