"""What the embedded store and the cluster store have in common: esrel wrote them, and analyses for them."""

from collections.abc import Mapping, Sequence

from esrel.layout import Formula
from esrel.memo import Memo
from esrel.stores.manifest import Manifest
from esrel.words import Token

Phrase = tuple[str, ...]

_MAX_KEPT_TERMS = 500_000


class OwnStore:
    def __init__(self, name: str, manifest: Manifest) -> None:
        self.name = name
        self.manifest = manifest
        self.analysis = manifest.analysis(name)
        self._analysed = Memo[str, Phrase](_MAX_KEPT_TERMS, lambda phrase: len(phrase) + 1)

    @property
    def tuning(self) -> Mapping[str, float]:
        return self.manifest.tuning

    def missing_features(self, formula: Formula) -> list[str]:
        return []

    def tokens(self, texts: Sequence[str]) -> list[list[Token]]:
        return self.analysis.analyzer.tokens(texts)

    def _phrases(self, texts: Sequence[str]) -> dict[str, Phrase]:
        return self._analysed.get(texts, self.analysis.analyzer.terms)
