"""Replacing one food of a recipe."""

from robochef.core.errors import Refusal
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.seeds import read_seeds
from robochef.core.recipe import Recipe
from robochef.core.requests import SwapRequest
from robochef.core.restrictions import Restrictions
from robochef.models.bundle import Bundle
from robochef.models.cook.order import refuse_conflicts
from robochef.models.cook.substitute import substitutes
from robochef.models.style.jobs import BASE, PROTEINS, SUBSTANCE, job
from robochef.models.transfer.cuisine.restyle import Task
from robochef.models.transfer.diet.diets import Replacer, apply_swaps, keep_to, listed_options, measured
from robochef.models.transfer.dishes import Kind, kind_of, main_foods
from robochef.models.transfer.edits import Swap, Unfit, weights
from robochef.models.transfer.goal import Goal
from robochef.models.transfer.plan.replan import all_families, replans
from robochef.models.transfer.verdict import deliver, new_faults, rules_for, starting_point

# Roles whose foods have a method of their own, which no change of time makes right for another.
_OWN_METHOD = frozenset(
    {"whole_bird", "joint", "ribs", "tough_cut", "poultry_bone_in", "mince", "bivalve", "lentil", "dried_bean"}
    | {"rice", "grain", "couscous", "cooked_grain", "sheet_pasta"}
)


def swap(bundle: Bundle, request: SwapRequest) -> Recipe:
    recipe = starting_point(request.recipe, request.servings)
    rules = rules_for(recipe, request, Restrictions())
    asked, notes = _one_food(request.food)
    grams = weights(recipe)
    olds = [asked] if asked in grams else [food for food in grams if _answers_to(food, asked)]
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
        if moved := next((swap for swap in swaps if not _method_holds(swap, kind)), None):
            return deliver(recipe, _planned_around(replacer, moved), rules, request.units, notes)
        result = apply_swaps(recipe, swaps, replacer)
        result = keep_to(bundle, result, kind, rules) if rules else result
        if unsafe := [fault for fault in new_faults(recipe, result, rules) if fault.kind == "raw"]:
            raise Unfit(unsafe[0].message)
    except Unfit as unfit:
        raise Refusal(f"I can't swap the {asked.plural} in this recipe: {unfit}.") from None
    return deliver(recipe, result, rules, request.units, notes)


def _method_holds(swap: Swap, kind: Kind) -> bool:
    """Whether the new food can be cooked as the old one was, given other times. Shrimp can't be a pot roast."""
    old, new = swap.old, swap.new
    if (
        new is None
        or old.role in new.roles
        or new in (food for food, _ in listed_options(f"any {old.role}", kind.mode))
    ):
        return True
    return _OWN_METHOD.isdisjoint((old.role, new.role))


def _planned_around(replacer: Replacer, moved: Swap) -> Recipe:
    recipe, rules = replacer.recipe, replacer.rules | Restrictions(frozenset({moved.old.name}))
    task = Task(replacer.bundle, recipe, replacer.kind, Goal((), False, rules), rules, recipe.seed or 0)
    mains = [food for food in (moved.new, *main_foods(recipe)) if food and rules.allows(food)]
    planned = next(replans(task, mains, all_families(task)), None) if moved.new in mains else None
    if planned is None:
        raise Unfit(f"{mains[0].name if mains else 'that'} needs another method, and I have none for this kind of dish")
    changes = [
        moved.change,
        *(change for change in planned.changes if moved.old.name != change.old and change.new != mains[0].name),
    ]
    notes = [f"I planned this afresh, because {mains[0].name} cooks differently.", *planned.notes]
    return planned.model_copy(update={"changes": changes, "notes": notes})


def _answers_to(food: Food, asked: Food) -> bool:
    """Gluten-free spaghetti is the pasta of its recipe."""
    kin = (food, *(lexicon()[name] for name in food.like))
    return any(one.is_a(asked.name) or asked.is_a(one.name) for one in kin)


def _one_food(text: str) -> tuple[Food, list[str]]:
    seeds = read_seeds([text])
    if len(seeds.foods) != 1:
        raise Refusal("Swap one food at a time.")
    return seeds.foods[0], list(seeds.notes)


def _best(replacer: Replacer, old: Food) -> Swap:
    """The models' nearest food that cooks the same way, or else what a diet would use."""
    near = substitutes(replacer.bundle, old, replacer.rules, list(replacer.grams), replacer.recipe.cuisine)
    fresh = (
        food
        for food, _ in near
        if food not in replacer.grams and food.role == old.role and not (food.like or old.is_a(food.name))
    )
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
