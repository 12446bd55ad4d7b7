"""The indexes behind a name. NAME is an alias of the articles of its current generation:

NAME.esrel-3                 articles
NAME.esrel-3.notes           the manifest, and redirects
NAME.esrel-3.lexicon-N-TOKEN the Nth lexicon

Each load that builds a new index has a generation to itself, so two can never mix.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from esrel.errors import RefusedError, StoreError
from esrel.stores.base import Json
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

    def start(self, notes: Owned, manifest: Manifest) -> Manifest:
        """Write the first manifest, unless another loader just has, and give the one that stands."""
        path = index_path(notes.alias, "_doc", "manifest")
        self.client.request(
            "PUT", path, manifest.to_json(), none_on=[409], op_type="create", require_alias="true"
        )
        if (stored := self.read()) is None:
            raise overtaken(self.name)
        return stored[0]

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

    def publish(self, previous: Generation | None) -> None:
        """Take over the name, and whatever other aliases `previous` has, unless another load did so first."""
        aliases = previous.aliases() if previous else {}
        actions = [{"remove": {"index": previous.articles, "alias": a}} for a in aliases] if previous else []
        # An alias has at most one index to write to, so the cluster itself refuses the second of two swaps.
        aliases[self.name] = aliases.get(self.name, {}) | {"is_write_index": True}
        actions += [{"add": {"index": self.articles, "alias": a, **rules}} for a, rules in aliases.items()]
        try:
            self.client.request("POST", "/_aliases", {"actions": actions})
        except RefusedError as error:
            # It may have been the second try of a request that got through.
            if (current := Generation.current(self.client, self.name)) != self:
                if current == previous and error.status != 404:
                    raise
                raise overtaken(self.name) from error
        self.sweep(lambda generation, _: generation.number < self.number)

    def aliases(self) -> dict[str, Json]:
        """The filter and routing of each alias of the articles, but for the one that loads write through."""
        reply = self.client.request("GET", index_path(self.articles, "_alias"), none_on=[404]) or {}
        aliases = reply.get(self.articles, {}).get("aliases", {})
        own = re.compile(re.escape(self.articles) + r"\.[0-9a-f]{12}")
        return {name: rules for name, rules in aliases.items() if not own.fullmatch(name)}

    def drafts(self) -> list[Generation]:
        """The later generations, which are not published, in order."""
        later = {generation.number for generation, _ in parts(self.client, self.name)}
        return [replace(self, number=number) for number in sorted(later) if number > self.number]

    def delete(self) -> None:
        self.sweep(lambda generation, _: generation == self)

    def sweep(self, unwanted: Callable[[Generation, str], bool]) -> None:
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
    for draft in Generation(client, name, 0).drafts() if re.fullmatch(r"[\w.-]+", name) else ():
        if (stored := draft.read()) and stored[0].loads:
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
