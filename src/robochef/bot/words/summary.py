"""Saying what was understood."""

from robochef.bot.words.lexing import Stance
from robochef.bot.words.wish import Wish
from robochef.core import requests
from robochef.core.prose import join_words
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Fun, Units

_DIETS = frozenset({"vegan", "vegetarian", "pescatarian", "halal", "kosher", "kosher_meat", "coeliac"})


def rule_label(name: str) -> str:
    """A word of `Restrictions`, in a form that can only be read as ruling out."""
    label = name.replace("_free", "-free").replace("_", " ")
    if name in _DIETS or name.endswith("_free") or name.startswith("no_"):
        return label
    return "not spicy" if name == "spicy" else f"no {label}"


def summarise(request: requests.Request, wish: Wish, rules: Restrictions, follows: bool) -> str:
    """`rules` are those to show. A card's own may have come from a private profile."""
    parts = [_opening(request, again=follows and bool(getattr(request, "unlike", None)))]
    if isinstance(request, requests.Cooking | requests.PairingsRequest) and request.cuisine:
        parts.append(request.cuisine.label)
    if isinstance(request, requests.Cooking):
        parts += [request.course.label] if request.course else []
        parts += [f"within {request.max_minutes} minutes"] if request.max_minutes else []
        parts += [f"no {word.text}" for word in wish.things(Stance.EXCLUDED) if word.is_dish and not word.food]
        parts += [f"no {food.name}" for food in wish.foods(Stance.REPLACED)]
        parts += [request.fun.label] if request.fun is not Fun.CLASSIC else []
    if not isinstance(request, requests.ReadRequest):
        said = (getattr(request, "style", None), f"no {getattr(request, 'food', None)}")
        parts += [label for label in map(rule_label, rules.words) if label not in said]
    if servings := getattr(request, "servings", None):
        parts.append(f"for {servings}")
    if units := getattr(request, "units", None):
        parts.append("in metric" if units is Units.METRIC else "in US units")
    return f"Understood: {' · '.join(parts)}."


def _opening(request: requests.Request, again: bool) -> str:
    match request:
        case requests.RecipeRequest():
            foods = f" with {'only ' * request.only}{join_words(request.ingredients)}" * bool(request.ingredients)
            heat = ", leaning on chiles" * (request.prefer == ["chile"])
            return f"{'another' if again else 'a'} recipe{foods}{heat}"
        case requests.MealPlanRequest():
            return f"a {request.days}-day plan" + f" with {join_words(request.ingredients)}" * bool(request.ingredients)
        case requests.MakeitRequest():
            return f"this recipe, but {request.style}"
        case requests.SwapRequest():
            return f"{request.replacement or 'something else'} instead of {request.food}"
        case requests.PairingsRequest():
            return f"what goes with {join_words(request.ingredients)}"
        case requests.SubstituteRequest():
            return f"substitutes for {request.food}" + f", and whether {request.replacement} will do" * bool(
                request.replacement
            )
    return "this recipe"
