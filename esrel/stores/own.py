"""What the embedded store and the cluster store have in common: esrel wrote them, and analyses for them."""

from collections.abc import Mapping, Sequence

from esrel.analysis import Token
from esrel.layout import Formula
from esrel.stores.manifest import Manifest

Phrase = tuple[str, ...]


class OwnStore:
    def __init__(self, name: str, manifest: Manifest) -> None:
        self.name = name
        self.manifest = manifest
        self.analysis = manifest.analysis(name)

    @property
    def tuning(self) -> Mapping[str, float]:
        return self.manifest.tuning

    def missing_features(self, formula: Formula) -> list[str]:
        return []

    def tokens(self, texts: Sequence[str]) -> list[list[Token]]:
        return self.analysis.analyzer.tokens(texts)

    def _phrases(self, texts: Sequence[str]) -> dict[str, Phrase]:
        distinct = list(dict.fromkeys(texts))
        terms = (tuple([token.term for token in tokens]) for tokens in self.tokens(distinct))
        return dict(zip(distinct, terms, strict=True))
