"""English: where a word list is not enough to tell which word a form is."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from esrel.arrays import Bools, Ints
from esrel.words.base import Forms, fold
from esrel.words.dictionary import VERSION, dictionary_of
from esrel.words.spaced import CAPITAL, SMALL, SpacedAnalyzer

_PLURALS = """
man men, woman women, child children, mouse mice, louse lice, goose geese, tooth teeth, foot feet, ox oxen,
fungus fungi, cactus cacti, nucleus nuclei, stimulus stimuli, radius radii, larva larvae, alga algae,
antenna antennae, bacterium bacteria, phenomenon phenomena, criterion criteria, genus genera, leaf leaves,
life lives, matrix matrices, vertex vertices, index indices, spectrum spectra, mitochondrion mitochondria
"""
_OTHERS = """
person people, good better best, bad worse worst, bear bore born borne, beat beaten, begin began begun,
bend bent, bind bound, bite bitten, blow blew blown, break broke broken, breed bred, bring brought,
build built, burn burnt, buy bought, catch caught, choose chose chosen, come came, deal dealt, die dying,
dig dug, draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed,
feel felt, fight fought, find found, flee fled, fly flew flown, forget forgot forgotten, freeze froze frozen,
get got, give gave given, go goes went gone, grow grew grown, hang hung, hear heard, hide hid hidden,
hold held, keep kept, know knew known, lay laid, lead led, learn learnt, leave left, lend lent, lose lost,
make made, mean meant, meet met, pay paid, ride rode ridden, ring rang rung, rise rose risen, run ran,
say said, see saw seen, seek sought, sell sold, send sent, shake shook shaken, shoot shot, show shown,
sing sang sung, sink sank sunk, sit sat, sleep slept, speak spoke spoken, spend spent, spin spun,
stand stood, steal stole stolen, strike struck, swear swore sworn, swim swam swum, take took taken,
teach taught, tear tore torn, tell told, think thought, throw threw thrown, wake woke, wear wore worn,
weave woven, win won, write wrote written
"""

SINGULARS = {plural: single for single, plural in map(str.split, _PLURALS.split(","))}
IRREGULAR = SINGULARS | {form: base for base, *forms in map(str.split, _OTHERS.split(",")) for form in forms}
_ENDING = re.compile(r"(?<=..)(?:[fv]e?s?|m[ae]n|[sx][ie]s|i?(?:er|est)|a?e|um|us|[aisy])$")


def root(word: str) -> str:
    """The same for a word and its inflections, and now and then for other words that begin alike."""
    word = word.lower()
    return re.sub(r"(.)\1$", r"\1", _ENDING.sub("", IRREGULAR.get(word, word)))


# Words in their own right, which the dictionary takes for forms of others.
_OWN_WORDS = """
us me him her them whom these those being don media opera goods customs glasses arms shorts jeans pants
saw lay wicked rugged ragged crooked naked sacred beloved united least
accounting advertising banking bearing bedding boxing building casing ceiling clearing clothing coating
computing drawing dressing dwelling earring engineering fencing filling flooring footing frosting funding
heading hearing housing icing inning landing lighting lining marketing meaning meeting mining molding
moulding nursing offspring opening painting plumbing proceeding railing ranking recording ruling setting
shipping siding spelling stocking
"""
_LEMMAS = {word: word for word in (*_OWN_WORDS.split(), *SINGULARS.values())} | SINGULARS
_LEMMAS |= {"worse": "bad", "is": "be", "am": "be", "gone": "go", "morals": "moral"}
# Written so, these are names wherever they stand.
_NAMES = """
Alps Andes Angeles Ares Bates Ceres Chad China Galen Gemini Hades Hermes Indies Jordan Laden Maria Mars
Morocco Panama Philippines Polish Rogers Turkey Wales AIDS BASIC SARS
"""
# These are names only if the sentence gives no other reason for the capital.
_NAMES_IN_PROSE = """
Acre Adobe Amazon Android Apple August Bath Bell Bill Buffalo Burns Bush Chase Chrome Cologne Cook Cork Derby
Dodge Excel Fiat Ford Fox Frank Gates Grace Grant Guinea Hamlet Hope Hull Jack Jaguar Java Jersey Job Jobs
Lent March Mark May Mercury Nice Oracle Outlook Phoenix Pole Poles Puma Python Queens Reading Rice Rose Ruby
Rust Safari Shell Slack Swift Titan Titanic Twitter Visa Windows Zoom
"""
NAMES, NAMES_IN_PROSE = frozenset(_NAMES.split()), frozenset(_NAMES_IN_PROSE.split())
_LIKE_NAMES = frozenset(map(str.lower, NAMES | NAMES_IN_PROSE))
# A longer word in capitals is only loud, as is a plural of this length.
_MAX_ACRONYM_LENGTH = 4
_PLURAL = re.compile(r"(?<=\w{3})(?:ies|(?:(?<=[cs]h)|(?<=ss)|(?<=x))es|(?<![su'])(?<!si)(?<!iti)s)$")
_SENTENCE_END = re.compile(r"[.!?:|•]")


class EnglishAnalyzer(SpacedAnalyzer):
    """A name or acronym that looks like a common word keeps its capitals in its term: `Mars`, `US`.

    `split` takes away the capitals that only come of a word's place, so a form says which word it is.
    """

    def __init__(self) -> None:
        super().__init__("en")
        self._dictionary = dictionary_of("en")
        self._is_common = lru_cache(maxsize=100_000)(self._is_common_word)
        self.version = f"english-2+{VERSION}"

    def uncached_term(self, form: str) -> str:
        if form.islower():
            return self._lemma(fold(form)) if "." not in form else self._dotted(form)
        if form in NAMES or form in NAMES_IN_PROSE:
            return "Pole" if form == "Poles" else form
        if "." in form:
            return self._dotted(form)
        letters = form.removesuffix("s")
        if len(form) <= 5 and form[-1].isupper() and not form.isupper() and self._is_common(form.lower()):
            return form  # NeWS, LaTeX
        if not (letters.isupper() and len(letters) > 1):
            return self._lemma(fold(form))
        if letters.title() in NAMES:
            return letters.title()
        word = fold(letters)
        plural = word[:-1] == self._lemma(word)
        if len(word) + plural <= _MAX_ACRONYM_LENGTH and self._is_common(word):
            return word.upper()
        return word if letters != form else self._lemma(word)

    def _is_stop(self, form: str) -> bool:
        return super()._is_stop(form) and self.term(form).islower()

    def plain_term(self, form: str) -> str:
        term = self.term(form)
        return self.term(term.lower()) if term[0].isupper() else term

    def spellings(self, word: str) -> list[str]:
        small = word.lower()
        if len(small) > _MAX_ACRONYM_LENGTH + 1 and small.isalpha() and small not in _LIKE_NAMES:
            return [small]
        acronym = small[:-1].upper() + "s" if word[:-1].isupper() and word[-1] == "s" else small.upper()
        return list({self.term(form): form for form in (acronym, small.title(), small)}.values())

    def _dotted(self, form: str) -> str:
        """`U.S.` is `US`."""
        word = fold(form)
        return word if form[0] == "." or word in ("eg", "ie") else self.term(word.upper())

    def _lemma(self, word: str) -> str:
        if word in _LEMMAS:
            return _LEMMAS[word]
        lemma = self._dictionary.get(word)
        if lemma is None:
            return self._singular(word) if word[-1] == "s" else word
        lemma = lemma.lower()
        if lemma == word or len(word) < 3 or not self._inflects(word, lemma):
            return word
        # `hostings` leads to `hosting`, and that to `host`; but `founded` does not lead to `find`.
        further = _LEMMAS.get(lemma) or self._dictionary.lemma(lemma)
        return further if lemma.endswith("ing") or _respells(lemma, further) else lemma

    def _inflects(self, word: str, lemma: str) -> bool:
        """The dictionary also leads from `lighter` to `light`, and `cola` to `colon`. They have plurals."""
        if word.endswith(("s", "ed", "ing")) or IRREGULAR.get(word) == lemma or _respells(word, lemma):
            return True
        return not word.endswith(("ly", "al")) and self._dictionary.get(f"{word}s") != word

    def _singular(self, word: str) -> str:
        """For a word that the dictionary lacks. `Adams` is not several of `Adam`."""
        if known := len(word) > 3 and word[-2] != "s" and self._dictionary.get(word[:-1]):
            return self._lemma(word[:-1]) if known.islower() else word
        return _PLURAL.sub(lambda ending: "y" if ending[0] == "ies" else "", word)

    def _is_common_word(self, word: str) -> bool:
        return word in self._stop_words or (self._dictionary.get(word) or "").islower()

    def _true_case(self, text: str, split: Forms, kinds: Ints) -> None:
        forms, starts, ends = split
        initials = kinds[starts]
        capitalised = np.flatnonzero(initials == CAPITAL)
        loud = capitalised[(ends - starts)[capitalised] > 1]
        loud = loud[kinds[starts[loud] + 1] == CAPITAL].tolist()
        names = [n for n in capitalised.tolist() if forms[n] in NAMES_IN_PROSE]
        if not (loud or names):
            return
        lines = _Lines(text, split, initials == SMALL)
        for n in [*self._shouted(lines, loud), *lines.not_names(names)]:
            if forms[n] not in NAMES and forms[n].title() not in NAMES:
                forms[n] = forms[n].lower()

    def _shouted(self, lines: _Lines, loud: list[int]) -> Iterator[int]:
        """The words in capitals that stand in a line of capitals, or beside a common word in capitals."""
        forms = lines.forms
        for n in loud:
            if forms[n].isupper() and forms[n].isalpha() and self._is_common(forms[n].lower()):
                beside = (forms[other] for other in lines.neighbours(n))
                if lines.in_capitals(n) or any(
                    len(word) > 2 and word.isupper() and self._is_common(word.lower()) for word in beside
                ):
                    yield n


class _Lines:
    """What a token's line says about its capitals. Tokens are known by their numbers."""

    def __init__(self, text: str, split: Forms, small: Bools) -> None:
        self._text, self._small = text, small
        self.forms, self._starts, self._ends = split
        lengths = np.fromiter(map(len, text.split("\n")), np.int64) + 1
        self._bounds = [0, *self._starts.searchsorted(lengths.cumsum()).tolist()]
        self._kinds: dict[range, tuple[bool, bool]] = {}

    def in_capitals(self, token: int) -> bool:
        return self._kind(self._line(token))[0]

    def neighbours(self, token: int) -> list[int]:
        before = [token - 1] if token and self._gap(token) == " " else []
        return [*before, token + 1] if token + 1 < len(self.forms) and self._gap(token + 1) == " " else before

    def not_names(self, tokens: list[int]) -> list[int]:
        """One use as a name settles all of a line's."""
        uses = [(self._line(n), self.forms[n]) for n in tokens]
        names = {use for n, use in zip(tokens, uses, strict=True) if self._is_name(n, use[0])}
        return [n for n, use in zip(tokens, uses, strict=True) if use not in names]

    def _is_name(self, token: int, line: range) -> bool:
        if len(line) == 1 or not self._kind(line)[1]:
            return len(line) == 1
        opens_sentence = token == line.start or _SENTENCE_END.search(self._gap(token))
        return not opens_sentence or any(self.forms[n].istitle() for n in self.neighbours(token))

    def _line(self, token: int) -> range:
        line = bisect_right(self._bounds, token)
        return range(self._bounds[line - 1], self._bounds[line])

    def _kind(self, line: range) -> tuple[bool, bool]:
        """Whether it is several words in capitals, and whether it is prose and not a heading."""
        if line not in self._kinds:
            written = self._text[self._starts[line.start] : self._ends[line.stop - 1]]
            small = np.count_nonzero(self._small[line.start : line.stop])
            self._kinds[line] = len(line) > 1 and written.isupper(), bool(small > 2 and small * 3 > len(line))
        return self._kinds[line]

    def _gap(self, token: int) -> str:
        return self._text[self._ends[token - 1] : self._starts[token]]


def _respells(word: str, other: str) -> bool:
    """Whether they are as `kilometre` and `kilometer`, or `colour` and `color`."""
    return other in (word[:-2] + word[:-3:-1], word.replace("our", "or"), word.replace("ise", "ize"))
