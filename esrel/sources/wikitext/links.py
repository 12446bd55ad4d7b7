"""Square brackets: links to pages, files, categories and other sites."""

import re
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from mwparserfromhell.definitions import URI_SCHEMES

from esrel.sources.wikitext.lines import mark_blocks, mark_emphasis
from esrel.sources.wikitext.marks import (
    CLOSE_AFTER_TRAIL,
    CLOSE_ANCHOR,
    CLOSE_CAPTION,
    HOLE,
    OPEN_ANCHOR,
    OPEN_CAPTION,
    SEAM,
    own_line,
    replace_nested,
)

# The letters that join the link before them: Latin, Greek and Cyrillic ones, never Japanese.
_TRAIL = "[a-zß-öø-žά-ώа-џґ]"
_PLAIN_LINK = re.compile(rf"\[\[(?:[^\[\]|:\n]*+\||(?=[^\[\]|:\n]*+\]))([^\[\]|\n]++)\]\]({_TRAIL}*+)")
_SCHEMES = "|".join(f"{scheme}:{'//' if slashes else ''}" for scheme, slashes in URI_SCHEMES.items())
_EXTERNAL_LINK = re.compile(
    rf"\[(?=[\w+]*+:|//)(?i:{_SCHEMES}|//)[^\s\[\]<>\"\x01-\x16]++"
    r"((?:[^\[\]\n]++|\[\[[^\[\]\n]*+\]\])*+(?:\[[^\[\]\n]*+)?)\]"
)
_BRACKETS_ENDING_LINK = re.compile(r"\[(?<!\[\[)([^\[\]\n]*+)\](?=\]\])")
_PENDING_TRAIL = re.compile(rf"{CLOSE_AFTER_TRAIL}({_TRAIL}*+)")
_MEDIA_SUFFIXES = (".jpg", ".jpeg", ".png", ".svg", ".gif", ".tif", ".tiff", ".webp")
_QUALIFIER = re.compile(r"[(（][^(（]*$|(?:, |，).*")
_SIZE = re.compile(rf"(?:[\d{HOLE}]*+x)?([\d{HOLE}]*+)[\s_]*+(.+)")
_ICON_PIXELS = re.compile(r"[1-4]?\d")
# Closed and new editions, and other codes for old ones. A pattern would also take in [[CSI: Miami]].
_MORE_EDITIONS = """
    aa ann anp bbc bdr be-tarask bew btm cho dga dtp fat fon gpe gsw guc gur ho hz iba igl ii kge kj knc kr
    kus lrc lzh mh minnan mo mos mus nan nb ng nr nup rki rsk rup sgs syl tdd tig tly tok vro yue zgh zh-cn
    zh-tw
"""


@dataclass(frozen=True, slots=True)
class Namespaces:
    """A wiki's own names for files and categories. Those of every Wikipedia always work."""

    file: frozenset[str] = frozenset()
    category: frozenset[str] = frozenset()


BUILT_IN = Namespaces()


class _Words(NamedTuple):
    """The words that have a meaning in a wiki's links."""

    prefixes: dict[str, str]
    """To "File", "Category" or "Language"."""
    options: set[str]
    keys: set[str]
    """The options that take a value."""
    pixels: set[str]


@lru_cache(maxsize=16)
def _words(namespaces: Namespaces, language: str | None) -> _Words:
    # Imported here, as only a wiki's pages need these large tables.
    from mwconstants import WIKIPEDIA_LANGUAGES
    from mwconstants.constants.c_media import DEF_OPTION_TAGS, IMG_OPTION_ALIASES
    from mwconstants.constants.c_namespaces import NAMESPACE_ALIASES

    prefixes = dict.fromkeys([*WIKIPEDIA_LANGUAGES, *_MORE_EDITIONS.split()], "Language") | {"image": "File"}
    for wiki in NAMESPACE_ALIASES.values():
        for name, facts in wiki.items():
            if (kind := facts.get("canonical", name)) in ("File", "Category"):
                prefixes |= {_key(alias): kind for alias in (kind, name, *facts.get("aliases", ()))}
    prefixes |= {_key(name): "File" for name in namespaces.file}
    prefixes |= {_key(name): "Category" for name in namespaces.category}
    languages = [language] if language in NAMESPACE_ALIASES else IMG_OPTION_ALIASES
    tables = [DEF_OPTION_TAGS, *(IMG_OPTION_ALIASES.get(code, {}) for code in languages)]
    options, keys, pixels = (
        {_key(word) for table in tables for word in table.get(kind, ())}
        for kind in ("keywords", "params", "endswith")
    )
    return _Words(
        prefixes,
        options | {"loop", "muted", "サムネ"},
        keys | {"thumbtime", "start", "end"},
        pixels | {"pxpx"},
    )


