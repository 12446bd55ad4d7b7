"""Checks that several questions make of their arguments."""

from collections.abc import Collection, Iterable

from esrel.errors import LimitError, UsageError

# A short book. Every distinct word of a text costs a search.
MAX_QUESTION_LENGTH = 1_000_000


def check_method(method: str, known: Collection[str]) -> str:
    if method.lower() not in known:
        raise UsageError(f"There is no method {method!r} for this question: choose from {', '.join(known)}.")
    return method.lower()


def check_share(name: str, value: float) -> float:
    if not 0 <= value <= 1:
        raise UsageError(f"The {name} is {value}: give a number from 0 to 1.")
    return value


def check_count(name: str, value: int) -> int:
    if value < 0:
        raise UsageError(f"{name} is {value}: give 1 or more, or 0 for all.")
    return value


def distinct_texts(texts: Iterable[str]) -> list[str]:
    distinct = list(dict.fromkeys(texts))
    if max(map(len, distinct), default=0) > MAX_QUESTION_LENGTH:
        raise LimitError(f"A text is longer than {MAX_QUESTION_LENGTH:,} characters: ask about a part of it.")
    try:
        "".join(distinct).encode()
    except UnicodeEncodeError as error:
        raise UsageError("A text holds half of a character (a lone surrogate): decode it again.") from error
    return distinct
