"""How well foods go together, as the sampler sees it."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from robochef.core.lexicon import Food, lexicon
from robochef.models.bundle import Bundle
from robochef.models.vocabulary import Context

# The roles that a dish is built around, from the most commanding down.
CENTERPIECES = (
    frozenset({"poultry_cut", "poultry_bone_in", "whole_bird", "steak", "chop", "tough_cut", "ribs", "joint", "mince"})
    | {"sausage", "white_fish", "oily_fish", "shellfish", "bivalve", "tofu", "cooked_meat"},
    frozenset({"canned_bean", "lentil", "dried_bean", "egg", "canned_fish", "smoked_sausage", "frying_cheese"})
    | {"long_pasta", "short_pasta", "noodle", "rice", "potato", "winter_squash", "mushroom", "cooked_shellfish"},
    frozenset({"root", "firm_veg", "tender_veg", "cabbage", "tomato", "hardy_leaf", "orchard_fruit", "stone_fruit"})
    | {"berry", "banana", "tropical_fruit", "chocolate", "grain", "oats"},
)
# A food that fewer recipes use is too little known for a wild draft to roam to.
WELL_KNOWN = 150


@cache
def kin(food: Food) -> frozenset[str]:
    """The food and what it is a kind of, short of classes as wide as "cheese"."""
    return frozenset(name for name in food.lineage if not lexicon()[name].generic)


def related(one: Food, other: Food) -> bool:
    """Whether they are kinds of one food, as lime juice and lime zest are."""
    return not kin(one).isdisjoint(other.lineage)


def stature(food: Food) -> int:
    """From 3 for meat, fish or tofu down to 0 for a seasoning."""
    return next((len(CENTERPIECES) - rank for rank, roles in enumerate(CENTERPIECES) if food.role in roles), 0)


@cache
def base_rates(bundle: Bundle) -> NDArray[np.float64]:
    """The log of each food's share of all ingredients. A score less this is the food's lift."""
    counts = bundle.vocabulary.counts.astype(np.float64) + 20
    rates: NDArray[np.float64] = np.log(counts / counts.sum())
    return rates


def indices(bundle: Bundle, foods: Sequence[Food]) -> list[int]:
    return [bundle.vocabulary.index(food) for food in foods]


def lifts(bundle: Bundle, company: Sequence[Food], foods: Sequence[Food], context: Context) -> NDArray[np.float64]:
    """How much likelier each food is in this company than in any recipe, as a log."""
    at = indices(bundle, foods)
    lifted: NDArray[np.float64] = bundle.sampler.scores([company], [context])[0, at] - base_rates(bundle)[at]
    return lifted


def companions(
    bundle: Bundle, first: Sequence[Food], others: Sequence[Food], context: Context, most: int, rng: np.random.Generator
) -> list[Food]:
    """Grow a few foods into a group that goes together, with one centerpiece and at most two foods of a role."""
    group, rest = list(first), [food for food in others if food not in first]
    while len(group) < most:
        rest = [
            food
            for food in rest
            if sum(other.role == food.role for other in group) < 2
            and not (stature(food) == 3 and any(stature(other) == 3 for other in group))
        ]
        lifted = lifts(bundle, group, rest, context) if rest else np.zeros(0)
        if not rest or lifted.max() < -0.3:
            break
        pull = lifted + 0.3 * np.array([stature(food) for food in rest]) + 0.3 * rng.gumbel(size=len(rest))
        group.append(rest.pop(int(np.where(lifted < -0.3, -np.inf, pull).argmax())))
    return group


def centerpiece(foods: Sequence[Food], rng: np.random.Generator) -> Food:
    return foods[int((2.5 * np.array([stature(food) for food in foods]) + rng.gumbel(size=len(foods))).argmax())]
