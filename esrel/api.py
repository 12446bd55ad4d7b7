"""Opening, building, listing and dropping indexes."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, get_args

from esrel.errors import UsageError
from esrel.index import Index
from esrel.progress import OnProgress, quiet
from esrel.settings import DEFAULT_INDEX
from esrel.stores.base import Store
from esrel.stores.existing.view import Fields, Filter, View
from esrel.stores.manifest import OnConflict
from esrel.stores.places import Connection, Place, place_of

if TYPE_CHECKING:
    from esrel.article import Article, Redirect
    from esrel.files import StrPath
    from esrel.sources import ReadOptions, Source
    from esrel.stores.loading.load import LoadReport

    Corpus = StrPath | Iterable[StrPath] | Iterable[Article | Redirect] | Index


def open(
    name: str = DEFAULT_INDEX,
    *,
    url: str | Connection | None = None,
    client: Any = None,
    fields: Fields | None = None,
    filter: Filter | None = None,
    language: str | None = None,
) -> Index:
    """Open an index: in the cluster at `url` or behind `client`, or else the embedded one.

    Any index, alias or pattern that esrel did not make is read as it is. For those, `fields` maps roles to
    fields, as in `{"text": "body", "bold": "keywords"}`; `filter` is a query or a query string that limits
    the corpus; and `language` is needed only if the analyzer does not tell it.
    """
    view = View.of(fields, filter, language)
    return Index(partial(_place(url, client).open, name, view))


def build(
    corpus: Corpus,
    name: str = DEFAULT_INDEX,
    *,
    url: str | Connection | None = None,
    client: Any = None,
    reading: ReadOptions | None = None,
    language: str | None = None,
    stemming: bool | None = None,
    limit: int | None = None,
    workers: int | None = None,
    append: bool = False,
    replace: bool = False,
    on_conflict: OnConflict = "refuse",
    learn: bool = True,
    shards: int | None = None,
    replicas: int | None = None,
    progress: OnProgress = quiet,
) -> LoadReport:
    """Index files, folders, a wiki by name, any iterable of articles, or another index.

    If it is interrupted, the same call carries on where it stopped. `on_conflict` says what an append does
    with an id that already belongs to a different article from another source.
    """
    # Imported here, as the readers' libraries would slow the start of every query.
    from esrel.stores.loading.inputs import IndexSource, sources_of
    from esrel.stores.loading.load import LoadOptions, load

    if append and replace:
        raise UsageError("--append and --replace contradict each other: give only one.")
    if on_conflict not in get_args(OnConflict):
        raise UsageError(f"--on-conflict cannot be {on_conflict!r}: choose refuse, replace or keep-both.")
    if (limit or 0) < 0 or (workers or 0) < 0:
        raise UsageError("--limit or --workers is negative: give a number from 1 up.")
    if isinstance(corpus, Index):
        corpus.reopen()
        store = corpus.store
        sources: list[Source] = [IndexSource(store)]
        stemming = store.analysis.stemming if stemming is None and not append else stemming
    else:
        sources = sources_of(corpus, reading)
    counts = {"number_of_shards": shards, "number_of_replicas": replicas}
    options = LoadOptions(
        mode="append" if append else "replace" if replace else "create",
        language=language,
        stemming=stemming,
        limit=limit,
        workers=workers,
        index_settings={setting: count for setting, count in counts.items() if count is not None},
        on_conflict=on_conflict,
    )

    finish = partial(_relearn, workers=workers, progress=progress) if learn else None
    return load(sources, _place(url, client), name, options, finish, progress)


def upgrade(
    name: str = DEFAULT_INDEX,
    *,
    url: str | Connection | None = None,
    client: Any = None,
    fields: Fields | None = None,
    filter: Filter | None = None,
    language: str | None = None,
    workers: int | None = None,
    progress: OnProgress = quiet,
) -> bool:
    """Bring an index of an older format forward, from what it stores. False if there was no need.

    The old one stays until the new one is whole. If it is interrupted, the same call carries on.
    """
    from esrel.stores.loading.inputs import IndexSource
    from esrel.stores.loading.load import LoadOptions, load

    place = _place(url, client)
    store = place.open(name, View.of(fields, filter, None))
    if not store.info().details["needs_upgrade"]:
        return False
    if (old := store.manifest) is None:
        _relearn(place.open(name, View.of(fields, filter, language)), workers=workers, progress=progress)
        return True
    settings = place.index_settings(store.name)
    options = LoadOptions(
        "replace", old.language, old.stemming, workers, index_settings=settings, upgrades=old
    )
    finish = partial(_relearn, workers=workers, progress=progress) if old.lexicon or old.old_lexicon else None
    load([IndexSource(store, upgrading=old)], place, store.name, options, finish, progress)
    return True


def names(*, url: str | Connection | None = None, client: Any = None) -> list[str]:
    """The names of the indexes that esrel made, unfinished ones too."""
    return _place(url, client).names()


def drop(name: str, *, url: str | Connection | None = None, client: Any = None) -> None:
    """Delete an index that esrel made. Any other is refused."""
    _place(url, client).drop(name)


def _place(url: str | Connection | None, client: Any) -> Place:
    if client is None:
        return place_of(Connection(url) if isinstance(url, str) else url)
    if url is not None:
        raise UsageError("Both a url and a client are given: pass only one.")
    return place_of(Connection(client=client))


def _relearn(store: Store, workers: int | None, progress: OnProgress) -> None:
    from esrel.learning import learn, options_of

    learn(store, workers=workers, progress=progress, **options_of(store))
