"""Numbers for terms, so that the work on a text's tokens can be done in numpy."""

import numpy as np

from esrel.arrays import Ints
from esrel.words.base import Analyzer


class Vocabulary(dict[str, int]):
    """Maps a form to its term's place in `terms`, analysing each form the first time it turns up."""

    def __init__(self, analyzer: Analyzer) -> None:
        super().__init__()
        self.analyzer = analyzer
        self.terms: list[str] = []
        self._numbers: dict[str, int] = {}

    def __missing__(self, form: str) -> int:
        term = self.analyzer.uncached_term(form)
        number = self[form] = self._numbers.setdefault(term, len(self.terms))
        if number == len(self.terms):
            self.terms.append(term)
        return number

    def numbers(self, forms: list[str]) -> Ints:
        return np.fromiter(map(self.__getitem__, forms), np.int64, len(forms))
