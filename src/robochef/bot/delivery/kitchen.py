"""The one way in to the queue, so that no request can go without its owner's profile."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Sequence

import discord

from robochef.bot.cards.card import Card
from robochef.bot.delivery.courier import Courier
from robochef.bot.delivery.order import Address, Order
from robochef.bot.delivery.presenter import Presenter
from robochef.bot.interface.draft import Draft, say
from robochef.bot.interface.errors import NETWORK_ERRORS, describe
from robochef.bot.interface.responding import respond
from robochef.bot.interface.text import caption
from robochef.bot.profiles.profile import Profile, Profiles
from robochef.core.batch.output import BatchFormat
from robochef.core.batch.rows import Row
from robochef.core.errors import Refusal
from robochef.core.kitchen.forms import dish_names
from robochef.core.naming.matcher import find_food
from robochef.core.naming.seeds import read_seeds
from robochef.core.recipe import Recipe
from robochef.core.requests import (
    MakeitRequest,
    MealPlanRequest,
    PairingsRequest,
    ReadRequest,
    RecipeRequest,
    Request,
    Restricted,
    SubstituteRequest,
    SwapRequest,
)
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine, Method, term_key
from robochef.workers.client import QueueClient

log = logging.getLogger(__name__)


class Kitchen:
    def __init__(self, queue: QueueClient, profiles: Profiles, presenter: Presenter, courier: Courier) -> None:
        self._queue, self._profiles, self._presenter, self._courier = queue, profiles, presenter, courier

    async def order(
        self,
        interaction: discord.Interaction,
        request: Request,
        private: bool = False,
        card: Card | None = None,
        pick: str | None = None,
    ) -> None:
        """Answer an interaction with the result of a request, which may have been made from a card."""
        responder = respond(interaction)
        responder.expect(private)
        profile = await self._profiles.get(interaction.user.id)
        order, applied = _prepare(Address.of(interaction), request, profile, card)
        if not private and await _bound_to_fail(applied):
            # A private "thinking…" takes its error as an edit, which no crash or retry can show twice.
            responder.expect(private=True)
        order.address, order.pick = Address.of(interaction), pick
        await self._accept(interaction, self._submit(str(interaction.id), applied, order), responder.defer)

    async def order_by_message(
        self, message: discord.Message, request: Request, summary: str, card: Card | None
    ) -> None:
        profile = await self._profiles.get(message.author.id)
        order, applied = _prepare(Address.replying_to(message), request, profile, card)
        order.summary = summary
        await self._submit(str(message.id), applied, order)

    async def order_batch(
        self, interaction: discord.Interaction, rows: Sequence[Row], format: BatchFormat, waiting: Draft
    ) -> None:
        profile = await self._profiles.get(interaction.user.id)
        address = Address.of(interaction)
        personal = [*profile.musts, *profile.dislikes]
        order = Order(address=address, personal=personal, musts=profile.musts, format=format)
        applied = await asyncio.to_thread(lambda: [_apply_to_row(profile, row) for row in rows])
        submit = self._queue.submit_batch(str(interaction.id), applied, address.owner, "Batch", order.dump())
        await self._accept(interaction, submit, lambda: respond(interaction).answer(waiting))

    async def serve(
        self, interaction: discord.Interaction, recipe: Recipe, private: bool = True, like: Card | None = None
    ) -> None:
        """Answer with a card for a recipe that needs no cooking."""
        responder = respond(interaction)
        responder.expect(private)
        profile = await self._profiles.get(interaction.user.id)
        order = Order(address=Address.of(interaction), musts=profile.musts)
        if like:
            order.origin, order.first, order.group = like.origin, like.first, like.group
        answer = await self._presenter.present(str(interaction.id), recipe, order)
        await responder.answer(answer.draft.under(answer.asides) if private else answer.draft, private)
        if answer.asides and not private:
            await responder.answer(say("\n".join(answer.asides)))

    async def _submit(self, ticket: str, request: Request, order: Order) -> None:
        await self._queue.submit(ticket, request, order.address.owner, caption(order.title), order.dump())

    async def _accept(
        self, interaction: discord.Interaction, submit: Awaitable[object], acknowledge: Callable[[], Awaitable[object]]
    ) -> None:
        """The request is stored before Discord hears of it, so a crash can't leave a "thinking…" that never ends."""
        async with self._courier.turns[str(interaction.id)]:
            await submit
            try:
                await acknowledge()
            except NETWORK_ERRORS as error:
                log.warning("An accepted request was not acknowledged, and will be answered later: %s", describe(error))


