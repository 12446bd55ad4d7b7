"""Finding the names of things in any corpus: abbreviations, spellings, spacings and "also known as"."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import islice, pairwise
from typing import Literal, NamedTuple

import orjson
from more_itertools import map_reduce

from esrel.article import Redirect
from esrel.hypernymy.nouns import stated_kinds
from esrel.relatedness.neighbours import encoder_synonyms
from esrel.search.topics import OPENING
from esrel.stores.arrayfile import ArrayWriter
from esrel.stores.base import Json, Store
from esrel.stores.corpus import Corpus, Page, bounded
from esrel.stores.lexicon import Lexicon
from esrel.words.stopwords import stop_words

_MAX_PAIRS = 20_000
_MAX_REDIRECTS = 1_000_000
# Any first parts are a fair sample, and these hold some 100 MB.
_MAX_PARTS = 25
_SHORT_FORM = re.compile(r" \(([A-Za-z][\w&-]{1,9})[);,]")
_CLAUSE_END = re.compile(r"[.,;:()\[\]\n]\s")
_ALSO = re.compile(
    r"(?:, | \()(?:also|commonly|formerly|otherwise) (?:known as|called) (?:an? |the )?"
    r'"?([^\W\d][\w -]{2,40}?)"?(?:\)|, (?:is|are|was|were) )'
)
_SUBJECT = re.compile(r"(?:^|[.\n] ?)(?:An? |The )?([^\W\d][\w-]*(?: [\w-]+){0,3})$")
# A hyphen before a blank is where a line once ended: `hor- mone` is not a way to write it.
_WORD_OR_BREAK = re.compile(r"\w+|- |[^\w -]")
# British to American.
_RESPELLINGS = tuple(
    (re.compile(british), american)
    for british, american in (
        (r"(?<=\w{3})our(?=s?$|ed$|ing$|al|able|ful|less|ite|hood)", "or"),
        (r"(?<=\w{3})([iy])s(?=e[sdr]?$|ers$|ing$|ation)", r"\1z"),
        (r"(?<=[ent]t|ib|it|at)re(?=s?$)", "er"),
        (r"(?<=\w)[ao]e(?=[a-z]{3})|^oe(?=[sd])", "e"),
        (r"(?<=\w{3}e)ll(?=ed$|ing$|ers?$)", "l"),
        (r"(?<=lo)gue(?=s?$)", "g"),
        (r"(?<=^sul)ph", "f"),
        (r"^(def|off|lic)ence", r"\1ense"),
        (r"^aluminium$", "aluminum"),
        (r"^mould", "mold"),
        (r"^grey$", "gray"),
    )
)
# One spacing that is this much rarer than the other is more likely chance: a "car pet" is no carpet.
_MAX_IMBALANCE = 30

Source = Literal["abbreviation", "alias", "spelling", "spacing", "redirect"]


class Names(NamedTuple):
    """Two names of one thing."""

    full: str
    other: str
    source: Source
    page: str = ""
    """The id of a page that says so."""


def learn_names(file: ArrayWriter, store: Store, corpus: Corpus, spellings: Mapping[str, int]) -> Json:
    """Add to a lexicon the other names of things, the best attested first, and sum them up."""
    language, tally, pages = corpus.analysis.language, Counter[str](), dict[str, str]()
    halves = _halves(spellings, stop_words(language))
    with closing(corpus.map("Finding names", partial(_read, language, halves))) as parts:
        for found in islice(parts, _MAX_PARTS):
            tally.update(key for key, _ in found)
            tally = bounded(tally, 50 * _MAX_PAIRS)
            pages = {key: id for key, id in (pages | dict(found)).items() if key in tally}
    pairs = [
        Names(*key.split("\t"), pages[key])  # type: ignore[arg-type, call-arg]
        for key, count in tally.most_common()
        if not key.endswith("spacing") or _is_balanced(count, spellings[key.split("\t")[0]])
    ]
    pairs = [*(_spellings(spellings) if language == "en" else ()), *_unambiguous(pairs)][:_MAX_PAIRS]
    file.add_json("names", list(map(tuple, pairs)))
    groups = map_reduce(islice(store.redirects(), _MAX_REDIRECTS), lambda one: one.target.lower())
    owners = [
        (name, n)
        for n, (target, some) in enumerate(groups.items())
        for name in {target, *(r.title.lower() for r in some)}
    ]
    file.add_blobs("redirects", (orjson.dumps(list(map(tuple, some))) for some in groups.values()))
    file.add_keys("redirects", (name for name, _ in owners), [number for _, number in owners])
    return {"names": len(pairs)}


def mined_names(lexicon: Lexicon) -> dict[str, list[Names]]:
    """By each name in lower case."""
    found: dict[str, list[Names]] = {}
    for pair in map(Names._make, lexicon.json("names")):
        for name in pair[:2]:
            found.setdefault(name.lower(), []).append(pair)
    return found


def redirects_of(lexicon: Lexicon, terms: Iterable[str]) -> list[Redirect]:
    """All that lead to the articles that these terms name."""
    groups = sorted(set(lexicon.rows("redirects", map(str.lower, terms)).tolist()) - {-1})
    return [Redirect(*one) for group in groups for one in orjson.loads(lexicon.blob("redirects", group))]


def other_names(lexicon: Lexicon | None, phrase: str) -> Sequence[str]:
    """What a search that found nothing may try in the phrase's place, the surest first."""
    if lexicon is None:
        return ()
    phrase = phrase.lower()
    mined = [name for pair in lexicon.part(mined_names).get(phrase, ()) for name in pair[:2]]
    titles = [one.target.partition(" (")[0] for one in redirects_of(lexicon, [phrase])[:1]]
    names = [*mined, *titles, *encoder_synonyms(lexicon, phrase), *stated_kinds(lexicon, phrase)]
    return [name for name in dict.fromkeys(map(str.lower, names)) if name != phrase]


