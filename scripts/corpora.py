"""Where the data folder keeps things, and embedded indexes of its corpora, each built once."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import esrel
from esrel import evaluation
from esrel.settings import home

CORPORA = {"core": "enwiki-core", "layout": "enwiki-layout.xml.bz2", "ja": "jawiki"}
ENCODER = "Xenova/all-MiniLM-L6-v2"
_LEADS = 4000
WORK = Path(__file__).resolve().parents[1] / ".work"


class Data:
    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)
        if not (self.folder / "corpora").is_dir():
            raise SystemExit(
                "Set ESREL_DATA to the folder of corpora and gold sets: see docs/development.md."
            )
        # Apart from the user's own indexes.
        os.environ["ESREL_HOME"] = os.environ.get("ESREL_WORK", str(WORK))

    def corpus(self, name: str) -> Path:
        return self.folder / "corpora" / CORPORA[name]

    def gold(self, path: str) -> Path:
        return self.folder / "gold" / path

    def index(self, name: str, url: str | None = None) -> esrel.Index:
        if name not in esrel.names(url=url):
            esrel.build(self._leads() if name == "leads" else self.corpus(name), name, url=url)
        return esrel.open(name, url=url)

    def with_encoder(self, name: str) -> esrel.Index:
        if f"{name}-encoder" not in esrel.names():
            shutil.copytree(self.index(name).info().location, home() / f"{name}-encoder")
        index = esrel.open(f"{name}-encoder")
        if not index.store.lexicon.summary["encoder"]:
            index.learn(encoder=ENCODER, words_only=True)
        return index

    def _leads(self) -> Iterator[esrel.Article]:
        """A small wiki of short articles: the first paragraphs of some of `enwiki-core`."""
        for article in self.index("core").store.sample(_LEADS):
            yield esrel.Article(article.id, article.title, article.text.partition("\n")[0])

    def rated(self, file: str) -> evaluation.RatedSet:
        return evaluation.load_gold(self.gold(f"relatedness/{file}"))

    def labelled(self, name: str) -> evaluation.LabelledSet:
        return evaluation.read_labelled(self.gold(f"hypernymy/{name}.tsv"))

    def wordnet_files(self, language: str) -> tuple[Path, Path | None]:
        lemmas = self.gold("wordnet/wn-data-jpn.tab.xz") if language == "ja" else None
        return self.gold("wordnet/wordnet30.tar.xz"), lemmas
