"""Keeps child processes running, and stops them in order."""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from robochef.core.errors import Refusal
from robochef.workers.settings import Settings

log = logging.getLogger(__name__)

ROBOCHEF = (sys.executable, "-P", "-m", "robochef")
# The exit status of a role whose set-up is wrong, which a restart would not mend.
MISCONFIGURED = os.EX_CONFIG
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "VECLIB_MAXIMUM_THREADS": "1"}


@dataclass
class Child:
    role: str
    environment: dict[str, str] = field(repr=False)
    # The pause before a restart doubles up to this, and starts over once the child has lived for as long.
    longest_pause: float
    program: Sequence[str] = ROBOCHEF
    process: subprocess.Popen[bytes] | None = None
    _started: float = 0
    _pause: float = 0
    _due: float = 0

    def keep_running(self) -> None:
        now = time.monotonic()
        if self.process and self.process.poll() is not None:
            status = self.process.returncode
            self.wait(0)
            if status == MISCONFIGURED:
                raise Refusal(f"The {self.role} could not start, for the reason above.")
            steady = now - self._started >= self.longest_pause
            self._pause = 0 if steady else min(max(2 * self._pause, 0.25), self.longest_pause)
            self._due = now + self._pause
            log.warning("The %s ended and will be restarted", self.role, extra={"status": status, "pause": self._pause})
        if not self.process and now >= self._due:
            self._started = now
            # Its own session keeps Ctrl-C from it, and the pipe tells it when this process is gone.
            self.process = subprocess.Popen(
                [*self.program, self.role, "--supervised"],
                env=self.environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                start_new_session=True,
            )

    def wait(self, seconds: float) -> None:
        """Wait for the process to end, and kill it if it doesn't."""
        if self.process:
            with self.process:
                try:
                    self.process.wait(seconds)
                except subprocess.TimeoutExpired:
                    self.process.kill()
            self.process = None


def worker_child(settings: Settings) -> Child:
    return Child("worker", settings.environment() | ONE_THREAD, longest_pause=4)


def bot_child() -> Child:
    # Discord resets the token of a bot that connects 1,000 times in a day.
    return Child("bot", dict(os.environ), longest_pause=300)


def stop(children: Sequence[Child], seconds: float) -> None:
    """Ask the children to finish what they hold, and give them this long."""
    deadline = time.monotonic() + seconds
    for child in children:
        if child.process:
            child.process.terminate()
    for child in children:
        child.wait(max(0, deadline - time.monotonic()))


def stop_signals() -> list[signal.Signals]:
    """What asks a supervisor to stop. Under nohup, the loss of the terminal doesn't."""
    hangup = [signal.SIGHUP] if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN else []
    return [signal.SIGTERM, *hangup]


def stop_with_parent() -> None:
    """In a child: drain and stop when the supervisor is gone, however it ended."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()
