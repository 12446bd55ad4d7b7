"""Where the data folder keeps things, and embedded indexes of its corpora, each built once."""

import os
from pathlib import Path

import esrel
from esrel import evaluation

CORPORA = {"core": "enwiki-core", "layout": "enwiki-layout.xml.bz2", "ja": "jawiki"}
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
            esrel.build(self.corpus(name), name, url=url)
        return esrel.open(name, url=url)

    def rated(self, file: str) -> evaluation.RatedSet:
        return evaluation.load_gold(self.gold(f"relatedness/{file}"))

    def labelled(self, name: str) -> evaluation.LabelledSet:
        return evaluation.read_labelled(self.gold(f"hypernymy/{name}.tsv"))

    def wordnet_files(self, language: str) -> tuple[Path, Path | None]:
        lemmas = self.gold("wordnet/wn-data-jpn.tab.xz") if language == "ja" else None
        return self.gold("wordnet/wordnet30.tar.xz"), lemmas
