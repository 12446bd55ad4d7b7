"""The caption among the options of a file link."""

import re

from esrel.sources.wikitext.blocks import mark_blocks
from esrel.sources.wikitext.emphasis import mark_emphasis
from esrel.sources.wikitext.marks import CLOSE_CAPTION, HOLE, OPEN_CAPTION, SEAM, own_line

_FRAMES = """
    thumb thumbnail frame framed enframed サムネイル サムネ フレーム mini miniatur gerahmt vignette cadre
    miniatura miniaturadeimagen miniaturadaimagem marco riquadro miniatuur duimnagel kader mały
    ramka miniatyr náhled pienoiskuva bélyegkép küçükresim jmpl nhỏ мини миниатюра обрамить міні мініатюра
    μικρογραφία 缩略图 縮圖 有框 섬네일 썸네일 تصغير بندانگشتی ממוזער
"""
_PLACEMENTS = """
    left right center centre none frameless border upright baseline sub super sup top text-top middle bottom
    text-bottom loop muted 左 右 中央 なし フレームなし 境界 右上 上端 下端 中心 links rechts zentriert ohne
    rahmenlos rand hochkant gauche droite centré néant sans_cadre bordure redresse izquierda derecha izq der
    dcha centro centrado sinmarco borde sinistra destra verticale esquerda direita gecentreerd
    lewo prawo centruj vänster höger centrerad vlevo vpravo vasen oikea balra jobbra sol sağ kiri kanan trái
    phải giữa слева справа центр без безрамки граница ліворуч праворуч ляво вляво дясно вдясно център
    αριστερά δεξιά κέντρο 居中 置中 无框 無框 왼쪽 오른쪽 가운데 يسار يمين مركز چپ راست وسط שמאל ימין מרכז
"""
_KEYS = """
    alt link page class lang upright thumb thumbnail thumbtime start end 代替文 リンク ページ 右上 サムネイル
    代替画像 alternativtext verweis seite hochkant mini miniatur lien redresse vignette enlace vínculo
    verticale ligação альт ссылка страница посилання 替代 链接 連結
"""
_FRAME_OPTIONS = frozenset(_FRAMES.split())
_PLAIN_OPTIONS = _FRAME_OPTIONS | frozenset(_PLACEMENTS.split())
_PIXELS = r"\s*+(?:px(?:px)?|ピクセル|пкс|п|像素|픽셀|بك|εσ)"
_VALUED_OPTION = re.compile(
    rf"(?:{'|'.join(_KEYS.split())})\s*+=.*|[\d{HOLE}]*+(?:x\d++)?{_PIXELS}|(?:upright|page) ?[\d.]++"
)
_ICON_SIZE = re.compile(rf"(?:\d*+x)?[1-4]?\d{_PIXELS}")


def mark_caption(options: str) -> str:
    """The last of the `|`-separated options that MediaWiki does not know, on a line of its own."""
    if "\n{|" in options:
        options = mark_blocks(options)
    parts = options.replace("\n", " ").split("|")
    words = [part.strip(f" \t{HOLE}{SEAM}").lower() for part in parts]
    captions = [part for part, word in zip(parts, words, strict=True) if word and not _is_option(word)]
    if not captions or _is_icon(words):
        return HOLE
    return own_line(OPEN_CAPTION + mark_emphasis(captions[-1]) + CLOSE_CAPTION)


def _is_option(word: str) -> bool:
    return word in _PLAIN_OPTIONS or _VALUED_OPTION.fullmatch(word) is not None


def _is_icon(words: list[str]) -> bool:
    """An icon stands inside a sentence, which its tooltip would cut in two."""
    return _FRAME_OPTIONS.isdisjoint(words) and any(map(_ICON_SIZE.fullmatch, words))
