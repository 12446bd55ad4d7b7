"""Template calls. Their definitions are not read: `templates.toml` says what the usual ones show."""

import re
import tomllib
from collections import Counter
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate

import mwparserfromhell
from more_itertools import always_iterable

from esrel.errors import LimitError
from esrel.sources.wikitext.marks import (
    CLOSE_ANCHOR,
    HOLE,
    OPEN_ANCHOR,
    SEAM,
    UNSPACED,
    literal,
    replace_nested,
    without_marks,
)

_MAX_NAME_LENGTH = 100
TEMPLATE_NAME = re.compile(rf"\{{\{{\s*+([^{{}}|\n]{{1,{_MAX_NAME_LENGTH}}}+)")
_PARAMETER = re.compile(r"\{\{\{[^{}|]*+\|?([^{}]*+)\}\}\}")
# All markup but whole links. mwparserfromhell takes quadratic time over what is left unclosed.
_UNBALANCED = re.compile(r"[<>{}&:/\n\0\ud800-\udfff]|\[(?!\[?[^\[\]]*+\]\])")
_SYNTAX = frozenset("|=[]")
_PIECE = re.compile(r"[|=\[\]]|[^|=\[\]]++")
_FIELD = re.compile(r"\{(\??)(?:(\d*)\*([^{}]*)|([^{}]+))\}")
_DATE_FORMATS = ("dmy", "mdy", "ymd", "iso")

_NUMBER = re.compile(r"[-+−]?[\d.,/+]++")
_RANGE_WORDS = {"-": "–", "–": "–", "x": " × ", "×": " × ", "+/-": " ± ", "to(-)": " to ", "and(-)": " and "}
_RANGE_WORDS |= {word: f" {word} " for word in ("to", "and", "or", "by")}
_UNITS = {"C": "°C", "F": "°F", "sqmi": "sq mi", "sqft": "sq ft", "cuft": "cu ft"}

_AFTER_A_WORD = re.compile(rf"""(?:[\w\],'] ['"«“„ ]{{0,3}}|\w['’]|[{UNSPACED}、，「]\]{{0,2}})\Z""")
_BEFORE_A_SENTENCE = re.compile(r"(?:\n|[.!?] |。)'{0,3}\Z")
_ENDS_LINE = re.compile(rf"[ {HOLE}]*+[\n|]")
_SOURCE_KEYS = ("p", "pp", "page", "pages", "loc", "url", "title", "group", "s", "с")
_AUTHOR_AND_YEAR = re.compile(r"[^\W\d_a-zа-я][^|]*+\|(?:[^\d|]++\|)*+(?:1[89]|20)\d\d[a-z]?")
_LANGUAGE_CODE = re.compile(r"[a-z]{2}(?:-\w++)?")
_SETTING = re.compile(r"(?:https?:)?//.*|.*\.(?:jpe?g|png|svg|og[ga])|#\w+|\d+px|Q\d+|yes|no|on|off", re.I)


@lru_cache(maxsize=2000)
def _cuts(shape: str) -> list[tuple[str, int, int, int]]:
    """For each argument: its number if it has no name, and where it starts, its value starts and it ends.

    The parser is slow, so it sees only a call's shape, such as `|_|_=[[_|_]]`, which most calls share.
    """
    cuts, start = [], 0
    template = mwparserfromhell.parse("{{_" + shape + "}}", skip_style_tags=True).nodes[0]
    for parameter in getattr(template, "params", ()):
        end = start + len(f"|{parameter}")
        cuts.append(
            ("" if parameter.showkey else str(parameter.name), start + 1, end - len(parameter.value), end)
        )
        start = end
    return cuts


class _Arguments(dict[str, str]):
    """A call's arguments by name. As in MediaWiki, the unnamed ones are called "1", "2" and so on."""

    def __init__(self, call: str) -> None:
        start = len(call.partition("|")[0])
        pieces = _PIECE.findall(_UNBALANCED.sub("_", call[start:]))
        at = list(accumulate(map(len, pieces), initial=start))
        for number, first, middle, last in _cuts("".join([p if p in _SYNTAX else "_" for p in pieces])):
            name = number or call[at[first] : at[middle - 1]]
            value = call[at[middle] : at[last]].strip()
            # A list must start its line.
            self[name.strip().lower()] = f"\n{value}\n" if value.startswith("* ") else value

    def unnamed(self, first: int = 1) -> list[str]:
        values = (self.get(str(number), "") for number in range(first, len(self) + 1))
        return [value for value in values if value.lower() not in _DATE_FORMATS]

    def field(self, field: re.Match[str]) -> str:
        """The text for a field of a pattern. Raises `KeyError` if it is not given."""
        hidden, first, separator, names = field.groups()
        if names == "measure":
            text = _measure(self.unnamed())
        elif names:
            text = next(filter(None, map(self.get, names.split("|"))), "")
        else:
            text = separator.join(filter(None, self.unnamed(int(first or 1))))
        if not text:
            raise KeyError(field[0])
        return "" if hidden else text


