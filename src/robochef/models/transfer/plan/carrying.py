"""Which of a dish's foods go with it into a crossover form, and where they sit there."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from robochef.core.datafiles import read_yaml
from robochef.core.kitchen.form import Form
from robochef.core.kitchen.larder import Larder
from robochef.core.kitchen.placement import Berth, berths
from robochef.core.lexicon import Food, lexicon
from robochef.core.terms import Cuisine
from robochef.models.style.jobs import PROTEINS, job
from robochef.models.transfer.dishes import DATA, is_titled
from robochef.models.transfer.plan.routes import Route
from robochef.models.transfer.plan.sameness import Likeness
from robochef.models.transfer.savory.customs import customs, looked_up

# The share of the vegetables and fruit, by weight, that must find a place.
LEAST_KEPT = 0.85
# Grams of a food below which it was a seasoning.
_A_SPOONFUL = 25
_A_HELPING = 75
_BESIDE = ("salad_leaf", "salad_veg", "avocado", "sweet_citrus")
_BAKED_WITH_BREAD = ("world-casserole", "world-gratin", "world-hot-dip")
_TAKE_FRESH_TOMATOES = (
    "world-light-pasta",
    "world-saute",
    "world-relish",
    "world-egg-bake",
    "world-wraps",
    "world-chutney",
)
_ALREADY_COOKED = re.compile(r"(?i)\b(?:shredded|left-?over|cooked|roasted)\b")
_TOUCHES = ("crouton", "hard-boiled egg", "cream cheese", "sauerkraut")
_PORKLESS = (Cuisine.MOROCCAN, Cuisine.MIDDLE_EASTERN)
_NOODLE_CUISINES = (Cuisine.CHINESE, Cuisine.JAPANESE, Cuisine.KOREAN, Cuisine.THAI, Cuisine.VIETNAMESE)
_NEEDS_NO_FOODS = (
    "pasta",
    "sauce",
    "pilaf",
    "pizza",
    "cold-dip",
    "fried-rice",
    "stuffing",
    "egg-bake",
    "pancakes",
    "mix",
)


@cache
def crossover_data() -> dict[str, Any]:
    found: dict[str, Any] = read_yaml(DATA / "crossover.yaml")
    return found


def _heads(food: Food, route: Route) -> bool:
    return food.short.lower().removesuffix(" seeds").split()[-1].removesuffix("s").removesuffix("e") in route.head


def _is_true(berth: Berth) -> bool:
    """The food goes in as itself, and not as a kind of it or as a seasoning."""
    as_itself = berth.foods == (berth.seed,) or (berth.seed.role, berth.foods[0].role) == ("dried_bean", "canned_bean")
    return as_itself and berth.slot.name not in ("onion", "tomato", "fresh")


class Seating:
    """The old dish's foods in a form's slots, each with the weight that it had."""

    def __init__(self, route: Route, form: Form, cuisine: Cuisine, larder: Larder) -> None:
        self.route, self.form, self.cuisine, self.larder = route, form, cuisine, larder
        self.grams: dict[Berth, float] = {}
        self._is_simmered = "spice" in form.slots

    def _own(self, food: Food) -> Food | None:
        """What the cuisine has in the food's place."""
        foods, data, cuisine = lexicon(), crossover_data(), self.cuisine
        is_pork = cuisine in _PORKLESS and "pork" in food.facts
        if (food.name in data["national"] or is_pork) and (own := data["own_meats"].get(food.role)):
            return foods[own.get(cuisine, own["default"])]
        if is_pork and job(food) == "meat" and food is not self.route.main:
            return foods["lamb shoulder" if food.role in ("tough_cut", "ribs") else "lamb steak"]
        if food.role == "steak" and self.form.name == "world-burger":
            return foods["ground beef"]
        if food.name in data["white_rice"] and "grain" in self.form.slots:
            return foods[data["own_starch"].get(cuisine, "rice")]
        is_vegetable = job(food) == "vegetable" and food is not self.route.main
        return looked_up(customs(cuisine).trades, food) if is_vegetable else None

    def _as_leftovers(self, food: Food) -> Food | None:
        lines = (line.text for line in self.route.recipe.lines if line.food == food.name)
        is_cooked = job(food) == "meat" and any(map(_ALREADY_COOKED.search, lines))
        return lexicon().get(f"cooked {food.name}") if is_cooked else None

    def _as_cooked(self, food: Food) -> Iterator[Food]:
        """The cuisine's own sausage or starch, or the food itself, and then what else it may be cooked as."""
        foods, planned_as = lexicon(), crossover_data()["planned_as"]
        yield from filter(None, [self._own(food), self._as_leftovers(food)])
        named = [foods[name] for name in planned_as.get(food.name, ())]
        is_uncut = food.role in ("steak", "chop", "poultry_cut", "white_fish", "oily_fish")
        yield from (*named, food) if is_uncut else (food, *named)
        for name in food.lineage[1:2] if job(food) in ("meat", "grain") or food.role == "noodle" else ():
            yield from (foods[other] for other in planned_as.get(name, ()))
        yield from (foods[other] for other in planned_as.get(f"any {food.role}", ()))

    def _rank(self, berth: Berth) -> tuple[bool, ...]:
        route, name = self.route, berth.slot.name
        is_a_side = berth.seed.role in ("salad_veg", "tomato") or (
            berth.seed.role == "potato" and not _heads(berth.seed, route)
        )
        is_out_of_place = {
            "soft": self.form.name == "world-wraps" and is_a_side,
            "boiled": route.says("roast|grill|char"),
            "roots": "side_root" in self.form.slots and bool(re.search("mash|crush", route.title)),
            "veg": is_a_side and (self.form.name == "world-wraps" or route.does("into (?:chips|fries|wedges)")),
            "salad": berth.seed.role == "cooking_leaf" and not route.does("salad"),
        }
        return is_out_of_place.get(name, False), berth.slot.side, berth.slot.optional is not None

    def seat(self, food: Food, grams: float) -> bool:
        for cooked in filter(self.larder.has, self._as_cooked(food)):
            if twin := next((berth for berth in self.grams if berth.seed is cooked), None):
                self.grams[twin] += grams
                return True
            for berth in sorted(filter(_is_true, berths(self.form, cooked, self.cuisine, self.larder)), key=self._rank):
                if sum(other.slot is berth.slot for other in self.grams) < berth.slot.room:
                    self.grams[berth] = grams
                    return True
        return False

    def _is_let_go(self, food: Food) -> bool:
        """Whether the form does without a food, or has the cuisine's own in its place."""
        route, name, data = self.route, self.form.name, crossover_data()
        if name == "world-wraps" and food.role in ("bun", "bread"):
            return route.says("wrap|taco|burrito")
        if food.role in data["forms"][name].get("brings", ()):
            return not (food.role == "tortilla" and route.says("taco|burrito|fajita"))
        if name in ("world-pilaf", "world-fried-rice") and food.name in data["white_rice"]:
            return True
        is_foreign = customs(self.cuisine).is_shunned(food) or self.cuisine not in data["at_home"].get(
            food.name, Cuisine
        )
        if is_foreign and job(food) not in (*PROTEINS, "cured meat", "noodles") and not _heads(food, route):
            return food is not route.main
        if food.name == "cauliflower rice" and route.has("rice"):
            return not _heads(food, route)
        if name == "world-creamy-pasta" and food.role == "noodle" and route.kind.family == "noodles":
            return self.cuisine not in _NOODLE_CUISINES
        if name in ("world-light-pasta", "world-noodle-soup") and job(food) == "noodles":
            # Lo mein goes to Italy as spaghetti, and spaghetti to China as lo mein.
            return food.role == ("long_pasta" if self.cuisine in _NOODLE_CUISINES else "noodle")
        if name == "world-relish" and food.role in ("lentil", "tomato"):
            return food.role == "lentil"
        if job(food) == "bread" or (food.role == "pastry" and name not in ("world-pot-pie", "world-egg-bake")):
            is_held_in = name in ("world-wraps", "world-pulled", "world-stuffing") or "bun" in self.form.slots
            is_held_in |= name == "world-tortilla-bake"
            return not (name in _BAKED_WITH_BREAD or is_held_in or _heads(food, route))
        if food.role == "egg":
            return name not in ("world-stew", "world-pilaf", "world-salad", "world-fried-rice") and not _heads(
                food, route
            )
        if job(food) == "meat" and route.says("onion soup"):
            # It was there for the stock.
            return True
        if food.role == "nut_butter" or food.name == "dried shrimp":
            return food.role != "nut_butter" or not _heads(food, route)
        is_for_broth = food.role == "offal" and food.name.endswith(("bone", "shell", "giblet"))
        if is_for_broth or job(food) in ("cheese", "wine"):
            is_the_point = name == "world-salad" and food.role == "crumbly_cheese" and food.name in route.title
            return not ((is_the_point and not is_foreign) or (name == "world-cold-dip" and food.is_a("cream cheese")))
        if food.role == "tomato" and self._is_simmered:
            return route.is_red or not (_heads(food, route) or name in _TAKE_FRESH_TOMATOES)
        return food.role in _BESIDE and self._is_simmered and name != "world-wraps" and not _heads(food, route)

    def _wanted(self, likeness: Likeness) -> Mapping[Food, bool]:
        """The foods to seat, each with whether the dish is lost without it."""
        grams, route, name = likeness.grams, self.route, self.form.name
        needed = [food for food in likeness.essentials if job(food) != "nut"]
        needed += [food for food in likeness.bulk if job(food) in PROTEINS and grams[food] > 3 * _A_SPOONFUL]
        needed += [food for food in grams if food.role in ("prepared", "soaked") and grams[food] > 4 * _A_SPOONFUL]
        promised = ("soaked", "nut_butter", *(() if self._is_simmered else ("onion",)))
        if name == "world-chutney":
            needed += [food for food in grams if food.role in ("dried_fruit", "onion") and _heads(food, route)]
            needed += [food for food in grams if food.role == "dried_fruit" and grams[food] > 3 * _A_SPOONFUL]
        needed += [food for food in grams if food.role in promised and _heads(food, route)]
        # Less than a mouthful each is no side dish.
        is_plated = "topping" in self.form.slots and "roots" in self.form.slots and not route.has("bun")
        is_plated = is_plated and self.form.slots["portion"].room < 3
        least = _A_SPOONFUL * (route.recipe.servings if is_plated else 1)
        others = [food for food in likeness.bulk if not 0 < grams[food] < least or is_titled(food, route.recipe)]
        others += [food for food in grams if food.name == "leek" or (job(food) == "grain" and food in likeness.beside)]
        others += [food for food in grams if food.role == "rice" and grams[food] > _A_SPOONFUL * route.recipe.servings]
        if name in _TAKE_FRESH_TOMATOES or not self._is_simmered:
            others += [food for food in grams if food.role == "tomato" and not 0 < grams[food] < least]
        return {food: food in needed for food in (*needed, *others) if not self._is_let_go(food)}

    def _is_a_touch(self, food: Food, grams: float) -> bool:
        """Fruit, nuts and the like, which a dish is known for though it has little of them."""
        route, slots = self.route, self.form.slots
        is_named = is_titled(food, route.recipe)
        if job(food) == "nut":
            is_whole = food.role == "nut" or self.form.name == "world-spice-mix"
            is_whole |= self.form.name == "world-salad" and food.role == "seed"
            return (is_named and food.role != "seed") or (
                is_whole and grams >= _A_SPOONFUL / 2 and not route.is_tempered
            )
        if food.role == "onion":
            if self._is_simmered:
                return route.says("onion (?:soup|kadhi|curry|stew)")
            return "onion" in route.title or ("portion" in slots and slots["portion"].room > 2)
        is_a_flavor = food.role in ("syrup", "jam") or (
            food.role == "pickle" and (food.is_a("olive") or food.is_a("pickle"))
        )
        is_part = food.role in ("dried_fruit", "crumbly_cheese") or any(map(food.is_a, _TOUCHES))
        is_part |= food.role == "egg" and self.form.name == "world-fried-rice"
        is_part |= food.name == "mango chutney" and route.says("fruit")
        return is_part or (is_a_flavor and is_named) or (job(food) == "bread" and self.form.name == "world-wraps")

    @property
    def _needs_no_foods(self) -> bool:
        return self.form.name.endswith(_NEEDS_NO_FOODS) or (self.route.is_red and "tortillas" not in self.form.slots)

    def fill(self, likeness: Likeness, least_kept: float = LEAST_KEPT) -> bool:
        """False if too much of the dish finds no place."""
        wanted, route = self._wanted(likeness), self.route
        grams = {food: likeness.grams[food] or 4 * _A_SPOONFUL for food in wanted}
        if route.main in grams and job(route.main) in ("meat", "seafood"):
            # A list's "2 breasts" may have been read as far less than it is.
            grams[route.main] = max(grams[route.main], _A_HELPING * route.recipe.servings)
        left = [food for food in wanted if not self.seat(food, grams[food])]
        for food, weight in likeness.grams.items():
            if food not in wanted and self._is_a_touch(food, weight) and not self._is_let_go(food):
                self.seat(food, weight or _A_SPOONFUL)
        seated = {berth.slot.name: berth.seed for berth in self.grams}
        if "shell" in self.form.slots and not ("shell" in seated and _heads(seated["shell"], route)):
            return False
        is_kept = sum(grams[food] for food in left) <= (1 - least_kept) * sum(grams.values())
        is_made_of_something = bool(seated.keys() - {"tortillas"}) or self._needs_no_foods
        is_whole = not any(wanted[food] and (least_kept >= LEAST_KEPT or food is route.main) for food in left)
        return is_kept and is_made_of_something and is_whole
