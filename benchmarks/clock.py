"""What time is measured in, and on which cores."""

import os
import resource
import time
from contextlib import contextmanager
from typing import NamedTuple


class Sample(NamedTuple):
    seconds: float
    answered: bool


class Clock:
    """The time on the wall, or the CPU time of this process, its finished commands and the processes in `watched`."""

    def __init__(self, cpu):
        self.cpu, self.watched = cpu, []

    def now(self):
        if not self.cpu:
            return time.perf_counter()
        # This is the id that Linux gives a process's CPU clock, which Python has no call for.
        others = sum(time.clock_gettime(~pid << 3 | 2) for pid in self.watched)
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) + others

    async def time(self, work):
        """`work` tells whether its request was answered, and not refused."""
        start = self.now()
        answered = await work
        return Sample(self.now() - start, answered)


CAN_PIN = hasattr(os, "sched_setaffinity")


@contextmanager
def pinned(cores):
    """Hold this process, and all that it starts, to this many cores."""
    if not CAN_PIN:
        yield
        return
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[-cores:])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)
