"""What "another" means, for a button and for plain words alike."""

from robochef.core.lexicon import lexicon
from robochef.core.naming.matcher import mentions
from robochef.core.recipe import Recipe
from robochef.core.requests import MAX_ITEMS, MAX_SERVINGS, RecipeRequest, Request

# How many of the latest dishes a run of "another" steers away from.
REMEMBERED_FORMS = 6


def another(request: Request | None, recipe: Recipe) -> RecipeRequest:
    """A different dish from the request that made this one, or else from what the dish itself is about."""
    if not isinstance(request, RecipeRequest):
        request = RecipeRequest(
            ingredients=leading_foods(recipe),
            cuisine=recipe.cuisine,
            course=recipe.course,
            servings=min(recipe.servings, MAX_SERVINGS),
            units=recipe.units,
            avoid=recipe.restrictions,
        )
    # A longer list came from a wish such as "anything but soup", which still holds.
    most = MAX_ITEMS if len(request.unlike) > REMEMBERED_FORMS else REMEMBERED_FORMS
    unlike = [*request.unlike, *filter(None, [recipe.form])][-most:]
    return request.model_copy(update={"seed": None, "unlike": unlike})


def leading_foods(recipe: Recipe) -> list[str]:
    """The two foods that a dish is about: those in its title, and then its heaviest."""
    titled = [found.food for found in mentions(recipe.title)]
    known = [(food, entry.grams or 0) for entry in recipe.ingredients if (food := lexicon().get(entry.food))]
    ranked = sorted(known, key=lambda pair: (not any(pair[0].is_a(food.name) for food in titled), -pair[1]))
    return list(dict.fromkeys(food.name for food, _ in ranked if not food.staple))[:2]
