"""What lies behind a card's controls."""

import discord

from robochef.bot.records import DAY, LONGEST_LIFE, PASSING, Records, Stored
from robochef.core.errors import Refusal
from robochef.core.recipe import Recipe
from robochef.core.requests import MealPlanRequest, RecipeRequest
from robochef.core.results import RecipeSet

# Marks a channel's last id as that of a plan.
_PLAN = "plan:"


class Card(Stored):
    """No profile's words are here: each press applies the profile of the person who presses."""

    id: str
    recipe: Recipe
    owner: int | None = None
    private: bool = False
    # The request that "Another" repeats, as it was typed.
    origin: RecipeRequest | None = None
    # The recipe before any change of servings or units.
    first: Recipe | None = None
    # The restrictions of the group that brainstormed it, with nothing to say whose they are.
    group: list[str] = []


class Collection(Stored):
    """A meal plan, or a file of several recipes."""

    id: str
    title: str
    recipes: RecipeSet
    # The request behind a meal plan, as it was typed.
    plan: MealPlanRequest | None = None


def _id_in(message: discord.Message, control: str) -> str | None:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    parts = ((part.custom_id or "").partition(":") for row in rows for part in row.children)
    return next((record_id for name, _, record_id in parts if name == control), None)


class Cards:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def put(self, record: Card | Collection, user: int | None, channel: int | None = None) -> None:
        """What everyone in `channel` can see becomes the last one there, for follow-ups in plain words."""
        values = {_key(record.id): (record.dump(), LONGEST_LIFE)}
        if channel:
            pointer = record.id if isinstance(record, Card) else _PLAN + record.id
            values |= dict.fromkeys(_last(channel, user), (pointer, DAY))
        await self._records.lend(values, user)

    async def get(self, card_id: str) -> Card:
        card = await self._records.get(Card, _key(card_id))
        if not card:
            raise Refusal("I no longer hold that card. Open its Apps menu and choose “Make this…” for a fresh one.")
        return card

    async def collection(self, collection_id: str) -> Collection:
        found = await self._records.get(Collection, _key(collection_id))
        if not found:
            raise Refusal("I no longer hold those recipes. Please ask for them again.")
        return found

    async def shown_in(self, message: discord.Message) -> Card | None:
        card_id = _id_in(message, "card.save")
        return await self._records.get(Card, _key(card_id)) if card_id else None

    async def replied_to(self, message: discord.Message) -> Card | Collection | None:
        """None for a message that showed neither. One that is no longer held is refused."""
        if card_id := _id_in(message, "card.save"):
            return await self.get(card_id)
        collection_id = _id_in(message, "collection.export")
        return await self.collection(collection_id) if collection_id else None

    async def last(self, channel: int, user: int) -> Card | Collection | None:
        """This person's own last card or plan in the channel, or else anyone's."""
        pointer = next(filter(None, await self._records.redis.mget(_last(channel, user))), None)
        if not pointer:
            return None
        key = _key(str(pointer).removeprefix(_PLAN))
        if str(pointer).startswith(_PLAN):
            return await self._records.get(Collection, key)
        return await self._records.get(Card, key)


def _key(card_id: str) -> str:
    return f"{PASSING}card:{card_id}"


def _last(channel: int, user: int | None) -> list[str]:
    anyone = f"{PASSING}last:{channel}"
    return [f"{anyone}:{user}", anyone] if user else [anyone]
