"""Choosing among filled drafts."""

import math
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from robochef.core.kitchen.batch_size import size_batch
from robochef.core.terms import Cuisine
from robochef.models.bundle import Bundle
from robochef.models.cook.affinity import base_rates
from robochef.models.cook.filling import Draft
from robochef.models.cook.order import Order

# The weights of what is known only once a draft is filled.
HARMONY, SEED_AT_HOME, TRUE_TO_CUISINE, GOES_WITHOUT, USES_UP, STALE = 0.5, 0.9, 1.2, -0.9, 0.6, -2.5
# For each doubling of a bake that can't be made as small as was asked.
TOO_MUCH = -4.0
# For a wild dish that has its twist, and again if that was written for one of its main foods.
TWISTED, PAIRED = 12.0, 1.5
# For each food of a wild dish past this many: a twist tells on a simple dish, and clutters a busy one.
CLUTTER, UNCLUTTERED = -0.6, 15
# For a dish with an accent, and again if that makes it the asked cuisine's.
ACCENTED = 1.0


def _seeds_at_home(bundle: Bundle, drafts: Sequence[Draft]) -> list[float]:
    """For each draft, how well the rest of it predicts its seeds: mint is a stranger in a gumbo."""
    asked = [(n, item.food) for n, draft in enumerate(drafts) for item in draft.dish if item.seeded]
    totals = [0.0] * len(drafts)
    if asked:
        rests = [[food for food in drafts[n].own_foods if food is not seed] for n, seed in asked]
        scores = bundle.sampler.scores(rests, [drafts[n].offer.context for n, _ in asked]) - base_rates(bundle)
        for row, (n, seed) in zip(scores, asked, strict=True):
            totals[n] += float(np.clip(row[bundle.vocabulary.index(seed)], -4, 1))
    return totals


def rank(bundle: Bundle, order: Order, drafts: Sequence[Draft]) -> list[Draft]:
    if not drafts:
        return []
    cuisines = bundle.classifier.predict([draft.own_foods for draft in drafts]).cuisine

    def merit(draft: Draft, at_home: float, likely: Sequence[float]) -> float:
        score = draft.offer.score + GOES_WITHOUT * draft.missing + SEED_AT_HOME * at_home
        score += HARMONY * fmean(draft.lifts or [1.0])
        score += USES_UP * sum(any(food.is_a(had.name) for food in draft.foods) for had in order.prefer)
        score += STALE * any(food.is_a(had.name) for food in draft.foods for had in order.tired_of)
        score += TWISTED * bool(draft.dish.twist) + PAIRED * draft.paired
        score += CLUTTER * bool(draft.dish.twist) * min(8, max(0, len(draft.foods) - UNCLUTTERED))
        score += ACCENTED * any(item.featured and not item.slot.twist for item in draft.dish) * (not draft.dish.twist)
        score += ACCENTED * bool(draft.dish.accent)
        if servings := order.request.servings:
            size_batch(draft.dish, servings)
            score += TOO_MUCH * math.log2(draft.dish.servings / servings)
        if order.request.cuisine:
            score += TRUE_TO_CUISINE * max(-5, likely[list(Cuisine).index(order.request.cuisine)])
        return score

    merits = map(merit, drafts, _seeds_at_home(bundle, drafts), cuisines)
    return [draft for _, draft in sorted(zip(merits, drafts, strict=True), key=lambda pair: -pair[0])]
