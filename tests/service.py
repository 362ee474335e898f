"""Fixtures that give a test a real, private Redis and a real worker process. `conftest.py` loads them."""

import sys
import time
from contextlib import contextmanager

import pytest

from tests import seeded

GENEROUS = {f"{who}_{what}": 100_000 for who in ("user", "server") for what in ("waiting", "per_minute")}


def eventually(condition, seconds=60):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.05)
    return value


@contextmanager
def private_redis(home):
    from robochef.workers.connection import redis_url
    from robochef.workers.private_redis import PrivateRedis
    from robochef.workers.settings import BotSettings

    with PrivateRedis(home):
        url = redis_url(BotSettings(_env_file=None, home=home, redis_url=None))
        yield BotSettings(_env_file=None, home=home, redis_url=url, discord_token=None, **GENEROUS)


def emptied(settings):
    from robochef.workers.connection import connect

    with connect(settings) as connection:
        ours = [key for key in connection.scan_iter(count=1000) if not key.startswith("rq:worker")]
        if ours:
            connection.delete(*ours)
    return settings


@pytest.fixture(scope="session")
def working_service(tmp_path_factory):
    from robochef.workers.health import read_status
    from robochef.workers.supervisor import stop, worker_child

    with private_redis(tmp_path_factory.mktemp("service")) as settings:
        worker = worker_child(settings.model_copy(update={"log_level": "warning"}))
        worker.program = (sys.executable, "-P", seeded.__file__)
        worker.keep_running()
        try:
            eventually(lambda: worker.process.poll() is not None or read_status(settings).workers)
            assert worker.process.poll() is None, "the worker did not start"
            yield settings
        finally:
            stop([worker], seconds=10)


@pytest.fixture(scope="session")
def idle_service(tmp_path_factory):
    with private_redis(tmp_path_factory.mktemp("idle")) as settings:
        yield settings


@pytest.fixture
def settings(working_service):
    """Settings for an empty Redis that has one worker, which always gives a request the same answer."""
    return emptied(working_service)


@pytest.fixture
def idle_settings(idle_service):
    """Settings for an empty Redis that has no worker."""
    return emptied(idle_service)


@pytest.fixture
def service_env(settings):
    """The environment in which a command uses the Redis that has a worker."""
    return settings.environment()


@pytest.fixture
async def queue(settings):
    from robochef.workers.client import QueueClient

    async with QueueClient(settings) as client:
        yield client


@pytest.fixture
async def idle_queue(idle_settings):
    from robochef.workers.client import QueueClient

    async with QueueClient(idle_settings) as client:
        yield client
