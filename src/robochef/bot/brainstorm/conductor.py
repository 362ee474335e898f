"""Moving one brainstorm along and keeping its message true.

Everything is decided from the stored state, so after a restart a new conductor carries on from any phase.
"""

import asyncio
import contextlib
import time
from collections.abc import Callable

from robochef.bot.brainstorm.board import render_board
from robochef.bot.brainstorm.session import Brainstorm, Phase
from robochef.bot.brainstorm.store import Expired
from robochef.bot.brainstorm.table import Table, Uncookable
from robochef.bot.cards.card import Card
from robochef.bot.interface.errors import explain
from robochef.bot.services import Services
from robochef.core.arithmetic.scaling import scale

# Discord allows five edits in five seconds. However many people press, the message changes at most this often.
EDIT_GAP = 1.25
RETRY_SECONDS = 5


class Conductor:
    def __init__(self, services: Services, state: Brainstorm) -> None:
        self._services, self._id = services, state.id
        self.host, self.server = state.host, state.server
        self._woken = asyncio.Event()
        self._drawn: object = None
        self._next_edit = time.monotonic() + EDIT_GAP
        self._paired: tuple[object, list[str]] = (None, [])

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        """Until the brainstorm is over and its last picture has gone out."""
        while True:
            await asyncio.sleep(self._next_edit - time.monotonic())
            self._woken.clear()
            try:
                wait = await self._turn()
            except Expired:
                return
            except Exception as error:
                wait = RETRY_SECONDS
                await self._stalled(explain(error))
            if wait is None and not self._woken.is_set():
                return
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._woken.wait()

    async def _stalled(self, why: str) -> None:
        with contextlib.suppress(Exception):
            state = await self._services.brainstorms.get(self._id)
            await self._draw(state.model_copy(update={"notice": why}), [])

    async def _turn(self) -> float | None:
        """Do all that is due and redraw. Gives the seconds until the timer, or None when nothing is left to do."""
        state = await self._services.brainstorms.get(self._id)
        while not state.over:
            table = Table(self._services.queue, state, await self._services.profiles.musts(state.members))
            try:
                edit = await self._due(state, table)
            except Uncookable as refusal:
                edit = _failing(str(refusal))
            if not edit:
                await self._draw(state, await self._pairings(state, table))
                return max(state.deadline - time.time(), 0)
            state = await self._services.brainstorms.change(self._id, edit)
        await self._draw(state, [])
        await self._services.brainstorms.change(self._id, lambda now: vars(now).update(shown=True, token=None))
        return None

    async def _due(self, state: Brainstorm, table: Table) -> Callable[[Brainstorm], object] | None:
        """The next change to make, if any. People go on pressing meanwhile, so it is applied to the latest state."""
        if state.phase is Phase.COOKING:
            candidates = await table.candidates()
            return lambda now: now.offer(candidates)
        for index, recipe in enumerate(state.candidates):
            if not table.suits(recipe):
                return await self._mend(index, state, table)
        if state.phase is Phase.COUNTING:
            return await self._declare(state, table)
        return (lambda now: now.close(state.phase)) if time.time() >= state.deadline else None

    async def _mend(self, index: int, state: Brainstorm, table: Table) -> Callable[[Brainstorm], object]:
        adjusted = await table.adjusted(state.candidates[index])
        recipe = adjusted or await table.replacement()
        return lambda now: now.replace(index, recipe, same_dish=bool(adjusted))

    async def _declare(self, state: Brainstorm, table: Table) -> Callable[[Brainstorm], object]:
        winner = scale(state.candidates[state.leader()], state.diners)
        card = Card(id=state.id, recipe=winner, group=table.musts.words)
        await self._services.cards.put(card, None, state.channel)

        def declare(now: Brainstorm) -> None:
            # Anyone who has joined or vetoed since the check is checked for first.
            if now.members == state.members:
                now.phase, now.winner = Phase.DONE, winner

        return declare

    async def _pairings(self, state: Brainstorm, table: Table) -> list[str]:
        if state.phase is not Phase.GATHERING or state.base:
            return []
        asked = (state.pot, table.rules)
        if asked != self._paired[0]:
            self._paired = (asked, await table.pairings())
        return self._paired[1]

    async def _draw(self, state: Brainstorm, pairings: list[str]) -> None:
        draft = render_board(state, pairings)
        picture = ([embed.to_dict() for embed in draft.embeds], draft.files)
        if picture != self._drawn:
            try:
                if await self._services.post.redraw(state.token, state.channel, state.message, draft):
                    self._drawn = picture
            finally:
                self._next_edit = time.monotonic() + EDIT_GAP


def _failing(why: str) -> Callable[[Brainstorm], None]:
    return lambda now: now.fail(why)
