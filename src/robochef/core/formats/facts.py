"""The facts that stand beside a recipe: its yield, its time, its course and its cuisine."""

import re
from collections.abc import Iterable
from typing import TypeVar

from robochef.core.prose import COUNTING_WORDS
from robochef.core.terms import Term

T = TypeVar("T", bound=Term)

MOST_SERVINGS = 1000
_COUNT = r"(?:about |approx\w*\.? |around |up to )?(\d{1,6})(?:\.0+)?(?: ?(?:-|–|to|or) ?\d+)?"
_EATERS = r"(?:servings?|serving\(s\)|serves|people|persons?|portions?|pax)"
_SERVINGS = re.compile(
    rf"(?:serves|servings?|feeds|for):? {_COUNT}|{_COUNT}(?:\.?$| (?:[\w-]+ )?{_EATERS}(?!\w))", re.IGNORECASE
)
_MAKES = re.compile(r"^(?:makes|yields?):? ", re.IGNORECASE)
_NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(COUNTING_WORDS)})\b", re.IGNORECASE)
_SPAN = re.compile(r"(?<![\d.])(\d{1,5}(?:\.\d+)?)(?: ?(½|1/2))? ?([dhms])", re.IGNORECASE)
_MINUTES_IN = {"d": 1440, "h": 60, "m": 1, "s": 1 / 60}


def read_yield(statements: Iterable[str]) -> tuple[int | None, str | None]:
    """The servings, and what the recipe makes where that is not servings. A yield of nothing says nothing."""
    servings = makes = None
    for statement in statements:
        made = _MAKES.sub("", statement[:200]).strip(" .")
        digits = _NUMBER_WORD.sub(lambda word: str(COUNTING_WORDS[word[0].lower()]), made)
        found = _SERVINGS.match(digits)
        pieces = made.isdigit() and statement.lower().startswith("makes")
        if found and not pieces:
            count = int(found[1] or found[2])
            servings = servings or (count if count <= MOST_SERVINGS else None)
        elif re.search(r"[1-9¼-¾⅐-⅞]", digits) and not re.match(r"1 (?:recipe|batch)|\d+ \d+[. ]", digits.lower()):
            makes = makes or made
    return servings or None, makes


def read_minutes(text: str) -> int | None:
    """A length of time in words ("1 hr 10 mins") or in ISO 8601 ("PT1H10M"). A bare number is minutes."""
    text = text[:100].strip()
    if re.fullmatch(r"\d{1,5}", text):
        return int(text) or None
    spans = _SPAN.findall(text)
    return (
        round(sum((float(count) + 0.5 * bool(half)) * _MINUTES_IN[unit.lower()] for count, half, unit in spans)) or None
    )


def find_term(kind: type[T], tags: str) -> T | None:
    """The first of a publisher's tags that is one of our terms, also as a plural or with "recipes" after it."""
    for tag in re.split(r"[,/;|]", tags[:1000].lower()):
        tag = re.sub(r" (?:inspired|recipes?|cuisine|food|style)$", "", tag.strip())
        for spelling in (tag, tag.removesuffix("s"), tag.removesuffix("es")):
            try:
                return kind(spelling)
            except ValueError:
                continue
    return None
