"""Moving a recipe to a cuisine while keeping the cook's own method."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.models.bundle import Bundle
from robochef.models.style.cuisines import CUISINES, Blend, Dish
from robochef.models.style.jobs import BASE, SUBSTANCE, job
from robochef.models.transfer.additions import add_foods
from robochef.models.transfer.clauses import capitalise
from robochef.models.transfer.dishes import Kind
from robochef.models.transfer.edits import Unfit, weights
from robochef.models.transfer.goal import Goal
from robochef.models.transfer.palettes import Kit
from robochef.models.transfer.references import sentences
from robochef.models.transfer.rewrite import rewrite
from robochef.models.transfer.seasoning import Plan, Seasoner, blend_kits
from robochef.models.transfer.steps import NAMING
from robochef.models.transfer.titles import restyled_title
from robochef.models.vocabulary import Context

# The weight of the style vector's reading, and of chance, beside the mean merit of a kit's foods.
READING, CHANCE = 2.0, 0.3
_WOK_CUISINES = ("chinese", "thai", "japanese", "korean", "vietnamese")
_EQUIPMENT = {
    "kadai": "deep skillet",
    "kadhai": "deep skillet",
    "tawa": "griddle",
    "tava": "griddle",
    "wok": "large skillet",
}
_BOUND_DISHES = re.compile(
    r"(?i)\b(?:curry|masala|sabzi|gravy|tagine|chili|gumbo|rag[uù]|bolognese|dal)\b(?=[.,]| (?:is|has|with|over|in|to|for|until)\b)"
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

    @cached_property
    def blend(self) -> Blend:
        return dict.fromkeys(self.goal.cuisines, 1 / len(self.goal.cuisines))

    def readings(self, sets: list[list[Food]]) -> list[float]:
        """How much of each dish's style vector reads as the goal."""
        if not self.use_autoencoder:
            return [1.0] * len(sets)
        reading = self.bundle.style.encode([Dish(foods) for foods in sets]).reading
        return [float(share) for share in reading[:, [CUISINES.index(c) for c in self.goal.cuisines]].sum(1)]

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
    def seasoner(self) -> Seasoner:
        return Seasoner(self.bundle.style, self.recipe, self.kind, self.goal, self.rules, self.merit)

    def plans(self) -> Iterator[tuple[Plan, float]]:
        """A plan for each kit, best first, with its reading."""
        kits = blend_kits(self.goal.cuisines, self.kind.mode, self.goal.nudge)
        kits = [kit for kit in kits if self.seasoner.suits(kit)] or kits
        plans = [self.seasoner.plan(kit) for kit in kits]
        readings = self.readings([plan.foods(list(weights(self.recipe))) for plan in plans])
        luck = np.random.default_rng(self.seed).gumbel(size=len(kits))
        scores = [
            self._fit(kit) + READING * np.log(reading + 0.02) for kit, reading in zip(kits, readings, strict=True)
        ]
        for index in np.argsort(-(scores + CHANCE * luck), kind="stable"):
            yield plans[index], readings[index]

    def _fit(self, kit: Kit) -> float:
        return float(np.mean([self.merit(item.food) for item in kit])) / 2

    def carry_out(self, plan: Plan) -> Recipe:
        """Raises Unfit where the steps can't take the plan."""
        seasoner = self.seasoner

        def unlisted(food: Food, beside: bool) -> Food | None:
            is_foreign = beside and not self.goal.nudge and job(food) not in SUBSTANCE and seasoner.is_foreign(food)
            return food if self.rules.allows(food) and not is_foreign else None

        plain = self.recipe.model_copy(update={"steps": [step for step in map(self._plain, self.recipe.steps) if step]})
        result = add_foods(rewrite(plain, plan.swaps, self.rules, unlisted), plan.additions, self.kind)
        accents = [food for food in plan.accents if food.name in result.foods and not food.is_a("garlic")]
        if len(accents) < min(2, len(plan.accents) - 1) or not (accents and result.changes):
            raise Unfit("no step has a place for the new seasonings")
        title = restyled_title(self.recipe, result, self.kind, self.goal.label, [a for a in accents if job(a) != BASE])
        cuisine = self.recipe.cuisine if self.goal.nudge else self.goal.cuisines[-1]
        return result.model_copy(update={"title": title, "cuisine": cuisine})

    def _plain(self, step: str) -> str:
        """The step without the old dish's name, or equipment that the new cuisine doesn't have."""
        if self.goal.nudge:
            return step
        kept = (NAMING.sub("", sentence) for sentence in sentences(step))
        step = " ".join(capitalise(said) for said in kept if not re.search(r"\bRecipe\b", said))
        if len(name := re.sub(r"(?i) recipe\b.*", "", self.recipe.title)) > 14:
            step = re.sub(rf"(?i)(?:\b(?:the|your|this) )?{re.escape(name)}", "the dish", step)
        if not any(cuisine in self.kind.home for cuisine in self.goal.cuisines):
            step = _BOUND_DISHES.sub("sauce", step) if self.kind.home else step
        for tool, plain in _EQUIPMENT.items():
            if tool != "wok" or not any(cuisine in _WOK_CUISINES for cuisine in self.goal.cuisines):
                step = re.sub(rf"(?i)\b(?:large )?{tool}\b(?: or (?:a )?(?:large )?(?:skillet|pan))?", plain, step)
        return step
