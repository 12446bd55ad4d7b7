"""Keeping a query under the 1,024 clauses that every engine allows."""

import re
from collections import Counter

from esrel.words import Analyzer

# What these leave is for the index's filter.
FOR_TEXT = 600
FOR_ADDED_WORDS = 300

# A run of Latin, Greek or Cyrillic is one token at most; any other character may be one alone.
_TOKEN = re.compile(r"[0-9A-Za-zÀ-ÖØ-öø-ԯ]{1,255}|[^\x00-\x7f\s]")


def cost(text: str, fields: int) -> int:
    """The most clauses that matching `text` in so many fields can take."""
    return len(_TOKEN.findall(text)) * fields


def fitted(text: str, fields: int, analyzer: Analyzer) -> str:
    """The text itself or, if that is too long, its commonest words but the stop words, once each."""
    if cost(text, fields) <= FOR_TEXT:
        return text
    tally = Counter(token.word.lower() for token in analyzer.tokens([text])[0] if not token.stop)
    kept, left = [], FOR_TEXT
    for word, _ in tally.most_common():
        left -= cost(word, fields)
        if left < 0:
            break
        kept.append(word)
    return " ".join(kept)
