"""A pan of their own for seasonings that the cook's method has no place for."""

from collections.abc import Sequence

from robochef.core.lexicon import lexicon
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.models.style.jobs import job
from robochef.models.transfer.additions import add_foods
from robochef.models.transfer.dishes import Kind, Mode
from robochef.models.transfer.edits import Addition, weights
from robochef.models.transfer.method_text import MethodText
from robochef.models.transfer.steps import step_name

_SOFTENED = ("onion", "stalk", "root", "firm_veg", "tender_veg")
_POURED = ("coconut_milk", "salty_sauce", "thick_sauce", "wine")
_OIL_GRAMS = 14


def fry_apart(recipe: Recipe, additions: Sequence[Addition], kind: Kind, rules: Restrictions) -> Recipe:
    """Fry the cooked-in additions that the recipe still lacks, to go into the finished dish."""
    left = [item for item in additions if not item.finish and item.food.name not in recipe.foods]
    fried = [i for i in left if job(i.food) in ("spice", "aromatic", "heat") or i.food.role == "paste"]
    oil = next((food for food in weights(recipe) if food.role == "oil"), lexicon()["vegetable oil"])
    if not (fried and recipe.steps and kind.mode in (Mode.WET, Mode.DRY) and rules.allows(oil)):
        return recipe
    softened, poured = ([item for item in left if item.food.role in roles] for roles in (_SOFTENED, _POURED))
    added = [*softened, *fried, *poured]
    added += [Addition(oil, _OIL_GRAMS, "to fry the seasonings")] * (oil.name not in recipe.foods)
    listed = add_foods(recipe.model_copy(update={"steps": []}), added, kind)

    def the(items: Sequence[Addition]) -> str:
        return "the " + join_words([step_name(item.food, list(weights(listed))) for item in items])

    said = [f"Warm a little {oil.name} in a small pan over medium heat."]
    said += [f"Soften {the(softened)} in it for 5 minutes."] if softened else []
    said += [f"Add {the(fried)} and fry for 1 minute."]
    said += [f"Stir in {the(poured)} and simmer for 2 minutes."] if poured else []
    is_stirred = kind.mode is Mode.WET and not kind.closed
    method = MethodText(recipe, kind, {})
    method.steps.insert(max(0, len(method.steps) - 1), said)
    method.to_finish("stir in the fried seasonings" if is_stirred else "spoon the fried seasonings over the top")
    return listed.model_copy(update={"steps": [" ".join(step) for step in method.steps]})
