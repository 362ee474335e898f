"""Mistakes in a form's data that can be seen without cooking it."""

from collections.abc import Iterable, Iterator
from typing import Any

from robochef.core.datafiles import DATA, read_yaml
from robochef.core.kitchen.amounts import parse_amount
from robochef.core.kitchen.form import PLAIN, Form, Slot, Step
from robochef.core.kitchen.forms import as_list, shared
from robochef.core.kitchen.script import FOOD_FIELDS
from robochef.core.kitchen.seasoning import AUTO
from robochef.core.kitchen.selectors import ANY, Condition, Depends, every_case, split_list
from robochef.core.kitchen.template import Blank, blanks, parse
from robochef.core.lexicon import lexicon
from robochef.core.terms import Course, Cuisine
from robochef.core.units import UNITS

_BUILT_IN = frozenset({"vessel", "time", "done", "hot", "filled"})
_MODIFIERS = frozenset({"ref", "bare", "it", "is", "if", "seed", "plural", "1", "half", "exact"})
_STEP_FIELDS = frozenset(
    {*FOOD_FIELDS, "in", "from", "to", "say", "before", "then", "next", "until", "minutes", "work", "finish", "oven"}
    | {"heat", "pace", "action", "join", "meanwhile", "unattended", "always", "aside"}
)


def problems(form: Form) -> list[str]:
    found = list(_heading(form))
    for number, slot in enumerate(form.slots.values()):
        found += (f"slot {slot.name}: {problem}" for problem in _slot(form, slot, list(form.slots)[:number]))
    for step in form.every_step():
        found += (f"step {step.technique}: {problem}" for problem in _step(form, step))
    return list(dict.fromkeys(found))


def _heading(form: Form) -> Iterator[str]:
    if form.family not in read_yaml(DATA / "families.yaml"):
        yield f"there is no family {form.family!r}"
    yield from _selectors(form, "cuisine", form.cuisines)
    if form.pan and form.pan[1] not in shared("bakeware").get(form.pan[0], {}).get("sizes", ()):
        yield f"there is no such bakeware as {form.pan}"
    for word, meant in form.means.items():
        unknown = [name for name in meant if name not in lexicon() and name not in form.cuisines]
        yield from (f"{word!r} means {name!r}, which is no food, and no cuisine of this form" for name in unknown)
    if not any(slot.star for slot in form.slots.values()):
        yield "no slot is a star"
    yield from _cases(form, form.title)
    for title in every_case(form.title):
        yield from (problem for blank in blanks(parse(title)) for problem in _blank(form, blank, {"cuisine"}))


def _selectors(form: Form, subject: str | None, names: Iterable[str]) -> Iterator[str]:
    terms = {"cuisine": {*Cuisine, PLAIN}, "course": set(Course)}
    if subject and subject not in terms and subject not in form.slots:
        yield f"there is no slot {subject!r}"
    for name in names:
        known = name.removeprefix(ANY) in (lexicon().roles if name.startswith(ANY) else lexicon())
        if name not in {"default", "none"} and not (name in terms[subject] if subject in terms else known):
            yield f"{name!r} names nothing"


def _cases(form: Form, value: Any) -> Iterator[str]:
    if isinstance(value, Depends):
        yield from _selectors(form, value.by, value.cases)
        for case in value.cases.values():
            yield from _cases(form, case)


def _conditions(form: Form, conditions: tuple[Condition, ...]) -> Iterator[str]:
    for condition in conditions:
        yield from _selectors(form, condition.subject, condition.wanted)


def _slot(form: Form, slot: Slot, earlier: list[str]) -> Iterator[str]:
    if slot.name in _BUILT_IN | _STEP_FIELDS | {"cuisine", "course"}:
        yield "that name is reserved"
    yield from _selectors(form, None, sorted(slot.accept | slot.reject))
    yield from _conditions(form, slot.when)
    for value in (slot.pick, slot.optional, slot.amount, slot.cut, slot.prep, slot.size):
        yield from _cases(form, value)
    picks = (lexicon().get(name) for case in every_case(slot.pick) for name in case)
    yield from (f"{food.name!r} is a class of foods, and can't be picked" for food in picks if food and food.generic)
    leaders = [
        slot.same,
        *(c.subject for c in slot.when),
        *(getattr(v, "by", None) for v in (slot.pick, slot.optional)),
    ]
    for name in leaders:
        if name in form.slots and name not in earlier:
            yield f"it depends on {name}, which is filled after it"
    for amount in every_case(slot.amount):
        unit = "" if amount == AUTO else parse_amount(str(amount))[2]
        if unit not in {"", "dose", *UNITS} and unit.removeprefix("x ") not in form.slots:
            yield f"{amount!r} is not an amount"


def _blank(form: Form, blank: Blank, fields: set[str]) -> Iterator[str]:
    if blank.names == ("vessel",):
        yield from _vessels(form, [name for name in blank.modifiers if name != "to"])
        return
    for name in blank.names:
        if not (name.isdigit() or name in fields or name in form.slots):
            yield f"nothing fills {{{name}}}"
    for modifier in blank.modifiers:
        if modifier[0] in "=!":
            yield from _selectors(form, None, split_list(modifier[1:]))
        elif modifier not in _MODIFIERS:
            yield f"{modifier!r} is not a modifier"


def _vessels(form: Form, names: list[str]) -> Iterator[str]:
    yield from (f"there is no vessel {n!r}" for n in names if n not in form.vessels and not (n == "pan" and form.pan))


def _step(form: Form, step: Step) -> Iterator[str]:
    yield from _conditions(form, step.when)
    texts = [case for value in step.fields.values() for case in every_case(value) if isinstance(case, str)]
    found = [blank for text in texts for blank in blanks(parse(text))]
    for blank in found:
        yield from _blank(form, blank, {*step.fields, *_BUILT_IN, *FOOD_FIELDS, "until"})
    known = _STEP_FIELDS | {name for blank in found for name in blank.names}
    for field, value in step.fields.items():
        yield from _cases(form, value)
        names = [name for case in every_case(value) for name in as_list(case)]
        if field in FOOD_FIELDS:
            yield from (f"there is no slot {name!r}" for name in names if name not in form.slots)
        elif field in {"in", "from", "to"}:
            yield from _vessels(form, names)
        elif field not in known and field not in _technique_words():
            yield f"nothing uses {field!r}"


def _technique_words() -> set[str]:
    return {field for technique in shared("techniques").values() for field in technique}
