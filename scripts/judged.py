"""The judged collections, each in an ordinary index, and esrel's three ways of knowing one."""

import json
import lzma
import os
from functools import cached_property
from unittest.mock import patch

import esrel
from benchmarks import plain_index
from esrel import search
from esrel.errors import IndexNotFoundError
from esrel.search.comparison import judged_queries
from scripts.corpora import ENCODER, Data

COLLECTIONS = ("cranfield", "medline", "cacm", "scifact", "homedepot")
METHODS = ("window", "lexicon", "encoder")


class Collection:
    def __init__(self, data: Data, url: str, name: str) -> None:
        self.name, self.url, self._folder = name, url, data.gold(f"retrieval/{name}")
        self.judgements = search.read_judgements(self._folder / "qrels.tsv")
        self.queries = judged_queries(search.read_queries(self._folder / "queries.jsonl"), self.judgements)
        try:
            esrel.open(name, url=url)
        except IndexNotFoundError:
            plain_index.load(url, name, self.documents)

    @cached_property
    def documents(self) -> list[tuple[str, str, str]]:
        with lzma.open(self._folder / "corpus.jsonl.xz") as lines:
            return [(one["_id"], one["title"], one["text"]) for one in map(json.loads, lines)]

    @staticmethod
    def home(method: str) -> dict[str, str]:
        """A view has one lexicon, so each method has a home of its own."""
        return {"ESREL_HOME": f"{os.environ['ESREL_HOME']}/.{method}"}

    def index(self, method: str) -> esrel.Index:
        with patch.dict(os.environ, self.home(method)):
            index = esrel.open(self.name, url=self.url)
            if method != "window" and not index.store.lexicon:
                index.learn(encoder=ENCODER if method == "encoder" else None)
        return index
