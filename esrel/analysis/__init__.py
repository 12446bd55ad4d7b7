"""Text to terms, once, in Python, so that every store agrees."""

from esrel.analysis.base import Analyzer, Forms, Token, joined_terms
from esrel.analysis.languages import Analysis, language_code, looks_japanese
from esrel.analysis.postings import Postings, invert
from esrel.analysis.vocabulary import Vocabulary

__all__ = [
    "Analysis",
    "Analyzer",
    "Forms",
    "Postings",
    "Token",
    "Vocabulary",
    "invert",
    "joined_terms",
    "language_code",
    "looks_japanese",
]
