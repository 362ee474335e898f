"""Brainstorms in Redis."""

import contextlib
import time
from collections.abc import Callable
from typing import NoReturn

from robochef.bot.brainstorm.session import Brainstorm
from robochef.bot.records import DAY, PASSING, Records
from robochef.core.errors import Refusal

LIFETIME = 7 * DAY
# The ids of all that are stored, scored by when they expire.
REGISTER = PASSING + "brainstorms"


class Expired(Refusal):
    pass


def _expired() -> NoReturn:
    raise Expired("That brainstorm is too old to go on with. Start a new one with /brainstorm.")


class Brainstorms:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def create(self, state: Brainstorm) -> None:
        async with self._records.redis.pipeline() as pipe:
            pipe.set(_key(state.id), state.dump(), ex=LIFETIME)
            pipe.zadd(REGISTER, {state.id: time.time() + LIFETIME})
            pipe.zremrangebyscore(REGISTER, 0, time.time())
            pipe.expire(REGISTER, LIFETIME)
            await pipe.execute()

    async def get(self, brainstorm_id: str) -> Brainstorm:
        return await self._records.get(Brainstorm, _key(brainstorm_id)) or _expired()

    async def change(self, brainstorm_id: str, edit: Callable[[Brainstorm], object]) -> Brainstorm:
        return await self._records.change(Brainstorm, _key(brainstorm_id), edit, _expired)

    async def everything(self) -> list[Brainstorm]:
        found = []
        for brainstorm_id in await self._records.redis.zrange(REGISTER, 0, -1):
            with contextlib.suppress(Refusal):
                found.append(await self.get(str(brainstorm_id)))
        return found

    async def forget(self, user: int) -> list[Brainstorm]:
        """The brainstorms that the user was taken out of."""

        def erase(state: Brainstorm) -> None:
            state.members.pop(user, None)
            if state.host == user:
                state.host = None

        theirs = [state for state in await self.everything() if user in state.members or user == state.host]
        return [await self.change(state.id, erase) for state in theirs]


def _key(brainstorm_id: str) -> str:
    return f"{PASSING}brainstorm:{brainstorm_id}"
