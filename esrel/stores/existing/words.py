"""Text to words, by an existing index's own analyzers.

A token's `term` is no analysed term, since fields may analyse differently. It is the first word seen that
every field analyses alike, so any query can take it.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from more_itertools import constrained_batches, unique_everseen

from esrel.arrays import offsets
from esrel.errors import RefusedError
from esrel.stores.base import Json
from esrel.stores.cluster.client import Client, index_path
from esrel.stores.existing.fields import Mapped
from esrel.stores.existing.roles import Roles
from esrel.words import Analysis, Token
from esrel.words.base import code_points

_TEXTS_PER_REQUEST = 500
_CHARACTERS_PER_REQUEST = 200_000
# The role or the mapping rules out a made-up document, so asking again would not help.
_LASTING_ERRORS = ("security_", "mapper_parsing_", "document_parsing_", "illegal_argument_")


class Piece(NamedTuple):
    """An analyzer's token."""

    start: int
    end: int
    term: str


class Analyzers:
    def __init__(self, client: Client, name: str, indexes: Mapping[str, Mapped], roles: Roles) -> None:
        used = [field for role in ("text", "title", *roles.styles) for field in roles[role]]
        texts = [field for field in used if field.kind == "text"]
        # Term vectors skip nested documents, and come from one index.
        self._fields = list(unique_everseen((f for f in texts if not f.nested), lambda f: f.analyzer))
        names, able = {field.name for field in self._fields}, None
        if not texts[0].nested:
            able = next((key for key, index in indexes.items() if names <= index.fields.keys()), None)
        self._client, self._mappings = client, indexes[able].mappings if able else {}
        # A role may name only the alias. But a pattern or a data stream has no term vectors of its own.
        is_stream = "_data_stream_timestamp" in self._mappings
        self._index = name if able and len(indexes) == 1 and not (is_stream or {*"*,"} & {*name}) else able
        setups = [(i.analysis, [i.fields.get(f.name) for f in texts]) for i in indexes.values()]
        self._sees_all = all(setup == setups[0] for setup in setups) and all(not f.nested for f in texts)
        self._has_keywords = any(f.kind == "keyword" for style in roles.styles for f in roles[style])

    def pieces(self, texts: Sequence[str]) -> list[list[list[Piece]]]:
        """For each text, each analyzer's tokens in text order. The first analyzer is the text field's."""
        batches = constrained_batches(texts, _CHARACTERS_PER_REQUEST, _TEXTS_PER_REQUEST, strict=False)
        return [pieces for some in batches for pieces in self._analysed(some) or map(_cut_here, some)]

    def residue(self, word: str) -> str:
        """What else a word's matches depend on, in the fields that `pieces` cannot speak for."""
        return word if not self._sees_all else word.lower() if self._has_keywords else ""

    def _analysed(self, texts: Sequence[str]) -> list[list[list[Piece]]] | None:
        if self._index is None:
            return None
        path = index_path(self._index, "_mtermvectors")
        reply = self._client.request(
            "POST", path, {"docs": list(map(self._request, texts))}, none_on=[400, 403]
        )
        error = reply and next((doc["error"] for doc in reply["docs"] if "error" in doc), None)
        if error and not error["type"].startswith(_LASTING_ERRORS):
            # A refusal makes the caller check whether the name has moved on to another index.
            raise RefusedError(
                f"'{self._index}' could not analyse a text ({error['type']}): "
                "restore the cluster's health and try again.",
                503,
                error["type"],
            )
        if error or not reply:
            self._index = None
            return None
        return [
            [_pieces(text, doc.get("term_vectors", {}).get(field.name, {})) for field in self._fields]
            for text, doc in zip(texts, reply["docs"], strict=True)
        ]

    def _request(self, text: str) -> Json:
        stamp = {"@timestamp": "2000-01-01T00:00:00Z"} if "_data_stream_timestamp" in self._mappings else {}
        return {
            "doc": stamp | {field.parent: text for field in self._fields},
            "fields": [field.name for field in self._fields],
            "per_field_analyzer": {field.name: field.analyzer for field in self._fields},
            "field_statistics": False,
            "positions": False,
            "payloads": False,
        } | ({"routing": "esrel"} if self._mappings.get("_routing", {}).get("required") else {})


def _pieces(text: str, vector: Json) -> list[Piece]:
    found = sorted(
        Piece(token["start_offset"], token["end_offset"], term)
        for term, entry in vector.get("terms", {}).items()
        for token in entry["tokens"]
    )
    if text.isascii():
        return found
    # Java counts a character past the basic plane as two.
    places = offsets(np.where(code_points(text) > 0xFFFF, 2, 1))
    return [
        Piece(int(places.searchsorted(start)), int(places.searchsorted(end)), term)
        for start, end, term in found
    ]


def _cut_here(text: str) -> list[list[Piece]]:
    """Plain words. The index still analyses each of them when it is searched for."""
    split = Analysis(stemming=False).analyzer.split(text)
    return [list(map(Piece, split.starts.tolist(), split.ends.tolist(), split.forms, strict=True))]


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