def expand_templates(text: str, title: str, language: str | None) -> str:
    """Replace each call by the prose that it shows, or else by a hole."""
    if "{{{" in text:
        text = _PARAMETER.sub(r"\1", text.replace("{{{!}}", "{|"))
    # A language with no table of its own may have borrowed from any.
    borrows = language not in _tables()
    language = _likeliest_language(text) if borrows else language
    # Nested calls are read again at each level, and {{PAGENAME}} may be far shorter than what it shows.
    allowance = 5 * len(text) + 20_000

    def expand(call: str, before: str, after: str) -> str:
        nonlocal allowance
        if is_function := ":" in call.partition("|")[0]:
            prefix, _, rest = call.partition(":")
            is_function = prefix.strip().lower() != "template"
            call = f"{prefix}|{rest}" if is_function else rest
        name = call.partition("|")[0].strip()[:_MAX_NAME_LENGTH]
        entries = _entries(name)
        tables = [code for code in (language, "en") if code in entries]
        if borrows and not (language and tables):
            tables = list(entries)
        if tables:
            shown = _show([pattern for code in tables for pattern in entries[code]], name, call)
        elif name.lower() == "pagename":
            shown = literal(without_marks(title))
        elif "|" in call and "\n" not in call and not is_function and _stands_for_words(before, after):
            shown = _guess(_Arguments(call))
        else:
            return HOLE
        if (allowance := allowance - len(shown)) < 0:
            raise LimitError("The page's templates repeat its text more than 5 times: flatten its markup.")
        return shown

    return replace_nested(f"\n{text}\n", "{{", "}}", expand)[1:-1]


@cache
def _tables() -> dict[str, tuple[re.Pattern[str], list[list[str]]]]:
    """For each language, one expression in which the group `_N` marks the Nth key, and their patterns."""
    source = files(__package__).joinpath("templates.toml").read_text(encoding="utf-8")
    return {
        language: (
            re.compile("|".join(f"(?:{key})(?P<_{number}>)" for number, key in enumerate(table))),
            [list(always_iterable(patterns)) for patterns in table.values()],
        )
        for language, table in tomllib.loads(source).items()
    }


@lru_cache(maxsize=20_000)
def _entries(name: str) -> dict[str, list[str]]:
    """A template's patterns in each language that knows it."""
    name = name.lower().replace("_", " ")
    return {
        language: patterns[int(found.lastgroup[1:])]
        for language, (keys, patterns) in _tables().items()
        if (found := keys.fullmatch(name)) and found.lastgroup
    }


def _likeliest_language(text: str) -> str | None:
    """Each template that only one language knows is a vote for it. English ones are in every wiki."""
    known = (_entries(name.strip()) for name in dict.fromkeys(TEMPLATE_NAME.findall(text)))
    votes = Counter(code for entries in known if len(entries) == 1 for code in entries if code != "en")
    return max(votes, key=votes.__getitem__, default=None)


def _show(patterns: list[str], name: str, call: str) -> str:
    if not patterns:
        return HOLE
    # A symbol may be markup, as {{!}} is.
    if "{" not in patterns[0]:
        return patterns[0]
    arguments = _Arguments(call)
    arguments["0"] = name
    for pattern in patterns:
        with suppress(KeyError):
            pattern = pattern.replace("<a>", OPEN_ANCHOR).replace("</a>", CLOSE_ANCHOR)
            return SEAM + _FIELD.sub(arguments.field, pattern) + SEAM
    return HOLE


def _measure(values: list[str]) -> str:
    """{{convert|5|to|6|km|mi}} and {{convert|6|ft|2|in|m}} as the author measured them, unconverted."""
    shown: list[str] = []
    for number, word in zip(values[::2], [*values[1::2], ""], strict=False):
        if shown and not (word and _NUMBER.fullmatch(number)):
            break
        shown.append(number + _RANGE_WORDS.get(word, f" {_UNITS.get(word, word)} "))
    return "".join(shown).rstrip()


def _stands_for_words(before: str, after: str) -> bool:
    """Whether a sentence needs a call's text. A note clings to a word, and a box or a badge ends its line."""
    if _AFTER_A_WORD.search(before[-6:]):
        return not _ENDS_LINE.match(after)
    following = after[:5].lstrip("'")
    continues = following.startswith("は") or (following.startswith(" ") and following[1:2].islower())
    return continues and _BEFORE_A_SENTENCE.search(before[-6:]) is not None


def _guess(arguments: _Arguments) -> str:
    """The unnamed arguments of an unknown template, unless it cites a source.

    They end at a blank, or at a language code, after which a foreign title follows.
    """
    shown: list[str] = []
    for value in [arguments["text"]] if "text" in arguments else arguments.unnamed():
        is_unit = shown and shown[-1][-1].isdigit()
        if not value or (_LANGUAGE_CODE.fullmatch(value) and not is_unit):
            if shown:
                break
        elif not _SETTING.fullmatch(value):
            shown.append(value)
    if not shown or any(map(arguments.get, _SOURCE_KEYS)) or _AUTHOR_AND_YEAR.fullmatch("|".join(shown)):
        return HOLE
    return SEAM + " ".join(shown) + SEAM
