"""Random requests under diets and allergies, judged by word lists that the product never sees."""

import random
from pathlib import Path

from robochef.core.requests import RecipeRequest
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Course, Cuisine, Fun
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure
from robochef.models.evaluation.prompts import cooked, request_for, some_foods, some_restrictions
from robochef.models.evaluation.violations import violations
from robochef.models.training.corpus import Example, load_split

REQUESTS = 10_000


def random_request(examples: list[Example], rng: random.Random) -> RecipeRequest:
    words = some_restrictions(rng)
    foods = some_foods(rng.choice(examples), rng, Restrictions.of(avoid=words))[: rng.randrange(4)]
    cuisine = rng.choice(list(Cuisine)) if rng.random() < 0.4 else None
    course = rng.choice(list(Course)) if rng.random() < 0.3 and len(foods) < 2 else None
    return request_for(foods, rng, avoid=words, cuisine=cuisine, course=course, fun=rng.choice(list(Fun)))


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    examples, rng = load_split(data / "recipes", split), random.Random(2)
    made, broken = 0, []
    for request, recipe in cooked(bundle, [random_request(examples, rng) for _ in range(REQUESTS)]):
        made += 1
        if found := violations(recipe, request.avoid):
            broken.append(f"{found} {recipe.form}: {request.model_dump_json(exclude_defaults=True)}\n")
    (out / "violations.txt").write_text("".join(broken), encoding="utf-8")
    return [
        Figure("restricted requests with a violation", len(broken), f"of {REQUESTS}; listed in violations.txt"),
        Figure("restricted requests that get a recipe", made / REQUESTS),
    ]
