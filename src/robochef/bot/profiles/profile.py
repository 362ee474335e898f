"""One person's profile, and how it shapes a request."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from robochef.bot.records import Records, Stored, load
from robochef.core.errors import Refusal
from robochef.core.naming.matcher import mentions
from robochef.core.requests import Cooking, Request, Restricted, parse_request
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Units
from robochef.workers.keys import LASTING


class Profile(Stored):
    """Diets, allergies and dislikes are in the words that `Restrictions` gives back."""

    diets: list[str] = []
    allergens: list[str] = []
    # Any further diet, or food that must never be served.
    never: list[str] = []
    dislikes: list[str] = []
    pantry: list[str] = []
    units: Units | None = None
    servings: int | None = None

    @property
    def musts(self) -> list[str]:
        return [*self.diets, *self.allergens, *self.never]

    def checked(self) -> Self:
        """The refusal names no word, since it may be shown in a channel."""
        try:
            Restrictions.of(self.musts, self.dislikes)
        except Refusal:
            raise Refusal(
                "A profile names a food that I no longer know. Its owner can correct it in /profile."
            ) from None
        return self

    def avoids(self, request: Request) -> list[str]:
        """A dislike gives way when its owner asks for that very food. Nothing else does."""
        named = [*getattr(request, "ingredients", ()), getattr(request, "replacement", None) or ""]
        wanted = [found.food for text in named for found in mentions(text)] if self.dislikes else []
        return self.musts + [word for word in self.dislikes if all(map(Restrictions.of(avoid=[word]).allows, wanted))]

    def apply(self, request: Request, group: Sequence[str] = ()) -> Request:
        """The request with this person's restrictions and the group's added, and their habits where it is silent."""
        fields: dict[str, Any] = dict(request)
        if isinstance(request, Restricted):
            fields["avoid"] = [*request.avoid, *self.avoids(request), *group]
        if isinstance(request, Cooking):
            fields |= {"pantry": [*request.pantry, *self.pantry], "servings": request.servings or self.servings}
        if "units" in fields:
            fields["units"] = fields["units"] or self.units
        return parse_request(fields)


class Profiles:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def get(self, user: int) -> Profile:
        """A profile that can be honoured in full, or a refusal."""
        return (await self.as_saved(user)).checked()

    async def as_saved(self, user: int) -> Profile:
        return await self._records.get(Profile, _key(user)) or Profile()

    async def musts(self, users: Iterable[int]) -> Restrictions:
        """The diets and allergies of all of these people."""
        keys = list(map(_key, users))
        profiles = [load(Profile, text) for text in await self._records.redis.mget(keys) if text] if keys else []
        return Restrictions.of(avoid=sorted({word for profile in profiles for word in profile.checked().musts}))

    async def change(self, user: int, **fields: Any) -> Profile:
        return await self._records.change(Profile, _key(user), lambda profile: vars(profile).update(fields), Profile)

    async def forget(self, user: int) -> None:
        await self._records.redis.delete(_key(user))


def _key(user: int) -> str:
    return f"{LASTING}profile:{user}"
