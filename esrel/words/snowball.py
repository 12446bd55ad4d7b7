"""Languages that put spaces between words, stemmed by Snowball where it knows them."""

import threading
import unicodedata
from functools import cached_property

import numpy as np
import Stemmer

from esrel.arrays import Ints
from esrel.words.base import INVISIBLE_JOINERS, Analyzer, Forms, Token, code_points, fold
from esrel.words.stopwords import stop_words

# Kinds of character. One of a script without spaces is a token alone, so its words count as phrases.
_UNSEEN, _GAP, _LETTER, _ALONE = range(4)
_SCRIPTS_WITHOUT_SPACES = ("CJK", "HIRAGANA", "KATAKANA", "HALFWIDTH KATAKANA", "IDEOGRAPHIC")
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")
_SPACE = np.uint32(ord(" "))

# Filled as characters turn up: classifying all of Unicode would cost every command half a second.
_KINDS = np.zeros(0x110000, np.uint8)


class SnowballAnalyzer(Analyzer):
    def __init__(self, language: str, algorithm: str | None) -> None:
        super().__init__()
        self._language = language
        self._stemmer = Stemmer.Stemmer(algorithm, 0) if algorithm else None
        self._stemmer_lock = threading.Lock()
        release = ".".join(Stemmer.version().split(".")[:2])
        self.version = f"words-1+{algorithm}-{release}" if algorithm else "words-1"

    def split(self, text: str) -> Forms:
        points = code_points(text)
        kinds = _kinds(points)
        spaced = np.where(kinds == _GAP, _SPACE, points)
        in_word = np.zeros(len(points) + 2, np.bool_)
        in_word[1:-1] = kinds == _LETTER
        edges = np.flatnonzero(in_word[1:] != in_word[:-1])
        if len(alone := np.flatnonzero(kinds == _ALONE)):
            around = np.concatenate([alone, alone + 1])
            spaced = np.insert(spaced, around, _SPACE)
            edges = np.sort(np.concatenate([edges, around]), kind="stable")
        return Forms(str(spaced.data, "utf-32-le").split(), edges[0::2], edges[1::2])

    def token(self, form: str) -> Token:
        return Token(self.term(form), form, self._fold(form) in self._stop_words)

    def term(self, form: str) -> str:
        word = self._fold(form)
        if self._stemmer is None:
            return word
        with self._stemmer_lock:
            return self._stemmer.stemWord(word) or word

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
    return _ALONE if unicodedata.name(character, "").startswith(_SCRIPTS_WITHOUT_SPACES) else _LETTER
