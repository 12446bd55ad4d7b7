"""Load a corpus into an ordinary index without using esrel: three shards, `english`, blocked for writes.

python benchmarks/plain_index.py URL NAME CORPUS... [--integer-id] [--limit N]

A corpus is WikiExtractor's `<doc>` text, plain or xz, or a folder of such files.
"""

import argparse
import json
import lzma
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

from more_itertools import constrained_batches

_OPENING = re.compile(r'<doc id="(\d+)".*? title="(.*)">')
_BULK_BYTES = 8_000_000


def call(url: str, method: str, path: str, body: Any = None) -> Any:
    """One request. A body of bytes is sent as it is, and any other as JSON."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    with urlopen(Request(url + path, data, {"content-type": "application/json"}, method=method)) as reply:
        return json.load(reply)


def read_corpus(paths: Iterable[Path]) -> Iterator[tuple[str, str, str]]:
    """The id, title and text of each article."""
    for path in paths:
        for file in sorted(path.iterdir()) if path.is_dir() else [path]:
            with (lzma.open if file.suffix == ".xz" else open)(file, "rt", encoding="utf-8") as lines:
                for line in lines:
                    if opening := _OPENING.match(line):
                        text = "".join(takewhile(lambda line: not line.startswith("</doc>"), lines))
                        yield opening[1], opening[2], text.removeprefix(f"{opening[2]}\n").strip()


def bulk(url: str, name: str, documents: Iterable[tuple[str, dict[str, Any]]]) -> None:
    """Write documents by id, and make them searchable."""
    lines = (f"{json.dumps({'index': {'_id': id}})}\n{json.dumps(body)}\n".encode() for id, body in documents)
    for some in constrained_batches(lines, _BULK_BYTES, strict=False):
        reply = call(url, "POST", f"/{name}/_bulk?filter_path=items.*.error", b"".join(some))
        if reply:
            raise RuntimeError(reply["items"][0])
    call(url, "POST", f"/{name}/_refresh")


def load(
    url: str,
    name: str,
    articles: Iterable[tuple[str, str, str]],
    *,
    integer_id: bool = False,
    synonyms: Sequence[str] = (),
) -> None:
    text = {"type": "text", "analyzer": "english"} | ({"search_analyzer": "asking"} if synonyms else {})
    properties = {"title": text, "text": text} | ({"id": {"type": "long"}} if integer_id else {})
    settings = {"number_of_shards": 3, "number_of_replicas": 0, "refresh_interval": -1}
    if synonyms:
        filters = {
            "rules": {"type": "synonym_graph", "synonyms": synonyms},
            "possessive": {"type": "stemmer", "language": "possessive_english"},
        }
        asking = {
            "tokenizer": "standard",
            "filter": ["possessive", "lowercase", "rules", "stop", "porter_stem"],
        }
        settings["analysis"] = {"filter": filters, "analyzer": {"asking": asking}}
    call(url, "PUT", f"/{name}", {"settings": settings, "mappings": {"properties": properties}})
    documents = (
        (id, {"title": title, "text": text} | ({"id": int(id)} if integer_id else {}))
        for id, title, text in articles
    )
    bulk(url, name, documents)
    call(url, "PUT", f"/{name}/_settings", {"index.blocks.write": True})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("name")
    parser.add_argument("corpus", nargs="+", type=Path)
    parser.add_argument("--integer-id", action="store_true", help="also keep each id in a `long` field")
    parser.add_argument("--limit", type=int, help="stop after this many articles")
    given = parser.parse_args()
    load(given.url, given.name, islice(read_corpus(given.corpus), given.limit), integer_id=given.integer_id)
    print(call(given.url, "GET", f"/{given.name}/_count")["count"], "articles")


if __name__ == "__main__":
    main()
