"""Turning a finished ticket into the messages that answer it."""

import asyncio
import io
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from robochef.bot.cards.card import Card, Cards, Collection
from robochef.bot.cards.render import render_card, render_collection, render_foods
from robochef.bot.delivery.order import Order
from robochef.bot.interface.draft import Draft, say
from robochef.bot.profiles.discretion import Discretion, warnings
from robochef.core.batch.output import BatchFormat, write_batch
from robochef.core.prose import counted
from robochef.core.recipe import Recipe
from robochef.core.results import FoodList, Outcome, RecipeSet, Result
from robochef.workers.client import QueueClient
from robochef.workers.tickets import Ticket

SHOWN_ERRORS = 3
PAGE = 50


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
            file = _BatchFile(order)
            while page := await self._queue.results(ticket.id, len(file.rows), PAGE):
                await asyncio.to_thread(file.add, page)
            cancelled = bool(ticket.progress and ticket.progress.cancelled)
            return Answer(await asyncio.to_thread(file.draft, order.format, cancelled))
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
        channel = None if address.ephemeral else address.channel
        result, asides = screened(result, order)
        if isinstance(result, FoodList):
            draft = render_foods(order.title, result, order.pick)
        elif isinstance(result, RecipeSet):
            collection = Collection(id=name, title=order.title, recipes=result, plan=order.plan)
            await self._cards.put(collection, address.user, channel if order.plan else None)
            draft = render_collection(collection)
        else:
            history = {"origin": order.origin, "first": order.first, "group": order.group}
            card = Card(id=name, recipe=result, owner=address.user, private=address.ephemeral).model_copy(
                update=history
            )
            await self._cards.put(card, address.user, channel)
            draft = render_card(card)
        return Answer(draft.under(filter(None, [order.summary])), asides=asides)


class _BatchFile:
    """A batch's outcomes, gathered a page at a time and held as JSON, which is far smaller than parsed recipes."""

    def __init__(self, order: Order) -> None:
        self._order = order
        self.rows: list[str] = []
        self._errors: list[str] = []
        # Each private word, with the numbers of the results that it is about.
        self._asides: dict[str, list[str]] = defaultdict(list)

    def add(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            if outcome.result:
                result, told = screened(outcome.result, self._order)
                outcome = Outcome(ok=True, result=result)
                for text in told:
                    self._asides[text].append(str(len(self.rows) + 1))
            else:
                self._errors.append(outcome.error or "")
            self.rows.append(outcome.model_dump_json())

    def draft(self, format: BatchFormat, cancelled: bool) -> Draft:
        out = io.BytesIO()
        write_batch(map(Outcome.model_validate_json, self.rows), format, out)
        done = f"{len(self.rows) - len(self._errors):,} of {counted(len(self.rows), 'row')} done"
        lines = [f"Batch {'cancelled' if cancelled else 'finished'}: {done}."]
        if not cancelled:
            more = len(self._errors) - SHOWN_ERRORS
            lines += self._errors[:SHOWN_ERRORS] + [f"The file has {counted(more, 'more error')}."] * (more > 0)
        lines += [f"{text} (result {', '.join(numbers)})" for text, numbers in self._asides.items()]
        return Draft(files={f"robochef-batch{format.suffix}": out.getvalue()}).under(lines)
