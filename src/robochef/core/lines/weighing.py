"""What the food of an ingredient line weighs."""

from collections.abc import Sequence

from robochef.core.lexicon import Food
from robochef.core.lines.amounts import Amount, Role
from robochef.core.units import Unit, to_grams

# A piece's weight is that of a medium one.
_SIZES = {
    **dict.fromkeys(("large", "lg", "lge", "big", "fat", "thick", "generous"), 1.35),
    **dict.fromkeys(("jumbo", "huge", "giant"), 1.6),
    **dict.fromkeys(("small", "sm", "thin", "little"), 0.65),
    **dict.fromkeys(("baby", "mini", "miniature", "tiny"), 0.35),
}
# An egg's is that of a large one, and eggs differ less.
_EGG_SIZES = {"small": 0.76, "sm": 0.76, "medium": 0.88, "md": 0.88, "jumbo": 1.26}
_HEAPS = {"heaped": 1.5, "heaping": 1.5, "rounded": 1.25, "scant": 0.9}
# Grains and pasta take up water, so this much of a cooked one's weight is the dry food.
_DRY_SHARE = 0.4
_SWELLING = frozenset(
    {"rice", "grain", "couscous", "lentil", "dried_bean", "noodle", "long_pasta", "short_pasta", "small_pasta"}
)
_COOKED_CUP_GRAMS_PER_ML = 0.7


def weigh(
    food: Food | None, quantity: float, unit: Unit | None, others: Sequence[Amount], described: list[str]
) -> float | None:
    """Grams for the main amount of a line, given its `others` and the words before the food's name."""
    grams = _stated(food, quantity, unit, others)
    if grams is None:
        grams = to_grams(food, quantity, unit.name if unit else None)
        if grams is None or food is None:
            return grams
        if described:
            grams *= _size(food, unit, described)
    if food and "cooked" in described and food.role in _SWELLING:
        cooked = quantity * unit.ml * _COOKED_CUP_GRAMS_PER_ML if unit and unit.ml else grams
        return cooked * _DRY_SHARE
    return grams


def _stated(food: Food | None, quantity: float, unit: Unit | None, others: Sequence[Amount]) -> float | None:
    """The weight that a pack size or a restated amount gives, which beats an estimate from a count or a volume."""
    if unit and unit.grams:
        return None
    best = None
    for place, amount in enumerate(others):
        if amount.role not in (Role.SIZE, Role.SAME) or not amount.unit:
            continue
        if amount.unit.grams or (amount.unit.ml and not (unit and unit.ml) and best is None):
            if amount.role is Role.SIZE and unit and unit.ml:
                continue
            each = to_grams(food, amount.quantity, amount.unit.name) or 0
            following = others[place + 1] if place + 1 < len(others) else None
            if amount.unit.name == "lb" and following and following.start - amount.end < 2 and following.unit:
                each += following.quantity * (following.unit.grams or 0) * (following.unit.name == "oz")
            best = (each * quantity if amount.role is Role.SIZE else each) or None
            if amount.unit.grams:
                break
    return best


def _size(food: Food, unit: Unit | None, described: list[str]) -> float:
    if unit and unit.grams:
        return 1.0
    if unit and unit.ml:
        sizes = _HEAPS if unit.name != "cup" else {}
    else:
        sizes = _EGG_SIZES if food.role in ("egg", "egg_part") else _SIZES
    return next((sizes[word] for word in described if word in sizes), 1.0)
