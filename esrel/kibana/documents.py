"""Pairs and terms as documents of `mappings/results.json`."""

from collections.abc import Iterable, Iterator

from esrel.index import Index
from esrel.stores.base import Json, Pair

ANSWERS_PER_TERM = 10
_HYPERNYMY = ("a", "b", "method", "relation", "score", "p", "r", "count_a", "count_b", "count_both")


def pair_documents(index: Index, pairs: Iterable[Pair]) -> Iterator[Json]:
    """Both measures for each pair, with the articles and sentences behind them."""
    listed = list(dict.fromkeys(pairs))
    if not listed:
        return
    answers = index.relatedness_pairs(listed, explain=True), index.hypernymy_pairs(listed, explain=True)
    for related, kind_of in zip(*answers, strict=True):
        yield {name: getattr(kind_of, name) for name in _HYPERNYMY} | {
            "kind": "pair",
            "term": [related.a, related.b],
            "relatedness": related.score,
            "relatedness_method": related.method,
            "evidence": {
                "concepts": [concept.title for concept in related.evidence],
                "articles": [heading.title for heading in kind_of.evidence],
                "sentences": [f"{one.text} ({one.title})" for one in kind_of.sentences],
            },
        }


def term_documents(index: Index, terms: Iterable[str]) -> Iterator[Json]:
    """One for each of a term's concepts and, with a lexicon, its related, broader and narrower terms."""
    lists = {"related": index.related, "broader": index.broader, "narrower": index.narrower}
    for term in dict.fromkeys(terms):
        answers = {"concept": [(one.title, one.weight) for one in index.concepts(term, top=ANSWERS_PER_TERM)]}
        for kind, ask in lists.items() if index.store.lexicon else ():
            answers[kind] = [(one.term, one.score) for one in ask(term, top=ANSWERS_PER_TERM)]
        for kind, some in answers.items():
            for rank, (answer, score) in enumerate(some, 1):
                yield {"kind": kind, "term": term, "rank": rank, "answer": answer, "score": score}
