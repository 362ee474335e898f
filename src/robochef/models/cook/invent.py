"""Inventing a recipe: seeds, then form, foods, amounts, steps, and the check."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, groupby, islice, repeat

import numpy as np

from robochef.core.errors import Refusal
from robochef.core.kitchen.dish import Unworkable
from robochef.core.kitchen.forms import forms
from robochef.core.kitchen.placement import could_take
from robochef.core.lexicon import Food, lexicon
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.core.requests import RecipeRequest
from robochef.core.terms import Fun
from robochef.models.bundle import Bundle
from robochef.models.cook.accent import add_accent
from robochef.models.cook.affinity import centerpiece, companions
from robochef.models.cook.filling import Draft, fill_all
from robochef.models.cook.finishing import finish
from robochef.models.cook.offers import A_FEW, Offer, eligible, offers
from robochef.models.cook.order import Order, take_order
from robochef.models.cook.ranking import rank
from robochef.models.cook.twist import add_twist
from robochef.models.vocabulary import Context

FORMS_A_ROUND, DRAFTS_A_FORM = 4, 3
# After this many rounds with no dish that works, the fault is in the forms, and one draft of each is enough.
CHOOSY_ROUNDS = 3
# More seeds than this are a fridge to choose from, and not a list to use whole.
FRIDGE = 7
IDEAS, STILL_GOOD = 20, 6.0


def invent(bundle: Bundle, request: RecipeRequest) -> Recipe:
    order = take_order(bundle, request)
    recipe = cook(bundle, order)
    if recipe is None:
        raise Refusal(_what_is_in_the_way(bundle, order))
    return recipe


def cook(bundle: Bundle, order: Order) -> Recipe | None:
    seeds: Sequence[Food] = order.seeds
    if len(seeds) > FRIDGE:
        context = Context(course=order.request.course, cuisine=order.request.cuisine)
        if order.dishes:
            named = [forms()[heading.name] for heading in eligible(order)]
            seeds = [seed for seed in seeds if any(could_take(form, seed) for form in named)] or seeds
        first = [] if order.request.course else [centerpiece(seeds, order.rng)]
        seeds = companions(bundle, first, seeds, context, FRIDGE, order.rng)
        order = replace(order, prefer=order.prefer + order.seeds)
    recipe = _best(bundle, order, seeds)
    return recipe and recipe.model_copy(update={"notes": [*order.notes, *_shortfalls(order, recipe), *recipe.notes]})


def _rounds(bundle: Bundle, order: Order, seeds: Sequence[Food]) -> Iterator[list[Draft]]:
    if order.request.idea:
        # One of "20 ideas". All of them rank the dishes alike, whatever their seeds, so that each takes its own.
        top = list(islice(offers(bundle, replace(order, rng=np.random.default_rng(0)), seeds), IDEAS))
        good = [offer for offer in top if offer.score > top[0].score - STILL_GOOD]
        if good:
            yield _drafts(bundle, order, [good[order.request.idea % len(good)]])
    remaining = offers(bundle, order, seeds)
    # A round never sets a dish that leaves a seed out against one that doesn't.
    few = len(seeds) <= A_FEW
    drafts = chain(repeat(DRAFTS_A_FORM, CHOOSY_ROUNDS), repeat(1))
    for _, alike in groupby(remaining, key=lambda offer: few and len(offer.placement.berths)):
        while batch := list(islice(alike, FORMS_A_ROUND)):
            yield _drafts(bundle, order, batch, next(drafts))


def _drafts(bundle: Bundle, order: Order, batch: list[Offer], each: int = DRAFTS_A_FORM) -> list[Draft]:
    drafts = fill_all(bundle, [Draft(bundle, order, offer) for offer in batch for _ in range(each)])
    asked = order.request.cuisine
    for _, alike in groupby(drafts, key=lambda draft: id(draft.offer)):
        first, *rest = alike
        # One draft is left as it is, in case what is added spoils the others.
        for draft in rest or [first]:
            if asked and draft.dish.cuisine is not asked:
                add_accent(draft, asked)
            if order.request.fun is Fun.WILD:
                add_twist(draft)
    return rank(bundle, order, drafts)


def _best(bundle: Bundle, order: Order, seeds: Sequence[Food]) -> Recipe | None:
    for drafts in _rounds(bundle, order, seeds):
        for draft in drafts:
            with suppress(Unworkable):
                return finish(bundle, order, draft)
    return None


def left_out(seeds: Sequence[Food], recipes: Sequence[Recipe]) -> list[Food]:
    used = [lexicon()[name] for recipe in recipes for name in recipe.foods]
    return [seed for seed in seeds if not any(food.is_a(seed.name) for food in used)]


def _shortfalls(order: Order, recipe: Recipe) -> Iterator[str]:
    """Whatever was asked for and isn't there."""
    if missing := left_out(order.seeds, [recipe]):
        names = join_words([food.plural for food in missing])
        yield f"Left out: {names}. I have no dish that does justice to all of these together."
    if (asked := order.request.cuisine) and recipe.cuisine is not asked:
        yield f"I have no {asked.label} dish that fits all of this, so here is the nearest thing."


def _what_is_in_the_way(bundle: Bundle, order: Order) -> str:
    """Lift one demand at a time, and name the one that stands between the cook and a recipe. Diets are never lifted."""
    request, free = order.request, replace(order.larder, only=None)
    wanted = " ".join(order.dishes) or (f"{request.course.label} recipe" if request.course else "recipe")
    what = join_words([food.plural for food in order.seeds[:FRIDGE] if food.name not in " ".join(order.dishes)])
    lacking = f"I have no {wanted}{f' with {what}' if what else ''}"
    for demand, obstacle, eased in (
        (request.only, "that needs only that and pantry staples. With a few more foods", replace(order, larder=free)),
        (
            request.max_minutes,
            f"that is ready in {request.max_minutes} minutes. With more time",
            replace(order, request=request.model_copy(update={"max_minutes": None})),
        ),
        (
            request.course or order.dishes,
            "that fits. As another kind of dish",
            replace(order, dishes=(), request=request.model_copy(update={"course": None})),
        ),
    ):
        if demand and (nearest := cook(bundle, eased)):
            return f"{lacking} {obstacle}, I could make {nearest.title}."
    if order.larder.rules and not order.seeds:
        return f"{lacking} that keeps to all of those diets and exclusions. Try another kind of dish."
    return f"{lacking} that works. Add a vegetable, a fruit, or some meat, fish or beans to build the dish around."
