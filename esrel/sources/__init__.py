"""Corpora as batches of articles. The readers and parsers are imported only when a corpus is opened."""

from collections.abc import Iterable

from esrel.files import StrPath
from esrel.sources.base import Batch, Record, Skipped, Source
from esrel.sources.memory import ArticleSource
from esrel.sources.options import Markup, ReadOptions, is_wiki_name

__all__ = [
    "ArticleSource",
    "Batch",
    "Markup",
    "ReadOptions",
    "Record",
    "Skipped",
    "Source",
    "is_wiki_name",
    "open_sources",
]

_DEFAULTS = ReadOptions()


def open_sources(given: Iterable[StrPath], options: ReadOptions = _DEFAULTS) -> list[Source]:
    """The sources in these files, folders, wikis by name (which are downloaded now) and "-"."""
    from esrel.sources.discovery import find_sources

    return find_sources(given, options)
