"""`/metrics` for Prometheus and `/health`. Both describe the whole service, so one process serves them."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric, SummaryMetricFamily

from robochef.core.errors import Refusal
from robochef.workers.client import QueueClient
from robochef.workers.health import Status
from robochef.workers.settings import Settings


class _Figures:
    def __init__(self, status: Status) -> None:
        self._status = status

    def collect(self) -> Iterator[Metric]:
        status, totals = self._status, self._status.totals
        for name, meaning, value in (
            ("workers", "Workers that can take jobs", len(status.ready_workers)),
            ("mismatches", "Differences of bundle or job format among the workers", len(status.mismatches())),
            ("waiting_jobs", "Interactive jobs that no worker has taken", status.waiting),
            ("running_jobs", "Jobs in a worker's hands", status.running),
            ("waiting_batch_rows", "Batch rows that no worker has taken", status.batch_rows),
            ("undelivered_results", "Results that the bot has not yet delivered", status.undelivered),
        ):
            yield GaugeMetricFamily(f"robochef_{name}", meaning, value)
        jobs = CounterMetricFamily("robochef_jobs", "Jobs by how they ended", labels=["ending"])
        for ending in ("answered", "refused", "faulted", "set_aside"):
            jobs.add_metric([ending], totals.get(ending, 0))
        yield jobs
        for name, meaning in (
            ("retried", "Jobs taken from a worker that died"),
            ("turned_away", "Requests over a limit"),
            ("work_seconds", "Time that workers spent on jobs"),
        ):
            yield CounterMetricFamily(f"robochef_{name}", meaning, totals.get(name, 0))
        yield SummaryMetricFamily(
            "robochef_request_seconds",
            "Time from accepting an interactive request to its result",
            count_value=int(totals.get("requests", 0)),
            sum_value=totals.get("request_seconds", 0),
        )
        yield from ProcessCollector(registry=None).collect()


@asynccontextmanager
async def monitor(settings: Settings, queue: QueueClient) -> AsyncIterator[None]:
    """Serve both while the block runs, if a port is set."""
    if not settings.metrics_port:
        yield
        return

    async def read_status() -> Status:
        try:
            return await queue.status()
        except Refusal:
            raise web.HTTPServiceUnavailable(text="Redis is not reachable.\n") from None

    async def metrics(_: web.Request) -> web.Response:
        body = generate_latest(_Figures(await read_status()))
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def health(_: web.Request) -> web.Response:
        status = await read_status()
        faults = [status.fault(role) for role in ("worker", "bot")]
        return web.Response(text=(" ".join(filter(None, faults)) or "ok") + "\n", status=503 if any(faults) else 200)

    app = web.Application()
    app.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.metrics_host, settings.metrics_port).start()
        except OSError as error:
            address = f"{settings.metrics_host}:{settings.metrics_port}"
            raise Refusal(
                f"I can't serve metrics on {address} ({error.strerror}): change ROBOCHEF_METRICS_PORT."
            ) from None
        yield
    finally:
        await runner.cleanup()
