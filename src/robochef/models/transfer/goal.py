"""Understanding the style that someone asks for."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from robochef.core.errors import Refusal
from robochef.core.naming.spelling import closest, quoted
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Allergen, Cuisine, Diet
from robochef.models.transfer.cuisine.palettes import cuisine_words

MOST_CUISINES = 3
_NUDGE = re.compile(r"\b(?:more|slightly|hint|touch|twist|accent|little|bit|ish)\b")
# "Make it spicy" and "more garlic" must not be taken as asking for less.
_EXCLUDES = re.compile(
    r"\b(?:no|not|non|without|free|avoid|allerg\w+|intoleran\w+|hold|mild|\w+less|gf|df|jain|veg\w*)\b"
)
_DIETS = frozenset({*Diet, *Allergen, "halal", "kosher", "kosher_meat", "coeliac", "lactose"})
_FILLER = re.compile(
    r"\b(?:make|it|this|into|a|an|the|of|with|and|meets|x|more|slightly|hint|touch|twist|accent|little|bit|ish|style"
    r"|fusion|inspired|food|cuisine|cooking|please|half|much|version)\b|[^\w ]"
)


@dataclass(frozen=True)
class Goal:
    cuisines: tuple[Cuisine, ...]
    # Add to the dish's own style, and take nothing away: "a bit more Thai".
    nudge: bool
    rules: Restrictions

    @property
    def label(self) -> str:
        return "-".join(cuisine.label for cuisine in self.cuisines)


@cache
def _pattern() -> re.Pattern[str]:
    """ "No French beans" and "Thai basil-free" name foods, and no cuisine."""
    return re.compile(rf"(?<!no )(?<!without )\b(?:{'|'.join(sorted(cuisine_words(), key=len, reverse=True))})\b")


def read_goal(style: str) -> Goal:
    """A cuisine, a blend, a diet or an exclusion, or several of these: "vegan Indo-Chinese"."""
    text = " ".join(re.sub(r"[-_–—]", " ", style.lower()).split())
    if not text:
        raise Refusal("Name a style: a cuisine such as Italian, or a diet such as vegan.")
    words = cuisine_words()
    cuisines = tuple(dict.fromkeys(words[word] for word in _pattern().findall(text)))
    if len(cuisines) > MOST_CUISINES:
        raise Refusal(f"I can blend at most {MOST_CUISINES} cuisines in one dish.")
    rest = " ".join(_FILLER.sub(" ", _pattern().sub(" ", text)).split())
    if cuisines and not rest:
        return Goal(cuisines, bool(_NUDGE.search(text)), Restrictions())
    for attempt in [rest] if cuisines else [style, rest]:
        with suppress(Refusal):
            if rules := Restrictions.of(avoid=[attempt]):
                break
    else:
        raise Refusal(_not_understood(style, rest))
    if not (_EXCLUDES.search(text) or set(rules.words) <= _DIETS):
        raise Refusal(
            f"I can change a dish's cuisine or take something out of it. To take that out, say {quoted(f'no {rest}')}."
        )
    return Goal(cuisines, bool(cuisines and _NUDGE.search(text)), rules)


def _not_understood(style: str, rest: str) -> str:
    words = cuisine_words()
    near = closest(rest, words) if rest else None
    hint = f"Did you mean {words[near].label}?" if near else f"I cook {', '.join(c.label for c in Cuisine)}."
    return f"I don't know {quoted(style)} as a cuisine, a diet or a food to leave out. {hint}"
