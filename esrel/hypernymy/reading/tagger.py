"""English parts of speech, guessed from how the corpus itself uses each word.

| tag | | tag | |
|---|---|---|---|
| n | noun | c | capitalised name |
| p | plural noun | j | adjective that classifies: musical |
| k | noun like "kind" | q | word that only qualifies: large, very, 17th |
| g | gerund | v | verb or participle |

Function words have the tags of `_FUNCTION_WORDS`, and every other word has `x`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import compress, count
from typing import NamedTuple

import numpy as np

from esrel.arrays import Bools, Ints
from esrel.stores.corpus import Page
from esrel.words.english import SINGULARS
from esrel.words.stopwords import stop_words

_STOP_WORDS = stop_words("en")
_FUNCTION_WORDS = {
    word: tag
    for tag, words in {
        "a": "a an any",
        "t": "the its their his her our this these those",
        "q": "many some several most more all various certain numerous few very two three four five six "
        "first second third last main major only former latter different similar related new so-called best "
        "worst good important common popular famous notable well-known typical particular specific "
        "single own",
        "b": "is are",
        "w": "was were",
        "&": "and or and/or",
        ",": ", (",
        ".": ". ; : ) ! ? — – that which while although because when if since but whereas",
        "o": "of",
        "i": "in on from for with at by to into within among between about across around throughout",
        "r": "other",
        "s": "such",
        "z": "as",
        "e": "e.g. e.g",
        "l": "including especially particularly notably",
        "y": "like unlike include includes",
        "1": "one",
        "m": "called termed",
        "k": "kind kinds type types sort sorts form forms species subspecies breed breeds variety varieties "
        "genus class classes family style styles genre genres example examples category categories "
        "branch branches subfield subdiscipline subtype subclass piece pieces",
        "_": "also often usually generally typically now still sometimes both even",
    }.items()
    for word in words.split()
}
_IRREGULAR = SINGULARS | {"people": "person", "cattle": "cattle"}
_PLURAL_ENDINGS = (("s", ""), ("ies", "y"), ("es", ""), ("ves", "f"), ("ves", "fe"), ("ses", "sis"))
_NOT_PLURAL = re.compile(r"(?:ss|us|is|[^p]ics|^news|^s[ep]+[rc]ies)$")
_ADJECTIVE = re.compile(r"..(?:ous|ful|less|[ai]ble|ive|al|ic|(?<!f)ish|ary|ar|ian|(?<!m)ent|ant|like|ern)$")
_PARTICIPLE = re.compile(r"..[^e]ed$|^used$|(?:^|-)(?:made|found|known|born|built|grown|written|held|led)$")

_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*|[A-Z][a-z]+")
_MARKS = '.,;:()"!?'
_ARTICLES = "the a an its their"
_PHRASE_ENDS = ". , ; : ) of in is was that which to for with has on by from"
_BEFORE_VERBS = "to can may will would not who which it they he been be was were"
# Past this share of lower-case uses, a capitalised Apple or Queen is not what the word usually means.
_COMMON_NOUN_SHARE = 0.3


class Usage(NamedTuple):
    """How often a word stands in each of the places that tell its part of speech."""

    total: int = 0
    """For a capitalised word, only within a sentence."""
    after_article: int = 0
    as_head: int = 0
    after_of: int = 0
    as_bare_head: int = 0
    as_verb: int = 0
    graded: int = 0
    as_title: int = 0


def count_usage(pages: list[Page]) -> tuple[list[str], Ints]:
    """The words of some pages, and a row of `Usage` for each."""
    text = " . ".join(page.text for page in pages).replace("\n", " . ")
    for mark in _MARKS:
        text = text.replace(mark, f" {mark} ")
    numbers: dict[str, int] = defaultdict(count().__next__)
    tokens = np.fromiter(map(numbers.__getitem__, [".", *text.split(), "."]), np.int32)
    titles = [numbers[title] for page in pages if (title := page.title.lower()) in numbers]
    before, words, after = tokens[:-2], tokens[1:-1], tokens[2:]

    def among(wanted: str) -> Bools:
        return np.isin(np.arange(len(numbers)), [numbers.get(word, -1) for word in wanted.split()])

    lower = np.array([word.islower() for word in numbers])
    after_article, at_end = among(_ARTICLES)[before], among(_PHRASE_ENDS)[after]
    places = (
        lower[words] | (lower | among(","))[before],
        after_article,
        after_article & at_end,
        among("of")[before],
        among("of for with in")[before] & at_end,
        among(_BEFORE_VERBS)[before],
        among("very most more relatively too")[before],
    )
    found = [*(words[place] for place in places), np.array(titles, np.int32)]
    table = np.column_stack([np.bincount(some, minlength=len(numbers)) for some in found])
    kept = np.array([bool(_WORD.fullmatch(word)) for word in numbers]) & (table[:, 0] > 0)
    return list(compress(numbers, kept)), table[kept].astype(np.int32)


class Tagger:
    def __init__(self, samples: Iterable[tuple[list[str], Ints]]) -> None:
        numbers: dict[str, int] = defaultdict(count().__next__)
        parts = [(list(map(numbers.__getitem__, words)), table) for words, table in samples]
        self._usage = np.zeros((len(numbers), len(Usage._fields)), np.int64)
        for rows, table in parts:
            self._usage[rows] += table
        self._uses = Counter(dict(zip(numbers, self._usage[:, 0].tolist(), strict=True)))

    @cached_property
    def known(self) -> Tags:
        """The verdicts alone, which are small enough to send to a worker."""
        uses = self._uses
        rows = zip(uses, self._usage.tolist(), strict=True)
        words = {word: self._judge(word, Usage(*row)) for word, row in rows if word.islower()}
        return Tags(
            {word: tag for word, (tag, _) in words.items()},
            {word: single for word, (_, single) in words.items() if single != word},
            {
                w
                for w in uses.keys() - words
                if uses[w.lower()] < _COMMON_NOUN_SHARE * (uses[w] + uses[w.lower()])
            },
        )

    def _judge(self, word: str, usage: Usage) -> tuple[str, str]:
        """The word's tag and its singular."""
        total, after_article, as_head, after_of, as_bare_head, as_verb, graded, as_title = usage
        lower = self._uses
        nominal = (after_article + after_of) / total
        if (nominal < 0.04 and as_verb > 0.15 * total + 1) or (nominal < 0.02 and total >= 30 and as_verb):
            return "v", word
        if (single := self._singular(word)) is not None:
            return "p", single
        counted = lower[word + "s"] + lower[word[:-1] + "ies"] > 0.05 * total
        heads = as_head > 0.04 * total + 1 and as_head > 0.25 * after_article
        if not (heads and counted) and (graded > 0.04 * total + 2 or self._has_superlative(word)):
            return "q", word
        # After an article, "iron" and "coffee" mostly modify another noun; but no adjective ends "made of …".
        is_mass = as_bare_head > 0.01 * total + 0.5
        if heads or is_mass or as_title or (counted and as_head > 0.1 * after_article):
            return "n", word
        if after_article >= 10 and as_head < 0.08 * after_article and not counted:
            return ("j" if (tag := guess(word)) == "n" and not after_of > after_article / 2 else tag), word
        return ("n" if counted and not word.endswith("ing") else guess(word)), word

    def _has_superlative(self, word: str) -> bool:
        lower, stem = self._uses, word.removesuffix("e").removesuffix("y")
        if word.endswith("est"):
            return lower[word[:-2] + "r"] > 0 and not lower[word + "s"]
        links = ["i"] if word.endswith("y") else ["", word[-1]]
        return any(lower[stem + link + "est"] and lower[stem + link + "er"] for link in links)

    def _singular(self, word: str) -> str | None:
        if word in _IRREGULAR or _NOT_PLURAL.search(word):
            return _IRREGULAR.get(word)
        lower = self._uses
        forms = [word.removesuffix(old) + new for old, new in _PLURAL_ENDINGS if word.endswith(old)]
        seen = [form for form in forms if len(form) > 2 and lower[form] > 0.01 * lower[word]]
        if not seen:
            # No singular is made up, or "diabetes" would have one.
            return None if lower[word] > 20 or not forms else word
        # "Planes" is not of "plan", however much commoner that is.
        return regular if (regular := regular_singular(word)) in seen else max(seen, key=lower.__getitem__)


