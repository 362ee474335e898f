"""An RQ worker that doesn't fork, and that takes and finishes each job in one atomic step.

RQ's own dequeue can lose a job when it reads several queues, and its bookkeeping takes a dozen writes a job. So the
worker keeps RQ's loop, jobs, registration, signals, suspension and timeouts, and leaves those two to `queue.lua`.
"""

import logging
import os
import socket
import threading
import time
from contextlib import suppress
from types import FrameType
from typing import Any

import redis
from redis.backoff import ConstantBackoff
from redis.retry import Retry
from rq import Queue, SimpleWorker, worker_registration
from rq.exceptions import StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import JobTimeoutException

from robochef.core.errors import Refusal
from robochef.core.results import Outcome
from robochef.workers import keys
from robochef.workers.connection import OPTIONS, RETRY_PAUSE, UNREACHABLE, redis_url, script, step
from robochef.workers.health import Status, WorkerReport
from robochef.workers.settings import Settings

log = logging.getLogger(__name__)

GAVE_UP = "That request stopped a worker three times, so I have set it aside. Try it in another form."
TOO_SLOW = "That took too long, so I stopped. Try something smaller."
FAULT = "Something went wrong on my side, and it is in the log. Please try that in another form."


def _failure(sentence: str) -> str:
    return Outcome(ok=False, error=sentence).model_dump_json()


class Worker(SimpleWorker):
    def __init__(self, settings: Settings, bundle: str) -> None:
        self._settings = settings
        self._stop_requested = False
        self._resting = False
        self._warned = float("-inf")
        self._in_hand: tuple[str, float] | None = None
        self._report = WorkerReport(
            host=socket.gethostname(), pid=os.getpid(), bundle=bundle, job_format=keys.JOB_FORMAT
        )
        # redis-py copies the retry deeply, and would copy this worker with a bound method.
        retry = Retry(ConstantBackoff(RETRY_PAUSE), -1, is_retryable=lambda error: self._wait_out(error))
        connection = redis.Redis.from_url(redis_url(settings), retry=retry, **OPTIONS)
        super().__init__([keys.RQ_QUEUE], connection=connection, serializer=JSONSerializer, worker_ttl=16)
        self._script = connection.register_script(script())
        self._bell = connection.pubsub(ignore_subscribe_messages=True)

    def _wait_out(self, error: Exception) -> bool:
        """An outage of any length is waited out, with the finished job's result in hand."""
        if time.monotonic() - self._warned > 60:
            self._warned = time.monotonic()
            log.warning("Waiting for Redis: %s", error)
        return not self._stop_requested

    def _step(self, name: str, **arguments: Any) -> Any:
        return self._script(args=step(name, **arguments))

    def subscribe(self) -> None:
        self._bell.subscribe(keys.BELL)
        self._report_presence()
        for sentence in Status.from_reply(self._step("status")).mismatches():
            log.warning(sentence)
        threading.Thread(target=self._pulse, daemon=True).start()
        log.info("Worker ready", extra={"bundle": self._report.bundle})

    def dequeue_job_and_maintain_ttl(
        self, timeout: int | None, max_idle_time: int | None = None
    ) -> tuple[Job, Queue] | None:
        lease = self._settings.lease_seconds
        told = False
        while not self._stop_requested:
            while self._bell.get_message():
                pass
            claimed = self._step("claim", lease=lease, gave_up=_failure(GAVE_UP))
            if isinstance(claimed, list):
                job = Job(claimed[0].decode(), connection=self.connection, serializer=self.serializer)
                job.data = claimed[1]
                return job, self.queues[0]
            if claimed and not told:
                log.error("Jobs are sent in format %s, but this worker reads %s", claimed, keys.JOB_FORMAT)
                told = True
            self._resting = True
            self._bell.get_message(timeout=lease / 5)
            self._resting = False
        return None

    def execute_job(self, job: Job, queue: Queue) -> None:
        started = time.monotonic()
        self._in_hand = job.id, started
        try:
            with self.death_penalty_class(self._settings.job_seconds, JobTimeoutException):
                ending, outcome = "answered", job.perform()
        except Refusal as refusal:
            ending, outcome = "refused", _failure(str(refusal))
        except JobTimeoutException:
            log.error("Job timed out", extra={"job": job.id})
            ending, outcome = "faulted", _failure(TOO_SLOW)
        except Exception:
            log.exception("Job failed", extra={"job": job.id})
            ending, outcome = "faulted", _failure(FAULT)
        self._in_hand = None
        seconds = time.monotonic() - started
        self._step("finish", job=job.id, ending=ending, outcome=outcome, seconds=seconds)
        level = logging.DEBUG if job.id.startswith("row") else logging.INFO
        log.log(level, "Job done", extra={"job": job.id, "ending": ending, "ms": round(seconds * 1000)})

    def heartbeat(self, timeout: int | None = None, pipeline: Any = None) -> None:
        """Left to `_pulse`, which also beats during a job and costs a request no write."""

    def _pulse(self) -> None:
        lease = self._settings.lease_seconds
        reported = time.monotonic()
        while True:
            time.sleep(min(lease / 5, 1))
            with suppress(redis.RedisError):
                if in_hand := self._in_hand:
                    job, started = in_hand
                    if time.monotonic() - started > 2 * self._settings.job_seconds:
                        log.error("Job can't be interrupted, so the worker ends", extra={"job": job})
                        os._exit(1)
                    self._step("renew", job=job, lease=lease)
                if time.monotonic() - reported >= keys.REPORT_SECONDS and not self._stop_requested:
                    self._report_presence()
                    reported = time.monotonic()

    def _report_presence(self) -> None:
        with self.connection.pipeline() as pipeline:
            pipeline.hset(self.key, mapping=self.serialize() | {"about": self._report.model_dump_json()})
            pipeline.expire(self.key, keys.PRESENCE_SECONDS)
            worker_registration.register(self, pipeline)
            pipeline.execute()

    def request_stop(self, signum: int, frame: FrameType | None) -> None:
        """Finish the job in hand, and take no other."""
        self._stop_requested = True
        if self._resting:
            self._resting = False
            raise StopRequested

    def teardown(self) -> None:
        self._stop_requested = True
        with suppress(*UNREACHABLE):
            self.register_death()  # type: ignore[no-untyped-call]
        log.info("Worker stopped")
