"""Wikitext to plain text with its layout, in a few linear passes that `page.py` runs in order."""

from esrel.sources.wikitext.links import Namespaces
from esrel.sources.wikitext.page import is_disambiguation, parse_wikitext, redirect_target

__all__ = ["Namespaces", "is_disambiguation", "parse_wikitext", "redirect_target"]
