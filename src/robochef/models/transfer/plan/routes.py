"""Which crossover form a written dish is, by its method and its foods as well as its title."""

import re
from functools import cached_property

from robochef.models.style.jobs import PROTEINS, job
from robochef.models.transfer.dishes import CONDIMENTS, Mode, is_dry_mix
from robochef.models.transfer.plan.dry_routes import by_name, is_plain_enough, of_portions, of_the_rest
from robochef.models.transfer.plan.sameness import LEAST_STARCH
from robochef.models.transfer.plan.traits import HEATED, OVEN, SIMMERED, SOUPS, STEWS, WHITE_SAUCE, Traits

_PASTAS = ("pasta", "baked_pasta", "noodles")
_BLENDED = re.compile(r"\b(?:pur[eé]e|blend|whi[sz]+|blitz|liquidi[sz]e)\b[^.]*\b(?:soup|smooth|batch)|blender")
_GRAIN_DISHES = r"rice|bha+t|sadam|khich|pula[ov]|hopp|arroz|quinoa|bulgur"
# No simmered or baked form makes what these words promise.
_ANOTHER_SHAPE = re.compile(
    r"(?i)\b(?:dumpling|wonton|pakor|fritter|burger|slider|sandwich|wrap|taco|burrito|fries|skewer|kebab|grill|"
    r"bread|crust|fried chicken|katsu|schnitzel|parmi|stuffing|strata|souffl|tamale|enchilada|salad(?! *$)|roll|toast|"
    r"chilled|cold|gazpacho|pickl|pesto|carbonara|pulled|ribs|wing|chops|pot roast|brisket|loaf|biscuit|"
    r"carpaccio|tartare|meatball soup|wedding soup|egg drop|avgolemono|tortilla|crispy(?! onion))"
)
# Grams of broth a serving.
_A_LADLE = 150
# Grams of cured meat.
_A_JOINT = 900
# The share of flour.
_OF_A_BATTER = 0.15


