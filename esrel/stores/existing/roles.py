"""Which fields of an existing index play which role, and why."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from esrel.article import STYLES
from esrel.errors import UsageError
from esrel.stores.existing.fields import Field

# Names are compared in lower case and without punctuation, so `productname` is `Product.Name` too.
# A later group counts only if no field has a name from an earlier one.
_USUAL_TITLES = (
    "title",
    "(product|item|display)(title|name)",
    "name|headline|subject|heading",
    "product|item|label",
)
_USUAL_TEXTS = (
    "text|body|contents?|fulltext",
    "description|abstract|summary|article|passage|message",
    "(product|item|long)description|bodyhtml",
)
_USUAL_LABELS = {
    "category": "(product|main|sub)?(categor(y|ies)|departments?)(names?|paths?|title|\\d)?"
    "|product(type|class)|breadcrumbs?",
    "brand": "(product)?(brands?|manufacturer|vendor)(name)?",
}
# Dynamic mapping makes a text field of every string, but these hold no prose.
_CODES_AND_ATTRIBUTES = re.compile(
    r"(.*[._ -])?(u?id|uuid|sku|upc|ean|gtin|asin|mpn|isbn|code|urls?|link|slug|images?|thumbnail|price"
    r"|currency|colou?r|size|material|model|status|availability|locale|lang|language|tenant|type)",
    re.IGNORECASE,
)
_CIRRUS_FIELDS = {"namespace", "title", "text"}
_CIRRUS_SIGNS = {"source_text", "opening_text", "auxiliary_text", "outgoing_link"}
_CIRRUS_ROLES = {"text": "text", "title": "title", "anchor": "outgoing_link", "caption": "auxiliary_text"}
_MAX_LISTED = 30


@dataclass
class Roles:
    is_cirrus: bool
    fields: dict[str, list[Field]] = field(default_factory=dict)
    reasons: dict[str, str] = field(default_factory=dict)
    usual_labels: dict[str, list[Field]] = field(default_factory=dict)

    def __getitem__(self, role: str) -> list[Field]:
        return self.fields.get(role, [])

    @property
    def searched(self) -> list[Field]:
        """Where an article's words are. A title that is a mere keyword is only shown."""
        return [field for field in dict.fromkeys(self["text"] + self["title"]) if field.kind == "text"]

    @property
    def used(self) -> list[Field]:
        return [field for some in self.fields.values() for field in some]

    @property
    def names(self) -> dict[str, list[str]]:
        """What makes a view. A label that is guessed does not, as any write may add its field."""
        return {
            role: [field.name for field in some]
            for role, some in self.fields.items()
            if some and some != self.usual_labels.get(role)
        }

    @property
    def styles(self) -> list[str]:
        return [style for style in STYLES if self[style]]

    def offer(self, role: str, fields: Sequence[Field], reason: str) -> None:
        """The first offer for a role stands."""
        if role not in self.fields:
            self.fields[role], self.reasons[role] = list(fields), reason

    def describe(self, role: str) -> str | None:
        described = (f"{f.name} ({f.analyzer if f.kind == 'text' else f.kind})" for f in self[role])
        return f"{', '.join(described)}: {self.reasons[role]}" if self[role] else None


def choose_roles(index: str, fields: Mapping[str, Field], given: Mapping[str, Sequence[str]]) -> Roles:
    roles = Roles(is_cirrus=fields.keys() >= _CIRRUS_FIELDS and not _CIRRUS_SIGNS.isdisjoint(fields))
    for role, names in given.items():
        roles.offer(role, [_named(index, fields, role, name) for name in names], "as given")
    for role, name in _CIRRUS_ROLES.items() if roles.is_cirrus else ():
        if name in fields and fields[name].kind in _kinds(role):
            roles.offer(role, [fields[name]], "as in any CirrusSearch index")

    texts = text_candidates(fields)
    keywords = [f for f in fields.values() if f.kind == "keyword" and f.name == f.parent]
    strings = texts + [f for f in keywords if not _has_text(f, texts)]
    for role, usual in _USUAL_LABELS.items():
        if labels := [f for f in strings if _is_called(f.parent, usual) and f not in roles["text"]]:
            roles.usual_labels[role] = labels
            roles.offer(role, labels, f"a {role}'s usual name")
    titles = [f for f in strings if not f.nested]
    if title := _usual([f for f in titles if f not in roles["text"]], _USUAL_TITLES) or _usual(
        titles, _USUAL_TITLES
    ):
        roles.offer("title", [title], "a title's usual name")

    free = [f for f in texts if f not in roles.used and not _CODES_AND_ATTRIBUTES.fullmatch(f.parent)]
    if text := _usual(free, _USUAL_TEXTS):
        roles.offer("text", [text], "a text's usual name")
    elif len(only := free or [f for f in roles["title"] if f.kind == "text"] or texts) == 1:
        roles.offer("text", only, "no other field could be")
    if not roles["text"]:
        raise _no_text(index, texts)
    return roles


def text_candidates(fields: Mapping[str, Field]) -> list[Field]:
    """The text fields, without those that only analyse another's value a second time."""
    by_parent: dict[str, Field] = {}
    for candidate in fields.values():
        known = by_parent.get(candidate.parent)
        if candidate.kind == "text" and (not known or _is_richer(candidate, known)):
            by_parent[candidate.parent] = candidate
    return list(by_parent.values())


def _is_richer(twin: Field, known: Field) -> bool:
    return twin.scored and twin.phrases and not (known.scored and known.phrases)


def _has_text(keyword: Field, texts: Sequence[Field]) -> bool:
    return any(text.parent == keyword.name for text in texts)


def _usual(fields: Sequence[Field], groups: Sequence[str]) -> Field | None:
    """The one field with a usual name. `author.name` names no article, but `post.title` does."""
    for number, names in enumerate(groups):
        found = [f for f in fields if _is_called(f.parent, names)]
        if not found and not number:
            found = [f for f in fields if not f.nested and _is_called(f.parent.rpartition(".")[2], names)]
        if found:
            return found[0] if len(found) == 1 else None
    return None


def _is_called(name: str, usual: str) -> bool:
    return bool(re.fullmatch(usual, re.sub(r"[\W_]", "", name.lower())))


def _kinds(role: str) -> tuple[str, ...]:
    return ("text",) if role == "text" else ("text", "keyword")


def _named(index: str, fields: Mapping[str, Field], role: str, name: str) -> Field:
    usable = [key for key, field in fields.items() if field.kind in _kinds(role)]
    if name in usable:
        return fields[name]
    kinds = " or ".join(_kinds(role))
    fault = f"is not an indexed {kinds} field throughout" if name in fields else "is not a field of"
    raise UsageError(f"{name!r} {fault} '{index}': for the role {role}, choose from {_listed(usable)}.")


def _no_text(index: str, texts: Sequence[Field]) -> UsageError:
    if not texts:
        return UsageError(f"'{index}' has no indexed text field: choose another --index.")
    return UsageError(
        f"It is not clear which field of '{index}' holds the text: name one or more of "
        f"{_listed([text.name for text in texts])}, as in --field text={texts[0].name}."
    )


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MAX_LISTED} more" if len(names) > _MAX_LISTED else ""
    return ", ".join(names[:_MAX_LISTED]) + more or "none"
