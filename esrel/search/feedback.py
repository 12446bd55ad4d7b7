"""What an index knows of a query: the words of the articles that are most about it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from esrel.arrays import Floats
from esrel.layout import PLAIN_TFIDF
from esrel.memo import Memo
from esrel.relatedness import esa
from esrel.relatedness.concepts import ConceptSpace
from esrel.search import excerpts, weights
from esrel.stores.base import Store
from esrel.words import Analyzer, Token

# An embedded index reads this many articles of each word to find the best for all of them.
_CONCEPTS_PER_WORD = 2000
_MAX_TITLE_LENGTH = 1000
_MAX_KEPT_FREQUENCIES = 20_000

# They only weigh words, so it does no harm that those of a live index drift until the memo starts over.
_kept_frequencies: WeakKeyDictionary[Store, Memo[str | None, int]] = WeakKeyDictionary()


class Feedback(NamedTuple):
    shares: dict[str, float]
    """How close each word lies to the query, closest first. The query's own words are among them."""
    known: int
    """How many of the query's words the articles hold."""
    own: frozenset[str]
    """Those of `shares` that the query already has, in some form."""


NOTHING = Feedback({}, 0, frozenset())


def content_words(analyzer: Analyzer, text: str) -> list[Token]:
    return [token for token in analyzer.tokens([text])[0] if not token.stop]


def feedback(space: ConceptSpace, text: str) -> Feedback:
    analyzer = space.store.analysis.analyzer
    asked = content_words(analyzer, text)
    scores, texts = _top_concepts(space, text, asked) if asked else ([], [])
    if not texts:
        return NOTHING
    counts, words = _count_words(analyzer, texts)
    tf, trust = weights.normalised_tf(counts), weights.relevance(np.array(scores))
    chosen = weights.candidates(tf, trust)
    candidates = [words[column]._replace(word=words[column].word.lower()) for column in chosen.tolist()]
    closeness = weights.closeness(tf[:, chosen] * _idfs(space, candidates), trust)
    order = [column for column in np.argsort(-closeness, kind="stable").tolist() if closeness[column] > 0]
    held, terms = {word.term for word in words}, {word.term for word in asked}
    return Feedback(
        {candidates[column].word: float(closeness[column]) for column in order},
        sum(word.term in held for word in asked),
        frozenset(word.word for word in candidates if word.term in terms),
    )


def agreement(a: Feedback, b: Feedback) -> float:
    """The cosine of what two indexes say of one query."""
    lengths = np.linalg.norm(list(a.shares.values())) * np.linalg.norm(list(b.shares.values()))
    return sum(share * b.shares.get(word, 0) for word, share in a.shares.items()) / float(lengths or 1)


def _top_concepts(space: ConceptSpace, text: str, asked: Sequence[Token]) -> tuple[list[float], list[str]]:
    """The score and the telling part of each of the best articles."""
    target = space.store.target
    found = target.best_texts(text, weights.CONCEPTS) if target.cluster else _best_texts(space, asked)
    cues = excerpts.cues(asked)
    texts = [f"{title[:_MAX_TITLE_LENGTH]}\n{excerpts.excerpt(body, cues)}" for _, title, body in found]
    return [score for score, _, _ in found], texts


def _best_texts(space: ConceptSpace, asked: Sequence[Token]) -> list[tuple[float, str, str]]:
    bag = Counter(word.term for word in asked)
    known = [term for term, count in space.frequencies(bag).items() if count]
    vectors = space.term_vectors(known, PLAIN_TFIDF, _CONCEPTS_PER_WORD)
    if not any(len(vector.concepts) for vector in vectors.values()):
        return []
    whole = esa.weighted_sum(list(vectors.values()), [bag[term] for term in vectors])
    best = esa.strongest(whole, weights.CONCEPTS)
    articles = space.store.articles(best.concepts.tolist())
    return [(score, one.title, one.text) for score, one in zip(best.weights.tolist(), articles, strict=True)]


def _count_words(analyzer: Analyzer, texts: Sequence[str]) -> tuple[Floats, list[Token]]:
    """A matrix of texts by terms, and each term in its commonest spelling."""
    split, bounds = analyzer.split_all(texts)
    tokens = {form: analyzer.cached_token(form) for form, _ in Counter(split.forms).most_common()}
    words: dict[str, Token] = {}
    for token in filter(_is_telling, tokens.values()):
        words.setdefault(token.term, token)
    of_terms = {term: column for column, term in enumerate(words)}
    # One column more, for all that is left out.
    of_forms = {form: -1 if token.stop else of_terms.get(token.term, -1) for form, token in tokens.items()}
    counts = np.zeros((len(texts), len(words) + 1))
    rows = bounds.searchsorted(split.starts, "right") - 1
    np.add.at(counts, (rows, np.fromiter(map(of_forms.__getitem__, split.forms), np.intp)), 1)
    return counts[:, :-1], list(words.values())


def _is_telling(token: Token) -> bool:
    """Numbers and lone letters mean nothing away from their place."""
    return not (token.stop or token.word[0].isdigit() or (len(token.word) == 1 and token.word.isascii()))


def _idfs(space: ConceptSpace, words: Sequence[Token]) -> Floats:
    target = space.store.target
    if target.cluster:
        kept = _kept_frequencies.setdefault(space.store, Memo(_MAX_KEPT_FREQUENCIES))
        asked = [None, *(word.word for word in words)]
        size, *counts = map(kept.get(asked, target.frequencies).__getitem__, asked)
    else:
        size, counts = space.store.size, list(space.frequencies(word.term for word in words).values())
    # One more than the size, so that a word of every article still counts in an index of very few.
    return np.array([esa.idf(size + 1, count) if count else 0 for count in counts])
