"""The part of a long article that speaks of a query, so that the work on each article is bounded."""

import heapq
import re
from collections.abc import Sequence
from itertools import takewhile

from esrel.words import Token

_PASSAGE_LENGTH = 800
_PASSAGES = 4
_MAX_SCANNED = 200_000
_MAX_CUES = 16
_PASSAGE = re.compile(rf".{{1,{_PASSAGE_LENGTH}}}\S{{0,30}}", re.DOTALL)


def cues(words: Sequence[Token]) -> list[str]:
    """What to look for in raw text: `stud` for `studies`. Long words tell the most."""
    return sorted(dict.fromkeys(map(_root, words)), key=len, reverse=True)[:_MAX_CUES]


def excerpt(text: str, wanted: Sequence[str]) -> str:
    """The opening, and the passages that hold the most of the cues."""
    if len(text) <= _PASSAGES * _PASSAGE_LENGTH:
        return text
    opening, *rest = _PASSAGE.findall(text, 0, _MAX_SCANNED)
    return "\n".join([opening, *heapq.nlargest(_PASSAGES - 1, rest, key=lambda one: _held(one, wanted))])


def _held(passage: str, wanted: Sequence[str]) -> int:
    return sum(map(passage.lower().__contains__, wanted))


def _root(token: Token) -> str:
    alike = takewhile(lambda pair: pair[0] == pair[1], zip(token.term, token.word.lower(), strict=False))
    return "".join(letter for letter, _ in alike) or token.word
