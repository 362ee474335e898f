"""The twist that makes a filled dish wild."""

import re
from collections.abc import Iterator

import numpy as np

from robochef.core.kitchen.dish import Dish, Item
from robochef.core.kitchen.form import PLAIN, Step
from robochef.core.kitchen.forms import as_list, with_part
from robochef.core.kitchen.twists import Twist, taste, twists
from robochef.core.lexicon import Food
from robochef.core.naming.matcher import mentions
from robochef.core.terms import Cuisine
from robochef.models.cook.accent import give, is_loud, way_in
from robochef.models.cook.affinity import CENTERPIECES, indices, lifts, related, stature
from robochef.models.cook.filling import REUSED, Draft

# When nobody asked for them, these cuisines are quiet enough for the twists of a plain dish.
_QUIET = frozenset({Cuisine.AMERICAN, Cuisine.BRITISH, Cuisine.FRENCH})
SAMPLER, NOISY_OR = 0.3, 0.2
# For a twist that was written for one of the dish's main foods.
PAIRED = 2.5
# For one that is made apart, when the dish has more than this many foods.
ONE_MORE_PAN, BUSY = -3.0, 15
_FLOURISH = re.compile(
    r"(?i)for (?:the|a) (?:sauce|glaze|syrup)|the gravy in|(?:th(?:e|is)|cool|hot) syrup|drizzle|invert|is the glaze"
)


def _cuisines(draft: Draft) -> set[str]:
    asked, own = draft.order.request.cuisine, draft.dish.cuisine
    cuisine = asked or own
    plain = cuisine in (None, Cuisine.AMERICAN) or (not asked and own in _QUIET)
    return {name for name in (cuisine, plain and PLAIN) if name}


def _leading(dish: Dish) -> list[Food]:
    """What the dish is about: the carrot of a stock doesn't make it a carrot dish."""
    own = [item for item in dish if not item.slot.side]
    seeds = [item.food for item in own if item.seeded and stature(item.food)]
    meats = [item.food for item in own if stature(item.food) == len(CENTERPIECES)]
    named = [item.food for item in own if item.slot.star or item.slot.name in dish.form.headline]
    return seeds + (meats or named) or dish.foods


def _is_already_topped(dish: Dish) -> bool:
    """Whether it has a sauce or a topping of its own to show, like a soup "with Pistou"."""
    ending = re.search(r"(?:with|and) ([A-Z][\w ]+)\]?$", dish.settle(dish.form.title))
    return ending is not None and not any(stature(found.food) for found in mentions(ending[1]))


def _has_a_flourish(dish: Dish) -> bool:
    """Whether a sauce, a syrup or a last resort already goes over it, so that another would be one too many."""
    taken = (step for step in dish.form.every_step() if dish.meets(step.when) and _has_its_foods(dish, step))
    words = " ".join(str(dish.settle(step.fields.get("say"))) for step in taken)
    return bool(_FLOURISH.search(words)) or any(item.slot.name.startswith("extra_") for item in dish)


def _has_its_foods(dish: Dish, step: Step) -> bool:
    slots = as_list(dish.settle(step.fields.get("add")))
    return not slots or any(map(dish.items, slots))


def _foods_for(draft: Draft, twist: Twist) -> list[Item]:
    """The items of a twist that is made apart, or none if the cook lacks one or the dish has its like already."""
    dish, larder = draft.dish, draft.order.larder
    items = []
    for slot in twist.slots:
        choices = larder.choices(slot, slot.pick)
        if not choices:
            return []
        # The dish's own vinegar or oil will do, and keeps the list short.
        kinds = (food for food in dish.foods if food.role == choices[0].role in {"oil", "vinegar"})
        own = next((food for food in kinds if slot.name == "twist_fat" or food.name != "balsamic vinegar"), None)
        items.append(Item(slot, own if own and choices[0].name not in str(twist.title).lower() else choices[0]))
    main = items[0].food
    if main.role not in {*REUSED, "onion"} and any(
        related(main, food) and food.role == main.role for food in dish.foods
    ):
        return []
    clash = any(is_loud(item.food) for item in items) and any(map(is_loud, dish.foods))
    return [] if clash and "glazed" not in str(twist.title) else items


def _ways(draft: Draft) -> Iterator[tuple[Twist, list[Item]]]:
    dish, cuisines = draft.dish, _cuisines(draft)
    kind, foods = taste(dish), dish.foods
    leading = _leading(dish) if kind == "savory" else foods
    topped = (kind != "sweet" and _is_already_topped(dish)) or _has_a_flourish(dish)
    accented = any(item.featured for item in dish)
    for twist in twists(kind):
        rule = twist.rule
        if topped if twist.part else accented:
            continue
        if cuisines.isdisjoint(twist.cuisines) or not (rule.suits(dish.form) and rule.goes_with(foods, leading)):
            continue
        if not all(draft.order.larder.rules.allows(found.food) for found in mentions(twist.title or "")):
            continue
        if items := _foods_for(draft, twist) if twist.part else list(filter(None, [way_in(draft, rule)])):
            yield twist, items


def apply_twist(dish: Dish, twist: Twist, items: list[Item]) -> None:
    dish.twist = twist.title or items[0].food.short.removesuffix(" powder").removesuffix(" paste")
    if twist.part:
        late = {"start": None} if dish.form.family in twist.late_in else {}
        dish.form = with_part(dish.form, twist.part | late)
    for item in items:
        give(dish, item)


def add_twist(draft: Draft) -> None:
    """Of the twists that can work, the sampler and the paper's noisy-OR choose one."""
    bundle, order, dish = draft.bundle, draft.order, draft.dish
    if ways := list(_ways(draft)):
        foods = [items[0].food for _, items in ways]
        merit = SAMPLER * np.clip(lifts(bundle, dish.foods, foods, draft.offer.context), -3, 0)
        merit += PAIRED * np.array([bool(twist.rule.likes) for twist, _ in ways])
        merit += ONE_MORE_PAN * (len(dish.foods) > BUSY) * np.array([bool(twist.part) for twist, _ in ways])
        if order.seeds:
            chances = bundle.paper.sampler.probabilities(order.seeds[:6], order.daring.k)[indices(bundle, foods)]
            merit += NOISY_OR * np.log(chances + 1e-4)
        twist, items = ways[int((merit + order.rng.gumbel(size=len(ways))).argmax())]
        apply_twist(dish, twist, items)
        draft.paired = bool(twist.rule.likes)
