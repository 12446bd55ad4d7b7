"""What a lexicon holds on some words as nouns."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property

import numpy as np
from more_itertools import sliced
from xxhash import xxh32_intdigest

from esrel.arrays import Floats, Ints, find, from_bytes, unit_rows
from esrel.hypernymy.cooccurrence import Sentence
from esrel.relatedness.dense import vectors_of
from esrel.stores.base import Store
from esrel.stores.lexicon import Lexicon, lexicon_of
from esrel.words import Analysis

TRUST = np.array([2.0, 2.0, 1.0, 1.0, 0.4, 0.0])
"""How much each `Cue` counts towards saying that one noun is a kind of another."""
CLAIM = np.dtype([("narrow", "i4"), ("broad", "i4"), ("cue", "u1"), ("quote", "i4")])
QUOTE = np.dtype([("page", "<u4"), ("start", "<u4"), ("length", "<u2"), ("fingerprint", "<u4")])
_WORDS_AT_ONCE = 512
_MAX_QUOTE_LENGTH = 400
_NONE = -1
_MOSTLY = 0.25


class Cue(IntEnum):
    """How the corpus ties two nouns, the most telling first."""

    DEFINITION = 0
    """An article's first sentence says what its title is."""
    CATEGORY = 1
    """A page is filed under a category, or stands in a list of such things."""
    COPULA = 2
    """A sparrow is a bird."""
    EXAMPLE = 3
    """Birds such as sparrows; sparrows and other birds."""
    LOOSE = 4
    """Birds like sparrows; or any of the above, said of house sparrows."""
    SIBLING = 5
    """Sparrows and finches: neither is a kind of the other."""


def pair_keys(narrow: Ints, broad: Ints) -> Ints:
    return narrow.astype(np.int64) << 32 | broad


def fingerprint(text: str) -> int:
    return xxh32_intdigest(text.encode())


def stated_kinds(lexicon: Lexicon, phrase: str) -> list[str]:
    """A few nouns that the corpus mostly calls by this class."""
    (terms,) = Analysis(lexicon.summary["language"]).analyzer.terms([phrase])
    (row,) = lexicon.rows("nouns", [" ".join(terms)])
    kinds = lexicon["nouns.kinds"][row]
    shares = ((lexicon["nouns.classes"][kinds] == row) * lexicon["nouns.shares"][kinds]).sum(axis=1)
    return lexicon.texts("nouns.spellings", kinds[(kinds >= 0) & (shares >= _MOSTLY)][:4])


