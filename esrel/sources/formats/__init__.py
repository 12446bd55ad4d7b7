"""The formats of corpus files. A new one is a module and a line here."""

from esrel.sources.formats import cirrus, document, jsonl, mediawiki, tabular, wikiextractor
from esrel.sources.formats.base import Format

# The first that recognises a file reads it.
FORMATS: dict[str, Format] = {
    "xml": mediawiki.FORMAT,
    "wikiextractor": wikiextractor.FORMAT,
    "cirrus": cirrus.FORMAT,
    "jsonl": jsonl.FORMAT,
    "csv": tabular.CSV,
    "document": document.FORMAT,
    "lines": tabular.LINES,
}
