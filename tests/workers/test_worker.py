"""Real worker processes, given jobs that fail, hang or end the process."""

import json

import psutil
import pytest

from robochef.core.requests import ReadRequest
from robochef.workers.connection import connect
from robochef.workers.health import Status, WorkerReport, read_status
from robochef.workers.supervisor import stop, worker_child
from robochef.workers.tickets import Owner
from robochef.workers.worker import FAULT, GAVE_UP, TOO_SLOW
from tests.service import eventually

EGGS = ReadRequest(recipe="2 eggs")


@pytest.fixture
def worker(idle_settings, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "not.for.workers")
    child = worker_child(idle_settings.model_copy(update={"lease_seconds": 0.5, "job_seconds": 2}))
    yield child
    stop([child], seconds=10)


async def submit(queue, name, function=None, *arguments):
    """Queue a request, whose job calls another function if one is named."""
    await queue.submit(name, EGGS, Owner("ann"))
    if function:
        await queue.redis.hset(f"rq:job:request-{name}", "data", json.dumps([function, None, arguments, {}]))


def supervise_until(worker, settings, condition):
    eventually(lambda: worker.keep_running() or condition(read_status(settings)), seconds=120)


async def test_every_bad_job_gets_an_error_and_the_next_is_served(idle_queue, idle_settings, worker):
    await submit(idle_queue, "poison", "os._exit", 1)
    await submit(idle_queue, "fault", "math.sqrt", -1)
    await submit(idle_queue, "slow", "time.sleep", 60)
    await submit(idle_queue, "good")
    supervise_until(worker, idle_settings, lambda status: status.undelivered == 4)
    errors = {ticket.id: ticket.outcome.error for ticket in await idle_queue.tickets("ann")}
    assert errors == {"poison": GAVE_UP, "fault": FAULT, "slow": TOO_SLOW, "good": None}
    assert read_status(idle_settings).set_aside == 1


async def test_a_stopped_worker_finishes_its_job_and_takes_no_other(idle_queue, idle_settings, worker):
    await submit(idle_queue, "long", "subprocess.getoutput", """sleep 1; echo '{"ok": false, "error": "Slept."}'""")
    await submit(idle_queue, "next")
    supervise_until(worker, idle_settings, lambda status: status.running)
    process = worker.process
    assert "DISCORD_TOKEN" not in psutil.Process(process.pid).environ()
    stop([worker], seconds=30)
    status = read_status(idle_settings)
    assert (process.returncode, status.waiting, status.running) == (0, 1, 0)
    assert process.pid not in [report.pid for report in status.workers]
    assert (await idle_queue.ticket("long")).outcome.error == "Slept."


def test_a_worker_ends_when_its_supervisor_is_gone(idle_settings, worker):
    worker.keep_running()
    with connect(idle_settings) as connection:
        eventually(lambda: connection.pubsub_numsub("robochef:queue:bell")[0][1])
    worker.process.stdin.close()
    assert worker.process.wait(30) in (0, -15)


def test_a_worker_with_another_bundle_or_job_format_is_named(settings):
    status = read_status(settings)
    [ours] = status.workers
    assert status.mismatches() == [] and status.fault("worker") is None
    old = WorkerReport(host="attic", pid=7, bundle="older", job_format=0)
    format, bundle = Status(**dict(status) | {"workers": [ours, old]}).mismatches()
    assert "attic reads job format 0" in format and "older on attic" in bundle and ours.bundle in bundle
