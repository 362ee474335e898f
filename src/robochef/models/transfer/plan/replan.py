"""Planning the dish afresh, in the nearest form that keeps its main foods."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from robochef.core.arithmetic.scaling import units_of
from robochef.core.kitchen.dish import Unworkable
from robochef.core.kitchen.form import PLAIN, Form
from robochef.core.kitchen.forms import forms, headings
from robochef.core.kitchen.larder import Larder
from robochef.core.kitchen.placement import PLACED, Berth, Placement, could_take, place
from robochef.core.lexicon import Food, lexicon
from robochef.core.recipe import Change, Recipe
from robochef.core.requests import MAX_SERVINGS, RecipeRequest
from robochef.core.terms import Course, Cuisine
from robochef.models.cook.affinity import related
from robochef.models.cook.filling import Draft, fill_all
from robochef.models.cook.finishing import finish
from robochef.models.cook.offers import Offer
from robochef.models.cook.order import Order, take_order
from robochef.models.cook.ranking import rank
from robochef.models.style.jobs import BASE, PROTEINS, SUBSTANCE, job
from robochef.models.transfer.cuisine.palettes import palette
from robochef.models.transfer.cuisine.restyle import Task
from robochef.models.transfer.cuisine.seasoning import does_the_same, job_name
from robochef.models.transfer.dishes import CONDIMENTS, Mode, is_at_home, is_sweet, kinds
from robochef.models.transfer.edits import weights
from robochef.models.transfer.plan.proportions import share_out
from robochef.models.transfer.plan.sameness import Likeness

MOST_SEEDS = 6
FORMS_A_ROUND, ROUNDS, DRAFTS_A_FORM = 3, 2, 3
# Beside the planner's own scores, for: each step along the list of near families, each main food that has a slot,
# a form that is the cuisine's own, a plain form that must then be seasoned, a form of another course, and a form whose
# star would be some other food.
FARTHER, SEATED, NATIVE, ONLY_PLAIN, OTHER_COURSE, UPSTAGED = -1.6, 1.6, 1.2, -2.2, -1.5, -3.0
# Against the planner's order of the drafts: the style vector's reading, and each vegetable or starch that is new.
READING, STRANGER = 3.0, 1.5
_STAYING = (*SUBSTANCE, "noodles", "grain")
_FLESH = (*PROTEINS[:3], "cured meat")
_CHARACTER = SUBSTANCE | {"sausage", "cured meat", "garnish", "cheese", "nut"}
_BOUGHT = ("prepared", "flatbread", "canned_tomato")
_IN_ANY_POT = ("carrot", "celery", "tomato", "sesame seed")
_ANY_MEAL = ("skillet", "stew", "vegetables", "beans", "salad")
# Classes so wide that another of their kinds would make another dish.
_TOO_WIDE = frozenset(
    {"meat", "red meat", "ground meat", "cooked meat", "poultry", "seafood", "shellfish", "fish", "legume", "bean"}
    | {
        "dried bean",
        "vegetable",
        "root vegetable",
        "nightshade",
        "greens",
        "fruit",
        "cheese",
        "white fish",
        "oily fish",
    }
)


@dataclass(frozen=True, slots=True)
class _SameFoods(Larder):
    """A new plan is seasoned freely, but what it is made of comes from the old dish: `only` holds those foods."""

    def has(self, food: Food) -> bool:
        is_free = job(food) not in _CHARACTER or food.name in _IN_ANY_POT
        return self.rules.allows(food) and (is_free or any(related(food, had) for had in self.only or ()))


def close_families(task: Task) -> tuple[str, ...]:
    """The families in which the dish is plainly itself."""
    return (task.kind.family, *task.kind.near)


def all_families(task: Task) -> tuple[str, ...]:
    """Those, and then any that makes a meal of a main food."""
    is_a_meal = task.kind.is_savory and task.kind.family not in CONDIMENTS
    return tuple(dict.fromkeys([*close_families(task), *(_ANY_MEAL if is_a_meal else ())]))


def _offers(task: Task, order: Order, seeds: Sequence[Food], families: Sequence[str]) -> Iterator[Offer]:
    kind, cuisines = task.kind, task.goal.cuisines[::-1] or tuple(filter(None, [task.recipe.cuisine]))
    names = (name for name, heading in headings().items() if heading.family in families and not heading.makeshift)
    for form in map(forms().__getitem__, names):
        if not _same_meal(form, task) or (seeds and not could_take(form, seeds[0])):
            continue
        cuisine = next((cuisine for cuisine in cuisines if cuisine in form.cuisines), None)
        if cuisine is None and PLAIN not in form.cuisines and task.goal.cuisines:
            continue
        if cuisine is None and PLAIN not in form.cuisines:
            cuisine = Cuisine(form.cuisines[0])
        if not (placement := _seated(form, seeds, cuisine or PLAIN, order)):
            continue
        is_away = cuisine is None and not is_at_home(kinds()[form.family], task.goal.cuisines)
        score = placement.score + (SEATED - PLACED) * len(placement.berths)
        score += FARTHER * (min(families.index(form.family), 3) + is_away)
        score += NATIVE * (form.cuisines[0] in cuisines) + ONLY_PLAIN * (bool(cuisines) and cuisine not in cuisines)
        score += OTHER_COURSE * (kind.course not in form.courses)
        score += UPSTAGED * (bool(seeds) and not any(berth.slot.star for berth in placement.berths))
        yield Offer(form, cuisine, kind.course if kind.course in form.courses else form.courses[0], placement, score)


def _seated(form: Form, seeds: Sequence[Food], cuisine: str, order: Order) -> Placement | None:
    """As many of the main foods as fit, so long as the first is in the dish itself and not beside it."""
    for tried in (seeds, seeds[:1]):
        placement = place(form, tried, cuisine, order.larder)
        if not seeds or any(_holds(berth, seeds[0]) for berth in placement.berths):
            return placement
    return None


def _holds(berth: Berth, main: Food) -> bool:
    """An orange is not kept by its zest."""
    return berth.seed is main and not berth.slot.side and any(job(food) == job(main) for food in berth.foods)


def _same_meal(form: Form, task: Task) -> bool:
    """Desserts stay desserts, and nothing else becomes one."""
    for_dessert = Course.DESSERT in form.courses or kinds()[form.family].mode is Mode.SWEET
    return (
        for_dessert == (task.kind.mode is Mode.SWEET)
        or task.kind.mode is Mode.DRINK
        or (task.kind.mode is Mode.BREAD and Course.DESSERT not in form.courses)
    )


def _as_planned(food: Food) -> Iterator[Food]:
    """The food, and then what the forms may know it as: any chicken for its thighs, canned beans for dried."""
    foods = lexicon()
    yield food
    if canned := foods.get(food.name.removeprefix("dried ").removeprefix("cooked ")):
        yield canned
    if job(food) != "sausage":
        yield from (foods[name] for name in food.lineage[1:] if name not in _TOO_WIDE)


def order_for(task: Task, had: Sequence[Food]) -> Order:
    """The old servings and units, and no meat in a dish that had none."""
    request = RecipeRequest(
        avoid=[*task.rules.words, *([] if any("meat" in food.facts for food in had) else ["meat"])],
        cuisine=task.goal.cuisines[-1] if task.goal.cuisines else None,
        servings=min(max(2, task.recipe.servings), MAX_SERVINGS),
        units=units_of(task.recipe),
        seed=task.seed,
    )
    return take_order(task.bundle, request)


def replans(
    task: Task,
    mains: Sequence[Food],
    families: Sequence[str],
    likeness: Likeness | None = None,
    native_only: bool = False,
) -> Iterator[Recipe]:
    """One recipe a form, best first: in the goal's cuisine, or for a diet the recipe's own, or else plain.

    With a likeness, only those that keep it. With `native_only`, only the cuisine's own forms.
    """
    recipe, bundle = task.recipe, task.bundle
    if likeness:
        mains = list(dict.fromkeys([*mains[:1], *filter(task.rules.allows, likeness.essentials), *mains]))
        mains += [food for food in likeness.bulk if food not in mains and task.rules.allows(food)]
        mains = [food for food in mains if not _is_left_behind(food, task)]
    had = [*mains, *(food for food in weights(recipe) if task.rules.allows(food) and not _is_left_behind(food, task))]
    prefer = tuple(food for food in had if job(food) in _STAYING or not task.goal.cuisines)
    order = replace(order_for(task, had), prefer=prefer)
    if likeness:
        own = [food for cuisine in task.goal.cuisines for food in palette(cuisine).pantry if job(food) not in _FLESH]
        order = replace(order, larder=_SameFoods(order.larder.rules, (*had, *own)))
    # In a cooked dish, salad is what was served beside it.
    others = [food for food in mains[1:] if task.kind.mode is Mode.COLD or not food.role.startswith("salad")]
    mains_as_planned: list[Food | None] = [*dict.fromkeys(_as_planned(mains[0]))] if mains else [None]
    best: dict[str, Offer] = {}
    for distance, main in enumerate(mains_as_planned):
        for offer in _offers(task, order, [main, *others][:MOST_SEEDS] if main else [], families):
            if (likeness and not likeness.may_be(offer.form)) or (
                native_only and offer.form.cuisines[0] != offer.cuisine
            ):
                continue
            best.setdefault(offer.form.name, replace(offer, score=offer.score + FARTHER * min(distance, 1)))
    offers = sorted(best.values(), key=lambda offer: -offer.score)
    for start in range(0, min(len(offers), ROUNDS * FORMS_A_ROUND), FORMS_A_ROUND):
        batch = offers[start : start + FORMS_A_ROUND]
        drafts = fill_all(bundle, [Draft(bundle, order, offer) for offer in batch for _ in range(DRAFTS_A_FORM)])
        drafts = [draft for draft in drafts if not _is_upstaged(draft, had) and _is_like(draft, likeness)]
        for draft in _by_style(task, rank(bundle, order, drafts), had):
            if draft.offer.form.name in best:
                with suppress(Unworkable):
                    planned = finish(bundle, order, draft)
                    if likeness and share_out(draft.dish, likeness.grams):
                        planned = finish(bundle, order, draft)
                    del best[draft.offer.form.name]
                    if is_sweet(weights(planned), draft.offer.course) == is_sweet(weights(recipe), task.kind.course):
                        yield planned.model_copy(update={"changes": differences(task, planned)})


def _is_left_behind(food: Food, task: Task) -> bool:
    """Lo mein goes to Italy as spaghetti."""
    return job(food) == task.kind.family == "noodles" and not is_at_home(task.kind, task.goal.cuisines)


def _is_like(draft: Draft, likeness: Likeness | None) -> bool:
    return not likeness or likeness.is_kept_by(draft.foods, [item.food for item in draft.dish if item.slot.side])


def _is_upstaged(draft: Draft, had: Sequence[Food]) -> bool:
    """An eggplant curry must not come back as a chicken stew with eggplant, nor lemon rice as a chickpea pilaf."""
    new = [item for item in draft.dish if not item.seeded and item.food not in had]
    has_no_star = not any(item.seeded and item.slot.star for item in draft.dish)
    meaty = any(job(food) in _FLESH for food in had)
    return any(
        (job(item.food) in PROTEINS and (item.slot.star or has_no_star))
        or (job(item.food) in _FLESH and not meaty)
        or (job(item.food) in SUBSTANCE and item.slot.star and has_no_star)
        for item in new
    )


def _by_style(task: Task, drafts: list[Draft], had: Sequence[Food]) -> list[Draft]:
    """The planner's order, moved by each draft's style reading and new bulk. A plain draft is yet to be seasoned."""
    if not (drafts and task.goal.cuisines):
        return drafts
    readings = task.readings([draft.foods for draft in drafts])
    strangers = np.array([sum(job(food) in _STAYING and food not in had for food in d.foods) for d in drafts])
    logs = np.log(
        [
            0.8 if draft.offer.cuisine is None else reading + 0.02
            for draft, reading in zip(drafts, readings, strict=True)
        ]
    )
    return [
        drafts[index]
        for index in np.argsort(np.arange(len(drafts)) + STRANGER * strangers - READING * logs, kind="stable")
    ]


def differences(task: Task, planned: Recipe) -> list[Change]:
    """Pair what went with what came, job for job."""
    before, after = list(weights(task.recipe)), list(weights(planned))
    gone = [food for food in before if food not in after and food.role != "water"]
    # What was bought ready, the plan may now make.
    text = " ".join([planned.title, *planned.steps]).lower()
    gone = [food for food in gone if food.role not in _BOUGHT or food.short.lower().removesuffix("s") not in text]
    come = [food for food in after if food not in before and food.role != "water"]
    style = f"the {task.goal.label} dish" if task.goal.cuisines else "the new dish"
    changes = []
    for old in gone:
        matches = (
            [new for new in come if old.is_a(new.name) or new.is_a(old.name)],
            [new for new in come if does_the_same(old, new)],
            [new for new in come if job(new) == job(old) != BASE],
        )
        new = next((found[0] for found in matches if found), None)
        if new:
            come.remove(new)
        reason = f"the {job_name(old)} that {style} uses" if new else f"has no place in {style}"
        changes.append(Change(old=old.name, new=new.name if new else None, why=task.rules.why_not(old) or reason))
    return changes + [Change(new=food.name, why=f"{job_name(food)} for {style}") for food in come]
