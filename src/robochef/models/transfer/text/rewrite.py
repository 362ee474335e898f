"""Applying swaps to a whole recipe, in the cook's own words."""

import re
from collections.abc import Sequence
from itertools import pairwise

from robochef.core.arithmetic.scaling import units_of
from robochef.core.checker.hazards import is_raw_flesh
from robochef.core.recipe import Ingredient, Recipe
from robochef.core.restrictions import Restrictions
from robochef.models.style.jobs import SUBSTANCE, job
from robochef.models.transfer.edits import Swap, Unfit, weights
from robochef.models.transfer.naming.swapped_names import swap_words, swapped_title
from robochef.models.transfer.text import cues
from robochef.models.transfer.text.lines import swap_lines
from robochef.models.transfer.text.references import Finder, sentences
from robochef.models.transfer.text.steps import Rewriter, Unlisted
from robochef.models.transfer.text.wording import plainly

_TIMED = SUBSTANCE | {"sausage", "cured meat", "grain", "noodles"}
_AFTERTHOUGHT = re.compile(r"(?i)(?:keep|set) (?:it |them |this )?aside\W*")


def _joined(said: Sequence[str]) -> str:
    """ "Set aside" goes with the sentence before it."""
    pairs = pairwise(["start", *said])
    return " ".join(now for before, now in pairs if now and (before or not _AFTERTHOUGHT.fullmatch(now)))


def _reworded(line: Ingredient, rewriter: Rewriter) -> Ingredient:
    """A line's heading, and what it says that its food is for, may name another food."""
    food, joint, purpose = line.text.partition(" for ")
    text = (
        food + joint + swap_words(purpose, rewriter).lower() if swap_words(purpose, rewriter) != purpose else line.text
    )
    return line.model_copy(update={"text": text, "heading": swap_words(line.heading or "", rewriter) or None})


def rewrite(recipe: Recipe, swaps: Sequence[Swap], rules: Restrictions, unlisted: Unlisted) -> Recipe:
    """Change the list, the steps and the title. Raises Unfit if a food that stays would lose its only step."""
    by_food, units = {swap.old: swap for swap in swaps}, units_of(recipe)
    recipe = plainly(recipe, by_food, rules)
    rewriter = Rewriter(recipe, by_food, rules, unlisted, units, careful=False)
    steps = [sentences(step) for step in recipe.steps]
    flesh = any(is_raw_flesh(food) and food not in by_food for food in weights(recipe))
    for swap in swaps:
        if steps and swap.new and job(swap.old) in _TIMED:
            cues.follow(steps, rewriter.finder, swap.old, swap.new, flesh)
    written = [_joined([rewriter.sentence(said) for said in step]) for step in steps]
    lines = [_reworded(line, rewriter) for line in swap_lines(recipe, by_food, units)]
    strays = [
        Swap(old, new, None, rules.why_not(old) or "a side dish from another cuisine")
        for old, new in rewriter.strays.items()
        if old not in by_food
    ]
    result = recipe.model_copy(
        update={
            "title": swapped_title(recipe.title, rewriter),
            "ingredients": lines,
            "steps": [step for step in written if step],
            "changes": [*recipe.changes, *(swap.change for swap in [*swaps, *strays] if swap.new is not swap.old)],
            "notes": [*recipe.notes, *(swap.why for swap in swaps if swap.new is swap.old)],
        }
    )
    used = Finder(result).foods(" ".join(result.steps))
    for food in rewriter.finder.foods(" ".join(recipe.steps)):
        if food not in by_food and food not in used and food.role not in ("salt", "pepper", "water"):
            raise Unfit(f"the step that uses the {food.plural} would be lost")
    return result