class Tags(NamedTuple):
    tags: dict[str, str]
    singulars: dict[str, str]
    names: set[str]

    def tag(self, word: str) -> str:
        if word in _FUNCTION_WORDS:
            return _FUNCTION_WORDS[word]
        if word.istitle() and word.lower() in _STOP_WORDS:
            return self.tag(word.lower())
        if word.endswith(("'s", "’s")):
            return "t"
        if word in _STOP_WORDS or not word[0].isalnum():
            return "x"
        if word[0].isdigit():
            return "q"
        return (self.tags.get(word) or guess(word)) if word[0].islower() else "c"

    def is_common(self, word: str) -> bool:
        """Whether a capitalised word is usually written in lower case."""
        lower = word.lower()
        seen = lower in self.tags or regular_singular(lower) in self.tags or lower in _FUNCTION_WORDS
        return seen and word == word.capitalize() and word not in self.names

    def singular(self, word: str) -> str:
        if word in self.tags:
            return self.singulars.get(word, word)
        single = regular_singular(word)
        return single if guess(word) == "p" and single in self.tags else word


def guess(word: str) -> str:
    """A tag from the ending alone."""
    if word.endswith("s") and not _NOT_PLURAL.search(word) and len(word) > 3:
        return "p"
    if word.endswith("ing") and len(word) > 5:
        return "g"
    if word.endswith("ly") and not word.endswith("fly"):
        return "q"
    if _PARTICIPLE.search(word):
        return "v"
    return "j" if _ADJECTIVE.search(word) else "n"


def regular_singular(plural: str) -> str:
    if plural in _IRREGULAR:
        return _IRREGULAR[plural]
    return (
        re.sub(r"(?<=..)ies$", "y", plural)
        if plural.endswith("ies")
        else re.sub(r"(?:(?<=[cs]h|ss)|(?<=x))es$|s$", "", plural)
    )
