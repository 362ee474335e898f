"""What comes before and after every transfer: the rules that apply, and the check."""

from collections.abc import Sequence

from robochef.core.analysis import analyse
from robochef.core.arithmetic.scaling import convert, scale, units_of
from robochef.core.checker import Fault, faults
from robochef.core.errors import Refusal
from robochef.core.formats.reader import read_recipe
from robochef.core.naming.spelling import quoted
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.core.requests import Restricted
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Units
from robochef.models.transfer.edits import Unfit, weights
from robochef.models.transfer.source.keeping import kept_safely
from robochef.models.transfer.source.mend import MENDS, mended
from robochef.models.transfer.source.tidy import tidied
from robochef.models.transfer.text.references import sentences

MOST_LINES, MOST_STEP_CHARACTERS, LONGEST_SENTENCE = 150, 40_000, 3_000
_MOST_TOLD = 3


def starting_point(source: str | Recipe, servings: int | None) -> Recipe:
    """The recipe, tidied if it is not our own, at the size that is wanted, and with no old notes."""
    recipe = read_recipe(source)
    if len(recipe.lines) > MOST_LINES or sum(map(len, recipe.steps)) > MOST_STEP_CHARACTERS:
        raise Refusal(
            f"That is too long to rework: I take up to {MOST_LINES} ingredient lines and {MOST_STEP_CHARACTERS:,} "
            "characters of steps."
        )
    if any(len(sentence) > LONGEST_SENTENCE for step in recipe.steps for sentence in sentences(step)):
        raise Refusal(
            f"A step of that recipe runs on for over {LONGEST_SENTENCE:,} characters. Break it into sentences."
        )
    if not weights(recipe):
        raise Refusal("I know none of the foods in that recipe, so I can't change it.")
    recipe = recipe.model_copy(update={"changes": [], "notes": [], "checked": False})
    recipe = recipe if recipe.form else mended(tidied(recipe))
    told = [note for note in recipe.notes if note.startswith(MENDS)]
    return (scale(recipe, servings) if servings else recipe).model_copy(update={"notes": told})


def rules_for(recipe: Recipe, request: Restricted, more: Restrictions) -> Restrictions:
    """The request's rules, and those that the recipe was made under."""
    rules = Restrictions.of(request.diet, [*request.avoid, *recipe.restrictions]) | more
    return rules.around(weights(recipe))


def new_faults(before: Recipe, after: Recipe, rules: Restrictions) -> list[Fault]:
    """The faults that a change brought, as against those that the cook's recipe came with."""
    found = faults(after, rules)
    had = {(fault.kind, fault.food) for fault in faults(before, Restrictions())} if found else set()
    return [fault for fault in found if (fault.kind, fault.food) not in had and fault.kind != "unknown"]


def deliver(before: Recipe, recipe: Recipe, rules: Restrictions, units: Units | None, notes: Sequence[str]) -> Recipe:
    """Check the result. One that breaks a rule is never returned, and a fault that the change brought is told."""
    try:
        recipe = kept_safely(before, recipe)
    except Unfit as unfit:
        raise Refusal(f"I won't change this recipe that way: {unfit}.") from None
    recipe = analyse(convert(recipe, units) if units and units is not units_of(recipe) else recipe)
    found = faults(recipe, rules)
    if broken := next((fault for fault in found if fault.kind == "restriction"), None):
        raise Refusal(f"I can't make this keep to that for certain: {broken.message}, and I found no way around it.")
    told = [*notes, *recipe.notes, *rules.notes]
    if recipe.unknown:
        risk = (
            "so I can't say that the dish is safe for your diet: check it yourself"
            if rules
            else "and left it as it was"
        )
        told.insert(
            0,
            f"I don't know all that is in {join_words([quoted(line) for line in recipe.unknown[:_MOST_TOLD]])}"
            f"{' and other lines' * (len(recipe.unknown) > _MOST_TOLD)}, {risk}.",
        )
    unsafe = [fault for fault in found if fault.kind in ("raw", "preserving")]
    if others := [fault.message for fault in dict.fromkeys([*unsafe, *new_faults(before, recipe, rules)])]:
        told.append(f"Look over this before you cook: {'; '.join(others[:_MOST_TOLD])}.")
    return recipe.model_copy(update={"notes": told, "restrictions": rules.words, "checked": not found})
