"""The text clause of a user's own body: finding it, and putting another in its place."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from more_itertools import always_iterable

from esrel.errors import InputError, LimitError
from esrel.files import StrPath, display_name, read_text
from esrel.stores.base import Json
from esrel.stores.existing.fields import Field

PLACEHOLDER = "{{query}}"
MAX_DEPTH = 100
# These order the hits by something else, or tie a score to its hit.
_OWN_ORDER = (
    "sort",
    "search_after",
    "scroll",
    "knn",
    "rescore",
    "retriever",
    "pit",
    "slice",
    "explain",
    "profile",
)
# Where a clause is searched for, and not filtered by.
_SCORING_PARTS = {
    "bool": ("must", "should"),
    "boosting": ("positive",),
    "dis_max": ("queries",),
    "function_score": ("query",),
    "script_score": ("query",),
    "nested": ("query",),
    "pinned": ("organic",),
}
_ON_ONE_FIELD = ("match", "match_phrase")
_WITH_SYNTAX = ("query_string", "simple_query_string")
_ON_SEVERAL_FIELDS = ("multi_match", "combined_fields", *_WITH_SYNTAX)
_SYNTAX = re.compile(r"""["|+*~^:()\[\]{}!\\/]|(?<!\S)-|\b(?:AND|OR|NOT)\b|&&""")
# Kibana's console has the request's line above its body, and allows comments.
_BESIDE_THE_BODY = re.compile(r"^[ \t]*+(?:GET |POST |//|#|```).*", re.M)

Path = tuple[str | int, ...]


class Leaf(NamedTuple):
    """One of the clauses that search for the text."""

    path: Path
    kind: str
    field: str | None
    """That of a `match`, whose options stand under its name."""
    options: Json
    nested: str | None

    @property
    def fields(self) -> list[str]:
        named = (
            [self.field]
            if self.field
            else self.options.get("fields") or [self.options.get("default_field", "*")]
        )
        return [name.partition("^")[0] for name in always_iterable(named)]

    @property
    def is_phrase(self) -> bool:
        return self.kind == "match_phrase" or self.options.get("type") == "phrase"

    def query(self, text: str, minimum: str | None = None) -> Json:
        """The clause for another text. With a `minimum`, only so many of its words need match."""
        options = self.options | {"query": text}
        if minimum and not self.is_phrase:
            operator = "default_operator" if self.kind in _WITH_SYNTAX else "operator"
            options |= {operator: "or", "minimum_should_match": minimum}
        return {self.kind: {self.field: options} if self.field else options}


@dataclass(frozen=True)
class TextClause:
    body: Json
    text: str
    leaves: Sequence[Leaf]
    has_boosts: bool
    """Whether anything but the text moves a hit's score."""
    may_change: bool
    """Not if it has operators or is a phrase, or if another text might be the one that was typed."""

    def replaced(self, change: Callable[[Leaf], Json]) -> Json:
        """The body, with `change(leaf)` for each leaf. The user's is never altered."""
        body = self.body
        for leaf in self.leaves:
            body = _with(body, leaf.path, change(leaf))
        return body

    def reworded(self, texts: Sequence[str], minimum: str | None = None) -> Json:
        """The body, searching for any of these texts."""
        return self.replaced(lambda leaf: _any([leaf.query(text, minimum) for text in texts]))

    @property
    def filters(self) -> list[Json]:
        """All that the body asks of a hit besides the text."""
        rest = self.replaced(lambda leaf: {"match_all": {}})
        return [rest[part] for part in ("query", "post_filter") if part in rest]

    def holds(self, words: str, **options: object) -> Json:
        """One of the clause's fields has all these words. A stop word is in every document."""
        options = {"query": words, "operator": "and", "lenient": True, "zero_terms_query": "all"} | options
        queries = []
        for path in dict.fromkeys(leaf.nested for leaf in self.leaves):
            fields = dict.fromkeys(
                name for leaf in self.leaves if leaf.nested == path for name in leaf.fields
            )
            query = {"multi_match": options | {"fields": list(fields)}}
            queries.append({"nested": {"path": path, "query": query}} if path else query)
        return _any(queries)


def own_order(body: Json) -> str | None:
    """The key for which a body must pass through as it is."""
    return next((key for key in _OWN_ORDER if body.get(key) not in (None, False, [])), None)


