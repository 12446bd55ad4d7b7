"""Both papers' methods, slowly and plainly, straight from the formulas. It shares no maths with esrel."""

import math
import re
from collections import Counter

from esrel.article import concept_number
from tests.corpus import STOP_WORDS

PAPER = {"bold": 0.372, "italic": 0.151, "anchor": 0.094, "caption": 0.048, "list": 0.063}
PAPER |= {"height": -0.003, "depth": 0.001, "tfidf": 1.6, "intercept": 0}
FLAGS = {"bold": 1, "italic": 2, "anchor": 4, "caption": 8, "list": 16}


def words(text):
    return re.findall(r"\w+", text.lower())


def holds(article, phrase):
    return any(
        f" {' '.join(words(phrase))} " in f" {' '.join(words(t))} " for t in (article.title, article.text)
    )


def count(articles, *phrases):
    return sum(all(holds(article, phrase) for phrase in phrases) for article in articles)


def relation(articles, a, b, threshold):
    count_a, count_b, both = count(articles, a), count(articles, b), count(articles, a, b)
    if not count_a or not count_b:
        return "unknown"
    p, r = both / count_a, both / count_b
    if not both or (p < threshold and r < threshold):
        return "none"
    return "hyponym" if p > r else "hypernym" if p < r else "equal"


def idf(articles, word):
    return math.log(len(articles) / count(articles, word))


def normalised_tf(article, word):
    tf = Counter(words(article.title) + words(article.text))
    exact = (1 + math.log(tf[word])) / math.sqrt(sum((1 + math.log(n)) ** 2 for n in tf.values()))
    mantissa, exponent = math.frexp(exact)
    return math.ldexp(math.floor(mantissa * 512 + 0.5) / 512, exponent)  # Nine significant bits.


def layout(article, word, method):
    found = [match for match in re.finditer(r"\w+", article.text) if match[0].lower() == word]
    if not found:
        return {}
    sections = [[s for s in article.sections if s.start <= match.start()][-1] for match in found]
    depths = [section.depth for section in sections]
    seen = found[:1] if method == "pmt" else found
    return {
        name: any(
            s < m.end() and m.start() < e and style == flag for s, e, style in article.spans for m in seen
        )
        for name, flag in FLAGS.items()
    } | {
        "height": sections[0].height,
        "depth": {"pmt": depths[0], "pmas": min(depths), "pmad": max(depths)}[method],
    }


def word_vector(articles, word, method, betas, top):
    entries, word_idf = {}, idf(articles, word)
    for article in articles:
        if holds(article, word):
            value = word_idf * normalised_tf(article, word)
            if method != "esa":
                features = layout(article, word, method) | {"tfidf": value, "intercept": 1}
                value = sum(betas[name] * amount for name, amount in features.items())
            if value > 1e-9:
                entries[article.id] = value
    best = sorted(entries, key=lambda id: (-round(entries[id], 9), concept_number(id)))
    return {id: entries[id] for id in best[: top or None]}


def norm(vector):
    return math.sqrt(sum(value**2 for value in vector.values())) or 1


def known_words(articles, text):
    found = words(text)
    return Counter(w for w in found if count(articles, w) and (len(found) == 1 or w not in STOP_WORDS))


def text_vector(articles, text, method, betas, top):
    total = Counter()
    for word, tf in known_words(articles, text).items():
        vector = word_vector(articles, word, method, betas, top)
        scale = (1 + math.log(tf)) * idf(articles, word) / norm(vector)
        total.update({id: scale * value for id, value in vector.items()})
    return total


def relatedness(articles, a, b, method, betas=PAPER, top=500, rare=0.03):
    if not known_words(articles, a) or not known_words(articles, b):
        return None
    if method == "hybrid":
        both = known_words(articles, a) + known_words(articles, b)
        method = "pmad" if all(count(articles, word) < rare * len(articles) for word in both) else "esa"
    u, v = (text_vector(articles, text, method, betas, top) for text in (a, b))
    return sum(value * v[id] for id, value in u.items()) / norm(u) / norm(v)
