"""What the embedded store and the cluster store have in common: esrel wrote them, and analyses for them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice

from esrel.article import Article, concept_number
from esrel.layout import PLAIN_TFIDF, Formula
from esrel.memo import Memo
from esrel.stores.base import Vector
from esrel.stores.manifest import Manifest
from esrel.words import Analysis, Phrase, Reader, Token

_MAX_KEPT_TERMS = 500_000
# About 160 MB of vectors, or 20,000 words at the default pruning.
_MAX_KEPT_ENTRIES = 10_000_000
_KEPT_WEIGHTINGS = 3
# How many articles are read to learn how a term is written.
_SAMPLE = 20


class OwnStore(ABC):
    """One revision never changes, so it remembers its answers."""

    def __init__(self, name: str, manifest: Manifest) -> None:
        self.name = name
        self.manifest = manifest
        self._read = Memo[str, list[Token]](_MAX_KEPT_TERMS, lambda tokens: len(tokens) + 1)
        self._analysed = Memo[str, Phrase](_MAX_KEPT_TERMS, lambda phrase: len(phrase) + 1)
        self._counts = Memo[str, int](_MAX_KEPT_TERMS)
        self._frequencies = Memo[str, int](_MAX_KEPT_TERMS)
        self._kept_vectors = lru_cache(_KEPT_WEIGHTINGS)(_vector_memo)

    @cached_property
    def analysis(self) -> Analysis:
        """Every question needs it, so an index that must be upgraded answers none."""
        return self.manifest.analysis(self.name)

    @property
    def tuning(self) -> Mapping[str, float]:
        return self.manifest.tuning

    def missing_features(self, formula: Formula) -> list[str]:
        return []

    def tokens(self, texts: Sequence[str]) -> list[list[Token]]:
        reader = Reader(self.analysis.analyzer, self._phrase_counts, self._share_written)
        read = self._read.get(texts, reader.read)
        return [list(read[text]) for text in texts]

    def lexicon_tokens(self, texts: Sequence[str]) -> list[list[Token]]:
        return self.tokens(texts)

    def counts(self, phrases: Sequence[str]) -> list[int]:
        counts = self._counts.get(phrases, lambda new: self._phrase_counts(list(self._phrases(new).values())))
        return list(map(counts.__getitem__, phrases))

    def term_counts(self, terms: Sequence[str]) -> list[int]:
        counts = self._frequencies.get(terms, lambda missing: self._phrase_counts(list(zip(missing))))
        return list(map(counts.__getitem__, terms))

    def vectors(
        self, idfs: Mapping[str, float], formula: Formula, top: int, among: Sequence[int] | None = None
    ) -> list[Vector]:
        if among is not None:
            return self._vectors(idfs, formula, top, among)

        def fetch(missing: Sequence[tuple[str, float]]) -> list[Vector]:
            return self._vectors(dict(missing), formula, top, None)

        return list(self._kept_vectors(formula, top).get(idfs.items(), fetch).values())

    def sample(self, size: int) -> Iterator[Article]:
        # Concept numbers are hashes.
        return islice(self.articles(), size)

    def fetch(self, ids: Sequence[str]) -> dict[str, Article]:
        return {article.id: article for article in self.articles(list(map(concept_number, ids)))}

    def concepts_of(self, ids: Sequence[str]) -> dict[str, int]:
        return {id: concept_number(id) for id in ids}

    @abstractmethod
    def articles(self, concepts: Sequence[int] | None = None) -> Iterator[Article]: ...

    @abstractmethod
    def _phrase_counts(self, phrases: Sequence[Phrase]) -> list[int]: ...

    @abstractmethod
    def _vectors(
        self, idfs: Mapping[str, float], formula: Formula, top: int, among: Sequence[int] | None
    ) -> list[Vector]: ...

    def _phrases(self, texts: Sequence[str]) -> dict[str, Phrase]:
        return self._analysed.get(
            texts, lambda missing: (tuple(token.term for token in some) for some in self.tokens(missing))
        )

    def _share_written(self, token: Token) -> float:
        (vector,) = self._vectors({token.term: 1.0}, PLAIN_TFIDF, _SAMPLE, None)
        texts = [article.text for article in self.articles(vector.concepts.tolist())]
        return sum(token.word in self.analysis.analyzer.split(text).forms for text in texts) / len(texts)


def _vector_memo(formula: Formula, top: int) -> Memo[tuple[str, float], Vector]:
    return Memo(_MAX_KEPT_ENTRIES, lambda vector: len(vector.concepts) + 20)
