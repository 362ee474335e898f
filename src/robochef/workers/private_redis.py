"""The Redis server that the commands of one ROBOCHEF_HOME share. The first starts it and the last stops it.

Three file locks decide that, because the system frees a lock however its holder ends. The server itself holds
`server.lock`, every command that uses it shares `users.lock`, and `change.lock` is held to start or stop it.
"""

import fcntl
import hashlib
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Self

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from robochef.core.errors import Refusal

# macOS allows 104 bytes, and Linux 108.
LONGEST_SOCKET_PATH = 100
START_SECONDS = 60


def socket_path(home: Path) -> Path:
    path = home / "redis" / "redis.sock"
    if len(os.fsencode(path)) <= LONGEST_SOCKET_PATH:
        return path
    folder = Path("/tmp") / f"robochef-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    if found.st_uid != os.getuid() or found.st_mode & 0o077:
        raise Refusal(f"{folder} is open to other users: remove it, or choose a shorter ROBOCHEF_HOME.")
    return folder / f"{hashlib.sha256(os.fsencode(home)).hexdigest()[:16]}.sock"


def server_program() -> str:
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if not program:
        raise Refusal(
            "Redis is not installed: run `sudo apt-get install redis-server` or `brew install redis`, or set REDIS_URL."
        )
    return program


def try_lock(file: IO[bytes]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


class PrivateRedis:
    def __init__(self, home: Path) -> None:
        self._folder = home / "redis"
        self._socket = socket_path(home)
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            try:
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._users = stack.enter_context((self._folder / "users.lock").open("ab"))
            except OSError as error:
                raise Refusal(f"I can't write to {self._folder} ({error.strerror}): set ROBOCHEF_HOME.") from None
            fcntl.flock(self._users, fcntl.LOCK_SH)
            stack.callback(self._leave)
            self.ensure()
            self._exit = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._exit.close()

    def ensure(self) -> bool:
        """Start the server unless it is running. True if it had to be started."""
        with self._locked("change.lock"):
            with (self._folder / "server.lock").open("ab") as lock:
                if not try_lock(lock):
                    return False
                self._start(lock)
            self._wait_until_ready()
        return True

    def flush(self) -> None:
        """Put what the server has written on the disk, where a power cut can't take it."""
        for path in self._folder.rglob("*.aof"):
            with suppress(FileNotFoundError), path.open("rb") as file:
                os.fsync(file.fileno())

    def compact(self) -> None:
        """Rewrite the server's log in the background, which takes erased and expired records off the disk."""
        with suppress(redis.RedisError), self._connection() as connection:
            connection.bgrewriteaof()

    @contextmanager
    def _locked(self, name: str) -> Iterator[None]:
        with (self._folder / name).open("ab") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield

    def _connection(self) -> redis.Redis:
        return redis.Redis(unix_socket_path=str(self._socket), protocol=2, retry=Retry(NoBackoff(), 0))

    def _start(self, lock: IO[bytes]) -> None:
        if self._process:
            self._process.wait()
        options = {
            "port": "0",
            "unixsocket": str(self._socket),
            "unixsocketperm": "600",
            "save": "",
            "appendonly": "yes",
            # Each write is in the file before it is confirmed, which `everysec` doesn't promise, and `flush` takes it
            # to the disk. `always` would make a request wait for the disk four times.
            "appendfsync": "no",
            # The log is read at every start, so it is kept short.
            "auto-aof-rewrite-min-size": "8mb",
            "loglevel": "warning",
        }
        with (self._folder / "redis.log").open("wb") as log:
            self._process = subprocess.Popen(
                [server_program(), *(word for name, value in options.items() for word in (f"--{name}", value))],
                cwd=self._folder,
                env={name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[lock.fileno()],
                start_new_session=True,
                umask=0o077,
            )

    def _wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while self._process and self._process.poll() is None and time.monotonic() < deadline:
            with suppress(redis.ConnectionError), self._connection() as connection:
                connection.ping()
                return
            time.sleep(0.01)
        raise Refusal(f"Redis did not start: the cause is at the end of {self._folder / 'redis.log'}.")

    def _leave(self) -> None:
        with self._locked("change.lock"):
            last = try_lock(self._users)
            self._users.close()
            if not last:
                return
            with suppress(redis.RedisError), self._connection() as connection:
                connection.shutdown()
                with self._locked("server.lock"):
                    if self._process:
                        self._process.wait()
