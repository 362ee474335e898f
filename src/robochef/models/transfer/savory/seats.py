"""Where in a savory method the new seasonings go. They stay together: in the mixture, on the meat, or in the pan."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from robochef.core.lexicon import Food
from robochef.models.style.jobs import SUBSTANCE, job
from robochef.models.transfer.dishes import Mode, main_foods
from robochef.models.transfer.savory.flow import Act, Flow
from robochef.models.transfer.text.joining import MIXES, PUTS_IN, join, with_the_rest
from robochef.models.transfer.text.method_text import FILLED, MethodText, is_wet
from robochef.models.transfer.text.steps import PREPARING, SERVING

SPICES = ("ground_spice", "spice_blend", "dried_herb", "chile_powder", "woody_herb", "sweet_spice", "seed_spice")
_AROMATICS = ("aromatic", "fresh_chile")
_SAUCES = ("salty_sauce", "thick_sauce", "paste", "mustard", "hot_sauce", "syrup")
_LIQUIDS = ("stock", "canned_tomato", "coconut_milk", "salty_sauce", "thick_sauce", "cooking_sauce", "wine", "beer")
_DRESSINGS = ("vinegar", "citrus_juice", "mayonnaise", "mustard", "dressing", "yogurt", "sour_cream", "soft_cheese")
_SPREADS = ("mayonnaise", "soft_cheese", "yogurt", "sour_cream", "butter", "avocado")
_COATINGS = ("flour", "other_flour", "cornmeal", "crumb", "cracker", "starch", "cereal", "leavener")
_BODY = (*SUBSTANCE, "cheese", "bread")
_SHAPED = ("burger", "meatballs", "fritters", "dumplings")
_BOUND = (*_SHAPED, "stuffed", "quiche", "eggs", "casserole", "mash")
_POTS = ("soup", "chowder", "noodle_soup", "stew", "chili", "curry", "gumbo", "pasta", "sauce", "beans")
_ASSEMBLED = (*FILLED, "toast", "quesadilla", "pizza", "stuffed", "eggs", "casserole", "enchiladas", "baked_pasta")
_TOSSED = ("stir_fry", "fried_rice", "noodles", "hash")

_STIRS = re.compile(r"(?i)\b(?:add|stir|mix|combine|whisk|blend|beat|mash|pulse|process|knead)\b")
_BAKES = re.compile(r"(?i)\b(?:bake|broil|roast|grill|oven)\b")
_WARMS = re.compile(r"(?i)(?:in [^,]*, )?(?:heat|melt|warm)\b")
_LEAVES_THE_PAN = re.compile(r"(?i)\b(?:transfer|remove|serve|drain|set aside|keep aside|turn off|divide)\b")
_IN_ONE_PIECE = re.compile(r"(?i)\b(?:(?:each|per|a|both|other) sides?|flip)\b")
_WASHES = re.compile(r"(?i)\b(?:rinse|pat\b.*\bdry)\b(?!.*\b(?:place|coat|dip|dredge|add)\b)")
_FAT_POURED_OFF = re.compile(r"(?i)(?:drain|pour off)(?: and discard)?[\w /]*\.")
_IN_PIECES = re.compile(r"(?i)\b(?:cans?|canned|cooked|leftover|cut into|diced|cubed|sliced|shredded|chopped)\b")
_SHAPES = re.compile(r"(?i)\b(?:dredge|dip|shape|form)\b|\b(?:coat|roll)\b.*\b(?:crumbs|flour|panko)\b")
_A_DIP = re.compile(r"For the [^,]*, (?:blend .* until smooth|.* in a small bowl)\.$")
_GRINDS = re.compile(r"(?i)\b(?:grind|mince|pur[eé]e|pulse|process)\b")
_BROWNS = re.compile(r"(?i)\b(?:brown(?:ed)?|sear)\b")
_ONLY_SEASONS = re.compile(r"Season (?:the )?\w+\.")
_LAYS = re.compile(r"(?i)\b(?:layer|spread|arrange)\b")
_GOES_TO_COOK = re.compile(
    r"(?i)\b(?:dredge|dip|coat|roll(?=.* in )|arrange|marinate|thread|lay|brush|drizzle|spread)\b"
)


def _first(acts: Iterable[Act], *tests: Callable[[Act], object]) -> Act | None:
    """The earliest that passes the first test which any passes."""
    acts = list(acts)
    return next((act for test in tests for act in acts if test(act)), None)


def _is_vegetable(food: Food) -> bool:
    return job(food) in (*SUBSTANCE, "garnish") or food.role == "onion"


def _is_poured(food: Food) -> bool:
    """Whether it would catch on a dry pan."""
    is_sticky = food.role in ("mustard", "sugar", "stock_cube", "souring") or job(food) == "cheese"
    return is_wet(food) or is_sticky or food.is_a("miso")


class Seating:
    """Each way returns the foods that it found no place for."""

    def __init__(self, method: MethodText) -> None:
        self.method, self.kind, self.flow = method, method.kind, Flow(method.recipe)
        self.acts = [act for act in self.flow.kept() if not (SERVING.match(act.text) or _A_DIP.match(act.text))]
        self.cooked = [act for act in self.acts if act.is_cooked]
        named = [food for food in main_foods(method.recipe) if any(food in act.foods for act in self.flow.acts)]
        self.main = next(iter(named), None)

    def seat(self, foods: list[Food]) -> list[Food]:
        if not foods:
            return []
        if self.kind.mode is Mode.COLD:
            if self.kind.family == "mash":
                raw = [food for food in foods if food.role in ("onion", "aromatic")]
                foods = [food for food in foods if food not in raw] + (raw and self._in_pan(raw))
            foods = self._dress(foods)
            if self.ends_in_a_bowl():
                harsh = [food for food in foods if food.role in (*SPICES, *_AROMATICS)]
                return [food for food in foods if food not in harsh] + (harsh and self._in_pan(harsh))
            return foods and self._in_pot(self._in_pan(foods))
        foods = self._in_pan_sauce(foods)
        is_pan_first = self.kind.mode is Mode.WET or self._is_stirred()
        ways = (self._in_pan, self._in_pot, self._coat) if is_pan_first else (self._coat, self._in_pan, self._in_pot)
        for way in (self._bind, *ways):
            foods = foods and way(foods)
        return foods

    def _in_pan_sauce(self, foods: list[Food]) -> list[Food]:
        """A paste would burn on meat that is seared in one piece, so it joins the sauce that follows."""
        seared = _first(self.cooked, lambda act: self.main in act.foods and _IN_ONE_PIECE.search(act.text))
        later = [act for act in self.cooked if seared and act.number > seared.number and act.vessel is seared.vessel]
        sauces = [food for food in foods if food.role in _SAUCES]
        left = self._join(later, sauces, _LIQUIDS)
        return [food for food in foods if food not in sauces or food in left]

    def ends_in_a_bowl(self) -> bool:
        """Whether the finished dish is something that can be stirred."""
        kind, heated = self.kind, [act.text for act in self.acts if act.heats and act.number > self._last_mixed()]
        if kind.mode is Mode.DRY:
            return kind.family in _TOSSED
        is_assembled = kind.family in _ASSEMBLED or "layer" in f"{self.method.recipe.title} {self.method.text}".lower()
        is_plated = kind.mode is Mode.WET and bool(self.main) and not self._is_stirred() and kind.family not in _POTS
        return not (is_assembled or is_plated or _BAKES.search(" ".join(heated)))

    def _last_mixed(self) -> int:
        return max((act.number for act in self.acts if re.search(r"(?i)\b(?:toss|stir|mix)\b", act.text)), default=-1)

    def _is_stirred(self) -> bool:
        """Whether the main food is stirred about in a pan, and not cooked as a piece."""
        main = self.main
        if not main or main.role in ("mince", "cooked_meat", "canned_bean", "bivalve", "canned_fish", "sausage"):
            return True
        if any(line.food == main.name and "sausage" in line.text.lower() for line in self.method.recipe.lines):
            return True
        is_fried = any(act.fries and act.meets(main) for act in self.cooked)
        is_cut = job(main) not in ("meat", "seafood") or main.role == "shellfish" or self._is_in_pieces(main)
        is_coated = self.kind.family in ("breaded", "grill")
        return is_fried and not is_coated and (is_cut or self.kind.family in _TOSSED)

    def _is_in_pieces(self, food: Food) -> bool:
        return any(line.food == food.name and _IN_PIECES.search(line.text) for line in self.method.recipe.ingredients)

    def _join(self, acts: Iterable[Act], foods: list[Food], *choices: Sequence[str]) -> list[Food]:
        return join(self.method, acts, foods, *choices)

    def _bind(self, foods: list[Food]) -> list[Food]:
        """Into the raw mixture of a patty, a batter or a filling."""
        is_shaped = self.kind.family in _SHAPED or "meatball" in self.method.recipe.title.lower()
        raw = [act for act in self.acts if act.is_cooked or (is_shaped and act.has("egg", "mince", *_COATINGS))]
        bowls = [act for act in raw if not act.is_warm and _STIRS.search(act.text) and len(act.foods) > 1]
        bowl = _first(bowls, lambda act: act.has("mince") and (act.has("egg") or not act.is_wet))
        is_whole = self.main and self.main.raw == "unsafe" and self.kind.family == "stuffed"
        has_a_base = any(act.fries and act.has("onion") for act in self.cooked)
        has_a_base = has_a_base and self.kind.family != "fritters"
        if not (bowl or is_whole or has_a_base) and self.kind.family in _BOUND:
            bowls = [act for act in bowls if not self._is_coating(act)]
            bowl = _first(bowls, lambda act: act.has("egg"), lambda act: self.main in act.vessel.foods)
        ground = _first(self.acts, lambda act: _GRINDS.search(act.text) and self.main in act.vessel.foods)
        later = [act for act in self.acts if ground and act.number >= ground.number and not self._is_dipped_in(act)]
        paste = _first(
            later, lambda act: act.has("egg") and _STIRS.search(act.text) and act.number - later[0].number < 4
        )
        is_stewed = self.kind.mode is Mode.WET and self.kind.family != "casserole" and any(a.fries for a in self.acts)
        if not (bowl := (None if is_stewed else bowl) or paste):
            return foods
        if self._join([bowl], foods, ("egg", "salt", "onion", *_AROMATICS, *SPICES), ("mince", *_DRESSINGS)):
            bowl.after.append(f"Mix in {self.method.the(foods)}.")
        return []

    def _is_coating(self, act: Act) -> bool:
        """A dish of flour, crumbs or egg to dip things in."""
        is_bare = all(job(food) != "vegetable" for food in act.vessel.foods) and self.main not in act.foods
        return is_bare and ((act.has(*_COATINGS) and not act.has("egg")) or self._is_dipped_in(act))

    def _is_dipped_in(self, act: Act) -> bool:
        return act.has("egg") and bool(re.search(r"(?i)\b(?:dredge|dip|shallow(?! fr))\b", self.method.text))

    def _coat(self, foods: list[Food]) -> list[Food]:
        """Into the main food's marinade, or else straight onto it, after any brining or boiling."""
        main = self.main
        is_stewed = self.kind.mode is Mode.WET and self._is_stirred()
        if not main or main.role == "bivalve" or main.is_a("smoked salmon") or is_stewed:
            return foods
        left = [food for food in foods if (_is_vegetable(food) and food.role != "onion") or food.role == "coconut_milk"]
        foods = [food for food in foods if food not in left]
        on_main = [act for act in self.cooked if act.meets(main) and not self._is_coating(act)]
        raw = [act for act in on_main if not act.is_warm]
        mixes = [act for act in raw if MIXES.search(act.text) and (len(act.foods) > 1 or "bowl" in act.text)]
        if job(main) in ("meat", "seafood"):
            # Not a stuffing, or the vegetables that it sits on.
            mixes = [act for act in mixes if main in act.foods or all(job(f) not in _BODY for f in act.foods)]
        foods = self._join(
            mixes, foods, (*_SAUCES, *_AROMATICS), (*SPICES, *_DRESSINGS), ("oil", "juice", "buttermilk")
        )
        foods = self._join([act for act in raw if act.text.startswith("Rub")], foods, ("oil", "butter"))
        if all(food.role in (*SPICES, "mix", "sugar") for food in foods):
            crumbs = [act for act in self.acts if self._is_coating(act) and not act.is_warm and not act.has("leavener")]
            foods = self._join([*raw, *crumbs], foods, SPICES, ("salt", "pepper"))
        last_cooked = max((act.number for act in self.acts if act.heats and main in act.foods), default=-1)
        handled = (
            act
            for act in self.flow.kept()
            if (main in act.foods and (act.is_cooked or act.number < last_cooked) and not PREPARING.match(act.text))
            or (act.text.startswith("Dredge") and main in act.vessel.foods)
        )
        rinsed = [act.number for act in self.flow.acts if main in act.foods and _WASHES.search(act.text)]
        handled = (act for act in handled if act.number > max(rinsed, default=-1))
        start = _first(handled, lambda act: act.heats or PUTS_IN.search(act.text) or _GOES_TO_COOK.search(act.text))
        if not (foods and start) or (start.is_wet and start.is_warm):
            return [*left, *foods]
        the, is_whole = self.method.the(foods), job(main) in ("meat", "seafood") and not self._is_in_pieces(main)
        if re.match(r"(?:Rub|Brush|Spread) (?:the |this )?(?:\w+ )?mixture", start.text):
            said = f"Stir {the} into the mixture."
        elif not is_whole or main.role == "shellfish":
            said = f"Toss the {main.short} with {the}."
        elif len(foods) > 1:
            said = f"Stir together {the}, and rub the mixture all over the {main.short}."
        else:
            said = f"Rub the {main.short} all over with {the}."
        # Not while the pan is waiting on the heat.
        waiting = [
            act for act in self.flow.acts[: start.number][-2:] if act.step == start.step and _WARMS.match(act.text)
        ]
        first = min([start, *waiting], key=lambda act: act.number)
        (first.after if _ONLY_SEASONS.fullmatch(first.text) else first.before).append(said)
        return left

    def _in_pan(self, foods: list[Food]) -> list[Food]:
        """Vegetables soften with the onion, spices follow them, and liquids follow those."""
        fried = [act for act in self.cooked if act.fries and not _LEAVES_THE_PAN.search(act.text)]
        fried = [act for act in fried if not (_IN_ONE_PIECE.search(act.text) or act.has("egg"))]
        # Nothing is stirred into the fat that a coated or shaped food fries in.
        shaped = min((act.number for act in self.acts if _SHAPES.search(act.text)), default=len(self.flow.acts))
        fried = [act for act in fried if act.number < shaped or act.has("onion", *_AROMATICS)]
        fried = [act for act in fried if not self.main or act.meets(self.main)] or fried
        if not (pan := _first(fried, self._softens(*_AROMATICS), self._softens("onion", "stalk"), self._softens())):
            return foods
        pan = next((act for act in self.flow.acts[pan.number + 1 :][:1] if _FAT_POURED_OFF.fullmatch(act.text)), pan)
        soft = [food for food in foods if food.role in ("onion", "stalk", "tender_veg")]
        poured = [food for food in foods if food not in soft and (_is_poured(food) or _is_vegetable(food))]
        spices = [food for food in foods if food not in (*soft, *poured)]
        so_far = [act for act in self.cooked if act.vessel is pan.vessel and act.number <= pan.number]
        if self._join(so_far, soft, ("onion", "stalk")):
            pan.after.append(f"Add {self.method.the(soft)} and cook until softened, about 4 minutes.")
        is_brief = not pan.has("onion", "mince") and not pan.after
        spices = (
            self._join([act for act in fried if act.vessel is pan.vessel], spices, SPICES)
            if all(food.role != "aromatic" for food in spices)
            else spices
        )
        if spices and (not is_brief or self._join([pan], spices, _AROMATICS)):
            pan.after.append(f"Stir in {self.method.the(spices)} and cook for 1 minute.")
        return self._pour(poured, pan)

    def _softens(self, *roles: str) -> Callable[[Act], bool]:
        """Whether the sentence fries such a food, and is the last to do so before something else is done."""

        def test(act: Act) -> bool:
            so_far = {food for other in act.vessel.acts if other.number <= act.number for food in other.foods}
            is_there = any(food.role in roles if roles else job(food) in SUBSTANCE for food in so_far)
            following = self.flow.acts[act.number + 1 : act.number + 2]
            return is_there and not any(other.fries and not other.foods for other in following)

        return test

    def _pour(self, foods: list[Food], pan: Act) -> list[Food]:
        later = [act for act in pan.onward() if act in self.cooked]
        later = list(takewhile(lambda act: not (_LAYS.search(act.text) or act.text.startswith("Stuff")), later))
        # Meat doesn't brown in a wet pan.
        dry = takewhile(lambda act: not act.is_wet, later)
        pan = _first(dry, lambda act: self.main in act.foods and _BROWNS.search(act.text)) or pan
        wine = [food for food in foods if food.role in ("wine", "beer") and self.kind.mode is Mode.WET]
        if wine and not any(act.has("flour") or "drain" in act.text.lower() for act in later[:3]):
            foods = [food for food in foods if food not in wine]
            pan.after.append(f"Pour in {self.method.the(wine)} and let it bubble for 2 minutes.")
        sauces = [act for act in self.cooked if not self._is_coating(act) and not set(act.onward()).isdisjoint(later)]
        sauces = [act for act in sauces if act in later or not act.vessel.is_hot]
        foods = self._join([act for act in sauces if MIXES.search(act.text)], foods, _LIQUIDS)
        if self.kind.family in _TOSSED:
            bowls = [act for act in self.acts if act.text.startswith(("Mix", "Stir in")) and self.main not in act.foods]
            foods = self._join([act for act in bowls if act.has("starch") or act.is_warm], foods, ("salty_sauce",))
        if not foods:
            return []
        the, wet = self.method.the(foods), _first(later, lambda act: act.is_wet and act.has(*_LIQUIDS, "water", "milk"))
        if wet and not _LEAVES_THE_PAN.search(wet.text) and not re.search(r"\d+ (?:min|hour)", wet.text):
            wet.after.append(f"Stir in {the}.")
        elif wet:
            wet.before.append(f"Stir in {the}.")
        else:
            stirred = [act for act in later if act.fries and act.vessel is pan.vessel and not act.has("egg")]
            last = max(
                [pan, *(act for act in stirred if not _LEAVES_THE_PAN.search(act.text))], key=lambda act: act.number
            )
            last.after.append(
                f"Stir in {the}." if self.kind.mode is Mode.WET else f"Add {the} and stir for another minute."
            )
        return []

    def _in_pot(self, foods: list[Food]) -> list[Food]:
        """Where nothing is fried, everything simmers or bakes together."""
        pot = [act for act in self.cooked if not self._is_coating(act) and (not self.main or act.meets(self.main))]
        mixed = [act for act in pot if MIXES.search(act.text)]
        foods = self._join(mixed, foods, SPICES, _LIQUIDS, (*_AROMATICS, "onion"), (*_DRESSINGS, "milk", "cream"))
        foods = with_the_rest(self.method, self.cooked, foods) if self.kind.mode is Mode.WET else foods
        simmers = _first(
            [act for act in pot if not (_LAYS.search(act.text) or any("steamer" in a.text for a in act.vessel.acts))],
            lambda act: "simmer" in act.text.lower(),
            lambda act: act.heats and act.is_wet and not _BAKES.search(act.text),
        )
        if foods and simmers and (self.kind.mode is Mode.WET or simmers.is_wet):
            is_started = simmers is not simmers.vessel.acts[0] and not MIXES.match(simmers.text)
            (simmers.before if is_started else simmers.after).append(f"Stir in {self.method.the(foods)}.")
            return []
        return foods

    def _dress(self, foods: list[Food]) -> list[Food]:
        """Seasonings go into the dressing or the spread, and vegetables with the other vegetables."""
        bowls = [act for act in self.acts if MIXES.search(act.text) and not (act.heats or self._is_coating(act))]
        if self.kind.family in FILLED:
            bowls = [act for act in bowls if not act.is_cooked]
        # What is mixed cold and stays so comes before a marinade, and a full bowl before a pickle of one food.
        bowls.sort(key=lambda act: (act.is_cooked, -sum(food.role in (*_DRESSINGS, "oil") for food in act.foods)))
        solid = [food for food in foods if _is_vegetable(food) and food.role not in ("onion", "pickle")]
        foods = [food for food in foods if food not in solid]
        produce = ("salad_veg", "salad_leaf", "cabbage", "tomato", "root", "stalk", "tender_veg", "potato")
        solid = self._join(bowls, solid, produce)
        foods = self._join(bowls, foods, _DRESSINGS, ("salty_sauce", "oil", *_AROMATICS, *SPICES))
        foods = self._join([act for act in self.acts if act.heats and act.has("oil")], foods, _DRESSINGS)
        foods = with_the_rest(self.method, [act for act in bowls if not act.is_cooked], foods)
        is_spread = re.compile(r"(?i)\b(?:spread|smear|slather)\b").search
        spread = _first(self.acts, lambda act: is_spread(act.text) and act.has(*_SPREADS))
        if foods and spread and self.kind.family in ("sandwich", "toast"):
            base = next(food for role in _SPREADS for food in spread.foods if food.role == role)
            spread.before.append(f"Mix {self.method.the(foods)} into the {base.short}.")
            foods = []
        return [*foods, *solid]