def find_clause(body: Json, searched: Sequence[Field]) -> TextClause | None:
    """The text that the body searches these fields for. Filters and `must_not` are never looked into."""
    names = {name for field in searched for name in (field.name, field.parent)}

    def is_text(leaf: Leaf) -> bool:
        return any(fnmatchcase(name, f) or f.startswith(f"{name}.") for f in leaf.fields for name in names)

    try:
        found = list(_leaves(body.get("query"), ("query",), None))
        leaves = [leaf for leaf in found if leaf]
        texts = Counter(leaf.options["query"] for leaf in leaves if is_text(leaf))
    except AttributeError, TypeError, ValueError:
        return None  # The engine will say what is wrong with it.
    required = list(
        dict.fromkeys(x.options["query"] for x in leaves if is_text(x) and "should" not in x.path)
    )
    if not texts or not (text := max(required or texts, key=texts.__getitem__)).strip():
        return None
    own = [leaf for leaf in leaves if leaf.options["query"] == text]
    has_syntax = any(leaf.kind in _WITH_SYNTAX for leaf in own) and _SYNTAX.search(text)
    is_fixed = has_syntax or len(required) > 1 or all(leaf.is_phrase for leaf in own)
    return TextClause(body, text, own, len(own) < len(found), not is_fixed)


def read_body(path: StrPath) -> Json:
    """A `_search` body, in which `{{query}}` stands for the text."""
    import json

    cure = f'write it as in {{"query": {{"match": {{"title": "{PLACEHOLDER}"}}}}}}'
    text = _BESIDE_THE_BODY.sub("", read_text(path, limit=10_000_000))
    try:
        body = json.loads(text)
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"{display_name(path)} is not JSON ({error!s:.80}): {cure}.") from error
    if not isinstance(body, dict):
        raise InputError(f"{display_name(path)} does not hold an object: {cure}.")
    return checked_depth(body)


def checked_depth(body: Json) -> Json:
    level: list[Any] = [body]
    for _ in range(MAX_DEPTH):
        inner = (one.values() if isinstance(one, dict) else one for one in level)
        if not (level := [item for items in inner for item in items if isinstance(item, dict | list)]):
            return body
    raise LimitError(f"The body is nested more than {MAX_DEPTH} deep: flatten its query.")


def filled(template: Any, text: str) -> Any:
    """The text goes into strings, after the JSON is parsed, so it can never become a part of the body."""
    if isinstance(template, dict):
        return {key: filled(value, text) for key, value in template.items()}
    if isinstance(template, list):
        return [filled(value, text) for value in template]
    return template.replace(PLACEHOLDER, text) if isinstance(template, str) else template


def _leaves(query: Json | None, path: Path, nested: str | None) -> Iterator[Leaf | None]:
    """Each clause that scores: None for one that does so by something other than a text."""
    for kind, spec in (query or {}).items():
        if kind in _SCORING_PARTS:
            if kind not in ("bool", "dis_max", "nested"):
                yield None
            inside = spec["path"] if kind == "nested" and "path" in spec else nested
            for part in _SCORING_PARTS[kind]:
                if isinstance(inner := spec.get(part), list):
                    for place, one in enumerate(inner):
                        yield from _leaves(one, (*path, kind, part, place), inside)
                else:
                    yield from _leaves(inner, (*path, kind, part), inside)
            continue
        field, options = next(iter(spec.items()), (None, {})) if kind in _ON_ONE_FIELD else (None, spec)
        options = options if isinstance(options, dict) else {"query": options}
        is_text = kind in _ON_ONE_FIELD + _ON_SEVERAL_FIELDS and isinstance(options.get("query"), str)
        # The last word of a search as you type is not misspelt, only unfinished.
        yield (
            Leaf(path, kind, field, options, nested)
            if is_text and "prefix" not in options.get("type", "")
            else None
        )


def _with(tree: Any, path: Path, value: Json) -> Any:
    if not path:
        return value
    copy = tree.copy()
    copy[path[0]] = _with(tree[path[0]], path[1:], value)
    return copy


def _any(queries: Sequence[Json]) -> Json:
    return queries[0] if len(queries) == 1 else {"dis_max": {"queries": list(queries)}}
