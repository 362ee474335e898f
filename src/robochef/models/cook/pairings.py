"""What goes with some foods."""

import numpy as np

from robochef.core.errors import Refusal
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.seeds import read_seeds
from robochef.core.requests import PairingsRequest
from robochef.core.restrictions import Restrictions
from robochef.core.results import FoodList, ScoredFood
from robochef.models.bundle import Bundle
from robochef.models.cook.affinity import base_rates, related
from robochef.models.vocabulary import Context

# As for filling a dish, but stronger: "onion" is a true answer and no help.
FAMILIARITY = 0.45
_CUPBOARD = frozenset({"salt", "pepper", "water", "ice", "oil", "flour", "leavener", "additive", "stock_cube"})


def _worth_naming(food: Food) -> bool:
    return not (food.generic or food.role in _CUPBOARD or any(lexicon()[name].staple for name in food.lineage))


def pairings(bundle: Bundle, request: PairingsRequest) -> FoodList:
    seeds = read_seeds(request.ingredients)
    if not seeds.foods:
        raise Refusal("Name at least one food to find pairings for.")
    rules = Restrictions.of(request.diet, request.avoid).around(seeds.foods)
    scores = bundle.sampler.scores([seeds.foods], [Context(cuisine=request.cuisine)])[0]
    merit = scores - FAMILIARITY * base_rates(bundle)
    chosen: dict[Food, float] = {}
    for index in np.argsort(-merit, kind="stable"):
        food = lexicon().get(bundle.vocabulary.names[index])
        if not food or not _worth_naming(food) or not rules.allows(food):
            continue
        if not any(related(food, other) or food.is_a(other.name) for other in (*seeds.foods, *chosen)):
            chosen[food] = float(merit[index])
        if len(chosen) == request.limit:
            break
    best = max(chosen.values(), default=0)
    foods = [ScoredFood(food=food.name, score=round(float(np.exp(score - best)), 3)) for food, score in chosen.items()]
    return FoodList(foods=foods, notes=[*seeds.notes, *rules.notes])
