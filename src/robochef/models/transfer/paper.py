"""The paper's method alone: the steps as its text autoencoder decodes them."""

from robochef.core.errors import Refusal
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.models.bundle import Bundle
from robochef.models.style.sequence import ATTENTIVE, CONTRAST, PAIR
from robochef.models.transfer.goal import Goal

WARNING = (
    "Model output: the text autoencoder's own decoding of the steps. It is not a checked recipe, has no ingredient "
    "list, and may be wrong or unsafe to cook."
)


def paper_transfer(bundle: Bundle, recipe: Recipe, goal: Goal, rules: Restrictions) -> Recipe:
    if rules:
        raise Refusal("The paper's model can't keep to a diet. Leave out the paper method, or the diet.")
    if len(goal.cuisines) != 1 or goal.cuisines[0] not in PAIR:
        raise Refusal(
            "The paper's model knows only Indian and Italian. Leave out the paper method for any other style."
        )
    if not recipe.steps:
        raise Refusal("The paper's model works on a recipe's steps, and this one has none.")
    return Recipe(
        title=f"{recipe.title} ({goal.label}, model output)",
        cuisine=goal.cuisines[0],
        course=recipe.course,
        servings=recipe.servings,
        ingredients=[],
        steps=bundle.text_style[ATTENTIVE].transfer(recipe.steps, goal.cuisines[0], CONTRAST),
        notes=[WARNING],
    )
