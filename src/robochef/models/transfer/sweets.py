"""Which foods of a sweet, a bread or a drink give way to a cuisine's own. Its batter or its base always stays."""

import re
from collections.abc import Sequence

from robochef.core.lexicon import Food, lexicon
from robochef.core.terms import Cuisine
from robochef.models.style.jobs import job
from robochef.models.transfer.dishes import Mode, is_titled
from robochef.models.transfer.edits import Plan
from robochef.models.transfer.folding import is_piece
from robochef.models.transfer.mixtures import FLOURY, Mixture, heart, mixtures
from robochef.models.transfer.palettes import Kit, Seasoning, palette
from robochef.models.transfer.seasoning import Seasoner, does_the_same
from robochef.models.transfer.textures import Shape, shape_of, taste_of

_A_GIFT_MIX = re.compile(r"(?i)(?<!cake )\bin a jar\b")
_NAMED_FOR_SPICE = re.compile(r"(?i)spice|gingerbread|chai|snickerdoodle|mulled|wassail")
# More grams than these: a liqueur is a liquid that the recipe needs, and sugar is a syrup's body.
_A_FLAVORING, _MOST_SYRUP = 60, 120
_MOST_COCONUT_MILK = 800
# The grams that a kit is for.
_KIT_FOR = {Mode.SWEET: 900, Mode.DRINK: 700, Mode.BREAD: 800}
# Their sweets have no use for cinnamon, nutmeg or cloves.
_UNSPICED = (Cuisine.JAPANESE, Cuisine.THAI, Cuisine.VIETNAMESE, Cuisine.FRENCH, Cuisine.CHINESE)
_WARMLY_SPICED = (Cuisine.AMERICAN, Cuisine.BRITISH, Cuisine.CARIBBEAN, Cuisine.CAJUN)
_WARM = (
    "cinnamon",
    "cinnamon stick",
    "ground ginger",
    "nutmeg",
    "ground clove",
    "clove",
    "allspice",
    "pumpkin pie spice",
)
# Ghee has no water, so it can't do butter's work in pastry or icing.
_TAKES_GHEE = ("cake", "cookies", "brownies", "muffins", "quick_bread", "pancakes", "porridge", "rice_pudding")
_NEEDS_BUTTER = re.compile(r"(?i)frosting|icing|buttercream|cold butter|pastry|cut in|crumb")
_CHIPS = ("butterscotch chip", "peanut butter chip", "toffee", "chocolate candy", "white chocolate chip")
_RUNNY = ("syrup", "jam", "sweet_sauce", "canned_milk", "nut_butter")
_TAKES_PIECES = (*FLOURY, "mix", "cereal", "rice", "bread", "nut", "dried_fruit", "noodle", "cooked_grain", "grain")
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


