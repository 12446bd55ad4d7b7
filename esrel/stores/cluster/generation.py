"""The indexes behind a name. NAME is an alias of the articles of its current generation:

NAME.esrel-3                 articles
NAME.esrel-3.notes           the manifest, and redirects
NAME.esrel-3.lexicon-TOKEN   one document for each term
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from esrel.errors import StoreError
from esrel.stores.cluster.client import Client, index_path
from esrel.stores.cluster.owned import Owned, check_cluster_name, delete, find_owned, foreign, look_up
from esrel.stores.manifest import Manifest, incomplete, not_found, overtaken

_PART = re.compile(r"(?P<name>.+)\.esrel-(?P<number>\d+)(?P<suffix>\..+)?")
# Each conflict means that another loader got through, so this many is a great crowd.
_MAX_CONFLICTS = 100

Version = tuple[int, int]


@dataclass(frozen=True)
class Generation:
    client: Client
    name: str
    number: int

    @classmethod
    def behind(cls, client: Client, found: dict[str, Owned | None]) -> Self | None:
        """The generation whose articles were found, if those and nothing else were."""
        part = len(found) == 1 and all(found.values()) and _PART.fullmatch(next(iter(found)))
        return cls(client, part["name"], int(part["number"])) if part and not part["suffix"] else None

    @classmethod
    def current(cls, client: Client, name: str) -> Self | None:
        """The generation that a name points to, for a writer: an error if the name is someone else's."""
        found = look_up(client, check_cluster_name(name))
        generation = cls.behind(client, found)
        if found and (generation is None or generation.name != name):
            raise foreign(client, name)
        return generation

    @property
    def articles(self) -> str:
        return f"{self.name}.esrel-{self.number}"

    @property
    def notes(self) -> str:
        return f"{self.articles}.notes"

    def read(self) -> tuple[Manifest, Version] | None:
        reply = self.client.request("GET", index_path(self.notes, "_doc", "manifest"), none_on=[404])
        return reply and (Manifest.from_json(self.name, reply["_source"]), _version(reply))

    def version(self) -> Version | None:
        path = index_path(self.notes, "_doc", "manifest")
        reply = self.client.request("GET", path, none_on=[404], _source="false")
        return reply and _version(reply)

    def start(self, notes: Owned, manifest: Manifest) -> None:
        """Write the first manifest, unless another loader just has."""
        path = index_path(notes.alias, "_doc", "manifest")
        self.client.request(
            "PUT", path, manifest.to_json(), none_on=[409], op_type="create", require_alias="true"
        )

    def edit(self, change: Callable[[Manifest], None], notes: Owned | None = None) -> None:
        """Change the manifest without undoing what others write. `change` may be applied more than once."""
        notes = notes or find_owned(self.client, self.notes)
        for _ in range(_MAX_CONFLICTS):
            stored = self.read()
            if not (stored and notes):
                break
            manifest, (sequence, term) = stored
            before = manifest.to_json()
            change(manifest)
            if manifest.to_json() == before:  # An earlier try got through, though its reply did not.
                return
            path = index_path(notes.alias, "_doc", "manifest")
            guards = {"if_seq_no": sequence, "if_primary_term": term, "require_alias": "true"}
            if self.client.request("PUT", path, manifest.to_json(), none_on=[409], **guards):
                return
        raise overtaken(self.name)

    def publish(self) -> None:
        previous = Generation.current(self.client, self.name)
        if previous != self:
            actions = [{"remove": {"index": previous.articles, "alias": self.name}}] if previous else []
            actions.append({"add": {"index": self.articles, "alias": self.name}})
            self.client.request("POST", "/_aliases", {"actions": actions}, none_on=[404])
            if Generation.current(self.client, self.name) != self:
                raise overtaken(self.name)
        self.sweep(lambda generation, _: generation.number < self.number)

    def delete(self) -> None:
        self.sweep(lambda generation, _: generation == self)

    def sweep(self, unwanted: Callable[["Generation", str], bool]) -> None:
        """Delete the name's indexes for which `unwanted(generation, index name)` holds."""
        found = parts(self.client, self.name)
        delete(self.client, *(index for generation, index in found if unwanted(generation, index.name)))


def parts(client: Client, name: str) -> list[tuple[Generation, Owned]]:
    """Every index that esrel made for a name, or for any if it is `*`."""
    found = filter(None, look_up(client, f"{name}.esrel-*").values())
    matches = [(_PART.fullmatch(index.name), index) for index in sorted(found)]
    return [
        (Generation(client, part["name"], int(part["number"])), index)
        for part, index in matches
        if part and name in ("*", part["name"])
    ]


def absence(client: Client, name: str) -> StoreError:
    """Why a name points nowhere."""
    stored = Generation(client, name, 1).read() if re.fullmatch(r"[\w.-]+", name) else None
    if stored and stored[0].loads:
        return incomplete(name, stored[0].loads[0].locations)
    return not_found(name, client.url)


def drop(client: Client, name: str) -> None:
    Generation.current(client, name)
    found = parts(client, name)
    if not found:
        raise not_found(name, client.url)
    delete(client, *(index for _, index in found))


def _version(reply: dict[str, int]) -> Version:
    return reply["_seq_no"], reply["_primary_term"]
