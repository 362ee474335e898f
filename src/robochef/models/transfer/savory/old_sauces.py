"""Finding the cook's own sauces, and the work that each one does."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import SUBSTANCE, job
from robochef.models.transfer.dishes import Kind, Mode, is_titled
from robochef.models.transfer.edits import weights
from robochef.models.transfer.text.references import Finder, Reference, qualifies, sentences
from robochef.models.transfer.text.steps import NAMING, PREPARING, SERVING

# The foods that give a sauce its character, and those that go with them when they share its bowl.
_LEADING = frozenset({"salty_sauce", "thick_sauce", "mustard", "hot_sauce", "dressing", "table_sauce", "cooking_sauce"})
_ALSO_LEADING = ("ranch seasoning", "italian dressing mix", "onion soup mix", "mirin", "tamarind paste")
_PLAIN_PASTES = ("tomato paste", "creamed coconut", "garlic paste", "ginger paste", "ginger-garlic paste")
SWEETENING = frozenset({"sugar", "syrup", "jam", "soda", "juice"})
_FOLLOWING = SWEETENING | {"vinegar", "citrus_juice", "souring", "wine", "finishing_oil"}
_RICH = frozenset(
    {"mayonnaise", "sour_cream", "yogurt", "soft_cheese", "cream", "coconut_milk", "nut_butter", "butter"}
)
_CREAMY = re.compile(r"cream of|alfredo|white sauce|cheese soup|mushroom soup|sausage gravy")
_SWEET_SAUCES = re.compile(r"chutney|jelly|marmalade|peanut sauce")
_COOKS = re.compile(r"(?i)\b(?:cook|heat|simmer|boil|bake|roast|fry|grill|broil|saut[eé])\b")
_SERVED_WITH = re.compile(
    r"(?i)\b(?:serve|spoon|top|drizzle|pass|pour|spread|dollop)\b[^.]*\b(?:(?<!soy )(?<!hot )sauce|mayo|mayonnaise"
    r"|chutney|pesto|salsa|compote|aioli|gravy|glaze|dressing|fondue|raita|yogh?urt)\b"
)
_FILLS = re.compile(r"(?i)\b(?:fill|tortillas?|shells?|wraps?)\b")
_ON_TOP = re.compile(r"(?i)\b(?:top|dollop|dip|dipping)\b")
# Past this many grams a serving, the dish stews in its sauce.
_STEWING = 70
_GLAZE_SUGAR = 0.14
# Grams a serving: the least that is a sauce and not a seasoning, and the same in a pot.
_LEAST_OLD, _LEAST_IN_A_POT = 7, 20


@dataclass(frozen=True)
class _Use:
    """A phrase of the method that puts a food in."""

    at: int
    reference: Reference


class Uses:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.finder, self.grams = recipe, Finder(recipe), weights(recipe)
        numbered = [(number, said) for number, step in enumerate(recipe.steps) for said in sentences(step)]
        self.step_of, self.sentences = [number for number, _ in numbered], [said for _, said in numbered]

    @cached_property
    def uses(self) -> dict[Food, list[_Use]]:
        found: dict[Food, list[_Use]] = {}
        for at, said in enumerate(self.sentences):
            naming = NAMING.search(said)
            for reference in self.finder.references(said[: naming.start()] if naming and naming.start() else said):
                is_a_name = qualifies(said, reference.end) or said[: reference.start].endswith("-")
                if not (is_a_name or PREPARING.match(said)):
                    for food in reference.meant:
                        found.setdefault(food, []).append(_Use(at, reference))
        return found

    def foods_at(self, places: Sequence[int]) -> list[Food]:
        return [food for food, uses in self.uses.items() if any(use.at in places for use in uses)]

    def bowl(self, at: int) -> list[int]:
        """The sentence, with a neighbour that only goes on mixing the same sauce."""

        def goes_on(other: int) -> bool:
            is_near = 0 <= other < len(self.sentences) and self.step_of[other] == self.step_of[at]
            foods = self.foods_at([other]) if is_near else []
            is_plain = all(job(food) not in SUBSTANCE for food in foods)
            return bool(foods) and is_plain and not _COOKS.search(self.sentences[other])

        return [other for other in (at - 1, at, at + 1) if other == at or goes_on(other)]


@dataclass(frozen=True)
class Sauce:
    lead: Food
    foods: list[Food]
    places: list[int]
    # What shares its bowl and stays.
    company: list[Food]


def _is_leading(food: Food) -> bool:
    return (
        food.role in _LEADING or food.name in _ALSO_LEADING or (food.role == "paste" and food.name not in _PLAIN_PASTES)
    )


def foreign_sauces(method: Uses, is_foreign: Callable[[Food], bool]) -> Iterator[Sauce]:
    """Each sauce that is led by a food of another cuisine, heaviest first."""
    leads = [food for food in method.uses if _is_leading(food) and (is_foreign(food) or _CREAMY.search(food.name))]
    for lead in sorted(leads, key=lambda food: -method.grams.get(food, 0)):
        places = method.bowl(method.uses[lead][0].at)
        here = method.foods_at(places)
        is_mixed = sum(job(food) in SUBSTANCE for food in here) < 2 and not _COOKS.search(method.sentences[places[0]])

        def follows(food: Food, places: list[int] = places, is_mixed: bool = is_mixed) -> bool:
            is_only_here = all(use.at in places for use in method.uses[food])
            is_part = food.role in _FOLLOWING or (food.role == "oil" and is_mixed) or food.name == "applesauce"
            return is_part and is_only_here and not is_titled(food, method.recipe)

        foods = [food for food in here if (_is_leading(food) and method.uses[food][0].at in places) or follows(food)]
        places = [at for at in places if any(food in foods for food in method.foods_at([at]))]
        yield Sauce(lead, foods, places, [food for food in here if food not in foods])


def work_of(sauce: Sauce, method: Uses, dish: Kind) -> str | None:
    """Which of the components does this sauce's work. None leaves it to be seasoned food by food."""
    lead, said, servings = sauce.lead, method.sentences[sauce.places[0]], max(2, method.recipe.servings)
    grams = sum(method.grams.get(food, 0) for food in sauce.foods)
    if _CREAMY.search(lead.name):
        return "cream"
    if (lead.role in ("table_sauce", "dressing") or not grams) and (SERVING.search(said) or _ON_TOP.search(said)):
        return "dressing" if dish.mode is Mode.COLD and lead.role == "dressing" else "dip"
    is_a_filling = dish.family in ("tacos", "quesadilla") and _FILLS.search(said)
    if "salsa" in lead.name and is_a_filling and not _COOKS.search(said):
        return "dip"
    beside = method.grams if dish.family == "creamy_salad" else sauce.company
    is_rich = sum(method.grams.get(food, 0) for food in beside if food.role in _RICH) > grams
    # A cupful of marinade would make a patty fall apart.
    is_bound = any(food.role in ("mince", "crumb") for food in sauce.company) and dish.family in (
        "burger",
        "meatballs",
        "fritters",
    )
    if is_rich or is_bound or (0 < grams < _LEAST_OLD * servings) or not (grams or lead.role == "dressing"):
        return None
    is_stewed = dish.mode is Mode.WET or "slow cooker" in " ".join(method.sentences)
    if lead.role == "cooking_sauce" or (is_stewed and grams > _STEWING * servings) or "salsa" in lead.name:
        return "simmer" if dish.mode is not Mode.COLD else "dip" if dish.closed else "dressing"
    if is_stewed and _COOKS.search(said) and grams < _LEAST_IN_A_POT * servings:
        return None
    if dish.mode is Mode.COLD and dish.family not in ("sandwich", "toast"):
        return (
            "dressing"
            if len(sauce.places) == len({use.at for use in method.uses[lead]}) or lead.role == "dressing"
            else None
        )
    if lead.role == "table_sauce" and not _SWEET_SAUCES.search(lead.name):
        return "dressing" if "pesto" in lead.name else "dip"
    sugar = sum(method.grams.get(food, 0) * food.nutrients.sugar_g / 100 for food in sauce.foods if food.nutrients)
    return "glaze" if sugar > _GLAZE_SUGAR * grams or lead.role == "hot_sauce" else "marinade"


def is_served_with_a_sauce(recipe: Recipe) -> bool:
    """Whether the cook finishes the dish with a sauce, which a new one would compete with."""
    return bool(_SERVED_WITH.search(" ".join(recipe.steps[-2:])))
