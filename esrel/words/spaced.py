"""Languages that put spaces between words."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np

from esrel.arrays import Ints
from esrel.words.base import INVISIBLE_JOINERS, Analyzer, Forms, Token, code_points, fold
from esrel.words.stopwords import stop_words

# Kinds of character. One of a script without spaces is a token alone, so its words count as phrases.
_UNSEEN, _GAP, _ALONE, _LETTER, SMALL, CAPITAL = range(6)
_SCRIPTS_WITHOUT_SPACES = ("CJK", "HIRAGANA", "KATAKANA", "HALFWIDTH KATAKANA", "IDEOGRAPHIC")
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")
_PLAIN = re.compile("[a-z0-9 ]*")
_SPACE = np.uint32(ord(" "))
# The symbols that belong to a name. Each pattern starts with its symbol, which makes the search fast.
_SYMBOLS = [
    re.compile(pattern)
    for pattern in (
        r"\+(?:(?<=[A-Za-z]\+)\+|(?<=\b[A-Za-z]\+))(?![^\W\d]|\+)",  # C++, A+
        r"#(?<=\b[A-Za-z]#)(?![^\W\d])",  # C#
        r"&(?<=[A-Za-z]&)(?=[A-Za-z]{1,2}s?\b(?![;=]))",  # AT&T
        r"\.(?:(?<=\b[A-Za-z]\.)(?=[A-Za-z]\b)|(?<=\b[A-Za-z]\.[A-Za-z]\.)(?!\w)"  # U.S.
        r"|(?<![^\s(]\.)(?=(?:[A-Z]{2,4}|[a-z]{2,4}|Net)\b))",  # .NET
    )
]

# Filled as characters turn up: classifying all of Unicode would cost every command half a second.
_KINDS = np.zeros(0x110000, np.uint8)


class SpacedAnalyzer(Analyzer):
    """`lemma` takes a word in lower case to its term. Without one, the word is its term."""

    def __init__(self, language: str, lemma: Callable[[str], str] = str, source: str = "") -> None:
        super().__init__()
        self._language, self._lemma_of = language, lemma
        self.version = f"words-2+{source}" if source else "words-2"

    def split(self, text: str) -> Forms:
        points = code_points(text)
        kinds = _kinds(points)
        for pattern in _SYMBOLS:
            for symbol in pattern.finditer(text):
                kinds[symbol.start() : symbol.end()] = _LETTER
        spaced = np.where(kinds == _GAP, _SPACE, points)
        in_word = np.zeros(len(points) + 2, np.bool_)
        in_word[1:-1] = kinds >= _LETTER
        edges = np.flatnonzero(in_word[1:] != in_word[:-1])
        if len(alone := np.flatnonzero(kinds == _ALONE)):
            around = np.concatenate([alone, alone + 1])
            spaced = np.insert(spaced, around, _SPACE)
            edges = np.sort(np.concatenate([edges, around]), kind="stable")
        split = Forms(str(spaced.data, "utf-32-le").split(), edges[0::2], edges[1::2])
        self._true_case(text, split, kinds)
        return split

    def _forms(self, texts: Sequence[str]) -> tuple[list[str], Iterable[tuple[int, int]]]:
        """Most questions are plain small words, for which the arrays of `split` would be most of the work."""
        if not _PLAIN.fullmatch(joined := " ".join(texts)):
            return super()._forms(texts)
        return joined.split(), pairwise(accumulate((len(text.split()) for text in texts), initial=0))

    def token(self, form: str) -> Token:
        return Token(self.uncached_term(form), form, self._is_stop(form))

    def uncached_term(self, form: str) -> str:
        return self._lemma_of(self._fold(form))

    def _is_stop(self, form: str) -> bool:
        return self._fold(form) in self._stop_words

    def _true_case(self, text: str, split: Forms, kinds: Ints) -> None:
        """Where a term depends on capitals, take from the forms those that mean nothing."""

    def _fold(self, form: str) -> str:
        return fold(form.translate(_TURKISH_CAPITALS) if self._language == "tr" else form)

    @cached_property
    def _stop_words(self) -> frozenset[str]:
        return stop_words(self._language)


def _kinds(points: Ints) -> Ints:
    kinds = _KINDS.take(points)
    if kinds.all():
        return kinds
    for point in set(points[kinds == _UNSEEN].tolist()):
        _KINDS[point] = _kind(chr(point))
    return _KINDS.take(points)


def _kind(character: str) -> int:
    if unicodedata.category(character)[0] not in "LMN":
        return _LETTER if character in INVISIBLE_JOINERS else _GAP
    if unicodedata.name(character, "").startswith(_SCRIPTS_WITHOUT_SPACES):
        return _ALONE
    return CAPITAL if character.isupper() else SMALL if character.islower() else _LETTER
