"""What the food of an ingredient line weighs."""

from robochef.core.lexicon import Food
from robochef.core.lines.amounts import Amount, Role
from robochef.core.lines.measure import Measure
from robochef.core.units import GRAMS_PER_OUNCE, Unit, to_grams

# A piece's weight is that of a medium one.
_SIZES = {
    **dict.fromkeys(("large", "lg", "lge", "big", "fat", "thick"), 1.35),
    **dict.fromkeys(("jumbo", "huge", "giant"), 1.6),
    **dict.fromkeys(("small", "sm", "thin"), 0.65),
    **dict.fromkeys(("baby", "mini", "miniature", "tiny"), 0.35),
}
# An egg's is that of a large one, and eggs differ less.
_EGG_SIZES = {"small": 0.76, "sm": 0.76, "medium": 0.88, "md": 0.88, "jumbo": 1.26}
_SPOON_SIZES = {"heaped": 1.5, "heaping": 1.5, "rounded": 1.25, "scant": 0.9}
_SIZE_WORDS = frozenset({*_SIZES, *_EGG_SIZES, *_SPOON_SIZES})
# A piece of meat or fish that is sold as one portion.
_PORTION_GRAMS = 130
_LITTLE_GRAMS = 30
_HEARTS = frozenset({"heart", "hearts"})

# These foods are weighed dry, and take up water as they cook.
_SWELLING = frozenset({"rice", "grain", "couscous", "lentil", "noodle", "long_pasta", "short_pasta", "small_pasta"})
_DRY_SHARE = 0.4
_COOKED_GRAMS_PER_ML = 0.7


def weigh(food: Food | None, measure: Measure, described: list[str]) -> float | None:
    """Grams, given the words in and around the food's name. A weight that the line states beats one worked out."""
    quantity, unit = measure.quantity, measure.unit
    if quantity is None:
        if unit is None:
            return None
        quantity = 3 if "few" in described or "several" in described else 1
    grams = _stated(food, quantity, measure) if measure.others else None
    if grams is None:
        grams = to_grams(food, quantity, unit.name if unit else None)
        if grams is None:
            return None
        if food and not unit and "heart" in food.weights and not _HEARTS.isdisjoint(described):
            grams = quantity * food.weights["heart"]
        elif food and not (unit and unit.grams):
            grams *= _size(food, unit, described)
            if "portions" in described or "portion" in described:
                grams = min(grams, quantity * _PORTION_GRAMS)
    if food and food.role in _SWELLING and ("cooked" in described[:-1] or "leftover" in described):
        grams = _DRY_SHARE * (quantity * unit.ml * _COOKED_GRAMS_PER_ML if unit and unit.ml else grams)
    return round(grams, 2)


def _stated(food: Food | None, quantity: float, measure: Measure) -> float | None:
    """What a pack size or a restated amount gives: the first weight, or failing that the first volume."""
    unit, others = measure.unit, measure.others
    by_volume = bool(unit and unit.ml)
    if (unit and unit.grams) or (by_volume and any(amount.role in (Role.MORE, Role.LESS) for amount in others)):
        return None
    if (
        food
        and "inch" in food.weights
        and others[0].is_length
        and others[0].unit
        and (not unit or unit.name != "slice")
    ):
        return to_grams(food, quantity * others[0].quantity, others[0].unit.name)
    roles = (Role.SAME,) if by_volume else (Role.SAME, Role.SIZE)
    stated = [amount for amount in others if amount.role in roles and amount.measured]
    weights = [amount for amount in stated if amount.unit and amount.unit.grams]
    best = next(iter(weights if by_volume else weights or stated), None)
    if best is None or best.unit is None:
        return None
    grams = to_grams(food, best.quantity, best.unit.name)
    if grams is None:
        return None
    return (grams + _odd_ounces(best, measure)) * (quantity if best.role is Role.SIZE else 1)


def _odd_ounces(pounds: Amount, measure: Measure) -> float:
    """The ounces of "1 lb 2 oz", in grams."""
    if pounds.unit and pounds.unit.name == "lb":
        for amount in measure.others:
            if amount.unit and amount.unit.name == "oz" and 0 <= amount.start - pounds.end <= 2:
                return amount.quantity * GRAMS_PER_OUNCE * (amount.quantity < 16)
    return 0.0


def _size(food: Food, unit: Unit | None, described: list[str]) -> float:
    if (unit and unit.name == "cup") or _SIZE_WORDS.isdisjoint(described):
        return 1.0
    sizes = _SPOON_SIZES if unit and unit.ml else _EGG_SIZES if food.role in ("egg", "egg_part") else _SIZES
    # A size that is part of the food's name, as in "baby corn", is already in its weight.
    return next((sizes[word] for word in described if word in sizes and not _is_called(food, word)), 1.0)


def _is_called(food: Food, size: str) -> bool:
    is_little = "baby" in food.name or (food.piece or 0) < _LITTLE_GRAMS
    return size in food.name or (size in ("baby", "mini") and is_little)
