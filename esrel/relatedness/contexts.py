"""The words that stand around each term, counted for a few terms at a time so that memory stays bounded."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array, eye_array

from esrel.arrays import Floats, Ints, find, offsets
from esrel.relatedness.vocabulary import MAX_PHRASE_LENGTH, Part, Terms, Tokenised, extended, key_hash

# Words on either side. A small corpus needs all the evidence that it can get.
_WINDOW, _WIDE_WINDOW, _SMALL_CORPUS = 6, 10, 15_000_000
# Their square matrix, 900 MB, is the largest thing that learning holds.
MAX_CONTEXTS = 15_000
# A rarer word tells little as a context, but a tiny corpus has no others.
_LEAST_USES, _FEWEST_CONTEXTS = 5, 2000
_MAX_USES_OF_A_TERM = 10_000
_MAX_USES = 40_000_000
_PLACE_BITS = 40


class Contexts:
    """The corpus as a file of context words, and a sample of the places in it where each term is used."""

    def __init__(self, text: Tokenised, terms: Terms, path: Path, chance: np.random.Generator) -> None:
        words = terms.counts[: sum(" " not in key for key in terms.keys)]
        self.size = min(
            MAX_CONTEXTS, max(int(np.count_nonzero(words >= _LEAST_USES)), _FEWEST_CONTEXTS), len(words)
        )
        self._window = _WIDE_WINDOW if words.sum() < _SMALL_CORPUS else _WINDOW
        numbers = {key: number for number, key in enumerate(terms.keys[: self.size])}
        self._widths = np.array([sum(term in numbers for term in key.split(" ")) for key in terms.keys])
        self._identity = csr_array(eye_array(self.size + 1, self.size, dtype=np.float32))
        hashes = np.array(list(map(key_hash, terms.keys)), np.uint64)
        self._order = hashes.argsort()
        self._hashes = hashes[self._order]
        kept = _sampling_rates(terms.counts)
        uses, pages, length = [], [], 0
        with path.open("wb") as file:
            for part in text.parts():
                words = self._numbers(part.terms)
                stream, places = self._stream(part, np.where(part.stop, -1, words)[part.forms])
                for tokens, found in self._uses(part, words):
                    drawn = chance.random(len(found)) < kept[found]
                    uses.append(found[drawn] << _PLACE_BITS | places[tokens[drawn]] + length)
                stream.tofile(file)
                pages.append(places[part.page_starts[part.page_starts < len(places)]] + length)
                length += len(stream)
        self._stream_words = np.asarray(np.memmap(path, np.uint16, "r"))
        self._page_starts = np.concatenate(pages)
        self._places = np.concatenate(uses)
        self._places.sort()
        self._bounds = self._places.searchsorted(np.arange(len(terms.keys) + 1) << _PLACE_BITS)
        self._places &= (1 << _PLACE_BITS) - 1
        self.frequencies = terms.counts[: self.size]

    def counts(self, terms: range) -> csr_array:
        """A row for each term: how often each context word is near it, nearer ones counting for more.

        The first word of the page's title counts as if it stood beside every word of the page.
        """
        bounds, steps = self._bounds[terms.start : terms.stop + 1], np.arange(self._window)
        starts = self._places[bounds[0] : bounds[-1], None]
        ends = starts + np.repeat(self._widths[terms], np.diff(bounds))[:, None]
        titles = self._page_starts[self._page_starts.searchsorted(starts, "right") - 1]
        near = self._stream_words.take(np.hstack([starts - 1 - steps, ends + steps, titles])).ravel()
        nearness = np.append(np.tile(1 - steps / self._window, 2), 1).astype(np.float32)
        weights = np.tile(nearness, len(starts))
        row_starts = (len(nearness) * (bounds - bounds[0])).astype(np.int32)
        # The product adds up repeated entries without sorting them, and drops the blank's column.
        return csr_array((weights, near, row_starts), (len(terms), self.size + 1)) @ self._identity

    def _numbers(self, hashes: Ints) -> Ints:
        places, found = find(self._hashes, hashes)
        return np.where(found, self._order[places], -1)

    def _stream(self, part: Part, words: Ints) -> tuple[Ints, Ints]:
        """The part's context words with a window of blanks around each page, and each token's place there."""
        is_context = (words >= 0) & (words < self.size)
        pages = np.repeat(np.arange(len(part.page_starts)), np.diff(part.page_starts, append=len(words)))
        before = offsets(is_context.astype(np.int8))
        places = before[:-1] + (pages + 1) * self._window
        stream = np.full(
            before[-1] + (len(part.page_starts) + 1) * self._window + MAX_PHRASE_LENGTH, self.size, np.uint16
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
