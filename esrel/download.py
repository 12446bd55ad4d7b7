"""Fetching a file once: with progress, resume, a checksum and a cache."""

import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

import requests
from filelock import FileLock
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential
from urllib3.exceptions import HTTPError, ProtocolError
from xxhash import xxh3_64_hexdigest

from esrel.errors import DownloadError, UsageError
from esrel.settings import downloads

Progress = Callable[[str, int, int | None], None]
"""Called with the file's name, the bytes that are here and the bytes in all."""

TIMEOUT_SECONDS = 60
ATTEMPTS = 5
FIRST_PAUSE_SECONDS = 1.0
MAX_PAGE_BYTES = 50_000_000
_CHUNK_BYTES = 262_144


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
    with _request(url) as response:
        return str(response.raw.read(MAX_PAGE_BYTES, decode_content=True), errors="replace")


@_retried
def _fetch(url: str, part: Path, resume: bool, progress: Progress | None) -> None:
    with part.open("ab") as file:
        have = file.tell() if resume else 0
        # Asking from the last byte held makes the range valid even if the file is already whole.
        start = max(have - 1, 0)
        with _request(url, start) as response:
            done = file.truncate(start if response.status_code == HTTPStatus.PARTIAL_CONTENT else 0)
            left = response.raw.length_remaining
            total = None if left is None else done + left
            # Not decoded: a server may label a .gz file as gzip-encoded.
            for chunk in response.raw.stream(_CHUNK_BYTES, decode_content=False):
                done += file.write(chunk)
                if progress:
                    progress(part.stem, done, total)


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


@contextmanager
def _request(url: str, start: int = 0) -> Iterator[requests.Response]:
    """A successful response. Faults of the network while it is read become esrel's errors too."""
    address = urlsplit(url)
    if address.scheme not in ("http", "https") or not address.hostname or "@" in address.netloc:
        raise UsageError(
            "An address to download from must start with http:// or https:// and hold no password."
        )
    headers = {"User-Agent": _user_agent(), "Accept-Encoding": "identity"}
    if start:
        headers["Range"] = f"bytes={start}-"
    try:
        with requests.get(url, headers=headers, stream=True, timeout=TIMEOUT_SECONDS) as response:
            if not response.ok:
                raise _refusal(url, response)
            yield response
    except (requests.RequestException, HTTPError) as error:
        cause = "the connection closed early" if isinstance(error, ProtocolError) else _first_cause(error)
        raise _PassingError(f"Cannot fetch {url} ({cause}): check the network and run this again.") from error


def _user_agent() -> str:
    agent = os.environ.get("ESREL_USER_AGENT", "").strip()
    if not (agent.isascii() and agent.isprintable()):
        raise UsageError(
            "ESREL_USER_AGENT must be one line of ASCII, such as 'my-search/1.0 (me@example.org)'."
        )
    return agent or f"esrel/{version('esrel')} (indexes wiki dumps to measure word relatedness)"


def _first_cause(error: BaseException) -> BaseException:
    return _first_cause(error.__context__) if error.__context__ else error


def _refusal(url: str, response: requests.Response) -> DownloadError:
    status = response.status_code
    answer = f"{url} answered {status} {response.reason}"
    if status == HTTPStatus.NOT_FOUND:
        return NotOnServerError(f"{answer}: check the address.")
    if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return _PassingError(f"{answer}: try again later.")
    return DownloadError(
        f"{answer}: set ESREL_USER_AGENT to a name with your contact, or download the file yourself."
    )
