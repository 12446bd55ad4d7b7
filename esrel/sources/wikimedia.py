"""Finding a wiki's latest complete dump on Wikimedia's server or a mirror of it."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from esrel.download import NotOnServerError, download, fetch_page
from esrel.errors import DownloadError
from esrel.sources.options import DEFAULT_MIRROR, ReadOptions

_DATED_FOLDER = re.compile(r"""href=["'](?:[^"']*/)?(\d{8}|\d{4}-\d\d-\d\d)/?["']""")
_SUM = re.compile(r"^([0-9a-f]{64}) +\*?(?:\./)?([\w.-]+\.bz2)\s*$", re.M)
_ARTICLES = re.compile(r"[\w-]+-pages-articles(-multistream)?\d*\.xml[\w-]*\.bz2")
# Large wikis have a dump in parts and a later job that joins them. The parts are done first.
_JOBS = ("articlesmultistreamdump", "articlesmultistreamdumprecombine", "articlesdump")


class DumpFile(NamedTuple):
    url: str
    checksum: str


def fetch_wiki(wiki: str, options: ReadOptions) -> list[Path]:
    """The files of the latest complete dump, downloaded unless they are in the cache."""
    files = latest_dump(wiki, (options.mirror or DEFAULT_MIRROR).rstrip("/"))
    return [download(url, checksum=checksum, progress=options.on_download) for url, checksum in files]


def latest_dump(wiki: str, mirror: str) -> list[DumpFile]:
    """Of two dumps of one day the classic one wins: it holds only articles, and decompresses in parallel."""
    layouts: dict[str, Callable[[str], list[DumpFile]]] = {
        f"{mirror}/{wiki}/": _classic_files,
        f"{mirror}/other/mediawiki_content_current/{wiki}/": _content_export_files,
    }
    dumps = [(date, folder) for folder in layouts for date in _dates(folder)]
    for date, folder in sorted(dumps, key=lambda dump: dump[0].replace("-", ""), reverse=True):
        # The list of a dump's files appears only when it has got that far.
        with suppress(NotOnServerError):
            if files := layouts[folder](f"{folder}{date}/"):
                return sorted(
                    files, key=lambda file: [int(digits) for digits in re.findall(r"\d+", file.url)]
                )
    raise DownloadError(
        f"There is no file named {wiki}, and {mirror} has no complete dump of it: check the name."
    )


def _dates(folder: str) -> set[str]:
    try:
        return set(_DATED_FOLDER.findall(fetch_page(folder)))
    except NotOnServerError:
        return set()


def _classic_files(folder: str) -> list[DumpFile]:
    url = folder + "dumpstatus.json"
    try:
        jobs = json.loads(fetch_page(url))["jobs"]
        done = (jobs[job]["files"] for job in _JOBS if jobs.get(job, {}).get("status") == "done")
        for files in done:
            sums = {name: _checksum(facts) for name, facts in files.items() if _ARTICLES.fullmatch(name)}
            if sums and all(sums.values()):
                return [DumpFile(folder + name, checksum) for name, checksum in sums.items()]
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise DownloadError(f"{url} does not describe a dump: use another mirror.") from error
    return []


def _checksum(facts: dict[str, str]) -> str:
    return next(
        (f"{algorithm}:{facts[algorithm]}" for algorithm in ("sha1", "md5") if algorithm in facts), ""
    )


def _content_export_files(folder: str) -> list[DumpFile]:
    folder += "xml/bzip2/"
    sums = _SUM.findall(fetch_page(folder + "SHA256SUMS"))
    return [DumpFile(folder + name, f"sha256:{digest}") for digest, name in sums]
