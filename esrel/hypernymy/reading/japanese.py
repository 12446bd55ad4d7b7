"""Patterns and defining sentences in Japanese, over the analyser's parts of speech."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from esrel.hypernymy.nouns import Cue
from esrel.hypernymy.reading.grammar import MAX_SENTENCE_LENGTH, Parse, Phrase, Reader, bare_title, chunk
from esrel.stores.corpus import Page
from esrel.words import Analysis

_HINT = re.compile("など|等の|といった|のような|[をが](?:はじめ|始め)|の[一ひ1][つ種と]|とは|他の|である。")
_SENTENCE = re.compile(r"[^\n。]+。?")
# A full stop in brackets ends nothing.
_WHOLE_SENTENCE = re.compile(r"(?:[(（][^()（）\n]*[)）]|[^\n。])+。?")
_ASIDE = re.compile(r"\([^()]*\)|(?<![」』])[「『\"]|[」』]")
# Each of these becomes one tag, whatever the analyser makes of it.
_CUES = {
    "e": "(?:など|(?<![平高同上中初対均一二三親])等)(?:の|といった)|といった|のような|"
    "を(?:はじめ|始め)とする|に代表される",
    "f": "など",
    "r": "(?:や|、|および|及び)(?:その)?他の",
    "k": "の(?:一つ|ひとつ|1つ|一種|一人|ひとり|総称|こと|名称|呼称|一分野|一形態)",
    "b": "(?:である|であった|であり|だ|を(?:指す|いう|言う))(?=[。、]|$)",
    "w": "とは、?|は、",
    ",": "[、「『]|・(?![ァ-ー])|および|及び|または|あるいは",
    ".": "。",
}
_CUE = re.compile("|".join(f"({pattern})" for pattern in _CUES.values()))
_CUE_TAGS = "x" + "".join(_CUES)
_PARTICLES = {"や": ",", "と": ",", "の": "o", "は": "w"}
# n: noun; s: suffix; p: prefix; q: number; j: adjectival noun.
_CLASSES = {"名詞": "n", "接尾辞": "s", "接頭辞": "p", "形状詞": "j"}
# Nouns by their class, but they name nothing.
_FORMAL = """
ため もの こと ほか 他 とも 共 うち はじめ 多く 多数 以下 以上 以外 上記 下記 後 場合 次 通り 現在 当時
際 時 事 一部 よう ところ 結果 理由 影響 点 面
"""
_FORMAL_NOUNS = frozenset(_FORMAL.split())
_UNITS = re.compile(r"(?P<Q>q[qns]*)|(?P<J>[pn]{0,3}[js]a)|(?P<N>p?n[nps]{0,7})|.")
_LIST = r"(?P<narrow>(?:N,){0,15}N)"
_RULES = (
    (Cue.EXAMPLE, rf"{_LIST},?eJ?(?P<broad>N)"),
    (Cue.LOOSE, rf"{_LIST},?f,?J?(?P<broad>N)"),
    (Cue.EXAMPLE, rf"{_LIST}r(?P<broad>N)"),
    (Cue.COPULA, r"^(?P<narrow>N)w[^w]{0,40}?(?P<broad>N)k"),
    (Cue.LOOSE, r"^(?P<narrow>N)w[^w]{0,40}?(?P<broad>N)b"),
)
_DEFINITION = re.compile(r"w.*?(?P<broad>N(?:,N){0,3})(?:k|b|\.|$)")


class JapaneseReader(Reader):
    rules = tuple((cue, re.compile(rule)) for cue, rule in _RULES)
    coordination = re.compile(r"(?:N,){1,15}N(?!o)")
    list_title = re.compile(r"(.+?)の?一覧")

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis

    def sentences(self, text: str) -> Iterator[str]:
        for sentence in _SENTENCE.findall(text):
            if len(sentence) <= MAX_SENTENCE_LENGTH and _HINT.search(sentence):
                yield sentence

    def opening(self, text: str) -> str:
        sentences = _WHOLE_SENTENCE.findall(text[:MAX_SENTENCE_LENGTH])
        return next((sentence for sentence in sentences if sentence.endswith("。")), "")

    def parse(self, sentence: str) -> Parse:
        text = _ASIDE.sub("", _normal(sentence))
        cues = {match.start(): match for match in _CUE.finditer(text)}
        forms, starts, ends = self._analysis.analyzer.split(text)
        tagged = [(start, match[0], _CUE_TAGS[match.lastindex or 0]) for start, match in cues.items()]
        covered = {at for match in cues.values() for at in range(*match.span())}
        last_end = 0
        for form, start, end in zip(forms, starts.tolist(), ends.tolist(), strict=True):
            if start not in covered:
                if start > last_end and start - 1 not in covered:
                    tagged.append((last_end, text[last_end:start], "p" if text[last_end] == "・" else "x"))
                tagged.append((start, text[start:end], _tag(form)))
            last_end = end
        tagged.sort()
        return chunk([word for _, word, _ in tagged], "".join(tag for _, _, tag in tagged), _UNITS)

    def phrase(self, words: Sequence[str], tags: str) -> Phrase:
        if words[-1] in _FORMAL_NOUNS:
            return ()
        if "・" in words:
            return ["".join(words)]
        starts = [0, *[at for at in range(1, len(tags)) if tags[at] != "s" and tags[at - 1] != "p"][-2:]]
        return ["".join(words[start:]) for start in starts]

    def definition(self, title: str, parse: Parse) -> tuple[str, tuple[int, int]] | None:
        match, name = _DEFINITION.search(parse.letters), _normal(title).replace(" ", "")
        if match and "".join(parse.words[: parse.spans[match.start()][0]]).replace(" ", "").endswith(name):
            return name, match.span("broad")
        return None

    def filed(self, page: Page) -> Phrase:
        return [_normal(bare_title(page.title)).replace(" ", "")]

    def classes(self, category: str, *, countable: bool) -> list[Phrase]:
        """Japanese has no plural to tell a class from a topic, but its last noun is the head."""
        parse = self.parse(category)
        return self._phrases(parse, (len(parse.letters) - 1, len(parse.letters))) if parse.letters else []


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _tag(form: str) -> str:
    surface, _, word_class, subclass = form.split("|")
    if word_class == "助詞":
        return _PARTICLES.get(surface, "x")
    if subclass == "数詞":
        return "q"
    return "a" if surface == "な" else _CLASSES.get(word_class, "x")
