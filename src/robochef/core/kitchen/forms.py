"""Loading the dish forms, with the techniques, parts and common slots that they share."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from sys import intern
from typing import Any, cast

from yaml12 import parse_yaml

from robochef.core.datafiles import DATA, read_yaml
from robochef.core.kitchen.form import PLAIN, Fork, Form, Heading, Slot, Step
from robochef.core.kitchen.selectors import Condition, every_case, parse_value
from robochef.core.terms import Course

Raw = dict[str, Any]

KITCHEN = DATA / "kitchen"
MAKESHIFT_FOLDER, CROSSOVER_FOLDER = "pantry", "crossover"
# Slots that a form has as soon as one of its steps names them.
SEASONING = ("salt", "pepper")
_HEADING = re.compile(r"^(?:extends|aka|family|courses|cuisines|makeshift):.*\n(?:[ -].*\n)*", re.MULTILINE)
_NAMES_SEASONING = re.compile(r"(?<=[{,'])(salt|pepper)(?=[},':])")
_built: dict[tuple[str, str], Slot] = {}


@cache
def shared(name: str) -> Raw:
    """One of the kitchen's own files: techniques, slots, groups, vessels, bakeware, or a part."""
    found: Raw = read_yaml(KITCHEN / f"{name}.yaml")
    return found


@cache
def _files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((DATA / "forms").glob("*/*.yaml"))}


def _interned(value: Any) -> Any:
    """The forms repeat the same few thousand words, and a worker keeps them all."""
    if isinstance(value, dict):
        return {_interned(key): _interned(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_interned, value))
    return intern(value) if isinstance(value, str) else value


@lru_cache(maxsize=32)
def _raw_form(name: str) -> Raw:
    raw: Raw = read_yaml(_files()[name])
    if "extends" not in raw:
        return raw
    base = _raw_form(raw.pop("extends"))
    return base | {"aka": [], "means": {}} | raw | {"slots": _overlay(base["slots"], raw.get("slots", {}))}


def _overlay(base: Raw, changes: Raw) -> Raw:
    """Lay changes over slots: a mapping changes just its keys, anything else replaces the slot."""
    merged = dict(base)
    for name, change in changes.items():
        partial = name in base and isinstance(change, dict) and "as" not in change
        merged[name] = _slot_fields(base[name]) | change if partial else change
    return merged


def _slot_fields(raw: Raw | list[Any] | str | None) -> Raw:
    """Spell out the short ways to write a slot: a common slot's name, `[food, amount]`, or null for none."""
    if raw is None:
        return {"optional": 0, "room": 0}
    if isinstance(raw, list):
        return {"pick": [raw[0]], "amount": raw[1]}
    fields = {"as": raw} if isinstance(raw, str) else dict(raw)
    return _slot_fields(shared("slots")[fields.pop("as")]) | fields if "as" in fields else fields


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


@cache
def ungroup(*names: str) -> frozenset[str]:
    """Most slots have the same selectors as some other, and share the one set."""
    groups = shared("groups")
    return frozenset(member for name in names for member in (ungroup(*groups[name]) if name in groups else (name,)))


def _slot(name: str, raw: Any) -> Slot:
    """Forms share most of their slots word for word, and each is built once."""
    if (key := (name, repr(raw))) not in _built:
        _built[key] = _build_slot(name, _slot_fields(raw))
    return _built[key]


def _build_slot(name: str, fields: Raw) -> Slot:
    values = {key: parse_value(value) for key, value in fields.items()}
    low, _, high = str(values.get("count", 1)).partition("-")
    values["count"] = (int(low), int(high or low))
    values.setdefault("room", values["count"][1])
    values["otherwise"] = tuple(values.get("otherwise", ()))
    picks = [food for case in every_case(values.get("pick")) for food in case]
    values["accept"] = ungroup(*picks, *values["otherwise"], *values.get("accept", []))
    values["reject"] = ungroup(*values.get("reject", []))
    values["when"] = tuple(map(Condition.parse, as_list(values.get("when"))))
    return Slot(name=name, **values)


