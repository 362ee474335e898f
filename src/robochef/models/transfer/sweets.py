"""Which foods of a sweet, a bread or a drink give way to a cuisine's own. Its batter or its base always stays."""

import re
from collections.abc import Sequence

from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import mentions
from robochef.core.terms import Cuisine
from robochef.models.style.jobs import job
from robochef.models.transfer.dishes import Mode, is_titled
from robochef.models.transfer.edits import Plan
from robochef.models.transfer.palettes import Kit, Seasoning, palette
from robochef.models.transfer.seasoning import Seasoner, does_the_same

_CHOCOLATE = re.compile(r"(?<!white )chocolate|cocoa|coffee(?! ?cake)|espresso|brownie|fudge|mocha|tiramisu")
_CITRUS = re.compile(r"\b(?:lemon|lime|orange|grapefruit|mandarin|citrus)")
_SPICED = re.compile(
    r"\b(?:apple|pear\b|pumpkin|carrot|sweet potato|banana|date|fig|caramel|toffee|butterscotch|molasses|ginger|spice"
    r"|cinnamon|maple|peanut|pecan|walnut|oat|raisin|zucchini)"
)
_NAMED_FOR_SPICE = re.compile(r"(?i)spice|gingerbread|pumpkin|chai|snickerdoodle")
# Less than this share of a sweet's weight, and a food doesn't set its taste.
_TELLING_SHARE = 0.04
# More grams than these: a liqueur is a liquid that the recipe needs, and sugar is a syrup's body.
_A_FLAVORING, _MOST_SYRUP = 60, 120
_MILKY = ("milk", "cream", "yogurt", "ice_cream", "canned_milk", "coconut_milk", "buttermilk")
_IN_A_BLOODY_MARY = ("tomato juice", "vegetable juice", "bloody mary mix", "clam juice")
_BATTERS = ("flour", "other_flour", "oats", "mix", "cereal")
_ONE_CUISINES_OWN = ("cardamom", "thandai masala", "rose water", "rose petal", "kewra water", "orange blossom water")
# Their sweets have no use for cinnamon, nutmeg or cloves.
_UNSPICED = (Cuisine.JAPANESE, Cuisine.THAI, Cuisine.VIETNAMESE, Cuisine.FRENCH)
# Ghee has no water, so it can't do butter's work in pastry or icing.
_TAKES_GHEE = ("cake", "cookies", "brownies", "muffins", "quick_bread", "pancakes", "porridge", "rice_pudding")
_NEEDS_BUTTER = re.compile(r"(?i)frosting|icing|buttercream|cold butter|pastry")
# Foods that mark a sweet or a bread as one cuisine's, with what any other uses in their place, gram for gram.
_PLAIN_IN_BAKING = {
    "ghee": "butter",
    "jaggery": "brown sugar",
    "palm sugar": "brown sugar",
    "mascarpone": "cream cheese",
    "khoya": "ricotta",
    "paneer": "ricotta",
    "marsala": "orange juice",
}


def _taste_of(name: str, is_fruit: bool) -> str | None:
    patterns = (("chocolate", _CHOCOLATE), ("citrus", _CITRUS), ("spiced", _SPICED))
    return next((taste for taste, pattern in patterns if pattern.search(name)), "fruit" if is_fruit else None)


