"""Ordinary indexes that esrel did not make, and a proxy that allows only a read-only role's requests."""

import re
import secrets
from contextlib import contextmanager

from benchmarks.plain_index import bulk, call
from tests.proxy import Proxy, Reply

TEXT = {"type": "text"}
# What the privileges `read` and `view_index_metadata` allow, of all that esrel could want.
_READING = re.compile(
    r"GET /[^_/][^/]*(/_mapping|/_settings|/_alias)?|POST /[^_/][^/]*/_(m?search|count|mtermvectors)"
)


@contextmanager
def plain_indexes(url):
    """Gives a function that makes a write-blocked index of documents by id, and returns its name."""
    made = []

    def make(documents, properties=None, *, name=None, settings=None, deleted=(), blocked=True, **mappings):
        name = name or f"plain-{secrets.token_hex(4)}"
        mappings["properties"] = properties or {"title": TEXT, "text": TEXT}
        settings = {"number_of_shards": 3, "number_of_replicas": 0} | (settings or {})
        call(url, "PUT", f"/{name}", {"settings": settings, "mappings": mappings})
        made.append(name)
        bulk(url, name, documents.items())
        for id in deleted:
            call(url, "DELETE", f"/{name}/_doc/{id}?refresh=true")
        call(url, "PUT", f"/{name}/_settings", {"index.blocks.write": blocked})
        return name

    yield make
    for name in made:
        call(url, "DELETE", f"/{name}")


def as_documents(articles):
    return {article.id: {"title": article.title, "text": article.text} for article in articles}


@contextmanager
def read_only(url):
    """The URL of a proxy that refuses every other request. None may be tried."""
    refused = []

    def guard(request, forward):
        line = f"{request.method} {request.path}"
        if _READING.fullmatch(line) and b'"script' not in request.body:
            return forward(request)
        refused.append(line)
        return Reply.error(403, "security_exception")

    with Proxy(url, guard) as proxy:
        yield proxy.url
    assert not refused