@cache
def _technique(name: str) -> Raw:
    fields = dict(shared("techniques")[name])
    return _technique(fields.pop("as")) | fields if "as" in fields else fields


class _Assembly:
    """Gathers a form's slots while its steps are read, since a part brings slots of its own."""

    def __init__(self) -> None:
        self.slots: Raw = {}
        self.vessels: Raw = {}
        self.words: set[str] = set()

    def steps(self, raws: list[Raw], inherited: list[str]) -> Iterator[Step | Fork]:
        for raw in raws:
            fields = dict(raw)
            when = inherited + as_list(fields.pop("when", None))
            if "either" in fields:
                paths = (self.steps(path, when) for path in fields["either"])
                yield Fork(tuple(tuple(step for step in path if isinstance(step, Step)) for path in paths))
            elif "part" in fields:
                yield from self.part(fields.pop("part"), when, fields)
            else:
                name = fields.pop("do")
                fields = _technique(name) | fields
                self.words.update(_NAMES_SEASONING.findall(str(fields)))
                yield Step(name, tuple(map(Condition.parse, when)), fields)

    def part(self, name: str, when: list[str], changes: Raw, *, side: bool = False) -> list[Step | Fork]:
        """A part hangs on its first slot: when that is empty, the rest of it is left out."""
        part = shared(f"parts/{name}")
        lead = next(iter(part["slots"]))
        # A part that is named twice is made at whichever point applies, so its slots depend on neither condition.
        needs = [] if lead in self.slots else when
        for key, raw in part["slots"].items():
            fields = _slot_fields(raw)
            fields["when"] = as_list(fields.get("when")) + (needs if key == lead else [lead])
            self.slots[key] = (
                fields | ({"side": True} if side else {}) | ({"optional": 0} if side and key == lead else {})
            )
        self.vessels |= part.get("vessels", {})
        return list(self.steps([step | changes for step in part.get("steps", [])], [*when, lead]))

    def with_sides(self, steps: list[Step | Fork], names: list[str]) -> list[Step | Fork]:
        sides = [(shared(f"parts/{name}"), self.part(name, [], {"aside": True}, side=True)) for name in names]
        return self.fit_in(steps, sides)

    def fit_in(self, steps: list[Step | Fork], sides: list[tuple[Raw, list[Step | Fork]]]) -> list[Step | Fork]:
        """Fit each side dish in at the start or just before serving, and end by bringing them to the table."""
        made: dict[str, list[Step | Fork]] = {"first": [], "before serving": [], "last": []}
        for part, its_steps in sides:
            made[part.get("start") or "before serving"] += its_steps
        leads = [next(iter(part["slots"])) for part, _ in sides if "served" not in part]
        served = [(next(iter(part["slots"])), part["served"]) for part, _ in sides if part.get("served")]
        closing = [
            {"do": "do", "in": "table", "add": add, "say": f"Serve {how}.", "join": True}
            for add, how in (*served, (leads, "with {add} alongside"))
        ]
        # Serving can take several steps, of which the later ones join the first.
        at = len(steps) - 1
        while at and isinstance(step := steps[at], Step) and step.written.get("join") and step.technique != "serve":
            at -= 1
        # What is made at the last moment waits for a bake or a chill, if that is how the form ends.
        serves = any(isinstance(step, Step) and _is_serving(step) for step in steps[at:])
        ending = [*made["last"], *steps[at:]] if serves else [*steps[at:], *made["last"]]
        return [*made["first"], *steps[:at], *made["before serving"], *ending, *self.steps(closing, [])]


def _is_serving(step: Step) -> bool:
    """Whether a step only serves, and can be parted from the one before: "spoon it over" can't."""
    words = str(step.written.get("say", "")).lower()
    return step.technique == "serve" or (not step.written.get("minutes") and "serve" in words and " it " not in words)


def load_form(name: str) -> Form:
    return build_form(name, _interned(_raw_form(name)))


