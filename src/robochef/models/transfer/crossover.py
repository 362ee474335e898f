"""Planning a dish afresh in a crossover form: its own foods and proportions, on another cuisine's base and sauce."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from robochef.core.datafiles import read_yaml
from robochef.core.kitchen.dish import Dish, Unworkable
from robochef.core.kitchen.form import Form
from robochef.core.kitchen.forms import forms
from robochef.core.kitchen.larder import Larder
from robochef.core.kitchen.placement import Berth, Placement, berths
from robochef.core.kitchen.titles import title_case
from robochef.core.lexicon import Food, lexicon
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.core.terms import Cuisine
from robochef.models.cook.filling import Draft, fill_all
from robochef.models.cook.finishing import finish
from robochef.models.cook.offers import Offer
from robochef.models.style.jobs import PROTEINS, SUBSTANCE, job
from robochef.models.transfer.dishes import DATA, is_titled
from robochef.models.transfer.proportions import carry_over
from robochef.models.transfer.replan import order_for
from robochef.models.transfer.restyle import Task
from robochef.models.transfer.routes import Route
from robochef.models.transfer.sameness import Likeness

# The share of the vegetables and fruit, by weight, that must find a place.
LEAST_KEPT = 0.85
_WORTH_NAMING = 0.12
# Grams of a food below which it was a seasoning.
_A_SPOONFUL = 25
# The Cajun base, and the mash on a pie.
_IN_A_BASE = ("celery", "green bell pepper", "yukon gold potato")
_BESIDE = ("salad_leaf", "salad_veg", "avocado", "sweet_citrus")
# In a pilaf, these give way to the cuisine's own.
_WHITE_RICE = (
    "rice",
    "cooked rice",
    "basmati rice",
    "jasmine rice",
    "instant rice",
    "short-grain rice",
    "paella rice",
    "flattened rice",
    "puffed rice",
)
_BAKED_WITH_BREAD = ("world-casserole", "world-gratin", "world-hot-dip")
_TAKE_FRESH_TOMATOES = ("world-light-pasta", "world-saute", "world-relish")
_TELLING_SLOTS = ("paste", "spice", "ginger", "chile", "sauce", "late", "kimchi", "melting", "sprinkle", "fresh")
_UNTOLD = ("scallion", "chile_powder")
# A title of no more words than this names no flavor.
_A_BARE_TITLE = 6
_PORKLESS = (Cuisine.MOROCCAN, Cuisine.MIDDLE_EASTERN)
_NOODLE_CUISINES = (Cuisine.CHINESE, Cuisine.JAPANESE, Cuisine.KOREAN, Cuisine.THAI, Cuisine.VIETNAMESE)


@cache
def _data() -> dict[str, Any]:
    found: dict[str, Any] = read_yaml(DATA / "crossover.yaml")
    return found


@dataclass(frozen=True, slots=True)
class _NoNewBulk(Larder):
    """All that the dish is made of is seated already, so the sampler adds only the base, the sauce and the finish."""

    def has(self, food: Food) -> bool:
        is_bulk = job(food) in (*SUBSTANCE, "sausage", "cured meat") and food.name not in _IN_A_BASE
        is_needless_imitation = job(food) == "cheese" and "vegan" in food.name and self.rules.allows(lexicon()["milk"])
        return not (is_bulk or is_needless_imitation) and self.rules.allows(food)


@cache
def _tailored(name: str, is_red: bool, is_creamy: bool, is_cheesy: bool) -> Form:
    """A red, creamy or cheesy dish stays so. Any other gets the sauce that the cuisine would give it."""
    form = forms()[name]
    chances: dict[str, bool] = {}
    # A form with no broth has no sauce to vary.
    is_sauced = "flour" in form.slots
    if is_sauced and (is_red or is_creamy or (is_cheesy and name != "world-stew")):
        chances = {"tomato": is_red, "cream": is_creamy or not is_red}
        # Its white sauce is made apart.
        chances = {} if name == "world-lasagna" and is_red else chances
    elif is_red and name != "world-relish":
        chances = {"tomato": True}
    if is_cheesy and is_sauced and not is_red and name != "world-lasagna":
        chances["cheese"] = True
    elif is_cheesy and form.pan and form.slots["melting"].optional:
        chances["melting"] = True
    changed = {slot: replace(form.slots[slot], optional=int(chance)) for slot, chance in chances.items()}
    return replace(form, slots={**form.slots, **changed})


def _as_cooked(food: Food, cuisine: Cuisine) -> Iterator[Food]:
    """The cuisine's own sausage, or the food itself, and then what else it may be cooked as."""
    foods, data = lexicon(), _data()
    is_out_of_place = food.name in data["national"] or (cuisine in _PORKLESS and "pork" in food.facts)
    if is_out_of_place and (own := data["own_meats"].get(food.role)):
        yield foods[own.get(cuisine, own["default"])]
    named = [foods[name] for name in data["planned_as"].get(food.name, ())]
    yield from (*named, food) if food.role in ("steak", "chop") else (food, *named)
    for name in food.lineage[1:2] if job(food) in ("meat", "grain") or food.role == "noodle" else ():
        yield from (foods[other] for other in data["planned_as"].get(name, ()))


