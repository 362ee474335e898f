"""What makes a wild dish wild: one flavor that belongs, and that few cooks would think of."""

from dataclasses import replace
from functools import cache

import numpy as np

from robochef.core.kitchen.form import PLAIN
from robochef.core.kitchen.placement import could_take, place
from robochef.core.lexicon import Food, lexicon
from robochef.models.bundle import Bundle
from robochef.models.cook.affinity import WELL_KNOWN, base_rates, indices, related
from robochef.models.cook.offers import Offer
from robochef.models.cook.order import Order

_FLAVORS = (
    *("soft_herb", "woody_herb", "sweet_spice", "spice_blend", "seed_spice", "paste", "pickle", "nut", "nut_butter"),
    *("dried_fruit", "zest", "syrup", "cocoa", "spirit", "liqueur", "crumbly_cheese", "cured", "fresh_chile"),
    *("stone_fruit", "tropical_fruit", "berry", "orchard_fruit", "sweet_citrus", "souring", "hot_sauce", "coconut"),
)
# The likeliest flavors are no surprise.
OBVIOUS = 15
TRIES = 8


@cache
def _flavors(bundle: Bundle) -> list[Food]:
    foods = (food for role in _FLAVORS for food in lexicon().with_role(role) if not food.generic)
    positions, counts = bundle.vocabulary.positions, bundle.vocabulary.counts
    return [food for food in dict.fromkeys(foods) if counts[positions.get(food.name, -1)] >= WELL_KNOWN]


def with_a_twist(bundle: Bundle, order: Order, offer: Offer) -> Offer:
    """Seat one more food as if it were a seed. The paper's noisy-OR proposes it, and the sampler vouches for it."""
    seeds = [berth.seed for berth in offer.placement.berths]
    foods = [food for food in _flavors(bundle) if order.larder.has(food) and could_take(offer.form, food)]
    at = indices(bundle, foods)
    likely = bundle.sampler.scores([seeds], [offer.context])[0, at]
    merit = likely - base_rates(bundle)[at] + 0.5 * order.rng.gumbel(size=len(at))
    if seeds:
        merit += 0.3 * np.log(bundle.paper.sampler.probabilities(seeds, order.daring.k)[at] + 1e-4)
    merit[np.argsort(-likely, kind="stable")[: min(OBVIOUS, len(at) // 3)]] = -np.inf
    for index in np.argsort(-merit, kind="stable")[:TRIES]:
        if not any(related(foods[index], seed) for seed in seeds):
            placement = place(offer.form, [*seeds, foods[index]], offer.cuisine or PLAIN, order.larder)
            in_the_dish = [berth for berth in placement.berths if berth.seed in seeds or not berth.slot.side]
            if len(in_the_dish) > len(seeds):
                return replace(offer, placement=placement, score=offer.score + 1)
    return offer
