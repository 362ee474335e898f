"""Flavors that are added to a filled dish: the twist that makes it wild, and the accent of the asked cuisine."""

import numpy as np

from robochef.core.kitchen.dish import Dish, Item
from robochef.core.kitchen.form import PLAIN
from robochef.core.kitchen.guests import Guest, Rule, accents, host_slots, twists
from robochef.core.kitchen.selectors import fits
from robochef.core.lexicon import Food, lexicon
from robochef.core.terms import Cuisine
from robochef.models.cook.affinity import indices, lifts, related
from robochef.models.cook.filling import Draft

# A dish has room for one of these.
_LOUD = frozenset({"paste", "spice_blend", "thick_sauce", "hot_sauce"})
_MILD = frozenset({"tomato paste", "sun-dried tomato paste", "garlic paste", "ginger paste", "ginger-garlic paste"})
# Cuisines whose dishes are quiet enough to take on another's seasonings.
_ADAPTABLE = frozenset({PLAIN, Cuisine.AMERICAN, Cuisine.BRITISH, Cuisine.FRENCH, Cuisine.ITALIAN})
# Cuisines whose savory dishes take only the twists that name them.
_ASIAN = frozenset(
    {Cuisine.CHINESE, Cuisine.JAPANESE, Cuisine.KOREAN, Cuisine.THAI, Cuisine.VIETNAMESE, Cuisine.INDIAN}
)
# What is lost beside a loud food, or fights with it.
_SUBTLE = frozenset({"seed_spice", "cocoa", "pickle", "salty_sauce"})
_CITRUS = frozenset({"citrus_juice", "sour_citrus", "juice"})
ACCENTS = 2
SAMPLER, NOISY_OR = 0.3, 0.2


def _is_loud(food: Food) -> bool:
    return food.role in _LOUD and food.name not in _MILD


def _way_in(draft: Draft, rule: Rule) -> Item | None:
    """The rule's first food that the cook may use and that the dish lacks, beside the first host that it has."""
    dish = draft.dish
    if not rule.suits(dish.form) or not rule.goes_with(dish.foods):
        return None
    named = (food for name in rule.seeds for food in (lexicon()[name], *lexicon().stand_ins(name)[:1]))
    food = next(filter(draft.order.larder.has, named), None)
    own = [item.food for item in dish if not (item.guest and item.guest.featured)]
    if food is None or any(related(food, other) and other.role not in _CITRUS for other in dish.foods):
        return None
    if (_is_loud(food) or (dish.savory and food.role in _SUBTLE)) and any(map(_is_loud, own)):
        return None
    for host in rule.hosts:
        for slot in host_slots(host, dish.form):
            if dish.can_host(host, slot):
                return Item(slot, food, guest=Guest(rule, host=host, featured=True))
    return None


def _give(dish: Dish, guest: Item) -> None:
    """A loud flavor puts out the woody herbs that the dish can do without: no rosemary with red curry paste."""
    dish.put(guest)
    if _is_loud(guest.food):
        for items in dish.filled.values():
            items[:] = [item for item in items if not _is_spare_herb(item)]


def _is_spare_herb(item: Item) -> bool:
    asked = item.seeded or item.guest or item.slot.optional is None
    return not asked and item.food.role in {"woody_herb", "dried_herb"}


def add_twist(draft: Draft) -> None:
    """One bold flavor, cooked in. Of those that can work, the sampler and the paper's noisy-OR choose."""
    bundle, order, dish = draft.bundle, draft.order, draft.dish
    choosy = dish.savory and dish.cuisine in _ASIAN
    rules = (rule for rule in twists() if dish.cuisine not in rule.home and (not choosy or dish.cuisine in rule.also))
    ways = [item for rule in rules if (item := _way_in(draft, rule))]
    if ways:
        foods = [item.food for item in ways]
        merit = SAMPLER * np.clip(lifts(bundle, dish.foods, foods, draft.offer.context), -3, 0)
        if order.seeds:
            chances = bundle.paper.sampler.probabilities(order.seeds[:6], order.daring.k)[indices(bundle, foods)]
            merit += NOISY_OR * np.log(chances + 1e-4)
        _give(dish, ways[int((merit + order.rng.gumbel(size=len(ways))).argmax())])


def _has(dish: Dish, rule: Rule) -> bool:
    return any(fits(food, rule.accept) for food in dish.foods)


def add_accent(draft: Draft, cuisine: Cuisine) -> None:
    """Season a dish in a cuisine's way. It counts as that cuisine's only if it then has two of its flavors."""
    dish = draft.dish
    if dish.savory and (dish.cuisine or PLAIN) not in _ADAPTABLE:
        return
    found = 0
    for rule in accents(cuisine):
        if _has(dish, rule):
            found += 1
        elif item := _way_in(draft, rule):
            _give(dish, item)
            found += 1
        if found == ACCENTS and any(item.featured for item in dish):
            dish.accent = cuisine
        if found == ACCENTS:
            return
