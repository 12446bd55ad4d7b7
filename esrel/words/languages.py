"""Which language a text is in, and which analyser a language gets."""

import re
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np

from esrel.errors import UsageError
from esrel.words import dictionary
from esrel.words.base import Analyzer, code_points
from esrel.words.english import EnglishAnalyzer
from esrel.words.japanese import JapaneseAnalyzer
from esrel.words.segmented import ChineseAnalyzer, KoreanAnalyzer, ThaiAnalyzer
from esrel.words.spaced import SpacedAnalyzer
from esrel.words.stopwords import stop_words

SEGMENTED: dict[str, Callable[[], Analyzer]] = {
    "ja": partial(JapaneseAnalyzer, stemming=True),
    "ko": KoreanAnalyzer,
    "th": ThaiAnalyzer,
    "zh": ChineseAnalyzer,
}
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
    "chinese": "zh", "wuu": "zh", "yue": "zh", "korean": "ko", "thai": "th", "bulgarian": "bg",
    "latvian": "lv", "ukrainian": "uk", "brazilian": "pt", "kuromoji": "ja", "nori": "ko", "smartcn": "zh",
}  # fmt: skip
# Japanese prose is about half kana; an English article on Japan stays far below this.
_KANA_SHARE = 0.15
# A third or more of any language's prose is its stop words. Far less of a catalogue, or of another's, is.
_PROSE_SHARE = 0.2
_SAMPLE_LENGTH = 2000
_SURE = 0.9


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
    language = analysis.language
    if language == "ja" and not analysis.stemming:
        return JapaneseAnalyzer(stemming=False)
    if language in SEGMENTED:
        return SEGMENTED[language]()
    if not analysis.stemming:
        return SpacedAnalyzer(language)
    if language == "en":
        return EnglishAnalyzer()
    if language not in dictionary.LANGUAGES:
        return SpacedAnalyzer(language, stemmer(language), "snowball-3.2")
    lemma = partial(dictionary.dictionary_of(language).lemma, otherwise=stemmer(language))
    return SpacedAnalyzer(language, lemma, f"{dictionary.VERSION}+snowball-3.2")


@cache
def stemmer(language: str) -> Callable[[str], str]:
    """Snowball's, or none. A stem is not a word, but it is what most engines match by."""
    if language not in _SNOWBALL:
        return str
    import Stemmer

    snowball, lock = Stemmer.Stemmer(_SNOWBALL[language], 0), threading.Lock()

    def stem(word: str) -> str:
        with lock:
            return snowball.stemWord(word) or word

    return stem


def language_code(language: str) -> str:
    """The ISO 639 code for a code, tag or name, such as `de`, `pt-BR` or `French`."""
    name = re.split("[-_]", language.strip().lower())[0]
    code = _OTHER_NAMES.get(name, name)
    if not re.fullmatch("[a-z]{2,3}", code):
        raise UsageError(
            f"{language!r} is not a language that esrel knows: give a code such as en, de or ja."
        )
    return code


def named_language(analyzer: str) -> str | None:
    """That of one of the engines' built-in analyzers. Wikipedia's `simple` is English, but theirs is not."""
    return _OTHER_NAMES.get(analyzer) if analyzer != "simple" else None


def detect_language(texts: Iterable[str]) -> str | None:
    """None if it is not clear, as in a list of names and codes."""
    sample = "\n".join(text[:_SAMPLE_LENGTH] for text in texts)[: 25 * _SAMPLE_LENGTH]
    words = re.findall(r"[^\W\d_]+", sample.lower())
    if not words:
        return None
    if looks_japanese(sample):
        return "ja"

    def share(language: str) -> float:
        return sum(map(stop_words(language).__contains__, words)) / len(words)

    is_latin = sum(word[0] < "ɐ" for word in words) > len(words) / 2
    if is_latin and share("en") > _PROSE_SHARE + 0.1:  # Saves the second that the model takes to load.
        return "en"
    found, chance = _identifier().classify(sample.encode(errors="ignore"))
    code = _OTHER_NAMES.get(found, found)
    is_prose = not is_latin or code == "en" or share(code) > max(_PROSE_SHARE, share("en"))
    return str(code) if chance > _SURE and len(code) == 2 and is_prose else None


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def looks_japanese(text: str) -> bool:
    points = code_points(text)
    kana = ((points >= ord("ぁ")) & (points <= ord("ヺ"))) | ((points >= ord("ｦ")) & (points <= ord("ﾝ")))
    return bool(np.count_nonzero(kana) > _KANA_SHARE * len(text))


def lucene_analyzer(language: str) -> str:
    """The name that the engines' built-in analyzer for the language has, if there is one."""
    return "cjk" if language in ("ja", "ko", "zh") else _SNOWBALL.get(language, "standard")
