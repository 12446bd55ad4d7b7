"""Hearst's patterns and defining sentences in English."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress

from esrel.hypernymy.nouns import Cue
from esrel.hypernymy.reading.grammar import (
    MAX_SENTENCE_LENGTH,
    Parse,
    Phrase,
    Reader,
    bare_title,
    chunk,
    is_named,
)
from esrel.hypernymy.reading.tagger import Tags, regular_singular
from esrel.stores.corpus import Page

# A search that opens with a literal skips through text, so several are faster than one with alternatives.
_HINTS = (
    r"such (?:as|\w+ as)",
    r"includ",
    r"like (?:(?<=[ (]like )|(?<= unlike ))",
    r"ly\b(?:(?<=especially)|(?<=particularly)|(?<=notably))",
    r"e\.g\.",
    r"called (?<= called )",
    r"other (?:(?<= and other )|(?<= or other )|(?<=any other )|(?<=several other ))",
    r"is (?<= is )(?:an?|one|any|also an?) ",
    r"are (?<=[s)] are )(?!\w+(?:ed|ly) |not )",
)
_HINT_PATTERNS = tuple(map(re.compile, _HINTS))
_SENTENCE_END = re.compile(r"\.(?<=[a-z\d)\"]{2}\.)(?<!\b(?:St|Mr|Dr|Jr|vs)\.)\"? (?=[A-Z\"])")
_ASIDE = re.compile(r" ?\((?!such as|e\.g|includ|especially|like )[^()]*\)")
_TOKEN = re.compile(r"e\.g\.?|and/or|\w+(?:[-'’]\w+)*\+*|[^\s\"“”]")

# A noun phrase is A: "a bird"; T: "the bird"; N: "water"; P: "birds", "the birds"; C: a name; J: no noun.
_MODIFIERS = r"(?:[qjv]{1,3}(?:,&?|&)(?=[qjv]))?[qjvgc]{0,5}"
# In "a small, plump bird" the comma shows that "small" is no noun, whatever the tagger took it for.
_BEFORE_A_COMMA = r"(?:[qjvn],(?=[qjvng]{1,3}[nk](?!,?&?[nk])))?"
_LEAD = rf"(?:{_MODIFIERS}[nk]{{0,2}}ko[at]?)?{_MODIFIERS}(?:[nk]{{1,2}}[jc]{{1,2}})?"
_SINGULAR = rf"{_LEAD}[nk]{{1,4}}(?![nkp])"
_UNITS = re.compile(
    rf"(?=[atqjgcnkp1])(?:(?P<P>(?:1o|ao?)?(?:qo)?t?{_LEAD}[nk]{{0,3}}p)"
    rf"|(?P<A>(?:a{_BEFORE_A_COMMA}|1ot){_SINGULAR})|(?P<T>(?:(?<=[bw])t{_BEFORE_A_COMMA}|t){_SINGULAR})"
    rf"|(?P<N>{_SINGULAR}|g(?=[,&.]|$))"
    r"|(?P<C>[at]?c{1,4})|(?P<J>[at]?[qj]+))|."
)
_ANY = "[ATNPC]"
_ITEM = "[ATNPCJ]"
# A last item that goes on ("the fall of Rome", "cats are") is not known to belong to the list.
_LIST = rf"(?P<narrow>(?:{_ITEM},){{0,15}}(?:{_ITEM}?&)?{_ITEM})(?!o)"
_CLASS = r"(?P<broad>P(?:&P)?)(?:[oi][ATNC])?"
_PREDICATE = r"(?P<broad>[AP](?:(?:,[NP]){0,3},?&[ANP](?![bwv]))?)"
_SUBJECT = r"(?:^|(?<=[.,]))(?P<narrow>{0}(?:,?&[ANPC],?)?)"
_RULES = (
    (Cue.EXAMPLE, rf"{_CLASS},?(?:sz|e),?{_LIST}"),
    (Cue.EXAMPLE, rf"(?<![oi])(?P<broad>[AN]),?(?:sz|e),?{_LIST}"),
    (Cue.EXAMPLE, rf"s(?P<broad>[PN])z{_LIST}"),
    (Cue.EXAMPLE, rf"(?P<narrow>(?:{_ANY},){{0,15}}{_ANY}),?&[Ja]?rs?(?P<broad>[PN])"),
    (Cue.EXAMPLE, rf"yJ?r(?P<broad>P),(?P<narrow>{_ANY})"),
    (Cue.COPULA, _SUBJECT.format("[ANPC]") + rf"b{_PREDICATE}"),
    (Cue.LOOSE, _SUBJECT.format("T") + rf"b{_PREDICATE}"),
    (Cue.LOOSE, rf"{_CLASS},?[ly]{_LIST}"),
    (Cue.LOOSE, r"(?P<broad>[AP]),?m(?P<narrow>[ATNPC])"),
    (Cue.LOOSE, r"(?<!,)(?P<narrow>[TNC]),(?P<broad>A)(?!,?&)"),
)
_DEFINITION = re.compile(r"([^bw]{1,25})[bw](?P<broad>[ATPN](?:(?:,[NP]){0,3},?&[ANP](?![bwv]))?)")
_COMPOUND = re.compile(r"(?:[jgcnk]?[jgcnk])?[nkpg]$|c+$|^j$")
# What follows is no longer the thing's own name: "Sofa with Ottoman", "Birds of Peru", "Drill - Red".
_AFTER_THE_HEAD = re.compile(
    r"(?i) (?:[-–—|(]|(?:(?:\w{3,}ed|written|born|set|shot|built) )?(?:with|for|in|of|by|from|on|at|to|as) "
    r"|(?:about|who|that) ).*"
)
_AND = re.compile(r", (?:and |& )?| and | & ")
# A sofa set is filed where a sofa is.
_PACKAGING = frozenset({"set", "kit", "pack", "bundle", "collection", "combo", "mini", "pro", "plus"})
# A wiki's categories that say when, or what state the page is in.
_NO_CLASS = re.compile(
    r"(?i)\b(?:births|deaths|(?:dis)?establishments|articles|pages|stubs|introductions|lists)\b"
)


class _TagCache(dict[str, str]):
    def __init__(self, tags: Tags) -> None:
        self._tags = tags

    def __missing__(self, word: str) -> str:
        return self.setdefault(word, self._tags.tag(word))


class EnglishReader(Reader):
    rules = tuple((cue, re.compile(rule)) for cue, rule in _RULES)
    coordination = re.compile(rf"(?:{_ANY},){{0,15}}{_ANY},?&{_ANY}(?!o)")
    list_title = re.compile(r"Lists? of (.+)")

    def __init__(self, tags: Tags) -> None:
        self._tags = tags
        self._tag = _TagCache(tags).__getitem__

    def sentences(self, text: str) -> Iterator[str]:
        lines = _SENTENCE_END.sub("\n", text)
        last = -1
        for at in sorted(match.start() for hint in _HINT_PATTERNS for match in hint.finditer(lines)):
            if at > last:
                start, last = lines.rfind("\n", 0, at) + 1, lines.find("\n", at) % (len(lines) + 1)
                if last - start <= MAX_SENTENCE_LENGTH:
                    yield lines[start:last]

    def opening(self, text: str) -> str:
        # Captions and notes may stand above the first sentence, but have no full stop.
        lines = text[: 2 * MAX_SENTENCE_LENGTH].split("\n")
        return _SENTENCE_END.split(next((line for line in lines if "." in line), lines[0]), maxsplit=1)[0]

    def parse(self, sentence: str) -> Parse:
        words = _TOKEN.findall(_ASIDE.sub("", sentence))
        if words and self._opens_with_common_word(words):
            words[0] = words[0].lower()
        tags = "".join(map(self._tag, words))
        if "_" in tags:
            words, tags = [w for w, tag in zip(words, tags, strict=True) if tag != "_"], tags.replace("_", "")
        return chunk(words, tags, _UNITS)

    def phrase(self, words: Sequence[str], tags: str) -> Phrase:
        compound = _COMPOUND.search(tags)
        if not compound:
            return ()
        *modifiers, head = words[compound.start() :]
        if tags[-1] == "c":
            return [" ".join([*modifiers, head])] if modifiers or not self._tags.is_common(head) else ()
        names = [self._tags.singular(head)]
        for modifier in reversed(modifiers):
            names.insert(0, f"{modifier} {names[0]}")
        return names

    def definition(self, title: str, parse: Parse) -> tuple[str, tuple[int, int]] | None:
        match = _DEFINITION.match(parse.letters)
        if not match:
            return None
        wanted = [regular_singular(word.lower()) for word in _TOKEN.findall(title)]
        for at in range(match.end(1)):
            if not parse.letters[at].isupper() or parse.letters[at - 1 : at] in ("o", "i"):
                continue
            start, end = parse.spans[at]
            said = [regular_singular(word.lower()) for word in parse.words[start:end]]
            if parse.tags[end - 1] == "c":
                if wanted[-1:] == said[-1:] and not self._tags.is_common(title):
                    return title, match.span("broad")
            elif said[-len(wanted) :] == wanted and len(said) - len(wanted) <= (parse.tags[start] in "at"):
                *modifiers, head = parse.words[end - len(wanted) : end]
                return " ".join([*modifiers, self._tags.singular(head)]), match.span("broad")
        return None

    def filed(self, page: Page) -> Phrase:
        title = bare_title(page.title)
        if is_named(page):
            return [self._tags.singular(title.lower()) if self._tags.is_common(title) else title]
        words = _AFTER_THE_HEAD.sub("", title[:MAX_SENTENCE_LENGTH].partition(", ")[0]).split()
        while words and not (words[-1].isalpha() and words[-1].lower() not in _PACKAGING):
            words.pop()
        # A text that calls its subject "Bush" is about no bush.
        if words and page.text.count(words[-1]) - page.text.count(title) > page.text.count(words[-1].lower()):
            return [title]
        return self._endings(words[-2:])

    def classes(self, category: str, *, countable: bool) -> list[Phrase]:
        if countable and _NO_CLASS.search(category):
            return []
        names = [name.split() for name in _AND.split(_AFTER_THE_HEAD.sub("", category)) if name.strip()]
        plural = [self._tag(name[-1].lower()) == "p" for name in names]
        # In "Dog and Cat Supplies", dogs are no class.
        kept = compress(names, plural) if countable or any(plural) else names
        phrases = list(filter(None, (self._endings(name[-3:]) for name in kept)))
        return phrases if countable or len(names) < 2 else [[category.lower()], *phrases]

    def _endings(self, words: Sequence[str]) -> Phrase:
        """Of a heading, where capitals tell nothing and the last word is a noun whatever it is elsewhere."""
        lower = [word.lower() for word in words]
        tags = "".join(map(self._tag, lower))
        return self.phrase(lower, tags[:-1] + "n") if tags and tags[-1] in "npkgjv" else ()

    def _opens_with_common_word(self, words: Sequence[str]) -> bool:
        """Whether the first word is capitalised only because it is first."""
        opens_name = len(words) > 1 and self._tag(words[1]) == "c" and self._tag(words[0].lower()) in "npjqv"
        return self._tags.is_common(words[0]) and not opens_name
