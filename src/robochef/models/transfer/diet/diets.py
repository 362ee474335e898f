"""Making a recipe keep to a diet, in the cook's own method."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from robochef.core.checker.hazards import is_raw_flesh
from robochef.core.datafiles import read_yaml
from robochef.core.kitchen.selectors import split_list
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import mentions
from robochef.core.recipe import Change, Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.unlisted import MADE_ROLES, unlisted_foods
from robochef.models.bundle import Bundle
from robochef.models.cook.substitute import equivalent_grams, substitutes
from robochef.models.style.jobs import PROTEINS, SUBSTANCE, job
from robochef.models.transfer.claims import claimed_diets
from robochef.models.transfer.cuisine.balance import less_salt
from robochef.models.transfer.diet.bakes import check_rise, egg_stand_ins, oil_for_frying, prepare_stand_ins
from robochef.models.transfer.diet.leftovers import without_leftovers
from robochef.models.transfer.diet.offers import without_offers
from robochef.models.transfer.dishes import DATA, Kind, Mode
from robochef.models.transfer.edits import Swap, Unfit, weights
from robochef.models.transfer.source.listing import written_lines
from robochef.models.transfer.text.proof import gone_names, names_any
from robochef.models.transfer.text.references import sentences
from robochef.models.transfer.text.rewrite import rewrite

# A food, and its grams for each gram of the one that it replaces if that is not the usual equivalent.
Option = tuple[Food | None, float | None]

# A food that is less than this share of a dish's weight can be left out when nothing replaces it.
_MINOR_SHARE = 0.12
_MOST_PROTEIN_A_SERVING = 220
_ESSENTIAL_ROLES = frozenset(
    {"flour", "other_flour", "pastry", "dough", "wrapper", "mix", "setting", "leavener", "yeast"}
)
_SOLID_ROLES = frozenset({"cake", "cookie", "bread", "bun", "pastry", "prepared", "candy", "flatbread", "cracker"})
_COOKED_EGG = r"(?:an? )?(?:fried|poached|(?:soft.|hard.)?boiled) eggs?"
_EGG_ON_TOP = re.compile(rf"(?i){_COOKED_EGG}(?: and| &|,) | (?:with|and|&) {_COOKED_EGG}$")
_A_CUT_OF = re.compile(r"(?i)\b(?:breasts?|legs?|rack|fill?ets?|shoulder|loin) of ")
_HOW_COOKED = (("Grilled", r"\bgrill"), ("Roasted", r"\b(?:bake|roast)"), ("Pan-Fried", r"\b(?:fry|sear)"))
_LEAST_JOINT = 600
_SHREDDED = re.compile(r"(?i)\bshred (?:it|them|apart|the (?:chicken|meat|pork|turkey))|two forks")
_IN_ONE_PIECE = re.compile(
    rf"{_SHREDDED.pattern}|skewer|dredge|flatten|\bgrill\b|(?:each|per|both) sides?|slice (?:the "
    rf"|your )?(?:\w+ed )?chicken"
)
_WHOLE_FISH = re.compile(r"(?i)\bcavit(?:y|ies)|\bgills\b|\bscale\b|inside and out|\bbackbone")
_CURDLED = re.compile(r"(?i)\bwhey\b|\bcurds\b")
_WHOLE_FLESH = frozenset({"whole_bird", "joint", "ribs", "offal"})


@cache
def stand_in_lists() -> dict[str, dict[str, str]]:
    entries = read_yaml(DATA / "stand_ins.yaml")
    return {
        key: value if isinstance(value, dict) else {"usual": value}
        for keys, value in entries.items()
        for key in split_list(keys)
    }


def listed_options(key: str, mode: Mode) -> Iterator[Option]:
    lists = stand_in_lists().get(key, {})
    for item in split_list(lists.get(mode, lists.get("usual", ""))):
        name, ratio = re.fullmatch(r"(.*?)(?: ([\d.]+))?", item).groups()  # type: ignore[union-attr]
        yield None if name == "none" else lexicon()[name], float(ratio) if ratio else None


@dataclass
class Replacer:
    bundle: Bundle
    recipe: Recipe
    kind: Kind
    rules: Restrictions
    grams: dict[Food, float] = field(init=False)
    claims: Restrictions = field(init=False)

    def __post_init__(self) -> None:
        self.grams = weights(self.recipe)
        self.claims = Restrictions.of(claimed_diets(self.recipe))

    def _options(self, food: Food) -> Iterator[Option]:
        """What the cook's own line offers, then our lists and the lexicon's stand-ins, then the models' nearest."""
        entries = self.recipe.ingredients
        for entry, after in pairwise(entries):
            if entry.food == food.name and after.alternative and (other := lexicon().get(after.food)):
                yield other, after.grams / entry.grams if after.grams and entry.grams else None
        if food.role in ("egg", "egg_part") and food in self.grams:
            yield from egg_stand_ins(self.recipe, self.kind, food)
            return
        kin = [name for name in food.lineage if lexicon()[name].role == food.role]
        by_role = list(self._for_its_role(food))
        stand_ins = [(other, None) for name in kin for other in lexicon().stand_ins(name)]
        stand_ins.sort(key=lambda option: len(food.allergens - option[0].allergens))
        yield from (option for name in kin for option in listed_options(name, self.kind.mode))
        # Seasoned crumbs have cheese in them, and plain ones do as well.
        if food.role in ("crumb", "cracker"):
            yield from ((lexicon()[name], 1.0) for name in kin[1:])
        lists_lead = job(food) in SUBSTANCE or food.role in ("milk", "cream", "cured", "nut", "wine")
        yield from by_role + stand_ins if lists_lead else stand_ins + by_role
        if food.role not in _ESSENTIAL_ROLES | _WHOLE_FLESH | {"prepared", "cake", "cooking_sauce"}:
            near = substitutes(self.bundle, food, self.rules, list(self.grams), self.recipe.cuisine)
            yield from ((other, None) for other, _ in near[:3] if other.role == food.role or job(food) in SUBSTANCE)

    def _for_its_role(self, food: Food) -> Iterator[Option]:
        """A small joint cooks as a chop does. Chickpeas can't be shredded, skewered or crumbed."""
        is_small = food.role == "joint" and 0 < self.grams.get(food, 0) < _LEAST_JOINT
        method = " ".join(self.recipe.steps) if is_raw_flesh(food) else ""
        for new, ratio in listed_options("any chop" if is_small else f"any {food.role}", self.kind.mode):
            if not (new and new.role == "canned_bean" and food.role != "mince" and _IN_ONE_PIECE.search(method)):
                yield new, ratio
            elif _SHREDDED.search(method):
                yield lexicon()["young jackfruit"], ratio

    def _choose(self, food: Food) -> Option | None:
        allowed = ((new, ratio) for new, ratio in self._options(food) if new is None or self._suits(food, new))
        return next((option for option in allowed if option[0] is not food and not self._is_doubled(option[0])), None)

    def _suits(self, old: Food, new: Food) -> bool:
        """A stand-in keeps to what the recipe says of itself, and brings no meat where there was none."""
        meatless = Restrictions.of(["vegetarian"])
        brings_meat = job(new) in PROTEINS[:3] and not meatless.allows(new) and meatless.allows(old)
        keeps_to_both = self.rules.allows(new) and self.claims.allows(new)
        return keeps_to_both and not (new.generic or brings_meat or _is_another_bake(old, new))

    def _is_doubled(self, new: Food | None) -> bool:
        return bool(new and new in self.grams and job(new) == "garnish")

    def swap(self, food: Food, why: str) -> Swap:
        grams = self.grams.get(food, 0)
        method = " ".join(self.recipe.steps)
        if food.role == "milk" and grams > sum(self.grams.values()) / 2 and _CURDLED.search(method):
            raise Unfit(f"{why}, and no other milk curdles as it does")
        is_in_its_shell = job(food) == "seafood" and (method.count("shell") > 1 or _WHOLE_FISH.search(method))
        choice = None if is_in_its_shell or "bone" in food.name.split() else self._choose(food)
        if choice is None:
            is_minor = grams < _MINOR_SHARE * sum(self.grams.values()) and food.role not in _ESSENTIAL_ROLES
            if not is_minor or (job(food) in PROTEINS and not grams) or food.role in _WHOLE_FLESH - {"offal"}:
                raise Unfit(f"{why}, and nothing can take its place in this method")
        new, ratio = choice or (None, None)
        return Swap(food, new, measured(food, grams, new, ratio, self.recipe.servings) if new else None, why)

    def for_a_new_dish(self, food: Food) -> Food | None:
        """A main food's stand-in when the method is free to change, so that any cut will do."""
        key = "any shellfish" if job(food) == "seafood" else "any poultry_bone_in"
        options = [*listed_options(f"any {food.role}", self.kind.mode), *listed_options(key, self.kind.mode)]
        return (
            next((new for new, _ in options if new and self.rules.allows(new)), None) if job(food) in PROTEINS else None
        )

    def unlisted(self, food: Food, beside: bool) -> Food | None:
        """A greased pan or a side dish: only a plain stand-in will do."""
        if self.rules.allows(food):
            return food
        if job(food) in PROTEINS:
            return None
        options = (other for name in food.lineage for other in lexicon().stand_ins(name))
        # Gluten-free crackers are no answer to a vegan.
        options = (one for one in options if "gluten-free" not in one.name or not self.rules.allows(lexicon()["flour"]))
        allowed = (other for other in options if self.rules.allows(other) and other.role == food.role)
        return next((other for other in allowed if not beside or other.name.partition(" ")[2] == food.name), None)


