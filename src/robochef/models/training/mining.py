"""Finding the cooking actions in a recipe's steps, with their times and the oven's temperature."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from robochef.core.datafiles import read_yaml

_TIME = re.compile(r"(?<![\d/.])(\d{1,3})(?: ?(?:-|–|to) ?(\d{1,3}))? ?(?:more )?(min|hour|hr)")
_TEMPERATURE = re.compile(
    r"(?<!\d)(\d{3}) ?(?:°|º|degrees?)? ?([fc])(?:\b|ahrenheit|elsius)|(?<!\d)(\d{3}) ?(?:°|º|deg)"
)
_OVEN_ACTIONS = ("preheat", "bake", "roast")
_OVEN_RANGE = (200, 550)


class Clause(NamedTuple):
    action: str
    # In lower case, up to the next action.
    text: str

    @property
    def minutes(self) -> float | None:
        if not (found := _TIME.search(self.text)):
            return None
        low, high, unit = found.groups()
        return (int(low) + int(high or low)) / 2 * (1 if unit == "min" else 60)

    @property
    def oven(self) -> float | None:
        """In degrees Fahrenheit."""
        if self.action not in _OVEN_ACTIONS or not (found := _TEMPERATURE.search(self.text)):
            return None
        degrees = int(found[1] or found[3])
        fahrenheit = degrees * 9 / 5 + 32 if found[2] == "c" else degrees
        return fahrenheit if _OVEN_RANGE[0] <= fahrenheit <= _OVEN_RANGE[1] else None


@cache
def action_words() -> dict[str, list[str]]:
    words: dict[str, list[str]] = read_yaml(Path(__file__).with_name("actions.yaml"))
    return words


@cache
def _finder() -> tuple[re.Pattern[str], dict[str, str]]:
    """A verb counts where it opens a clause, which keeps out "the cream", "medium heat" and "on top"."""
    actions = {word: action for action, words in action_words().items() for word in words}
    verbs = "|".join(map(re.escape, sorted(actions, key=len, reverse=True)))
    opening = r"(?:[.;:,] | and | then | to an? (?:\w+ )?(?=boil|simmer))(?:\w+ly |now |let (?=[sc]))?"
    return re.compile(rf"{opening}({verbs})\b(?!-)"), actions


def clauses(steps: Sequence[str]) -> list[Clause]:
    pattern, actions = _finder()
    pieces = pattern.split(". " + ". ".join(steps).lower().replace("brown sugar", "sugar"))
    return [Clause(actions[verb], text) for verb, text in zip(pieces[1::2], pieces[2::2], strict=True)]
