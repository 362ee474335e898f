"""Titles that fit the changed dish."""

import re
from collections.abc import Sequence

from robochef.core.kitchen.titles import title_case
from robochef.core.lexicon import Food
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import PROTEINS, job
from robochef.models.transfer.dishes import Kind
from robochef.models.transfer.edits import weights
from robochef.models.transfer.goal import Goal
from robochef.models.transfer.naming.dish_name import Namer
from robochef.models.transfer.naming.name_grammar import plain_name, stems

# What a title calls a flavouring, where that is not its short name.
_CALLED = {
    "espresso powder": "coffee",
    "yuja marmalade": "yuja",
    "black sesame seed": "black sesame",
    "sesame seed": "sesame",
    "red curry paste": "red curry",
    "green curry paste": "green curry",
    "chile-lime seasoning": "chile",
    "orange blossom water": "orange blossom",
    "elderflower liqueur": "elderflower",
    "anise liqueur": "anise",
    "ancho chile powder": "ancho",
    "cajun seasoning": "Creole spices",
    "italian seasoning": "herbs",
    "worcestershire sauce": "Worcestershire",
    "dijon mustard": "Dijon",
    "scotch bonnet sauce": "Scotch bonnet",
    "ranch seasoning": "ranch",
    "flaky salt": "sea salt",
}
_UNTELLING = (
    "butter",
    "sponge cake",
    "cream cheese",
    "ricotta",
    "tomato paste",
    "vanilla extract",
    "ground meat",
    "meat",
    "poultry",
    "garlic powder",
    "rice vinegar",
    "cider vinegar",
    "brown sugar",
    "vegetarian hard cheese",
)
# Foods that many cuisines use, and that are named only for want of better.
_COMMON = ("thyme", "scallions", "parsley", "chives", "white wine vinegar", "herbs", "sour cream", "cayenne", "paprika")
_IN_ANY_SWEET = ("amaretti", "cinnamon", "nutmeg", "ginger", "orange", "lemon", "vanilla", "vanilla bean paste")
_WORTH_NAMING = (*PROTEINS[:3], "noodles")
# In characters: the longest title that names a second flavor, and the longest that keeps its minor words.
_ROOM, _LONGEST = 66, 72


def restyled_title(
    old: str, recipe: Recipe, kind: Kind, goal: Goal, accents: Sequence[Food], is_foreign: bool, served_with: str
) -> str:
    """ "Thai-Style Grilled Chicken with Lemongrass and Lime": the dish's own name, and what it now tastes of."""
    namer = Namer(recipe, kind, None if goal.nudge else goal.cuisines[-1], is_foreign and not goal.nudge)
    served = served_with.removeprefix(f"{goal.label} ")
    flavors = [served] if served not in ("", "sauce", "glaze") else _flavors(accents, recipe, kind)
    name, mains = namer.name(old, room=_LONGEST - len(f"{goal.label}-style  with {''.join(flavors[:1])}"))
    dish = f"{goal.label}-style {name}"
    said, extras = stems(dish), []
    for extra in (*(word.text for word in mains), *flavors):
        if extra == served or said.isdisjoint(stems(extra)):
            said |= stems(extra)
            extras.append(extra)
    extras = extras[:2]
    if len(f"{dish} with {join_words(extras)}") > (_LONGEST if mains else _ROOM) or " and " in "".join(extras):
        # The flavor tells the change better than a vegetable does.
        extras = extras[-1:] if mains and mains[0].food and job(mains[0].food) not in _WORTH_NAMING else extras[:1]
    title = title_case(f"{dish} with {join_words(extras)}" if extras else dish)
    return title.replace(" El ", " el ").replace("Blt", "BLT")


def _flavors(accents: Sequence[Food], recipe: Recipe, kind: Kind) -> list[str]:
    """The most telling first, and for want of those any other new seasoning."""
    added = {change.new for change in recipe.changes}
    others = [food for food in weights(recipe) if food.name in added and _is_tasted(food) and food not in accents]
    names = [_flavor_name(food) for food in accents if food.name not in _UNTELLING]
    names.sort(key=lambda name: name in _COMMON or (name in _IN_ANY_SWEET and not kind.is_savory))
    return names + [_flavor_name(food) for food in others if food.name not in _UNTELLING and len(names) < 2][:1]


def _is_tasted(food: Food) -> bool:
    return job(food) in ("spice", "nut", "wine", "sauce", "fresh herb") or food.role in ("syrup", "dried_fruit")


def _flavor_name(food: Food) -> str:
    name = food.like[0] if food.like and job(food) not in PROTEINS else food.name
    return _CALLED.get(name) or re.sub(r"^(?:vegan|gluten-free) ", "", plain_name(food))
