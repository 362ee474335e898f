"""What a sweet or a drink tastes of, and what its texture lets in."""

import re
from dataclasses import replace
from enum import Enum, auto

from robochef.core.lexicon import Food
from robochef.core.naming.matcher import mentions
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import job
from robochef.models.transfer.dishes import Kind, Mode
from robochef.models.transfer.edits import weights
from robochef.models.transfer.sweet.mixtures import FLOURY

_TASTES = {
    "chocolate": re.compile(r"(?<!white )chocolate|cocoa|coffee(?! ?cake)|espresso|brownie|mocha|tiramisu"),
    "citrus": re.compile(r"\b(?:lemon|lime|orange|grapefruit|mandarin|citrus)"),
    "spiced": re.compile(
        r"\b(?:apple|pear\b|pumpkin|carrot|sweet potato|banana|date|fig|caramel|toffee|butterscotch|molasses"
        r"|ginger|spice"
        r"|cinnamon|maple|peanut|pecan|walnut|oat|raisin|zucchini)"
    ),
}
# Less than this share of a sweet's weight, and a food doesn't set its taste.
_TELLING_SHARE = 0.04
_MOSTLY = 0.7
_MILKY = ("milk", "cream", "yogurt", "ice_cream", "canned_milk", "coconut_milk", "buttermilk")
_IN_A_BLOODY_MARY = ("tomato juice", "vegetable juice", "bloody mary mix", "clam juice")
_SUGARY = {"sugar": 1, "syrup": 0.8, "candy": 0.8, "chocolate": 0.5, "jam": 0.6, "sweet_sauce": 0.5, "canned_milk": 0.4}
_SAVORY = ("onion", "scallion", "aromatic", "fresh_chile", "woody_herb", "dried_herb", "pepper", "cured", "sausage")
_SWEETENS = ("dried_fruit", "chocolate", "jam", "candy", "extract", "sweet_spice")
_SETS = re.compile(r"(?i)gelatin|pectin|agar|starch|freez|churn|reduce|thick|poach")
_HEATED = re.compile(r"(?i)\b(?:bake|boil|simmer|cook|fry|grill|broil|roast|microwave|heat)\b")


class Shape(Enum):
    # Eaten as it is, with room for a topping.
    WHOLE = auto()
    # A frosting, a dip or a whipped cream.
    CREAM = auto()
    # A sauce, a jam, a syrup, or anything else that is smooth and takes no topping.
    SMOOTH = auto()
    # Candy, granola or nuts: it takes pieces, but no topping.
    BITES = auto()
    PASTRY = auto()
    FRUIT = auto()


