"""What the tests' users often do."""

import re

from robochef.bot.interface.text import bare
from robochef.core.naming.matcher import mentions
from robochef.core.restrictions import Restrictions

NOODLES = """Peanut Chicken Noodles
Serves 4

Ingredients
1 pound chicken thighs, sliced
8 ounces egg noodles
1/4 cup peanut butter
2 tablespoons soy sauce
1 tablespoon vegetable oil
2 cloves garlic, minced
1 carrot, sliced
2 eggs

Steps
1. Boil the noodles for 5 minutes and drain them.
2. Heat the oil in a wok and fry the chicken for 8 minutes, until cooked through.
3. Add the garlic, carrot and eggs and cook for 3 minutes, until the eggs are set.
4. Stir in the peanut butter, soy sauce and noodles, and serve.
"""


def ingredients(card):
    return bare(card.text.partition("**Ingredients**\n")[2].partition("\n\n")[0])


def is_metric(card):
    listed = ingredients(card)
    return bool(re.search(r"\d (?:k?g|ml)\b", listed)) and not re.search(r"[\d¼-¾⅐-⅞] (?:cup|pound|ounce)", listed)


def shopping(plan):
    """Without the names of the aisles: a vegan's oat milk is under Dairy."""
    return bare(re.sub(r"\*\*.*?\*\*", "", plan.text.partition("**Shopping list**")[2].partition("**Notes**")[0]))


def breaks(text, *words):
    """The foods named in a text that these diets and allergies forbid."""
    rules = Restrictions.of(avoid=words)
    return [found.food.name for found in mentions(text) if not rules.allows(found.food)]


async def pasted(user, text=NOODLES, **options):
    return await user.command("read", recipe=text, **options).answer()


async def set_profile(user, diets=(), allergens=(), units=None, **form):
    panel = await user.command("profile").answer()
    for menu, picked in (("Diets", diets), ("Allergies", allergens), ("Units", [units] if units else [])):
        if picked:
            await user.press(panel, menu, *picked).done()
    if form:
        await (await user.fill(user.press(panel, "Foods, pantry and servings…"), **form)).done()
    return panel


async def through_form(user, message, label, *picked, **fields):
    """Use a control that opens a modal, and submit that."""
    return await user.fill(user.press(message, label, *picked), **fields)
