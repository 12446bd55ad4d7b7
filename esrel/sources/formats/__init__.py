"""The formats of corpus files. A new one is a module and a line here."""

from esrel.sources.formats import cirrus, document, jsonl, mediawiki, tabular, tagged
from esrel.sources.formats.base import Format

# The first that recognises a file reads it.
FORMATS: dict[str, Format] = {
    "parquet": tabular.PARQUET,
    "xml": mediawiki.FORMAT,
    "wikiextractor": tagged.WIKIEXTRACTOR,
    "trec": tagged.TREC,
    "cirrus": cirrus.FORMAT,
    "jsonl": jsonl.FORMAT,
    "csv": tabular.CSV,
    "document": document.FORMAT,
    "lines": tabular.LINES,
}