class _Seating:
    """The old dish's foods in a form's slots, each with the weight that it had."""

    def __init__(self, task: Task, form: Form, larder: Larder) -> None:
        self.form, self.larder, self.cuisine = form, larder, task.goal.cuisines[-1]
        self.grams: dict[Berth, float] = {}

    def seat(self, food: Food, grams: float) -> bool:
        for cooked in filter(self.larder.has, _as_cooked(food, self.cuisine)):
            options = [berth for berth in berths(self.form, cooked, self.cuisine, self.larder) if _is_true(berth)]
            if twin := next((berth for berth in self.grams if berth.seed is cooked), None):
                self.grams[twin] += grams
                return True
            for berth in sorted(options, key=lambda berth: (berth.slot.side, berth.slot.optional is not None)):
                if sum(other.slot is berth.slot for other in self.grams) < berth.slot.room:
                    self.grams[berth] = grams
                    return True
        return False


def _is_true(berth: Berth) -> bool:
    """The food goes in as itself, and not as a kind of it or as a seasoning."""
    as_itself = berth.foods == (berth.seed,) or (berth.seed.role, berth.foods[0].role) == ("dried_bean", "canned_bean")
    return as_itself and berth.slot.name not in ("onion", "tomato", "fresh")


def _heads(food: Food, route: Route) -> bool:
    return food.short.lower().removesuffix(" seeds").split()[-1].removesuffix("s").removesuffix("e") in route.head


def _is_let_go(food: Food, route: Route, cuisine: Cuisine) -> bool:
    """Whether the form does without a food, or has the cuisine's own in its place."""
    if route.form == "world-pilaf" and food.name in _WHITE_RICE:
        return True
    if route.form in ("world-light-pasta", "world-noodle-soup") and job(food) == "noodles":
        # Lo mein goes to Italy as spaghetti, and spaghetti to China as lo mein.
        return food.role == ("long_pasta" if cuisine in _NOODLE_CUISINES else "noodle")
    if route.form == "world-relish" and food.role in ("lentil", "tomato"):
        return food.role == "lentil"
    if job(food) == "bread" or (food.role == "pastry" and route.form != "world-pot-pie"):
        return route.form not in _BAKED_WITH_BREAD and not _heads(food, route)
    if food.role == "egg":
        return route.form not in ("world-stew", "world-pilaf") and not _heads(food, route)
    if food.role == "tomato":
        return route.is_red or not (_heads(food, route) or route.form in _TAKE_FRESH_TOMATOES)
    is_for_broth = food.role == "offal" and food.name.endswith(("bone", "shell", "giblet"))
    return is_for_broth or job(food) in ("cheese", "wine") or (food.role in _BESIDE and not _heads(food, route))


def _wanted(task: Task, likeness: Likeness, route: Route) -> Mapping[Food, bool]:
    """The foods to seat, each with whether the dish is lost without it."""
    grams = likeness.grams
    needed = [food for food in likeness.essentials if job(food) != "nut"]
    needed += [food for food in likeness.bulk if job(food) in PROTEINS and grams[food] > 3 * _A_SPOONFUL]
    needed += [food for food in grams if food.role in ("prepared", "soaked") and grams[food] > 4 * _A_SPOONFUL]
    needed += [food for food in grams if food.role in ("soaked", "nut_butter") and _heads(food, route)]
    others = [food for food in likeness.bulk if not 0 < grams[food] < _A_SPOONFUL]
    others += [food for food in grams if food.name == "leek" or (job(food) == "grain" and food in likeness.beside)]
    fruit = (food for food in grams if food.role == "dried_fruit")
    others += [food for food in fruit if route.form == "world-pilaf" or is_titled(food, task.recipe)]
    others += [food for food in grams if food.role == "tomato" and route.form in _TAKE_FRESH_TOMATOES]
    others += [food for food in grams if job(food) == "nut" and route.form == "world-relish" and _heads(food, route)]
    kept = (food for food in (*needed, *others) if not _is_let_go(food, route, task.goal.cuisines[-1]))
    return {food: food in needed for food in kept}


