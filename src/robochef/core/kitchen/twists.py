"""The twists of wild dishes: one surprising pairing, cooked in beside a host or made apart."""

import re
from dataclasses import dataclass
from functools import cache

from robochef.core.kitchen.dish import Dish
from robochef.core.kitchen.form import Slot
from robochef.core.kitchen.forms import Raw, shared
from robochef.core.kitchen.guests import Rule, families_in, read_rule
from robochef.core.kitchen.selectors import fits
from robochef.core.terms import Course

JOBS = ("main", "fat", "sweet", "acid", "spice", "herb")
_SWEETENED = ("any sugar", "any syrup", "any chocolate", "any jam", "any banana", "any berry")
_NEVER_SWEET = frozenset({"eggs", "hash", "dressing", "salsa", "pesto", "dip", "pilaf", "beans"})


@dataclass(frozen=True, slots=True, eq=False)
class Twist:
    # What the title calls it, if not by its food's name.
    title: str | None
    cuisines: frozenset[str]
    # Its `seeds` are the food that is cooked in, or the main one of what is made apart.
    rule: Rule
    # For one that is made apart: its slots, each with one pick, and its steps in the shape of a part.
    slots: tuple[Slot, ...] = ()
    part: Raw | None = None
    # The families in which it is made at the end, though it is made first in others.
    late_in: frozenset[str] = frozenset()


def _slot(job: str, food: str, amount: str, prep: str | None = None) -> Slot:
    return Slot(f"twist_{job}", pick=[food], amount=amount, prep=prep, side=True, twist=True)


def _made_apart(raw: Raw) -> Twist:
    method = shared("guests/twist-methods")[raw["make"]]
    fields = method | raw
    say, served = (
        re.sub(r"\{[^}]*", lambda blank: re.sub(rf"\b({'|'.join(JOBS)})\b", r"twist_\1", blank[0]), fields[key])
        for key in ("say", "served")
    )
    step = {"do": "do", "in": "twist_pan", "say": say, "aside": True, "meanwhile": True, "work": 2}
    step |= {"heat": "saute", "minutes": fields["minutes"]} if "minutes" in fields else {}
    where = {
        "seeds": raw["main"][:1],
        "in": fields["in"] + raw.get("also_in", []),
        "not_with": method.get("not_with", []) + raw.get("not_with", []),
    }
    part = {"slots": {"twist_main": None}, "steps": [step], "served": served, "start": fields.get("start")}
    slots = tuple(_slot(job, *fields[job]) for job in JOBS if job in fields)
    late_in = families_in(fields.get("late_in", ()))
    return Twist(raw["title"], frozenset(raw["cuisines"]), read_rule(raw | where), slots, part, late_in)


def _cooked_in(raw: Raw) -> Twist:
    return Twist(raw.get("title"), frozenset(raw["cuisines"]), read_rule(raw))


@cache
def twists(taste: str) -> list[Twist]:
    """Those for a savory dish, a sweet one, a bread or a drink."""
    return [(_made_apart if "make" in raw else _cooked_in)(raw) for raw in shared("guests/twists")[taste]]


def taste(dish: Dish) -> str:
    if dish.course in (Course.DRINK, Course.BREAD):
        return dish.course.value
    if dish.course is Course.DESSERT:
        return "sweet"
    could_be = dish.course in (Course.BREAKFAST, Course.SAUCE) and dish.form.family not in _NEVER_SWEET
    sweetened = any(fits(food, _SWEETENED) for food in dish.foods)
    salted = any(food.role in {"salty_sauce", "paste", "fresh_chile", "mustard"} for food in dish.foods)
    return "sweet" if could_be and sweetened and not (dish.savory or salted) else "savory"
