"""The record that an index keeps of itself, and the rules of a load that both stores share."""

import re
import secrets
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, Self

from esrel.errors import (
    IncompatibleIndexError,
    IncompleteIndexError,
    IndexBusyError,
    IndexExistsError,
    IndexNotFoundError,
    UsageError,
)
from esrel.words import Analysis

FORMAT = 2
# The rest was fitted to models that change with the format.
LASTING_TUNING = ("threshold.cooccurrence", "rare")

Mode = Literal["create", "append", "replace"]
OnConflict = Literal["refuse", "replace", "keep-both"]


def new_token() -> str:
    return secrets.token_hex(6)


def check_name(name: str) -> str:
    """Refuse what a file system or a cluster would read as more than one plain name."""
    if not re.fullmatch(r"[^\W_][\w.-]{0,59}", name) or ".esrel" in name or ".." in name:
        raise UsageError(
            f"{name!r} cannot name an esrel index: use up to 60 letters, digits, '-', '_' and '.', "
            "starting with a letter or digit."
        )
    return name


def not_found(name: str, place: str) -> IndexNotFoundError:
    return IndexNotFoundError(
        f"There is no index '{name}' in {place}: see `esrel list`, or make it with `esrel index`."
    )


def incomplete(name: str, sources: list[str]) -> IncompleteIndexError:
    return IncompleteIndexError(
        f"The load of {', '.join(sources[:3]) or 'articles'} into '{name}' is still running or was "
        "interrupted: wait for it, or run the same `esrel index` command again."
    )


def outdated(name: str) -> IncompatibleIndexError:
    return IncompatibleIndexError(
        f"The index '{name}' was made by an older esrel or with other word rules: "
        f"run `esrel upgrade --index {name}`, which needs no source files."
    )


def overtaken(name: str) -> IndexBusyError:
    return IndexBusyError(f"Another process changed '{name}' meanwhile: run the same command again.")


@dataclass(frozen=True)
class Checkpoint:
    """How far a load has got: through every source in `fingerprints` but the last, and `batches` of that."""

    fingerprints: list[str | None] = field(default_factory=list)
    batches: int = 0
    articles: int = 0
    renamed: int = 0
    skipped: dict[str, int] = field(default_factory=dict)
    cut_short: bool = False
    """The limit fell within the last batch, so the rest of that batch is not loaded."""
    outcomes: dict[str, int] = field(default_factory=dict)
    """How many articles were added, updated, unchanged and removed."""


@dataclass(frozen=True)
class Plan:
    """What a load was asked to do."""

    mode: Mode
    locations: list[str]
    fingerprints: list[str | None]
    limit: int | None
    language: str | None
    stemming: bool | None
    guessed_language: str
    upgrades: Manifest | None = None
    """The manifest of the index whose own text is being loaded in its place."""

    def first_manifest(self, analysis: Analysis) -> Manifest:
        manifest = Manifest(analysis.language, analysis.stemming, analysis.analyzer.version)
        if old := self.upgrades:
            kept = old.tuning if old.format == FORMAT else LASTING_TUNING
            manifest.tuning = {key: value for key, value in old.tuning.items() if key in kept}
        return manifest

    @property
    def sources(self) -> dict[str, str | None]:
        if self.upgrades:
            return self.upgrades.sources
        return dict(zip(self.locations, self.fingerprints, strict=True))

    def analysis(self, name: str, current: Manifest | None) -> Analysis:
        """The analysis to load with, or an error if this load may not touch the index that is there."""
        if current is None or self.mode == "replace":
            return Analysis(self.language or self.guessed_language, self.stemming is not False)
        if self.mode == "create":
            raise IndexExistsError(
                f"The index '{name}' exists: pass --append to add to it, --replace to rebuild it, "
                "or another --index."
            )
        analysis = current.analysis(name)
        if self.language not in (None, analysis.language) or self.stemming not in (None, analysis.stemming):
            raise UsageError(
                f"The index '{name}' is analysed as '{analysis.language}' "
                f"{'with' if analysis.stemming else 'without'} stemming: append with the same settings, "
                "or rebuild it with --replace."
            )
        return analysis

    def carries_on(self, load: Load) -> bool:
        """Whether everything that `load` has read is just what this plan would read first."""
        at = load.checkpoint
        if None in at.fingerprints or self.fingerprints[: len(at.fingerprints)] != at.fingerprints:
            return False
        room_left = self.limit is None or self.limit > at.articles
        return self.limit == at.articles or (room_left and not at.cut_short)

    def check_may_discard(self, name: str, load: Load) -> None:
        """Hours of another command's work are not thrown away on what may be a slip."""
        if load.checkpoint.articles and self.mode != "replace" and load.locations[:1] != self.locations[:1]:
            raise IncompleteIndexError(
                f"An unfinished load of {load.locations[0]} has the name '{name}': run that command again "
                "to finish it, pass --replace to start afresh, or choose another --index."
            )


@dataclass
class Load:
    """A load that has not finished."""

    locations: list[str]
    token: str = field(default_factory=new_token)
    checkpoint: Checkpoint = field(default_factory=Checkpoint)
    sealed: bool = False
    run: str = field(default_factory=new_token)
    """The process that carries it on now. Any other must stop."""


@dataclass
class Manifest:
    language: str
    stemming: bool
    analyser: str
    format: int = FORMAT
    revision: str = field(default_factory=new_token)
    """Changes whenever the articles do."""
    sources: dict[str, str | None] = field(default_factory=dict)
    """The fingerprint of each source that was loaded, by location."""
    loads: list[Load] = field(default_factory=list)
    tuning: dict[str, float] = field(default_factory=dict)
    lexicon: dict[str, Any] | None = None
    """Where it is: its `place`."""
    old_lexicon: dict[str, Any] | None = None
    """That of an earlier format, which is kept until the upgrade but cannot be read."""
    parts: dict[str, Any] = field(default_factory=dict)
    """Where the store keeps its data."""

    @classmethod
    def from_json(cls, name: str, stored: dict[str, Any]) -> Self:
        if stored["format"] > FORMAT:
            raise IncompatibleIndexError(
                f"The index '{name}' has format {stored['format']} and this esrel reads up to {FORMAT}: "
                "upgrade esrel."
            )
        loads = [Load(**load | {"checkpoint": Checkpoint(**load["checkpoint"])}) for load in stored["loads"]]
        manifest = replace(cls(**stored), loads=loads)
        if manifest.format < FORMAT:
            manifest.lexicon, manifest.old_lexicon = None, manifest.lexicon
        return manifest

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def analysis(self, name: str) -> Analysis:
        if self.is_outdated:
            raise outdated(name)
        return Analysis(self.language, self.stemming)

    @property
    def is_outdated(self) -> bool:
        """Whether this installation would store the same articles differently."""
        return (
            self.format < FORMAT or Analysis(self.language, self.stemming).analyzer.version != self.analyser
        )

    @property
    def analysis_key(self) -> tuple[int, str, bool, str]:
        return self.format, self.language, self.stemming, self.analyser

    def details(self) -> dict[str, Any]:
        return {
            "stemming": self.stemming,
            "analyser": self.analyser,
            "format": self.format,
            "needs_upgrade": self.is_outdated,
            "revision": self.revision,
            "sources": list(self.sources),
            "tuning": self.tuning,
        }