def _seated(task: Task, likeness: Likeness, route: Route, form: Form, larder: Larder) -> _Seating | None:
    seating, wanted = _Seating(task, form, larder), _wanted(task, likeness, route)
    grams = {food: likeness.grams[food] or 4 * _A_SPOONFUL for food in wanted}
    left = [food for food in wanted if not seating.seat(food, grams[food])]
    is_kept = sum(grams[food] for food in left) <= (1 - LEAST_KEPT) * sum(grams.values())
    is_made_of_something = seating.grams or route.is_red or form.name.endswith(("pasta", "sauce", "pilaf", "pizza"))
    shells = [berth.seed for berth in seating.grams if berth.slot.name == "shell"]
    if "shell" in form.slots and not any(_heads(shell, route) for shell in shells):
        return None
    return seating if is_kept and is_made_of_something and not any(wanted[food] for food in left) else None


def _named(title: str, route: Route, form: Form, label: str) -> str:
    """The new title, under the old name for the dish where that is still true."""
    for word, names in _data()["forms"][form.name].get("names", {}).items():
        head = route.head.replace("&", "and").replace("'n'", "and")
        said = (name for name in names if re.search(rf"\b{name}(?:(?<=cheese)|(?: [iv]+| recipe)?$)", head))
        if (name := next(said, None)) and (name != "chili" or route.is_red):
            title = title.replace(word, title_case(name), 1)
    if route.is_cheesy and "Cheese" not in title:
        title = re.sub(r"Creamy |(?=Baked )", "Cheesy ", title, count=1)
    title = re.sub(r"(?:Red|Green|Yellow) Pepper and (?:Red|Green|Yellow) Pepper", "Sweet Pepper", title)
    title = title if label == Cuisine.INDIAN.label else re.sub(r"(?:Moong|Toor|Urad|Chana) Dal", "Lentil", title)
    title = title.replace("Lentil and Lentil", "Lentil")
    return title if label in title else f"{label}-Style {title}"


def _keep_out_of_the_title(dish: Dish, grams: Mapping[Food, float], old: Recipe) -> None:
    """A title names seeds. Of the vegetables, those are the ones that the old title named, or else the large ones."""
    vegetables = [item for item in dish if item.seeded and job(item.food) == "vegetable" and not item.slot.star]
    titled = [item for item in vegetables if is_titled(item.food, old)]
    least = _WORTH_NAMING * sum(grams.values())
    for item in vegetables:
        item.seeded = item in titled if titled else grams.get(item.food, 0) >= least


def _with_its_flavors(title: str, dish: Dish, task: Task) -> str:
    """A title as bare as "Greek-Style Rice" says what makes it Greek."""
    if " with " in title or " in " in title or len(title.split()) > _A_BARE_TITLE:
        return title
    foods = [item.food for slot in _TELLING_SLOTS for item in dish.items(slot) if item.food.role not in _UNTOLD]
    foods.sort(key=lambda food: -task.bundle.style.lift(food, task.goal.cuisines[-1]))
    told: list[str] = []
    for name in (title_case(food.short).replace(" El ", " el ") for food in foods if not food.name.endswith(" paste")):
        if not any(word in " ".join([title, *told]) for word in name.split()):
            told.append(name)
    told = told[: 2 if len(title.split()) < _A_BARE_TITLE - 1 else 1]
    return f"{title} with {join_words(told)}" if told else title


def cross_over(task: Task, likeness: Likeness, route: Route) -> Recipe | None:
    if not route.form:
        return None
    takes_cream = route.form != "world-stew" or task.goal.cuisines[-1] in _data()["creamy_stews"]
    is_creamy = route.is_creamy and (takes_cream or route.is_called_creamy)
    form = _tailored(route.form, route.is_red, is_creamy, route.is_cheesy)
    order = order_for(task, list(likeness.grams))
    if not (seating := _seated(task, likeness, route, form, order.larder)):
        return None
    order = replace(order, larder=_NoNewBulk(order.larder.rules))
    course = task.kind.course if task.kind.course in form.courses else form.courses[0]
    offer = Offer(form, seating.cuisine, course, Placement(tuple(seating.grams)), 0.0)
    grams = {berth.seed: weight for berth, weight in seating.grams.items()}
    for draft in fill_all(task.bundle, [Draft(task.bundle, order, offer)]):
        least, most = _data()["forms"][form.name]["holds"]
        is_of_tomatoes = route.is_red and form.name == "world-smooth-soup"
        carry_over(draft.dish, grams, task.recipe.servings, (0 if is_of_tomatoes else least, most))
        _keep_out_of_the_title(draft.dish, grams, task.recipe)
        with suppress(Unworkable):
            planned = finish(task.bundle, order, draft)
            title = _named(planned.title, route, form, task.goal.label)
            return planned.model_copy(update={"title": _with_its_flavors(title, draft.dish, task)})
    return None
