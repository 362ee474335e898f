"""Which dishes the seeds could become, best first."""

import math
from bisect import insort
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from robochef.core.kitchen.form import PLAIN, Form, Heading
from robochef.core.kitchen.forms import dish_names, forms, headings
from robochef.core.kitchen.placement import PLACED, Berth, Placement, best_hope, seat
from robochef.core.kitchen.quickest import too_slow
from robochef.core.lexicon import Food
from robochef.core.terms import Course, Cuisine
from robochef.models.bundle import Bundle
from robochef.models.cook.affinity import stature
from robochef.models.cook.order import Order
from robochef.models.vocabulary import Context

# Someone who names no course most likely wants a meal.
APPETITE = {Course.MAIN: 1.0, Course.SOUP: 0.5, Course.SIDE: -0.8, Course.SAUCE: -2.0, Course.DRINK: -1.0}
# How a dish of no cuisine stands beside the classifier's log-probability of a cuisine.
NO_CUISINE = -1.0
# For a form that is the asked cuisine's own, a plain one that it has no version of, and another cuisine's dish.
NATIVE, FOREIGN, ANOTHERS = 4.5, -14.0, -22.0
# For a form in a cuisine that isn't its own, when nobody asked for one.
BORROWED = -2.5
# For a form that a dish word names only through its family, and for a form that was just served.
SAME_FAMILY, AGAIN = -2.5, -14.0
# For the form whose very name was asked for, and for one whose family was: a soup before a soupy stew.
BY_NAME, OF_THE_FAMILY = 3.0, 1.5
# These are for when no usual dish holds the seeds: a form that is meant for a bare larder, when the larder is not
# bare, and a crossover form, which a bare larder would also strip of its sauce.
MAKESHIFT, CROSSOVER, BARE_CROSSOVER = -12.0, -16.0, -40.0
# With a bare larder, for a meal that is mostly flour: eggs and scallions are an omelet before they are puffs.
FLOURY = -2.0
# For a dish whose main ingredient would not be one of the seeds.
STAR_UNSEEDED = -1.2
# If a seed must go, let it be the parsley and not the chicken.
STATURE = 3.0
# With no seeds to go by, forms are drawn this much more freely.
SURPRISE = 1.5
CROWDED = 0.8
SHORTLIST = 30
# So few seeds are all meant to be used: any dish that holds them beats any that doesn't.
A_FEW, LEFT_OUT = 4, -60.0
# For each step of stature of a seed that the dish is not about.
UPSTAGED = -0.5
_MEALS = frozenset({Course.MAIN, Course.BREAKFAST, Course.SIDE})


@dataclass(frozen=True, slots=True)
class Offer:
    form: Form
    cuisine: Cuisine | None
    course: Course
    placement: Placement
    score: float

    @property
    def context(self) -> Context:
        return Context(self.form.family, self.course, self.cuisine)


def eligible(order: Order) -> list[Heading]:
    course = order.request.course
    found = [form for form in headings().values() if course is None or course in form.courses]
    for word in order.dishes:
        named = [form for form in found if form.name in dish_names()[word]]
        if not order.seeds:
            # "Hot chocolate" names a family too, but whoever asks for only that wants no other hot drink.
            named = [form for form in named if word in forms()[form.name].means] or named
        # A later word narrows the choice if it can: "pasta" and "salad".
        found = named if named or word == order.dishes[0] else found
    return found


class _Priors:
    """What the classifier expects these seeds to become."""

    def __init__(self, bundle: Bundle, order: Order, seeds: Sequence[Food]) -> None:
        self.order = order
        seen = bundle.classifier.predict([seeds, []])
        self.family: dict[str, float] = dict(
            zip(bundle.classifier.families, np.maximum(seen.family[0], -8).tolist(), strict=True)
        )
        self.course = dict(zip(Course, np.maximum(seen.course[0], -6).tolist(), strict=True))
        # The corpus's mix of cuisines is an accident of its sources, so part of that prior is taken out.
        cuisines = np.maximum(seen.cuisine[0], -7) - 0.3 * seen.cuisine[1]
        cuisines -= np.logaddexp.reduce(cuisines)
        self.cuisine = dict(zip(Cuisine, cuisines.tolist(), strict=True)) | {PLAIN: NO_CUISINE}

    def choose_course(self, form: Heading) -> tuple[Course, float]:
        request = self.order.request
        if request.course:
            return request.course, 0.0 if request.course is form.courses[0] else -1.0
        words = [course for course in form.courses if course in self.order.dishes]
        course = (words or form.courses)[0]
        return course, 0.5 * self.course[course] + APPETITE.get(course, 0.0)

    def choose_cuisine(self, form: Heading) -> tuple[str, float]:
        if asked := self.order.request.cuisine:
            if asked in form.cuisines:
                return asked, NATIVE * (form.cuisines[0] == asked or 0.7 * (PLAIN not in form.cuisines))
            return (PLAIN, FOREIGN) if PLAIN in form.cuisines else (form.cuisines[0], ANOTHERS)
        if self.order.larder.only is not None and PLAIN in form.cuisines:
            # A bare larder lacks the seasonings that would make the dish any cuisine's.
            return PLAIN, 0.5 * NO_CUISINE
        likely = np.array([self.cuisine[name] + BORROWED * (name != form.cuisines[0]) for name in form.cuisines])
        chosen = int((likely + self.order.daring.forms * self.order.rng.gumbel(size=len(likely))).argmax())
        return form.cuisines[chosen], 0.5 * float(likely[chosen])

    def of_form(self, form: Heading, siblings: int) -> float:
        order = self.order
        names, bare = {form.name.replace("-", " "), *form.aka}, order.larder.only is not None
        score = 0.7 * self.family.get(form.family, -8.0) - 0.5 * math.log(siblings)
        score += SAME_FAMILY * sum(word not in names and word not in form.courses for word in order.dishes)
        score += BY_NAME * (form.name.replace("-", " ") in order.dishes)
        score += OF_THE_FAMILY * (form.family in order.dishes)
        if form.crossover:
            score += BARE_CROSSOVER if bare else CROSSOVER
        elif form.makeshift and not bare and names.isdisjoint(order.dishes):
            score += MAKESHIFT
        if form.name in order.request.unlike:
            return score + AGAIN
        served = filter(None, map(headings().get, order.request.unlike))
        return score + AGAIN / 3 * any(other.family == form.family for other in served)


