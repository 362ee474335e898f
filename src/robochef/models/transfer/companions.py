"""Which of a recipe's foods an added one can go in with."""

from robochef.core.lexicon import Food
from robochef.models.style.jobs import job
from robochef.models.transfer.dishes import Mode

SEASONINGS = ("ground_spice", "spice_blend", "dried_herb", "chile_powder", "paste", "woody_herb", "sweet_spice")
_LIQUIDS = ("canned_tomato", "stock", "coconut_milk", "salty_sauce", "thick_sauce", "wine")
_DRESSINGS = ("vinegar", "citrus_juice", "mayonnaise", "mustard", "yogurt", "sour_cream")
_POURED = ("canned_tomato", "thick_sauce", "syrup", "yogurt", "table_sauce", "sour_cream", "canned_milk", "sweet_sauce")


def is_wet(food: Food) -> bool:
    return food.liquid or food.role in _POURED or food.is_a("tahini")


def companions(food: Food, mode: Mode) -> tuple[str, ...]:
    """The roles of the foods that this one can go in with, best first."""
    if mode is Mode.DRINK:
        return ("sugar", "syrup", "extract", "milk", "yogurt", "juice", "citrus_juice", "spirit", "liqueur", "water")
    if mode is Mode.SWEET:
        fats: tuple[str, ...] = ("butter",) if food.role == "paste" else ()
        if job(food) == "nut" or food.role == "dried_fruit":
            fats = ("nut", "dried_fruit", "chocolate", "oats", "flour")
        elif "matcha" in food.name or "espresso" in food.name:
            fats = ("flour", "cream", "milk")
        return (
            *fats,
            "extract",
            "soft_cheese",
            "sugar",
            "syrup",
            "canned_milk",
            "milk",
            "cream",
            "flour",
            "mix",
            "chocolate",
            "butter",
        )
    if mode is Mode.BREAD:
        return ("flour", "other_flour", "cornmeal", "salt")
    if mode is Mode.COLD:
        return (*_DRESSINGS, "salty_sauce", "aromatic", *SEASONINGS, "soft_cheese", "dressing", "oil", "salt")
    if mode is Mode.WET and (is_wet(food) or job(food) == "garnish" or food.is_a("miso")):
        return (*_LIQUIDS, "cooking_sauce", "tomato", "cream", "milk", "water")
    if is_wet(food):
        return (*_LIQUIDS, *_DRESSINGS, "syrup", "aromatic", *SEASONINGS)
    if job(food) == "cheese" or food.role in ("soft_herb", "scallion"):
        return ("melting_cheese", "hard_cheese", "crumbly_cheese", "soft_herb", "mince", "egg", *_LIQUIDS, "salt")
    onions = ("onion",) if food.cut and job(food) == "vegetable" else ()
    return (*onions, "aromatic", *SEASONINGS, "onion", "mince", *_LIQUIDS, "pepper", "salt")
