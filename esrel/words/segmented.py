"""Chinese, Thai and Korean, where spaces do not say where a word ends."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator

import numpy as np

from esrel.errors import MissingExtraError
from esrel.words.base import Analyzer, Forms, Token, fold
from esrel.words.stopwords import stop_words

# Short enough for any segmenter to be quick, and with nothing that one of them would refuse.
_RUN = re.compile(r"[^\n\x00\ud800-\udfff]{1,2000}")
_LETTER = re.compile(r"[^\W_]")
# Particles and endings, by the first letters of their tags in the Sejong corpus.
_KOREAN_GRAMMAR = ("J", "E", "XS", "VCP")

Piece = tuple[str, int, int]
"""A word, and where it starts and ends."""


class SegmentedAnalyzer(Analyzer):
    def __init__(self, language: str, version: str) -> None:
        super().__init__()
        self.version, self._stop_words = version, stop_words(language)

    @abstractmethod
    def _segment(self, text: str) -> Iterable[Piece]: ...

    def split(self, text: str) -> Forms:
        pieces = [
            (word, run.start() + start, run.start() + end)
            for run in _RUN.finditer(text)
            for word, start, end in self._segment(run[0])
            if _LETTER.search(word)
        ]
        starts, ends = np.array([piece[1:] for piece in pieces], np.int64).reshape(-1, 2).T
        return Forms([piece[0] for piece in pieces], starts, ends)

    def token(self, form: str) -> Token:
        return Token(fold(form), form, form in self._stop_words)


class ChineseAnalyzer(SegmentedAnalyzer):
    """Traditional characters become simplified ones, so that 鐵路 is 铁路."""

    def __init__(self) -> None:
        try:
            import rjieba
            from opencc import OpenCC
        except ImportError as error:
            raise MissingExtraError("Chinese text", "zh") from error
        super().__init__("zh", "jieba-1")
        self._cut, self._simplified = rjieba.cut, OpenCC("t2s").convert

    def _segment(self, text: str) -> Iterable[Piece]:
        simple = self._simplified(text)
        cut = _placed(self._cut(simple if len(simple) == len(text) else text))
        return ((text[start:end], start, end) for _, start, end in cut)

    def token(self, form: str) -> Token:
        return super().token(self._simplified(form))._replace(word=form)


class ThaiAnalyzer(SegmentedAnalyzer):
    def __init__(self) -> None:
        try:
            from icu4py.breakers import WordBreaker
        except ImportError as error:
            raise MissingExtraError("Thai text", "th") from error
        super().__init__("th", "icu-1")
        self._breaker = WordBreaker

    def _segment(self, text: str) -> Iterable[Piece]:
        return _placed(self._breaker(text, "th"))


class KoreanAnalyzer(SegmentedAnalyzer):
    """Particles and endings are left out, and a verb is its dictionary form."""

    def __init__(self) -> None:
        try:
            from kiwipiepy import Kiwi
        except ImportError as error:
            raise MissingExtraError("Korean text", "ko") from error
        super().__init__("ko", "kiwi-1")
        self._kiwi = Kiwi(num_workers=1, load_multi_dict=False)

    def _segment(self, text: str) -> Iterable[Piece]:
        words = (one for one in self._kiwi.tokenize(text) if not one.tag.startswith(_KOREAN_GRAMMAR))
        return ((word.lemma, word.start, word.end) for word in words)


def _placed(words: Iterable[str]) -> Iterator[Piece]:
    end = 0
    for word in words:
        yield word, end, (end := end + len(word))