def _is_upstaged(form: Form, berth: Berth) -> bool:
    return berth.joins or not (berth.slot.star or berth.slot.name in form.headline)


def _is_floury(form: Form, course: Course) -> bool:
    flour = form.slots.get("flour")
    return form.makeshift and course in _MEALS and flour is not None and flour.optional is None


class _Hope(NamedTuple):
    # The score so far, and with it a guess at what seating the seeds will add.
    hope: float
    score: float
    name: str
    cuisine: str
    course: Course


def _at_best(bundle: Bundle, order: Order, seeds: Sequence[Food]) -> Iterator[_Hope]:
    """What each form could hope for if it had a slot for every seed."""
    priors = _Priors(bundle, order, seeds)
    candidates = eligible(order)
    siblings = Counter(form.family for form in candidates)
    rivals = Counter(form.cuisines[0] for form in candidates)
    for form in candidates:
        course, course_score = priors.choose_course(form)
        cuisine, cuisine_score = priors.choose_cuisine(form)
        score = priors.of_form(form, siblings[form.family]) + course_score + cuisine_score
        if not order.request.cuisine:
            # Nor should a cuisine come up more often just because it has more dishes of the kind.
            score -= CROWDED * math.log(1 + rivals[form.cuisines[0]] / 10) * (cuisine != PLAIN)
        score += order.daring.forms * (1 if seeds else SURPRISE) * order.rng.gumbel()
        yield _Hope(score + PLACED * len(seeds), score, form.name, cuisine, course)


def _hopes(bundle: Bundle, order: Order, seeds: Sequence[Food], left_out: float) -> Iterator[_Hope]:
    """The highest first. A form is loaded only once it might be the next."""
    limit = order.request.max_minutes
    known: list[_Hope] = []
    for most in sorted(_at_best(bundle, order, seeds), reverse=True):
        while known and known[-1].hope >= most.hope:
            yield known.pop()
        form = forms()[most.name]
        if not (limit and too_slow(form, limit)):
            insort(known, most._replace(hope=most.score + best_hope(form, seeds, left_out)))
    yield from reversed(known)


def offers(bundle: Bundle, order: Order, seeds: Sequence[Food]) -> Iterator[Offer]:
    """Seeds are seated in a shortlist at a time, since the first one nearly always holds the winner."""
    left_out = LEFT_OUT * (len(order.seeds) <= A_FEW)
    hopes = _hopes(bundle, order, seeds, left_out)
    made: list[Offer] = []
    waiting = next(hopes, None)
    while waiting:
        for _, score, name, cuisine, course in (waiting, *islice(hopes, SHORTLIST - 1)):
            hoped = forms()[name]
            form, placement = seat(hoped, seeds, cuisine, order.larder, guests=len(order.seeds) <= 2 * A_FEW)
            if seeds and not placement.berths:
                continue
            score += placement.score + STAR_UNSEEDED * (
                bool(seeds) and not any(b.slot.star and not b.joins for b in placement.berths)
            )
            score += STATURE * (sum(stature(berth.seed) for berth in placement.berths) - sum(map(stature, seeds)))
            score += left_out * (len(seeds) - len(placement.berths))
            score += UPSTAGED * sum(stature(berth.seed) for berth in placement.berths if _is_upstaged(form, berth))
            score += FLOURY * (order.larder.only is not None and _is_floury(form, course))
            made.append(Offer(form, None if cuisine == PLAIN else Cuisine(cuisine), course, placement, score))
        made.sort(key=lambda offer: offer.score)
        waiting = next(hopes, None)
        while made and (not waiting or made[-1].score >= waiting.hope):
            yield made.pop()