class SweetSeasoner(Seasoner):
    def taste(self) -> str:
        """A sweet is chocolate, citrus, spiced, fruit or plain."""
        if self.kind.mode is Mode.DRINK:
            return self._drink_taste()
        title, least = self.recipe.title.lower(), _TELLING_SHARE * sum(self.grams.values())
        heavy = [food for food, grams in self.grams.items() if grams > least or food.name == "cocoa powder"]
        tastes = (
            _taste_of(title, any(job(found.food) == "fruit" for found in mentions(title))),
            *(_taste_of(f.name, job(f) == "fruit" or f.role == "jam") for f in sorted(heavy, key=self._lightness)),
        )
        return next(filter(None, tastes), "plain")

    def _lightness(self, food: Food) -> float:
        return -self.grams[food]

    def _drink_taste(self) -> str:
        roles = {food.role for food in self.grams}
        if "salty_sauce" in roles or any(food.name in _IN_A_BLOODY_MARY for food in self.grams):
            return "savory"
        if (
            any(food.role == "brew" or food.name == "ground coffee" for food in self.grams)
            and "citrus_juice" not in roles
        ):
            return "brewed"
        if roles.intersection(_MILKY):
            return "milky"
        return "boozy" if any(job(food) == "wine" for food in self.grams) else "fresh"

    def kits(self, mode: Mode | None = None) -> list[Kit]:
        """A savory drink is seasoned as a cold soup would be."""
        return super().kits(Mode.COLD if self.taste() == "savory" else mode)

    def has_room_for(self, item: Seasoning, foods: Sequence[Food]) -> bool:
        food, work = item.food, job(item.food)
        if self.taste() == "savory":
            return work in ("spice", "heat", "acid", "sauce", "fresh herb", "aromatic")
        if self.kind.mode is Mode.SWEET and food.role in ("dried_fruit", "candy"):
            return any(other.role in _BATTERS for other in foods)
        if food.name.startswith("vanilla"):
            return not any(other.name.startswith("vanilla") for other in foods)
        return not (item.finish and work in ("nut", "garnish") and any(other.role == food.role for other in foods))

    def _takes_dark_sugar(self) -> bool:
        """Jaggery swamps a pale sweet, curdles boiling milk, and won't whip with whites or boil to a set."""
        method = " ".join(self.recipe.steps).lower()
        boils_milk = "boil" in method and any(food.role == "milk" for food in self.grams)
        is_delicate = boils_milk or self.kind.family == "candy" or re.search(r"meringue|whites|carameli[sz]e", method)
        return self.kind.mode is Mode.SWEET and self.taste() in ("chocolate", "spiced") and not is_delicate

    def _is_needed(self, food: Food) -> bool:
        """Whether the method relies on this very food."""
        method = " ".join(self.recipe.steps)
        if food.name == "butter":
            return self.kind.family not in _TAKES_GHEE or bool(_NEEDS_BUTTER.search(method))
        if food.name == "sugar":
            return not self._takes_dark_sugar()
        if food.name == "milk":
            return any(other.role in ("mix", "yeast") for other in self.grams)
        if job(food) == "wine":
            return bool(re.search(r"(?i)flamb|ignite", method)) or sum(f.role == food.role for f in self.grams) > 1
        return False

    def _own_version(self, food: Food) -> Food | None:
        """The food that the cuisine would use instead, gram for gram."""
        if food in self.mains or is_titled(food, self.recipe) or self._is_needed(food):
            return None
        sweetens = palette(self.cuisine).sweetens if self.kind.mode is not Mode.BREAD else {}
        name = sweetens.get({"spirit": "liquor", "liqueur": "liqueur"}.get(food.role, food.name))
        if job(food) == "wine" and self.kind.mode is Mode.SWEET:
            name = sweetens.get("alcohol", name)
        if not name and self.kind.mode is not Mode.DRINK and self.is_foreign(food):
            name = _PLAIN_IN_BAKING.get(food.name) if food.name not in sweetens.values() else None
        new = self.allowed(lexicon()[name]) if name else None
        return new if new is not food and (new not in self.grams or job(food) == "wine") else None

    def _is_a_rival(self, food: Food) -> bool:
        """A flavouring that would drown the new ones, or speak for another cuisine."""
        if is_titled(food, self.recipe) or "vanilla" in food.name or food in self.in_kits:
            return False
        if self.kind.mode is Mode.SWEET and food.role in ("spirit", "liqueur", "extract", "zest"):
            is_citrus = food.role == "zest" and self.taste() in ("citrus", "fruit")
            is_own = food.name in palette(self.cuisine).sweetens.values()
            return not (is_citrus or is_own or self._is_needed(food)) and self.grams[food] < _A_FLAVORING
        is_warm = food.role in ("sweet_spice", "extract") and food.name not in _ONE_CUISINES_OWN
        is_welcome = is_warm and (self.cuisine not in _UNSPICED or _NAMED_FOR_SPICE.search(self.recipe.title))
        is_seasoning = job(food) == "spice" or (self.kind.mode is Mode.BREAD and job(food) in ("fresh herb", "heat"))
        return is_seasoning and self.is_foreign(food) and not is_welcome

    def _is_plain_sweetener(self, food: Food) -> bool:
        is_plain = food.name in ("sugar", "simple syrup", "honey", "agave syrup") and not is_titled(food, self.recipe)
        return self.kind.mode is Mode.DRINK and is_plain and self.grams[food] < _MOST_SYRUP

    def goes(self, food: Food) -> bool:
        return bool(self._own_version(food)) or self._is_plain_sweetener(food) or self._is_a_rival(food)

    def replace(self, old: Food, wanted: list[Seasoning], plan: Plan) -> None:
        if new := self._own_version(old):
            if job(old) == "wine" or all(swap.new is not new for swap in plan.swaps):
                self.swap(old, new, self.grams[old], plan, f"what {self.goal.label} cooks use")
                plan.accents += [new] * (new not in plan.accents)
        elif self._is_plain_sweetener(old):
            # A drink is sweet enough already, so the kit's syrup takes the place of its own.
            if item := next((item for item in wanted if item.food.role in ("syrup", "jam", "canned_milk")), None):
                self.swap_for_kit(old, item, max(self.grams[old], self.dose(item)), wanted, plan)
        elif item := next((item for item in wanted if does_the_same(old, item.food) and not item.preparation), None):
            self.swap_for_kit(old, item, self.dose(item), wanted, plan)
        else:
            self.swap(old, None, None, plan)