def long_form(short: str, before: str) -> str | None:
    """Schwartz and Hearst (2003): the shortest ending of `before` that has the letters of `short` in turn."""
    letters = list(filter(str.isalnum, short.lower()))
    words = _CLAUSE_END.split(before)[-1].split()[-min(len(letters) + 3, 2 * len(letters)) :]
    text = " ".join(words)
    lower, at = text.lower(), len(text)
    for letter in reversed(letters[1:]):
        if (at := lower.rfind(letter, 0, at)) < 0:
            return None
    starts = [start.start() for start in re.finditer(rf"(?<![\w-]){re.escape(letters[0])}", lower[:at])]
    full = text[starts[-1] :] if starts else ""
    is_longer = len(full) > 2 * len(short) and short.lower() not in re.findall(r"[\w-]+", full.lower())
    return full if is_longer and re.fullmatch(r"[\w' -]+", full) else None


def _read(language: str, halves: frozenset[tuple[str, str]], pages: list[Page]) -> list[tuple[str, str]]:
    found, stop = [], stop_words(language)
    for page in pages:
        text = f"{page.title}\n{page.text}"
        words = _WORD_OR_BREAK.findall(text[:OPENING].lower())
        apart = halves.intersection(pairwise(words))
        pairs = {(a + b, f"{a} {b}", "spacing") for a, b in apart}
        pairs.update(_stated(text, stop))
        found += [("\t".join(pair), page.id) for pair in sorted(pairs)]
    return found


def _stated(text: str, stop: frozenset[str]) -> Iterator[tuple[str, str, str]]:
    for match in _SHORT_FORM.finditer(text):
        short = match[1]
        full = sum(map(str.isupper, short)) > 1 and long_form(
            short, text[max(match.start() - 150, 0) : match.start()]
        )
        if full and full.split()[0].lower() not in stop:
            is_plural = short[-1] == full[-1] == "s" and not full.endswith(("ss", "is", "us", "ies"))
            yield (
                full.lower()[: -1 if is_plural else None],
                short[: -1 if is_plural else None],
                "abbreviation",
            )
    for match in _ALSO.finditer(text) if "known as" in text or "called" in text else ():
        subject = _SUBJECT.search(text, max(match.start() - 80, 0), match.start())
        if subject and stop.isdisjoint(f"{subject[1]} {match[1]}".lower().split()):
            yield subject[1].lower(), match[1].lower(), "alias"


def _halves(spellings: Mapping[str, int], stop: frozenset[str]) -> frozenset[tuple[str, str]]:
    """The pairs of words that would make another word if they were written together."""
    return frozenset(
        (word[:at], word[at:])
        for word, count in spellings.items()
        if count > 1 and len(word) > 5
        for at in range(3, len(word) - 2)
        if word[:at] in spellings
        and word[at:] in spellings
        and word[:at] not in stop
        and word[at:] not in stop
    )


def _is_balanced(apart: int, together: int) -> bool:
    return apart > 1 and max(apart, together) <= _MAX_IMBALANCE * min(apart, together)


def _spellings(spellings: Mapping[str, int]) -> Iterator[Names]:
    any_british = re.compile("|".join(british.pattern for british, _ in _RESPELLINGS))
    for word in filter(any_british.search, spellings):
        others = (british.sub(american, word) for british, american in _RESPELLINGS)
        yield from (
            Names(other, word, "spelling") for other in others if other != word and other in spellings
        )


def _unambiguous(pairs: Iterable[Names]) -> Iterator[Names]:
    """Of what an abbreviation stands for, only what it does most often."""
    seen = set()
    for pair in pairs:
        if pair.other.lower() not in seen and pair.other.lower() != pair.full:
            seen.add(pair.other.lower())
            yield pair
