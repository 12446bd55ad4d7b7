"""Work on every core, in order, with bounded memory and no process left behind."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress

import loky
import psutil
from more_itertools import spy

from esrel.errors import EsrelError


def run_in_order[T](tasks: Iterable[Callable[[], T]], workers: int | None) -> Generator[T]:
    """Each task's result. Close the generator to stop the workers early."""
    workers = workers or loky.cpu_count()
    first, tasks = spy(tasks, 2)
    if workers == 1 or len(first) < 2:
        yield from (task() for task in tasks)
        return
    # Unlike multiprocessing, loky neither forks a process with threads nor runs the caller's script again.
    pool = loky.ProcessPoolExecutor(
        workers, initializer=follow, initargs=(os.getpid(),), env={"OPENBLAS_NUM_THREADS": "1"}
    )
    pending: deque[Future[T]] = deque()
    try:
        for task in tasks:
            pending.append(pool.submit(task))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor as error:
        raise EsrelError(
            "A worker was killed, perhaps for lack of memory: run the command again with fewer --workers."
        ) from error
    finally:
        pool.shutdown(kill_workers=bool(pending))


def follow(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end when it does, even by `kill -9`."""

    def watch() -> None:
        # On Windows, `getppid` goes on naming a parent that has died.
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.2)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
