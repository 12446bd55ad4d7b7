"""Indexes for tests, in either of esrel's own stores."""

import secrets
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import esrel
from esrel.errors import IndexNotFoundError

OWN_STORES = ["embedded", "cluster"]


@dataclass
class Site:
    """A name that no other test has, in the embedded store (no `url`) or in a cluster."""

    url: str | None
    name: str = field(default_factory=lambda: f"test-{secrets.token_hex(4)}")

    @property
    def flags(self):
        return ["--index", self.name, *(["--url", self.url] if self.url else [])]

    def build(self, corpus, **options):
        return esrel.build(corpus, self.name, **{"url": self.url, "workers": 1, "learn": False} | options)

    def open(self):
        return esrel.open(self.name, url=self.url)


@contextmanager
def site_in(store, request):
    """Asks for the server only if the store needs it."""
    site = Site(None if store == "embedded" else request.getfixturevalue("url"))
    yield site
    with suppress(IndexNotFoundError):
        esrel.drop(site.name, url=site.url)
