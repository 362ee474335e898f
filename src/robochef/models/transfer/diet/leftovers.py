"""The last traces of a food that a diet rules out, in the names of what the recipe makes and of its pans."""

import re

from robochef.core.lexicon import lexicon
from robochef.core.naming.matcher import find_food, mentions
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Diet

# Each with the food that must be ruled out, and what to say instead.
_OWN_MAKE = [
    (name, re.compile(pattern, re.IGNORECASE), plain)
    for name, pattern, plain in (
        ("milk", r"(?<!vegan )(?<!-free )\b(tzatziki|raita|queso)\b", r"dairy-free \1"),
        ("milk", r"(?<!vegan )(?<!-free )\b(?:milk|white) (chocolate)\b", r"\1"),
        ("milk", r"\bice[ -](?:coconut|oat|soy|cashew) cream", "ice cream"),
        ("milk", r"(?<!vegan )\bbuttermilk (?=dressing|sauce|dip|ranch|glaze)", "creamy "),
        (
            "butter",
            r"\b(garlic|herb|chill?i|lemon|parsley|honey|maple|cinnamon|sage|compound|flavou?red) butter\b(?! beans?)",
            r"\1 spread",
        ),
        ("butter", r"\bbutter paper", "baking paper"),
        ("gelatin", r"(?<!vegan )\b(marshmallows?)\b(?! (?:cr[eè]me|cream|fluff))", r"gelatin-free \1"),
        ("meat", r"\bmeat (?=mix|filling|sauce|grinder|mallet|thermometer)", ""),
        ("sausage", r"\bsausage[ -](?=shape)", "log-"),
        ("fish", r"['‘]fish['’] ", ""),
        ("peanut", r"\bsatay (?=sauce|dressing|dip|marinade|paste)", "spiced "),
        ("almond", r"\bmarzipan\b|\bfrangipane\b", "sweet paste"),
        ("balsamic vinegar", r"\bbalsamic[ -](?=dressing|glaze|vinaigrette|reduction|onion)", ""),
    )
]
_NAMES_A_THING = re.compile(r"(?i)(?<![\w-])(?:(\w+) )?(\w+) (?=(?:pan|tray|pot|bowl|sticks)\b)")
_A_MIXTURE = re.compile(r"(?i)dressing|sauce|crust|consomm[eé]|gravy|glaze|frosting|vinaigrette")
_LABELS = (Diet.VEGETARIAN, Diet.DAIRY_FREE)


def without_leftovers(recipe: Recipe, rules: Restrictions) -> Recipe:
    """No word of the title, a heading or a step may send the cook to buy a food that is ruled out."""
    gone = {change.old for change in recipe.changes if change.old not in recipe.foods}
    headings = {
        entry.heading: _swept(entry.heading, rules, gone, True) for entry in recipe.ingredients if entry.heading
    }
    return recipe.model_copy(
        update={
            "title": _not_called_vegan(_swept(recipe.title, rules, gone, True), recipe, rules),
            "steps": [_swept(step, rules, gone, False) for step in recipe.steps],
            "ingredients": [
                entry.model_copy(update={"heading": headings[entry.heading]}) if entry.heading else entry
                for entry in recipe.ingredients
            ],
        }
    )


def _swept(text: str, rules: Restrictions, gone: set[str | None], is_title: bool) -> str:
    for name, pattern, plain in _OWN_MAKE:
        if not rules.allows(lexicon()[name]):
            text = pattern.sub(plain.title() if is_title else plain, text)

    def without_the_food(found: re.Match[str]) -> str:
        """ "The pork pan" is the pan. "Butter pan" is a verb, and "the vegan bacon pan" is true."""
        food = find_food(found[2])
        is_gone = food and any(lexicon()[old].is_a(food.name) for old in gone if old) and not rules.allows(food)
        is_a_name = is_title or (found[1] or "").lower() in ("the", "your", "reserved", "same", "for")
        is_a_stand_in = found[1] and find_food(found[0])
        return found[0].removesuffix(f"{found[2]} ") if is_gone and is_a_name and not is_a_stand_in else found[0]

    text = _NAMES_A_THING.sub(without_the_food, text)
    for food, start, end in reversed(mentions(text)):
        *before, last = text[start:end].split()
        if before and _A_MIXTURE.fullmatch(last) and not rules.allows(food):
            # "Vegan Caesar Dressing" is a fair title.
            kept = [word for word in before if is_title and not _must_be_bought(word, rules)]
            text = text[:start] + " ".join([*kept, last]) + text[end:]
    return text


def _must_be_bought(word: str, rules: Restrictions) -> bool:
    """The caramel of a caramel sauce is made from the list. The honey of a honey glaze is not."""
    food = find_food(word)
    return bool(food and not rules.allows(food) and food.role != "candy")


def _not_called_vegan(title: str, recipe: Recipe, rules: Restrictions) -> str:
    """ "Vegan Bacon and Cheddar Dip" reads as a vegan dish."""
    label = next((diet.label.title() for diet in _LABELS if diet in rules.words), None)
    vegan = Restrictions.of([Diet.VEGAN])
    if not (label and title.startswith("Vegan ")) or all(vegan.allows(lexicon()[name]) for name in recipe.foods):
        return title
    return f"{label} {title}" if mentions(title)[:1] and mentions(title)[0].start == 0 else title
