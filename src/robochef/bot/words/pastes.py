"""Parting a link or a pasted recipe from what is said about it."""

import re

from robochef.bot.words.lexing import Stance
from robochef.bot.words.wish import Wish
from robochef.core.lines.numbers import GLYPHS

LINK = re.compile(r"(?:https?://|www\.)[^\s<>]*[^\s<>.,;:!?)]", re.IGNORECASE)
# What is typed before or after a recipe is no longer than this, in lines and in characters a line.
MOST_LINES, LONGEST_LINE = 3, 400
_SAMPLE = 20_000
_STRUCTURED = re.compile(
    r"^[ \t]*(?:[{<](?![@#:]|a:|https?:)|\[\s?[{\n]|```|MMMMM|-----)|@[a-z ]{1,40}\{", re.MULTILINE
)
_AMOUNT = re.compile(rf"(?:^|[,:] )[ \t*•▢-]{{0,8}}[\d{GLYPHS}]", re.MULTILINE)
_HEADING = re.compile(r"^\W{0,5}(?:method|directions|instructions|steps|preparation)\b", re.IGNORECASE | re.MULTILINE)
_MEASURE = re.compile(rf"[\d{GLYPHS}] ?(?:cups?|tbsp|tsp|tablespoons?|teaspoons?)\b", re.IGNORECASE)
_STEP = re.compile(
    r"(?:^|[.:] )\W{0,3}(?:\d{1,2}\W{1,2})?(?:preheat|heat|mix|whisk|stir|combine|bake|fry|boil|simmer|beat|melt"
    r"|chop|rub|toss|blend|roast|season|place|pour|saute|brown|cook the|bring|put the|cream the|grill)\b",
    re.IGNORECASE | re.MULTILINE,
)
_FACT = re.compile(
    r"\W*(?:serves|servings|makes|yields?|cuisine|course|category|diet|tags|notes?|contains|allergens)\b",
    re.IGNORECASE,
)


def split_source(text: str) -> tuple[str, str | None]:
    """What was said, and the recipe or link that it was said of, if there is one."""
    if not _is_a_recipe(text[:_SAMPLE]):
        link = LINK.search(text)
        return (f"{text[: link.start()]} this {text[link.end() :]}", link[0]) if link else (text, None)
    lines = text.strip().split("\n")
    head, colon, rest = lines[0].partition(": ")
    if colon and _instructs(head, first=True):
        lines[:1] = [head, rest]
    said = []
    for edge in (0, -1):
        for _ in range(MOST_LINES):
            if len(lines) > 1 and (not lines[edge].strip() or _instructs(lines[edge], first=edge == 0)):
                said.append(lines.pop(edge))
    return ". ".join(said), "\n".join(lines)


def _is_a_recipe(text: str) -> bool:
    """A list of what is in the fridge may have amounts too, but it has no method and no spoonfuls."""
    if _STRUCTURED.search(text) or _HEADING.search(text.partition("\n")[2]):
        return True
    return len(_AMOUNT.findall(text)) >= 2 and bool(_STEP.search(text) or len(_MEASURE.findall(text)) >= 2)


def _instructs(line: str, first: bool) -> bool:
    """Whether a line at the edge of a paste is said to us. "Vegan chili" is a title, and "Serve it hot" a step."""
    if (
        len(line) > LONGEST_LINE
        or _FACT.match(line)
        or _AMOUNT.match(line)
        or _STEP.match(line)
        or _STRUCTURED.match(line)
    ):
        return False
    wish = Wish.read(line)
    if (wish.has("cant", "please", "want") and first) or any(word.text.startswith("allergic") for word in wish.words):
        return True
    figures = wish.figures
    asks = (
        wish.rules or wish.has("cuisine", "units") or figures.servings or figures.factor or wish.things(Stance.REPLACED)
    )
    is_bare = not (wish.has("unknown") or wish.names_a_dish)
    return bool(asks and (is_bare or wish.has("please", "want") or (first and wish.has("it", "swap"))))
