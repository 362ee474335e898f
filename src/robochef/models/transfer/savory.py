"""Which foods of a savory dish give way to a cuisine's own, job for job. One that gives it body never just goes."""

import re
from collections.abc import Sequence

from robochef.core.lexicon import Food, lexicon
from robochef.core.terms import Cuisine
from robochef.models.cook.substitute import equivalent_grams
from robochef.models.style.jobs import BASE, SUBSTANCE, job
from robochef.models.transfer.dishes import Mode, is_titled
from robochef.models.transfer.edits import Plan
from robochef.models.transfer.palettes import Seasoning
from robochef.models.transfer.seasoning import BLAND, Seasoner, does_the_same

# Past this share of a dish's weight, or this many grams a serving, a food is part of its body.
_BODY_SHARE, _BODY_GRAMS = 0.07, 28
# The cuisine's own sauce seasons all of a dish that it is this share of.
_SAUCED = 0.12
_CREAMY_SHARE = 0.08
# Fish and shellfish take this much of a kit's spice.
_DELICATE = 0.65
# More grams than these: an herb is a pesto's body, vinegar is what preserves a pickle, butter is more than the fat
# for a pan, mirin makes a dish sweet, and ham is a joint.
_A_BUNCH, _A_PICKLE, _A_KNOB, _A_SPLASH, _A_JOINT = 35, 150, 45, 45, 600
_SEASONINGS = ("spice", "aromatic", "fresh herb", "heat", "sauce", "zest")
# These are left foreign where the cuisine has nothing like them, and the dish is none the worse.
_HARMLESS = frozenset({"sausage", "cured meat", "grain", "noodles", "bread", "fat", "cream", "acid", "nut"})
_AT_HOME_ANYWHERE = ("bay leaf", "peppercorn", "garlic powder", "onion powder", "dried onion", "paprika", "garlic")
_MILKY = ("milk", "cream", "yogurt", "canned_milk", "coconut_milk", "buttermilk")
_NO_CHEESE = (Cuisine.CHINESE, Cuisine.THAI, Cuisine.VIETNAMESE)
# What a cuisine with no dairy puts in for richness, and one with no pork for it, by role or by name.
_COCONUT = dict.fromkeys(("cream", "sour_cream", "yogurt", "milk"), "coconut milk") | {"cream cheese": "coconut cream"}
_FOR_DAIRY = {Cuisine.THAI: _COCONUT, Cuisine.VIETNAMESE: _COCONUT}
_NO_PORK = (Cuisine.MOROCCAN, Cuisine.MIDDLE_EASTERN)
_FOR_PORK = {"cured": "beef bacon", "deli": "pastrami", "sausage": "merguez", "smoked_sausage": "merguez"}
_TAKES_SPROUTS = ("soup", "noodle_soup", "noodles", "pasta", "stir_fry", "fried_rice", "bowl", "tacos", "curry")
_MORE_THAN_FRYING = re.compile(r"(?i)\bsoftened|\bspread|\bdot\b|\bbrown(?:ed)? butter|deep.?fr|\bfor frying")


