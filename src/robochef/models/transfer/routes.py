"""Which crossover form a written dish is, by its method and its foods as well as its title."""

import re
from collections.abc import Callable
from functools import cached_property

from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import PROTEINS, job
from robochef.models.transfer.dishes import Kind
from robochef.models.transfer.edits import weights
from robochef.models.transfer.sameness import LEAST_STARCH, SET_WITH_EGGS

STEWS = ("stew", "braise", "curry", "dal", "chili", "tagine", "gumbo", "beans")
SOUPS = ("soup", "chowder", "noodle_soup")
_PASTAS = ("pasta", "baked_pasta", "noodles")
_RICH = ("cream", "coconut_milk", "sour_cream", "soft_cheese", "milk", "canned_milk", "yogurt", "mayonnaise")
_RED_SAUCES = ("marinara sauce", "pizza sauce", "vodka sauce", "meat sauce", "tomato soup", "enchilada sauce", "salsa")
_WHITE_SAUCE = re.compile(r"cream of .* soup|alfredo|white sauce|cheese soup")
_BAKED = re.compile(r"(?i)\b(?:bake|broil|in(?:to)? the (?:preheated )?oven)\b")
_IN_A_DISH = re.compile(r"(?i)\b(?:baking|casserole|oven-?proof|gratin|oven) (?:dish|pan)|\bcasserole\b|\d ?x ?\d")
_SIMMERED = re.compile(r"(?i)\b(?:simmer|boil|slow cooker|crock|pressure|stew|cover,? and cook)")
_HEATED = re.compile(r"(?i)\b(?:simmer|boil|heat|cook|fry|saut)")
_BLENDED = re.compile(r"(?i)\b(?:pur[eé]e|blend|whi[sz]+|blitz|liquidi[sz]e)\b[^.]*\b(?:soup|smooth|batch)|blender")
_TEMPERING = re.compile(r"(?i)\b(?:splutter|crackle|tadka|tempering|whistles|mixer grinder|ground masala|kadh?ai)\b")
_GRAIN_DISHES = r"rice|bha+t|sadam|khich|pula[ov]|hopp|arroz|quinoa|bulgur"
# No crossover form makes what these words promise.
_ANOTHER_SHAPE = re.compile(
    r"(?i)\b(?:dumpling|wonton|pakor|fritter|burger|slider|sandwich|wrap|taco|burrito|fries|skewer|kebab|grill|"
    r"bread|crust|fried chicken|katsu|schnitzel|parmi|stuffing|strata|souffl|tamale|enchilada|salad(?! *$)|roll|toast|"
    r"chilled|cold|gazpacho|pickl|pesto|carbonara|pulled|ribs|wing|chops|pot roast|brisket|loaf|biscuit|"
    r"reuben|egg drop|avgolemono|tortilla|crispy(?! onion))"
)
_A_FEW_SENTENCES = 200
# The share of a dish at which tomatoes, or dairy, are its sauce.
_RED, _RED_IN_A_STEW, _CREAMY = 0.15, 0.4, 0.1


