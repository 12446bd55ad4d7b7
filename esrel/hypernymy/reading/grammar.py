"""Patterns over tagged words: what the readers of English and Japanese share.

A reader gives each word a one-letter tag and folds each noun phrase into one letter, so that a
pattern of Hearst's is a short regular expression over a sentence's letters.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product
from typing import NamedTuple

from esrel.article import Style
from esrel.hypernymy.nouns import Cue
from esrel.stores.corpus import Page

# Longer runs without a full stop are tables and lists, not prose.
MAX_SENTENCE_LENGTH = 1000
_MAX_NAME_LENGTH = 100
_INFOBOX = "Infobox: "
_QUALIFIER = re.compile(r"\s*[(（].*")


Claim = tuple[str, str, Cue]
"""The narrower noun, the broader noun, and the cue."""

Phrase = Sequence[str]
"""The names that a noun phrase goes by, from the longest to its head alone."""


class Statement(NamedTuple):
    text: str
    """A piece of the page's text, or one of its categories."""
    claims: list[Claim]


class Parse(NamedTuple):
    """A sentence with one letter for each noun phrase, in upper case, and for each other word."""

    letters: str
    spans: list[tuple[int, int]]
    """The words that each letter stands for."""
    words: Sequence[str]
    tags: str


class Reader(ABC):
    """Finds what a page says is a kind of what."""

    rules: Sequence[tuple[Cue, re.Pattern[str]]]
    """Each has the groups `narrow` and `broad`."""
    coordination: re.Pattern[str]
    list_title: re.Pattern[str]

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

    @abstractmethod
    def filed(self, page: Page) -> Phrase:
        """What the page's categories speak of: its title or, if that only describes a product, its end."""

    @abstractmethod
    def classes(self, category: str, *, countable: bool) -> list[Phrase]:
        """The nouns in a category's name. A wiki's that are not `countable` are topics, such as Jazz."""

    def __call__(self, page: Page) -> list[Statement]:
        opening = self.opening(page.text)
        defined = list(self._defined(page.title, opening))
        found = [
            Statement(opening, defined),
            *self._categories(page, {broad for _, broad, _ in defined}),
            *self._listed(page),
            *(Statement(sentence, list(self._claims(sentence))) for sentence in self.sentences(page.text)),
        ]
        return [statement for statement in found if statement.claims]

    def _defined(self, title: str, sentence: str) -> Iterator[Claim]:
        bare = bare_title(title)
        # The check spares a catalogue the parsing of every description.
        if bare[:3].lower() in sentence.lower() or not bare.isascii():
            parse = self.parse(sentence)
            if bare and (found := self.definition(bare, parse)):
                # "Tiger (film)" is not about what the word usually means.
                cue = Cue.DEFINITION if bare == title else Cue.LOOSE
                yield from _claims([[found[0]]], self._phrases(parse, found[1]), cue)

    def _categories(self, page: Page, defined: set[str]) -> Iterator[Statement]:
        names = self.filed(page) if page.categories else ()
        named = is_named(page)
        cue = Cue.LOOSE if named and bare_title(page.title) != page.title else Cue.CATEGORY
        for category in page.categories:
            path = category.removeprefix(_INFOBOX).split(" > ")
            countable = named and path == [category]
            steps = [
                self.classes(step, countable=countable) for step in path if len(step) <= _MAX_NAME_LENGTH
            ]
            # What is filed under "Blinds and Curtains" and is a blind is no curtain.
            wider = [step for step in steps if not any(names and names[-1] == one[-1] for one in step)]
            claims = [claim for step in wider for claim in _claims([[name] for name in names], step, cue)]
            if countable and defined and defined.isdisjoint(broad for _, broad, _ in claims):
                # A wiki files "Forest" under "Trees" too.
                claims = [(narrow, broad, Cue.LOOSE) for narrow, broad, _ in claims]
            for broader, narrower in pairwise(steps):
                claims += _claims(narrower, broader, Cue.CATEGORY)
            yield Statement(category, claims)

    def _listed(self, page: Page) -> Iterator[Statement]:
        """The links that open the items of a page such as "List of birds"."""
        if title := self.list_title.fullmatch(page.title):
            broader = self.classes(title[1], countable=True)
            items = {start for start, _, style in page.spans if style == Style.LIST}
            for start, end, style in page.spans:
                if style == Style.ANCHOR and start in items and end - start <= _MAX_NAME_LENGTH:
                    item = page.text[start:end]
                    yield Statement(item, list(_claims([[item]], broader, Cue.CATEGORY)))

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


def bare_title(title: str) -> str:
    return _QUALIFIER.sub("", title)


def is_named(page: Page) -> bool:
    """Whether the page opens as a wiki's articles do, with its title in bold."""
    title = bare_title(page.title).lower()
    bold = (page.text[start:end].lower() for start, end, style in page.spans if style == Style.BOLD)
    return any(title[:3] in name or title[-3:] in name for name in islice(bold, 3))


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
