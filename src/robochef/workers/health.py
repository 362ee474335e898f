"""The state of the whole service, as Redis knows it."""

import json
from typing import Any, Self

from robochef.core.recipe import Record
from robochef.workers.connection import connect, script, step
from robochef.workers.settings import Settings


class WorkerReport(Record):
    host: str
    pid: int
    bundle: str
    job_format: int


class Status(Record):
    workers: list[WorkerReport]
    bot: bool
    job_format: int
    waiting: int
    running: int
    batch_rows: int
    undelivered: int
    set_aside: int
    totals: dict[str, float]

    @classmethod
    def from_reply(cls, reply: Any) -> Self:
        workers, figures = reply
        return cls.model_validate(json.loads(figures) | {"workers": [json.loads(worker) for worker in workers]})

    @property
    def ready_workers(self) -> list[WorkerReport]:
        """The workers that can read the jobs being sent."""
        return [worker for worker in self.workers if worker.job_format == self.job_format]

    def fault(self, role: str, host: str | None = None) -> str | None:
        """Why the bot, or the workers of one host or of any, are not doing their job."""
        if role == "bot":
            return None if self.bot else "No bot is delivering results: start `robochef up` or `robochef bot`."
        if any(host in (None, worker.host) for worker in self.ready_workers):
            return None
        return f"No worker is taking jobs{f' on {host}' if host else ''}: start `robochef up` or `robochef worker`."

    def mismatches(self) -> list[str]:
        """A sentence for each way in which the workers differ from the bot or from each other."""
        found = [
            f"The worker {worker.pid} on {worker.host} reads job format {worker.job_format}, but jobs are sent in "
            f"format {self.job_format}, so it takes none: install the same version everywhere."
            for worker in self.workers
            if worker.job_format != self.job_format
        ]
        hosts = {worker.bundle: worker.host for worker in self.workers}
        if len(hosts) > 1:
            listed = ", ".join(f"{bundle} on {host}" for bundle, host in sorted(hosts.items()))
            found.append(
                f"The workers have different model bundles ({listed}), so one seed can give different recipes: "
                "install the same version everywhere."
            )
        return found


def read_status(settings: Settings) -> Status:
    """The status at once, or a Refusal: unlike the queue's client, this doesn't wait for Redis to come back."""
    with connect(settings) as connection:
        return Status.from_reply(connection.eval(script(), 0, *step("status")))
