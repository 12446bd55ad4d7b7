"""What a caller says about an existing index: where things are, and which documents count."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self

import orjson

from esrel.article import STYLES
from esrel.errors import NotDescribableError, UsageError
from esrel.stores.base import Json, Store
from esrel.words import language_code

if TYPE_CHECKING:
    from esrel.stores.existing.fields import Mapped

ROLES = ("text", "title", "category", "brand", *STYLES)

Fields = Mapping[str, str | Sequence[str]]
Filter = str | Mapping[str, Any]

_QUERY_PART = re.compile(
    r"""(?P<operator>(?:AND|OR|NOT)(?![^\s("])|&&|\|\||[-+!])
    |(?P<field>(?:\\.|[^\s\\()\[\]{}":/])++)\s*:
    |(?P<open>\()|(?P<close>\))
    |[\^~][\d.]*
    |(?P<value>"(?:\\.|[^\\"])*+"|/(?:\\.|[^\\/])*+/|[\[{](?:"[^"]*"|[^\]}])*+[\]}]|(?:\\.|[^\s\\()"^~])++)""",
    re.VERBOSE | re.DOTALL,
)
_MAX_QUERY_LENGTH = 20_000


@dataclass(frozen=True)
class View:
    fields: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The fields in each role. A role that is left out is guessed, and one without fields is not used."""
    filter: Json | str | None = None
    """Query DSL, or a query string."""
    language: str | None = None

    @classmethod
    def of(cls, fields: Fields | None, filter: Filter | None, language: str | None) -> Self:
        return cls(
            {_role(role): _names(role, names) for role, names in (fields or {}).items()},
            None if filter is None else _query(filter),
            language_code(language) if language else None,
        )

    def clauses(self, indexes: Collection[Mapped]) -> list[Json]:
        """The filter as `bool` clauses. In a query string, `field:value` means that whole value."""
        if isinstance(self.filter, str):
            return [{"query_string": {"query": _exact(self.filter, indexes)}}]
        return [self.filter] if self.filter else []

    def checked(self, own: Store) -> Store:
        """An answer from the whole of one of esrel's indexes must not pass for a filtered one."""
        if self.fields or self.filter:
            raise NotDescribableError(
                f"Fields and a filter describe an index that esrel did not make, and it made '{own.name}': "
                "leave out --field and --filter, or check --url and --index."
            )
        if self.language and self.language != own.analysis.language:
            raise UsageError(
                f"'{own.name}' is analysed as '{own.analysis.language}': leave out --language, or rebuild it."
            )
        return own


def _role(role: str) -> str:
    if role.strip().lower() not in ROLES:
        raise UsageError(f"No field can have the role {role!r}: choose from {', '.join(ROLES)}.")
    return role.strip().lower()


def _names(role: str, names: object) -> list[str]:
    listed = [names] if isinstance(names, str) else names
    if not isinstance(listed, Sequence) or not all(isinstance(name, str) for name in listed):
        raise UsageError(f"The role {role} is given {names!r:.60}: give a field's name, or a list of names.")
    return list(dict.fromkeys(filter(None, map(str.strip, ",".join(listed).split(",")))))


def _query(given: Filter) -> Json | str:
    cure = """write it as in tenant:acme or {"term": {"tenant": "acme"}}"""
    if isinstance(given, str) and given.strip() and not given.lstrip().startswith("{"):
        if len(given) > _MAX_QUERY_LENGTH:
            raise UsageError(f"The filter has over {_MAX_QUERY_LENGTH:,} characters: write it as JSON.")
        return given.strip()
    try:
        query = orjson.loads(given if isinstance(given, str) else orjson.dumps(given, default=dict))
    except (orjson.JSONDecodeError, orjson.JSONEncodeError) as error:
        raise UsageError(f"The filter is neither a query string nor JSON: {cure}.") from error
    if isinstance(query, dict) and list(query) == ["query"]:
        query = query["query"]
    if not isinstance(query, dict) or len(query) != 1:
        raise UsageError(f"The filter is not one query: {cure}.")
    return query


def _exact(query: str, indexes: Collection[Mapped]) -> str:
    """Point each field of a query string at its keyword, as `acme` in a text field matches `acme-rival`."""
    kinds = ["", ""]

    def rewritten(part: re.Match[str]) -> str:
        if part.lastgroup == "value" and kinds[-2:] == ["field", "value"]:
            raise UsageError(
                f"In the filter, {part[0]!r:.40} would match in any field: put a value with spaces in "
                'double quotes, as in tenant:"acme corp", or join the two with AND or OR.'
            )
        kinds.extend(filter(None, [part.lastgroup]))
        return _exact_field(part["field"], indexes) + ":" if part["field"] else part[0]

    return _QUERY_PART.sub(rewritten, query)


def _exact_field(written: str, indexes: Collection[Mapped]) -> str:
    name = re.sub(r"\\(.)", r"\1", written)
    if name in ("_id", "_index", "_routing", "_exists_", "*"):
        return written
    found = {index.exact_name(name) for index in indexes if name in index.fields or index.exact_name(name)}
    if not found:
        raise UsageError(f"The filter names {name!r}, which is not a field of the index: check its spelling.")
    if len(found) > 1 or not (exact := found.pop()):
        example = orjson.dumps({"match_phrase": {name: "VALUE"}}).decode()
        raise UsageError(
            f"The filter cannot match whole values of {name!r}, which is nested, or text with no keyword in "
            f"common: filter on a keyword field, or match its words with Query DSL, as in {example}."
        )
    return re.sub(r"[^\w.@]", r"\\\g<0>", exact)
