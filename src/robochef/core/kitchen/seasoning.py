"""Seasonings add up, so salt, heat, acid and sugar are budgeted over the whole dish."""

from collections.abc import Callable

from robochef.core.checker.strength import salt_in
from robochef.core.kitchen.dish import Dish, Item
from robochef.core.lexicon import Food, lexicon
from robochef.core.nutrition import eaten_share
from robochef.core.terms import Course

# The amount of a salt slot that takes whatever the budget leaves.
AUTO = "auto"
# A serving's limits: grams of salt, of cayenne, of lemon juice and of sugar.
SALT, HEAT, ACID, SUGAR = 2.9, 0.45, 28, 22
# Grams of plain salt for a form's own amounts, and the most for a serving: the rest is left to the table.
LEAST_SALT, MOST_ADDED_SALT = 1.5, 2.25
# What is left of the least, when the other foods are too salty as it is.
PINCH = 0.25
# The grams of stock and water that make a dish a soup.
POTFUL = 1200
MOST_STRETCH = 1.7
# What is left of a drink's own sweetening when a twist brings a syrup.
BESIDE_A_SYRUP = 0.5
# These cook down or vary by brand, so their salt counts this many times.
_TASTES_SALTIER = frozenset({"cured", "smoked_sausage", "spice_blend", "frying_cheese"})
SHARPER = 1.8

# These double in water that the list doesn't count.
_SWELLING = frozenset({"long_pasta", "short_pasta", "small_pasta", "noodle"})
_SALTY = frozenset({"salty_sauce", "thick_sauce", "paste", "pickle", "stock_cube", "spice_blend", "hot_sauce"})
_HOT = frozenset({"chile_powder", "fresh_chile", "hot_sauce", "paste", "spice_blend", "table_sauce"})
_SOUR = frozenset({"vinegar", "citrus_juice", "souring"})
_SWEET = frozenset({"sugar", "syrup", "jam", "thick_sauce"})
_SAVORY = frozenset({Course.MAIN, Course.SIDE, Course.SOUP, Course.SALAD, Course.APPETIZER})


def _sugar_in(food: Food) -> float:
    return food.nutrients.sugar_g / 100 if food.nutrients and food.role in _SWEET else 0.0


def _is_broth(food: Food) -> float:
    return food.role in {"stock", "water"}


def _total(dish: Dish, strength: Callable[[Food], float]) -> float:
    return sum(item.grams * strength(item.food) for item in dish)


def _servings(dish: Dish) -> float:
    return dish.form.serves * dish.factor


def _salt_budget(dish: Dish) -> float:
    weight = sum(item.grams * eaten_share(item.food) * (0.3 if item.slot.side else 1) for item in dish)
    weight += _total(dish, lambda food: food.role in _SWELLING)
    return min(weight * dish.form.salt / 100, SALT * _servings(dish))


def _rein_in(dish: Dish, strength: Callable[[Food], float], roles: frozenset[str], limit: float, floor: float) -> None:
    """Cut the seasonings of one kind together, to no less than `floor` of what they were."""
    loose = [item for item in dish if item.food.role in roles and strength(item.food) and not item.featured]
    excess = _total(dish, strength) - limit
    if excess > 0 and loose:
        keep = max(floor, 1 - excess / sum(item.grams * strength(item.food) for item in loose))
        for item in loose:
            item.grams *= keep


def _weakness(item: Item) -> float:
    """How much more of a mild stand-in, such as coconut aminos, it takes to salt a dish as the usual sauce does."""
    food = item.food
    if food.role != "salty_sauce" or not food.like or not salt_in(food):
        return 1.0
    return min(MOST_STRETCH, max(1.0, salt_in(lexicon()[food.like[0]]) / salt_in(food)))


def _tasted_salt(food: Food) -> float:
    return salt_in(food) * (SHARPER if food.role in _TASTES_SALTIER else 1)


def balance(dish: Dish) -> None:
    if all(item.slot.amount != AUTO for item in dish):
        for item in dish:
            item.grams *= _weakness(item)
    _rein_in(dish, salt_in, _SALTY, 1.35 * _salt_budget(dish), floor=0.6)
    # Much of a marinade stays in the bowl.
    marinated = any(step.technique == "marinate" for step in dish.form.every_step())
    _rein_in(dish, lambda food: food.heat, _HOT, HEAT * (1 + marinated) * _servings(dish), floor=0.3)
    if dish.course is Course.DRINK and dish.items("twist_sweet"):
        for item in dish:
            item.grams *= BESIDE_A_SYRUP if item.food.role in {"sugar", "syrup"} and not item.featured else 1
    if dish.course in _SAVORY:
        _rein_in(dish, lambda food: food.acid, _SOUR, ACID * _servings(dish), floor=0.5)
        _rein_in(dish, _sugar_in, _SWEET, SUGAR * _servings(dish), floor=0.5)


def ease_the_salt(dish: Dish) -> None:
    """A form's measured salt makes way for bacon, a salted blend, or the miso of a twist."""
    salty = sum(item.grams * salt_in(item.food) for item in dish if item.featured)
    if not dish.form.baking:
        brought = sum(item.grams * salt_in(item.food) for item in dish if item.food.role in _TASTES_SALTIER)
        salty += min(brought, max(0, _total(dish, _tasted_salt) - _salt_budget(dish)))
    measured = [item for item in dish if item.food.role == "salt" and item.grams]
    if salty and measured:
        keep = max(0.5, 1 - salty / sum(item.grams for item in measured))
        for item in measured:
            item.grams *= keep


def season(dish: Dish) -> None:
    """Add the salt that the other foods leave room for."""
    for item in dish:
        if item.slot.amount == AUTO:
            room = min(_salt_budget(dish), MOST_ADDED_SALT * _servings(dish) + _total(dish, salt_in))
            room -= _total(dish, _tasted_salt)
            # A pinch is lost in a pot of soup, however salty its stock may be.
            roomy = room > -LEAST_SALT * dish.factor or _total(dish, _is_broth) > POTFUL * dish.factor
            least = LEAST_SALT * dish.factor * (1 if roomy else PINCH)
            item.grams = max(least, room)