class Nouns:
    """Each array has a row for each text. In `rows` and the like, -1 is a noun of which nothing is known."""

    def __init__(self, store: Store, texts: Sequence[str]) -> None:
        self.texts, self.lexicon = texts, lexicon_of(store)
        tokens = store.lexicon_tokens(texts)
        self.terms = [tuple(token.term for token in some) for some in tokens]
        self.rows = self.lexicon.rows("nouns", map(" ".join, self.terms))
        self.vectors = vectors_of(self.lexicon, tokens)
        self.as_kind, self.as_class = self.lexicon["nouns.roles"][self.rows].T
        """How often it is called a kind of something, and how often something is called a kind of it."""
        self.stems = [_before_preposition(terms) for terms in self.terms]
        """`history of art` is a kind of `history`."""

    def ties(self, a: Ints, b: Ints) -> Floats:
        """How often each cue calls a a kind of b."""
        places, found = find(self.lexicon["ties.pairs"], pair_keys(self.rows[a], self.rows[b]))
        counts = np.zeros((len(a), len(TRUST)), np.float32)
        counts[found] = self.lexicon["ties.counts"][places[found]]
        return counts

    def share(self, others: tuple[Ints, Floats], a: Ints, b: Ints) -> Floats:
        """How much of what is said of each a's `others`, by their weights, calls them b."""
        nouns, weights = others
        classes, shares = self.lexicon["nouns.classes"], self.lexicon["nouns.shares"]
        result = np.zeros(len(a))
        for some in sliced(np.flatnonzero(self.as_class[b] > 0), 4 * _WORDS_AT_ONCE):
            rows = nouns[a[some]]
            pair, other, rank = np.nonzero(classes[rows] == self.rows[b[some], None, None])
            result[some] = np.bincount(
                pair, weights[a[some][pair], other] * shares[rows[pair, other], rank], len(some)
            )
        return result

    def has_head(self, a: Ints, b: Ints) -> Floats:
        """As `oak tree` has `tree`, and 国立大学 has 大学."""
        pairs = zip(
            map(self.stems.__getitem__, a.tolist()), map(self.terms.__getitem__, b.tolist()), strict=True
        )
        found = np.fromiter(
            (bool(end) and whole[-len(end) :] == end for whole, end in pairs), np.float64, len(a)
        )
        return np.where(self.identity[a] == self.identity[b], 0.0, found)

    def has_ending(self, a: Ints, b: Ints) -> Floats:
        """As `blackfly` has `fly`."""
        words = list(map(" ".join, self.terms))
        ends = [word if len(word) > 2 or not word.isascii() else "\n" for word in words]
        found = map(
            str.endswith, map(words.__getitem__, a.tolist()), map(ends.__getitem__, b.tolist()), strict=True
        )
        return np.where(self.identity[a] == self.identity[b], 0.0, np.fromiter(found, np.float64, len(a)))

    def share_a_kanji(self, a: Ints, b: Ints) -> Floats:
        if all(map(str.isascii, self.texts)):
            return np.zeros(len(a))
        kanji = [{letter for letter in text if letter >= "一"} for text in self.texts]
        return np.array(
            [bool(kanji[one] & kanji[other]) for one, other in zip(a, b, strict=True)], np.float64
        )

    @cached_property
    def expected_class(self) -> Floats:
        """Where the vector of each word's class would lie, going by all the pairs that the corpus states."""
        return unit_rows(self.vectors @ self.lexicon["nouns.upward"], in_place=True)

    @cached_property
    def identity(self) -> Ints:
        """The same number for two ways of writing one word."""
        numbers: dict[tuple[str, ...], int] = {}
        return np.array([numbers.setdefault(terms, len(numbers)) for terms in self.terms], np.int64)

    @cached_property
    def heads(self) -> tuple[Ints, Floats]:
        """The longest ending of each phrase that is a noun itself."""
        heads = np.full(len(self.terms), _NONE, np.int32)
        for length in (1, 2, 3):
            longer = [n for n, stem in enumerate(self.stems) if len(stem) - (stem == self.terms[n]) >= length]
            rows = self.lexicon.rows("nouns", (" ".join(self.stems[n][-length:]) for n in longer))
            heads[longer] = np.where(rows >= 0, rows, heads[longer])
        return heads[:, None], np.ones((len(heads), 1))

    @cached_property
    def classes(self) -> tuple[Ints, Floats]:
        return self.lexicon["nouns.classes"][self.rows], self.lexicon["nouns.shares"][self.rows].astype(
            np.float32
        )

    @cached_property
    def as_a_class(self) -> Floats:
        """Where each word lies among the classes, by the kinds that it has."""
        places: Ints = self.lexicon["classes.places"][self.rows]
        return self.lexicon.part(_class_vectors)[places]

    @cached_property
    def among_classes(self) -> Floats:
        """Where each word's stated classes lie among the others."""
        (nouns, shares), vectors = self.classes, self.lexicon.part(_class_vectors)
        centres = np.zeros((len(nouns), vectors.shape[1]), np.float32)
        for some in sliced(np.flatnonzero(shares[:, 0]), _WORDS_AT_ONCE):
            places = self.lexicon["classes.places"][nouns[some]]
            centres[some] = (np.sqrt(shares[some, None]) @ vectors[places])[:, 0]
        return unit_rows(centres, in_place=True)

    def sentences(self, store: Store, a: int, b: int) -> tuple[Sentence, ...]:
        """Where the articles, as they are now, call either a kind of the other."""
        places, found = find(self.lexicon["ties.pairs"], pair_keys(self.rows[[a, b]], self.rows[[b, a]]))
        starts, ends = self.lexicon["quotes.ties"].searchsorted(
            np.array([places[found], places[found] + 1], np.int32)
        )
        numbers = [number for run in zip(starts, ends, strict=True) for number in range(*run)]
        quotes = self.lexicon["quotes"].view(QUOTE)[numbers]
        ids = self.lexicon.texts("quotes.pages", quotes["page"])
        articles, quoted = store.fetch(ids) if ids else {}, []
        for id, (_, start, length, mark) in zip(ids, quotes.tolist(), strict=True):
            if article := articles.get(id):
                texts = [article.text[start : start + length]] if length else article.categories
                shown = (
                    text if length else f"Filed under {text}" for text in texts if fingerprint(text) == mark
                )
                quoted += [Sentence(_shortened(text), article.title) for text in shown]
        return tuple(dict.fromkeys(quoted))


def _before_preposition(terms: tuple[str, ...]) -> tuple[str, ...]:
    if len(terms) < 3:
        return terms
    return next(
        (terms[:at] for at in range(1, len(terms) - 1) if terms[at] in ("of", "for", "in", "with")), terms
    )


def _class_vectors(lexicon: Lexicon) -> Floats:
    return from_bytes(lexicon["classes.vectors"])


def _shortened(text: str) -> str:
    return text if len(text) <= _MAX_QUOTE_LENGTH else text[:_MAX_QUOTE_LENGTH] + "…"
