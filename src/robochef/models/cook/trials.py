"""Cooking one form over and over, to find where its data is wrong."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from robochef.core.kitchen.dish import Unworkable
from robochef.core.kitchen.form import PLAIN, Form
from robochef.core.kitchen.placement import Berth, Placement
from robochef.core.lexicon import lexicon
from robochef.core.recipe import Recipe
from robochef.core.requests import RecipeRequest
from robochef.core.terms import Cuisine
from robochef.models.bundle import Bundle
from robochef.models.cook.filling import Draft, fill_all
from robochef.models.cook.finishing import finish
from robochef.models.cook.offers import Offer
from robochef.models.cook.order import take_order


@dataclass
class Trials:
    # What was forced into the dish, if anything, and the recipe that came out.
    recipes: list[tuple[str, Recipe]] = field(default_factory=list)
    failures: Counter[str] = field(default_factory=Counter)


def _forced(bundle: Bundle, form: Form, request: RecipeRequest) -> Iterator[Berth]:
    """For each slot, and each role that it accepts, one of that role's commoner foods as a seed."""
    order = take_order(bundle, request)
    counts, index = bundle.vocabulary.counts, bundle.vocabulary.index
    for slot in form.slots.values():
        taken = [food for food in lexicon() if slot.room and slot.takes(food) and order.larder.has(food)]
        taken.sort(key=lambda food: bool(food.like) or -counts[index(food)] * order.rng.random())
        if not slot.same or slot.pick:
            yield from (Berth(food, slot, (food,), 0) for food in {f.role: f for f in reversed(taken)}.values())


def try_form(bundle: Bundle, form: Form, request: RecipeRequest, plain_runs: int, *, seeded: bool) -> Trials:
    """Cook the form unseeded in each of its cuisines and, if `seeded`, with each kind of seed that it accepts."""
    order, trials = take_order(bundle, request), Trials()
    berths: list[Berth | None] = [None] * plain_runs
    berths += _forced(bundle, form, request) if seeded else []
    drafts = []
    for number, berth in enumerate(berths):
        wanted = [c for c in berth.slot.when if c.subject == "cuisine"] if berth else []
        cuisines = [name for name in form.cuisines if all(c.holds((name,)) for c in wanted)] or [form.cuisines[0]]
        name = request.cuisine or cuisines[number % len(cuisines)]
        placement = Placement((berth,) if berth else ())
        offer = Offer(form, None if name == PLAIN else Cuisine(name), form.courses[0], placement, 0)
        drafts.append(Draft(bundle, order, offer))
    fill_all(bundle, drafts)
    for draft, berth in zip(drafts, berths, strict=True):
        label = f"{berth.seed.name} as {berth.slot.name}" if berth else "no seed"
        try:
            if draft.failure:
                raise draft.failure
            trials.recipes.append((label, finish(bundle, order, draft)))
        except Unworkable as failure:
            trials.failures[f"{failure} [{label}]"] += 1
    return trials
