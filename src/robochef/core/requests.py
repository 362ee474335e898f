"""The typed requests that slash commands, chat, the command line and batch files share."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from robochef.core.errors import Refusal
from robochef.core.recipe import Recipe, Record
from robochef.core.terms import Course, Cuisine, Fun, Method, Units, term_key

MAX_ITEMS = 100
MAX_ITEM_LENGTH = 200
MAX_RECIPE_LENGTH = 5_000_000
MAX_SERVINGS = 100


def _split(value: Any) -> Any:
    """Take a list, or text with its items parted by commas, semicolons or line breaks."""
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        return value
    parts = (part.strip() for item in items for part in re.split(r"[;\n]|(?<!\d),|,(?!\d)", item))
    return list(dict.fromkeys(part for part in parts if part))


Item = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_ITEM_LENGTH)]
Items = Annotated[list[Item], BeforeValidator(_split), Field(max_length=MAX_ITEMS)]
Servings = Annotated[int, Field(ge=1, le=MAX_SERVINGS)]
Seed = Annotated[int, Field(ge=0, lt=2**63)]
Limit = Annotated[int, Field(ge=1, le=100)]
# A recipe that we already hold, or text in any readable format, or a link. Never a file name.
Source = Recipe | Annotated[str, StringConstraints(max_length=MAX_RECIPE_LENGTH)]


class BaseRequest(Record):
    model_config = ConfigDict(extra="forbid")


class Restricted(BaseRequest):
    """`diet` and `avoid` hold the user's words; `Restrictions.of` gives them their meaning."""

    diet: Items = []
    avoid: Items = []


class Cooking(Restricted):
    """What every request that invents recipes can say."""

    cuisine: Cuisine | None = None
    course: Course | None = None
    servings: Servings | None = None
    fun: Fun = Fun.CLASSIC
    units: Units | None = None
    seed: Seed | None = None
    # Foods that this cook always has. With `only`, they count as staples.
    pantry: Items = []
    max_minutes: Annotated[int, Field(ge=1)] | None = None


class RecipeRequest(Cooking):
    kind: Literal["recipe"] = "recipe"
    ingredients: Items = []
    only: bool = False
    method: Method = Method.BEST
    # Forms to steer away from, so that "another" is another dish.
    unlike: Items = []
    # Foods to favour where they fit, without the promise that a seed has.
    prefer: Items = []
    # Which of several ideas for the same wish this is, from 0. Later ones look past the obvious dish.
    idea: Annotated[int, Field(ge=0)] = 0


class MakeitRequest(Restricted):
    """`style` is a cuisine, a blend of cuisines, a diet or an exclusion ("nut-free", "no mushrooms")."""

    kind: Literal["makeit"] = "makeit"
    recipe: Source
    style: Item
    servings: Servings | None = None
    units: Units | None = None
    seed: Seed | None = None
    method: Method = Method.BEST


class SwapRequest(Restricted):
    """Replace one food of a recipe, with the best substitute unless `replacement` names one."""

    kind: Literal["swap"] = "swap"
    recipe: Source
    food: Item
    replacement: Item | None = None
    servings: Servings | None = None
    units: Units | None = None


class ReadRequest(BaseRequest):
    kind: Literal["read"] = "read"
    recipe: Source
    servings: Servings | None = None
    units: Units | None = None
    # Scale to the amount of one food: "300 g flour".
    have: Item | None = None


class PairingsRequest(Restricted):
    kind: Literal["pairings"] = "pairings"
    ingredients: Items
    cuisine: Cuisine | None = None
    limit: Limit = 10


class SubstituteRequest(Restricted):
    kind: Literal["substitute"] = "substitute"
    food: Item
    # A food that the cook has in mind.
    replacement: Item | None = None
    recipe: Source | None = None
    limit: Limit = 5


class MealPlanRequest(Cooking):
    kind: Literal["mealplan"] = "mealplan"
    ingredients: Items = []
    days: Annotated[int, Field(ge=1, le=14)] = 5


class BrainstormRequest(Cooking):
    """Three clearly different dishes from a group's ideas: one list of foods for each person."""

    kind: Literal["brainstorm"] = "brainstorm"
    ideas: Annotated[list[Items], Field(max_length=MAX_ITEMS)] = []
    # The cuisines that people suggested, most wanted first.
    cuisines: list[Cuisine] = []


Request = (
    RecipeRequest
    | MakeitRequest
    | SwapRequest
    | ReadRequest
    | PairingsRequest
    | SubstituteRequest
    | MealPlanRequest
    | BrainstormRequest
)
# These always give the same answer, so a seed that a spreadsheet fills down every row does no harm.
_WITHOUT_CHANCE = frozenset({"swap", "read", "pairings", "substitute"})


@cache
def _adapter() -> TypeAdapter[Request]:
    return TypeAdapter(Annotated[Request, Field(discriminator="kind")])


def parse_request(fields: Mapping[str, Any]) -> Request:
    """Build a request from loose fields. An empty field is an absent one, and `kind` defaults to `recipe`."""
    given = {term_key(name): value for name, value in fields.items() if value is not None and value != ""}
    given["kind"] = term_key(str(given.get("kind", "recipe")))
    if given["kind"] in _WITHOUT_CHANCE:
        given.pop("seed", None)
    try:
        return _adapter().validate_python(given)
    except ValidationError as error:
        raise Refusal(_explain(error.errors(include_url=False)[-1])) from None


def _explain(error: ErrorDetails) -> str:
    context = error.get("ctx", {})
    if error["type"] == "union_tag_invalid":
        return f"There is no kind of request called {context['tag'][:40]!r}. Choose from {context['expected_tags']}."
    kind, field = error["loc"][:2]
    if error["type"] == "missing" and len(error["loc"]) == 2:
        return f"A {kind} request needs its {field} field."
    if error["type"] == "extra_forbidden":
        return f"A {kind} request has no field called {str(field)[:40]!r}."
    if error["type"] == "enum":
        return f"I don't know the {field} {str(error['input'])[:40]!r}. Choose from {context['expected']}."
    return f"The {field} field is not right: {error['msg'][0].lower()}{error['msg'][1:]}."
