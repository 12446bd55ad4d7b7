"""The sentences that best show that one noun is a kind of another."""

from collections import defaultdict

from scipy.sparse import csr_array

from esrel.lexicon.kinds.claims import Claims, numbering
from esrel.lexicon.kinds.grammar import Cue

_SENTENCES_A_PAIR = 2
_MAX_LENGTH = 400


def best_sentences(claims: Claims, pairs: csr_array) -> dict[int, list[tuple[int, str, str]]]:
    """For each noun: a broader noun's number, a sentence, and its article's title. Plain and short win."""
    numbers = numbering(claims.nouns)
    rows, columns = pairs.nonzero()
    best: dict[tuple[int, int], list[tuple[int, int, str, str]]] = {
        pair: [] for pair in zip(rows.tolist(), columns.tolist(), strict=True)
    }
    for text, title, said in claims.statements():
        for narrow, broad, cue in said:
            kept = best.get((numbers.get(narrow.lower(), -1), numbers.get(broad.lower(), -1)))
            if kept is not None and cue != Cue.SIBLING and all(text != other[2] for other in kept):
                kept[:] = sorted([*kept, (cue, len(text), text, title)])[:_SENTENCES_A_PAIR]
    sentences: dict[int, list[tuple[int, str, str]]] = defaultdict(list)
    for (row, column), kept in best.items():
        sentences[row] += [(column, _shortened(text), title) for _, _, text, title in kept]
    return sentences


def _shortened(text: str) -> str:
    return text if len(text) <= _MAX_LENGTH else text[:_MAX_LENGTH] + "…"