def _key(name: str) -> str:
    return name.replace("_", " ").strip().casefold()


def mark_links(text: str, namespaces: Namespaces, language: str | None) -> tuple[str, list[str]]:
    """The marked text, and the names of its categories as they are written."""
    categories: list[str] = []
    text = _mark_plain_links(text)
    text = _EXTERNAL_LINK.sub(_external_link, text)
    text = _BRACKETS_ENDING_LINK.sub(r"[\1&#93;", text)
    text = replace_nested(text, "[[", "]]", partial(_link, _words(namespaces, language), categories))
    return _PENDING_TRAIL.sub(lambda trail: trail[1] + CLOSE_ANCHOR, text), categories


def _mark_plain_links(text: str) -> str:
    """Nearly every link has no prefix and no nesting, and is done here without a call of its own."""
    parts = _PLAIN_LINK.split(text)
    return parts[0] + "".join(
        [
            f"""{OPEN_ANCHOR}{mark_emphasis(label) if "''" in label else label}{trail}{CLOSE_ANCHOR}{rest}"""
            for label, trail, rest in zip(parts[1::3], parts[2::3], parts[3::3], strict=True)
        ]
    )


def _external_link(link: re.Match[str]) -> str:
    label = link[1].strip()
    if "[[" not in label:
        label = _hide_pipes(label)
    return f"{OPEN_ANCHOR}{label}{CLOSE_ANCHOR}" if label else HOLE


def _link(words: _Words, categories: list[str], inside: str, before: str, after: str) -> str:
    target, pipe, label = inside.partition("|")
    target = target.strip()
    if "\n" in target:
        return inside
    prefix = _prefix(target, words)
    if prefix == "File":
        return _caption(label, words)
    if prefix == "Category":
        categories.append(target.partition(":")[2])
    if prefix:
        return HOLE
    if OPEN_ANCHOR in inside:
        return label or target
    target = target.removeprefix(":")
    label = mark_emphasis(label.replace("\n", " ")) or (_pipe_trick(target) if pipe else target)
    return f"{OPEN_ANCHOR}{_hide_pipes(label)}{CLOSE_AFTER_TRAIL}"


def _prefix(target: str, words: _Words) -> str | None:
    name, colon, rest = target.partition(":")
    if not (name and colon):
        return None
    prefix = words.prefixes.get(_key(name))
    # A short alias is also a word, as in [[Cat: The Musical]].
    if prefix == "Language" or (prefix and not (len(name) <= 3 and name.isascii() and rest.startswith(" "))):
        return prefix
    # A dump lists no aliases of its namespaces, but a picture shows in its name.
    is_picture = target.lower().endswith(_MEDIA_SUFFIXES) and name.lower() not in ("media", "commons", "c")
    return "File" if is_picture else None


def _pipe_trick(target: str) -> str:
    """[[Help:Bath (town)|]] and [[Bath, Somerset|]] both show "Bath"."""
    return _QUALIFIER.sub("", target.split(":", 1)[-1]).strip()


def _hide_pipes(label: str) -> str:
    """A pipe in a label parts neither table cells nor the options of a file."""
    return label.replace("|", "&#124;")


def _caption(options: str, words: _Words) -> str:
    """The last of a file's `|`-separated options that MediaWiki does not know, on a line of its own."""
    if "\n{|" in options:
        options = mark_blocks(options)
    caption, framed, tiny = "", False, False
    for part in options.replace("\n", " ").split("|"):
        word = _key(part.strip(f" \t{HOLE}{SEAM}"))
        if word in words.options:
            # Of all languages' options, those for a thumbnail are the ones that may also take a value.
            framed |= word in ("frame", "framed") or (word in words.keys and word != "upright")
        elif (size := _SIZE.fullmatch(word)) and size[2] in words.pixels:
            tiny |= _ICON_PIXELS.fullmatch(size[1]) is not None
        elif word and word.partition("=")[0].rstrip("0123456789., ") not in words.keys:
            caption = part
    # An icon stands inside a sentence, which its tooltip would cut in two.
    if not caption or (tiny and not framed):
        return HOLE
    return own_line(OPEN_CAPTION + mark_emphasis(caption) + CLOSE_CAPTION)
