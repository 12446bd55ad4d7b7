"""Finding a gold set of rated pairs: by its path, or by a well-known name."""

import zipfile
import zlib
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from esrel.errors import DownloadError, InputError
from esrel.evaluation.rated import RatedSet, read_rated, read_rated_texts
from esrel.files import STDIN, StrPath, chosen_encoding
from esrel.tables import column_key


class Published(NamedTuple):
    url: str
    """Of a zip file."""
    member: str
    credit: str


PUBLISHED = {
    "wordsim353": Published(
        "https://gabrilovich.com/resources/data/wordsim353/wordsim353.zip",
        "combined.csv",
        "Finkelstein et al.",
    ),
    "men": Published(
        "https://staff.fnwi.uva.nl/e.bruni/resources/MEN.zip",
        "MEN_dataset_natural_form_full",
        "Bruni, Tran and Baroni",
    ),
    "simlex999": Published(
        "https://fh295.github.io/SimLex-999.zip", "SimLex-999.txt", "Hill, Reichart and Korhonen"
    ),
    "jwsan": Published(
        "http://www.utm.inf.uec.ac.jp/JWSAN/jwsan.zip", "jwsan-1400.csv", "Inohara and Utsumi"
    ),
}
_LEE_50 = ("lee.cor", "similarities0-1.txt")


def load_gold(
    source: StrPath,
    *,
    column: str | None = None,
    header: bool | None = None,
    texts: StrPath | None = None,
    encoding: str | None = None,
) -> RatedSet:
    """A file or, if there is none of that name, one of `PUBLISHED`, which is downloaded once.

    With `texts`, the file is a square of ratings. Either of Lee-50's two files stands for both.
    """
    path = Path(source)
    if texts is not None:
        return read_rated_texts(texts, source, encoding=encoding)
    if path.name in _LEE_50:
        # Its authors publish it in Latin-1.
        return read_rated_texts(
            *map(path.with_name, _LEE_50), encoding=chosen_encoding(encoding) or "latin-1"
        )
    if source == STDIN or (path.exists() and not path.is_dir()):
        return read_rated(source, column=column, header=header, encoding=encoding)
    if (name := column_key(str(source))) not in PUBLISHED:
        raise InputError(f"{source} is no file: give a gold set's path, or one of {', '.join(PUBLISHED)}.")
    with TemporaryDirectory() as folder:
        return replace(
            read_rated(_extract(PUBLISHED[name], folder), column=column, encoding=encoding), name=name
        )


def _extract(published: Published, folder: str) -> str:
    from esrel.download import download

    archive = download(published.url)
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = {PurePosixPath(member).name.lower(): member for member in zipped.namelist()}
            return zipped.extract(members[published.member.lower()], folder)
    except (zipfile.BadZipFile, zlib.error, KeyError) as error:
        # Or a proxy's error page would be served from the cache for good.
        archive.unlink()
        raise DownloadError(
            f"{published.url} is not a zip file with {published.member}: "
            "download the set yourself and give its path."
        ) from error
