"""Which analyser a language gets."""

import re
import threading
from dataclasses import dataclass
from functools import cache

import numpy as np

from esrel.errors import UsageError
from esrel.words.base import Analyzer, code_points
from esrel.words.spaced import SpacedAnalyzer

_SNOWBALL = {
    "ar": "arabic", "ca": "catalan", "cs": "czech", "da": "danish", "de": "german", "el": "greek",
    "en": "english", "eo": "esperanto", "es": "spanish", "et": "estonian", "eu": "basque", "fa": "persian",
    "fi": "finnish", "fr": "french", "ga": "irish", "hi": "hindi", "hu": "hungarian", "hy": "armenian",
    "id": "indonesian", "it": "italian", "lt": "lithuanian", "ne": "nepali", "nl": "dutch",
    "no": "norwegian", "pl": "polish", "pt": "portuguese", "ro": "romanian", "ru": "russian",
    "sr": "serbian", "st": "sesotho", "sv": "swedish", "ta": "tamil", "tr": "turkish", "yi": "yiddish",
}  # fmt: skip
_OTHER_NAMES = {name: code for code, name in _SNOWBALL.items()} | {
    "eng": "en", "simple": "en", "japanese": "ja", "jp": "ja", "jpn": "ja", "nb": "no", "nn": "no",
}  # fmt: skip
# Japanese prose is about half kana; an English article on Japan stays far below this.
_KANA_SHARE = 0.15


@dataclass(frozen=True)
class Analysis:
    """How an index turns text into terms."""

    language: str = "en"
    stemming: bool = True

    @property
    def analyzer(self) -> Analyzer:
        return _analyzer(self)


@cache
def _analyzer(analysis: Analysis) -> Analyzer:
    if analysis.language == "ja":
        from esrel.words.japanese import JapaneseAnalyzer

        return JapaneseAnalyzer(stemming=analysis.stemming)
    if not analysis.stemming:
        return SpacedAnalyzer(analysis.language)
    if analysis.language == "en":
        from esrel.words.english import EnglishAnalyzer

        return EnglishAnalyzer()
    if analysis.language in _SNOWBALL:
        return _stemming_analyzer(analysis.language)
    return SpacedAnalyzer(analysis.language)


def _stemming_analyzer(language: str) -> Analyzer:
    import Stemmer

    stemmer, lock = Stemmer.Stemmer(_SNOWBALL[language], 0), threading.Lock()

    def stem(word: str) -> str:
        with lock:
            return stemmer.stemWord(word) or word

    return SpacedAnalyzer(language, stem, f"{_SNOWBALL[language]}-{Stemmer.version().rpartition('.')[0]}")


def language_code(language: str) -> str:
    """The ISO 639 code for a code, tag or name, such as `de`, `pt-BR` or `French`."""
    name = re.split("[-_]", language.strip().lower())[0]
    code = _OTHER_NAMES.get(name, name)
    if not re.fullmatch("[a-z]{2,3}", code):
        raise UsageError(
            f"{language!r} is not a language that esrel knows: give a code such as en, de or ja."
        )
    return code


def looks_japanese(text: str) -> bool:
    points = code_points(text)
    kana = ((points >= ord("ぁ")) & (points <= ord("ヺ"))) | ((points >= ord("ｦ")) & (points <= ord("ﾝ")))
    return bool(np.count_nonzero(kana) > _KANA_SHARE * len(text))


def lucene_analyzer(language: str) -> str:
    """The name that the engines' built-in analyzer for the language has, if there is one."""
    return "cjk" if language in ("ja", "ko", "zh") else _SNOWBALL.get(language, "standard")