def _is_another_bake(old: Food, new: Food) -> bool:
    """A cake mix makes no cornbread."""
    return old.role == new.role == "mix" and "cake" in new.name.split() and not old.is_a("cake mix")


def measured(old: Food, grams: float, new: Food, ratio: float | None, servings: int) -> float | None:
    if not grams:
        return None
    if ratio is None and job(new) in SUBSTANCE:
        ratio = 0.4 if new.role in ("lentil", "dried_bean") and old.role not in ("lentil", "dried_bean") else 1
    if (
        ratio is None
        and job(old) in ("bread", "cured meat", "sausage")
        and old.piece
        and new.piece
        and old.role == new.role
    ):
        ratio = new.piece / old.piece
    wanted = grams * ratio if ratio else equivalent_grams(old, grams, new)
    return min(wanted, _MOST_PROTEIN_A_SERVING * max(2, servings)) if job(new) == "protein" else wanted


def keep_to(bundle: Bundle, recipe: Recipe, kind: Kind, rules: Restrictions) -> Recipe:
    """The recipe with all that the rules forbid replaced. Raises Unfit if no honest version exists."""
    recipe = without_offers(_without_forbidden_extras(recipe, rules), rules)
    replacer = Replacer(bundle, recipe, kind, rules)
    swaps = []
    for food in (lexicon()[name] for name in recipe.foods):
        if why := rules.why_not(food):
            swaps.append(replacer.swap(food, why) if food in replacer.grams else Swap(food, None, None, why))
    return apply_swaps(recipe, swaps, replacer)


