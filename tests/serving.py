"""`esrel serve` as a real process."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import urllib3

from scripts.node import free_port


def ask(url, path, body=None, headers=None):
    """A body of bytes is sent as it is."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    typed = {"content-type": "application/json"} if data else {}
    return urllib3.request(
        "POST" if data else "GET",
        url + path,
        body=data,
        headers=typed | (headers or {}),
        retries=False,
        timeout=60,
    )


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(urllib3.exceptions.HTTPError):
            if condition():
                return
        time.sleep(0.1)
    raise TimeoutError


@contextmanager
def serving(*flags):
    """Gives the URL and the process."""
    port = free_port()
    with subprocess.Popen(
        [sys.executable, "-m", "esrel", "serve", "--port", str(port), *map(str, flags)]
    ) as process:
        try:
            eventually(
                lambda: process.poll() is not None or ask(f"http://127.0.0.1:{port}", "/health").status == 200
            )
            yield f"http://127.0.0.1:{port}", process
        finally:
            process.terminate()