class SweetSeasoner(Seasoner):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.shape, self.method = shape_of(self.recipe, self.kind), " ".join(self.recipe.steps)
        self.heart = heart(mixtures(self.recipe)) or Mixture(grams=self.grams)
        weight = sum(grams for food, grams in self.grams.items() if food.role != "ice" and grams < 3000)
        share = weight / _KIT_FOR[self.kind.mode]
        # A big batch takes less than its share.
        self.size = min(max(share, 0.25) ** 0.8, 6 if self.kind.mode is Mode.DRINK else 2.5)

    def taste(self) -> str:
        return taste_of(self.recipe, self.kind)

    def kits(self, mode: Mode | None = None) -> list[Kit]:
        """Without what the texture or the topping rules out. A savory drink is seasoned as a cold soup would be."""
        kits = super().kits(Mode.COLD if self.taste() == "savory" else mode)
        if self.kind.mode is not Mode.SWEET:
            return kits
        own = palette(self.cuisine)
        plain = next(kit for kit in own.kits[Mode.SWEET] if "plain" in own.tastes[kit])
        suited, spare = ([tuple(filter(None, map(self._suited, kit))) for kit in some] for some in (kits, [plain]))
        # With no topping to speak for the cuisine, a kit that has lost its lead gives way to the plain one.
        is_lost = not self.is_topped and all(
            not new or new[0].food is not old[0].food for new, old in zip(suited, kits, strict=True)
        )
        return spare if is_lost and spare[0] and spare[0][0].food is plain[0].food else suited

    def _suited(self, item: Seasoning) -> Seasoning | None:
        food, body = item.food, self.heart
        is_ground = "ground" in item.preparation
        if self.shape is Shape.FRUIT or any(food.short == own.short for own in self.settled):
            return None
        is_whipped_whites = body.share("egg_part", "sugar") > 0.85 and body.has("egg_part")
        is_bare_chocolate = body.has("chocolate") and body.share("chocolate", "candy", "nut", "cereal", "cracker") > 0.8
        if is_whipped_whites or is_bare_chocolate or _A_GIFT_MIX.search(self.recipe.title):
            # Anything damp would flatten the whites, seize the chocolate or spoil the mix.
            is_damp = food.liquid or food.role in (*_RUNNY, "paste") or "water" in item.preparation
            return None if is_damp and not (is_whipped_whites and food.role == "extract") else item
        if is_piece(food) and not is_ground:
            is_gelled = any("gelatin" in own.name or "pudding" in own.name for own in body.grams)
            has_body = (body.has(*_TAKES_PIECES) and body.share(*_TAKES_PIECES) > 0.08 and not is_gelled) or (
                self.shape is Shape.BITES
                or (self.kind.family in ("frozen", "fruit_salad", "brownies") and not is_gelled)
            )
            is_smooth = self.shape in (Shape.CREAM, Shape.SMOOTH)
            is_thin = re.search(
                r"(?i)cr[eê]pe|sorbet|sherbet|granita|cookie (?:press|cutter)", f"{self.recipe.title} {self.method}"
            )
            if is_smooth or self.shape is Shape.PASTRY or is_thin:
                is_fine = food.role in ("nut", "coconut", "seed") and self.shape is not Shape.SMOOTH
                return (
                    item._replace(grams=0.6 * item.grams, preparation="finely chopped" * (food.role == "nut"))
                    if is_fine
                    else None
                )
            return item if has_body else None
        is_stiff = self.shape is Shape.PASTRY or (body.share(*FLOURY) > 0.25 and body.share("milk", "buttermilk") < 0.1)
        if is_stiff and (food.liquid or food.role in _RUNNY) and food.role != "extract":
            return item._replace(grams=0.55 * item.grams)
        return item

    def has_room_for(self, item: Seasoning, foods: Sequence[Food]) -> bool:
        food, work = item.food, job(item.food)
        if self.taste() == "savory":
            return work in ("spice", "heat", "acid", "sauce", "fresh herb", "aromatic")
        if food.role == "zest" and food.name in self.method:
            return False
        if food.name.startswith("vanilla"):
            return not any(other.name.startswith("vanilla") for other in foods)
        is_crowded = food.role in ("nut", "coconut", "dried_fruit", "spirit") and food.name != "candied ginger"
        is_full = food.role in ("nut", "dried_fruit", "candy") and sum(map(is_piece, foods)) > 2
        return not (is_full or (is_crowded and any(other.role == food.role for other in foods)))

    def _takes_dark_sugar(self) -> bool:
        """Jaggery swamps a pale sweet, curdles boiling milk, and won't whip with whites or boil to a set."""
        method = self.method.lower()
        boils_milk = "boil" in method and any(food.role == "milk" for food in self.grams)
        is_delicate = boils_milk or self.kind.family == "candy" or re.search(r"meringue|whites|carameli[sz]e", method)
        is_dark = self.taste() in ("chocolate", "spiced") and not any("brown sugar" in food.name for food in self.grams)
        return self.kind.mode is Mode.SWEET and is_dark and not is_delicate

    def _is_needed(self, food: Food) -> bool:
        """Whether the method relies on this very food."""
        if food.name == "butter":
            return self.kind.family not in _TAKES_GHEE or bool(_NEEDS_BUTTER.search(self.method))
        if food.name == "sugar":
            return not self._takes_dark_sugar()
        if food.name == "milk":
            is_a_potful = self.grams[food] > _MOST_COCONUT_MILK
            return is_a_potful or any(other.role == "yeast" or "pudding" in other.name for other in self.grams)
        if food.name == "cream":
            return bool(re.search(r"(?i)whip|peaks", self.method))
        if food.role == "syrup" and "syrup" in self.method and food.name.split()[0] not in self.method.lower():
            return True
        if food.name in ("corn syrup", "molasses", "cream of coconut", "lemonade concentrate", "grenadine", "bitters"):
            return food.name != "corn syrup" or self.kind.family == "candy"
        if job(food) == "wine":
            return bool(re.search(r"(?i)flamb|ignite", self.method))
        if food.role == "juice":
            # The drink's body stays, and so does what no other juice can do.
            return food is max(self.grams, key=self.grams.__getitem__) or not food.name.endswith(("juice", "nectar"))
        return food.name in _CHIPS and "melt" in self.method.lower()

    def _home_food(self, food: Food) -> str | None:
        own = palette(self.cuisine).own.get("candy" if food.name in _CHIPS else food.role, ())
        if food.role == "candy" and food.name not in _CHIPS:
            return None
        is_at_home = any(food.is_a(name) for name in own) or food in self.in_kits or self.taste() == "savory"
        return own[0] if own and not is_at_home and food.name not in ("simple syrup", "flavored syrup") else None

    def _own_version(self, food: Food) -> Food | None:
        """The food that the cuisine would use instead, gram for gram."""
        is_the_spirit = self.kind.mode is Mode.DRINK and food.role == "spirit"
        if food in self.mains or (is_titled(food, self.recipe) and not is_the_spirit) or self._is_needed(food):
            return None
        sweetens = palette(self.cuisine).sweetens if self.kind.mode is not Mode.BREAD else {}
        name = sweetens.get(food.name) or (self._home_food(food) if self.kind.mode is not Mode.BREAD else None)
        if job(food) == "wine" and self.kind.mode is Mode.SWEET and self.grams[food] < _A_FLAVORING:
            return None
        if not name and self.kind.mode is not Mode.DRINK and self.is_foreign(food):
            name = _PLAIN_IN_BAKING.get(food.name) if food.name not in sweetens.values() else None
        new = self.allowed(lexicon()[name]) if name else None
        return new if new is not food and new not in self.grams else None

    def _is_a_rival(self, food: Food) -> bool:
        """A flavouring that would drown the new ones, or speak for another cuisine."""
        if is_titled(food, self.recipe) or "vanilla" in food.name or food in self.in_kits:
            return False
        if self.kind.mode is Mode.SWEET and food.role in ("spirit", "liqueur", "extract"):
            is_own = any(food.name in names for names in palette(self.cuisine).own.values())
            return not (is_own or self._is_needed(food)) and self.grams[food] < _A_FLAVORING
        if food.name in _WARM:
            is_welcome = self.cuisine in _WARMLY_SPICED or (food.name in _WARM[:3] and self.cuisine not in _UNSPICED)
            return not (is_welcome or _NAMED_FOR_SPICE.search(self.recipe.title) or food.name == "ground ginger")
        is_seasoning = job(food) == "spice" or (self.kind.mode is Mode.BREAD and job(food) in ("fresh herb", "heat"))
        return is_seasoning and self.is_foreign(food) and food.name not in ("tea bag", "ground coffee")

    def _is_plain_sweetener(self, food: Food) -> bool:
        is_plain = food.name in ("sugar", "simple syrup", "honey", "agave syrup") and not is_titled(food, self.recipe)
        return self.kind.mode is Mode.DRINK and is_plain and self.grams[food] < _MOST_SYRUP

    def goes(self, food: Food) -> bool:
        return bool(self._own_version(food)) or self._is_plain_sweetener(food) or self._is_a_rival(food)

    def replace(self, old: Food, wanted: list[Seasoning], plan: Plan) -> None:
        if new := self._own_version(old):
            if all(swap.new is not new for swap in plan.swaps):
                self.swap(old, new, self.grams[old], plan, f"what {self.goal.label} cooks use")
                plan.accents += [new] * (new not in plan.accents and new.name != "evaporated milk")
        elif self._is_plain_sweetener(old):
            # A drink is sweet enough already, so the kit's syrup takes the place of its own.
            if item := next((item for item in wanted if item.food.role in _RUNNY[:4] and not item.finish), None):
                self.swap_for_kit(old, item, max(self.grams[old], self.dose(item)), wanted, plan)
        elif item := next((item for item in wanted if does_the_same(old, item.food) and not item.preparation), None):
            self.swap_for_kit(old, item, self.dose(item), wanted, plan)
        else:
            self.swap(old, None, None, plan)
