"""The workers' part of a load: read a batch, and analyse it for a store."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, NoReturn

from more_itertools import peekable

from esrel.article import MAX_TEXT_LENGTH, Article, Redirect
from esrel.errors import EsrelError, UsageError
from esrel.sources.base import Batch, Record, Skipped, Source
from esrel.stores.base import Preparer
from esrel.stores.loading.identity import Arrival, lasting_number
from esrel.stores.manifest import Checkpoint
from esrel.words import Analysis, detect_language, language_code, looks_japanese

_SAMPLE_LENGTH = 2000


class Position(NamedTuple):
    """The end of a batch."""

    source: int
    batches: int
    progress: int
    """The size of all the batches up to here."""


class Prepared(NamedTuple):
    position: Position
    payload: Any
    records: list[Arrival | Redirect | Skipped]
    """In the source's order, with an arrival for each article in the payload and each emptied page."""
    japanese: bool


class Batches:
    """The batches of some sources. Each is read once, as a stream must be."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self._first = peekable(sources[0].batches())

    def declared_language(self) -> str | None:
        declared = sorted({language_code(source.language) for source in self._sources if source.language})
        if len(declared) > 1:
            raise UsageError(
                f"The sources are in several languages ({', '.join(declared)}): "
                "index them apart, or choose one with --language."
            )
        return declared[0] if declared else None

    def detected_language(self) -> str | None:
        batch: Batch | None = self._first.peek(None)
        articles = [record for record in batch.read() if isinstance(record, Article)] if batch else []
        return detect_language(article.text or article.title for article in articles)

    def tasks(
        self, after: Checkpoint, prepare: Preparer, analysis: Analysis
    ) -> Iterator[Callable[[], Prepared]]:
        resumed = max(len(after.fingerprints) - 1, 0)
        progress = sum(source.size or 0 for source in self._sources[:resumed])
        try:
            for place, source in enumerate(self._sources[resumed:], resumed):
                source_number = lasting_number(source)
                for number, batch in enumerate(source.batches() if place else self._first, 1):
                    progress += batch.size
                    if place > resumed or number > after.batches:
                        position = Position(place, number, progress)
                        yield partial(_prepare, position, batch.read, source_number, prepare, analysis)
        except EsrelError as error:
            # Raised in its turn, so that how far the workers read ahead makes no difference.
            yield partial(_fail, error)


def _prepare(
    position: Position,
    read: Callable[[], Iterable[Record]],
    source: int | None,
    prepare: Preparer,
    analysis: Analysis,
) -> Prepared:
    records = list(map(_within_limit, read()))
    articles = [record for record in records if isinstance(record, Article)]
    outline = [_outline(record, source) for record in records]
    return Prepared(position, prepare(articles, analysis), outline, _are_japanese(articles))


def _outline(record: Record, source: int | None) -> Arrival | Redirect | Skipped:
    if isinstance(record, Article) or (isinstance(record, Skipped) and record.id):
        return Arrival.of(record, source)
    return record


def _within_limit(record: Record) -> Record:
    if isinstance(record, Article) and len(record.text) + len(record.title) > MAX_TEXT_LENGTH:
        return Skipped(record.title[:200], f"longer than {MAX_TEXT_LENGTH:,} characters", fault=True)
    return record


def _are_japanese(articles: Sequence[Article]) -> bool:
    return looks_japanese("".join(article.text[:_SAMPLE_LENGTH] for article in articles))


def _fail(error: EsrelError) -> NoReturn:
    raise error