def _without_forbidden_extras(recipe: Recipe, rules: Restrictions) -> Recipe:
    """A line that wasn't understood may still plainly name a forbidden food. A garnish can go; anything else can't."""
    kept, changes, steps = [], list(recipe.changes), recipe.steps
    for line in written_lines(recipe):
        entry = line[0]
        is_extra = re.match(r"(?i)\W*(?:garnish|accompaniment|to serve|serve with)", entry.text)
        is_known = all(one.food for one in line) if is_extra else entry.food
        named = [] if is_known else [mention.food for mention in mentions(entry.text)]
        # A flour mix that says so has no gluten, though its line is not known.
        named = [food for food in named if not (food.role == "flour" and "gluten-free" in entry.text.lower())]
        if not (forbidden := [food for food in named if not rules.allows(food)]):
            kept += line
        elif is_extra:
            changes.append(Change(old=forbidden[0].name, why=str(rules.why_not(forbidden[0]))))
            steps = [_not_served_with(step, forbidden) for step in steps]
        else:
            raise Unfit(f"{rules.why_not(forbidden[0])}, and I can't rework its line")
    return recipe.model_copy(update={"ingredients": kept, "changes": changes, "steps": list(filter(None, steps))})


def _not_served_with(step: str, foods: list[Food]) -> str:
    def is_kept(said: str) -> bool:
        return not (said.startswith("Serve") and any(found.food in foods for found in mentions(said)))

    return " ".join(filter(is_kept, sentences(step)))


