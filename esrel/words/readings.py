"""Which word a user means, where capitals alone tell two apart: `mars` may be `Mars`, and `DOG` is `dog`."""

from collections.abc import Callable, Sequence
from itertools import chain, islice, product

from esrel.words.base import Analyzer, Token

Phrase = tuple[str, ...]

# What is typed as a word stands unless the other reading is this many times as common. Otherwise
# nobody could ask about a turkey.
_BENEFIT_OF_DOUBT = 20
# Up to this many words may be a phrase, whose words are read together.
_MAX_PHRASE_LENGTH = 6
_MAX_PHRASE_READINGS = 8


class Reader:
    """Chooses by an index's counts.

    `counts` says how many articles hold each phrase, and `share` what part of the articles with a
    token's term have it in that very form.
    """

    def __init__(
        self,
        analyzer: Analyzer,
        counts: Callable[[Sequence[Phrase]], Sequence[int]],
        share: Callable[[Token], float],
    ) -> None:
        self._analyzer, self._counts, self._share = analyzer, counts, share

    def read(self, texts: Sequence[str]) -> list[list[Token]]:
        analysed = self._analyzer.tokens(texts)
        choices = {token: self._choices(token) for token in set(chain.from_iterable(analysed))}
        doubtful = {token: some for token, some in choices.items() if len(some) > 1}
        wholes = {
            n: list(islice(product(*map(choices.__getitem__, tokens)), _MAX_PHRASE_READINGS))
            for n, tokens in enumerate(analysed)
            if 1 < len(tokens) <= _MAX_PHRASE_LENGTH and not doubtful.keys().isdisjoint(tokens)
        }
        asked: list[Phrase] = [(token.term,) for some in doubtful.values() for token in some]
        asked = list(dict.fromkeys([*asked, *map(_terms, chain.from_iterable(wholes.values()))]))
        counts = dict(zip(asked, self._counts(asked), strict=True))
        words = {token: self._likeliest(some, counts) for token, some in doubtful.items()}
        read = [[words.get(token, token) for token in tokens] for tokens in analysed]
        for n, some in wholes.items():
            if counts[_terms(best := max(some, key=lambda tokens: counts[_terms(tokens)]))]:
                read[n] = list(best)
        return read

    def _choices(self, typed: Token) -> list[Token]:
        """The token as it was typed, and then its other readings. `us` is never `US`."""
        others = [] if typed.stop else map(self._analyzer.cached_token, self._analyzer.spellings(typed.word))
        return [typed, *(token for token in others if token.term != typed.term)]

    def _likeliest(self, choices: list[Token], counts: dict[Phrase, int]) -> Token:
        typed, *others = choices
        other = max(others, key=lambda token: counts[token.term,])
        own, rival = counts[typed.term,], counts[other.term,]
        if other.stop or not (own and rival):
            return other if rival and not other.stop else typed
        if typed.word.islower() and typed.word != typed.term:
            # `aids` is one form among those that count for `aid`.
            commoner = rival > own or (rival * _BENEFIT_OF_DOUBT > own and rival > own * self._share(typed))
            return other if commoner else typed
        return other if rival > own * _BENEFIT_OF_DOUBT else typed


def _terms(tokens: Sequence[Token]) -> Phrase:
    return tuple(token.term for token in tokens)
