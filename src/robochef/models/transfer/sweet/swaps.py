"""Which foods of a sweet, a bread or a drink give way to a cuisine's own. Its batter or its base always stays."""

import re
from collections.abc import Sequence

from robochef.core.lexicon import Food, lexicon
from robochef.core.terms import Cuisine
from robochef.models.style.jobs import job
from robochef.models.transfer.cuisine.palettes import Kit, Seasoning, palette
from robochef.models.transfer.cuisine.seasoning import Seasoner, does_the_same
from robochef.models.transfer.dishes import Mode, is_titled
from robochef.models.transfer.edits import Plan, Swap, Unfit
from robochef.models.transfer.sweet.folding import is_piece
from robochef.models.transfer.sweet.mixtures import COOKS, FLOURY, Mixture, heart, is_deep_fried, mixtures
from robochef.models.transfer.sweet.textures import Shape, shape_of, sweetness, taste_of
from robochef.models.transfer.sweet.uses import A_FLAVORING, CHIPS, Uses

_A_GIFT_MIX = re.compile(r"(?i)(?<!cake )\bin a jar\b")
_STANDS = re.compile(r"(?i)\b(?:stand|steep|infuse|sit|macerate|leave)\b[^.]*\b(?:days|weeks?)\b(?! ahead)")
_HARD_CRACK = re.compile(r"(?i)hard.crack|\b(?:heat to|reaches|registers|reads) (?:29|30|31)\d\b")
_FOR_A_PET = re.compile(r"(?i)\b(?:dog(?:g(?:y|ie))?|puppy|cat|pet|horse) (?:treats?|biscuits?|cookies?|bones?|food)\b")
_NAMED_FOR_SPICE = re.compile(r"(?i)spice|gingerbread|chai|snickerdoodle|mulled|wassail")
# More grams than these: sugar is a syrup's body, and yuzu juice is too dear.
_MOST_SYRUP, _MOST_YUZU = 120, 130
# Past this share of sugar, a sweet gives some up to what is added: by the quarter cup, and a quarter of it at most.
_SWEET_ENOUGH, _A_QUARTER_CUP = 0.2, 50
# These are swapped cup for cup. Ghee is all fat, so less of it does butter's work.
_BY_THE_CUP = {"sugar": 1, "nut": 1, "dried_fruit": 1, "solid_fat": 0.87}
# What no oven mellows is added at this share.
_RAW = 0.65
# Nuts sink in a batter with this share of milk and eggs.
_A_THIN_BATTER = 0.65
# The grams that a kit is for.
_KIT_FOR = {Mode.SWEET: 900, Mode.DRINK: 700, Mode.BREAD: 800}
# A heavier recipe than this counts in full only if one mixture has the weight, and not its tart shells.
_A_BIG_BOWL = 1200
# Their sweets have no use for cinnamon, nutmeg or cloves.
_UNSPICED = (Cuisine.JAPANESE, Cuisine.THAI, Cuisine.VIETNAMESE, Cuisine.CHINESE)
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
_NO_SEASONING = ("tea bag", "ground coffee", "protein powder")
_RUNNY = ("syrup", "jam", "sweet_sauce", "canned_milk", "nut_butter")
_TAKES_PIECES = (*FLOURY, "mix", "cereal", "rice", "bread", "nut", "dried_fruit", "noodle", "cooked_grain", "grain")
# Foods that mark a sweet or a bread as one cuisine's, with what any other uses in their place, gram for gram.
_PLAIN_IN_BAKING = {
    "ghee": "butter",
    "jaggery": "brown sugar",
    "palm sugar": "brown sugar",
    "khoya": "ricotta",
    "paneer": "ricotta",
    "marsala": "orange juice",
}


def _are_rivals(food: Food, other: Food) -> bool:
    """One liquor, one syrup and one flower water are enough."""
    is_scent = all(one.role == "extract" and one.name.endswith("water") for one in (food, other))
    return is_scent or job(food) == job(other) == "wine" or {food.role, other.role} <= {"syrup", "sugar"}


