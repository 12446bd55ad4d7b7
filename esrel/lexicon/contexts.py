"""The words that stand around each term, counted for a few terms at a time so that memory stays bounded."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from esrel.arrays import Floats, Ints, find, offsets
from esrel.lexicon.tokens import MAX_PHRASE_LENGTH, Part, Tokenised, extended, key_hash
from esrel.lexicon.vocabulary import Terms

WINDOW = 10
MAX_CONTEXTS = 10_000
_MAX_USES_OF_A_TERM = 10_000
_MAX_USES = 40_000_000
_PLACE_BITS = 40


class Contexts:
    """The corpus as a file of context words, and a sample of the places in it where each term is used."""

    def __init__(self, text: Tokenised, terms: Terms, path: Path, chance: np.random.Generator) -> None:
        self.size = min(MAX_CONTEXTS, sum(" " not in key for key in terms.keys))
        numbers = {key: number for number, key in enumerate(terms.keys[: self.size])}
        self._widths = [sum(term in numbers for term in key.split(" ")) for key in terms.keys]
        hashes = np.array(list(map(key_hash, terms.keys)), np.uint64)
        self._order = hashes.argsort()
        self._hashes = hashes[self._order]
        kept = _sampling_rates(terms.counts)
        uses, length = [], 0
        with path.open("wb") as file:
            for part in text.parts():
                words = self._numbers(part.terms)
                stream, places = self._stream(part, np.where(part.stop, -1, words)[part.forms])
                for tokens, found in self._uses(part, words):
                    drawn = chance.random(len(found)) < kept[found]
                    uses.append(found[drawn] << _PLACE_BITS | places[tokens[drawn]] + length)
                stream.tofile(file)
                length += len(stream)
        self._stream_words = np.asarray(np.memmap(path, np.uint16, "r"))
        self._places = np.concatenate(uses)
        self._places.sort()
        self._bounds = self._places.searchsorted(np.arange(len(terms.keys) + 1) << _PLACE_BITS)
        self._places &= (1 << _PLACE_BITS) - 1
        self.frequencies = terms.counts[: self.size]

    def counts(self, terms: range) -> Floats:
        """A row for each term: how often each context word is near it, nearer ones counting for more."""
        steps = np.arange(WINDOW)
        weights = np.tile(
            1 - steps / WINDOW, 2 * int(np.diff(self._bounds[terms.start : terms.stop + 1]).max())
        )
        rows = np.empty((len(terms), self.size), np.float32)
        for row, term in zip(rows, terms, strict=True):
            places = self._places[self._bounds[term] : self._bounds[term + 1]]
            near = self._stream_words.take(
                places[:, None] + np.r_[-1 - steps, self._widths[term] + steps]
            ).ravel()
            row[:] = np.bincount(near, weights[: len(near)], self.size + 1)[:-1]
        return rows

    def _numbers(self, hashes: Ints) -> Ints:
        places, found = find(self._hashes, hashes)
        return np.where(found, self._order[places], -1)

    def _stream(self, part: Part, words: Ints) -> tuple[Ints, Ints]:
        """The part's context words with a window of blanks around each page, and each token's place there."""
        is_context = (words >= 0) & (words < self.size)
        pages = np.repeat(np.arange(len(part.page_starts)), np.diff(part.page_starts, append=len(words)))
        before = offsets(is_context)
        places = before[:-1] + (pages + 1) * WINDOW
        stream = np.full(
            before[-1] + (len(part.page_starts) + 1) * WINDOW + MAX_PHRASE_LENGTH, self.size, np.uint16
        )
        stream[places[is_context]] = words[is_context]
        return stream, places

    def _uses(self, part: Part, words: Ints) -> Iterator[tuple[Ints, Ints]]:
        """For each length of term, the tokens at which one starts, and its number."""
        content = ~part.stop[part.forms]
        continues = np.append(content & part.joined, False)
        starts = np.flatnonzero(content)
        hashes, found = part.terms[part.forms[starts]], words[part.forms[starts]]
        yield starts[found >= 0], found[found >= 0]
        for step in range(1, MAX_PHRASE_LENGTH):
            longer = continues[starts + step]
            starts = starts[longer]
            hashes = extended(hashes[longer], part.terms[part.forms[starts + step]])
            found = self._numbers(hashes)
            yield starts[found >= 0], found[found >= 0]


def _sampling_rates(counts: Ints) -> Floats:
    most = float(_MAX_USES_OF_A_TERM)
    while np.minimum(counts, most).sum() > _MAX_USES:
        most *= 0.9
    return most / counts
