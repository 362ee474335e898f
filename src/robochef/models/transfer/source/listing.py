"""Tidying a pasted list of ingredients, so that each line is one."""

import re
from collections.abc import Iterator

from robochef.core.lines import parse_line
from robochef.core.naming.matcher import mentions
from robochef.core.naming.words import wordlists, words
from robochef.core.recipe import Ingredient, Recipe
from robochef.models.transfer.source.patter import instructs, pattern

Line = list[Ingredient]

_NEXT_AMOUNT = re.compile(r", (?=\d)")
_COMMA = re.compile(r", (?![^()]{0,80}\))")
_BREAKS_OFF = re.compile(r"(?i)(?:[,;&]|\b(?:or|and|with|into|in|to|of|for|plus))$")
_CARRIES_ON = re.compile(r"(?i)[;(]|(?:or|and|into|such as|preferably|plus)\b")
_MARKS = re.compile(
    r"[®™]|(?<=[Ee]gg) (?=plant)|\*+$|(?<= )-(?=[A-Z][a-z])|,? \(?(?:see (?:note|tip)s?(?: above| below)?"
    r"|recipe follows)\)?"
)
_A_PERSON = r"(?:{} (?:[a-z]\. )?[a-z'-]+|[a-z]+ [a-z]\. [a-z'-]+|.*\b[a-z]{4}\d\d[a-z]\b.*)$"
_A_TOOL = r"[^,(]*\b{}(?:$|,| \(| for | with | soaked)"
_A_PART = re.compile(r"(?i)(?:first|second|third|top|middle|bottom) layer|finishing|to finish")
_A_SIZED_PAN = re.compile(r"(?i)\d[^;]{0,60}\b(?:pans?|dish|tin|plate|molds?|ramekins)\b")
_LONGEST_JOINED = 300


def written_lines(recipe: Recipe) -> list[Line]:
    """The entries of each written line."""
    lines: list[Line] = []
    for entry in recipe.ingredients:
        if entry.continues and lines:
            lines[-1].append(entry)
        else:
            lines.append([entry])
    return lines


def tidy_list(recipe: Recipe) -> tuple[list[Ingredient], list[str]]:
    """The ingredients, and the pans of a stated size that were listed among them."""
    kept: list[Line] = []
    pans = []
    headings: dict[str | None, str] = {}
    lines = [part for line in written_lines(recipe) for part in _parted(line)]
    for at, line in enumerate(lines):
        first = line[0]
        if _is_no_ingredient(line, lines):
            pans += [part.strip(" .") for part in first.text.split(":")[-1].split(";") if _A_SIZED_PAN.search(part)]
        elif _is_a_heading(line, lines[at + 1 : at + 2]):
            headings[first.heading] = first.text.capitalize()
        elif kept and _continues(kept[-1][0], line):
            kept[-1] = parse_line(_joined(kept[-1][0].text, first.text), kept[-1][0].heading)
        else:
            text, heading = _MARKS.sub("", first.text).strip(), headings.get(first.heading, first.heading)
            kept.append(
                line if (text, heading) == (first.text, first.heading) or not text else parse_line(text, heading)
            )
    return [entry for line in kept for entry in line], pans


def _parted(line: Line) -> Iterator[Line]:
    """A list that was pasted as a paragraph hides most of its foods as asides, where no swap would reach them."""
    if len(_NEXT_AMOUNT.findall(line[0].text)) < 3:
        yield line
        return
    texts: list[str] = []
    for part in _COMMA.split(line[0].text):
        if texts and not (part[:1].isdigit() or mentions(part)):
            texts[-1] += f", {part}"
        else:
            texts.append(part)
    yield from (parse_line(text, line[0].heading) for text in texts)


def _is_no_ingredient(line: Line, lines: list[Line]) -> bool:
    """A line stays if it alone names a food that some diet rules out."""
    first = line[0]
    if pattern("not_ingredients").match(first.text):
        elsewhere = {entry.food for other in lines if other is not line for entry in other}
        return all(food.name in elsewhere or not (food.allergens or food.facts) for food, _, _ in mentions(first.text))
    if any(entry.food for entry in line):
        return False
    is_a_person = not first.quantity and pattern("given_names", _A_PERSON).match(first.text)
    return bool(is_a_person or pattern("tools", _A_TOOL).match(first.text)) and not (
        mentions(first.text) or instructs(first.text)
    )


def _is_a_heading(line: Line, following: list[Line]) -> bool:
    text = line[0].text
    if line[0].quantity or not following or following[0][0].text.isupper() or not following[0][0].quantity:
        return False
    is_a_part = text.isupper() and re.search(r"(?:SYRUP|SAUCE|LAYER|MIXTURE|CAKE|PASTRY|SALAD)$", text)
    return bool(_A_PART.fullmatch(text) or (is_a_part and not all(entry.food for entry in line)))


def _continues(last: Ingredient, line: Line) -> bool:
    """Meal-Master wraps a line at 28 characters."""
    first = line[0]
    if first.heading != last.heading or len(last.text) + len(first.text) > _LONGEST_JOINED:
        return False
    if last.text.count("(") > last.text.count(")") and first.text.count(")") > first.text.count("("):
        return True
    if first.text.startswith(";"):
        return not first.food or bool(_BREAKS_OFF.search(last.text) or _CARRIES_ON.match(first.text, 1))
    if first.quantity:
        return False
    if _BREAKS_OFF.search(last.text):
        return not first.food or last.text[-1].isalpha()
    if first.food:
        return (not last.food and _is_only_manner(last.text)) or first.text.lower().startswith("or ")
    return bool(_CARRIES_ON.match(first.text)) or _is_only_manner(first.text)


def _is_only_manner(text: str) -> bool:
    """Such as "Seeded and thinly sliced", or "1 c Peeled, chopped" with its food on the next line."""
    said = [word for word in words(text) if len(word) > 3 and word.isalpha()]
    manners = wordlists().preparation
    return all(word in manners or word.endswith("ly") or word in ("taste", "strips", "thin", "pieces") for word in said)


def _joined(first: str, second: str) -> str:
    second = second.lstrip("; ")
    is_whole = parse_line(first)[0].food and not (
        _BREAKS_OFF.search(first) or second.startswith("(") or first.endswith("ly") or first[-1].isdigit()
    )
    second = second if second[:2].isupper() else second[:1].lower() + second[1:]
    return f"{first}{',' if is_whole and first.count('(') == first.count(')') else ''} {second}"