class SweetSeasoner(Seasoner):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.shape, self.method = shape_of(self.recipe, self.kind), " ".join(self.recipe.steps)
        self.uses = Uses(self.recipe, self.kind)
        self.heart = heart(mixtures(self.recipe)) or Mixture(grams=self.grams)
        weight = sum(grams for food, grams in self.grams.items() if food.role not in ("ice", "pastry"))
        weight -= is_deep_fried(self.recipe) * sum(grams for food, grams in self.grams.items() if food.role == "oil")
        share = weight / _KIT_FOR[self.kind.mode]
        # A big batch takes less than its share.
        most = 6 if self.kind.mode is Mode.DRINK else max(2.5, (self.heart.weight / _A_BIG_BOWL) ** 0.8)
        self.size = min(max(share, 0.25) ** 0.8, most)

    def plan(self, kit: Kit) -> Plan:
        plan = super().plan(kit)
        plan.swaps += self._less_sugar(plan)
        return plan

    def _less_sugar(self, plan: Plan) -> list[Swap]:
        """A syrup or a glaze counts against a bake's own sugar, where one plain line holds that."""
        lines = [line for line in self.recipe.ingredients if line.food in ("sugar", "brown sugar") and line.grams]
        is_plain = self.shape is Shape.WHOLE and not re.search(
            r"(?i)caramel|whites|meringue|(?:cups?|spoons?|\d ?g)\b[\w ]{0,16} sugar", self.method
        )
        if not (is_plain and lines and self.heart.is_baked and sweetness(self.recipe) > _SWEET_ENOUGH):
            return []
        sugar = max((lexicon()[line.food or ""] for line in lines), key=self.grams.__getitem__)
        if sum(line.food == sugar.name for line in lines) > 1 or any(swap.old is sugar for swap in plan.swaps):
            return []
        added = sum(0.8 * item.grams for item in plan.additions if item.food.role in _RUNNY[:4])
        added += 60 * self.size * any(food.role in ("sugar", *_RUNNY[:4]) for food in self.settled)
        quarters = min(round(added / _A_QUARTER_CUP), int(1.02 * self.grams[sugar] / 4 / _A_QUARTER_CUP))
        left = self.grams[sugar] - quarters * (sugar.cup or 200) / 4
        return [Swap(sugar, sugar, left, f"I cut the {sugar.name}, since the new foods are sweet.")] * bool(quarters)

    def taste(self) -> str:
        return taste_of(self.recipe, self.kind)

    def kits(self, mode: Mode | None = None) -> list[Kit]:
        """Without what the texture or the topping rules out. A savory drink is seasoned as a cold soup would be."""
        if _FOR_A_PET.search(self.recipe.title):
            raise Unfit("it is for a pet, and raisins, chocolate or onions would poison one")
        kits = super().kits(Mode.COLD if self.taste() == "savory" else mode)
        if self.kind.mode is not Mode.SWEET:
            return [tuple(filter(self._is_wanted, kit)) for kit in kits]
        own = palette(self.cuisine)
        plain = next(kit for kit in own.kits[Mode.SWEET] if "plain" in own.tastes[kit])
        suited, spare = ([tuple(filter(None, map(self._suited, kit))) for kit in some] for some in (kits, [plain]))
        # With no topping to speak for the cuisine, a kit that has lost its lead gives way to the plain one.
        is_lost = not self.is_topped and all(
            not new or new[0].food is not old[0].food for new, old in zip(suited, kits, strict=True)
        )
        return spare if is_lost and spare[0] and spare[0][0].food is plain[0].food else suited

    def _is_wanted(self, item: Seasoning) -> bool:
        """A garnish needs no stand-in, and nothing fresh goes in what stands for days."""
        is_fresh = job(item.food) in ("fresh herb", "aromatic", "vegetable", "fruit")
        return not (is_fresh and _STANDS.search(self.method)) and (not item.finish or self.rules.allows(item.food))

    def _suited(self, item: Seasoning) -> Seasoning | None:
        food, body = item.food, self.heart
        is_ground = "ground" in item.preparation
        if self.shape is Shape.FRUIT or any(food.short == own.short for own in self.settled):
            return None
        if any(_are_rivals(food, own) for own in self.settled):
            return None
        if not (body.is_baked or COOKS.search(body.text)) and job(food) in ("spice", "wine", "heat"):
            item = item._replace(grams=_RAW * item.grams)
        is_moist = any(own.liquid or job(own) in ("fat", "cream") or own.role in ("egg", *_RUNNY) for own in body.grams)
        is_whipped_whites = any(own.is_a("egg white") for own in body.grams) and (
            not is_moist or body.share("egg_part", "sugar") > 0.85
        )
        is_bare_chocolate = body.has("chocolate") and not is_moist
        if is_whipped_whites or is_bare_chocolate or _A_GIFT_MIX.search(self.recipe.title):
            # Anything damp would flatten the whites, seize the chocolate or spoil the mix.
            is_damp = food.liquid or food.role in (*_RUNNY, "paste") or "water" in item.preparation
            if is_damp or is_ground:
                return item if not is_damp or (is_whipped_whites and food.role == "extract") else None
        if is_piece(food) and not is_ground:
            is_scorching = is_deep_fried(self.recipe) or _HARD_CRACK.search(self.method)
            if is_scorching and food.role in ("dried_fruit", "candy", "chocolate"):
                return None
            is_gelled = any("gelatin" in own.name or "pudding" in own.name for own in body.grams)
            has_body = (body.has(*_TAKES_PIECES) and body.share(*_TAKES_PIECES) > 0.08 and not is_gelled) or (
                self.shape is Shape.BITES
                or (self.kind.family in ("frozen", "fruit_salad", "brownies") and not is_gelled)
            )
            has_body &= body.share("milk", "cream", "egg") < _A_THIN_BATTER or not body.has("flour")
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
        if food.role == "nut_butter" and sum(body.share(own.role) for own in body.grams if job(own) == "fruit") > 0.6:
            return None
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

    def _home_food(self, food: Food) -> str | None:
        own = palette(self.cuisine).own.get("candy" if food.name in CHIPS else food.role, ())
        if food.role == "candy" and food.name not in CHIPS:
            return None
        alike = [other for other in self.grams if other.role == food.role] if is_piece(food) else [food]
        is_at_home = any(one.is_a(name) for name in own for one in alike if food.role != "candy" or one is food)
        is_at_home |= food in self.in_kits or self.taste() == "savory"
        return own[0] if own and not is_at_home and food.name not in ("simple syrup", "flavored syrup") else None

    def _own_version(self, food: Food) -> Food | None:
        """The food that the cuisine would use instead."""
        fills = palette(self.cuisine).fills if self.kind.mode is Mode.BREAD else {}
        if filling := fills.get(food.name):
            is_fixed = job(food) == "cheese" and is_titled(food, self.recipe)
            return None if is_fixed or lexicon()[filling] in self.grams else self.allowed(lexicon()[filling])
        is_the_spirit = self.kind.mode is Mode.DRINK and food.role == "spirit"
        if food in self.mains or (is_titled(food, self.recipe) and not is_the_spirit) or self.uses.is_needed(food):
            return None
        sweetens = palette(self.cuisine).sweetens if self.kind.mode is not Mode.BREAD else {}
        name = sweetens.get(food.name) or (self._home_food(food) if self.kind.mode is not Mode.BREAD else None)
        if job(food) == "wine" and self.kind.mode is Mode.SWEET and self.grams[food] < A_FLAVORING:
            return None
        if not name and self.kind.mode is not Mode.DRINK and self.is_foreign(food):
            name = _PLAIN_IN_BAKING.get(food.name) if food.name not in sweetens.values() else None
        is_costly = name == "yuzu juice" and self.grams[food] > _MOST_YUZU
        new = self.allowed(lexicon()[name]) if name and not is_costly else None
        return new if new is not food and new not in self.grams else None

    def _is_a_rival(self, food: Food) -> bool:
        """A flavouring that would drown the new ones, or speak for another cuisine."""
        if is_titled(food, self.recipe) or "vanilla" in food.name or food in self.in_kits:
            return False
        if self.kind.mode is Mode.SWEET and food.role in ("spirit", "liqueur", "extract"):
            is_own = any(food.name in names for names in palette(self.cuisine).own.values())
            return not (is_own or self.uses.is_needed(food)) and self.grams[food] < A_FLAVORING
        if food.name in _WARM:
            is_welcome = self.cuisine in _WARMLY_SPICED or (food.name in _WARM[:3] and self.cuisine not in _UNSPICED)
            return not (is_welcome or _NAMED_FOR_SPICE.search(self.recipe.title) or food.name == "ground ginger")
        is_seasoning = job(food) == "spice" or (self.kind.mode is Mode.BREAD and job(food) in ("fresh herb", "heat"))
        return is_seasoning and self.is_foreign(food) and food.name not in _NO_SEASONING

    def _is_plain_sweetener(self, food: Food) -> bool:
        is_plain = food.name in ("sugar", "simple syrup", "honey", "agave syrup") and not is_titled(food, self.recipe)
        return self.kind.mode is Mode.DRINK and is_plain and self.grams[food] < _MOST_SYRUP

    def goes(self, food: Food) -> bool:
        return bool(self._own_version(food)) or self._is_plain_sweetener(food) or self._is_a_rival(food)

    def replace(self, old: Food, wanted: list[Seasoning], plan: Plan) -> None:
        if new := self._own_version(old):
            if all(swap.new is not new for swap in plan.swaps):
                is_by_the_cup = old.cup and new.cup and new.role in _BY_THE_CUP and old.role != "candy"
                share = _BY_THE_CUP[new.role] * (new.cup or 1) / (old.cup or 1) if is_by_the_cup else 1
                self.swap(old, new, share * self.grams[old], plan, f"what {self.goal.label} cooks use")
                plan.accents += [new] * (
                    new not in plan.accents and new.name != "evaporated milk" and new.short != "jam"
                )
        elif self._is_plain_sweetener(old):
            # A drink is sweet enough already, so the kit's syrup takes the place of its own.
            if item := next((item for item in wanted if item.food.role in _RUNNY[:4] and not item.finish), None):
                self.swap_for_kit(old, item, max(self.grams[old], self.dose(item)), wanted, plan)
        elif item := next((item for item in wanted if does_the_same(old, item.food) and not item.preparation), None):
            self.swap_for_kit(old, item, self.dose(item), wanted, plan)
        else:
            self.swap(old, None, None, plan)
