"""Batch rows from a plain list: each line is some foods, a link, or a wish such as "20 ideas with pumpkin"."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from robochef.core.prose import COUNTING_WORDS
from robochef.core.terms import Course, Cuisine, Fun

_BULLET = re.compile(r"(?:[-*•–]|\d{1,6}[.)])\s+")
# "One pot meals" asks for no number of them.
_COUNTS = [word for word in COUNTING_WORDS if word != "one"]
_WISH = re.compile(
    rf"(?:give me |make )?(?P<count>\d[\d,]{{0,8}}|{'|'.join(_COUNTS)}) (?P<kinds>(?:\S+ ){{0,6}}?)"
    r"(?P<noun>ideas?|recipes?|dishes|meals|dinners|lunches|mains|starters|snacks|"
    rf"(?:{'|'.join(Course)})s)\b(?: ideas| recipes| dishes)?(?: (?:with|using|for|from))?(?P<foods>.*)",
    re.IGNORECASE,
)
_WITHOUT = re.compile(r"\b(?:(?:but|and) )?(?:without|no)\b", re.IGNORECASE)


def read(lines: list[str]) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(lines, 1):
        text = " ".join(line.replace("\t", ",").split()).strip(',; "')
        if bullet := _BULLET.match(text):
            text = text[bullet.end() :]
        if not text or text.startswith("#"):
            continue
        if re.match(r"https?://", text):
            yield number, {"kind": "read", "recipe": text}
        elif wish := _WISH.fullmatch(text.rstrip(".!")):
            count = wish["count"].lower()
            fields = _foods(wish["foods"]) | _kinds(wish["kinds"], wish["noun"])
            for idea in range(COUNTING_WORDS.get(count) or int(count.replace(",", ""))):
                yield number, fields | {"idea": idea}
        else:
            yield number, _foods(text)


def _foods(text: str) -> dict[str, Any]:
    wanted, *unwanted = _WITHOUT.split(text.replace('"', ""))
    return {"ingredients": wanted, "avoid": [part for words in unwanted for part in re.split(r" (?:and|n?or) ", words)]}


def _kinds(words: str, noun: str) -> dict[str, Any]:
    """The words before the noun. One that is no cuisine, course or mood is read as a diet, and refused if it is not."""
    fields: dict[str, Any] = {"diet": []}
    with suppress(ValueError):
        fields["course"] = Course(re.sub(r"(?<=ch)es$|s$", "", noun.lower()))
    for word in re.findall(r"middle eastern|no \S+|\S+ free|[^\s,]+", words.lower()):
        for name, terms in (("cuisine", Cuisine), ("course", Course), ("fun", Fun)):
            with suppress(ValueError):
                fields[name] = terms(word)
                break
        else:
            if word not in ("and", "different", "new", "more", "good", "easy"):
                fields["diet"].append(word)
    return fields


def is_wish(text: str) -> bool:
    return bool(_WISH.fullmatch(text.strip()))
