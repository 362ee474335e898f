"""The flavors that a dish is given when its form has no version in the asked cuisine."""

from robochef.core.kitchen.cupboards import is_a_stranger
from robochef.core.kitchen.dish import Dish, Item
from robochef.core.kitchen.form import PLAIN
from robochef.core.kitchen.guests import Guest, Rule, accents, host_slots
from robochef.core.kitchen.selectors import fits
from robochef.core.kitchen.titles import has_a_nation
from robochef.core.lexicon import Food, lexicon
from robochef.core.terms import Cuisine
from robochef.models.cook.affinity import related
from robochef.models.cook.filling import Draft

# A dish has room for one of these.
_LOUD = frozenset({"paste", "spice_blend", "thick_sauce", "hot_sauce"})
_MILD = frozenset({"tomato paste", "sun-dried tomato paste", "garlic paste", "ginger paste", "ginger-garlic paste"})
# Cuisines whose dishes are quiet enough to take on another's seasonings.
_ADAPTABLE = frozenset({PLAIN, Cuisine.AMERICAN, Cuisine.BRITISH, Cuisine.FRENCH, Cuisine.ITALIAN})
# What is lost beside a loud food, or fights with it.
_SUBTLE = frozenset({"seed_spice", "cocoa", "pickle", "salty_sauce"})
_CITRUS = frozenset({"citrus_juice", "sour_citrus", "juice"})
ACCENTS = 2


def is_loud(food: Food) -> bool:
    return food.role in _LOUD and food.name not in _MILD


def way_in(draft: Draft, rule: Rule) -> Item | None:
    """The rule's first food that the cook may use and that the dish lacks, beside the first host that it has."""
    dish = draft.dish
    if not rule.suits(dish.form) or not rule.goes_with(dish.foods):
        return None
    named = (food for name in rule.seeds for food in (lexicon()[name], *lexicon().stand_ins(name)[:1]))
    food = next(filter(draft.order.larder.has, named), None)
    own = [item.food for item in dish if not item.featured]
    if food is None or any(related(food, other) and other.role not in _CITRUS for other in dish.foods):
        return None
    if (is_loud(food) or (dish.savory and food.role in _SUBTLE)) and any(map(is_loud, own)):
        return None
    for host in rule.hosts:
        for slot in host_slots(host, dish.form):
            if dish.can_host(host, slot):
                return Item(slot, food, guest=Guest(rule, host=host, featured=True))
    return None


def give(dish: Dish, guest: Item) -> None:
    """A loud flavor puts out the woody herbs that the dish can do without: no rosemary with red curry paste."""
    dish.put(guest)
    if is_loud(guest.food):
        for items in dish.filled.values():
            items[:] = [item for item in items if not _is_spare_herb(item)]


def _is_spare_herb(item: Item) -> bool:
    asked = item.seeded or item.guest or item.slot.optional is None
    return not asked and item.food.role in {"woody_herb", "dried_herb"}


def _has(dish: Dish, rule: Rule) -> bool:
    return any(fits(food, rule.accept) for food in dish.foods)


def add_accent(draft: Draft, cuisine: Cuisine) -> None:
    """Season a dish in a cuisine's way. It counts as that cuisine's only with two of its flavors and no other's."""
    dish = draft.dish
    if (dish.savory and (dish.cuisine or PLAIN) not in _ADAPTABLE) or has_a_nation(str(dish.form.title)):
        return
    found = 0
    for rule in accents(cuisine):
        if _has(dish, rule):
            found += 1
        elif item := way_in(draft, rule):
            give(dish, item)
            found += 1
        if found == ACCENTS:
            own = (item.food for item in dish if not (item.seeded or item.featured))
            if any(item.featured for item in dish) and not any(is_a_stranger(food, cuisine) for food in own):
                dish.accent = cuisine
            return
