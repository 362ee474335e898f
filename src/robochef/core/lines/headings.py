"""Reading a list of ingredient lines, some of which may be headings."""

import re
from collections.abc import Iterable

from robochef.core.lines.line import parse_line
from robochef.core.naming.words import words
from robochef.core.recipe import Ingredient

_LONGEST_HEADING = 80
_DECORATION = " \t-–—=*_#~<>[]"
_RULED = re.compile(r"#{1,6}\s|-{2,}.*-{2,}$|={2,}.*={2,}$")
_FOR = re.compile(r"(?:ingredients )?(?:for|to) ", re.IGNORECASE)
_SECTION = re.compile(
    r"(?:(?:the|dry|wet|other|main|special|additional|optional) )*"
    r"(?:accompaniments?|assembl[ey]|base|batter|coating|crust|dough|dressing|equipment|filling|finish|frosting"
    r"|garnish(?:es)?|glaze|icing|ingredients|marinade|optional|rub|sauce|serve|serving|streusel|tempering|toppings?)"
)


def heading(line: str) -> str | None:
    """The heading that a line is, such as "For the sauce", or None if it is or might be an ingredient."""
    line = line.strip()
    text = line.strip(_DECORATION)
    title = text.rstrip(":" + _DECORATION)
    if not title or len(title) > _LONGEST_HEADING or ":" in title or (title[0].isdigit() and not text.endswith(":")):
        return None
    if text.endswith(":") or _RULED.match(line):
        entry = parse_line(title)[0]
        return None if entry.quantity and entry.food else title
    tokens = words(title)
    if _FOR.match(title):
        # "For the chicken" is a heading, but "For garnish, chopped peanuts" is an ingredient.
        names_an_ingredient = not {",", "-", "("}.isdisjoint(tokens) or (tokens[1:2] != ["the"] and len(tokens) > 2)
        return None if names_an_ingredient and any(entry.food for entry in parse_line(title)) else title
    return title if _SECTION.fullmatch(" ".join(tokens)) else None


def parse_lines(lines: Iterable[str]) -> list[Ingredient]:
    """The entries of all the lines, each under its heading. One with nothing under it is read as an ingredient."""
    entries: list[Ingredient] = []
    current: str | None = None
    waiting: str | None = None
    for line in lines:
        if not line.strip(_DECORATION + "\r\n"):
            continue
        if title := heading(line):
            entries += _named_foods(waiting)
            current, waiting = title, line
        else:
            entries += parse_line(line, current)
            waiting = None
    return entries + _named_foods(waiting)


def _named_foods(line: str | None) -> list[Ingredient]:
    entries = parse_line(line) if line else []
    return entries if any(entry.food for entry in entries) else []
