"""One step's words, with its foods and vessels still structured: how they are named depends on the whole plan."""

from dataclasses import dataclass
from typing import Any

from robochef.core.checker.hazards import is_raw_flesh
from robochef.core.kitchen.dish import Dish, Item, Unworkable
from robochef.core.kitchen.form import Step
from robochef.core.kitchen.forms import as_list
from robochef.core.kitchen.selectors import fits, split_list
from robochef.core.kitchen.state import Kitchen
from robochef.core.kitchen.template import Blank, fill, parse
from robochef.core.kitchen.timing import Span

# The fields of a step that list slots.
FOOD_FIELDS = ("add", "fat", "with", "later")
# The modifiers with which a blank speaks of a food without putting it into the step's vessel.
IN_PASSING = frozenset({"ref", "bare", "it", "is", "if"})
# Seasonings, which no cook watches to tell when a dish is done.
_NO_CUE = frozenset(
    {"onion", "aromatic", "scallion", "fresh_chile", "paste", "woody_herb", "seed_spice", "canned_tomato"}
)
# Foods whose own cue is a color, which simmering never gives them.
_BROWNED = frozenset({"tofu", "frying_cheese", "smoked_sausage"})


@dataclass(frozen=True, slots=True, eq=False)
class Mention:
    items: tuple[Item, ...]
    modifiers: tuple[str, ...] = ()

    @property
    def uses(self) -> bool:
        return IN_PASSING.isdisjoint(self.modifiers)


@dataclass(frozen=True, slots=True)
class Vessel:
    name: str


Piece = str | Mention | Vessel


def narrow(items: list[Item], blank: Blank) -> list[Item]:
    """Apply a blank's filters: `=selectors`, `!selectors` and `seed`. A guest goes wherever its host does."""
    kept = _filtered([item for item in items if not item.joins], blank)
    return [item for item in items if item in kept or (item.joins and any(item.slot is one.slot for one in kept))]


def _filtered(items: list[Item], blank: Blank) -> list[Item]:
    for modifier in blank.modifiers:
        if modifier[0] in "=!":
            items = [item for item in items if fits(item.acts_as, split_list(modifier[1:])) == (modifier[0] == "=")]
        elif modifier == "seed":
            items = [item for item in items if item.seeded]
    return items


def scaled_count(dish: Dish, blank: Blank) -> list[Any]:
    """`{12}`: a number of pieces, which follows the servings."""
    return [str(max(1, round(int(blank.names[0]) * dish.factor)))]


class Scene:
    """A step as it applies to one dish."""

    def __init__(self, dish: Dish, step: Step, last_vessel: str, kitchen: Kitchen) -> None:
        self.dish, self.step = dish, step
        self._bound: dict[str, list[Item]] = {}
        for name in FOOD_FIELDS:
            self.bind(name, [item for slot in as_list(dish.settle(step.fields.get(name))) for item in dish.items(slot)])
        self._subject = next((item.acts_as for item in self.foods("add") + self.foods("later")), None)
        self.vessel: str = self.value("in") or last_vessel
        self.sources: list[str] = as_list(self.value("from"))
        self.time = Span.parse(self.value("minutes"))
        self._flags = {"hot": self.vessel in kitchen.hot, "filled": bool(kitchen.contents(self.vessel))}
        # The foods that this step brings to done, slowest first.
        self.cue: list[Item] = []
        # True while more foods are still to go in, when there is nothing yet to wait for.
        self.unfinished = False

    @property
    def idle(self) -> bool:
        """The step exists for the foods that it adds, and the dish has none of them."""
        adds = "add" in self.step.fields or "later" in self.step.fields
        return adds and self._subject is None and not self.sources and not self.value("always")

    def value(self, name: str) -> Any:
        return self.dish.settle(self.step.fields.get(name), self._subject)

    def foods(self, name: str) -> list[Item]:
        return self._bound[name] if name in self._bound else self.dish.items(name)

    def bind(self, name: str, items: list[Item]) -> None:
        self._bound[name] = items

    def speak(self, name: str) -> list[Piece]:
        text = self.value(name)
        pieces = fill(parse(text), self._answer) if text else []
        if pieces is None:
            raise Unworkable(f"a blank is empty in {text!r}")
        return [" ", *pieces] if pieces else []

    def rehearse(self) -> list[Piece]:
        """The step's pieces before its time and cue are known, to see which foods it brings."""

        def answer(blank: Blank) -> list[Piece] | None:
            found = self._answer(blank)
            return [] if found is None and blank.names[0] in {"time", "until", "done"} else found

        return [piece for name in ("before", "say") for piece in fill(parse(self.value(name) or ""), answer) or []]

    def _answer(self, blank: Blank) -> list[Piece] | None:
        name = blank.names[0]
        if name.isdigit():
            return scaled_count(self.dish, blank)
        if name in self._flags:
            return [] if self._flags[name] else None
        if name == "vessel":
            vessel: str | None = blank.modifiers[0] if blank.modifiers else self.vessel
            if vessel == "to":
                vessel = None if self.unfinished else self.value("to")
            return [Vessel(vessel)] if vessel else None
        if name == "time":
            time = self.time.half() if "half" in blank.modifiers else self.time
            return [time.words(exact=self.unfinished or "exact" in blank.modifiers)] if time.high else None
        if name == "done":
            return self._done()
        if name == "until" and self.unfinished:
            return None
        if name in self.step.fields and name not in self._bound:
            text = self.value(name)
            return None if text in (None, False) else fill(parse("" if text is True else str(text)), self._answer)
        items = narrow([item for name in blank.names for item in self.foods(name)], blank)
        if not IN_PASSING.isdisjoint(blank.modifiers):
            items = [item for item in items if not item.joins]
        return [Mention(tuple(dict.fromkeys(items)), blank.modifiers)] if items else None

    def _done(self) -> list[Piece] | None:
        """ "the chicken is cooked through and the potatoes are tender": the raw meat or fish, and the slowest other."""
        told = [item for item in self.cue if item.food.done]
        flesh = [item for item in told if is_raw_flesh(item.food)]
        rest = [item for item in told if item not in flesh and item.food.role not in _NO_CUE]
        # The egg in a coating is set long before the meat is done.
        rest = [item for item in rest if not (flesh and item.food.role == "egg" and not item.slot.star)]
        pieces: list[Piece] = []
        for item in (flesh + rest[:1])[:2]:
            cue = "heated through" if item.food.role in _BROWNED and self.value("heat") == "simmer" else item.food.done
            pieces += [" and ", Mention((item,), ("ref",)), " ", Mention((item,), ("is",)), f" {cue}"]
        return pieces[1:] or None