class Route(Traits):
    @cached_property
    def form(self) -> str | None:
        if is_dry_mix(self.recipe):
            return "world-spice-mix" if self._is_a_seasoning else None
        if self._is_a_cured_joint:
            return None
        if not self.kind.is_savory:
            is_filled = self.says("stuffed|stromboli") and self.has("deli", "mince", "sausage", "cooked_meat")
            return "world-hand-pies" if is_filled else None
        is_plain, is_wet = is_plain_enough(self), not _ANOTHER_SHAPE.search(self.head)
        is_soup = self.kind.family in SOUPS and not self.kind.guessed
        ways = (
            (not is_soup, Route._rolled_and_baked),
            (is_plain and not is_soup, by_name),
            (is_wet, Route._named),
            (not self.is_baked, Route._in_pesto),
            (is_wet, Route._pasta),
            (is_wet, Route._baked),
            (is_plain, of_portions),
            (is_wet, Route._stovetop),
            (is_plain, of_the_rest),
        )
        name = next(filter(None, (way(self) for is_open, way in ways if is_open)), None)
        return name and f"world-{name}"

    @property
    def nearest(self) -> str | None:
        """The form for a dish whose own method won't do, though no form is quite its shape."""
        if self.form or not self.kind.is_savory or (self.kind.family in CONDIMENTS and not self.is_tempered):
            return self.form
        if self._is_a_cured_joint:
            return None
        if not self.does(f"{HEATED}|{OVEN}"):
            return "world-salad"
        is_wet = self.kind.mode is Mode.WET and self.does(SIMMERED)
        return "world-fritters" if self._is_floury else "world-stew" if is_wet else "world-saute"

    @property
    def _is_a_seasoning(self) -> bool:
        """As against a flour, or a mix for a cake or a drink."""
        is_hot = self.has("chile_powder", "pepper", "seed_spice", "ground_spice", "infusion", "dried_herb")
        is_a_meal = self.share(lambda food: "flour" in food.role or job(food) == "grain") > _OF_A_BATTER
        return is_hot and not is_a_meal and not self.says("milk|chai|tea|cocoa|pie|cake|cookie")

    @property
    def _is_a_cured_joint(self) -> bool:
        """A whole corned beef or ham, which the forms know only in slices."""
        return self.weight(lambda food: food.role == "deli") > _A_JOINT and self.kind.family in (*STEWS, "roast")

    @property
    def _is_floury(self) -> bool:
        return self.share(lambda food: "flour" in food.role) > _OF_A_BATTER

    def _rolled_and_baked(self) -> str | None:
        is_of_tortillas = self.kind.family in ("enchiladas", "casserole") or self.says("enchilada|smothered burrito")
        return "tortilla-bake" if is_of_tortillas and self.has("tortilla") and self.does(OVEN) else None

    def _named(self) -> str | None:
        family = self.kind.family
        if family in SOUPS and not self.kind.guessed:
            return self._soup()
        if ("meatball" in self.title or self.says("kofta|kofte|albondiga")) and (
            self.does(SIMMERED) or self.has("mince")
        ):
            return "meatballs" if self.has("mince", "prepared") else "vegetable-balls"
        if self.says("stuffed|relleno|bharwa"):
            is_a_pocket = (
                self.main and self.main.role in ("poultry_cut", "chop") and self.says("stuffed (?:chicken|pork)")
            )
            return "stuffed-chicken" if is_a_pocket else "stuffed-vegetables"
        if self.says("shepherd|cottage pie|fish pie"):
            return "mash-pie"
        if self.says("(?:pot ?)?pies?\\b") and (self.has("pastry") or self.says("pot ?pie")):
            return None if self.is_custard else "pot-pie"
        if family == "salsa" and self.is_tempered:
            return "relish"
        if self.says("tikki|cutlet|patties|pattice") and self.has("potato") and self._is_masala:
            return "patties"
        if family == "pizza" and self.says("pizza"):
            return None if self.is_custard else "pizza"
        return "hot-dip" if family == "dip" and self.is_baked and (self.is_creamy or self.is_cheesy) else None

    def _soup(self) -> str | None:
        if not self.does(HEATED) or (self.has("mince") and self.does("meatballs|balls")):
            return None
        if self.has("noodle", "long_pasta"):
            return "noodle-soup"
        is_chunky = self.weight(lambda food: job(food) in ("meat", "seafood", "sausage", "noodles", "grain"))
        if (
            not is_chunky
            and not self.has("deli")
            and (_BLENDED.search(self.method) or self.says("cream of|bisque|tomato soup"))
        ):
            return "smooth-soup"
        return "chowder" if self.says("chowder") and self.is_creamy else "soup"

    def _in_pesto(self) -> str | None:
        is_pasta = self.weight(lambda food: job(food) == "noodles") >= LEAST_STARCH
        is_pasta &= self.kind.family in (*_PASTAS, "skillet")
        return "pesto-pasta" if is_pasta and "pesto" in self.title and not self.is_red else None

    def _pasta(self) -> str | None:
        if not any(job(food) == "noodles" and not 0 < grams < LEAST_STARCH for food, grams in self.grams.items()):
            return None
        if self.has("sheet_pasta"):
            return "lasagna" if self.says("lasagn") else None
        if self.is_baked and (self.kind.family in (*_PASTAS, "casserole") or self.kind.guessed):
            return "baked-pasta"
        if self._is_brothy:
            return "noodle-soup"
        if self.kind.family not in _PASTAS and not self.says("noodle bowl"):
            return None
        if not (self.is_red or self.is_creamy) and self.does(r"pur[eé]e\b|blender|processor"):
            # Its sauce is a puree.
            return None
        return "red-pasta" if self.is_red else "creamy-pasta" if self.is_creamy or self.is_cheesy else "light-pasta"

    @property
    def _is_brothy(self) -> bool:
        broth = self.weight(lambda food: food.role in ("stock", "coconut_milk")) / self.recipe.servings
        is_said = re.search(r"broth|soup|laksa|khao soi|\bpho\b", f"{self.title} {self.method}")
        return self.has("noodle") and bool(is_said or broth > _A_LADLE or (self.is_creamy and self.has("stock_cube")))

    @property
    def _is_masala(self) -> bool:
        return self.is_tempered or any("masala" in food.name or food.name == "amchur" for food in self.grams)

    def _baked(self) -> str | None:
        has_white_sauce = any(WHITE_SAUCE.search(food.name) for food in self.grams)
        is_casserole = self.kind.family == "casserole" or (has_white_sauce and self.kind.family != "savory_pie")
        is_casserole |= self.kind.family == "pilaf" and self.is_creamy and not self.says("biryani")
        is_saucy = self.is_creamy or self.is_red or self.says("casserole|gratin")
        if not (is_casserole and self.is_baked and is_saucy) or self.is_custard:
            return None
        is_meatless = not self.weight(lambda food: job(food) in (*PROTEINS, "grain"))
        is_sliced = self.has("potato", "root", "winter_squash", "firm_veg")
        return "gratin" if is_sliced and (is_meatless or self.says("gratin|scalloped")) else "casserole"

    def _stovetop(self) -> str | None:
        family, is_simmered = self.kind.family, self.does(SIMMERED)
        if self.is_tempered and any(food.name in ("flattened rice", "puffed rice") for food in self.grams):
            return "pilaf" if self.says("poha|upma|aval") and family != "fritters" else None
        if family == "pilaf" and self.weight(lambda food: job(food) == "grain") >= LEAST_STARCH:
            return None if self.kind.guessed and not self.says(_GRAIN_DISHES) else "pilaf"
        if family in STEWS and self.does(OVEN) and self.does(r"layer|line (?:a|the)\b[^.]* leaves|cabbage leaves"):
            return None
        if family in STEWS and (is_simmered or (family in ("curry", "chili", "dal") and not self.is_baked)):
            return "stew"
        is_fried = family in ("stir_fry", "vegetables") or (family in ("skillet", "hash") and self.is_tempered)
        if is_fried and self.does(HEATED) and not self.does(OVEN):
            return (
                "stew" if self.is_creamy and self.is_tempered else None if self.is_creamy or self.is_cheesy else "saute"
            )
        if family == "sauce" and self.says("gravy") and self.is_tempered:
            return "stew"
        if family == "pasta" and self.says("pasta|spaghetti") and self.has("flour") and self.is_red:
            # It rolls its own.
            return "red-pasta"
        is_sauce = family == "sauce" and self.says("sauce|bolognese|rag[uù]") and self.is_red
        return "savory-sauce" if is_sauce and is_simmered and self.has("onion", "aromatic", "mince") else None
