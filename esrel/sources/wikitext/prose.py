"""The templates that carry prose, and what each one shows.

A renderer uses each argument at most once, so that nested calls cannot multiply text.
"""

import re
from collections.abc import Callable
from itertools import count, takewhile

from esrel.sources.wikitext.marks import BREAK, CLOSE_ANCHOR, OPEN_ANCHOR, literal, own_line


class Arguments(dict[str, str]):
    """A call's arguments by name. As in MediaWiki, the unnamed ones are called "1", "2" and so on."""

    def first_of(self, *names: str) -> str:
        return next(filter(None, map(self.get, names)), "")

    def unnamed(self) -> list[str]:
        return [self[name] for name in takewhile(self.__contains__, map(str, count(1)))]


Renderer = Callable[[Arguments], str]


def _argument(*names: str, between: tuple[str, str] = ("", "")) -> Renderer:
    """Show the first of the named arguments that is given."""
    return lambda arguments: text.join(between) if (text := arguments.first_of(*names)) else ""


def _joined(separator: str) -> Renderer:
    return lambda arguments: separator.join(filter(None, arguments.unnamed()))


_NUMBER = re.compile(r"[-+−]?[\d.,/+]++")
_RANGE_WORDS = {"-": "–", "–": "–", "x": " × ", "×": " × ", "+/-": " ± ", "to(-)": " to ", "and(-)": " and "}
_RANGE_WORDS |= {word: f" {word} " for word in ("to", "and", "or", "by")}
_UNITS = {"C": "°C", "F": "°F", "sqmi": "sq mi", "sqft": "sq ft", "cuft": "cu ft"}


def _measure(arguments: Arguments) -> str:
    """{{convert|5|to|6|km|mi}} and {{convert|6|ft|2|in|m}} as the author measured them, unconverted."""
    values = arguments.unnamed()
    shown: list[str] = []
    for number, word in zip(values[::2], [*values[1::2], ""], strict=False):
        if shown and not (word and _NUMBER.fullmatch(number)):
            break
        shown.append(number + _RANGE_WORDS.get(word, f" {_UNITS.get(word, word)} "))
    return "".join(shown).rstrip()


def _value(arguments: Arguments) -> str:
    power = arguments.first_of("e")
    unit = arguments.first_of("u", "ul")
    return f"{arguments.first_of('1')}{power and '×10^' + power} {unit}".rstrip()


def _fraction(arguments: Arguments) -> str:
    match arguments.unnamed():
        case [denominator]:
            return f"1/{denominator}"
        case [*whole, numerator, denominator]:
            return " ".join([*whole, f"{numerator}/{denominator}"])
    return ""


def _as_of(arguments: Arguments) -> str:
    opening = "as of " if arguments.first_of("lc") else "As of "
    return arguments.first_of("alt") or opening + arguments.first_of("1")


def _glossed(arguments: Arguments) -> str:
    """{{nihongo|Tokyo|東京|Tōkyō}} is "Tokyo (東京, Tōkyō)"."""
    word, *glosses = [value for value in arguments.unnamed() if value] or [""]
    return f"{word} ({', '.join(glosses)})" if glosses else word


def _quotation(arguments: Arguments) -> str:
    return own_line(arguments.first_of("text", "quote", "1"))


_ANCHOR = (OPEN_ANCHOR, CLOSE_ANCHOR)
_FIRST = _argument("1", "text")
_RENDERERS: dict[str, Renderer] = {
    name: renderer
    for names, renderer in {
        "nowrap|nobr|nobreak|nowraplinks|small|smaller|big|larger|nobold|noitalic|sup|sub|u|abbr": _FIRST,
        "tooltip|smallcaps|small caps|sc|aut|var|mvar|code|mono|kbd|keypress|key press|sic": _FIRST,
        "unicode|iast|polytonic|nastaliq|hebrew|flag|flagcountry|nts|formatprice|railgauge": _FIRST,
        "center|plainlist|flatlist|ruby|ルビ|要出典範囲|いつ範囲|誰範囲|誰2範囲|要検証範囲": _FIRST,
        "citation needed span|簡体字|繁体字|ピン音|jis2004フォント|補助漢字フォント": _FIRST,
        "lang|langx|rtl-lang|llang|langue|script|color|colour|fontsize": _argument("2", "text"),
        "transl|transliteration|tlit": _argument("3", "2"),
        "zh": _argument("c", "s", "t", "1"),
        "em": _argument("1", between=("<i>", "</i>")),
        "strong": _argument("1", between=("<b>", "</b>")),
        "angbr": _argument("1", between=("⟨", "⟩")),
        "e": _argument("1", between=("×10^", "")),
        "仮リンク|ill|interlanguage link": _argument("label", "lt", "1", between=_ANCHOR),
        "convert|cvt": _measure,
        "val": _value,
        "frac|sfrac|fraction": _fraction,
        "as of": _as_of,
        "nihongo|読み仮名|読み仮名 ruby不使用": _glossed,
        "chem|chem2": _joined(""),
        "hlist": _joined(", "),
        "ubl|unbulleted list": _joined(BREAK),
        "ship": _argument("2", between=(f"{OPEN_ANCHOR}<i>", f"</i>{CLOSE_ANCHOR}")),
        "hms": _argument("1", between=(f"{OPEN_ANCHOR}HMS <i>", f"</i>{CLOSE_ANCHOR}")),
        "uss": _argument("1", between=(f"{OPEN_ANCHOR}USS <i>", f"</i>{CLOSE_ANCHOR}")),
        "quote|blockquote|quotation|cquote|bquote": _quotation,
    }.items()
    for name in names.split("|")
}

SYMBOLS = {
    "!": "|",
    "!!": "||",
    "!-": "|-",
    **{text: literal(text) for text in ("=", "'", "'s")},
    **dict.fromkeys(["nbsp", "space", "spaces", "thinsp"], "&nbsp;"),
    **dict.fromkeys(["ndash", "en dash"], "–"),
    **dict.fromkeys(["mdash", "emdash", "em dash", "mdashb"], "—"),
    **dict.fromkeys(["snd", "spnd", "spaced ndash", "spaced en dash"], "&nbsp;– "),
    **dict.fromkeys(["·", "dot", "•"], "&nbsp;· "),
    **dict.fromkeys(["-", "br", "break", "clear"], BREAK),
}


def find_renderer(name: str) -> Renderer | None:
    """The renderer for a template's lower-case name, if it carries prose."""
    return _FIRST if name.startswith("lang-") else _RENDERERS.get(name)
