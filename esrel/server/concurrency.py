"""Running the library's blocking code from the event loop, a bounded amount at a time."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any

import greenback
from elastic_transport import AsyncTransport

from esrel.server.guard import HttpError
from esrel.stores.cluster.transport import CONNECTIONS, PLAIN_JSON, Answer, Request, node_configs
from esrel.stores.places import Connection

_MAX_WAITING = 512
_MAX_WAIT_SECONDS = 5


class Runner:
    """Its queue is bounded, so when the cluster stalls, callers are told at once."""

    def __init__(self) -> None:
        self._pool, self._free = ThreadPoolExecutor(CONNECTIONS), asyncio.Semaphore(CONNECTIONS)
        self._waiting = 0

    async def in_thread[T](self, work: Callable[..., T], *arguments: Any) -> T:
        async with self._turn():
            return await asyncio.get_running_loop().run_in_executor(self._pool, work, *arguments)

    async def on_loop[T](self, work: Callable[..., T], *arguments: Any) -> T:
        """For work that waits only on a `LoopWire`. Threads would spend half their time swapping the GIL."""
        async with self._turn():
            return await greenback.with_portal_run_sync(work, *arguments)

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        self._waiting += 1
        try:
            if self._waiting > _MAX_WAITING:
                raise TimeoutError
            async with asyncio.timeout(_MAX_WAIT_SECONDS):
                await self._free.acquire()
        except TimeoutError:
            raise HttpError(429, "rejected_execution_exception", "esrel is busy: try again soon.") from None
        finally:
            self._waiting -= 1
        try:
            yield
        finally:
            self._free.release()


class LoopWire:
    """Lets other searches go on while it waits. It has no credentials, so it can only use a caller's."""

    def __init__(self, connection: Connection) -> None:
        # A password in the URL has become a header.
        nodes = node_configs(connection)
        self._transport = AsyncTransport([node.replace(headers={}) for node in nodes], **PLAIN_JSON)
        self.nodes = sorted(node.base_url for node in self._transport.node_pool.all())
        self.credentials: Mapping[str, str] = {}

    def send(self, request: Request) -> Answer:
        meta, reply = greenback.await_(request.sent_by(self._transport))
        return Answer(meta.status, meta.headers, reply)

    async def close(self) -> None:
        await self._transport.close()
