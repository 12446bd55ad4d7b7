"""The signals by which the top hits are put in a better order. Each is one method of `Window`.

A hit's new score is the log of the engine's, plus each signal times its weight.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
import orjson

from esrel.arrays import Bools, Floats, Ints, changes, unit_rows
from esrel.search.topics import OPENING, STOP, Topics, encoded_text, stem_of, tfidf

WINDOW = 100
WEIGHTS_FILE = "weights.json"
# With boosts of the user's own, no hit passes one that the engine scored over this many times as high.
BOOST_MARGIN = 2.0
_MAX_SCANNED = 100_000
_UNSPACED_SCRIPTS = "\u0e00"
_FEEDBACK_HITS = 10
_TEMPERATURE = 0.25
# A title has too few words to say what else it is like, so such signals count by half at this length.
_TELLING_LENGTH = 30
# In a title, what follows "for" is not the thing itself, and "and" ends no phrase.
_FOR, _AND = 1, 2
_LINKS = {"for": _FOR, "with": _FOR, "and": _AND, "or": _AND}

Passage = tuple[str, str, str]
Signals = dict[str, Floats]


@cache
def default_weights(method: str) -> Mapping[str, float]:
    """`python -m scripts.fit_search` fits them."""
    return dict(orjson.loads((files("esrel.search") / WEIGHTS_FILE).read_bytes())[method])


def weights_of(tuning: Mapping[str, float], method: str) -> Mapping[str, float]:
    return {name: tuning.get(f"search.{method}.{name}", w) for name, w in default_weights(method).items()}


def log_scores(scores: Sequence[float]) -> Floats:
    """A hit that the engine scored 0 is a thousand times worse than the best."""
    return np.log(np.maximum(np.array(scores, np.float64) / (max(scores) or 1), 1e-3))


def contributions(signals: Signals, weights: Mapping[str, float], *, has_boosts: bool) -> Floats:
    """What each signal adds to each hit, beyond what it adds to the average one."""
    parts = np.array([weight * signals[name] for name, weight in weights.items()])
    parts -= parts.mean(axis=1, keepdims=True)
    spread = np.ptp(parts.sum(axis=0)) / (0.999 * math.log(BOOST_MARGIN))
    return np.asarray(parts / max(spread, 1) if has_boosts else parts)


class Window:
    """A query and its top hits, as counts of stems."""

    def __init__(
        self, topics: Topics, query: str, passages: Sequence[Passage], scores: Sequence[float]
    ) -> None:
        self._topics, self._query, self._passages = topics, query, passages
        self.base, self._size = log_scores(scores), len(passages)
        parts = [part[:OPENING] for passage in passages for part in passage]
        split, bounds = topics.analyzer.split_all([*parts, query[:OPENING]])
        numbers = topics.numbers(split.forms)
        self._kept = np.flatnonzero(numbers != STOP)
        self._split = split
        stems, columns = np.unique(numbers[self._kept], return_inverse=True)
        self._parts = bounds.searchsorted(split.starts[self._kept], "right") - 1
        self._columns, self._owners = columns, self._parts // 3
        self._idf, self._burstiness, self._directions, self._reach = topics.facts(stems)
        # The query is the last row.
        self._cells, firsts, counts = np.unique(
            self._owners * len(stems) + columns, return_index=True, return_counts=True
        )
        self._shape = self._size + 1, len(stems)
        self._starts = self._owners.searchsorted(np.arange(self._size + 1))
        self._lengths = np.diff(self._starts)
        self._counts, self._firsts, self._rows = counts, firsts, self._cells // len(stems)
        self._sequence = columns[self._starts[-1] :]
        self._asked, repeats = np.unique(self._sequence, return_counts=True)
        self._shares = _shares(repeats * self._idf[self._asked])
        typical = float(self._lengths[:_FEEDBACK_HITS].mean())
        self.telling = typical / (typical + _TELLING_LENGTH)

    def signals(self, weights: Mapping[str, float] | None = None) -> Signals:
        """Those of the topics' method. The last few follow the hits that the others put first."""
        weights = weights or default_weights(self._topics.method)
        found = {name: getattr(self, name)() for name in weights if name not in FOLLOWERS}
        scores = self.base + sum(weights[name] * signal for name, signal in found.items())
        return found | {name: getattr(self, name)(scores) for name in weights if name in FOLLOWERS}

    def coverage(self) -> Floats:
        """How much of the query a hit has. A word that it lacks counts as far as it has a like one."""
        held = self._held()
        if not (self._topics.lexicon and len(self._asked)):
            return np.asarray(held @ self._shares)
        likeness = np.maximum(self._directions[self._asked] @ self._directions.T, 0) ** 2
        nearest = np.maximum.reduceat(likeness.take(self._columns, axis=1), self._starts, axis=1)[:, :-1]
        return np.asarray(np.maximum(held, nearest.T * (self._lengths > 0)[:, None]) @ self._shares)

    def phrases(self) -> Floats:
        """How many of the query's neighbouring words are neighbours in the hit."""
        width = self._shape[1]
        wanted = np.unique(self._sequence[:-1] * width + self._sequence[1:])
        pairs = self._columns[:-1] * width + self._columns[1:]
        places = wanted.searchsorted(pairs)
        found = np.flatnonzero(
            (np.append(wanted, -1)[places] == pairs) & (self._parts[:-1] == self._parts[1:])
        )
        held = np.zeros((self._size + 1, len(wanted)))
        held[self._owners[found], places[found]] = 1
        rarity = np.minimum(self._idf[wanted // width], self._idf[wanted % width])
        return np.asarray(held[:-1] @ rarity / (rarity.sum() or 1))

    def early(self) -> Floats:
        """How soon the query's words come, above all those that texts tend to be about."""
        places = self._table(self._firsts - self._starts[self._rows], np.inf)
        return np.asarray(
            self.telling
            * (1 / (1 + places[:-1, self._asked] / 10))
            @ _shares(self._shares * self._burstiness[self._asked])
        )

    def title(self) -> Floats:
        """How much of the title the query accounts for."""
        is_title, rarity = self._parts % 3 == 0, self._idf[self._columns]
        is_asked = np.zeros(self._shape[1], np.bool_)
        is_asked[self._asked] = True
        whole, asked = (
            np.bincount(self._owners, rarity * chosen, self._size + 1)[:-1]
            for chosen in (is_title, is_title & is_asked[self._columns])
        )
        return np.asarray(asked / (whole + self._idf.mean()))

    def head(self) -> Floats:
        """Whether the title's thing is the query's: neither a drill bit nor a case for drills is a drill."""
        if not len(self._sequence):
            return np.zeros(self._size)
        # The words of each title, and then those of the query.
        split, places = self._split, np.flatnonzero(self._parts % 3 == 0)
        tokens, starts_part = self._kept[places], changes(self._parts[places])
        # What stands between each word and the one before it.
        skipped = np.flatnonzero((np.diff(tokens, prepend=0) > 1) & ~starts_part)
        links = np.zeros(len(places), np.int8)
        links[skipped] = [_LINKS.get(split.forms[n].lower(), 0) for n in (tokens[skipped - 1] + 1).tolist()]
        is_apart = split.starts[tokens] - split.ends[np.roll(tokens, 1)] > 1
        ends = np.flatnonzero(np.roll(starts_part | (is_apart & (links != _AND)), -1))
        asides = np.cumsum(links == _FOR)
        is_main = asides == np.maximum.accumulate(asides * starts_part)
        owners, columns = self._owners[places], self._columns[places]
        wanted = columns[is_main][-1]
        found, nearness = np.flatnonzero(is_main & (columns == wanted)), np.zeros(self._size + 1)
        np.maximum.at(nearness, owners[found], 1 / (1 + ends[ends.searchsorted(found)] - found))
        return (1 - self.telling) * nearness[:-1]

    def focus(self) -> Floats:
        """How much of the text is about the query: the cosine of their TFIDF vectors."""
        return np.asarray(self.telling * self._tfidf[:-1] @ self._tfidf[-1])

    def topic(self) -> Floats:
        """The cosine with the query among the corpus's topics."""
        return np.asarray(self.telling * self._topic_vectors[:-1] @ self._topic_vectors[-1])

    def encoder(self) -> Floats:
        query, hits = self._encoded
        return np.asarray(hits @ query)

    def feedback(self, scores: Floats) -> Floats:
        """Likeness to the other top hits."""
        vectors = self._topic_vectors if self._topics.lexicon else self._tfidf
        return self.telling * _agreement(vectors[:-1], scores)

    def neighbours(self, scores: Floats) -> Floats:
        """The scores of the hits that are most like it, unless one hit stands out."""
        likeness = self._tfidf[:-1] @ self._tfidf[:-1].T
        np.fill_diagonal(likeness, 0)
        likeness *= likeness
        likeness *= likeness
        spread = (scores - scores.mean()) / (scores.std() or 1)
        doubt = 1 - _trust(scores, _TEMPERATURE * 2).max()
        return np.asarray(self.telling * doubt * (likeness @ spread) / (likeness.sum(axis=1) + 1e-3))

    def telling_words(self, scores: Floats) -> dict[str, float]:
        """The words that the top hits share, by how well they stand for the query. Its own are among them."""
        trust = _trust(scores)
        rows = self._tfidf[:-1]
        worth = (trust @ rows) * (np.count_nonzero(rows[trust > 0], axis=0) >= min(2, self._size))
        if self._topics.lexicon:
            worth *= 0.2 + np.maximum(self._directions @ self._topic_vectors[-1], 0)
        firsts = self._kept[np.unique(self._columns, return_index=True)[1]]
        best = np.argsort(-worth, kind="stable")[: min(np.count_nonzero(worth), WINDOW)]
        tokens = (self._topics.analyzer.token(self._split.forms[first]) for first in firsts[best].tolist())
        return {token.word.lower(): w for token, w in zip(tokens, worth[best].tolist(), strict=True)}

    def _table(self, values: Floats | Ints, empty: float = 0) -> Floats:
        table = np.full(self._shape, empty, np.float32)
        table.reshape(-1)[self._cells] = values
        return table

    def _held(self) -> Bools:
        """Which of the query's stems each hit has. Past its opening, they are only looked for."""
        held = self._table(self._counts)[:-1, self._asked] > 0
        is_long = np.array([len(text) > OPENING for _, text, _ in self._passages])
        if not is_long.any():
            return held
        places = self._kept[self._starts[-1] + np.unique(self._sequence, return_index=True)[1]]
        cues = [_cues(self._topics.language, self._split.forms[place]) for place in places.tolist()]
        for hit, stem in np.argwhere(is_long[:, None] & ~held).tolist():
            text = self._passages[hit][1]
            held[hit, stem] = any(text.find(cue, OPENING, _MAX_SCANNED) >= 0 for cue in cues[stem])
        return held

    @cached_property
    def _tfidf(self) -> Floats:
        idf, columns = self._idf, self._cells % self._shape[1]
        if not self._topics.lexicon:
            idf = np.log((self._size + 2) / np.bincount(columns)).astype(np.float32)
        weights, rows = tfidf(self._counts, idf[columns]), self._rows
        return self._table(weights / (np.sqrt(np.bincount(rows, weights**2)) + 1e-9)[rows])

    @cached_property
    def _topic_vectors(self) -> Floats:
        return unit_rows(self._tfidf @ (self._directions * self._reach[:, None]))

    @cached_property
    def _encoded(self) -> tuple[Floats, Floats]:
        texts = [encoded_text(title, text) for title, text, _ in self._passages]
        return self._topics.encoded(self._query, texts, self._topic_vectors[:-1])


FOLLOWERS = ("feedback", "neighbours")


def _cues(language: str, form: str) -> set[str]:
    """What to look for in raw text: `studi` is not in `study`, but `stud` is in both."""
    word, stem = form.lower(), stem_of(language, form)
    root = word[: sum(word[:length] == stem[:length] for length in range(1, len(stem) + 1))] or word
    cue = f" {root}" if root < _UNSPACED_SCRIPTS else root
    return {cue, cue.title(), cue.upper()}


def _shares(values: Floats) -> Floats:
    return np.asarray(values / (values.sum() or 1))


def _trust(scores: Floats, temperature: float = _TEMPERATURE) -> Floats:
    """When one hit stands out, the rest count for little."""
    best = np.argsort(-scores, kind="stable")[:_FEEDBACK_HITS]
    trust = np.zeros(len(scores))
    trust[best] = np.exp((scores[best] - scores.max()) / temperature)
    return _shares(trust)


def _agreement(vectors: Floats, scores: Floats) -> Floats:
    """A hit is no evidence for itself."""
    trust = _trust(scores)
    best = np.flatnonzero(trust)
    likeness = vectors @ vectors[best].T
    likeness[best, np.arange(len(best))] = 0
    return np.asarray(likeness @ trust[best] / np.maximum(1 - trust, 1e-9))
