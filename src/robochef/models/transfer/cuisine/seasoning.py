"""Bringing a cuisine's kit of seasonings to a dish. What gives way to it is for each subclass to say."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.models.style.cuisines import CUISINES, CuisineAutoencoder
from robochef.models.style.jobs import BASE, job
from robochef.models.transfer.cuisine.balance import less_pepper, less_salt, more_salt, tempered
from robochef.models.transfer.cuisine.palettes import Kit, Seasoning, blend_kits, palette
from robochef.models.transfer.dishes import Kind, Mode, main_foods
from robochef.models.transfer.edits import Addition, Plan, Swap, allowed_version, weights
from robochef.models.transfer.goal import Goal

# A food belongs to other cuisines when one of them uses it this many times as often as the one that is asked for.
FOREIGN_RATIO = 4.0
# The grams of dish that a kit is meant for.
_FOUR_SERVINGS = {Mode.WET: 1600, Mode.DRY: 1000, Mode.COLD: 800, Mode.SWEET: 900, Mode.DRINK: 700, Mode.BREAD: 800}
_UNEATEN = {"oil": 200, "water": 1200, "salt": 30}
_BIGGEST_BATCH, _MOST_TOPPING = 3, 1.6
# Roles that do the same work, and are handled alike.
_ALIKE = (
    {"cream", "coconut_milk"},
    {"yogurt", "sour_cream"},
    {"vinegar", "citrus_juice", "souring"},
    {"hard_cheese", "crumbly_cheese"},
    {"long_pasta", "noodle"},
    {"flatbread", "tortilla"},
    {"salty_sauce", "thick_sauce"},
    {"paste", "thick_sauce", "mustard"},
    {"nut", "seed"},
    {"spirit", "liqueur"},
    {"oil", "solid_fat", "butter"},
    {"soft_herb", "scallion"},
    {"woody_herb", "dried_herb", "ground_spice", "sweet_spice", "spice_blend", "seed_spice"},
)
# Pastes that give body, and can't stand in for a sauce.
BLAND = ("tomato paste", "creamed coconut")
_LONG_GRAIN = ("rice", "basmati rice", "jasmine rice")
_JOB_NAMES = {"fat": "cooking fat", "heat": "chile", "spice": "seasoning", "cream": "richness", "nut": "crunch"}


def job_name(food: Food) -> str:
    return "ingredient" if job(food) == BASE else _JOB_NAMES.get(job(food), job(food))


def does_the_same(old: Food, new: Food) -> bool:
    if old.role == "rice":
        return old.name in _LONG_GRAIN and new.role == "rice"
    return new.name not in BLAND and (old.role == new.role or any({old.role, new.role} <= roles for roles in _ALIKE))


@dataclass
class Seasoner(ABC):
    model: CuisineAutoencoder
    recipe: Recipe
    kind: Kind
    goal: Goal
    rules: Restrictions
    # The models' opinion of a food for this dish in the new style.
    merit: Callable[[Food], float]
    # The foods of the cuisine's own sauces that the dish has been given, and whether it is to get a topping.
    settled: Sequence[Food] = ()
    is_topped: bool = False
    # Whether one of those sauces is in the dish, and not only beside it.
    is_sauced: bool = False

    def __post_init__(self) -> None:
        self.grams, self.mains = weights(self.recipe), main_foods(self.recipe)
        self.cuisine = self.goal.cuisines[-1]
        self.pantry = [food for cuisine in self.goal.cuisines for food in palette(cuisine).pantry]
        kits = (kit for cuisine in self.goal.cuisines for kit in palette(cuisine).kits[self.kind.mode])
        self.in_kits = [item.food for kit in kits for item in kit]
        # Most of a pan of oil or a pot of water is not eaten.
        eaten = (min(grams, _UNEATEN.get(food.role, grams)) for food, grams in self.grams.items())
        by_weight = sum(eaten) / _FOUR_SERVINGS[self.kind.mode]
        by_servings = min(max(self.recipe.servings / 4, 0.8 * by_weight), 2 * by_weight)
        size = math.sqrt(by_weight * by_servings) if self.kind.is_savory else by_weight
        # A big batch takes less than its share of seasoning.
        self.size = min(max(size, 0.5) if size < 1 else size**0.7, _BIGGEST_BATCH)

    @abstractmethod
    def taste(self) -> str:
        """What palettes.yaml files the kits under."""

    @abstractmethod
    def goes(self, food: Food) -> bool:
        """Whether a food of the recipe gives way."""

    @abstractmethod
    def replace(self, old: Food, wanted: list[Seasoning], plan: Plan) -> None:
        """Put what becomes of such a food in the plan. A food of the kit that takes its place leaves `wanted`."""

    @abstractmethod
    def has_room_for(self, item: Seasoning, foods: Sequence[Food]) -> bool:
        """Whether a food of the kit is worth adding to these."""

    def clashes(self, foods: Sequence[Food]) -> list[Food]:
        """Those of the finished dish's foods that a cook of the cuisine would take for another's."""
        return []

    def kits(self, mode: Mode | None = None) -> list[Kit]:
        """Those that suit the dish's taste."""
        kits, tastes = (
            blend_kits(self.goal.cuisines, mode or self.kind.mode, self.goal.nudge),
            palette(self.cuisine).tastes,
        )
        return [kit for kit in kits if kit not in tastes or self.taste() in tastes[kit]] or kits

    def is_foreign(self, food: Food) -> bool:
        if any(food.is_a(own.name) and food.role == own.role and job(food) != "grain" for own in self.pantry):
            return False
        if job(food) == "spice" and any(
            food.name.startswith(f"{c.label.lower()} ") for c in set(Cuisine) - set(self.goal.cuisines)
        ):
            return food not in self.in_kits
        here = max(self.model.share(food, cuisine) for cuisine in self.goal.cuisines)
        elsewhere = max(self.model.share(food, cuisine) for cuisine in CUISINES)
        return food not in self.pantry and (elsewhere > FOREIGN_RATIO * here or here < 0.004)

    def allowed(self, food: Food) -> Food | None:
        return allowed_version(food, self.rules)

    def plan(self, kit: Kit) -> Plan:
        whole = [item._replace(food=food) for item in kit if (food := self.allowed(item.food))]
        going = [food for food in self.grams if not self.goal.nudge and food not in self.settled and self.goes(food)]
        wanted = [
            item for item in whole if not any(_is_kin(item.food, food) for food in self.grams if food not in going)
        ]
        plan = Plan(accents=[item.food for item in whole])
        for food in sorted(going, key=lambda food: -self.grams[food] / (food.dose or 30)):
            self.replace(food, wanted, plan)
        after = plan.foods(list(self.grams))
        additions = [
            self._addition(item) for item in wanted if item.food not in after and self.has_room_for(item, after)
        ]
        plan.additions = tempered(self.recipe, plan.swaps, additions)
        plan.additions += more_salt(self.recipe, plan.swaps, plan.additions) if self.kind.is_savory else []
        plan.swaps += less_salt(self.recipe, plan.swaps, plan.additions)
        plan.swaps += less_pepper(self.recipe, plan.swaps) if self.kind.is_savory else []
        return plan

    def dose(self, item: Seasoning) -> float:
        return item.grams * (min(self.size, _MOST_TOPPING) if item.finish else self.size)

    def swap(self, old: Food, new: Food | None, grams: float | None, plan: Plan, why: str = "") -> None:
        usual = (
            f"the {self.goal.label} choice of {job_name(old)}" if new else f"not at home in {self.goal.label} cooking"
        )
        plan.swaps.append(Swap(old, new, grams or None, why or usual))

    def swap_for_kit(self, old: Food, item: Seasoning, grams: float, wanted: list[Seasoning], plan: Plan) -> None:
        wanted.remove(item)
        plan.instead.append(self._addition(item))
        self.swap(old, item.food, grams, plan)

    def _addition(self, item: Seasoning) -> Addition:
        why = f"a telling {self.goal.label} {job_name(item.food)}"
        return Addition(item.food, self.dose(item), why, item.finish, item.preparation)


def _is_kin(food: Food, had: Food) -> bool:
    """Whether a dish with `had` needs no `food`."""
    root = food.name.removeprefix("dried ").removeprefix("ground ").removesuffix(" juice")
    others = {"ginger": "ginger-garlic paste", "garlic": "ginger-garlic paste", "scallion": "chive"}.get(food.name)
    return had.is_a(food.name) or had.name in (root, f"{root} paste", f"{root} seed", others)
