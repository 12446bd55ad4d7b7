"""Other names for the same thing, from a wiki's redirects.

Many redirects lead to a list, a section or a broader topic. The article that they lead to tells which.
"""

import re
from collections.abc import Collection, Sequence
from itertools import islice

from esrel.article import Article, Redirect, Style
from esrel.stores.base import Store
from esrel.words import joined_terms

MAX_NAMES = 8
# How many of the articles that are most about a title are looked through for the one that bears it.
_TITLE_CANDIDATES = 500
_NO_SINGLE_THING = re.compile(
    r"(lists?|glossary|index|outline|timeline|comparison) of |.*(一覧|\((disambiguation|曖昧さ回避)\))$",
    re.IGNORECASE,
)
# An analyzer makes `C` of `C++`. This also leaves out subpages, namespaces and qualified titles.
_PLAIN_NAME = re.compile(r"\w[\w .,'’&・–-]*")
_CAMEL_CASE = re.compile(r"\w*[a-z][A-Z]\w*")
_QUALIFIER = re.compile(r" \(.*\)$")


def aliases(store: Store, terms: Sequence[str], redirects: Sequence[Redirect]) -> dict[str, list[str]]:
    """For each term, all the names of its thing if it has several, the article's title first."""
    targets = _targets(redirects, terms)
    groups: dict[str, list[str]] = {target: [] for target in targets.values()}
    for title, target in redirects:
        if (group := groups.get(_title(target))) is not None:
            group.append(title)
    names = {target: _true_names(store, target, group) for target, group in groups.items()}
    found = {}
    for term, target in targets.items():
        true = list(dict.fromkeys(map(str.lower, names[target])))
        if term.lower() in true and len(true) > 1:
            found[term] = list(dict.fromkeys([*true[:MAX_NAMES], term.lower()]))
    return found


def _targets(redirects: Sequence[Redirect], terms: Collection[str]) -> dict[str, str]:
    """The article that each term names. `AIDS` and `Aids` may differ, so the exact spelling goes first."""
    wanted = {term.lower() for term in terms}
    spellings: dict[str, dict[str, str]] = {}
    for title, written in redirects:
        target = _title(written)
        if title.lower() in wanted:
            spellings.setdefault(title.lower(), {})[title] = target
        if target.lower() in wanted:
            spellings.setdefault(target.lower(), {}).setdefault(target, target)
    targets = {}
    for term in terms:
        known = spellings.get(term.lower(), {})
        meant = {known[_title(term)]} if _title(term) in known else set(known.values())
        if len(meant) == 1 and not _NO_SINGLE_THING.match(target := meant.pop()):
            targets[term] = target
    return targets


def _title(text: str) -> str:
    return text[:1].upper() + text[1:]


def _true_names(store: Store, title: str, redirects: Sequence[str]) -> list[str]:
    """The title, the names that the article gives in bold, and the other likely ones, commonest first."""
    article = _Evidence(store, title)
    usable = sorted({name for name in redirects if _is_usable(store, name)})
    counts = dict(zip(usable, store.counts(usable), strict=True))
    bold = [name for name in usable if article.gives_in_bold(name)]
    likely = [name for name in usable if name not in bold and not article.speaks_against(name)]
    # A name that no article uses is harmless, but a flood of them is misspellings.
    if len(usable) >= MAX_NAMES:
        likely = [name for name in likely if counts[name]]
    own = [title] if _is_usable(store, title) else []
    return [
        *own,
        *bold,
        *sorted((n for n in likely if counts[n] or not _CAMEL_CASE.fullmatch(n)), key=lambda n: -counts[n]),
    ]


def _is_usable(store: Store, name: str) -> bool:
    """`US` and `IT` would be found in every text, once they are in lower case."""
    tokens = store.analysis.analyzer.tokens([name])[0]
    return bool(_PLAIN_NAME.fullmatch(name)) and not all(token.stop for token in tokens)


class _Evidence:
    """What an article's title and text say of the names that lead to it."""

    def __init__(self, store: Store, title: str) -> None:
        self._analyzer = store.analysis.analyzer
        name = _QUALIFIER.sub("", title)
        article = _article(store, name, title) or Article("", title, "")
        lead_end = next((one.start for one in islice(article.sections, 1, None)), len(article.text))
        bold = [article.text[a:b] for a, b, style in article.spans if style == Style.BOLD and b <= lead_end]
        self._bold = set(map(self._phrase, bold))
        self._lead, self._rest = self._phrase(article.text[:lead_end]), self._phrase(article.text[lead_end:])
        self._title = self._words(name)

    def gives_in_bold(self, name: str) -> bool:
        """Wikis set a subject's names in bold in its lead, but each half of `Cain and Abel` too."""
        return self._phrase(name) in self._bold and not self._words(name) < self._title

    def speaks_against(self, name: str) -> bool:
        words, phrase = self._words(name), self._phrase(name)
        is_part_or_kind = words < self._title or words > self._title
        is_subtopic = phrase in self._rest and phrase not in self._lead and words != self._title
        return is_part_or_kind or is_subtopic

    def _phrase(self, text: str) -> str:
        return f" {joined_terms(self._analyzer.tokens([text])[0])} "

    def _words(self, text: str) -> set[str]:
        return {token.term for token in self._analyzer.tokens([text])[0] if not token.stop}


def _article(store: Store, name: str, title: str) -> Article | None:
    concepts = store.shared((name, name), _TITLE_CANDIDATES)
    bearers = [c for c, one in zip(concepts, store.headings(concepts), strict=True) if one.title == title]
    return next(store.articles(bearers[:1]), None)
