"""A lexicon's file in a companion index, in pieces. Each machine that asks keeps a copy to map."""

import base64
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

import orjson
from filelock import FileLock
from xxhash import xxh32_hexdigest

from esrel import settings
from esrel.files import replacing
from esrel.settings import mapping
from esrel.stores.cluster.client import Client
from esrel.stores.cluster.owned import ensure_owned, refresh
from esrel.stores.lexicon import Lexicon
from esrel.stores.manifest import new_token

_PIECE_BYTES = 1_000_000
_PIECES_AT_ONCE = 8


def upload_lexicon(client: Client, prefix: str, path: Path) -> str:
    """Write a new index, and give its name."""
    index = ensure_owned(client, prefix + new_token(), mapping("lexicon"))
    with path.open("rb") as file:
        pieces = enumerate(iter(partial(file.read, _PIECE_BYTES), b""))
        documents = (
            (str(number), orjson.dumps({"piece": number, "bytes": base64.b64encode(piece).decode()}))
            for number, piece in pieces
        )
        client.bulk(index.alias, documents)
    refresh(client, index)
    return index.name


def download_lexicon(client: Client, name: str, index: str) -> Lexicon:
    folder = settings.private_folder(".lexicons", _cache_name(client, name))
    path = folder / index
    with FileLock(folder / ".lock"):
        if not path.exists():
            with replacing(path, mode=0o600) as draft, draft.open("wb") as file:
                for piece in client.sources(index, {"sort": ["piece"]}, _PIECES_AT_ONCE):
                    file.write(base64.b64decode(piece["bytes"]))
            for earlier in set(folder.glob("[!.]*")) - {path}:
                # Windows keeps a file that is still mapped. It goes next time.
                with suppress(PermissionError):
                    earlier.unlink()
        return Lexicon(path)


def forget_lexicon(client: Client, name: str) -> None:
    shutil.rmtree(settings.home() / ".lexicons" / _cache_name(client, name), ignore_errors=True)


def _cache_name(client: Client, name: str) -> str:
    return f"{name}-{xxh32_hexdigest(client.url.encode())}"
