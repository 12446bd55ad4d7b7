"""Square brackets: links to pages, files, categories and other sites."""

import re
from functools import partial

from mwparserfromhell.definitions import URI_SCHEMES

from esrel.sources.wikitext.captions import mark_caption
from esrel.sources.wikitext.emphasis import mark_emphasis
from esrel.sources.wikitext.marks import CLOSE_AFTER_TRAIL, CLOSE_ANCHOR, HOLE, OPEN_ANCHOR
from esrel.sources.wikitext.namespaces import Namespaces, Prefix, classify_prefix
from esrel.sources.wikitext.nesting import replace_nested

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


def mark_links(text: str, namespaces: Namespaces) -> tuple[str, list[str]]:
    """The marked text, and the names of its categories as they are written."""
    categories: list[str] = []
    text = _mark_plain_links(text)
    text = _EXTERNAL_LINK.sub(_external_link, text)
    text = _BRACKETS_ENDING_LINK.sub(r"[\1&#93;", text)
    text = replace_nested(text, "[[", "]]", partial(_link, namespaces, categories))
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


def _link(namespaces: Namespaces, categories: list[str], inside: str) -> str:
    target, pipe, label = inside.partition("|")
    target = target.strip()
    if "\n" in target:
        return inside
    prefix = _prefix(target, namespaces)
    if prefix is Prefix.FILE:
        return mark_caption(label)
    if prefix is Prefix.CATEGORY:
        categories.append(target.partition(":")[2])
    if prefix:
        return HOLE
    if OPEN_ANCHOR in inside:
        return label or target
    target = target.removeprefix(":")
    label = mark_emphasis(label.replace("\n", " ")) or (_pipe_trick(target) if pipe else target)
    return f"{OPEN_ANCHOR}{_hide_pipes(label)}{CLOSE_AFTER_TRAIL}"


def _prefix(target: str, namespaces: Namespaces) -> Prefix | None:
    name, colon, _ = target.partition(":")
    if not (name and colon):
        return None
    if prefix := classify_prefix(name, namespaces):
        return prefix
    # A dump lists no aliases of its namespaces, but a picture shows in its name.
    is_picture = target.lower().endswith(_MEDIA_SUFFIXES) and name.lower() not in ("media", "commons", "c")
    return Prefix.FILE if is_picture else None


def _pipe_trick(target: str) -> str:
    """[[Help:Bath (town)|]] and [[Bath, Somerset|]] both show "Bath"."""
    return _QUALIFIER.sub("", target.split(":", 1)[-1]).strip()


def _hide_pipes(label: str) -> str:
    """A pipe in a label parts neither table cells nor the options of a file."""
    return label.replace("|", "&#124;")
