"""What `learn` found in a view's text: one file of arrays, to which each feature adds its own.

Writes leave it in use. What it only weighs may grow stale; what is shown is first checked by `still_held`.
"""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from xxhash import xxh32_intdigest

from esrel.errors import NoLexiconError
from esrel.stores.arrayfile import ArrayFile, ArrayWriter
from esrel.words import Phrase, Token

if TYPE_CHECKING:
    from esrel.stores.base import Store


# Two halves of one collection of abstracts lie about 0.2 apart, and two collections 0.6 or more.
MAX_DRIFT = 0.5
_PROBES = 64
_PROBED_WORDS = 1000
_DRIFT_SECONDS = 60


class Lexicon(ArrayFile):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.summary: dict[str, Any] = self.json("summary")
        self._parts: dict[object, Any] = {}
        self._measured_at, self._state = -np.inf, (0.0, False)

    def part[T](self, read: Callable[[Lexicon], T]) -> T:
        """What `read` makes of the lexicon, worked out once."""
        if read not in self._parts:
            self._parts[read] = read(self)
        part: T = self._parts[read]
        return part

    def uses(self, phrases: Sequence[Phrase]) -> list[int]:
        """How often the corpus had each word or common phrase."""
        rows = self.rows("words", map(" ".join, phrases)).tolist()
        return [int(self["words.uses"][row]) if row >= 0 else 0 for row in rows]

    def share_written(self, token: Token) -> float:
        """A rough share of a term's uses that are in this very form: only the usual one is kept."""
        return 0.8 if self.texts("words.spellings", self.rows("words", [token.term])) == [token.word] else 0.2

    def drift(self, store: Store) -> float:
        """How far the shares of articles that hold some common words have moved, from 0 to 1."""
        return self._measured(store)[0]

    def is_foreign(self, store: Store) -> bool:
        """Whether the words have moved far and the articles are gone. Adding others alone does no harm."""
        return self._measured(store)[1]

    def _measured(self, store: Store) -> tuple[float, bool]:
        if time.monotonic() - self._measured_at > _DRIFT_SECONDS:
            then, known = self.json("probes")
            shares = np.array([list(then.values()), _shares(store, list(then))])
            drift = float(np.mean(1 - shares.min(axis=0) / shares.max(axis=0))) if then else 0.0
            is_foreign = drift > MAX_DRIFT and 2 * len(
                _marks(store, list(known)).items() & known.items()
            ) < len(known)
            self._measured_at, self._state = time.monotonic(), (drift, is_foreign)
        return self._state


def add_probes(file: ArrayWriter, store: Store, common_words: Sequence[str], ids: Sequence[str]) -> None:
    """Note what `Lexicon.drift` and `is_foreign` compare with."""
    words = common_words[: _PROBED_WORDS : max(min(len(common_words), _PROBED_WORDS) // _PROBES, 1)]
    shares = {word: share for word, share in zip(words, _shares(store, words), strict=True) if share}
    file.add_json("probes", [shares, _marks(store, ids)])


def lexicon_of(store: Store) -> Lexicon:
    """The lexicon, for a question that cannot do without."""
    lexicon = store.lexicon
    if lexicon is None:
        store.analysis  # noqa: B018  An index of an older format says so here.
        raise NoLexiconError(f"'{store.name}' has no lexicon yet: run `esrel learn`.")
    if lexicon.is_foreign(store):
        raise NoLexiconError(
            f"'{store.name}' has become another corpus since its lexicon was learned: run `esrel learn`."
        )
    return lexicon


def readings(store: Store, texts: Sequence[str]) -> dict[str, str]:
    """The texts that are read as something other than was typed, such as `{"mars": "Mars"}`."""
    typed, read = store.analysis.analyzer.tokens(texts), store.lexicon_tokens(texts)
    return {
        text: " ".join(token.word for token in tokens)
        for text, before, tokens in zip(texts, typed, read, strict=True)
        if tokens != before and [token.word for token in tokens] != text.split()
    }


def still_held(store: Store, words: Sequence[str]) -> list[bool]:
    """Whether some article of the view has each of these terms of the lexicon now."""
    manifest, lexicon = store.manifest, store.lexicon
    is_unwritten = manifest and manifest.lexicon and manifest.lexicon["revision"] == manifest.revision
    # Others may have deleted articles without esrel.
    if is_unwritten and lexicon and store.size == lexicon.summary["articles"]:
        return [True] * len(words)
    return [count > 0 for count in store.counts(words)]


def _shares(store: Store, words: Sequence[str]) -> list[float]:
    size = store.size or 1
    return [count / size for count in store.counts(words)]


def _marks(store: Store, ids: Sequence[str]) -> dict[str, int]:
    return {id: xxh32_intdigest((one.title or one.text).encode()) for id, one in store.fetch(ids).items()}