@cache
def extras(form: Form) -> tuple[str, ...]:
    """The parts that can be added to a form as a last resort, and that it doesn't have already."""
    suited = (name for name, kinds in shared("extras").items() if form.family in kinds or form.courses[0] in kinds)
    return tuple(name for name in suited if form.slots.keys().isdisjoint(shared(f"parts/{name}")["slots"]))


@cache
def part_lead(name: str) -> Slot:
    """The slot that a part hangs on."""
    return _slot(*next(iter(shared(f"parts/{name}")["slots"].items())))


@lru_cache(maxsize=32)
def with_sides(name: str, parts: tuple[str, ...]) -> Form:
    raw = _raw_form(name)
    return build_form(name, raw | {"sides": [*raw.get("sides", []), *parts]})


def with_part(form: Form, part: Raw) -> Form:
    """The form with the steps of a part whose foods are already chosen."""
    assembly = _Assembly()
    steps = assembly.fit_in(list(form.steps), [(part, list(assembly.steps(part["steps"], [])))])
    return replace(form, steps=tuple(steps))


def build_form(name: str, data: Raw) -> Form:
    raw = dict(data)
    assembly = _Assembly()
    steps = list(assembly.steps(raw["steps"], []))
    steps = assembly.with_sides(steps, raw.pop("sides", []))
    # The form's own slots come first, because slots are filled in order and parts may depend on them.
    slots = dict.fromkeys(raw["slots"]) | _overlay(assembly.slots, raw["slots"])
    slots |= {key: key for key in SEASONING if key not in slots and key in assembly.words}
    raw.update(
        vars(_heading(name, raw)),
        title=parse_value(raw["title"]),
        pan=tuple(raw["pan"]) if raw.get("pan") else None,
        slots={key: _slot(key, value) for key, value in slots.items()},
        steps=tuple(steps),
        vessels=shared("vessels") | assembly.vessels | raw.get("vessels", {}),
    )
    return Form(**raw)


def form_names() -> list[str]:
    return list(_files())


class _Shelf(Mapping[str, Form]):
    """A request looks into few of the forms, so each is loaded when it is first asked for."""

    def __init__(self) -> None:
        self._load = cache(load_form)

    def __getitem__(self, name: str) -> Form:
        return self._load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_files())

    def __len__(self) -> int:
        return len(_files())


@cache
def forms() -> Mapping[str, Form]:
    return _Shelf()


def _heading(name: str, raw: Raw) -> Heading:
    folder = _files()[name].parent.name if name in _files() else None
    return Heading(
        name=name,
        family=raw["family"],
        courses=tuple(map(Course, raw["courses"])),
        cuisines=tuple(map(intern, raw.get("cuisines", [PLAIN]))),
        aka=tuple(raw.get("aka", ())),
        makeshift=raw.get("makeshift", folder == MAKESHIFT_FOLDER),
        crossover=folder == CROSSOVER_FOLDER,
    )


@cache
def headings() -> Mapping[str, Heading]:
    """Every form's heading, from only those lines of its file. The bot needs no more."""

    @cache
    def read(name: str) -> Raw:
        raw = cast(Raw, parse_yaml("".join(_HEADING.findall(_files()[name].read_text(encoding="utf-8") + "\n"))))
        return read(raw["extends"]) | {"aka": []} | raw if "extends" in raw else raw

    found = {name: _heading(name, read(name)) for name in _files()}
    read.cache_clear()
    return found


@cache
def dish_names() -> Mapping[str, tuple[str, ...]]:
    """The words that ask for a dish, each with its forms. A form's own names outrank those of its family."""
    families = read_yaml(DATA / "families.yaml")
    own: dict[str, list[str]] = defaultdict(list)
    wider: dict[str, list[str]] = defaultdict(list)
    for name, heading in headings().items():
        for word in dict.fromkeys((name.replace("-", " "), *heading.aka)):
            own[word].append(name)
        family = heading.family
        for word in dict.fromkeys((family.replace("_", " "), families[family][0], *heading.courses)):
            wider[word].append(name)
    return {word: tuple(dict.fromkeys(own[word] + wider[word])) for word in [*own, *wider]}