class Route:
    """A dish as it is made: what its sauce is, and how it is cooked."""

    def __init__(self, recipe: Recipe, kind: Kind) -> None:
        self.title, self.method = recipe.title.lower(), " ".join(recipe.steps)
        self.head = re.split(r" (?:with|w/) ", self.title)[0]
        self.kind, self.grams = kind, weights(recipe)

    def _weight(self, counts: Callable[[Food], bool]) -> float:
        return sum(grams for food, grams in self.grams.items() if counts(food))

    def _share(self, counts: Callable[[Food], bool]) -> float:
        return self._weight(counts) / (self._weight(lambda food: food.role not in ("water", "stock")) or 1)

    def _has(self, *roles: str) -> bool:
        return any(food.role in roles for food in self.grams)

    def _says(self, words: str) -> bool:
        return bool(re.search(rf"\b(?:{words})", self.head))

    @cached_property
    def is_red(self) -> bool:
        least = _RED_IN_A_STEW if self.kind.family in (*STEWS, *SOUPS) and self.kind.family != "chili" else _RED
        share = self._share(lambda food: food.role in ("tomato", "canned_tomato") or food.name in _RED_SAUCES)
        return share > least or bool(re.search(r"tomato|marinara|bolognese|rag[uù]\b", self.title) and share)

    @cached_property
    def is_creamy(self) -> bool:
        share = self._share(lambda food: food.role in _RICH or bool(_WHITE_SAUCE.search(food.name)))
        return share > _CREAMY or self.is_called_creamy

    @property
    def is_called_creamy(self) -> bool:
        return self._says("cream|alfredo|bisque|stroganoff")

    @cached_property
    def is_cheesy(self) -> bool:
        share = self._share(lambda food: food.role in ("melting_cheese", "hard_cheese"))
        return bool(share and re.search(r"chees|cheddar|gruy|formagg|queso", self.title))

    @cached_property
    def is_tempered(self) -> bool:
        """It sizzles whole spices or grinds a masala, which no other cuisine's seasonings can stand in for."""
        names = {food.name for food in self.grams}
        return bool(_TEMPERING.search(self.method)) or {"mustard seed", "curry leaf"} <= names

    @cached_property
    def _is_baked(self) -> bool:
        """It ends in the oven, in a dish."""
        later = self.method[-max(len(self.method) // 2, _A_FEW_SENTENCES) :]
        return bool(_BAKED.search(later) and (_IN_A_DISH.search(self.method) or self._says("bake|casserole|gratin")))

    @cached_property
    def form(self) -> str | None:
        if not self.kind.is_savory or _ANOTHER_SHAPE.search(self.head):
            return None
        name = self._named() or self._pasta() or self._baked() or self._stovetop()
        return name and f"world-{name}"

    def _named(self) -> str | None:
        family = self.kind.family
        if family in SOUPS and not self.kind.guessed:
            return self._soup()
        if ("meatball" in self.title or self._says("kofta|kofte|albondiga")) and _SIMMERED.search(self.method):
            return "meatballs" if self._has("mince", "prepared") else "vegetable-balls"
        if self._says("stuffed|relleno|bharwa"):
            return "stuffed-vegetables"
        if self._says("shepherd|cottage pie|fish pie"):
            return "mash-pie"
        if self._says("(?:pot ?)?pies?\\b") and self._has("pastry"):
            return None if self._is_custard else "pot-pie"
        if family == "salsa" and self.is_tempered:
            return "relish"
        if self._says("tikki|cutlet|patties|pattice") and self._has("potato") and self._is_masala:
            return "patties"
        if family == "pizza" and self._says("pizza"):
            return None if self._is_custard else "pizza"
        return "hot-dip" if family == "dip" and self._is_baked and (self.is_creamy or self.is_cheesy) else None

    def _soup(self) -> str | None:
        if not _HEATED.search(self.method):
            return None
        if self._has("noodle", "long_pasta"):
            return "noodle-soup"
        is_chunky = self._weight(lambda food: job(food) in ("meat", "seafood", "sausage", "noodles", "grain"))
        if (
            not is_chunky
            and not self._has("deli")
            and (_BLENDED.search(self.method) or self._says("cream of|bisque|tomato soup"))
        ):
            return "smooth-soup"
        return "chowder" if self._says("chowder") and self.is_creamy else "soup"

    def _pasta(self) -> str | None:
        if not any(job(food) == "noodles" and not 0 < grams < LEAST_STARCH for food, grams in self.grams.items()):
            return None
        if self._has("sheet_pasta"):
            return "lasagna" if self._says("lasagn") else None
        if self._is_baked and (self.kind.family in (*_PASTAS, "casserole") or self.kind.guessed):
            return "baked-pasta"
        if self.kind.family not in _PASTAS and not self._says("noodle bowl"):
            return None
        return "red-pasta" if self.is_red else "creamy-pasta" if self.is_creamy or self.is_cheesy else "light-pasta"

    @cached_property
    def _is_custard(self) -> bool:
        return self._weight(lambda food: food.role == "egg") > SET_WITH_EGGS

    @property
    def _is_masala(self) -> bool:
        return self.is_tempered or any("masala" in food.name or food.name == "amchur" for food in self.grams)

    @property
    def _is_leafy(self) -> bool:
        return self._has("salad_leaf") and self._says("greens")

    def _baked(self) -> str | None:
        has_white_sauce = any(_WHITE_SAUCE.search(food.name) for food in self.grams)
        is_casserole = self.kind.family == "casserole" or (has_white_sauce and self.kind.family != "savory_pie")
        is_casserole |= self.kind.family == "pilaf" and self.is_creamy and not self._says("biryani")
        is_saucy = self.is_creamy or self.is_red or self._says("casserole|gratin")
        if not (is_casserole and self._is_baked and is_saucy) or self._is_custard:
            return None
        is_meatless = not self._weight(lambda food: job(food) in (*PROTEINS, "grain"))
        is_sliced = self._has("potato", "root", "winter_squash", "firm_veg")
        return "gratin" if is_sliced and (is_meatless or self._says("gratin|scalloped")) else "casserole"

    def _stovetop(self) -> str | None:
        family, is_simmered = self.kind.family, bool(_SIMMERED.search(self.method))
        if self.is_tempered and any(food.name in ("flattened rice", "puffed rice") for food in self.grams):
            return "pilaf" if self._says("poha|upma|aval") and family != "fritters" else None
        if family == "pilaf" and self._weight(lambda food: job(food) == "grain") >= LEAST_STARCH:
            return None if self.kind.guessed and not self._says(_GRAIN_DISHES) else "pilaf"
        if family in STEWS and (is_simmered or (family in ("curry", "chili", "dal") and not self._is_baked)):
            return "stew"
        is_fried = family in ("stir_fry", "vegetables") or (family in ("skillet", "hash") and self.is_tempered)
        if is_fried and _HEATED.search(self.method) and not (_BAKED.search(self.method) or self._is_leafy):
            return (
                "stew" if self.is_creamy and self.is_tempered else None if self.is_creamy or self.is_cheesy else "saute"
            )
        if family == "sauce" and self._says("gravy") and self.is_tempered:
            return "stew"
        if family == "pasta" and self._says("pasta|spaghetti") and self._has("flour") and self.is_red:
            # It rolls its own.
            return "red-pasta"
        is_sauce = family == "sauce" and self._says("sauce|bolognese|rag[uù]") and self.is_red
        return "savory-sauce" if is_sauce and is_simmered and self._has("onion", "aromatic", "mince") else None
