"""The answer to a request for a substitute: the mixtures that cooks know, then the foods that the models find."""

import numpy as np

from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.errors import Refusal
from robochef.core.formats.reader import read_recipe
from robochef.core.kitchen.forms import shared
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.seeds import read_seeds
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.core.requests import SubstituteRequest
from robochef.core.restrictions import Restrictions
from robochef.core.results import FoodList, ScoredFood
from robochef.core.terms import Units
from robochef.models.bundle import Bundle
from robochef.models.cook.substitute import equivalent_grams, substitutes

# What a recipe has if its eggs are there to bind it.
_BOUND = frozenset({"flour", "other_flour", "cornmeal", "oats", "crumb", "mince", "mix"})

# A food that the cook suggests will do if it ranks this high.
CLOSE = 15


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


def _stopgaps(food: Food, grams: float, rules: Restrictions, context: list[Food], units: Units) -> dict[str, str]:
    """The main food of each mixture that suits, and the words for it."""
    binds = not context or any(other.role in _BOUND for other in context)
    found = {}
    for stopgap in shared("stopgaps").get(food.name, ()):
        parts = {lexicon()[name]: share for name, share in stopgap["use"].items()}
        if all(map(rules.allows, parts)) and (binds or not stopgap.get("baking")):
            lines = [write_ingredient(part, grams * share, units).text for part, share in parts.items()]
            remarks = list(filter(None, (stopgap.get("how"), stopgap.get("baking") and "in baking")))
            found[next(iter(parts)).name] = join_words(lines) + (f" ({'; '.join(remarks)})" if remarks else "")
    return found


def _is_kind(name: str, food: Food) -> bool:
    return bool((other := lexicon().get(name)) and other.is_a(food.name))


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
    else:
        rules = rules.around([food])
    grams, units = grams or _usual_grams(food), (recipe and recipe.units) or Units.US
    amounts = _stopgaps(food, grams, rules, context, units)
    scores = dict.fromkeys(amounts, 1.0)
    # No other leavener or egg works by itself, amount for amount.
    alone = food.name not in {"baking powder", "egg"}
    ranked = substitutes(bundle, food, rules, context, recipe.cuisine if recipe else None) if alone else []
    offered = next(iter(read_seeds([request.replacement or ""]).foods), None)
    close = [pair for pair in ranked[:CLOSE] if offered and pair[0].is_a(offered.name)]
    for other, score in close[:1] + ranked[: request.limit]:
        amounts.setdefault(other.name, write_ingredient(other, equivalent_grams(food, grams, other), units).text)
        scores.setdefault(other.name, round(float(np.exp(score - ranked[0][1])), 3))
    if not amounts:
        raise Refusal(f"I know nothing that can honestly stand in for {food.plural} here.")
    before = write_ingredient(food, grams, units).text
    foods = [
        ScoredFood(food=name, score=scores[name], amount=f"{words} for {before}") for name, words in amounts.items()
    ]
    notes = [*asked.notes, *rules.notes]
    if offered:
        foods.sort(key=lambda entry: not _is_kind(entry.food, offered))
        why_not = rules.why_not(offered) or f"it isn't among my closest matches for {food.plural}"
        works = _is_kind(foods[0].food, offered)
        notes.append(f"You can use {foods[0].food}." if works else f"I can't vouch for {offered.plural}: {why_not}.")
    return FoodList(foods=foods[: request.limit], notes=notes)
