"""A recipe from the paper's models alone. No dish form guides it and no checker reads it."""

import secrets
from collections.abc import Sequence
from string import capwords

import numpy as np

from robochef.core.analysis import analyse
from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.arithmetic.scaling import convert_text
from robochef.core.errors import Refusal
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.seeds import read_seeds
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.core.requests import RecipeRequest
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Course, Fun, Units
from robochef.models.bundle import Bundle
from robochef.models.paper.steps import write_steps

FUN_FACTORS = {Fun.CLASSIC: 3, Fun.PLAYFUL: 2, Fun.WILD: 1}
MOST_DRAWS = 300
USUAL_SERVINGS = 4
UNCHECKED = (
    "This is unchecked output from the RoboChef paper's models. Its amounts and steps may not work, and may leave "
    "food unsafe to eat."
)


def paper_recipe(bundle: Bundle, request: RecipeRequest) -> Recipe:
    seeds = read_seeds(request.ingredients)
    rules = Restrictions.of(request.diet, request.avoid).around(seeds.foods)
    for food in seeds.foods:
        if reason := rules.why_not(food):
            raise Refusal(f"I can't use {food.name} here, because {reason}.")
    seed = secrets.randbelow(2**31) if request.seed is None else request.seed
    rng = np.random.default_rng(seed)
    foods, course = _choose(bundle, request, seeds.foods, rules, rng)
    servings, units = request.servings or USUAL_SERVINGS, request.units or Units.US
    grams = bundle.paper.amounts.grams(foods) * servings / USUAL_SERVINGS
    notes = [UNCHECKED, *seeds.notes, *rules.notes]
    if request.cuisine:
        notes.append("The paper's models know no cuisines, so the cuisine was not used.")
    if request.max_minutes:
        notes.append("The paper's models can't plan for time, so the time limit was not used.")
    leading = seeds.foods or sorted(foods, key=lambda food: (food.staple, -grams[foods.index(food)]))
    recipe = Recipe(
        title=f"{course.title()} of {join_words([capwords(food.short) for food in leading[:2]])}",
        course=course,
        servings=servings,
        seed=seed,
        ingredients=[write_ingredient(food, float(amount), units) for food, amount in zip(foods, grams, strict=True)],
        steps=[convert_text(step, units) for step in write_steps(bundle.actions, foods, course, rng)],
        units=units,
        notes=notes,
        restrictions=rules.words,
    )
    return analyse(recipe)


def _choose(
    bundle: Bundle, request: RecipeRequest, seeds: Sequence[Food], rules: Restrictions, rng: np.random.Generator
) -> tuple[list[Food], Course]:
    """Draw sets of foods until Naive Bayes calls one the course that was asked for."""
    sampler = bundle.paper.sampler
    pantry = read_seeds(request.pantry).foods
    offered = {
        index: food
        for index, food in enumerate(map(lexicon().get, bundle.vocabulary.names))
        if food and not food.generic and rules.allows(food) and (not request.only or food.staple or food in pantry)
    }
    allowed = np.isin(np.arange(len(bundle.vocabulary)), list(offered))
    for _ in range(MOST_DRAWS):
        start = list(seeds) or [offered[i] for i in sampler.sample(rng, sampler.probabilities([], 0) * allowed, 2)]
        chances = sampler.probabilities(start, FUN_FACTORS[request.fun]) * allowed
        foods = start + [offered[i] for i in sampler.sample(rng, chances, max(1, sampler.size(rng) - len(start)))]
        course = list(Course)[bundle.paper.courses.classify(foods)]
        if len(foods) > 1 and request.course in (None, course):
            return foods, course
    wanted = f"the {request.course} course" if request.course else "a dish"
    raise Refusal(
        f"The paper's sampler found nothing for {wanted} in {MOST_DRAWS} draws. Try other foods, or the usual method."
    )
