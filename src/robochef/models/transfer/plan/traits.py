"""What a written dish is like: its sauce, and how it is cooked."""

import re
from collections.abc import Callable
from functools import cached_property

from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.models.transfer.dishes import Kind, main_foods
from robochef.models.transfer.edits import weights
from robochef.models.transfer.plan.sameness import SET_WITH_EGGS

STEWS = ("stew", "braise", "curry", "dal", "chili", "tagine", "gumbo", "beans")
SOUPS = ("soup", "chowder", "noodle_soup")
WHITE_SAUCE = re.compile(r"cream of .* soup|alfredo|white sauce|cheese soup")
OVEN = r"bake|broil|in(?:to)? the (?:preheated )?oven\b"
SIMMERED = r"simmer|boil|slow cooker|crock|pressure|stew|cover,? and cook"
HEATED = r"simmer|boil|heat|cook|fry|saut"
_RICH = ("cream", "coconut_milk", "sour_cream", "soft_cheese", "milk", "canned_milk", "yogurt", "mayonnaise")
_RED_SAUCES = ("marinara sauce", "pizza sauce", "vodka sauce", "meat sauce", "tomato soup", "enchilada sauce", "salsa")
_CREAMY_DRESSING = re.compile(r"ranch|caesar|blue cheese dressing|thousand|coleslaw dressing|salad dressing")
_IN_A_DISH = r"(?:baking|casserole|oven-?proof|gratin|oven) (?:dish|pan)|casserole\b|\d+ ?x ?\d"
_TEMPERING = r"(?:splutter|crackle|tadka|tempering|whistles|mixer grinder|ground masala|kadh?ai)\b"
_CALLED_RED = re.compile(r"tomato|marinara|bolognese|rag[uù]\b|makhani|butter (?:chicken|masala)|tikka masala")
_A_PART = r"\b(?:for|make) the (?:sauce|dressing|filling|topping|glaze|marinade|rub|salsa|relish)\b|\bmeanwhile\b"
_IN_EVERY_PART = ("salt", "black pepper", "water")
_A_FEW_SENTENCES = 200
# The share of a dish at which tomatoes, or dairy, are its sauce.
_RED, _RED_IN_A_STEW, _CREAMY = 0.15, 0.27, 0.1


class Traits:
    def __init__(self, recipe: Recipe, kind: Kind) -> None:
        self.recipe, self.kind, self.grams = recipe, kind, weights(recipe)
        self.title, self.method = recipe.title.lower(), " ".join(recipe.steps).lower()
        self.head = re.split(r" (?:with|w/|w\.) ", self.title)[0]

    def weight(self, counts: Callable[[Food], bool]) -> float:
        return sum(grams for food, grams in self.grams.items() if counts(food))

    def share(self, counts: Callable[[Food], bool]) -> float:
        return self.weight(counts) / (self.weight(lambda food: food.role not in ("water", "stock")) or 1)

    def has(self, *roles: str) -> bool:
        return any(food.role in roles for food in self.grams)

    def says(self, words: str) -> bool:
        """Of the title, up to what the dish is served with."""
        return bool(re.search(rf"\b(?:{words})", self.head))

    def does(self, words: str) -> bool:
        """Of the method."""
        return bool(re.search(rf"\b(?:{words})", self.method))

    @cached_property
    def main(self) -> Food | None:
        return next(iter(main_foods(self.recipe)), None)

    @cached_property
    def is_red(self) -> bool:
        least = _RED_IN_A_STEW if self.kind.family in (*STEWS, *SOUPS) and self.kind.family != "chili" else _RED
        share = self.share(lambda food: food.role in ("tomato", "canned_tomato") or food.name in _RED_SAUCES)
        return share > least or bool(_CALLED_RED.search(self.title) and share)

    @cached_property
    def is_creamy(self) -> bool:
        share = self.share(lambda food: food.role in _RICH or bool(WHITE_SAUCE.search(food.name)))
        return share > _CREAMY or self.is_called_creamy or "creamed coconut" in self.recipe.foods

    @property
    def is_called_creamy(self) -> bool:
        return self.says("cream|alfredo|bisque|stroganoff|korma|coronation|makhani|malai|coconut (?:\\w+ )?curry")

    @property
    def is_creamily_dressed(self) -> bool:
        def is_creamy(food: Food) -> bool:
            return food.role in ("mayonnaise", "sour_cream", "yogurt") or bool(_CREAMY_DRESSING.search(food.name))

        return self.share(is_creamy) > _CREAMY / 3 or self.is_called_creamy

    @cached_property
    def is_cheesy(self) -> bool:
        share = self.share(lambda food: food.role in ("melting_cheese", "hard_cheese"))
        return bool(share and re.search(r"chees|cheddar|gruy|formagg|queso", self.title))

    @cached_property
    def is_tempered(self) -> bool:
        """It sizzles whole spices or grinds a masala, which no other cuisine's seasonings can stand in for."""
        return self.does(_TEMPERING) or {"mustard seed", "curry leaf"} <= {food.name for food in self.grams}

    @cached_property
    def is_baked(self) -> bool:
        """It ends in the oven, in a dish."""
        later = self.method[-max(len(self.method) // 2, _A_FEW_SENTENCES) :]
        return bool(re.search(rf"\b(?:{OVEN})", later)) and (
            self.does(_IN_A_DISH) or self.says("bake|casserole|gratin")
        )

    @property
    def has_parts(self) -> bool:
        """It makes several things, each with its own seasonings."""
        seasonings = [entry.food for entry in self.recipe.lines if entry.food and entry.food not in _IN_EVERY_PART]
        return len(seasonings) - len(set(seasonings)) > 1 or len(re.findall(_A_PART, self.method)) > 1

    @cached_property
    def is_custard(self) -> bool:
        return self.weight(lambda food: food.role == "egg") > SET_WITH_EGGS
