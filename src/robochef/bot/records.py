"""The bot's records in Redis. docs/privacy.md lists them with their lifetimes."""

import asyncio
import time
from collections.abc import Callable, Mapping
from typing import Literal, TypeVar
from weakref import WeakValueDictionary

from pydantic import BaseModel, ValidationError
from redis.asyncio import Redis
from redis.asyncio.client import Pipeline

from robochef.core.errors import Refusal

PASSING = "robochef:bot:"
DAY = 24 * 60 * 60
LONGEST_LIFE = 90 * DAY


class Stored(BaseModel):
    version: Literal[1] = 1

    def dump(self) -> str:
        return self.model_dump_json(exclude_none=True)


Kind = TypeVar("Kind", bound=Stored)


def load(kind: type[Kind], text: str | bytes) -> Kind:
    try:
        return kind.model_validate_json(text)
    except ValidationError:
        raise Refusal(
            f"A saved {kind.__name__.lower()} is damaged or comes from a newer version of me, so I have stopped rather "
            "than go on without it. Please tell whoever runs this bot."
        ) from None


class Locks:
    """One lock for each name, for as long as anyone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())


class Records:
    def __init__(self, redis: Redis) -> None:
        self.redis = redis
        self._locks = Locks()

    async def get(self, kind: type[Kind], key: str) -> Kind | None:
        text = await self.redis.get(key)
        return None if text is None else load(kind, text)

    async def lend(self, values: Mapping[str, tuple[str, int]], user: int | None) -> None:
        """Store texts by key, each for its number of seconds, or until the user asks to be forgotten."""
        now = time.time()
        async with self.redis.pipeline() as pipe:
            for key, (text, seconds) in values.items():
                pipe.set(key, text, ex=seconds)
            if user:
                pipe.zadd(_index(user), {key: now + seconds for key, (_, seconds) in values.items()})
                pipe.zremrangebyscore(_index(user), 0, now)
                pipe.expire(_index(user), LONGEST_LIFE)
            await pipe.execute()

    async def change(
        self, kind: type[Kind], key: str, edit: Callable[[Kind], object], absent: Callable[[], Kind]
    ) -> Kind:
        """Edit a record atomically. It keeps its lifetime, and stays as it was if `edit` raises."""

        async def attempt(pipe: Pipeline) -> Kind:
            text = await pipe.get(key)
            record = absent() if text is None else load(kind, text)
            edit(record)
            pipe.multi()
            pipe.set(key, record.dump(), keepttl=True)
            return record

        # The transaction alone is safe. Taking turns saves a crowd from retrying it over and over.
        async with self._locks[key]:
            changed: Kind = await self.redis.transaction(attempt, key, value_from_callable=True)
            return changed

    async def forget(self, user: int) -> None:
        await self.redis.delete(_index(user), *await self.redis.zrange(_index(user), 0, -1))


def _index(user: int) -> str:
    return f"{PASSING}user:{user}"
