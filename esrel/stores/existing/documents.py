"""The documents of an existing index as articles, from `_source` or from whatever else keeps their values."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from more_itertools import chunked

from esrel.article import STYLES, Article, Span
from esrel.errors import StoreError
from esrel.stores.base import Heading, Json
from esrel.stores.existing.fields import Field, is_whole, reading, values
from esrel.stores.existing.roles import Roles
from esrel.stores.existing.searching import Searcher

_AT_ONCE = 1000
_PATH_STEP = re.compile("[>›»]| / ")
_WORD = re.compile(r"[^\W_]+")


class Documents:
    def __init__(self, searcher: Searcher, name: str, roles: Roles, several_indexes: bool) -> None:
        self._searcher, self._name, self._roles = searcher, name, roles
        self._several_indexes = several_indexes

    def headings(self, concepts: Sequence[int]) -> list[Heading]:
        """That of a document that has just been deleted has an empty id."""
        found = {c: self.heading(hit) for c, hit in self._find(concepts, reading(self._roles["title"]))}
        listed = (found.get(concept, ("", "")) for concept in concepts)
        return [Heading(id, title or id) for id, title in listed]

    def articles(self, concepts: Sequence[int] | None) -> Iterator[Article]:
        parts = self._article_parts()
        if concepts is None:
            return map(self._article, self._searcher.every(parts))
        return (self._article(hit) for _, hit in self._find(concepts, parts))

    def sample(self, size: int, total: int) -> Iterator[Article]:
        return map(self._article, self._searcher.sample(size, total, self._article_parts()))

    def fetch(self, ids: Sequence[str]) -> dict[str, Article]:
        return {id: self._article(hit) for id, hit in self._with_ids(ids, reading(self._roles.used))}

    def concepts_of(self, ids: Sequence[str]) -> dict[str, int]:
        return {id: self._searcher.concept(hit) for id, hit in self._with_ids(ids, reading([]))}

    def _with_ids(self, ids: Sequence[str], parts: Json) -> Iterator[tuple[str, Json]]:
        bare, wanted = [id.partition(":")[2] for id in ids] if self._several_indexes else ids, set(ids)
        pages = (self._searcher.matching([{"ids": {"values": s}}], parts) for s in chunked(bare, _AT_ONCE))
        return ((id, hit) for hit in chain.from_iterable(pages) if (id := self.heading(hit).id) in wanted)

    def heading(self, hit: Json) -> Heading:
        """An `_id` is unique only within its index."""
        id = f"{hit['_index']}:{hit['_id']}" if self._several_indexes else hit["_id"]
        return Heading(id, " ".join(values(hit, self._roles["title"])))

    def hits(self, fields: Iterable[Field], page_size: int = _AT_ONCE) -> Iterator[Json]:
        """Every document's hit, with the values of `fields`."""
        return self._searcher.every(reading(fields), page_size)

    def _find(self, concepts: Sequence[int], parts: Json) -> Iterator[tuple[int, Json]]:
        for some in chunked(concepts, _AT_ONCE):
            found = self._searcher.find(some, parts)
            yield from ((concept, found[concept]) for concept in some if concept in found)

    def _article_parts(self) -> Json:
        if lost := [field.name for field in self._roles["text"] if not is_whole(field)]:
            raise StoreError(
                f"'{self._name}' does not keep the text of {lost[0]} in _source or as a stored field, and "
                "this needs to read it: use an index that does, or run `esrel index` on the original files."
            )
        return reading(self._roles.used)

    def _article(self, hit: Json) -> Article:
        roles = self._roles
        text = "" if roles["text"] == roles["title"] else "\n\n".join(values(hit, roles["text"]))
        marked = {style: values(hit, roles[style]) for style in roles.styles}
        spans = tuple(_spans(text, marked)) if any(marked.values()) else ()
        paths = (
            " > ".join(filter(None, map(str.strip, _PATH_STEP.split(path))))
            for path in values(hit, roles["category"])
        )
        return Article(*self.heading(hit), text, spans, categories=tuple(dict.fromkeys(filter(None, paths))))


def _spans(text: str, marked: dict[str, list[str]]) -> Iterator[Span]:
    """A field does not say where its words stand in the text, so each marks its first occurrence."""
    firsts: dict[str, tuple[int, int]] = {}
    for match in _WORD.finditer(text):
        firsts.setdefault(match[0].lower(), match.span())
    for style, runs in marked.items():
        for word in dict.fromkeys(_WORD.findall(" ".join(runs))):
            if word.lower() in firsts:
                yield *firsts[word.lower()], int(STYLES[style])
            elif word[0] >= "ぁ" and (start := text.find(word)) >= 0:  # A script without spaces.
                yield start, start + len(word), int(STYLES[style])
