"""Turning a finished ticket into the messages that answer it."""

import asyncio
import io
from collections.abc import Sequence
from typing import NamedTuple

from robochef.bot.cards.card import Card, Cards, Collection
from robochef.bot.cards.render import render_card, render_collection, render_foods
from robochef.bot.delivery.order import Order
from robochef.bot.interface.draft import Draft, say
from robochef.bot.interface.text import counted
from robochef.bot.profiles.discretion import Discretion, warnings
from robochef.core.batch.output import BatchFormat, write_batch
from robochef.core.recipe import Recipe
from robochef.core.results import FoodList, Outcome, RecipeSet, Result
from robochef.workers.client import QueueClient
from robochef.workers.tickets import Ticket

SHOWN_ERRORS = 3


class Answer(NamedTuple):
    draft: Draft
    failed: bool = False
    # What only the person who asked may see.
    asides: Sequence[str] = ()


def screened(result: Result, order: Order) -> tuple[Result, list[str]]:
    """What anyone may see of a result, and what its owner must be told besides."""
    own = Discretion(order.personal, order.stated)
    shown = Discretion(order.group, order.stated).screen(own.screen(result))
    recipes = [result] if isinstance(result, Recipe) else result.recipes if isinstance(result, RecipeSet) else []
    told = [warning for recipe in recipes for warning in warnings(recipe, order.musts)]
    return shown, list(dict.fromkeys([*told, *own.withheld]))


class Presenter:
    def __init__(self, queue: QueueClient, cards: Cards) -> None:
        self._queue, self._cards = queue, cards

    async def answer(self, ticket: Ticket, order: Order, name: str) -> Answer:
        if order.format:
            outcomes = await self._queue.results(ticket.id)
            cancelled = bool(ticket.progress and ticket.progress.cancelled)
            return await asyncio.to_thread(_batch, outcomes, order, order.format, cancelled)
        outcome = ticket.outcome or Outcome(ok=False)
        if outcome.result is None:
            error = outcome.error or "That result has expired. Please ask again."
            if Discretion(order.group, [*order.stated, *order.personal]).reveals(error):
                error = "I can't make that so that it suits everyone who was in the brainstorm."
            return Answer(say(error), failed=True)
        return await self.present(name, outcome.result, order)

    async def present(self, name: str, result: Result, order: Order) -> Answer:
        """Whatever its controls will need is stored under `name` first."""
        address = order.address
        result, asides = screened(result, order)
        if isinstance(result, FoodList):
            draft = render_foods(order.title, result, order.pick)
        elif isinstance(result, RecipeSet):
            collection = Collection(id=name, title=order.title, recipes=result)
            await self._cards.put(collection, address.user)
            draft = render_collection(collection)
        else:
            history = {"origin": order.origin, "first": order.first, "group": order.group}
            card = Card(id=name, recipe=result, owner=address.user, private=address.ephemeral).model_copy(
                update=history
            )
            await self._cards.put(card, address.user, None if address.ephemeral else address.channel)
            draft = render_card(card)
        return Answer(draft.under(filter(None, [order.summary])), asides=asides)


def _batch(outcomes: list[Outcome], order: Order, format: BatchFormat, cancelled: bool) -> Answer:
    errors = [outcome.error or "" for outcome in outcomes if not outcome.ok]
    asides = []
    for index, outcome in enumerate(outcomes):
        if outcome.result:
            result, told = screened(outcome.result, order)
            outcomes[index] = outcome.model_copy(update={"result": result})
            asides += [f"Result {index + 1}: {text}" for text in told]
    out = io.BytesIO()
    write_batch(outcomes, format, out)
    done = f"{len(outcomes) - len(errors):,} of {counted(len(outcomes), 'row')} done"
    lines = [f"Batch {'cancelled' if cancelled else 'finished'}: {done}."]
    if errors and not cancelled:
        more = len(errors) - SHOWN_ERRORS
        lines += errors[:SHOWN_ERRORS] + ([f"The file has {counted(more, 'more error')}."] if more > 0 else [])
    draft = Draft(files={f"robochef-batch{format.suffix}": out.getvalue()}).under(asides).under(lines)
    return Answer(draft)
