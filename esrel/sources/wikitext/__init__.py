"""Wikitext to plain text with its layout."""

from esrel.sources.wikitext.namespaces import Namespaces
from esrel.sources.wikitext.page_kinds import is_disambiguation, redirect_target
from esrel.sources.wikitext.parse import parse_wikitext

__all__ = ["Namespaces", "is_disambiguation", "parse_wikitext", "redirect_target"]
