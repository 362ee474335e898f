"""Which foods of a savory dish give way to a cuisine's own, job for job. One that gives it body never just goes."""

import re
from collections.abc import Sequence
from functools import cached_property

from robochef.core.lexicon import Food, lexicon
from robochef.core.terms import Cuisine
from robochef.models.cook.substitute import equivalent_grams
from robochef.models.style.cuisines import CUISINES
from robochef.models.style.jobs import BASE, SUBSTANCE, job
from robochef.models.transfer.cuisine.palettes import Seasoning
from robochef.models.transfer.cuisine.seasoning import BLAND, Seasoner, does_the_same
from robochef.models.transfer.dishes import Mode, is_titled
from robochef.models.transfer.edits import Plan
from robochef.models.transfer.savory.customs import customs, looked_up
from robochef.models.transfer.savory.flow import Flow
from robochef.models.transfer.savory.garnishes import is_out_of_place, would_sog
from robochef.models.transfer.text.references import Finder, sentences

# Past this share of a dish's weight, or this many grams a serving, a food is part of its body.
_BODY_SHARE, _BODY_GRAMS = 0.07, 28
# The cuisine's own sauce seasons all of a dish that it is this share of.
_SAUCED = 0.12
_CREAMY_SHARE, _DROWNING, _MOSTLY = 0.08, 0.3, 0.5
# Fish and shellfish take this much of a kit's spice.
_DELICATE = 0.65
# More grams than these: an herb is a pesto's body, vinegar is what preserves a pickle, butter is more than the fat
# for a pan, mirin makes a dish sweet, and ham is a joint.
_A_BUNCH, _A_PICKLE, _A_KNOB, _A_SPLASH, _A_JOINT = 35, 150, 45, 45, 600
_A_DRIZZLE, _A_SPOONFUL = 7, 20
_SEASONINGS = ("spice", "aromatic", "fresh herb", "heat", "sauce", "zest")
# These are left foreign where the cuisine has nothing like them, and the dish is none the worse.
_HARMLESS = frozenset({"sausage", "cured meat", "grain", "noodles", "bread", "fat", "cream", "acid", "nut"})
_AT_HOME_ANYWHERE = ("bay leaf", "peppercorn", "garlic powder", "onion powder", "dried onion", "paprika", "garlic")
_PACKETS = ("ranch seasoning", "italian dressing mix")
_MILKY = ("milk", "cream", "yogurt", "canned_milk", "coconut_milk", "buttermilk")
_NO_WINE = (Cuisine.MOROCCAN, Cuisine.MIDDLE_EASTERN, Cuisine.INDIAN)
# Cheese is only on top of these, and they stand without it.
_TOPPED_WITH_CHEESE = ("salad", "slaw", "grain_salad", "burger", "sandwich", "tacos", "eggs", "vegetables", "soup")
# Foods in these jobs and roles say where a dish is from. One does so against the new cuisine when it is this many
# times commoner than average in another, and rarer than this in the new one.
_TELLING = ("sausage", "cured meat", "cheese", "garnish", "sauce", "ready-made sauce", "frying_cheese", "other_flour")
_ALSO_TELLING = ("fresh herb", "lentil", "cracker", "filled_pasta", "noodle", "spice_blend", "souring")
_TELLING_IN_BULK = frozenset(
    {"tortilla", "jarred_veg", "puree", "spirit", "tender_veg", "tropical_fruit", "nut_butter", "coconut_milk"}
    | {"prepared"}
)
_MARKED, _UNKNOWN = 5.5, 0.25
# A new wine or acid is used at up to this many times its usual dose.
_MOST_DOSES = 2.2
_MORE_THAN_FRYING = re.compile(
    r"(?i)\bsoftened|\bspread|\bdot\b|\bbrown(?:ed)? butter|deep.?fr|\bfor frying"
    r"|\b(?:mix|mash|beat|(?:swirl|stir|whisk) in|(?:finish|toss) with) (?:the )?butter"
    r"|\bskim|\bsolids\b|\bclarif|\bfoam|\b(?:each piece|at a time|(?:chilled|cold) butter)"
)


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
        is_pungent = item.food.role in ("aromatic", "dried_herb", "woody_herb") and self.size > 1
        grams = item.grams * self.size**0.6 if is_pungent else super().dose(item)
        return float(grams * _DELICATE ** (item.food.role == "spice_blend" and self.taste() == "seafood"))

    def clashes(self, foods: Sequence[Food]) -> list[Food]:
        own = () if self.goal.nudge else [food for food in foods if food not in (*self.settled, *self.in_kits)]
        tests = (self._is_shunned, self._drowns, self._tells_against, self._is_untraded)
        return [food for food in own if any(test(food) for test in tests)]

    def _is_untraded(self, food: Food) -> bool:
        """Whether it is a sauce or gives the dish body, and would have gone if the steps had let it."""
        if food not in self.grams:
            return False
        is_a_sauce = job(food) in ("sauce", "ready-made sauce") and self.grams[food] > _A_SPOONFUL
        return self.goes(food) if is_a_sauce else self._is_body(food) and bool(self._by_custom(food))

    def _is_shunned(self, food: Food) -> bool:
        return all(customs(cuisine).is_shunned(food) for cuisine in self.goal.cuisines)

    def _drowns(self, food: Food) -> bool:
        share = sum(grams for other, grams in self.grams.items() if other.role == food.role) / sum(
            self.grams.values(), 1
        )
        return share > _DROWNING and all(food.role in customs(cuisine).sparing for cuisine in self.goal.cuisines)

    def _tells_against(self, food: Food) -> bool:
        is_telling = not {job(food), food.role}.isdisjoint((*_TELLING, *_ALSO_TELLING))
        is_telling = is_telling or (food.role in _TELLING_IN_BULK and food in self.grams and self._is_body(food))
        is_a_stand_in = bool(food.like and self.rules)
        if (
            not is_telling
            or food.role == "dried_fruit"
            or food.name in BLAND
            or is_a_stand_in
            or not self.is_foreign(food)
        ):
            return False
        is_plain = job(food) in ("sauce", "ready-made sauce", "spice") or is_titled(food, self.recipe)
        is_noticed = is_plain or (food in self.grams and self._is_body(food))
        is_unknown = all(self.model.lift(food, cuisine) < _UNKNOWN for cuisine in self.goal.cuisines)
        return is_noticed and is_unknown and any(self.model.lift(food, other) > _MARKED for other in CUISINES)

    def has_room_for(self, item: Seasoning, foods: Sequence[Food]) -> bool:
        food, work = item.food, job(item.food)
        if work in ("acid", "heat", "wine", "cream") and any(job(other) == work for other in foods):
            return False
        if work == "cheese" and any(other.role in (food.role, "crumbly_cheese") for other in foods):
            return False
        if work == "cheese" and any(other.role == "syrup" and self.grams.get(other, 0) > _A_KNOB for other in foods):
            return False
        if item.finish:
            is_spare = self.is_topped or would_sog(food, self.grams)
            return not (is_spare or is_out_of_place(food, self.kind.family, self.settled, self.mains))
        is_much = sum(self.grams.get(other, 0) for other in self.settled) > _SAUCED * sum(self.grams.values())
        if self.is_sauced and (is_much or self.kind.mode is not Mode.WET or work == "sauce"):
            return False
        if job(food) in SUBSTANCE and self.kind.family in ("dressing", "pesto"):
            return False
        return not (food.role == "root" and self.kind.family not in ("salad", "slaw", "grain_salad", "sandwich"))

    def _is_body(self, food: Food) -> bool:
        least = min(_BODY_SHARE * sum(self.grams.values()), _BODY_GRAMS * max(4, self.recipe.servings))
        return self.grams[food] > (min(least, _A_BUNCH) if food.role == "soft_herb" else least)

    def _by_custom(self, food: Food) -> Food | None:
        """What the cuisine's cooks would use in the food's place, if they would not use it."""
        own, new = customs(self.cuisine), None
        is_main = food in self.mains and (food is self.mains[0] or food.role != "mince" or is_titled(food, self.recipe))
        if len(self.goal.cuisines) > 1 or is_main or (self.grams[food] > _A_JOINT and "meat" in food.facts):
            return None
        if "pork" in food.facts:
            new = looked_up(own.always, food)
        if not (new or self._is_the_point(food)):
            is_simmered = "milk" in food.sources and self.kind.mode is Mode.WET
            new = looked_up(own.simmered, food) if is_simmered else None
            is_melted_in = food.role == "melting_cheese" and any(
                other.role in ("milk", "cream", "soft_cheese") for other in self.grams
            )
            if not (new or is_melted_in) and (self.is_foreign(food) or own.is_shunned(food)):
                new = looked_up(own.trades, food)
        if new and new.role == "tofu" and (self.kind.mode is not Mode.COLD or not self._is_body(food)):
            return None
        return self.allowed(new) if new and new is not food else None

    def _is_the_point(self, food: Food) -> bool:
        """What a title only says that the dish comes with is not."""
        name = re.split(r"(?i) (?:with|in) ", self.recipe.title)[0]
        is_most = job(food) == "cheese" and self.grams[food] > _MOSTLY * sum(self.grams.values())
        return is_most or food in self.mains or is_titled(food, self.recipe.model_copy(update={"title": name}))

    def _must_stay(self, food: Food) -> bool:
        work, grams = job(food), self.grams[food]
        if food.name in _PACKETS:
            return False
        if food.role in ("bread", "bun"):
            # The steps hollow it, cube it or dry it, in ways that suit only that loaf.
            return True
        if food in self.mains or work in SUBSTANCE or work == BASE or food.name in (*_AT_HOME_ANYWHERE, *BLAND):
            return True
        if work == "fat":
            said = " ".join([*(line.text for line in self.recipe.lines), *self.recipe.steps])
            is_baking = any(other.role == "flour" for other in self.grams) or self.kind.mode is Mode.COLD
            is_plain = food.role == "oil" or food.name == "ghee" or not (is_baking or grams > _A_KNOB)
            return not is_plain or (food.name != "ghee" and bool(_MORE_THAN_FRYING.search(said)))
        if food.name == "white vinegar" and sum(other.role == "vinegar" for other in self.grams) > 1:
            return True
        if food.role == "dried_fruit" or (food.role == "vinegar" and grams > _A_PICKLE):
            return True
        is_flavor = work in _SEASONINGS and (grams < _A_BUNCH or work in ("spice", "sauce"))
        return self._is_the_point(food) and not (is_flavor or work in ("acid", "noodles", "ready-made sauce"))

    @cached_property
    def _thrown_out(self) -> set[Food]:
        """No place for a key seasoning."""
        return {food for food in Flow(self.recipe).untasted() if job(food) in (*_SEASONINGS, "acid", "wine")}

    def goes(self, food: Food) -> bool:
        if self._by_custom(food) or (self._is_shunned(food) and not self._is_the_point(food)):
            return True
        if food in self.in_kits or food in self.pantry or self._must_stay(food):
            return False
        if job(food) == "fat":
            return self.is_foreign(food) or self.pantry[0].name == "olive oil" or food.role != "oil"
        # Any vinegar or cheese is known everywhere, but the cuisine's own says more.
        has_own = job(food) in ("acid", "cheese") and any(does_the_same(food, own) for own in self.in_kits)
        has_own = has_own or (food.role == "mustard" and any(own.role == "mustard" for own in self.in_kits))
        return self.is_foreign(food) or (has_own and not self._is_the_point(food))

    def _can_stand_in(self, old: Food, new: Food) -> bool:
        if not does_the_same(old, new) or (new.is_a("sesame seed") and self.grams[old] > _A_KNOB):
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
        is_optional = all(line.optional for line in self.recipe.ingredients if line.food == old.name)
        wanted = [] if is_optional or old in self._thrown_out else wanted
        if new := self._by_custom(old):
            self.swap(old, new, grams, plan, f"what {self.goal.label} cooks use")
            plan.accents.append(new)
        elif old.name == "tamarind water" or (old.role in ("wine", "beer") and self._is_too_much(old, wanted)):
            self.swap(old, self._plain_liquid(), grams, plan, "a plain liquid, under the new seasonings")
        elif old.role == "finishing_oil" and self._is_the_only_fat(old) and (fat := self.allowed(self.pantry[0])):
            self.swap(old, fat, grams, plan)
        elif job(old) == "acid" and self._is_doubled(old, plan):
            self.swap(old, None, None, plan)
        elif matching := [item for item in wanted if self._can_stand_in(old, item.food)]:
            item = max(matching, key=lambda item: item.food.role == old.role)
            is_measure_for_measure = grams and (self._is_body(old) or job(old) in ("acid", "cream", "cheese", "wine"))
            amount = self._as_much(old, item.food) if is_measure_for_measure else self.dose(item)
            self.swap_for_kit(old, item, amount, wanted, plan)
        elif new := self._from_the_pantry(old, plan):
            self.swap(old, new, self._as_much(old, new), plan)
        else:
            self._unmatched(old, plan)

    def _as_much(self, old: Food, new: Food) -> float:
        """To do the old food's job, but never a cupful of what is used by the spoon."""
        if old.role == new.role == "sour_citrus" and old.piece and new.piece:
            return self.grams[old] * new.piece / old.piece
        grams = equivalent_grams(old, self.grams[old], new)
        is_strong = new.role == "wine" or (job(new) == "acid" and (old.role != new.role or old.role == "souring"))
        most = (new.dose or 0) * max(1, self.size) * (1 if old.role == "souring" else _MOST_DOSES)
        return min(grams, most) if is_strong and most else grams

    def _is_too_much(self, wine: Food, wanted: list[Seasoning]) -> bool:
        """Whether the cuisine's own wine could not make up the old one's volume."""
        own = [food for food in (*(item.food for item in wanted), *self.pantry) if food.role == wine.role]
        return bool(own) and all(self._as_much(wine, food) < 0.6 * self.grams[wine] for food in own)

    def _plain_liquid(self) -> Food:
        has_stock = any(food.role in ("stock", "stock_cube") for food in self.grams)
        return (None if has_stock else self.allowed(lexicon()["vegetable stock"])) or lexicon()["water"]

    def _is_the_only_fat(self, oil: Food) -> bool:
        is_for_frying = self.kind.mode is not Mode.COLD and self.grams[oil] > _A_DRIZZLE
        return is_for_frying and all(job(food) != "fat" for food in self.grams if food is not oil)

    def _is_doubled(self, acid: Food, plan: Plan) -> bool:
        """Whether it only ever goes in beside the kit's own acid, or one that has been given a successor."""
        others = {swap.old for swap in plan.swaps if swap.new and job(swap.new) == "acid"}
        others |= {food for food in self.grams if food in self.in_kits and food.role == acid.role}
        said = [sentence for step in self.recipe.steps for sentence in sentences(step)] if others else []
        uses = [foods for foods in map(Finder(self.recipe).foods, said) if acid in foods]
        return bool(uses) and not any(others.isdisjoint(foods) for foods in uses)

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
        is_on_top = self.kind.family in _TOPPED_WITH_CHEESE and old.role != "soft_cheese"
        if self._is_shunned(old) and job(old) in ("cheese", "garnish", "vegetable", BASE):
            is_promised = job(old) == "cheese" and "chees" in self.recipe.title.lower().split(" with ")[0]
            if (is_on_top or not is_body) and not is_promised:
                self.swap(old, None, None, plan)
        elif (
            old.role == "fresh_chile"
            and grams > _A_BUNCH
            and is_body
            and (mild := self.allowed(lexicon()["green bell pepper"]))
        ):
            self.swap(old, mild, grams, plan, f"{label} cooking has less heat")
        elif old.role in ("wine", "beer") and self.cuisine in _NO_WINE:
            self.swap(old, self._plain_liquid(), grams, plan, f"{label} cooking has no wine")
        elif old.role == "salty_sauce" and is_body:
            plain = self._plain_liquid()
            self.swap(old, None if plain in plan.foods(list(self.grams)) else plain, grams, plan)
        elif job(old) in (*_HARMLESS, "wine") or job(old) == "cheese":
            return
        elif is_body or old.role == "dressing":
            plan.strain += job(old) in ("sauce", "ready-made sauce", "garnish", "spice")
        else:
            self.swap(old, None, None, plan)
