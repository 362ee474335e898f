"""Choosing the swaps and additions that move a dish to a cuisine, job for job."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from robochef.core.lexicon import Food, lexicon
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.models.cook.substitute import equivalent_grams
from robochef.models.style.cuisines import CUISINES, CuisineAutoencoder
from robochef.models.style.jobs import BASE, SUBSTANCE, job
from robochef.models.transfer.balance import less_salt, more_salt, tempered
from robochef.models.transfer.dishes import Kind, Mode, main_foods
from robochef.models.transfer.edits import Addition, Swap, weights
from robochef.models.transfer.goal import Goal
from robochef.models.transfer.palettes import Kit, Seasoning, palette
from robochef.models.transfer.tastes import is_spare, is_titled, own_version, taste

# A food belongs to other cuisines when one of them uses it this many times as often as the one that is asked for.
FOREIGN_RATIO = 4.0
# Past this share of a dish's weight a food is part of its body, and can't just be left out.
BODY_SHARE = 0.07
BODY_GRAMS_A_SERVING = 28
# The grams of dish that a kit is meant for.
_FOUR_SERVINGS = {Mode.WET: 1600, Mode.DRY: 1000, Mode.COLD: 800, Mode.SWEET: 900, Mode.DRINK: 700, Mode.BREAD: 800}
_BIGGEST_BATCH, _MOST_TOPPING = 3, 1.6
# Fish and shellfish take this much of a kit's spice.
_DELICATE = 0.65
# More grams of sugar than this are a syrup's body, and not just sweetening.
_MOST_SYRUP = 120
# More grams of ketchup than this are a glaze, and more of vinegar are what preserves a pickle.
_A_GLAZE, _A_PICKLE = 60, 150
# Roles that do the same work.
_ALIKE = (
    {"cream", "coconut_milk"},
    {"yogurt", "sour_cream"},
    {"vinegar", "citrus_juice", "souring"},
    {"hard_cheese", "crumbly_cheese"},
    {"long_pasta", "noodle"},
    {"flatbread", "tortilla"},
    {"salty_sauce", "thick_sauce"},
    {"paste", "thick_sauce", "mustard"},
    {"chile_powder", "fresh_chile"},
    {"nut", "seed"},
    {"spirit", "liqueur"},
    {"wine", "beer"},
)
_ANY_ROLE = frozenset({"fat", "spice", "fresh herb"})
_STAYS_IF_UNMATCHED = frozenset({"sausage", "cured meat", "grain", "noodles", "bread", "fat", "cream", "acid", "nut"})
_ONE_CUISINES_OWN = ("cardamom", "thandai masala", "rose water", "rose petal", "kewra water", "orange blossom water")
_AT_HOME_ANYWHERE = ("bay leaf", "peppercorn", "garlic powder", "onion powder", "dried onion", "paprika", "garlic")
# Pastes that give body, and can't stand in for a sauce.
_BLAND = ("tomato paste", "creamed coconut")
# Foods that mark a sweet or a bread as one cuisine's, with what any other uses in their place, gram for gram.
_PLAIN_IN_BAKING = {
    "ghee": "butter",
    "jaggery": "brown sugar",
    "palm sugar": "brown sugar",
    "mascarpone": "cream cheese",
    "khoya": "ricotta",
    "paneer": "ricotta",
    "marsala": "orange juice",
    "ladyfinger": "sponge cake",
}
_CHEESES = ("hard_cheese", "crumbly_cheese", "melting_cheese")
_NO_CHEESE = (Cuisine.CHINESE, Cuisine.THAI, Cuisine.VIETNAMESE)
# What a cuisine with no dairy puts in a savory dish for its richness, by role or by name.
_COCONUT = dict.fromkeys(("cream", "sour_cream", "yogurt", "milk"), "coconut milk") | {
    "cream soup": "coconut cream",
    "cream cheese": "coconut cream",
    "ricotta": "tofu",
}
_FOR_DAIRY = {
    Cuisine.THAI: _COCONUT,
    Cuisine.VIETNAMESE: _COCONUT,
    Cuisine.CHINESE: {"cream": "vegetable stock", "ricotta": "tofu"},
    Cuisine.JAPANESE: {"ricotta": "tofu"},
    Cuisine.KOREAN: {"ricotta": "tofu"},
}
_NOT_ON_FISH = ("hard_cheese", "melting_cheese")
# What is done to a leafy herb, and to no scallion.
_PICKED = re.compile(r"(?i)\b(?:pick|tear|rip|strip)\b")
_LONG_GRAIN = ("rice", "basmati rice", "jasmine rice")
JOB_NAMES = {
    "fat": "cooking fat",
    "heat": "chile",
    "spice": "seasoning",
    "cream": "richness",
    BASE: "touch",
    "nut": "crunch",
}


@dataclass
class Plan:
    swaps: list[Swap] = field(default_factory=list)
    additions: list[Addition] = field(default_factory=list)
    # The kit's foods that the dish now has, most telling first.
    accents: list[Food] = field(default_factory=list)
    # How much of the dish's body was taken out or left foreign.
    strain: int = 0

    def foods(self, before: Sequence[Food]) -> list[Food]:
        becomes = {swap.old: swap.new for swap in self.swaps}
        kept = (becomes.get(food, food) for food in before)
        return list(dict.fromkeys([*filter(None, kept), *(item.food for item in self.additions)]))


def does_the_same(old: Food, new: Food) -> bool:
    if old.role == "rice":
        return old.name in _LONG_GRAIN and new.role == "rice"
    if new.name in _BLAND:
        return False
    alike = old.role == new.role or any({old.role, new.role} <= roles for roles in _ALIKE)
    return alike or (job(old) == job(new) in _ANY_ROLE and "infusion" not in (old.role, new.role))


@dataclass
class Seasoner:
    model: CuisineAutoencoder
    recipe: Recipe
    kind: Kind
    goal: Goal
    rules: Restrictions
    # The models' opinion of a food for this dish in the new style.
    merit: Callable[[Food], float]

    def __post_init__(self) -> None:
        self.grams = weights(self.recipe)
        self.mains = main_foods(self.recipe)
        self.pantry = [food for cuisine in self.goal.cuisines for food in palette(cuisine).pantry]
        self._in_kits = [
            item.food for cuisine in self.goal.cuisines for kit in palette(cuisine).kits[self.kind.mode] for item in kit
        ]
        by_weight = sum(self.grams.values()) / _FOUR_SERVINGS[self.kind.mode]
        size = math.sqrt(by_weight * min(self.recipe.servings / 4, 2 * by_weight)) if self.kind.is_savory else by_weight
        # A big batch takes less than its share of seasoning.
        self.size = min(max(size, 0.4) if size < 1 else size**0.7, _BIGGEST_BATCH)

    def suits(self, kit: Kit) -> bool:
        """A dish takes the kit for its taste. Citrus is no friend of milk that is only stirred."""
        own = taste(self.recipe, self.kind)
        if tastes := palette(self.goal.cuisines[-1]).tastes.get(kit):
            return own in tastes
        return not (own == "milky" and any(item.food.acid for item in kit))

    def is_foreign(self, food: Food) -> bool:
        if any(food.is_a(own.name) and food.role == own.role and job(food) != "grain" for own in self.pantry):
            return False
        here = max(self.model.share(food, cuisine) for cuisine in self.goal.cuisines)
        elsewhere = max(self.model.share(food, cuisine) for cuisine in CUISINES)
        return food not in self.pantry and (elsewhere > FOREIGN_RATIO * here or here < 0.004)

    def _allowed(self, food: Food) -> Food | None:
        options = (food, *lexicon().stand_ins(food.name))
        return next((other for other in options if self.rules.allows(other) and other.role == food.role), None)

    def _may_change(self, food: Food) -> bool:
        if self.goal.nudge or food in self.mains or job(food) in SUBSTANCE or job(food) == BASE:
            return False
        if self.kind.mode in (Mode.SWEET, Mode.DRINK):
            is_warm = food.role in ("sweet_spice", "extract") and food.name not in _ONE_CUISINES_OWN
            return job(food) == "spice" and not (is_warm or is_titled(food, self.recipe) or "vanilla" in food.name)
        if food.name in _BLAND and self.grams[food] > _A_GLAZE:
            return False
        pickles = food.role == "vinegar" and self.grams[food] > _A_PICKLE
        if pickles or food.name in _AT_HOME_ANYWHERE or "cream of" in food.name:
            return False
        if job(food) in ("garnish", "nut", "wine", "cured meat", "sausage") and is_titled(food, self.recipe):
            return False
        if job(food) == "fat":
            baked = any(other.role == "flour" and weight > 60 for other, weight in self.grams.items())
            is_frying = self.grams[food] > 30 * max(2, self.recipe.servings)
            return not (is_frying or (food.role != "oil" and (baked or self.kind.mode is Mode.COLD)))
        return True

    def _wants_change(self, food: Food) -> bool:
        if job(food) == "fat":
            return food not in self.pantry and (
                self.is_foreign(food) or self.pantry[0].name == "olive oil" or food.role != "oil"
            )
        # Any vinegar or cheese is known everywhere, but the cuisine's own says more.
        has_own = job(food) in ("acid", "cheese") and any(does_the_same(food, own) for own in self._in_kits)
        return self.is_foreign(food) or (has_own and food not in self.pantry and not is_titled(food, self.recipe))

    def plan(self, kit: Kit) -> Plan:
        plan = Plan()
        wanted = [item._replace(food=food) for item in kit if (food := self._allowed(item.food))]
        plan.accents = [item.food for item in wanted]
        fishy = any(job(food) == "seafood" for food in self.mains)
        wanted = [item for item in wanted if not (self._has(item.food) or (fishy and item.food.role in _NOT_ON_FISH))]
        for food in sorted(self.grams, key=lambda food: -self.grams[food] / (food.dose or 30)):
            if (new := self._for_dairy(food)) or (
                (new := self._in_baking(food)) and (job(food) == "wine" or new not in plan.foods(list(self.grams)))
            ):
                plan.swaps.append(Swap(food, new, self.grams[food] or None, f"what {self.goal.label} cooks use"))
                wanted = [item for item in wanted if item.food is not new]
                plan.accents += [new] * (new not in plan.accents and new.role != "stock")
            elif sweetener := self._sweetener(food, wanted):
                wanted.remove(sweetener)
                grams = max(self.grams[food], self._dose(sweetener))
                plan.swaps.append(Swap(food, sweetener.food, grams, f"the {self.goal.label} choice of sweetener"))
            elif self._goes(food):
                self._replace(food, wanted, plan)
        after = plan.foods(list(self.grams))
        for item in wanted:
            if is_spare(item, after, self.kind):
                continue
            why = f"a telling {self.goal.label} {JOB_NAMES.get(job(item.food), job(item.food))}"
            plan.additions.append(Addition(item.food, self._dose(item), why, item.finish))
        plan.accents = [food for food in plan.accents if food in plan.foods(list(self.grams))]
        plan.additions = tempered(self.recipe, plan.swaps, plan.additions)
        plan.additions += more_salt(self.recipe, plan.swaps, plan.additions) if self.kind.is_savory else []
        plan.swaps += less_salt(self.recipe, plan.swaps, plan.additions)
        return plan

    def _sweetener(self, old: Food, wanted: Sequence[Seasoning]) -> Seasoning | None:
        """A drink is sweet enough already, so the kit's syrup takes the place of its own."""
        is_plain = old.name in ("sugar", "simple syrup", "honey", "agave syrup") and not is_titled(old, self.recipe)
        if self.kind.mode is not Mode.DRINK or not is_plain or self.grams[old] > _MOST_SYRUP:
            return None
        return next((item for item in wanted if item.food.role in ("syrup", "jam", "canned_milk")), None)

    def _dose(self, item: Seasoning) -> float:
        is_delicate = item.food.role == "spice_blend" and taste(self.recipe, self.kind) == "seafood"
        return item.grams * (min(self.size, _MOST_TOPPING) if item.finish else self.size) * _DELICATE**is_delicate

    def _for_dairy(self, food: Food) -> Food | None:
        if not self.kind.is_savory or self.goal.nudge or len(self.goal.cuisines) > 1 or is_titled(food, self.recipe):
            return None
        own = _FOR_DAIRY.get(self.goal.cuisines[0], {})
        is_soup = food.name.startswith("cream of") and food.name.endswith("soup")
        name = own.get("cream soup" if is_soup else food.name) or own.get(food.role)
        # Only a simmered dish can take a thinner liquid.
        if not name or "milk" not in food.sources or (name != "tofu" and self.kind.mode is not Mode.WET):
            return None
        return lexicon()[name] if self.rules.allows(lexicon()[name]) else None

    def _in_baking(self, food: Food) -> Food | None:
        if self.kind.is_savory or self.goal.nudge or food in self.mains:
            return None
        sweetens = palette(self.goal.cuisines[-1]).sweetens if self.kind.mode is not Mode.BREAD else {}
        name = own_version(food, sweetens, self.recipe, self.kind)
        if not name and self.kind.mode is not Mode.DRINK and self.is_foreign(food):
            name = _PLAIN_IN_BAKING.get(food.name) if food.name not in sweetens.values() else None
            name = "palm sugar" if name == "brown sugar" and "palm sugar" in sweetens.values() else name
        return self._allowed(lexicon()[name]) if name else None

    def _has(self, food: Food) -> bool:
        root = food.name.removeprefix("dried ").removeprefix("ground ").removesuffix(" juice")
        kin = (root, f"{root} paste", f"{root} seed", *(["ginger-garlic paste"] * (food.name in ("ginger", "garlic"))))
        kin = (*kin, "chive") if food.name == "scallion" else kin
        return any((other.is_a(food.name) or other.name in kin) and not self._goes(other) for other in self.grams)

    def _goes(self, food: Food) -> bool:
        return self._may_change(food) and self._wants_change(food) and food not in self._in_kits

    def _replace(self, old: Food, wanted: list[Seasoning], plan: Plan) -> None:
        """With a food of the kit, or else one of the pantry. A seasoning that neither matches goes."""
        label, grams, work = self.goal.label, self.grams[old], JOB_NAMES.get(job(old), job(old))
        is_body = grams > min(
            BODY_SHARE * sum(self.grams.values()), BODY_GRAMS_A_SERVING * max(4, self.recipe.servings)
        )
        why = f"the {label} choice of {work}"
        matching = [item for item in wanted if does_the_same(old, item.food)]
        is_the_sauce = (
            grams > _A_GLAZE and old.role == "thick_sauce" and all(item.food.role != old.role for item in matching)
        )
        if is_the_sauce and (base := self._allowed(lexicon()["tomato sauce"])) and "tomato" in old.sources:
            plan.swaps.append(Swap(old, base, grams, f"a plain sauce to carry the {label} seasonings"))
            return
        if not matching and old.role == "spice_blend" and self.kind.family != "breaded":
            matching = [item for item in wanted if job(item.food) in ("sauce", "aromatic") and not item.finish]
        if not matching and old.role in _CHEESES and not any(does_the_same(old, food) for food in self.pantry):
            matching = [item for item in wanted if item.food.role in _CHEESES]
        if item := next((item for item in matching if item.food.role == old.role), matching[0] if matching else None):
            wanted.remove(item)
            plan.strain += item.food.role == "scallion" != old.role and bool(
                _PICKED.search(" ".join(self.recipe.steps))
            )
            plan.strain += old.role == "thick_sauce" != item.food.role and grams > 2 * item.grams * self.size
            same_amount = is_body or job(old) in ("acid", "cream", "cheese", "nut", "wine")
            same_amount = same_amount and not (job(old) == "nut" and grams < item.grams * self.size / 3)
            dose = equivalent_grams(old, grams, item.food) if grams and same_amount else self._dose(item)
            plan.swaps.append(
                Swap(
                    old,
                    item.food,
                    dose if is_body and old.role == item.food.role else min(dose, 2.5 * item.grams * self.size),
                    why,
                )
            )
            return
        present = plan.foods(list(self.grams))
        options = [food for own in self.pantry if (food := self._allowed(own)) and does_the_same(old, food)]
        if job(old) in ("spice", "aromatic", "fresh herb", "sauce", "garnish", "zest") and not is_body:
            options = []
        elif job(old) not in _STAYS_IF_UNMATCHED:
            options = [food for food in options if food not in present]
        if options:
            plan.strain += is_body and job(old) == "ready-made sauce"
            best = max(options, key=lambda food: self.merit(food) + (food.role == old.role))
            new = self._fat(old, options) if job(old) == "fat" else best
            plan.swaps.append(Swap(old, new, equivalent_grams(old, grams, new) if grams else None, why))
        elif old.role == "fresh_chile" and is_body and (mild := self._allowed(lexicon()["green bell pepper"])):
            plan.swaps.append(Swap(old, mild, grams, f"{label} cooking has less heat"))
        elif old.role in ("wine", "beer") and (water := lexicon()["water"]):
            plan.swaps.append(Swap(old, water, grams or None, f"{label} cooking has no wine here"))
        elif job(old) in _STAYS_IF_UNMATCHED or is_body or self._is_a_part(old):
            plan.strain += is_body and job(old) != "fat"
        else:
            plan.swaps.append(Swap(old, None, None, f"not at home in {label} cooking"))

    def _is_a_part(self, food: Food) -> bool:
        """A salad needs its dressing, and a cheeseburger its cheese."""
        melts = food.role == "melting_cheese" and self.goal.cuisines[-1] not in _NO_CHEESE
        return food.role == "dressing" or melts or (job(food) == "cheese" and "chees" in self.recipe.title.lower())

    def _fat(self, old: Food, options: Sequence[Food]) -> Food:
        """The cuisine's first fat, but only an oil where the old one is poured cold."""
        poured = old.liquid and (self.kind.mode is not Mode.WET or "drizzle" in " ".join(self.recipe.steps).lower())
        return next((food for food in options if food.liquid or not poured), options[0])
