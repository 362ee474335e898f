"""Moving a recipe to a cuisine while keeping the cook's own method."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from robochef.core.lexicon import Food
from robochef.core.naming.matcher import find_food, mentions
from robochef.core.naming.spelling import is_english
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.models.bundle import Bundle
from robochef.models.families import family_words
from robochef.models.style.cuisines import CUISINES, Blend, Dish
from robochef.models.style.jobs import BASE, SUBSTANCE, job
from robochef.models.transfer.cuisine.additions import add_foods
from robochef.models.transfer.cuisine.components import Component, savory_component
from robochef.models.transfer.cuisine.palettes import Kit
from robochef.models.transfer.cuisine.seasoning import Seasoner
from robochef.models.transfer.cuisine.toppings import add_topping, topping_kind
from robochef.models.transfer.dishes import Kind, is_at_home, main_foods
from robochef.models.transfer.edits import Plan, Unfit, weights
from robochef.models.transfer.goal import Goal
from robochef.models.transfer.naming.names import is_everyday
from robochef.models.transfer.naming.titles import restyled_title
from robochef.models.transfer.savory.flow import as_cooked
from robochef.models.transfer.savory.old_sauces import is_served_with_a_sauce
from robochef.models.transfer.savory.sauces import trade_sauces
from robochef.models.transfer.savory.strain import strains
from robochef.models.transfer.savory.swaps import SavorySeasoner
from robochef.models.transfer.sweet.finishes import add_finish, finish_for, with_knifework
from robochef.models.transfer.sweet.swaps import SweetSeasoner
from robochef.models.transfer.sweet.textures import as_eaten
from robochef.models.transfer.text.proof import gone_names, proofed, unqualified
from robochef.models.transfer.text.rewrite import rewrite
from robochef.models.transfer.text.steps import NAMING
from robochef.models.vocabulary import Context

# The weight of the style vector's reading, and of chance, beside the mean merit of a kit's foods.
READING, CHANCE = 2.0, 0.3
HOME_COOKING = (Cuisine.AMERICAN, Cuisine.BRITISH, Cuisine.FRENCH)
_WOK_CUISINES = ("chinese", "thai", "japanese", "korean", "vietnamese")
_EQUIPMENT = {
    "kadai": "deep skillet",
    "kadhai": "deep skillet",
    "tawa": "griddle",
    "tava": "griddle",
    "wok": "skillet",
}
_OF_ONE_PLACE = ("enchiladas", "dal", "risotto", "fried_rice")
_PIECES = re.compile(r"(?:nugget|tender|kebab|cutlet|tartlet|enchilada)s?")
_SIDE_DISHES = ("grain", "bread", "noodles")
_AS_AN_OBJECT = r"(?=[.,]| (?:along|with|on|in|into|to|for|hot|over)\b)"
_OTHER_STYLE = re.compile(r"\b[A-Z]\w+(?:an|ese|ish|ai|ch|eek)[ -]style |(?<=the )[A-Z]\w+-style ")
_OLD_LABEL = re.compile(rf"\b(?:{'|'.join(c.label for c in Cuisine)}) (?=dressing|salad|sauce|marinade|rub\b)")
_OLD_FLAVOR = re.compile(r"(?:(?<=the )|(?<=your )|(?<=, )|(?<=and ))(?:smoky|spicy|curried|\w+-spiced) (?=[a-z]{4})")
_BOUND_DISHES = re.compile(
    r"(?i)\b(?:curry|masala|sabzi|gravy|tagine|chili|gumbo|rag[uù]|bolognese|dal)\b"
    r"(?=[.,]| (?:is|has|with|over|in|to|for|until)\b)"
)


@dataclass(frozen=True)
class Task:
    """One recipe on its way to a cuisine."""

    bundle: Bundle
    recipe: Recipe
    kind: Kind
    goal: Goal
    rules: Restrictions
    seed: int
    # False only to measure what the autoencoder adds.
    use_autoencoder: bool = True
    # The cuisine's own sauces that the recipe has been given.
    sauces: tuple[Component, ...] = ()
    # The recipe as it was before them.
    source: Recipe | None = None

    @cached_property
    def blend(self) -> Blend:
        return dict.fromkeys(self.goal.cuisines, 1 / len(self.goal.cuisines))

    def readings(self, sets: list[list[Food]]) -> list[float]:
        """How much of each dish's style vector reads as the goal."""
        if not self.use_autoencoder:
            return [1.0] * len(sets)
        reading = self.bundle.style.encode([Dish(foods) for foods in sets]).reading
        return [float(share) for share in reading[:, [CUISINES.index(c) for c in self.goal.cuisines]].sum(1)]

    def claimed_by(self, foods: list[Food]) -> Cuisine | None:
        """The cuisine whose own a sweet or a bread plainly is. Most are the common baking of several."""
        shares = self.bundle.style.encode([Dish(foods)]).reading[0]
        top = CUISINES[int(shares.argmax())]
        return top if shares.max() > 0.5 and top not in HOME_COOKING else None

    @cached_property
    def _scores(self) -> tuple[np.ndarray, np.ndarray]:
        foods, style = list(weights(self.recipe)), self.bundle.style
        body = [food for food in foods if job(food) in SUBSTANCE or job(food) == BASE]
        contexts = [Context(self.kind.family, self.kind.course, cuisine) for cuisine in self.goal.cuisines]
        sampled = self.bundle.sampler.scores([body] * len(contexts), contexts).max(0)
        content = style.encode([Dish(foods, self.recipe.steps)]).content[0]
        return style.decode(content, self.blend)[0], sampled

    def merit(self, food: Food) -> float:
        """The autoencoder's score for the food under the new style, with the sampler's for the foods that stay."""
        decoded, sampled = self._scores
        index = self.bundle.style.features.index(food)
        own = max(-9.0, float(decoded[index])) if index is not None else -9.0
        return max(-10.0, float(sampled[self.bundle.vocabulary.index(food)])) + own * self.use_autoencoder

    @cached_property
    def _is_whole_change(self) -> bool:
        return len(self.goal.cuisines) == 1 and not self.goal.nudge

    @cached_property
    def topping(self) -> Component | None:
        if not (self._is_whole_change and self.recipe.steps):
            return None
        if not self.kind.is_savory:
            return finish_for(self.recipe, self.kind, self.goal.cuisines[0], self.rules)
        kind = None if is_served_with_a_sauce(self.recipe) else topping_kind(self.recipe, self.kind, self.sauces)
        new = savory_component(self.goal.cuisines[0], kind, main_foods(self.recipe)[:1], self.rules) if kind else None
        # A hot sauce would sog a pastry and melt a terrine.
        return None if new and "saucepan" in new.method and self.kind.family == "savory_pie" else new

    @cached_property
    def seasoner(self) -> Seasoner:
        made = [self.topping] if self.topping and not self.kind.is_savory else self.sauces
        settled = [item.food for sauce in made for item in sauce.foods]
        style, is_topped = self.bundle.style, bool(self.topping)
        is_sauced = any(sauce.kind != "dip" for sauce in self.sauces)
        seasoner = SavorySeasoner if self.kind.is_savory else SweetSeasoner
        return seasoner(style, self.recipe, self.kind, self.goal, self.rules, self.merit, settled, is_topped, is_sauced)

    def prepared(self) -> "Task":
        """With the old dish's name and equipment out of the steps, and the cuisine's sauces for its own."""
        recipe = self.recipe.model_copy(
            update={"steps": [step for step in map(self._plain, self.recipe.steps) if step]}
        )
        kind = as_cooked(as_eaten(recipe, self.kind), recipe)
        if not self._is_whole_change:
            return replace(self, recipe=recipe, kind=kind)
        recipe, sauces = trade_sauces(recipe, kind, self.goal.cuisines[0], self.rules, self.seasoner.is_foreign)
        return replace(self, recipe=recipe, kind=kind, sauces=tuple(sauces), source=self.recipe)

    def plans(self) -> Iterator[Plan]:
        """A plan for each kit, best first."""
        kits = self.seasoner.kits()
        plans = [self.seasoner.plan(kit) for kit in kits]
        readings = self.readings([plan.foods(list(weights(self.recipe))) for plan in plans])
        luck = np.random.default_rng(self.seed).gumbel(size=len(kits))
        scores = [
            self._fit(kit) + READING * np.log(reading + 0.02) for kit, reading in zip(kits, readings, strict=True)
        ]
        for index in np.argsort(-(scores + CHANCE * luck), kind="stable"):
            yield proofed(plans[index], self.recipe, self.rules, self._unlisted)

    def _fit(self, kit: Kit) -> float:
        return float(np.mean([self.merit(item.food) for item in kit] or [0])) / 2

    def _unlisted(self, food: Food, beside: bool) -> Food | None:
        # What the steps name more than once, they also make.
        beside = beside and " ".join(self.recipe.steps).lower().count(food.short.lower().removesuffix("s")) < 2
        is_foreign = beside and not self.goal.nudge and job(food) not in SUBSTANCE and self.seasoner.is_foreign(food)
        return food if self.rules.allows(food) and not (is_foreign and job(food) not in _SIDE_DISHES) else None

    def carry_out(self, plan: Plan) -> Recipe:
        """Raises Unfit where the steps have no place for the new seasonings. Adds to the plan's strain."""
        result = rewrite(self.recipe, plan.swaps, self.rules, self._unlisted)
        gone = gone_names((swap.old for swap in plan.swaps), list(weights(result)))
        result = result.model_copy(update={"steps": [unqualified(step, gone) for step in result.steps]})
        result = result if self.kind.is_savory else with_knifework(result, plan.swaps)
        result = add_foods(result, plan.additions, self.kind)
        if self.kind.is_savory:
            plan.strain += self._strain(plan, result)
        if topping := self.topping:
            add = add_topping if self.kind.is_savory else add_finish
            result = add(result, topping, self.kind, self.goal.label)
        leading = [*(item.food for sauce in self.sauces for item in sauce.foods[:2]), *plan.accents]
        if topping and not topping.name:
            leading[1:1] = [item.food for item in topping.foods[:1] if not item.finish]
        accents = [food for food in leading if food.name in result.foods and not food.is_a("garlic")]
        if not (result.changes and (topping or len(accents) > 1 or any(food in accents for food in leading[:2]))):
            raise Unfit("no step has a place for the new seasonings")
        is_savory = self.kind.is_savory
        flavors = [
            food for food in accents if not is_savory or job(food) not in (BASE, *SUBSTANCE) or food.role == "mix"
        ]
        is_foreign = is_savory or bool(self.claimed_by(list(weights(self.recipe))))
        served = topping.name if topping else next((sauce.name for sauce in self.sauces), "")
        title = restyled_title(self.recipe.title, result, self.kind, self.goal, flavors, is_foreign, served)
        cuisine = self.recipe.cuisine if self.goal.nudge else self.goal.cuisines[-1]
        return result.model_copy(update={"title": title, "cuisine": cuisine})

    def _strain(self, plan: Plan, result: Recipe) -> int:
        """A cuisine that is only on top of a dish, or beside it, has not changed it."""
        is_in_it = any(sauce.kind != "dip" for sauce in self.sauces) or all(
            item.food.name in result.foods for item in plan.additions[:1] if not item.finish
        )
        foreign = self.seasoner.clashes(list(weights(result)))
        is_claimed = self._is_whole_change and self.claimed_by(list(weights(result))) not in (None, *self.goal.cuisines)
        is_abroad = self.kind.family in _OF_ONE_PLACE and not is_at_home(self.kind, self.goal.cuisines)
        signs = (not is_in_it) + is_claimed + is_abroad + len(foreign)
        return signs + len(list(strains(self.source or self.recipe, result, self.kind)))

    def _is_relied_on(self, naming: str) -> bool:
        """ "This is your tangy slaw" tells what a later step means by the slaw. The dish's own name tells nothing."""
        noun = naming.split()[-1].lower()
        later = " ".join(self.recipe.steps).partition(naming)[2].lower()
        return noun in later and noun not in self.recipe.title.lower()

    def _plain(self, step: str) -> str:
        """The step without the old dish's name, or equipment that the new cuisine doesn't have."""
        if self.goal.nudge:
            return step
        step = NAMING.sub(lambda found: found[0] if self._is_relied_on(found[0]) else "", step)
        if len(name := re.sub(r"(?i) recipe\b.*", "", self.recipe.title)) > 14:
            step = re.sub(rf"(?i)\b(?:the |your |this )?{re.escape(name)}(?: recipe)?{_AS_AN_OBJECT}", "it", step)
        step = _OLD_FLAVOR.sub("", step) if self.kind.is_savory else step
        step = _rename_dish(_OLD_LABEL, "", _OTHER_STYLE.sub("", step))
        for food, _, _ in mentions(self.recipe.title):
            # A sauce that the recipe makes is no longer tzatziki once its foods have changed.
            if food.role == "table_sauce" and food.name not in self.recipe.foods and self.seasoner.is_foreign(food):
                step = re.sub(rf"(?i)(?<= ){re.escape(food.short)}(?: sauce)?\b", "sauce", step)
                step = step.replace(". sauce", ". The sauce")
        if not is_at_home(self.kind, self.goal.cuisines):
            step = _rename_dish(_BOUND_DISHES, "sauce", step)
        for word in family_words().get(self.kind.family, ()):
            if word in self.recipe.title.lower() and not (
                is_everyday(word) or find_food(word) or _PIECES.fullmatch(word)
            ):
                # Not where it is a verb, or with no noun for it, a piece of the dish.
                before = r"(?<=[a-z] )(?<!ly )(?<!to )(?<!and )(?<!then )" if self.kind.noun else "(?<=the )"
                old = re.compile(rf"(?i){before}(?<! a )(?<! an )\b{re.escape(word)}(?:'?s)?(?: balls)?\b(?! are)")
                step = _rename_dish(old, self.kind.noun.replace("bake", "casserole") or "dish", step)
        for word in re.findall(r"[a-z]{5,}", self.recipe.title.lower()):
            if word in step.lower() and not (
                is_english(word) or any(word in line.text.lower() for line in self.recipe.lines)
            ):
                step = re.sub(
                    rf"(?i)\b(chicken|pork|beef|lamb|fish|shrimp|prawns?|tofu|eggplant|aubergine) {word}\b", r"\1", step
                )
        for tool, plain in _EQUIPMENT.items():
            if tool != "wok" or not any(cuisine in _WOK_CUISINES for cuisine in self.goal.cuisines):
                step = re.sub(rf"(?i)\b{tool}\b(?: or (?:a )?(?:large )?(?:skillet|pan))?", plain, step)
        return step


def _rename_dish(word: re.Pattern[str], name: str, step: str) -> str:
    """Not where the word is part of a food's name, as in garam masala."""
    foods = [(start, end) for _, start, end in mentions(step) if " " in step[start:end]]
    return word.sub(lambda found: found[0] if any(a <= found.start() < b for a, b in foods) else name, step)
