"""Planning a dish afresh in a crossover form: its own foods and proportions, on another cuisine's base and sauce."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

from robochef.core.checker import faults
from robochef.core.kitchen.dish import Dish, Unworkable
from robochef.core.kitchen.form import Form
from robochef.core.kitchen.forms import forms
from robochef.core.kitchen.larder import Larder
from robochef.core.kitchen.placement import Placement
from robochef.core.kitchen.titles import title_case
from robochef.core.lexicon import Food, lexicon
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.core.terms import Cuisine
from robochef.models.cook.filling import Draft, fill_all
from robochef.models.cook.finishing import finish
from robochef.models.cook.offers import Offer
from robochef.models.style.jobs import SUBSTANCE, job
from robochef.models.transfer.cuisine.restyle import Task
from robochef.models.transfer.dishes import is_titled
from robochef.models.transfer.plan.carrying import LEAST_KEPT, Seating, crossover_data
from robochef.models.transfer.plan.proportions import carry_over
from robochef.models.transfer.plan.replan import order_for
from robochef.models.transfer.plan.routes import Route
from robochef.models.transfer.plan.sameness import Likeness

_WORTH_NAMING = 0.12
# The Cajun base, the mash on a pie, and what the cold sauces are made of.
_IN_A_BASE = ("celery", "green bell pepper", "yukon gold potato", "watercress")
_IN_A_SAUCE = ("cucumber", "tomato", "mango", "daikon", "carrot", "roasted red pepper")
_TELLING_SLOTS = ("paste", "spice", "ginger", "chile", "sauce", "late", "kimchi", "melting", "sprinkle", "fresh")
_TELLING_SLOTS_IN_A_SALAD = ("dress_paste", "dress_spice", "briny", "cheese", "dress_sauce", "dress_chile")
_ROASTED = ("potato", "root", "winter_squash", "firm_veg")
_UNTOLD = ("scallion", "chile_powder")
# A title of no more words than this names no flavor.
_A_BARE_TITLE = 6
_WITHOUT_CHEESE = (Cuisine.CHINESE, Cuisine.THAI, Cuisine.VIETNAMESE, Cuisine.INDIAN)
# Grams of cheese that a dish would miss.
_SOME_CHEESE = 25


@dataclass(frozen=True, slots=True)
class _NoNewBulk(Larder):
    """All that the dish is made of is seated already, so the sampler adds only the base, the sauce and the finish."""

    free: tuple[str, ...] = _IN_A_BASE

    def has(self, food: Food) -> bool:
        is_bulk = job(food) in (*SUBSTANCE, "sausage", "cured meat") and food.name not in self.free
        is_needless_imitation = job(food) == "cheese" and "vegan" in food.name and self.rules.allows(lexicon()["milk"])
        return not (is_bulk or is_needless_imitation) and self.rules.allows(food)


def _sauce_chances(form: Form, route: Route, cuisine: Cuisine) -> dict[str, bool]:
    """A red, creamy or cheesy dish stays so. Any other gets the sauce that the cuisine would give it."""
    name, is_red, is_cheesy = form.name, route.is_red, route.is_cheesy
    is_curry = name in ("world-stew", "world-noodle-soup")
    takes_cream = not is_curry or cuisine in crossover_data()["creamy_stews"]
    is_creamy = route.is_creamy and (takes_cream or route.is_called_creamy)
    chances: dict[str, bool] = {}
    # A form with no broth has no sauce to vary.
    is_sauced = "flour" in form.slots
    if is_sauced and (is_red or is_creamy or (is_cheesy and name != "world-stew")):
        chances = {"tomato": is_red, "cream": is_creamy or not is_red}
        # Its white sauce is made apart.
        chances = {} if name == "world-lasagna" and is_red else chances
    elif is_red and name not in ("world-relish", "world-chutney"):
        chances = {"tomato": True}
    elif is_sauced and route.says("fruit|apple|apricot|mango|pineapple|peach|plum|orange"):
        chances = {"tomato": False}
    if "roasting_oil" in form.slots and route.says("roast") and route.does("roast|bake"):
        chances["roasting_oil"] = any(food.role in _ROASTED and is_titled(food, route.recipe) for food in route.grams)
    if name == "world-stew" and route.says("curr|korma|masala|madras|vindaloo"):
        chances["curry"] = True
    is_a_cheese_sauce = is_cheesy and is_sauced and not is_red and name != "world-lasagna"
    if is_a_cheese_sauce or (name == "world-wraps" and _has_cheese(route)):
        chances["cheese"] = True
    elif is_cheesy and form.pan and form.slots["melting"].optional:
        chances["melting"] = True
    elif name in ("world-egg-bake", "world-stuffing") and _has_cheese(route):
        chances["melting"] = is_cheesy or cuisine not in _WITHOUT_CHEESE
    return chances


def _has_cheese(route: Route) -> bool:
    return route.is_cheesy or route.weight(lambda food: job(food) == "cheese") >= _SOME_CHEESE


def _dry_chances(form: Form, route: Route) -> dict[str, bool]:
    """A dish keeps its cheese, its bun and the creaminess of its dressing."""
    is_topped = "cheese" in form.slots and form.name not in ("world-cold-dip", "world-stuffed-chicken")
    chances = {"cheese": True} if is_topped and _has_cheese(route) else {}
    if "dress_cream" in form.slots:
        is_dairy_dip = form.name == "world-cold-dip" and route.is_creamy
        return chances | {"dress_cream": route.is_creamily_dressed or is_dairy_dip, "onion": route.has("onion")}
    if form.name in ("world-burger", "world-cakes"):
        chances["bun"] = route.has("bun") or route.says(r"\w*burger|slider")
    return chances


@cache
def _tailored(name: str, chances: tuple[tuple[str, bool], ...]) -> Form:
    form = forms()[name]
    changed = {slot: replace(form.slots[slot], optional=int(chance)) for slot, chance in chances}
    return replace(form, slots={**form.slots, **changed})


def _named(title: str, route: Route, form: Form, label: str) -> str:
    """The new title, under the old name for the dish where that is still true."""
    for word, names in crossover_data()["forms"][form.name].get("names", {}).items():
        head = route.head.replace("&", "and").replace("'n'", "and")
        said = (name for name in names if re.search(rf"\b{name}(?:(?<=cheese)|(?: [iv]+| recipe)?$)", head))
        if (name := next(said, None)) and (name != "chili" or route.is_red):
            title = title.replace(word, title_case(name), 1)
    if route.is_cheesy and "Cheese" not in title:
        title = re.sub(r"Creamy |(?=Baked )", "Cheesy ", title, count=1)
    title = re.sub(r"(?:Red|Green|Yellow) Pepper and (?:Red|Green|Yellow) Pepper", "Sweet Pepper", title)
    title = title if label == Cuisine.INDIAN.label else re.sub(r"(?:Moong|Toor|Urad|Chana) Dal", "Lentil", title)
    title = title.replace("Lentil and Lentil", "Lentil")
    title = title if "celery" in route.title else re.sub(r" (?:and|with) Celery(?! Root| and)|Celery and ", "", title)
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
    slots = _TELLING_SLOTS_IN_A_SALAD if dish.items("dress_acid") else _TELLING_SLOTS
    foods = [item.food for slot in slots for item in dish.items(slot) if item.food.role not in _UNTOLD]
    foods.sort(key=lambda food: -task.bundle.style.lift(food, task.goal.cuisines[-1]))
    told: list[str] = []
    for name in (title_case(food.short).replace(" El ", " el ") for food in foods if not food.name.endswith(" paste")):
        if not any(word in " ".join([title, *told]) for word in name.split()):
            told.append(name)
    told = told[: 2 if len(title.split()) < _A_BARE_TITLE - 1 else 1]
    return f"{title} with {join_words(told)}" if told else title


def _with_its_sauce(planned: Recipe, dish: Dish, task: Task) -> Recipe:
    """The sauce goes by its name, unless a diet has made that untrue."""
    sauces = (names for slot, names in crossover_data()["sauces"].items() if dish.items(slot))
    if not (names := next(sauces, None)):
        return planned.model_copy(update={"title": _with_its_flavors(planned.title, dish, task)})
    head, _, tail = planned.title.partition(" with ")
    sides = [side for side in re.split(r", | and ", tail)[:1] if side and len(head.split()) < _A_BARE_TITLE - 1]
    named = planned.model_copy(update={"title": f"{head} with {join_words([*sides, names[task.goal.cuisines[-1]]])}"})
    return planned if faults(named, task.rules) else named


def cross_over(task: Task, likeness: Likeness, route: Route, least_kept: float = LEAST_KEPT) -> Recipe | None:
    """With a lower `least_kept`, in the nearest form that there is."""
    name = route.form if least_kept >= LEAST_KEPT else route.nearest
    entry = crossover_data()["forms"].get(name, {})
    names = filter(None, [entry.get("instead", {}).get(task.goal.cuisines[-1]), name, entry.get("otherwise")])
    return next(filter(None, (_in_form(task, likeness, route, forms()[name], least_kept) for name in names)), None)


def _in_form(task: Task, likeness: Likeness, route: Route, form: Form, least_kept: float) -> Recipe | None:
    cuisine = task.goal.cuisines[-1]
    chances = _sauce_chances(form, route, cuisine) if "spice" in form.slots else _dry_chances(form, route)
    form = _tailored(form.name, tuple(chances.items()))
    order = order_for(task, list(likeness.grams))
    seating = Seating(route, form, cuisine, order.larder)
    if not seating.fill(likeness, least_kept):
        return None
    has_a_cold_sauce = not form.slots.keys().isdisjoint(crossover_data()["sauces"])
    order = replace(order, larder=_NoNewBulk(order.larder.rules, free=_IN_A_BASE + _IN_A_SAUCE * has_a_cold_sauce))
    course = task.kind.course if task.kind.course in form.courses else form.courses[0]
    offer = Offer(form, cuisine, course, Placement(tuple(seating.grams)), 0.0)
    grams = {berth.seed: weight for berth, weight in seating.grams.items()}
    for draft in fill_all(task.bundle, [Draft(task.bundle, order, offer)]):
        least, most = crossover_data()["forms"][form.name]["holds"]
        is_of_tomatoes = route.is_red and form.name == "world-smooth-soup"
        is_of_dairy = form.name == "world-cold-dip" and (route.is_creamy or route.is_creamily_dressed)
        carry_over(draft.dish, grams, task.recipe.servings, (0 if is_of_tomatoes or is_of_dairy else least, most))
        _keep_out_of_the_title(draft.dish, grams, task.recipe)
        with suppress(Unworkable):
            planned = finish(task.bundle, order, draft)
            title = _named(planned.title, route, form, task.goal.label)
            return _with_its_sauce(planned.model_copy(update={"title": title}), draft.dish, task)
    return None
