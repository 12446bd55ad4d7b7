"""Fetching a file once: with progress, resume, a checksum and a cache."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse, IncompleteRead
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from typing import BinaryIO
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from filelock import FileLock
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential
from xxhash import xxh3_64_hexdigest

from esrel.errors import DownloadError, UsageError
from esrel.settings import downloads

Progress = Callable[[str, int, int | None], None]
"""Called with the file's name, the bytes that are here and the bytes in all."""

TIMEOUT_SECONDS = 60
ATTEMPTS = 5
FIRST_PAUSE_SECONDS = 1.0
MAX_PAGE_BYTES = 50_000_000
_CHUNK_BYTES = 1_048_576


class NotOnServerError(DownloadError):
    """The server has no such file."""


class _PassingError(DownloadError):
    """A fault that another attempt may not meet."""


_retried = retry(
    retry=retry_if_exception_type(_PassingError),
    stop=stop_after_attempt(ATTEMPTS),
    wait=lambda state: FIRST_PAUSE_SECONDS * wait_exponential()(state),
    reraise=True,
)


def download(url: str, *, checksum: str | None = None, progress: Progress | None = None) -> Path:
    """The file at `url`, from the cache if it is there. A `checksum` looks like "sha256:9f86d0...".

    Only a file with a checksum is resumed, as nothing else would show that it had changed meanwhile.
    """
    name = PurePosixPath(urlsplit(url).path).name.strip(".") or "download"
    target = downloads() / xxh3_64_hexdigest((checksum or url).encode()) / name
    if target.is_file():
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.parent / ".lock"):
            if not target.is_file():
                part = target.with_name(name + ".part")
                _fetch(url, part, checksum is not None, progress)
                _verify(url, part, checksum)
                part.replace(target)
    except OSError as error:
        raise DownloadError(
            f"Cannot write {target} ({error.strerror}): make room or set ESREL_HOME."
        ) from error
    return target


@_retried
def fetch_page(url: str) -> str:
    """A small text that changes, such as a listing, so it is never cached."""
    with _request(url) as response, _network_errors(url):
        data = response.read(MAX_PAGE_BYTES)
        if response.length:
            raise IncompleteRead(b"", response.length)
    return data.decode(errors="replace")


@_retried
def _fetch(url: str, part: Path, resume: bool, progress: Progress | None) -> None:
    with part.open("ab") as file:
        have = file.tell() if resume else 0
        # Asking from the last byte held makes the range valid even if the file is already whole.
        start = max(have - 1, 0)
        with _request(url, start) as response:
            start = start if response.status == HTTPStatus.PARTIAL_CONTENT else 0
            file.truncate(start)
            total = None if response.length is None else start + response.length
            for done in _copy(url, response, file):
                if progress:
                    progress(part.stem, start + done, total)


def _copy(url: str, response: HTTPResponse, file: BinaryIO) -> Iterator[int]:
    """Yields the bytes copied so far."""
    done = 0
    while True:
        yield done
        with _network_errors(url):
            chunk = response.read1(_CHUNK_BYTES)
            if not chunk and response.length:
                raise IncompleteRead(b"", response.length)
        if not chunk:
            return
        done += file.write(chunk)


def _verify(url: str, part: Path, checksum: str | None) -> None:
    if checksum is None:
        return
    algorithm, _, expected = checksum.partition(":")
    with part.open("rb") as file:
        found = hashlib.file_digest(file, algorithm).hexdigest()
    if found != expected.lower():
        part.unlink()
        raise DownloadError(
            f"{url} does not match its {algorithm} checksum: try again, or use another mirror."
        )


def _request(url: str, start: int = 0) -> HTTPResponse:
    address = urlsplit(url)
    if address.scheme not in ("http", "https") or not address.hostname or "@" in address.netloc:
        raise UsageError(
            "An address to download from must start with http:// or https:// and hold no password."
        )
    headers = {"User-Agent": f"esrel/{version('esrel')} (indexes wiki dumps to measure word relatedness)"}
    if start:
        headers["Range"] = f"bytes={start}-"
    with _network_errors(url):
        response: HTTPResponse = urlopen(Request(url, headers=headers), timeout=TIMEOUT_SECONDS)
    return response


@contextmanager
def _network_errors(url: str) -> Iterator[None]:
    try:
        yield
    except HTTPError as error:
        error.close()
        raise _refusal(url, error) from error
    except (OSError, HTTPException) as error:
        cause = (
            "the connection closed early"
            if isinstance(error, IncompleteRead)
            else getattr(error, "reason", error)
        )
        raise _PassingError(f"Cannot fetch {url} ({cause}): check the network and run this again.") from error


def _refusal(url: str, error: HTTPError) -> DownloadError:
    answer = f"{url} answered {error.code} {error.reason}"
    if error.code == HTTPStatus.NOT_FOUND:
        return NotOnServerError(f"{answer}: check the address.")
    if error.code == HTTPStatus.TOO_MANY_REQUESTS or error.code >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return _PassingError(f"{answer}: try again later.")
    return DownloadError(f"{answer}: download the file yourself and give its path.")
