"""The templates, image options and conversion rules of many wikis. The inputs are model-written."""

import json
import subprocess
import sys

import pytest

from esrel.article import Style
from esrel.sources.wikitext import parse_wikitext

READINGS = {
    "fr": {
        "long de {{unité|10|à=20|km}} pour {{euro|30}}": "long de 10 à 20 km pour 30 €",
        "le {{date-|3 mars 1902}}, en {{date||mai|1903|en France}}": "le 3 mars 1902, en mai 1903",
        "du {{Ier siècle}} au {{s|XX|e}}, {{s2-|XI|XII}}": "du Ier siècle au XXe siècle, XIe et XIIe siècles",
        "le {{1er|mai}}, le 2{{e}} jour, {{nobr|Louis {{XIV}}}}": "le 1er mai, le 2e jour, Louis XIV",
        "{{citation|la [[Mer|mer]]}}{{sfn|Roy|1990|p=3}}{{,}}.": "« la mer ».",
        "[[Fichier:A.jpg|Un phare|vignette|redresse=1.2|gauche]]": "Un phare",
    },
    "de": {
        'Er sagt {{"|es ist kalt}} ({{enS|cold}}).': "Er sagt „es ist kalt“ (cold).",
        "{{Zitat|Text=Das Meer ruht.|Autor=Ann}}": "Das Meer ruht.",
        "[[Datei:A.jpg|Ein Ofen|mini|hochkant_2|verweis = A]]__KEIN_INHALTSVERZEICHNIS__": "Ein Ofen",
    },
    "es": {"del {{siglo|XIX||s}}{{cita requerida}}.[[Archivo:A.jpg|miniatura|izquierda]]": "del siglo XIX."},
    "it": {"alto {{M|42|ul=m}}{{Cita|Rossi|p. 3}}.": "alto 42 m."},
    "pl": {"Obok {{link-interwiki|Most|Q=Q1}}{{r|a}}.[[Plik:A.jpg|mały|prawo]]": "Obok Most."},
    "ru": {"Это {{iw|Маяк||en|Light}}{{нет АИ|1|2|2020}}.[[Файл:A.jpg|мини|200пкс|справа]]": "Это Маяк."},
    "uk": {"Це {{Не перекладено|Маяк|маяк|en|Light}}.[[Категорія:Маяки]]": "Це маяк."},
    "ko": {"{{임시링크|등대|en|Light}}가 있다.[[파일:A.jpg|섬네일|왼쪽]]": "등대가 있다."},
    "hu": {"Torony.[[Fájl:A.jpg|bélyegkép|fennjobbra 1.2|keretezett]]": "Torony."},
    "zh": {
        "有{{tsl|en|Gull Rock|海鸥岩}}和{{le|灯塔|Light}}。[[CAT:灯塔]]": "有海鸥岩和灯塔。",
        "-{T|zh-cn:塔;zh-tw:臺}--{A|zh-cn:软件; zh-tw:軟體;}-与-{R|硬件}--{-|zh-cn:甲}-": "软件与硬件",
        "-{巨集=>zh-cn:宏;}-，{{lang|en|-{zh-hans;zh-hant|Go}-}}，"
        "-{zh-cn:{{nobr|乙}};zh-tw:丙}-": "宏，Go，乙",
    },
    "sr": {"Реч -{light}- и -{sr-ec:кула; sr-el:kula}-.": "Реч light и кула."},
    "en": {
        "Built {{circa|1900}}, on {{date|1902-03-03|dmy}}, by {{SMS|Emden||2}}.": (
            "Built c. 1900, on 1902-03-03, by SMS Emden."
        ),
        "See [[Cat: The Musical]].{{citation|last=Roy|title=Cats}}": "See Cat: The Musical.",
        "A<clip w=2>x7Yz</clip> <note>tall</note> kiln<ad n=1 /> of List<T>.": "A tall kiln of List<T>.",
    },
}


@pytest.mark.parametrize("declared", [True, False], ids=["declared", "undeclared"])
@pytest.mark.parametrize(
    ("language", "wikitext", "text"),
    [(language, *reading) for language, readings in READINGS.items() for reading in readings.items()],
)
def test_reading(language, wikitext, text, declared):
    assert parse_wikitext(wikitext, language=language if declared else None).text == text


UNKNOWN = {
    "It is {{tall|42|m}} high.": "It is 42 m high.",
    "Près de l'{{île|[[Ré|île de Ré]]|taille=2}}.": "Près de l'île de Ré.",
    "Near {{link|old light|de|Altes Licht}}, in {{tongue|la|mare}}.": "Near old light, in mare.",
    "{{boat|Tern}} sank by {{sign|Rock.svg|20px|the rock}}.": "Tern sank by the rock.",
    "附近有{{地名|海鸥岩}}。": "附近有海鸥岩。",
    "It is tall{{remark|Or so.}} and old.{{remark|Very.}} It leans.": "It is tall and old. It leans.",
    "It is tall {{source|Roy|1990}} and old {{source|Roy|p=3}}.": "It is tall and old.",
    "It is {{flagicon|France}} tall {{doubt|date=May}} {{#if:a|b}}.": "It is tall.",
    "{{hatnote|Kilns}}\nA kiln {{badge|gold}}\n\n{{stub|ovens}}": "A kiln",
    "A {{box|oak\n|elm}} kiln.": "A kiln.",
}


@pytest.mark.parametrize(("wikitext", "text"), UNKNOWN.items())
def test_an_unknown_template_shows_its_words_only_where_a_sentence_needs_them(wikitext, text):
    assert parse_wikitext(wikitext).text == text


def test_a_foreign_link_is_an_anchor():
    article = parse_wikitext("au {{Lien|trad=Gull Rock|fr=Rocher|texte=rocher}}", language="fr-CA")
    assert article.styled(Style.ANCHOR) == ["rocher"]


@pytest.mark.parametrize(("language", "text"), [("fr", "« mer »"), ("en", "")])
def test_layout_show_takes_a_language(language, text):
    command = [
        sys.executable,
        "-m",
        "esrel",
        "layout",
        "show",
        "-",
        "--language",
        language,
        "--format",
        "json",
    ]
    shown = subprocess.run(command, input=b"{{citation|mer}}", capture_output=True, check=True)
    assert json.loads(shown.stdout)["text"] == text
