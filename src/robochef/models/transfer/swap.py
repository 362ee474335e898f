"""Replacing one food of a recipe."""

from robochef.core.errors import Refusal
from robochef.core.formats.reader import read_recipe
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.seeds import read_seeds
from robochef.core.recipe import Recipe
from robochef.core.requests import SwapRequest
from robochef.core.restrictions import Restrictions
from robochef.models.bundle import Bundle
from robochef.models.cook.order import refuse_conflicts
from robochef.models.cook.substitute import substitutes
from robochef.models.style.jobs import BASE, PROTEINS, SUBSTANCE, job
from robochef.models.transfer.diets import Replacer, apply_swaps, keep_to, measured
from robochef.models.transfer.dishes import kind_of
from robochef.models.transfer.edits import Swap, Unfit, weights
from robochef.models.transfer.verdict import deliver, new_faults, rules_for, starting_point


def swap(bundle: Bundle, request: SwapRequest) -> Recipe:
    recipe = starting_point(read_recipe(request.recipe))
    rules = rules_for(recipe, request, Restrictions())
    asked, notes = _one_food(request.food)
    grams = weights(recipe)
    olds = [asked] if asked in grams else [food for food in grams if food.is_a(asked.name) or asked.is_a(food.name)]
    if not olds:
        raise Refusal(f"That recipe has no {asked.plural} in it.")
    wanted = None
    if request.replacement:
        wanted, more = _one_food(request.replacement)
        notes += more
        refuse_conflicts(bundle, [wanted], rules)
    kind = kind_of(bundle, recipe)
    replacer = Replacer(bundle, recipe, kind, rules)
    try:
        swaps = [_named(replacer, old, wanted) if wanted else _best(replacer, old) for old in olds]
        result = apply_swaps(recipe, swaps, replacer)
        result = keep_to(bundle, result, kind, rules) if rules else result
        if unsafe := [fault for fault in new_faults(recipe, result, rules) if fault.kind == "raw"]:
            raise Unfit(unsafe[0].message)
    except Unfit as unfit:
        raise Refusal(f"I can't swap the {asked.plural} in this recipe: {unfit}.") from None
    return deliver(recipe, result, rules, None, notes)


def _one_food(text: str) -> tuple[Food, list[str]]:
    seeds = read_seeds([text])
    if len(seeds.foods) != 1:
        raise Refusal("Swap one food at a time.")
    return seeds.foods[0], list(seeds.notes)


def _best(replacer: Replacer, old: Food) -> Swap:
    """The models' nearest food that cooks the same way, or else what a diet would use."""
    near = substitutes(replacer.bundle, old, replacer.rules, list(replacer.grams), replacer.recipe.cuisine)
    fresh = (food for food, _ in near if food not in replacer.grams and food.role == old.role and not food.like)
    if old.role not in ("egg", "egg_part") and (new := next(fresh, None)):
        return _swap(replacer, old, new, "the nearest food that does the same job")
    return replacer.swap(old, f"the {old.short} had to go")


def _named(replacer: Replacer, old: Food, wanted: Food) -> Swap:
    """A word for a class, such as "fish", becomes the kind of it that cooks most like the old food."""
    new = wanted
    if wanted.generic:
        kinds = [food for food in lexicon().kinds_of(wanted.name) if not food.generic and replacer.rules.allows(food)]
        counts, index = replacer.bundle.vocabulary.counts, replacer.bundle.vocabulary.index
        new = max(
            kinds, key=lambda food: (food.role == old.role, food.role == wanted.role, counts[index(food)]), default=new
        )
    if new is old:
        raise Unfit("that is the same food")
    if not _could_replace(replacer, old, new):
        raise Unfit(f"{new.name} doesn't do the job that {old.name} does here")
    return _swap(replacer, old, new, "you asked for it")


def _could_replace(replacer: Replacer, old: Food, new: Food) -> bool:
    bulk = SUBSTANCE | {*PROTEINS, "cured meat"}
    if not set(old.roles).isdisjoint(new.roles) or job(old) == job(new) != BASE or {job(old), job(new)} <= bulk:
        return True
    seasons = all(food.dose is not None and job(food) not in SUBSTANCE for food in (old, new))
    return seasons or new in (food for food, _ in substitutes(replacer.bundle, old, Restrictions()))


def _swap(replacer: Replacer, old: Food, new: Food, why: str) -> Swap:
    return Swap(old, new, measured(old, replacer.grams[old], new, None, replacer.recipe.servings), why)