def apply_swaps(recipe: Recipe, swaps: list[Swap], replacer: Replacer) -> Recipe:
    check_rise(recipe, swaps)
    swaps = swaps + less_salt(recipe, swaps)
    result = prepare_stand_ins(rewrite(recipe, swaps, replacer.rules, replacer.unlisted), swaps)
    flesh = gone_names((swap.old for swap in swaps if is_raw_flesh(swap.old)), list(weights(result)))
    result = oil_for_frying(result, swaps)
    strays = unlisted_foods(result.title, result.ingredients, result.steps)
    steps = [_renamed(step, strays, replacer) for step in result.steps]
    result = without_leftovers(
        result.model_copy(update={"title": _retitled(recipe, result.title, swaps), "steps": steps}),
        replacer.rules,
    )
    if any(names_any(step, flesh) for step in result.steps):
        raise Unfit(f"its steps are written for the {flesh[0]}")
    return result


def _is_only(title: str, food: Food) -> bool:
    found = mentions(title)
    return len(found) == 1 and found[0].end - found[0].start == len(title) and food.is_a(found[0].food.name)


def _retitled(recipe: Recipe, title: str, swaps: list[Swap]) -> str:
    """A title doesn't promise linguine or steak when the list has none, and is more than a stand-in's name."""
    was, method = recipe.title, " ".join(recipe.steps).lower()
    if (last := mentions(was)[-1:]) and last[0].food.role == "thick_sauce" and was[: last[0].start] == f"{title} ":
        title += " Sauce"
    news = {swap.old: swap.new for swap in swaps if swap.new and job(swap.new) == "noodles"}
    for food, start, end in reversed(mentions(title)):
        if (new := news.get(food)) and title[start:end].lower() not in f"{new.plural} pasta noodles":
            title = title[:start] + new.plural.split()[-1].title() + title[end:]
    if any("gluten-free" in new.name for new in news.values()) and title.find("Gluten-Free") > 0:
        title = re.sub(r"(?<!Gluten-Free )\b(?=Pasta|Spaghetti)", "Gluten-Free ", title)
    for swap in swaps:
        if swap.new and is_raw_flesh(swap.old) and _is_only(title, swap.new):
            title = next((f"{how} {title}" for how, verb in _HOW_COOKED if re.search(verb, method)), title)
        elif swap.new is None and swap.old.role == "egg":
            title = _EGG_ON_TOP.sub("", title)
        elif swap.new and is_raw_flesh(swap.old) and not is_raw_flesh(swap.new) and _A_CUT_OF.search(title):
            title = _A_CUT_OF.sub("", title)
        elif swap.old.role == "steak" and swap.new and swap.new.short.lower() not in title.lower():
            title = re.sub(r"\bSteaks?\b", swap.new.short.title(), title)
    return title


def _renamed(step: str, strays: list[Food], replacer: Replacer) -> str:
    """What the recipe makes, such as a pesto or a cake, must not read as a bought food that breaks the diet."""
    for food, start, end in reversed(mentions(step)):
        is_sauce = food.name == "whipped cream" or (
            food.role in ("table_sauce", "paste") and step[start:end].lower() != "paste"
        )
        if food.role in MADE_ROLES and (is_sauce or food in strays) and not replacer.rules.allows(food):
            is_solid = food.role in _SOLID_ROLES
            stand_in = None if is_solid else replacer.unlisted(food, False)
            if not stand_in and step.startswith(" mixture", end):
                step = step[:start] + step[end + 1 :]
                continue
            step = step[:start] + (stand_in.plural if stand_in else "dish" if is_solid else "mixture") + step[end:]
    return step
