"""How quick a form could possibly be, so that a time limit can pass over the slow ones without trying them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from robochef.core.kitchen.form import Fork, Form, Step
from robochef.core.kitchen.forms import as_list
from robochef.core.kitchen.selectors import Depends
from robochef.core.kitchen.timing import Span
from robochef.core.kitchen.writeup import MINUTES_TO_GATHER


def _cases(value: Any) -> Iterator[Any]:
    """All that a value can settle to, None included."""
    if isinstance(value, Depends):
        for case in (*value.cases.values(), value.cases.get("default")):
            yield from _cases(case)
    else:
        yield value


def _is_certain(form: Form, step: Step) -> bool:
    """Whether the step is taken, and waited for, whatever the foods are."""
    fields = step.fields
    if step.when or fields.get("meanwhile") or fields.get("unattended"):
        return False
    if fields.keys().isdisjoint(("add", "later")) or fields.get("always") is True:
        return True
    names = (name for key in ("add", "later") for name in as_list(fields.get(key)) if isinstance(name, str))
    slots = filter(None, map(form.slots.get, names))
    return any(slot.optional is None and slot.count[0] and not slot.when for slot in slots)


def _minutes(form: Form, steps: Iterable[Step | Fork]) -> float:
    total = 0.0
    for step in steps:
        if isinstance(step, Fork):
            total += min(_minutes(form, path) for path in step.paths)
        elif _is_certain(form, step):
            total += min(Span.parse(case).low for case in _cases(step.fields.get("minutes")))
            total += min(case or 0 for case in _cases(step.fields.get("work")))
    return total


@lru_cache(maxsize=4096)
def too_slow(form: Form, limit: int) -> bool:
    """True only if no dish of this form is ready within the limit, its total being rounded to five minutes."""
    return _minutes(form, form.steps) + MINUTES_TO_GATHER > limit + 2.5
