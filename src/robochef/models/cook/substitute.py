"""What can take a food's place, and how much of it to use."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.checker.strength import salt_in
from robochef.core.datafiles import DATA, read_yaml
from robochef.core.errors import Refusal
from robochef.core.formats.reader import read_recipe
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.seeds import read_seeds
from robochef.core.recipe import Recipe
from robochef.core.requests import SubstituteRequest
from robochef.core.restrictions import Restrictions
from robochef.core.results import FoodList, ScoredFood
from robochef.core.terms import Cuisine, Units
from robochef.models.bundle import Bundle
from robochef.models.cook.affinity import indices, lifts
from robochef.models.vocabulary import Context

# Added to the likeness of two foods' embeddings, which runs from -1 to 1.
STAND_IN, SAME_ROLE, SAME_KIND, IN_CONTEXT, EVERYDAY = 0.45, 0.25, 0.1, 0.05, 0.03
# Foods that are there for their strength. Any other is replaced weight for weight, or cup for cup.
_BY_DOSE = frozenset(
    {"aromatic", "soft_herb", "woody_herb", "dried_herb", "infusion", "seed_spice", "ground_spice", "sweet_spice"}
    | {"spice_blend", "paste", "pickle", "extract", "zest", "mustard", "thick_sauce", "souring", "stock_cube"}
)


@cache
def _neighbors() -> dict[str, list[str]]:
    found: dict[str, list[str]] = read_yaml(DATA / "kitchen" / "neighbors.yaml")
    return found


def _candidates(food: Food, rules: Restrictions) -> list[Food]:
    foods = lexicon()
    roles = (food.role, *_neighbors().get(food.role, ()))
    found = [other for name in food.lineage for other in foods.stand_ins(name)] + [foods[name] for name in food.like]
    found += [other for role in roles for other in foods.with_role(role)]
    return [
        other
        for other in dict.fromkeys(found)
        # Someone who asks for a substitute doesn't have the food, in any kind or shape of it.
        if not (other.generic or food.name in other.sources) and rules.allows(other)
    ]


def substitutes(
    bundle: Bundle, food: Food, rules: Restrictions, context: Sequence[Food] = (), cuisine: Cuisine | None = None
) -> list[tuple[Food, float]]:
    """Foods that cook the same way and are used in the same company, best first."""
    found = _candidates(food, rules)
    if not found:
        return []
    at, vectors = indices(bundle, found), bundle.sampler.embeddings
    likeness = vectors[at] @ vectors[bundle.vocabulary.index(food)]
    # A food that the models never saw borrows another's embedding, and so looks more alike than it is.
    seen = np.array([bundle.vocabulary.names[index] == other.name for index, other in zip(at, found, strict=True)])
    scores = np.where(seen, likeness + EVERYDAY * np.log1p(bundle.vocabulary.counts[at]), 0.5 * likeness)
    if company := [other for other in context if other is not food]:
        scores += IN_CONTEXT * np.clip(lifts(bundle, company, found, Context(cuisine=cuisine)), -4, 2)
    stand_in = STAND_IN if rules.allows(food) else 2 * STAND_IN
    for number, other in enumerate(found):
        scores[number] += stand_in * (not set(other.like).isdisjoint(food.lineage) or other.name in food.like)
        scores[number] += SAME_ROLE * (other.role == food.role) + SAME_KIND * (
            other.lineage[1:] == food.lineage[1:] != ()
        )
    return sorted(zip(found, scores.tolist(), strict=True), key=lambda pair: -pair[1])


def equivalent_grams(old: Food, grams: float, new: Food) -> float:
    """As much of the new food as does the old one's job: as salty, as hot, as sour, as strong, or as much."""
    if {old.role, new.role} <= {"salt", "salty_sauce"} and salt_in(old) and salt_in(new):
        ratio = salt_in(old) / salt_in(new)
        return grams * (ratio if "salt" in (old.role, new.role) else min(ratio, 1.5))
    if old.heat and new.heat and old.role in {"fresh_chile", "chile_powder", "hot_sauce"}:
        return min(grams * old.heat / new.heat, 4 * max(grams, new.dose or grams))
    if min(old.acid, new.acid) >= 0.5:
        return grams * old.acid / new.acid
    if old.dose and new.dose and not _BY_DOSE.isdisjoint((old.role, new.role)):
        return grams * new.dose / old.dose
    if old.role == "butter" and new.role in {"oil", "solid_fat"}:
        return grams * 0.8
    if old.role == new.role == "leavener":
        return grams * (3 if old.name == "baking soda" else 1 / 3)
    if {old.role, new.role} == {"sugar", "syrup"}:
        return grams
    if old.role == "egg" and old.piece and new.piece:
        return grams * new.piece / old.piece
    return grams * new.cup / old.cup if old.measure == new.measure == "volume" and old.cup and new.cup else grams


def _used(food: Food, recipe: Recipe) -> tuple[Food, float]:
    """The food as the recipe has it ("chicken" may be its thighs), and how much."""
    entries = [(lexicon()[e.food], e.grams or 0) for e in recipe.ingredients if e.food and not e.alternative]
    found = [entry for entry in entries if entry[0] is food] or [e for e in entries if e[0].is_a(food.name)]
    if not found:
        raise Refusal(f"That recipe has no {food.plural} in it.")
    return found[0][0], sum(grams for other, grams in found if other is found[0][0])


def _usual_grams(food: Food) -> float:
    if food.measure == "count" and food.piece:
        return food.piece
    if food.measure == "volume" and food.cup:
        return food.cup / (1 if (food.dose or 99) > 35 else 16 if (food.dose or 0) > 8 else 48)
    return food.weights.get("can") or food.dose or 454


def substitute(bundle: Bundle, request: SubstituteRequest) -> FoodList:
    asked = read_seeds([request.food])
    if len(asked.foods) != 1:
        raise Refusal("Name one food to find a substitute for.")
    food, grams, context = asked.foods[0], 0.0, []
    rules = Restrictions.of(request.diet, request.avoid)
    recipe = read_recipe(request.recipe) if request.recipe else None
    if recipe:
        food, grams = _used(food, recipe)
        context = [lexicon()[name] for name in recipe.foods]
        rules = (rules | Restrictions.of(avoid=recipe.restrictions)).around(context)
    ranked = substitutes(bundle, food, rules, context, recipe.cuisine if recipe else None)[: request.limit]
    if not ranked:
        raise Refusal(f"I know nothing that can honestly stand in for {food.plural}{' under that diet' * bool(rules)}.")
    grams, units = grams or _usual_grams(food), (recipe and recipe.units) or Units.US
    before = write_ingredient(food, grams, units).text
    foods = [
        ScoredFood(
            food=other.name,
            score=round(float(np.exp(score - ranked[0][1])), 3),
            amount=f"{write_ingredient(other, equivalent_grams(food, grams, other), units).text} for {before}",
        )
        for other, score in ranked
    ]
    return FoodList(foods=foods, notes=[*asked.notes, *rules.notes])
