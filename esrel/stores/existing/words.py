"""Text to words, by an existing index's own analyzers.

A token's `term` is no analysed term, since fields may analyse differently. It is the first word seen that
every field analyses alike, so any query can take it.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from esrel.stores.existing.analyzers import Analyzers, Piece
from esrel.words import Token

_HAN = "々〆\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_HIRAGANA = "ぁ-ゟ"
_KATAKANA = "ァ-ヺー-ヿｦ-ﾟ"
_CHARACTER = re.compile(f"[{_HAN}{_HIRAGANA}]")
_PARTICLES = re.compile(f"[{_HIRAGANA}]+")
_COMPOUND = re.compile(f"[{_HAN}]{{4,}}")
_ONE_SCRIPT = re.compile(rf"[{_HAN}]+|[{_HIRAGANA}]+|[{_KATAKANA}]+|[^\W{_HAN}{_HIRAGANA}{_KATAKANA}]+")
_LOOSE = re.compile(rf"[\s{_HAN}{_HIRAGANA}{_KATAKANA}]")
# A longer run of characters or shingles is a sentence, even if some article quotes it.
_MAX_WORD_LENGTH = 10


class _Span(NamedTuple):
    start: int
    end: int
    doubtful: bool
    """Whether it may be several words."""


class Words:
    def __init__(self, analyzers: Analyzers, counts: Callable[[Sequence[str]], list[int]]) -> None:
        self._analyzers, self._counts = analyzers, counts
        self._terms: dict[object, str] = {}

    def tokens(self, texts: Sequence[str], stop_words: Collection[str]) -> list[list[Token]]:
        analysed = self._analyzers.pieces(texts)
        spans = [list(_joined(text, pieces[0])) for text, pieces in zip(texts, analysed, strict=True)]
        for split in (_by_script, _in_twos):
            spans = self._settled(texts, spans, split)
        return [
            [self._token(text[s.start : s.end], s, pieces, stop_words) for s in some]
            for text, some, pieces in zip(texts, spans, analysed, strict=True)
        ]

    def _settled(
        self, texts: Sequence[str], spans: list[list[_Span]], split: Callable[[str, _Span], list[_Span]]
    ) -> list[list[_Span]]:
        """Split each doubtful span, unless it is short and the index has it as it stands."""
        pairs = list(zip(texts, spans, strict=True))
        doubtful = {text[s.start : s.end]: None for text, some in pairs for s in some if s.doubtful}
        asked = [word for word in doubtful if len(word) <= _MAX_WORD_LENGTH]
        known = {word for word, count in zip(asked, self._counts(asked), strict=True) if count}

        def settled(text: str, span: _Span) -> list[_Span]:
            whole = not span.doubtful or text[span.start : span.end] in known
            return [span._replace(doubtful=False)] if whole else split(text, span)

        return [[part for span in some for part in settled(text, span)] for text, some in pairs]

    def _token(self, word: str, span: _Span, pieces: list[list[Piece]], stop_words: Collection[str]) -> Token:
        terms = tuple(_terms_in(span, some) for some in pieces)
        key = (terms, self._analyzers.residue(word)) if terms[0] else word
        stop = word.lower() in stop_words or bool(_PARTICLES.fullmatch(word))
        return Token(self._terms.setdefault(key, word), word, stop)


def _joined(text: str, pieces: Sequence[Piece]) -> Iterator[_Span]:
    """One span for tokens that overlap, as synonyms and bigrams do, and for a run of single characters."""
    start = end = longest = 0
    follows_character = False
    for piece in pieces:
        is_character = bool(_CHARACTER.fullmatch(text, piece.start, piece.end))
        if piece.start >= end and not (piece.start == end and is_character and follows_character):
            yield from _span(text, start, end, longest)
            start, longest = piece.start, 0
        end, longest = max(end, piece.end), max(longest, piece.end - piece.start)
        follows_character = is_character
    yield from _span(text, start, end, longest)


def _span(text: str, start: int, end: int, longest_token: int) -> Iterator[_Span]:
    if end > start:
        one_word = longest_token == end - start and " " not in text[start:end]
        yield _Span(start, end, not one_word and bool(_LOOSE.search(text, start, end)))


def _by_script(text: str, span: _Span) -> list[_Span]:
    """Without a dictionary, a change of script is the best sign that a Japanese word ends."""
    runs = _ONE_SCRIPT.finditer(text, span.start, span.end)
    return [_Span(*run.span(), bool(_COMPOUND.fullmatch(run[0]))) for run in runs]


def _in_twos(text: str, span: _Span) -> list[_Span]:
    """Most long runs of kanji are made of words of two."""
    return [_Span(start, min(start + 2, span.end), False) for start in range(span.start, span.end, 2)]


def _terms_in(span: _Span, pieces: list[Piece]) -> tuple[str, ...]:
    starting = pieces[bisect_left(pieces, (span.start,)) : bisect_left(pieces, (span.end,))]
    return tuple(piece.term for piece in starting if piece.end <= span.end)
