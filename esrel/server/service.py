"""What a server was told to serve, and keeping that up to date."""

import gc
import logging
import os
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any, Self

import loky
import orjson
from threadpoolctl import threadpool_limits

import esrel
from esrel.errors import EsrelError
from esrel.learning import options_of
from esrel.search.improver import Improver
from esrel.server.concurrency import LoopWire
from esrel.stores.cluster.client import Client, ClusterEngine
from esrel.stores.places import Connection
from esrel.workers import follow

# How each worker gets the settings. Unlike its arguments, a process's environment is private.
_VARIABLE = "ESREL_SERVING"
_REFRESH_SECONDS = 2
_GRACE_SECONDS = 30

_log = logging.getLogger("esrel")


@dataclass(frozen=True, repr=False)
class Settings:
    names: Sequence[str]
    connection: Connection | None
    view: dict[str, Any]
    """What else `esrel.open` takes."""
    token: str | None = None

    @classmethod
    def inherited(cls) -> Self:
        stored = orjson.loads(os.environ[_VARIABLE])
        return cls(**stored | {"connection": stored["connection"] and Connection(**stored["connection"])})

    def open(self, name: str) -> esrel.Index:
        return esrel.open(name, url=self.connection, **self.view)


class Service:
    """One worker's open indexes. A search never waits for them to be refreshed."""

    def __init__(self, settings: Settings) -> None:
        own = settings.connection and replace(settings.connection, patient=False)
        self.indexes = {name: replace(settings, connection=own).open(name) for name in settings.names}
        self.wire = LoopWire(own) if own else None
        self.cluster = Client(own, self.wire) if own else None
        self.trouble: str | None = None
        self._improvers: dict[str, Improver] = {}
        self._refresh()

    def improver(self, name: str, headers: dict[str, str]) -> Improver:
        improver = self._improvers[name]
        if self.cluster is None:
            return improver
        return replace(
            improver, target=replace(improver.target, engine=ClusterEngine(self.cluster, name, headers))
        )

    @contextmanager
    def refreshing(self) -> Iterator[None]:
        def refresh() -> None:
            try:
                self._refresh()
                self.trouble = None
            except (EsrelError, OSError) as error:
                if self.trouble is None:
                    _log.warning("%s", error)
                self.trouble = str(error)

        with _every(_REFRESH_SECONDS, refresh):
            yield

    def _refresh(self) -> None:
        for name, index in self.indexes.items():
            if index.store.changed():
                index.reopen()
            improver = Improver.of(index.store)
            improver.topics.warm()
            last, self._improvers[name] = self._improvers.get(name, improver), improver
            if last.topics is not improver.topics:
                # A lexicon and its parts refer to each other, so the old one would stay mapped for long.
                del last
                gc.collect()


def serve(settings: Settings, host: str, port: int, workers: int, relearn_seconds: float | None) -> None:
    """Until it is told to stop, and has then answered the requests that it had begun."""
    import uvicorn

    # Small products are quicker on one thread, and the workers have the other cores.
    threadpool_limits(1, "blas")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ[_VARIABLE] = orjson.dumps(asdict(settings), default=os.fspath).decode()
    with (
        tempfile.TemporaryDirectory(prefix="esrel-metrics-") as os.environ["PROMETHEUS_MULTIPROC_DIR"],
        _every(relearn_seconds, partial(_relearn_apart, settings)),
    ):
        uvicorn.run(
            "esrel.server.app:from_environment",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            log_level="warning",
            server_header=False,
            proxy_headers=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )


def _relearn_apart(settings: Settings) -> None:
    """In a process of its own, which gives its memory back."""
    for name in settings.names:
        pool = loky.ProcessPoolExecutor(1, initializer=follow, initargs=(os.getpid(),))
        try:
            pool.submit(_relearn, settings, name).result()
        except Exception as error:  # The old lexicon stays, and the next turn tries again.
            _log.warning("'%s' could not be learned again: %s", name, error)
        finally:
            pool.shutdown(kill_workers=True)


def _relearn(settings: Settings, name: str) -> None:
    index = settings.open(name)
    index.learn(workers=1, **options_of(index.store))


@contextmanager
def _every(seconds: float | None, work: Any) -> Iterator[None]:
    stopped = threading.Event()

    def repeat() -> None:
        while not stopped.wait(seconds):
            work()

    threading.Thread(target=repeat, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
