"""Planning a dish afresh in a crossover form: its own foods and proportions, on another cuisine's base and sauce."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from robochef.core.datafiles import read_yaml
from robochef.core.kitchen.dish import Unworkable
from robochef.core.kitchen.form import Form
from robochef.core.kitchen.forms import forms
from robochef.core.kitchen.larder import Larder
from robochef.core.kitchen.placement import Berth, Placement, berths
from robochef.core.kitchen.titles import title_case
from robochef.core.lexicon import Food, lexicon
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
# Grams of a food below which it was a seasoning.
_A_SPOONFUL = 25
_IN_A_BASE = ("celery", "green bell pepper")
_BESIDE = ("salad_leaf", "salad_veg", "avocado", "sweet_citrus")
# In a pilaf, these give way to the cuisine's own.
_WHITE_RICE = ("rice", "cooked rice", "basmati rice", "jasmine rice", "instant rice", "short-grain rice", "paella rice")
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
        return not is_bulk and self.rules.allows(food)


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
    return food.short.split()[-1].rstrip("s").lower() in route.head


def _wanted(task: Task, likeness: Likeness, route: Route) -> Mapping[Food, bool]:
    """The foods to seat, each with whether the dish is lost without it."""
    recipe, grams = task.recipe, likeness.grams
    needed = [food for food in likeness.essentials if job(food) not in ("cheese", "nut", "wine")]
    needed = [food for food in needed if food.role not in ("tomato", *_BESIDE) or _heads(food, route)]
    needed = [food for food in needed if food.role != "tomato" or not route.is_red]
    needed = [food for food in needed if job(food) != "bread" or is_titled(food, recipe) or route.form != "world-stew"]
    needed += [food for food in likeness.bulk if job(food) in PROTEINS and grams[food] > 3 * _A_SPOONFUL]
    needed += [food for food in grams if food.role in ("prepared", "soaked") and grams[food] > 4 * _A_SPOONFUL]
    needed += [food for food in grams if food.role in ("soaked", "nut_butter") and _heads(food, route)]
    others = [food for food in likeness.bulk if food.role not in _BESIDE and not 0 < grams[food] < _A_SPOONFUL]
    others += [food for food in grams if food.name == "leek" or (job(food) == "grain" and food in likeness.beside)]
    others += [food for food in grams if food.role == "tomato" and not route.is_red and is_titled(food, recipe)]
    others += [food for food in grams if food.role == "dried_fruit" and food.short.split()[-1][:-1] in route.title]
    if route.form == "world-pilaf":
        needed, others = ([food for food in foods if food.name not in _WHITE_RICE] for foods in (needed, others))
    if route.form in ("world-light-pasta", "world-noodle-soup"):
        # Lo mein goes to Italy as spaghetti, and spaghetti to China as lo mein.
        foreign = "long_pasta" if task.goal.cuisines[-1] in _NOODLE_CUISINES else "noodle"
        needed = [food for food in needed if food.role != foreign]
    return dict.fromkeys(needed, True) | {food: False for food in others if food not in needed}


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
        title = title.replace("Creamy ", "Cheesy ", 1)
    return title if label in title else f"{label}-Style {title}"


def cross_over(task: Task, likeness: Likeness, route: Route) -> Recipe | None:
    if not route.form:
        return None
    form = _tailored(route.form, route.is_red, route.is_creamy, route.is_cheesy)
    order = order_for(task, list(likeness.grams))
    if not (seating := _seated(task, likeness, route, form, order.larder)):
        return None
    order = replace(order, larder=_NoNewBulk(order.larder.rules))
    course = task.kind.course if task.kind.course in form.courses else form.courses[0]
    offer = Offer(form, seating.cuisine, course, Placement(tuple(seating.grams)), 0.0)
    grams = {berth.seed: weight for berth, weight in seating.grams.items()}
    for draft in fill_all(task.bundle, [Draft(task.bundle, order, offer)]):
        carry_over(draft.dish, grams, task.recipe.servings, _data()["forms"][form.name]["holds"])
        with suppress(Unworkable):
            planned = finish(task.bundle, order, draft)
            return planned.model_copy(update={"title": _named(planned.title, route, form, task.goal.label)})
    return None
