"""Patterns over tagged words: what the readers of English and Japanese share.

A reader gives each word a one-letter tag and folds each noun phrase into one letter, so that a
pattern of Hearst's is a short regular expression over a sentence's letters.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import pairwise, product
from typing import NamedTuple

from esrel.stores.corpus import Page

# Longer runs without a full stop are tables and lists, not prose.
MAX_SENTENCE_LENGTH = 1000
_QUALIFIER = re.compile(r"\s*[(（].*")


class Cue(IntEnum):
    """How a sentence ties two nouns."""

    DEFINITION = 0
    """An article's first sentence says what its title is."""
    COPULA = 1
    """A sparrow is a bird."""
    EXAMPLE = 2
    """Birds such as sparrows."""
    OTHER = 3
    """Sparrows and other birds."""
    LOOSE = 4
    """Birds like sparrows; or any of the above, said of house sparrows."""
    SIBLING = 5
    """Sparrows and finches: neither is a kind of the other."""


Claim = tuple[str, str, int]
"""The narrower noun, the broader noun, and the cue."""

Phrase = Sequence[str]
"""The names that a noun phrase goes by, from the longest to its head alone."""


class Statement(NamedTuple):
    text: str
    title: str
    claims: list[Claim]


class Parse(NamedTuple):
    """A sentence with one letter for each noun phrase, in upper case, and for each other word."""

    letters: str
    spans: list[tuple[int, int]]
    """The words that each letter stands for."""
    words: Sequence[str]
    tags: str


class Reader(ABC):
    """Finds what a part of the corpus says is a kind of what."""

    rules: Sequence[tuple[Cue, re.Pattern[str]]]
    """Each has the groups `narrow` and `broad`."""
    coordination: re.Pattern[str]

    @abstractmethod
    def sentences(self, text: str) -> Iterator[str]:
        """The sentences that may hold a pattern, found without tagging the rest."""

    @abstractmethod
    def opening(self, text: str) -> str:
        """The first sentence."""

    @abstractmethod
    def parse(self, sentence: str) -> Parse: ...

    @abstractmethod
    def phrase(self, words: Sequence[str], tags: str) -> Phrase: ...

    @abstractmethod
    def definition(self, title: str, parse: Parse) -> tuple[str, tuple[int, int]] | None:
        """If the sentence defines the title: the title as a noun, and the letters that say what it is."""

    def __call__(self, pages: list[Page]) -> list[Statement]:
        found = []
        for title, text, *_ in pages:
            opening = self.opening(text)
            found.append(Statement(opening, title, list(self._defined(title, opening))))
            found += [Statement(one, title, list(self._claims(one))) for one in self.sentences(text)]
        return [statement for statement in found if statement.claims]

    def _defined(self, title: str, sentence: str) -> Iterator[Claim]:
        bare, parse = _QUALIFIER.sub("", title), self.parse(sentence)
        if bare and (found := self.definition(bare, parse)):
            # "Tiger (film)" is not about what the word usually means.
            cue = Cue.DEFINITION if bare == title else Cue.LOOSE
            yield from _claims([[found[0]]], self._phrases(parse, found[1]), cue)

    def _claims(self, sentence: str) -> Iterator[Claim]:
        parse = self.parse(sentence)
        for cue, rule in self.rules:
            for match in rule.finditer(parse.letters):
                if broader := self._phrases(parse, match.span("broad")):
                    yield from _claims(self._phrases(parse, match.span("narrow")), broader, cue)
        for match in self.coordination.finditer(parse.letters):
            for one, other in pairwise(self._phrases(parse, match.span())):
                yield one[0], other[0], Cue.SIBLING

    def _phrases(self, parse: Parse, letters: tuple[int, int]) -> list[Phrase]:
        spans = (slice(*parse.spans[at]) for at in range(*letters) if parse.letters[at].isupper())
        return list(filter(None, (self.phrase(parse.words[span], parse.tags[span]) for span in spans)))


def chunk(words: Sequence[str], tags: str, units: re.Pattern[str]) -> Parse:
    """Fold each match of a named group of `units` into that name. `units` must match any one tag too."""
    matches = list(units.finditer(tags))
    letters = "".join([match.lastgroup or match[0] for match in matches])
    return Parse(letters, [match.span() for match in matches], words, tags)


def _claims(narrower: Sequence[Phrase], broader: Sequence[Phrase], cue: Cue) -> Iterator[Claim]:
    for narrow, broad in product(narrower, broader):
        for name in broad:
            yield narrow[0], name, cue
            # A sea lion is no lion, so what is said of a compound is weak evidence about its head.
            if len(narrow) > 1 and narrow[-1] != broad[-1]:
                yield narrow[-1], name, Cue.LOOSE
