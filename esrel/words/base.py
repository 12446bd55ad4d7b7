"""What an analyser does, whatever its language."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from esrel.arrays import Ints, offsets

# Lucene's whitespace tokenizer cuts longer tokens in two, and the stores would then disagree.
MAX_TERM_LENGTH = 100
INVISIBLE_JOINERS = "\N{SOFT HYPHEN}\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
# NFKC can bring in a blank, which would part a term, or a dot, which no feature's name may hold.
_NOT_IN_TERMS = re.compile(rf"[\s.{INVISIBLE_JOINERS}]|(?<=[Ѐ-ӿ])[\u0300\u0301]")


class Token(NamedTuple):
    """`term` is what an index holds, and `word` is what a person should see."""

    term: str
    word: str
    stop: bool


class Forms(NamedTuple):
    """A text cut into tokens. A form is all that its `Token` depends on, so each is worked out once."""

    forms: list[str]
    starts: Ints
    ends: Ints


class Analyzer(ABC):
    """Cuts text into forms, and turns a form into a token."""

    version: str
    """Changes whenever the same text could give other terms."""

    def __init__(self) -> None:
        self.cached_token = lru_cache(maxsize=100_000)(self.token)
        self.term = lru_cache(maxsize=100_000)(self.uncached_term)

    @abstractmethod
    def split(self, text: str) -> Forms:
        """Every word and number of `text`, with its offsets. No token or context crosses a line."""

    @abstractmethod
    def token(self, form: str) -> Token:
        """The token for a form that `split` gave."""

    def uncached_term(self, form: str) -> str:
        """The token's term alone, which is all that indexing needs. `term` remembers it."""
        return self.token(form).term

    def plain_term(self, form: str) -> str:
        """The term whatever the capitals: that of `mars` for `Mars`."""
        return self.term(form)

    def spellings(self, word: str) -> list[str]:
        """One form for each term that the word could have with other capitals."""
        return []

    def split_all(self, texts: Sequence[str]) -> tuple[Forms, Ints]:
        """The forms of `texts` joined by line breaks, and the offset of each text in the whole."""
        return self.split("\n".join(texts)), offsets([len(text) + 1 for text in texts])

    def tokens(self, texts: Sequence[str]) -> list[list[Token]]:
        """The tokens of each text."""
        forms, runs = self._forms(texts)
        tokens = list(map(self.cached_token, forms))
        return [tokens[start:end] for start, end in runs]

    def terms(self, texts: Sequence[str]) -> list[tuple[str, ...]]:
        """The terms of each text."""
        forms, runs = self._forms(texts)
        terms = tuple(map(self.term, forms))
        return [terms[start:end] for start, end in runs]

    def _forms(self, texts: Sequence[str]) -> tuple[list[str], Iterable[tuple[int, int]]]:
        split, bounds = self.split_all(texts)
        return split.forms, pairwise(split.starts.searchsorted(bounds).tolist())


def joined_terms(tokens: Sequence[Token]) -> str:
    """The same for every way of writing a word or phrase. It is the lexicon's key."""
    return " ".join(token.term for token in tokens)


def code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def fold(word: str) -> str:
    """Lower case and one width, with no dots and no stress marks."""
    if "." in word:
        word = ("_" if word[0] == "." else "") + word.replace(".", "")
    if not word.isascii():
        word = _NOT_IN_TERMS.sub("", unicodedata.normalize("NFKC", word).replace("İ", "i")) or word
    return word.lower()[:MAX_TERM_LENGTH]
