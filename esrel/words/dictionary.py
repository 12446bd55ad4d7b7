"""Lemmas from simplemma's word lists.

Reading a list takes seconds, so it is done once, into a trie on the disk that every process maps.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, cached_property

from marisa_trie import BytesTrie
from platformdirs import user_cache_path

from esrel.files import replacing

# Asking the package would cost a question more than its answer does. pyproject.toml pins this release.
VERSION = "simplemma-2.0"
_LISTED = """
ar bg ca cs cy da de el en eo es et fa fi fr ga gd gl gv he hi hu hy id is it ka la lb lt lv mk ml ms nl pl pt
ro ru se sk sl sq sv sw tl tr uk
"""
LANGUAGES = {code: code for code in _LISTED.split()} | {"no": "nb", "bs": "hbs", "hr": "hbs", "sr": "hbs"}
"""Each language that has a list, and simplemma's name for it."""


class Dictionary:
    def __init__(self, language: str) -> None:
        self._language = LANGUAGES[language]

    def get(self, word: str) -> str | None:
        """The lemma of a word in lower case. It has capitals if the word is known only as a name."""
        found = self._trie.get(word)
        return found[0].decode() if found else None

    def lemma(self, word: str, otherwise: Callable[[str], str] = str) -> str:
        return (self.get(word) or otherwise(word)).lower()

    @cached_property
    def _trie(self) -> BytesTrie:
        path = user_cache_path("esrel") / f"{self._language}-{VERSION}.trie"
        with suppress(OSError, RuntimeError):
            return BytesTrie().mmap(str(path))
        from simplemma.strategies import DefaultDictionaryFactory

        lemmas = _by_lower_case(DefaultDictionaryFactory().get_dictionary(self._language), self._language)
        trie = BytesTrie(zip(lemmas, map(str.encode, lemmas.values()), strict=True))
        # Whoever may only read the folder still gets an answer.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as draft:
                draft.write_bytes(trie.tobytes())
        return trie


def is_listed(language: str, word: str, *, as_name: bool = True) -> bool:
    """Whether a word in lower case is a real one, as far as a list tells."""
    lemma = dictionary_of(language).get(word) if language in LANGUAGES else None
    return lemma is not None and (as_name or lemma.islower())


dictionary_of = cache(Dictionary)


def _by_lower_case(entries: Mapping[str, str], language: str) -> dict[str, str]:
    lemmas: dict[str, str] = {}
    capitalised: dict[str, str] = {}
    for form, lemma in entries.items():
        if not ("." in lemma or " " in lemma or "-" in lemma):
            (lemmas if form.islower() else capitalised)[form.lower()] = lemma
    for word, lemma in capitalised.items():
        # German nouns have capitals. Elsewhere a list may have `germans` as it stands, beside `Germans`.
        inflected = len(word) > 4 and lemmas.get(word) == word == f"{lemma.lower()}s"
        if language == "de" or inflected or word not in lemmas:
            lemmas[word] = lemma
    return lemmas
