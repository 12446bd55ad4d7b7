"""The methods of Chan et al.: which formula each gives a word's vector."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Self

from esrel.errors import UsageError
from esrel.layout import PLAIN_TFIDF, VARIANTS, Formula, Variant, Weights
from esrel.measures import esa
from esrel.questions.checks import check_count, check_method, check_share
from esrel.questions.space import Bag, ConceptSpace
from esrel.stores.base import Store

LAYOUT_METHODS = (*VARIANTS, "hybrid")
CONCEPT_METHODS = ("esa", *LAYOUT_METHODS)


@dataclass(frozen=True)
class Weighting:
    method: str
    formula: Formula
    top: int
    rare: float
    """For `hybrid`: the share of articles under which a word is rare."""

    @classmethod
    def choose(
        cls,
        store: Store,
        method: str | None = None,
        weights: Weights | None = None,
        top_concepts: int = esa.TOP_CONCEPTS,
        rare: float | None = None,
    ) -> Self:
        """The paper's best method that the store can serve, unless one is named."""
        betas = weights or Weights()
        if method is None:
            method = "hybrid" if _has_layout(store, Formula(betas, "pmad")) else "esa"
        method = check_method(method, CONCEPT_METHODS)
        if method == "esa" and weights:
            raise UsageError("esa uses no weights: choose a layout method, such as --method pmad.")
        variant: Variant = next((variant for variant in VARIANTS if variant == method), "pmad")
        formula = PLAIN_TFIDF if method == "esa" else Formula(betas, variant)
        if not _has_layout(store, formula):
            need = "where each word first stands" if variant == "pmt" else "layout"
            raise UsageError(
                f"{method} needs {need}, which '{store.name}' does not have: use --method esa, "
                "or map a role with --field and use pmad."
            )
        share = store.tuning.get("rare", esa.RARE_SHARE) if rare is None else rare
        return cls(
            method, formula, check_count("--top-concepts", top_concepts), check_share("cut-off", share)
        )

    def formulas(self, space: ConceptSpace, groups: Sequence[Sequence[Bag]]) -> list[Formula]:
        """The formula for each group of texts that are compared. A text is rare if all its words are."""
        if self.method != "hybrid":
            return [self.formula] * len(groups)
        counts = space.frequencies(term for group in groups for bag in group for term in bag)
        cutoff = self.rare * space.store.size
        return [
            self.formula if all(counts[term] < cutoff for bag in group for term in bag) else PLAIN_TFIDF
            for group in groups
        ]


def _has_layout(store: Store, formula: Formula) -> bool:
    """Whether the store has any of the layout that the formula weighs, if it weighs any."""
    weighed = {name for name, beta in asdict(formula.weights).items() if beta} - {"tfidf", "intercept"}
    return not weighed or not weighed <= set(store.missing_features(formula))
