"""Planning the dish afresh, in the nearest form that keeps its main foods."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from robochef.core.arithmetic.scaling import units_of
from robochef.core.kitchen.dish import Unworkable
from robochef.core.kitchen.form import PLAIN, Form
from robochef.core.kitchen.forms import forms
from robochef.core.kitchen.placement import PLACED, could_take, place
from robochef.core.lexicon import Food, lexicon
from robochef.core.recipe import Change, Recipe
from robochef.core.requests import MAX_SERVINGS, RecipeRequest
from robochef.core.terms import Course, Cuisine
from robochef.models.cook.filling import Draft, fill_all
from robochef.models.cook.finishing import finish
from robochef.models.cook.offers import Offer
from robochef.models.cook.order import Order, take_order
from robochef.models.cook.ranking import rank
from robochef.models.style.jobs import BASE, job
from robochef.models.transfer.edits import weights
from robochef.models.transfer.restyle import Task
from robochef.models.transfer.seasoning import JOB_NAMES, does_the_same

MOST_SEEDS = 3
FORMS_TRIED, DRAFTS_A_FORM = 3, 3
# Against the planner's own scores: each step along the list of near families, each main food after the first, a form
# that is the cuisine's own, one of another course, and the style vector's reading.
FARTHER, SIDE_SEED, NATIVE, OTHER_COURSE, READING = -1.6, 2.5, 1.0, -1.5, 1.5


def _offers(task: Task, order: Order, seeds: Sequence[Food], cuisine: Cuisine | None) -> Iterator[Offer]:
    families = (task.kind.family, *task.kind.near)
    for form in forms().values():
        if form.family not in families or (cuisine or PLAIN) not in form.cuisines or not _same_meal(form, task):
            continue
        if seeds and not could_take(form, seeds[0]):
            continue
        placement = place(form, seeds, cuisine or PLAIN, order.larder)
        seated = [berth.seed for berth in placement.berths if not berth.slot.side]
        if seeds and seeds[0] not in seated:
            placement = place(form, seeds[:1], cuisine or PLAIN, order.larder)
            if not any(not berth.slot.side for berth in placement.berths):
                continue
        score = placement.score + (SIDE_SEED - PLACED) * len(placement.berths) + FARTHER * families.index(form.family)
        score += NATIVE * (form.cuisines[0] == cuisine) + OTHER_COURSE * (task.kind.course not in form.courses)
        course = task.kind.course if task.kind.course in form.courses else form.courses[0]
        yield Offer(form, cuisine, course, placement, score)


def _same_meal(form: Form, task: Task) -> bool:
    return (Course.DESSERT in form.courses) == (task.kind.course is Course.DESSERT) or task.kind.course in form.courses


def _as_planned(food: Food) -> Iterator[Food]:
    """The food, and then what the forms may know it as: any chicken for its thighs, canned beans for dried."""
    foods = lexicon()
    yield food
    if canned := foods.get(food.name.removeprefix("dried ").removeprefix("cooked ")):
        yield canned
    yield from (foods[name] for name in food.lineage[1:2] if len(foods[name].lineage) > 1 or not foods[name].generic)


def replan(task: Task, mains: Sequence[Food], cuisine: Cuisine | None) -> Recipe | None:
    """In the cuisine's own forms, or with None in the plain ones."""
    recipe, bundle = task.recipe, task.bundle
    request = RecipeRequest(
        avoid=task.rules.words,
        cuisine=cuisine,
        servings=min(recipe.servings, MAX_SERVINGS),
        units=units_of(recipe),
        seed=task.seed,
    )
    order = take_order(bundle, request)
    for main in dict.fromkeys(_as_planned(mains[0])) if mains else [None]:
        seeds = [main, *mains[1:MOST_SEEDS]] if main else []
        offers = sorted(_offers(task, order, seeds, cuisine), key=lambda offer: -offer.score)[:FORMS_TRIED]
        drafts = [Draft(bundle, order, offer) for offer in offers for _ in range(DRAFTS_A_FORM)]
        for draft in _by_style(task, rank(bundle, order, fill_all(bundle, drafts)) if drafts else [], cuisine):
            with suppress(Unworkable):
                planned = finish(bundle, order, draft)
                return planned.model_copy(update={"changes": differences(task, planned)})
    return None


def _by_style(task: Task, drafts: list[Draft], cuisine: Cuisine | None) -> list[Draft]:
    """The planner's order, moved by how each draft's style vector reads."""
    if not (drafts and cuisine):
        return drafts
    readings = np.log(np.array(task.readings([draft.foods for draft in drafts])) + 0.02)
    return [drafts[index] for index in np.argsort(0.5 * np.arange(len(drafts)) - READING * readings, kind="stable")]


def differences(task: Task, planned: Recipe) -> list[Change]:
    """Pair what went with what came, job for job."""
    before, after = list(weights(task.recipe)), list(weights(planned))
    gone = [food for food in before if food not in after and food.role != "water"]
    come = [food for food in after if food not in before and food.role != "water"]
    style = f"the {task.goal.label} dish" if task.goal.cuisines else "the new dish"
    changes = []
    for old in gone:
        tests = (lambda new: old.is_a(new.name) or new.is_a(old.name), lambda new: does_the_same(old, new))  # noqa: B023
        new = next((new for test in tests for new in come if test(new)), None)
        new = new or next((new for new in come if job(new) == job(old) != BASE), None)
        if new:
            come.remove(new)
        work = JOB_NAMES.get(job(old), job(old)) if job(old) != BASE else "ingredient"
        reason = f"{work}: what {style} uses" if new else f"has no place in {style}"
        changes.append(Change(old=old.name, new=new and new.name, why=task.rules.why_not(old) or reason))
    return changes + [Change(new=food.name, why=f"part of {style}") for food in come]