def _named(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)\b(?:{words})(?: recipe| [ivx]+| #?\d)?\s*(?:$|[-(|]|for\b)")


_NAMED_SHAPES = {
    Shape.CREAM: _named(
        "frosting|icing|buttercream|ganache|filling|topping|spread|dip|whipped cream|pastry cream|fluff"
    ),
    Shape.SMOOTH: _named(
        "glaze|sauce|syrup|jam|jelly|preserves|curd|marmalade|coulis|butter|relish|pops|popsicles|shots"
        "|mincemeat|fondue"
    ),
    Shape.BITES: _named(
        "granola|candy|fudge|truffles|brittle|toffee|bark|chunks|balls|nuts|pecans|almonds|walnuts|popcorn|mix"
        r"|chunk|clusters|stuffed (?:dates|figs|prunes)|crackers"
    ),
    Shape.PASTRY: _named("crusts?|pastry|dough|shells?"),
}


def _fruit_share(grams: dict[Food, float]) -> float:
    return sum(weight for food, weight in grams.items() if job(food) == "fruit") / (sum(grams.values()) or 1)


def shape_of(recipe: Recipe, kind: Kind) -> Shape:
    name, grams = re.split(r"(?i) (?:with|in) ", recipe.title)[0], weights(recipe)
    is_fresh = not (_HEATED.search(" ".join(recipe.steps)) or any("gelatin" in food.name for food in grams))
    is_made_up = kind.family in ("frozen", "pie", "compote") and (
        not kind.guessed or re.search(r"(?i)freez|frozen|blend|process|crust", " ".join(recipe.steps))
    )
    if (kind.family == "fruit_salad" and (is_fresh or not kind.guessed)) or (
        is_fresh and _fruit_share(grams) > _MOSTLY and not is_made_up
    ):
        is_plain = all(food.role not in (*_MILKY, "sweet_sauce", "sour_cream", "soft_cheese", "mix") for food in grams)
        return Shape.FRUIT if is_plain else Shape.WHOLE
    shape = next((shape for shape, named in _NAMED_SHAPES.items() if named.search(name)), None)
    if shape in (Shape.CREAM, Shape.SMOOTH) and sum(grams[food] for food in grams if food.role in FLOURY) > 100:
        return Shape.WHOLE
    if shape is Shape.CREAM and _fruit_share(grams) > 0.5:
        return Shape.SMOOTH
    return shape or (Shape.BITES if kind.family in ("candy", "granola") else Shape.WHOLE)


def as_eaten(recipe: Recipe, kind: Kind) -> Kind:
    """A fruit salad is no drink, and a bread with raisins or a plain pancake is a sweet."""
    grams = weights(recipe)
    if (
        kind.mode is Mode.SWEET
        and any(food.role == "hard_cheese" for food in grams)
        and any(f.role in FLOURY for f in grams)
    ):
        return replace(kind, mode=Mode.BREAD)
    poured = sum(weight for food, weight in grams.items() if food.role in ("juice", "soda") or job(food) == "wine")
    poured *= 2 if "punch bowl" in " ".join(recipe.steps) else 1
    is_poured = poured > _MOSTLY * sum(grams.values()) and not _SETS.search(" ".join([*recipe.foods, *recipe.steps]))
    if kind.mode is Mode.SWEET and (is_poured or _named("egg ?nog|creamer|shake").search(recipe.title)):
        return replace(kind, mode=Mode.DRINK)
    is_savory = any(
        food.role in _SAVORY or job(food) in ("cheese", "vegetable", "heat") for food in grams if food.role != "puree"
    )
    has_sweets = any(food.role in _SWEETENS or job(food) == "fruit" for food in grams)
    is_breakfast = kind.mode is Mode.BREAD and not is_savory and (has_sweets or kind.family == "pancakes")
    is_spooned = kind.mode is Mode.DRINK and (kind.family == "fruit_salad" or any("gelatin" in f.name for f in grams))
    is_liquid = re.search(
        r"(?i)blend|process|pur[eé]e|juicer|muddle|strain|glass|pitcher|punch", " ".join(recipe.steps)
    )
    if kind.mode is Mode.DRINK and not is_liquid and _fruit_share(grams) > _MOSTLY:
        return replace(kind, mode=Mode.SWEET, family="fruit_salad")
    return replace(kind, mode=Mode.SWEET) if is_breakfast or is_spooned else kind


def sweetness(recipe: Recipe) -> float:
    """Sugar's share of the weight, roughly."""
    grams = weights(recipe)
    return sum(weight * _SUGARY.get(food.role, 0) for food, weight in grams.items()) / (sum(grams.values()) or 1)


def is_cold(recipe: Recipe) -> bool:
    """Whether it is chilled or frozen after any cooking."""
    method = " ".join(recipe.steps)
    since = max((found.end() for found in _HEATED.finditer(method)), default=0)
    is_iced = any(food.role == "ice_cream" for food in weights(recipe))
    return is_iced or not since or bool(re.search(r"(?i)chill|refrigerat|fridge|freez", method[since:]))


def _taste_in(name: str, is_fruit: bool) -> str | None:
    return next((taste for taste, pattern in _TASTES.items() if pattern.search(name)), "fruit" if is_fruit else None)


def taste_of(recipe: Recipe, kind: Kind) -> str:
    """A sweet is chocolate, citrus, spiced, fruit or plain."""
    grams = weights(recipe)
    if kind.mode is Mode.DRINK:
        return _drink_taste(grams)
    title, least = recipe.title.lower(), _TELLING_SHARE * sum(grams.values())
    heavy = sorted((f for f in grams if grams[f] > least or f.name == "cocoa powder"), key=lambda f: -grams[f])
    named, served = (
        _taste_in(words, any(job(found.food) == "fruit" for found in mentions(words)))
        for words in title.partition(" with ")[::2]
    )
    tastes = (
        named,
        *(_taste_in(f.name, job(f) == "fruit" or f.role == "jam" or f.name == "flavored gelatin") for f in heavy),
        served,
    )
    return next(filter(None, tastes), "plain")


def _drink_taste(grams: dict[Food, float]) -> str:
    """Savory, brewed, milky, boozy, fresh, fruity if it is blended from fruit, or garden if from vegetables."""
    roles = {food.role for food in grams}
    if "salty_sauce" in roles or any(food.name in _IN_A_BLOODY_MARY for food in grams):
        return "savory"
    is_sharp = not roles.isdisjoint(("citrus_juice", "juice", "sour_citrus", "soda")) or (
        any(job(food) == "fruit" for food in grams) and roles.isdisjoint((*_MILKY, "banana"))
    )
    if any(food.role == "brew" or food.name in ("ground coffee", "espresso powder", "tea bag") for food in grams):
        return "fresh" if is_sharp else "brewed"
    fruit = sum(weight for food, weight in grams.items() if job(food) in ("fruit", "vegetable"))
    is_boozy = any(job(food) == "wine" for food in grams)
    if not is_boozy and any(job(food) == "vegetable" and food.role not in ("puree", "avocado") for food in grams):
        return "garden"
    is_rich = not roles.isdisjoint(("cocoa", "chocolate", "nut_butter", "puree"))
    if fruit > 0.12 * sum(grams.values()) and not (is_boozy or is_rich) and not roles.isdisjoint((*_MILKY, "banana")):
        return "fruity"
    if is_rich or roles.intersection(_MILKY) or any(food.name in ("irish cream", "eggnog") for food in grams):
        return "milky"
    return "boozy" if is_boozy else "fresh"
