"""Text to terms, once, in Python, so that every store agrees."""

from esrel.words.base import Analyzer, Forms, Token, joined_terms
from esrel.words.languages import Analysis, detect_language, language_code, looks_japanese
from esrel.words.postings import Postings, invert
from esrel.words.readings import Phrase, Reader

__all__ = [
    "Analysis",
    "Analyzer",
    "Forms",
    "Phrase",
    "Postings",
    "Reader",
    "Token",
    "detect_language",
    "invert",
    "joined_terms",
    "language_code",
    "looks_japanese",
]
