"""What a caller says about an existing index: where things are, and which documents count."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import orjson

from esrel.article import STYLES
from esrel.errors import NotDescribableError, UsageError
from esrel.stores.base import Json, Store
from esrel.words import language_code

ROLES = ("text", "title", "category", "brand", *STYLES)

Fields = Mapping[str, str | Sequence[str]]
Filter = str | Mapping[str, Any]


@dataclass(frozen=True)
class View:
    fields: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The fields in each role. A role that is left out is guessed, and one without fields is not used."""
    filter: Json | None = None
    language: str | None = None

    @classmethod
    def of(cls, fields: Fields | None, filter: Filter | None, language: str | None) -> Self:
        return cls(
            {_role(role): _names(role, names) for role, names in (fields or {}).items()},
            None if filter is None else _query(filter),
            language_code(language) if language else None,
        )

    def checked(self, own: Store) -> Store:
        """An answer from the whole of one of esrel's indexes must not pass for a filtered one."""
        if self.fields or self.filter:
            raise NotDescribableError(
                f"Fields and a filter describe an index that esrel did not make, and it made '{own.name}': "
                "leave out --field and --filter, or check --url and --index."
            )
        if self.language not in (None, own.analysis.language):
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


def _query(given: Filter) -> Json:
    cure = """write it as in tenant:acme or {"term": {"tenant": "acme"}}"""
    if isinstance(given, str) and given.strip() and not given.lstrip().startswith("{"):
        return {"query_string": {"query": given.strip()}}
    try:
        query = orjson.loads(given if isinstance(given, str) else orjson.dumps(given, default=dict))
    except (orjson.JSONDecodeError, orjson.JSONEncodeError) as error:
        raise UsageError(f"The filter is neither a query string nor JSON: {cure}.") from error
    if isinstance(query, dict) and list(query) == ["query"]:
        query = query["query"]
    if not isinstance(query, dict) or len(query) != 1:
        raise UsageError(f"The filter is not one query: {cure}.")
    return query
