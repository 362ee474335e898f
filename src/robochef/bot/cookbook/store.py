"""Cookbooks in Redis. A saved recipe is whole in itself: it never expires, and needs no model to be read."""

import hashlib
import time
from collections.abc import Iterator
from typing import NamedTuple

from redis.asyncio import Redis

from robochef.bot.records import Stored, load
from robochef.core.errors import Refusal
from robochef.core.naming.matcher import mentions
from robochef.core.naming.words import fold
from robochef.core.recipe import Recipe
from robochef.workers.keys import LASTING

MAX_RECIPES = 1000
MAX_RECIPE_BYTES = 200_000

# KEYS: the recipes, their listings. ARGV: id, recipe, listing, limit.
_SAVE = """
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 1 then return 'known' end
if redis.call('HLEN', KEYS[1]) >= tonumber(ARGV[4]) then return 'full' end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('HSET', KEYS[2], ARGV[1], ARGV[3])
return 'saved'
"""
# KEYS: the listings. ARGV: id, the listing as it was read, the listing to put in its place.
_REWRITE = "if redis.call('HGET', KEYS[1], ARGV[1]) == ARGV[2] then redis.call('HSET', KEYS[1], ARGV[1], ARGV[3]) end"


class Shelf(NamedTuple):
    """Whose cookbook: "user" or "server", and which one."""

    kind: str
    id: int

    @property
    def recipes(self) -> str:
        return f"{LASTING}cookbook:{self.kind}:{self.id}"

    @property
    def listings(self) -> str:
        return f"{self.recipes}:listings"


class Entry(Stored):
    recipe: Recipe


class Listing(Stored):
    """As much of a recipe as paging and searching need."""

    id: str
    title: str
    words: str
    saved_at: float
    saved_by: int | None = None


class Cookbooks:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._save, self._rewrite = redis.register_script(_SAVE), redis.register_script(_REWRITE)

    async def save(self, shelf: Shelf, recipe: Recipe, user: int) -> bool:
        """False if that very recipe is there already."""
        entry = Entry(recipe=recipe).dump()
        if len(entry) > MAX_RECIPE_BYTES:
            raise Refusal("That recipe is too long for a cookbook. Export it instead.")
        written = "\n".join([recipe.title, *(line.text for line in recipe.lines), *recipe.steps])
        terms = (term.label for term in (recipe.cuisine, recipe.course, *recipe.diets) if term)
        listing = Listing(
            id=hashlib.sha256(written.encode()).hexdigest()[:16],
            title=recipe.title,
            words=", ".join([*recipe.foods, *terms]),
            saved_at=time.time(),
            saved_by=user,
        )
        if shelf.kind == "server":
            await self._redis.sadd(_servers(user), shelf.id)
        verdict = await self._save([shelf.recipes, shelf.listings], [listing.id, entry, listing.dump(), MAX_RECIPES])
        if verdict == "full":
            raise Refusal(f"That cookbook is full, with {MAX_RECIPES:,} recipes. Export it and remove some.")
        return bool(verdict == "saved")

    async def find(self, shelf: Shelf, search: str = "") -> list[Listing]:
        """Newest first, by words of the title, foods, cuisine, course or diets."""
        listings = [load(Listing, text) for text in await self._redis.hvals(shelf.listings)]
        # A word matches as typed or, for a plural, as the singular that the lexicon uses.
        wanted = [(word, *(found.food.name for found in mentions(word))) for word in fold(search).split()]

        def matches(listing: Listing) -> bool:
            text = fold(f"{listing.title} {listing.words}")
            return all(any(form in text for form in forms) for forms in wanted)

        return sorted(filter(matches, listings), key=lambda listing: -listing.saved_at)

    async def get(self, shelf: Shelf, recipe_id: str) -> tuple[Recipe, Listing]:
        async with self._redis.pipeline() as pipe:
            pipe.hget(shelf.recipes, recipe_id)
            pipe.hget(shelf.listings, recipe_id)
            entry, listing = await pipe.execute()
        if not entry:
            raise Refusal("That recipe is no longer in the cookbook.")
        return load(Entry, entry).recipe, load(Listing, listing)

    async def remove(self, shelf: Shelf, recipe_id: str) -> None:
        async with self._redis.pipeline() as pipe:
            pipe.hdel(shelf.recipes, recipe_id)
            pipe.hdel(shelf.listings, recipe_id)
            await pipe.execute()

    async def everything(self, shelf: Shelf) -> Iterator[Recipe]:
        """By title. Each is parsed only as it is taken, since a whole cookbook is large."""
        titles = {listing.id: listing.title.casefold() for listing in await self.find(shelf)}
        texts = await self._redis.hmget(shelf.recipes, sorted(titles, key=titles.__getitem__)) if titles else []
        return (load(Entry, text).recipe for text in texts if text)

    async def forget(self, user: int) -> None:
        """What they gave to a server stays that server's, with nothing to say who saved it."""
        for server in await self._redis.smembers(_servers(user)):
            key = Shelf("server", int(server)).listings
            for recipe_id, text in (await self._redis.hgetall(key)).items():
                if (listing := load(Listing, text)).saved_by == user:
                    listing.saved_by = None
                    await self._rewrite([key], [recipe_id, text, listing.dump()])
        own = Shelf("user", user)
        await self._redis.delete(own.recipes, own.listings, _servers(user))


def _servers(user: int) -> str:
    """The servers whose cookbooks a user has saved to."""
    return f"{LASTING}contributor:{user}"
