"""What `learn` found in a view's text: one file of arrays, to which each feature adds its own.

Writes leave it in use. What it only weighs may grow stale; what is shown is first checked by `still_held`.
"""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from esrel.errors import NoLexiconError
from esrel.stores.arrayfile import ArrayFile, ArrayWriter
from esrel.words import Phrase, Token

if TYPE_CHECKING:
    from esrel.stores.base import Store

T = TypeVar("T")

# Two unrelated collections of English abstracts lie about 0.8 apart, and two halves of one about 0.2.
MAX_DRIFT = 0.7
_PROBES = 64
_PROBED_WORDS = 1000
_DRIFT_SECONDS = 60


class Lexicon(ArrayFile):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.summary: dict[str, Any] = self.json("summary")
        self._parts: dict[object, Any] = {}
        self._drift = -np.inf, 0.0

    def part(self, read: Callable[["Lexicon"], T]) -> T:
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

    def drift(self, store: "Store") -> float:
        """How far the shares of articles that hold some common words have moved, from 0 to 1."""
        if time.monotonic() - self._drift[0] > _DRIFT_SECONDS:
            then = self.json("probes")
            shares = np.array([list(then.values()), _shares(store, list(then))])
            moved = 1 - shares.min(axis=0) / shares.max(axis=0)
            self._drift = time.monotonic(), float(moved.mean()) if then else 0.0
        return self._drift[1]


def add_probes(file: ArrayWriter, store: "Store", common_words: Sequence[str]) -> None:
    """Note what `Lexicon.drift` compares with."""
    words = common_words[: _PROBED_WORDS : max(min(len(common_words), _PROBED_WORDS) // _PROBES, 1)]
    file.add_json(
        "probes", {w: share for w, share in zip(words, _shares(store, words), strict=True) if share}
    )


def lexicon_of(store: "Store") -> Lexicon:
    """The lexicon, for a question that cannot do without."""
    lexicon = store.lexicon
    if lexicon is None:
        store.analysis  # noqa: B018  An index of an older format says so here.
        raise NoLexiconError(f"'{store.name}' has no lexicon yet: run `esrel learn`.")
    if lexicon.drift(store) > MAX_DRIFT:
        raise NoLexiconError(
            f"'{store.name}' has become another corpus since its lexicon was learned: run `esrel learn`."
        )
    return lexicon


def readings(store: "Store", texts: Sequence[str]) -> dict[str, str]:
    """The texts that are read as something other than was typed, such as `{"mars": "Mars"}`."""
    typed, read = store.analysis.analyzer.tokens(texts), store.lexicon_tokens(texts)
    return {
        text: " ".join(token.word for token in tokens)
        for text, before, tokens in zip(texts, typed, read, strict=True)
        if tokens != before and [token.word for token in tokens] != text.split()
    }


def still_held(store: "Store", words: Sequence[str]) -> list[bool]:
    """Whether some article of the view has each word or phrase now."""
    return [count > 0 for count in store.counts(words)]


def _shares(store: "Store", words: Sequence[str]) -> list[float]:
    size = store.size or 1
    return [count / size for count in store.counts(words)]
