"""The diets that a recipe says it keeps, which a change of cuisine must not break."""

import re

from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.models.style.jobs import job
from robochef.models.transfer.edits import weights

_MEATLESS = r"vegan|vegetarian|meat[ -]?(?:free|less)|plant[ -]based|veggie (?:mince|burger|sausage)s?|quorn"
# For each diet: the words that promise it in a title, and those that only hint at it, there or in a line.
_WORDS = {
    "vegan": (r"vegan", r"plant[ -]based"),
    "vegetarian": (_MEATLESS, r"veggie(?! (?:stock|broth))"),
    "gluten-free": (r"gluten[ -]?free|gf|co?eliac", r"wheat[ -]free|flourless"),
    "dairy-free": (r"(?:dairy|lactose)[ -]?free", r"non-?dairy"),
    "egg-free": (r"egg[ -]?(?:free|less)", r"no[ -]egg"),
    "nut-free": (r"(?:pea)?nut[ -]free", r"no[ -]nuts?"),
}


def _is_an_oversight(food: Food) -> bool:
    """Cooks who keep a diet buy the stock, sauce or hard cheese that suits it, and don't always say so."""
    return job(food) in ("sauce", "ready-made sauce", "spice") or food.role in ("stock", "stock_cube", "hard_cheese")


def _says(words: str, text: str) -> bool:
    return bool(re.search(rf"(?i)(?<!non-)(?<!non )(?<!not )\b(?:{words})\b", text))


def claimed_diets(recipe: Recipe) -> list[str]:
    """A title is taken at its word. One line is believed if the other foods bear it out."""
    said = "\n".join([recipe.title, *(line.text for line in recipe.lines)])
    claimed = []
    for diet, (promise, hint) in _WORDS.items():
        if _says(f"{promise}|{hint}", said):
            rules = Restrictions.of([diet])
            if _says(promise, recipe.title) or all(rules.allows(f) or _is_an_oversight(f) for f in weights(recipe)):
                claimed.append(diet)
    return [diet for diet in claimed if not (diet == "vegetarian" and "vegan" in claimed)]


def honest_title(recipe: Recipe) -> str:
    """A vegan patty doesn't make a vegan burger, and vegan fish sauce must not read as fish sauce."""
    title, foods = recipe.title, weights(recipe)
    if not all(map(Restrictions.of(["vegan"]).allows, foods)):
        title = re.sub(r"\bVegan (?=Burger|Sausage|Mince|Chicken)", "Meat-Free ", title)
    if any(food.name == "vegan fish sauce" for food in foods):
        title = re.sub(r"(?<!Vegan )Fish Sauce", "Vegan Fish Sauce", title)
    return title
