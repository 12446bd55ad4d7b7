"""Record an index of the present format in both stores: python -m tests.formats.record URL

Run it once for each new format, against OpenSearch. What earlier formats recorded must never change.
"""

import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import esrel
from esrel.article import LEAD
from esrel.stores.manifest import FORMAT
from tests.proxy import Proxy

NAME = "stored-format"
ARTICLES = [
    esrel.Article("1", "Oak", "An oak is a tree. Oak wood is hard.", ((3, 6, 1), (12, 16, 4))),
    esrel.Article(
        "2", "Elm", "An elm is a tree.\nUses\nElm wood bends.", (), (LEAD, esrel.Section(18, "Uses", 1, 1))
    ),
    esrel.Article("3", "Owl", "An owl is a bird. Owls nest in trees such as oaks and elms."),
    esrel.Article("4", "Wren", "A wren is a bird. Wrens nest low, and owls hunt birds such as wrens."),
    esrel.Redirect("Quercus", "Oak"),
]


def record(url: str, folder: Path) -> None:
    with TemporaryDirectory() as home, Proxy(url) as proxy:
        os.environ["ESREL_HOME"] = home
        for where in (None, proxy.url):
            esrel.build(ARTICLES, NAME, url=where)
            esrel.open(NAME, url=where).save_tuning({"threshold.cooccurrence": 0.9})
        shutil.copytree(Path(home, NAME), folder / NAME)
    esrel.drop(NAME, url=url)
    writes = [r for r in proxy.requests if r.method != "GET" and not r.path.endswith("/_msearch")]
    lines = (json.dumps([r.method, r.path, r.body.decode()]) + "\n" for r in writes)
    (folder / "requests.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    record(sys.argv[1], Path(__file__).with_name(str(FORMAT)))
