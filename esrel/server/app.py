"""The routes of one worker."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from esrel.errors import ClusterError, EsrelError, IndexNotFoundError, NoLexiconError, StoreError
from esrel.server import api
from esrel.server.concurrency import Runner
from esrel.server.endpoint import Endpoint, Metrics
from esrel.server.guard import Guard, HttpError, is_client
from esrel.server.service import Service, Settings

_PAGE = Path(__file__).with_name("page")
_PAGE_HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
    "vary": "accept, user-agent",
}
_STATUSES = ((IndexNotFoundError, 404), (NoLexiconError, 409), (ClusterError, 502), (StoreError, 503))


def from_environment() -> ASGIApp:
    settings = Settings.inherited()
    service, runner, metrics = Service(settings), Runner(), Metrics()
    endpoint = Endpoint(service, runner, metrics)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with service.refreshing():
            yield
        if service.wire:
            await service.wire.close()

    async def page(request: Request) -> Response:
        return FileResponse(_PAGE / "index.html", headers=_PAGE_HEADERS)

    async def root(request: Request) -> Response:
        return await (endpoint.root if is_client(request.headers) else page)(request)

    async def health(request: Request) -> Response:
        return JSONResponse(
            {"status": "unavailable" if service.trouble else "ok"}, 503 if service.trouble else 200
        )

    # FastAPI's own pages load their scripts from elsewhere.
    app = FastAPI(
        title="esrel",
        version=version("esrel"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        exception_handlers={HttpError: _failed, EsrelError: _failed},
    )
    for start in ("/{index}", ""):
        app.add_route(f"{start}/_search", endpoint.search, ["GET", "POST"])
        app.add_route(f"{start}/_msearch", endpoint.msearch, ["GET", "POST"])
    for path, answer in {
        "/": root,
        "/api/": page,
        "/api/docs": page,
        "/health": health,
        "/metrics": metrics.scrape,
    }.items():
        app.add_route(path, answer)
    app.include_router(api.router(service, runner))
    app.mount("/page", StaticFiles(directory=_PAGE))
    return Guard(
        GZipMiddleware(app, minimum_size=4000, compresslevel=1), settings.token, bool(service.cluster)
    )


async def _failed(request: Request, error: Exception) -> Response:
    if not isinstance(error, HttpError):
        status = next((status for kind, status in _STATUSES if isinstance(error, kind)), 400)
        error = HttpError(status, type(error).__name__, str(error))
    return error.response()
