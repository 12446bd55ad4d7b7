"""A small random corpus in which every layout feature varies."""

import json
import random
from itertools import pairwise

from more_itertools import divide

from esrel import Article, Section

# Each is its own stem, in Snowball and in Lucene, so the reference needs no stemmer.
_WORDS = """
oak elm ash yew fir fern moss reed owl hawk crow wren gull tern fox wolf bear otter seal trout pike carp
clay silt sand loam salt tin zinc iron gold milk tea rum malt corn oat bread mill kiln barn road ship boat
"""
WORDS = _WORDS.split()
STOP_WORDS = ["the", "of", "and"]
EVERYWHERE = "earth"


def make_corpus(size=60, seed=7):
    chance = random.Random(seed)
    return [_article(f"a{number}", chance) for number in range(size)]


def _article(id, chance):
    topics = chance.sample(WORDS, 8)
    words = [EVERYWHERE, *chance.choices(topics * 3 + STOP_WORDS * 4 + WORDS[:4], k=chance.randint(5, 70))]
    text, spans, sections = "", [], [Section(0, "", 0, 0)]
    for word in words:
        if text and chance.random() < 0.2:
            sections.append(Section(len(text), word, chance.randint(1, 5), min(len(sections), 15)))
        # Some spans cover only a part of their word.
        start = len(text) + chance.choice([0, 0, 1])
        spans += [(start, len(text) + len(word), 1 << bit) for bit in range(5) if chance.random() < 0.12]
        text += word + chance.choice([" ", " ", ", ", ".\n"])
    title = " ".join(chance.sample(WORDS, 2)).title()
    return Article(id, title, text, tuple(spans), tuple(sections))


def write_parts(folder, articles, parts):
    """The articles' plain text as JSONL files, each of which is one batch of a load."""
    paths = [folder / f"part-{number}.jsonl" for number in range(parts)]
    for path, some in zip(paths, divide(parts, articles), strict=True):
        path.write_text(
            "".join(json.dumps({"id": a.id, "title": a.title, "text": a.text}) + "\n" for a in some)
        )
    return paths


def answers(index):
    """Enough of what an index says to tell it from one with an article more, less or different."""
    pairs = list(pairwise(WORDS))
    return (
        index.info().articles,
        index.hypernymy_pairs(pairs, method="cooccurrence"),
        [round(answer.score or 0, 4) for answer in index.relatedness_pairs(pairs, method="pmad")],
        list(index.store.articles()),
    )
