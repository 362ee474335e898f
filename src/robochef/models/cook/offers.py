"""Which dishes the seeds could become, best first."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from robochef.core.kitchen.form import PLAIN, Form
from robochef.core.kitchen.forms import dish_names, forms
from robochef.core.kitchen.placement import Berth, Placement, best_hope, seat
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
# For a form that is meant for a bare larder, when the larder is not bare.
MAKESHIFT = -2.5
# For a dish whose main ingredient would not be one of the seeds.
STAR_UNSEEDED = -1.2
# If a seed must go, let it be the parsley and not the chicken.
STATURE = 3.0
# With no seeds to go by, forms are drawn this much more freely.
SURPRISE = 1.5
CROWDED = 0.8
SHORTLIST = 30
# So few seeds are all meant to be used: any dish that holds them beats any that doesn't.
A_FEW, LEFT_OUT = 4, -25.0
# For each step of stature of a seed that the dish is not about.
UPSTAGED = -0.5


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


def eligible(order: Order) -> list[Form]:
    course = order.request.course
    found = [form for form in forms().values() if course is None or course in form.courses]
    for word in order.dishes:
        named = [form for form in found if form.name in dish_names()[word]]
        if not order.seeds:
            # "Hot chocolate" names a family too, but whoever asks for only that wants no other hot drink.
            named = [form for form in named if word in form.means] or named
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

    def choose_course(self, form: Form) -> tuple[Course, float]:
        request = self.order.request
        if request.course:
            return request.course, 0.0 if request.course is form.courses[0] else -1.0
        words = [course for course in form.courses if course in self.order.dishes]
        course = (words or form.courses)[0]
        return course, 0.5 * self.course[course] + APPETITE.get(course, 0.0)

    def choose_cuisine(self, form: Form) -> tuple[str, float]:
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

    def of_form(self, form: Form, siblings: int) -> float:
        order = self.order
        named = {form.name.replace("-", " "), *form.aka, *form.courses}
        score = 0.7 * self.family.get(form.family, -8.0) - 0.5 * math.log(siblings)
        score += SAME_FAMILY * sum(word not in named for word in order.dishes)
        score += BY_NAME * (form.name.replace("-", " ") in order.dishes)
        score += OF_THE_FAMILY * (form.family in order.dishes)
        score += MAKESHIFT * (form.makeshift and order.larder.only is None and not order.dishes)
        if form.name in order.request.unlike:
            return score + AGAIN
        return score + AGAIN / 3 * any(forms()[n].family == form.family for n in order.request.unlike if n in forms())


def _is_upstaged(form: Form, berth: Berth) -> bool:
    return berth.joins or not (berth.slot.star or berth.slot.name in form.headline)


def offers(bundle: Bundle, order: Order, seeds: Sequence[Food]) -> Iterator[Offer]:
    """Seeds are seated in a shortlist at a time, since the first one nearly always holds the winner."""
    priors = _Priors(bundle, order, seeds)
    candidates = eligible(order)
    siblings = Counter(form.family for form in candidates)
    rivals = Counter(form.cuisines[0] for form in candidates)
    few = len(order.seeds) <= A_FEW
    left_out = LEFT_OUT * few
    hopes = []
    for form in candidates:
        if order.request.max_minutes and too_slow(form, order.request.max_minutes):
            continue
        course, course_score = priors.choose_course(form)
        cuisine, cuisine_score = priors.choose_cuisine(form)
        score = priors.of_form(form, siblings[form.family]) + course_score + cuisine_score
        if not order.request.cuisine:
            # Nor should a cuisine come up more often just because it has more dishes of the kind.
            score -= CROWDED * math.log(1 + rivals[form.cuisines[0]] / 10) * (cuisine != PLAIN)
        score += order.daring.forms * (1 if seeds else SURPRISE) * order.rng.gumbel()
        hopes.append((score + best_hope(form, seeds, left_out), score, form, cuisine, course))
    hopes.sort(key=lambda hope: -hope[0])
    made: list[Offer] = []
    for start in range(0, len(hopes), SHORTLIST):
        for _, score, hoped, cuisine, course in hopes[start : start + SHORTLIST]:
            form, placement = seat(hoped, seeds, cuisine, order.larder, guests=len(order.seeds) <= 2 * A_FEW)
            if seeds and not placement.berths:
                continue
            score += placement.score + STAR_UNSEEDED * (
                bool(seeds) and not any(b.slot.star and not b.joins for b in placement.berths)
            )
            score += STATURE * (sum(stature(berth.seed) for berth in placement.berths) - sum(map(stature, seeds)))
            score += left_out * (len(seeds) - len(placement.berths))
            score += UPSTAGED * sum(stature(berth.seed) for berth in placement.berths if _is_upstaged(form, berth))
            made.append(Offer(form, None if cuisine == PLAIN else Cuisine(cuisine), course, placement, score))
        made.sort(key=lambda offer: offer.score)
        next_hope = hopes[start + SHORTLIST][0] if start + SHORTLIST < len(hopes) else -math.inf
        while made and made[-1].score >= next_hope:
            yield made.pop()
