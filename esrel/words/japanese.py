"""Japanese, cut into UniDic's short units by MeCab. A compound is then a phrase of several tokens."""

import os
import re
import shlex
import threading
import unicodedata

import numpy as np

from esrel.arrays import Ints, offsets
from esrel.errors import MissingExtraError
from esrel.words.base import Analyzer, Forms, Token, code_points, fold

# A form is `surface|dictionary form|part of speech|its subclass`, in UniDic's terms.
_KNOWN_FORMAT = r"%m|%f[10]|%f[0]|%f[1]\s"
_UNKNOWN_FORMAT = r"%m|%m|%f[0]|%f[1]\s"
_FUNCTION_CLASSES = frozenset({"助詞", "助動詞", "接続詞", "連体詞", "代名詞"})
_FUNCTION_WORDS = frozenset({"する", "いる", "ある", "なる", "いう", "れる", "よる", "おく", "できる", "ない",
                             "こと", "もの", "ため", "よう", "ところ", "これら"})  # fmt: skip
# MeCab's time is quadratic in a run of one script, and its memory linear in a sentence.
_SENTENCE = re.compile(r"[^\n。]{1,1000}。?|。")
# Whatever would clash with the form's syntax, or MeCab would not hand back as it came.
_UNSAFE = re.compile(r"[^\S\n]|[\x00-\x09\x0b-\x1f|\ud800-\udfff]")
_LETTER = re.compile(r"[^\W_]")


class JapaneseAnalyzer(Analyzer):
    def __init__(self, *, stemming: bool) -> None:
        super().__init__()
        try:
            import fugashi
            import unidic_lite
        except ImportError as error:
            raise MissingExtraError("Japanese text", "ja") from error
        options = ["-r", os.devnull, "-d", unidic_lite.DICDIR, "-O", "", "-E", ""]
        self._tagger = fugashi.GenericTagger(
            shlex.join([*options, "-F", _KNOWN_FORMAT, "-U", _UNKNOWN_FORMAT])
        )
        self._tagger_lock = threading.Lock()
        self._stemming = stemming
        self.version = "mecab-1+unidic-lite-1.0.8"  # pyproject.toml pins the dictionary.

    def split(self, text: str) -> Forms:
        normal = unicodedata.normalize("NFKC", text)
        safe = _UNSAFE.sub(" ", normal)
        with self._tagger_lock:
            forms = " ".join(map(self._tagger.parse, _SENTENCE.findall(safe))).split()
        # MeCab hands back every character but the blanks, so lengths are enough to place its tokens.
        lengths = {form: form.index("|") for form in set(forms)}
        words = {form for form, length in lengths.items() if _LETTER.search(form, 0, length)}
        bounds = offsets(np.fromiter(map(lengths.__getitem__, forms), np.int64, len(forms)))
        kept = np.flatnonzero(np.fromiter(map(words.__contains__, forms), np.bool_, len(forms)))
        visible = np.flatnonzero(code_points(safe) > ord(" "))
        starts, ends = visible[bounds[kept]], visible[bounds[kept + 1] - 1] + 1
        if normal != text:
            before, after = _decomposed_offsets(text), _decomposed_offsets(normal)
            starts = before.searchsorted(after[starts], "right") - 1
            ends = before.searchsorted(after[ends])
        return Forms(list(filter(words.__contains__, forms)), starts, ends)

    def token(self, form: str) -> Token:
        surface, base, word_class, _ = form.split("|")
        word = (base or surface) if self._stemming else surface
        term = fold("".join(filter(str.isalnum, word)) or surface)
        return Token(term, word, word_class in _FUNCTION_CLASSES or base in _FUNCTION_WORDS)


def _decomposed_offsets(text: str) -> Ints:
    """Each character's offset in the NFKD form, which a text shares with its NFKC form."""
    points, inverse = np.unique(code_points(text), return_inverse=True)
    lengths = np.array([len(unicodedata.normalize("NFKD", chr(point))) for point in points.tolist()])
    return offsets(lengths[inverse])