def _prepare(address: Address, request: Request, profile: Profile, card: Card | None) -> tuple[Order, Request]:
    order = Order(
        address=address,
        stated=_stated(request),
        personal=profile.avoids(request),
        musts=profile.musts,
        title=_title(request),
        origin=request if isinstance(request, RecipeRequest) else None,
        plan=request if isinstance(request, MealPlanRequest) else None,
    )
    if card:
        order.group = card.group
        if card.owner == address.user and not order.origin:
            # Their own card is already in the units that they chose for it.
            profile = profile.model_copy(update={"units": card.recipe.units})
        if isinstance(request, ReadRequest):
            request = _resize(request, card, order)
    return order, profile.apply(request, order.group)


def _resize(request: ReadRequest, card: Card, order: Order) -> ReadRequest:
    """Rounding adds up, so each change of servings or units starts again from the first recipe."""
    first = card.first or card.recipe
    units = request.units or (card.recipe.units if card.first else None)
    if request.have:
        return request.model_copy(update={"recipe": first, "units": units})
    order.first = first
    if card.origin:
        asked = {"servings": request.servings or card.origin.servings, "units": request.units or card.origin.units}
        order.origin = card.origin.model_copy(update=asked)
    servings = request.servings or (card.recipe.servings if card.recipe.servings != first.servings else None)
    return request.model_copy(update={"recipe": first, "units": units, "servings": servings})


async def _bound_to_fail(request: Request) -> bool:
    """Whether a recipe's seeds are unknown or break its rules. The worker says how, and offers a swap."""
    if not isinstance(request, RecipeRequest):
        return False
    foods = [food for food in map(find_food, request.ingredients) if food]
    if len(foods) < len(request.ingredients):
        try:
            foods = (await asyncio.to_thread(read_seeds, request.ingredients, dish_names())).foods
        except Refusal:
            return True
    return not all(map(Restrictions.of(request.diet, request.avoid).around(foods).allows, foods))


def _stated(request: Request) -> list[str]:
    source = getattr(request, "recipe", None)
    words = list(source.restrictions) if isinstance(source, Recipe) else []
    if isinstance(request, Restricted):
        words += Restrictions.of(request.diet, request.avoid).words
    if isinstance(request, MakeitRequest) and term_key(request.style) not in list(Cuisine):
        # A style that is no restriction is a blend of cuisines.
        with contextlib.suppress(Refusal):
            words += Restrictions.of(avoid=[request.style]).words
    return words


def _title(request: Request) -> str:
    match request:
        case PairingsRequest():
            return f"Good with {', '.join(request.ingredients)}"
        case SubstituteRequest():
            return f"Instead of {request.food}"
        case MealPlanRequest():
            return f"{request.days}-day meal plan"
        case MakeitRequest():
            return f"Make it {request.style}"
        case SwapRequest():
            return f"Swap the {request.food}"
        case RecipeRequest():
            return f"Recipe with {', '.join(request.ingredients) or 'anything'}"
    return "Recipes"


def _apply_to_row(profile: Profile, row: Row) -> Row:
    if row.request is None:
        return row
    if getattr(row.request, "method", None) is Method.PAPER:
        return row._replace(request=None, error="The paper method is only for the command line.")
    try:
        return row._replace(request=profile.apply(row.request))
    except Refusal as refusal:
        return row._replace(request=None, error=str(refusal))
