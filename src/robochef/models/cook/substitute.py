"""What can take a food's place, and how much of it to use."""

from collections.abc import Sequence

import numpy as np

from robochef.core.checker.strength import salt_in
from robochef.core.kitchen.forms import shared
from robochef.core.kitchen.larder import comes_from
from robochef.core.lexicon import Food, lexicon
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.models.bundle import Bundle
from robochef.models.cook.affinity import indices, lifts
from robochef.models.vocabulary import Context

# Added to the likeness of two foods' embeddings, which runs from -1 to 1.
STAND_IN, SAME_ROLE, SAME_KIND, IN_CONTEXT, EVERYDAY, RARE = 0.9, 0.25, 0.1, 0.05, 0.04, 0.25
# Foods that are there for their strength. Any other is replaced weight for weight, or cup for cup.
_BY_DOSE = frozenset(
    {"aromatic", "soft_herb", "woody_herb", "dried_herb", "infusion", "seed_spice", "ground_spice", "sweet_spice"}
    | {"spice_blend", "paste", "pickle", "extract", "zest", "mustard", "thick_sauce", "souring", "stock_cube"}
)


def _candidates(food: Food, rules: Restrictions) -> list[Food]:
    foods = lexicon()
    roles = (food.role, *shared("neighbors").get(food.role, ()))
    found = [other for name in food.lineage for other in foods.stand_ins(name)] + [foods[name] for name in food.like]
    found += [other for role in roles for other in foods.with_role(role)]
    return [other for other in dict.fromkeys(found) if not _needs(other, food) and rules.allows(other)]


def _needs(other: Food, missing: Food) -> bool:
    """Whether `other` is no help without the food. Dried basil is a help; lemon juice and salted butter aren't."""
    differs = other.role != missing.role or other.role in {"flour", "sugar"}
    is_another_kind = differs and other.is_a(missing.name) and not comes_from(other, missing)
    return other.generic or (missing.name in other.sources and not is_another_kind)


def substitutes(
    bundle: Bundle, food: Food, rules: Restrictions, context: Sequence[Food] = (), cuisine: Cuisine | None = None
) -> list[tuple[Food, float]]:
    """Foods that cook the same way and are used in the same company, best first."""
    found = _candidates(food, rules)
    if not found:
        return []
    at, vectors = indices(bundle, found), bundle.sampler.embeddings
    likeness = vectors[at] @ vectors[bundle.vocabulary.index(food)]
    # A food that the models never saw borrows another's embedding, and so looks more alike than it is.
    seen = np.array([bundle.vocabulary.names[index] == other.name for index, other in zip(at, found, strict=True)])
    scores = np.where(seen, likeness + EVERYDAY * np.log1p(bundle.vocabulary.counts[at]), 0.5 * likeness)
    scores -= RARE * np.array([bundle.vocabulary.counts[i] < 20 and not f.like for i, f in zip(at, found, strict=True)])
    if company := [other for other in context if other is not food]:
        scores += IN_CONTEXT * np.clip(lifts(bundle, company, found, Context(cuisine=cuisine)), -4, 2)
    # Someone who may eat the food has merely run out, and hardly has its vegan twin in the house.
    stand_in = STAND_IN * (0.25 if rules.allows(food) else 1)
    for number, other in enumerate(found):
        scores[number] += stand_in * (not set(other.like).isdisjoint(food.lineage) or other.name in food.like)
        scores[number] += SAME_ROLE * (other.role == food.role) + SAME_KIND * (
            other.lineage[1:] == food.lineage[1:] != ()
        )
    return sorted(zip(found, scores.tolist(), strict=True), key=lambda pair: -pair[1])


def equivalent_grams(old: Food, grams: float, new: Food) -> float:
    """As much of the new food as does the old one's job: as salty, as hot, as sour, as strong, or as much."""
    if {old.role, new.role} <= {"salt", "salty_sauce"} and salt_in(old) and salt_in(new):
        ratio = salt_in(old) / salt_in(new)
        return grams * (ratio if "salt" in (old.role, new.role) else min(ratio, 1.5))
    if old.heat and new.heat and old.role in {"fresh_chile", "chile_powder", "hot_sauce"}:
        return min(grams * old.heat / new.heat, 4 * max(grams, new.dose or grams))
    if min(old.acid, new.acid) >= 0.5:
        return grams * old.acid / new.acid
    if old.dose and new.dose and not _BY_DOSE.isdisjoint((old.role, new.role)):
        return grams * new.dose / old.dose
    if old.role == "butter" and new.role in {"oil", "solid_fat"}:
        return grams * 0.8
    if old.role == new.role == "leavener":
        return grams * (3 if old.name == "baking soda" else 1 / 3)
    if {old.role, new.role} == {"sugar", "syrup"}:
        return grams
    if old.role == "egg" and old.piece and new.piece:
        return grams * new.piece / old.piece
    return grams * new.cup / old.cup if old.measure == new.measure == "volume" and old.cup and new.cup else grams