class SavorySeasoner(Seasoner):
    def taste(self) -> str:
        """Seafood, creamy, meat or vegetable."""
        jobs = {job(food) for food in self.grams}
        rich = sum(grams for food, grams in self.grams.items() if food.role in _MILKY or job(food) == "cheese")
        if "seafood" in jobs:
            return "seafood"
        if rich > _CREAMY_SHARE * sum(self.grams.values()) or "noodles" in jobs:
            return "creamy"
        return "vegetable" if jobs.isdisjoint(("meat", "sausage")) else "meat"

    def dose(self, item: Seasoning) -> float:
        return super().dose(item) * _DELICATE ** (item.food.role == "spice_blend" and self.taste() == "seafood")

    def has_room_for(self, item: Seasoning, foods: Sequence[Food]) -> bool:
        food, work = item.food, job(item.food)
        if work in ("acid", "heat", "wine", "cream") and any(job(other) == work for other in foods):
            return False
        if work == "cheese" and any(other.role in (food.role, "crumbly_cheese") for other in foods):
            return False
        if item.finish:
            return not (self.is_topped or self._is_out_of_place(food))
        is_sauced = sum(self.grams[other] for other in self.settled if other in self.grams) > _SAUCED * sum(
            self.grams.values()
        )
        if self.settled and (is_sauced or self.kind.mode is not Mode.WET or work == "sauce"):
            return False
        return not (food.role == "root" and self.kind.family not in ("salad", "slaw", "grain_salad", "sandwich"))

    def _is_out_of_place(self, topping: Food) -> bool:
        family, work = self.kind.family, job(topping)
        if topping.is_a("bean sprout"):
            return family not in _TAKES_SPROUTS
        if self.settled and work in ("sauce", "ready-made sauce", "acid"):
            return True
        if topping.role in ("hard_cheese", "melting_cheese") and any(job(food) == "seafood" for food in self.mains):
            return True
        if family in ("sauce", "dressing", "pesto"):
            return work in ("nut", "garnish", "cheese", "fruit")
        return family in ("soup", "chowder") and topping.is_a("olive")

    def _is_body(self, food: Food) -> bool:
        least = min(_BODY_SHARE * sum(self.grams.values()), _BODY_GRAMS * max(4, self.recipe.servings))
        return self.grams[food] > least

    def _by_custom(self, food: Food) -> Food | None:
        """Coconut for dairy in a simmered dish, and beef or lamb for pork that is not the main food."""
        name = None
        if "milk" in food.sources and self.kind.mode is Mode.WET and not is_titled(food, self.recipe):
            own = _FOR_DAIRY.get(self.cuisine, {})
            name = own.get(food.name) or own.get(food.role)
        elif "pork" in food.facts and self.cuisine in _NO_PORK and food not in self.mains:
            name = _FOR_PORK.get(food.role) if self.grams[food] < _A_JOINT else None
        return self.allowed(lexicon()[name]) if name and len(self.goal.cuisines) == 1 else None

    def _must_stay(self, food: Food) -> bool:
        work, grams = job(food), self.grams[food]
        if food in self.mains or work in SUBSTANCE or work == BASE or food.name in (*_AT_HOME_ANYWHERE, *BLAND):
            return True
        if work == "fat":
            said = " ".join([*(line.text for line in self.recipe.lines), *self.recipe.steps])
            is_baking = any(other.role == "flour" for other in self.grams) or self.kind.mode is Mode.COLD
            is_plain = food.role != "butter" or not (is_baking or grams > _A_KNOB)
            return not is_plain or (food.name != "ghee" and bool(_MORE_THAN_FRYING.search(said)))
        if food.role == "dried_fruit" or (food.role == "vinegar" and grams > _A_PICKLE):
            return True
        is_flavor = work in _SEASONINGS and (grams < _A_BUNCH or work in ("spice", "sauce"))
        return is_titled(food, self.recipe) and not (is_flavor or work in ("acid", "noodles", "ready-made sauce"))

    def goes(self, food: Food) -> bool:
        if self._by_custom(food):
            return True
        if food in self.in_kits or food in self.pantry or self._must_stay(food):
            return False
        if job(food) == "fat":
            return self.is_foreign(food) or self.pantry[0].name == "olive oil" or food.role != "oil"
        # Any vinegar or cheese is known everywhere, but the cuisine's own says more.
        has_own = job(food) in ("acid", "cheese") and any(does_the_same(food, own) for own in self.in_kits)
        return self.is_foreign(food) or (has_own and not is_titled(food, self.recipe))

    def _can_stand_in(self, old: Food, new: Food) -> bool:
        if not does_the_same(old, new):
            return False
        if old.role == "wine":
            is_red = [food.name in ("red wine", "port") for food in (old, new)]
            return is_red[0] >= is_red[1] and (new.name != "mirin" or self.grams[old] < _A_SPLASH)
        if job(old) == "fat":
            return new.liquid or not old.liquid or self.kind.mode is Mode.WET
        # No weight of olives is a pot of sauerkraut, and feta doesn't melt into a sauce.
        is_alike = old.role == new.role and job(old) not in ("garnish", "sauce", "ready-made sauce", "heat")
        return is_alike or not self._is_body(old) or job(old) in ("cream", "acid", "noodles", "bread")

    def replace(self, old: Food, wanted: list[Seasoning], plan: Plan) -> None:
        """With a food of the kit, or else one of the pantry. A seasoning that neither matches goes."""
        grams = self.grams[old]
        if new := self._by_custom(old):
            self.swap(old, new, grams, plan, f"what {self.goal.label} cooks use")
            plan.accents.append(new)
        elif matching := [item for item in wanted if self._can_stand_in(old, item.food)]:
            item = max(matching, key=lambda item: item.food.role == old.role)
            is_measure_for_measure = grams and (self._is_body(old) or job(old) in ("acid", "cream", "cheese", "wine"))
            amount = equivalent_grams(old, grams, item.food) if is_measure_for_measure else self.dose(item)
            self.swap_for_kit(old, item, amount, wanted, plan)
        elif new := self._from_the_pantry(old, plan):
            self.swap(old, new, equivalent_grams(old, grams, new) if grams else None, plan)
        else:
            self._unmatched(old, plan)

    def _from_the_pantry(self, old: Food, plan: Plan) -> Food | None:
        if job(old) in (*_SEASONINGS, "garnish") and not self._is_body(old):
            return None
        present = [] if job(old) in _HARMLESS else plan.foods(list(self.grams))
        allowed = (food for own in self.pantry if (food := self.allowed(own)) and food not in present)
        options = [food for food in allowed if self._can_stand_in(old, food)]
        if job(old) == "fat":
            return next(iter(options), None)
        return max(options, key=lambda food: self.merit(food) + (food.role == old.role), default=None)

    def _unmatched(self, old: Food, plan: Plan) -> None:
        grams, is_body, label = self.grams[old], self._is_body(old), self.goal.label
        melts = old.role == "melting_cheese" and self.cuisine not in _NO_CHEESE
        if old.role == "fresh_chile" and is_body and (mild := self.allowed(lexicon()["green bell pepper"])):
            self.swap(old, mild, grams, plan, f"{label} cooking has less heat")
        elif old.role in ("wine", "beer") and self.cuisine in (*_NO_PORK, Cuisine.INDIAN):
            stock = next((food for food in self.grams if food.role == "stock"), None)
            new = lexicon()["water"] if stock else self.allowed(lexicon()["vegetable stock"]) or lexicon()["water"]
            self.swap(old, new, grams, plan, f"{label} cooking has no wine")
        elif job(old) in (*_HARMLESS, "wine") or melts or old.role == "soft_cheese":
            return
        elif is_body or old.role == "dressing":
            plan.strain += 1
        else:
            self.swap(old, None, None, plan)
