"""What lies behind a card's controls."""

import discord

from robochef.bot.records import DAY, LONGEST_LIFE, PASSING, Records, Stored
from robochef.core.errors import Refusal
from robochef.core.recipe import Recipe
from robochef.core.requests import RecipeRequest
from robochef.core.results import RecipeSet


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


def card_id_in(message: discord.Message) -> str | None:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    parts = ((part.custom_id or "").partition(":") for row in rows for part in row.children)
    return next((card_id for name, _, card_id in parts if name == "card.save"), None)


class Cards:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def put(self, record: Card | Collection, user: int | None, channel: int | None = None) -> None:
        """A card that everyone in `channel` can see becomes the last one there, for follow-ups in plain words."""
        values = {_key(record.id): (record.dump(), LONGEST_LIFE)}
        if channel:
            values |= dict.fromkeys(_last(channel, user), (record.id, DAY))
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
        card_id = card_id_in(message)
        return await self._records.get(Card, _key(card_id)) if card_id else None

    async def last(self, channel: int, user: int) -> Card | None:
        """This person's own last card in the channel, or else anyone's."""
        card_id = next(filter(None, await self._records.redis.mget(_last(channel, user))), None)
        return await self._records.get(Card, _key(str(card_id))) if card_id else None


def _key(card_id: str) -> str:
    return f"{PASSING}card:{card_id}"


def _last(channel: int, user: int | None) -> list[str]:
    anyone = f"{PASSING}last:{channel}"
    return [f"{anyone}:{user}", anyone] if user else [anyone]
