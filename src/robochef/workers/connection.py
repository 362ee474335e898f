"""Reaching Redis, and the script that holds the queue's atomic steps."""

import json
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import quote

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from robochef.core.errors import Refusal
from robochef.workers import keys
from robochef.workers.private_redis import socket_path
from robochef.workers.settings import Settings

# The socket timeout is above the longest blocking read.
OPTIONS: dict[str, Any] = {"protocol": 2, "socket_timeout": 10, "socket_connect_timeout": 3}
RETRY_PAUSE = 0.2
UNREACHABLE = (redis.ConnectionError, redis.TimeoutError)


def redis_url(settings: Settings) -> str:
    if settings.redis_url:
        return settings.redis_url.get_secret_value()
    return f"unix://{quote(str(socket_path(settings.home)))}"


def connect(settings: Settings) -> redis.Redis:
    """A blocking connection that has answered once, or a Refusal that says how to get one."""
    try:
        connection = redis.Redis.from_url(
            redis_url(settings), decode_responses=True, retry=Retry(NoBackoff(), 0), **OPTIONS
        )
        connection.ping()
    except redis.BusyLoadingError:
        pass
    except redis.AuthenticationError:
        raise Refusal(
            "Redis refused the password: put the right one in REDIS_URL, as redis://:password@host."
        ) from None
    except TypeError:
        raise Refusal("REDIS_URL has an option that Redis clients don't know: check what follows its '?'.") from None
    except redis.RedisError as error:
        if not settings.redis_url:
            raise Refusal("No Redis is running: start `robochef up`, or set REDIS_URL to a server of yours.") from None
        cause = str(error).rstrip(".")
        raise Refusal(f"I can't use the Redis in REDIS_URL ({cause}): start it, or unset REDIS_URL.") from None
    return connection


@cache
def script() -> str:
    names = ("QUEUE", "RQ_QUEUE", "JOB_FORMAT", "RESULT_SECONDS", "DELIVERED_SECONDS")
    constants = "".join(f"local {name} = {json.dumps(getattr(keys, name))} " for name in names)
    return constants + files(__package__).joinpath("queue.lua").read_text(encoding="utf-8")


def step(name: str, **arguments: Any) -> list[str]:
    """The script's arguments for one step."""
    return [name, json.dumps(arguments)]
