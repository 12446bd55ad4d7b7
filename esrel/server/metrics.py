"""What Prometheus scrapes. The workers keep their figures in a folder that they share."""

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.requests import Request
from starlette.responses import Response

from esrel.stores.base import Json


class Metrics:
    def __init__(self) -> None:
        self._seconds = Histogram(
            "esrel_search_seconds", "Searches, by what was done.", ["outcome"], registry=None
        )
        self._registry = CollectorRegistry()
        MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]

    def record(self, status: int, report: Json | None, seconds: float) -> None:
        if status != 200 or report is None:
            outcome = "off" if status == 200 else "error"
        elif "skipped" in report:
            outcome = "skipped"
        else:
            outcome = (
                "loosened"
                if report["minimum_should_match"]
                else "repaired"
                if report["repairs"]
                else "reranked"
            )
        self._seconds.labels(outcome).observe(seconds)

    async def scrape(self, request: Request) -> Response:
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)
