"""One load, from its plan to the moment that the index's name points to it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

from esrel.article import Redirect
from esrel.errors import InputError, RefusedError, UsageError
from esrel.progress import OnProgress, Step
from esrel.sources.base import Skipped, Source
from esrel.sources.screening import EMPTY, OTHER_NAMESPACE
from esrel.stores.base import Changes, Entry, Json, Store, Writer
from esrel.stores.loading.batches import Batches, Prepared
from esrel.stores.loading.identity import Arrival, Identities
from esrel.stores.manifest import Checkpoint, Manifest, Mode, OnConflict, Plan, overtaken
from esrel.stores.places import Place
from esrel.words import language_code
from esrel.workers import run_in_order

_MAX_NAMED_FAULTS = 1000


@dataclass(frozen=True)
class LoadReport:
    """What one load did, its interrupted runs included."""

    index: str
    location: str
    language: str
    language_from: str
    """`option`, `source` (which declares it), `index` (that was added to), `text` or `default`."""
    articles: int
    added: int
    updated: int
    unchanged: int
    """These three add up to `articles`."""
    removed: int
    """Articles whose text is now empty."""
    skipped: int
    reasons: Mapping[str, int]
    """Why pages were skipped, and how many for each reason."""
    renamed: int
    """Articles whose id another article already had, and that were kept as `file:id`."""
    resumed: int
    """Articles that an interrupted run had already loaded."""
    faults: Sequence[Skipped]
    """Pages that this run skipped because something is wrong with them."""


@dataclass(frozen=True)
class LoadOptions:
    mode: Mode
    language: str | None
    stemming: bool | None
    workers: int | None
    limit: int | None = None
    index_settings: Json = field(default_factory=dict)
    on_conflict: OnConflict = "refuse"
    upgrades: Manifest | None = None


def load(
    sources: Sequence[Source],
    place: Place,
    name: str,
    options: LoadOptions,
    finish: Callable[[Store], object] | None,
    progress: OnProgress,
) -> LoadReport:
    """`finish` is given the whole index before any reader is."""
    batches = Batches(sources)
    language = language_code(options.language) if options.language else batches.declared_language()
    detected = None if language else batches.detected_language()
    plan = Plan(
        mode=options.mode,
        locations=[source.location for source in sources],
        fingerprints=[source.fingerprint for source in sources],
        limit=options.limit,
        language=language,
        stemming=options.stemming,
        guessed_language=language or detected or "en",
        upgrades=options.upgrades,
    )
    with closing(place.writer(name, plan, options.index_settings)) as writer, _naming_a_rival(writer, name):
        with closing(_Run(sources, plan, writer, options.on_conflict)) as run:
            try:
                run.write_all(batches, options.workers, progress)
            except InputError, UsageError:
                writer.abandon()
                raise
        store = writer.seal(run.at)
        if store and finish:
            finish(store)
        writer.publish()
    grounds = {
        "option": options.language,
        "index": writer.sources is not None,
        "source": language,
        "text": detected,
    }
    outcomes = Counter(run.at.outcomes)
    return LoadReport(
        index=name,
        location=place.location,
        language=writer.analysis.language,
        language_from=next((ground for ground, applies in grounds.items() if applies), "default"),
        articles=run.at.articles,
        added=outcomes["added"],
        updated=outcomes["updated"],
        unchanged=outcomes["unchanged"],
        removed=outcomes["removed"],
        skipped=sum(run.at.skipped.values()),
        reasons=run.at.skipped,
        renamed=run.at.renamed,
        resumed=writer.resumed.articles,
        faults=run.faults,
    )


@contextmanager
def _naming_a_rival(writer: Writer, name: str) -> Iterator[None]:
    """The cluster only says that an index is missing, when the cause is another load that finished first."""
    try:
        yield
    except RefusedError as error:
        if writer.was_overtaken():
            raise overtaken(name) from error
        raise


class _Run:
    """The part of a load that must go in order: ids, the limit and the checkpoints."""

    def __init__(
        self, sources: Sequence[Source], plan: Plan, writer: Writer, on_conflict: OnConflict
    ) -> None:
        self._sources, self._plan, self._writer = sources, plan, writer
        self._identities = Identities(writer, on_conflict)
        self.at = writer.resumed
        self.faults: list[Skipped] = []

    def write_all(self, batches: Batches, workers: int | None, progress: OnProgress) -> None:
        sizes = [source.size for source in self._sources]
        total = None if None in sizes else sum(filter(None, sizes))
        limit = self._plan.limit
        with closing(
            run_in_order(batches.tasks(self.at, self._writer.prepare, self._writer.analysis), workers)
        ) as done:
            while self.at.articles != limit and (prepared := next(done, None)):
                self._check_language(prepared)
                self._add(prepared)
                amounts = (self.at.articles, limit) if limit else (prepared.position.progress, total)
                progress(Step("Indexing", *amounts, self.at.articles))
        if not self.at.articles and not self._may_be_empty():
            skipped = ", ".join(f"{count:,} {reason}" for reason, count in self.at.skipped.items())
            raise InputError(
                f"{self._sources[0].name} holds no articles{f' (skipped: {skipped})' if skipped else ''}: "
                "check that it is the right source."
            )

    def close(self) -> None:
        self._identities.close()

    def _may_be_empty(self) -> bool:
        """A closed wiki's dump is sound though it has no articles. Nothing is ever replaced by nothing."""
        if self._plan.mode == "append":
            return bool(self.at.skipped) or self._plan.limit == 0
        return bool(self._plan.upgrades) or (
            self._plan.mode == "create" and OTHER_NAMESPACE in self.at.skipped
        )

    def _check_language(self, prepared: Prepared) -> None:
        language = self._writer.analysis.language
        if prepared.japanese and prepared.position.batches == 1 and language != "ja":
            raise UsageError(
                f"{self._sources[prepared.position.source].name} is in Japanese, which the rules for "
                f"'{language}' would misread: give it an index of its own, with --language ja."
            )

    def _add(self, prepared: Prepared) -> None:
        source, batches, _ = prepared.position
        articles, renamed = self.at.articles, self.at.renamed
        skipped, outcomes = Counter(self.at.skipped), Counter(self.at.outcomes)
        entries: list[Entry | None] = []
        removed, redirects, cut_short = set(), [], False
        arrivals = (record for record in prepared.records if isinstance(record, Arrival))
        self._identities.start_batch(arrivals, self._sources[source])
        for record in prepared.records:
            if articles == self._plan.limit:
                cut_short = True
                entries += [None] * (isinstance(record, Arrival) and not record.is_empty)
            elif isinstance(record, Redirect):
                redirects.append(record)
                skipped["redirect"] += 1
            elif isinstance(record, Skipped):
                skipped[record.reason] += 1
                if record.fault and len(self.faults) < _MAX_NAMED_FAULTS:
                    self.faults.append(record)
            elif record.is_empty:
                skipped[EMPTY] += 1
                if (id := self._identities.remove(record)) is not None:
                    removed.add(id)
                    outcomes["removed"] += 1
            else:
                entry, outcome = self._identities.add(record, articles + 1)
                entries.append(entry)
                removed.discard(entry.id)
                if outcome == "repeated":
                    skipped[outcome] += 1
                else:
                    outcomes[outcome] += 1
                    articles += 1
                    renamed += entry.id != record.id
        fingerprints = self._plan.fingerprints[: source + 1]
        self.at = Checkpoint(
            fingerprints, batches, articles, renamed, dict(skipped), cut_short, dict(outcomes)
        )
        self._writer.add(Changes(prepared.payload, entries, sorted(removed), redirects), self.at)
