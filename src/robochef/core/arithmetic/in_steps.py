"""Scaling and converting the amounts inside a step. Times, pans and what goes into each piece stay as they are."""

import re
from collections.abc import Sequence
from dataclasses import replace

from robochef.core.arithmetic.conditions import convert_conditions
from robochef.core.arithmetic.restating import Edit, Restater, apply_edits, join_parts, system_of
from robochef.core.lexicon import Food
from robochef.core.lines.amounts import Amount as Written
from robochef.core.lines.amounts import find_amounts
from robochef.core.naming.matcher import Mention, mentions

_SENTENCE_BREAK = re.compile(
    r"(?<=[.;!?])(?<!tsp\.)(?<!tbsp\.)(?<!Tbs\.)(?<!oz\.)(?<!lb\.)(?<! c\.)(?= )", re.IGNORECASE
)
_CLAUSE_BREAK = re.compile(r", | then | and (?=(?:cook|bake|fry|stir|mix|simmer|sear|brown|season|beat|whisk)\b)")
_EACH = re.compile(
    r"\b(?:each|every|per|apiece|at a time)\b(?! (?:side|other|addition|time|batch|end|of\b|\d+ (?:min|sec)))",
    re.IGNORECASE,
)
_EQUIPMENT = re.compile(
    r"\.? (?:[\w-]+ ){0,2}?(?:pan|pot|saucepan|skillet|dish|casserole|oven|bowl|mou?ld|tin|jar|jug|ramekin|cooker|scoop"
    r"|measure|measuring|container|ladle|capacity|glass|can|portion|ball|mound|dollop|size)(?:e?s|d)?\b"
)
_BULK = re.compile(r" (?:of )?(?:the )?(?:\w+ )?(?:batter|dough|filling|mixture)\b")
_PORTIONING = re.compile(r"\b(?:drop|scoop|pour|ladle|spoon|roll|shape|place|put|form)\b", re.IGNORECASE)
_SETTING_ASIDE = re.compile(r"\b(?:reserv|aside|remaining|rest\b|all but)", re.IGNORECASE)
_SHAPES = (
    "balls?|meatballs?|patt(?:y|ies)|burgers?|portions?|servings?|wells?|hollows?|skewers?|squares?|bars?|rounds?|mounds?"
    "|biscuits?|cookies?|muffins?(?: cups?)?|cupcakes?|scones?|pancakes?|fritters?|cakes|rolls?|dumplings?|tacos?"
    "|liners?"
)
_SHAPED = re.compile(rf" (?:(?!(?:in|into|to|on|of|per|for|the)\b)[a-z-]+ ){{0,4}}?({_SHAPES})\b")
_TIN_CUPS = re.compile(r" cups (?:of|in) (?:a|the) (?:[\w-]+ ){0,2}(?:muffin|cupcake)")
_DISHED = re.compile(r" (?:\w+ ){0,2}?(bowls?|plates?|glass(?:es)?|ramekins?|mugs?|dishes|jars?|pieces?|wedges?)\b")
_DIVIDING = re.compile(r"\b(?:divid|among|ladle|spoon|pour|strain|dough)", re.IGNORECASE)
# What may stand between an amount and its food: "2 tablespoons of the melted butter".
_LEADS_TO_FOOD = re.compile(r"\.?(?: ?\([^()]{0,20}\))? (?:(?:of|the|more|remaining|each) ){0,3}(?:[\w-]+ ){0,2}")
_NOT_A_DESCRIPTION = re.compile(
    r"\b(?:in|into|to|on|with|and|or|over|for|at|from|times?|batches|parts?|layers?|sides?)\b"
)
_NUTRITION = re.compile(r"\b(?:calories|kcal|cholesterol|carbohydrates?)\b", re.IGNORECASE)
_REACH = 120


def restate_step(step: str, foods: Sequence[Food], restater: Restater) -> str:
    """`foods` are the recipe's own, which say what "the oil" is."""
    sentences = (_restate_sentence(sentence, foods, restater) for sentence in _SENTENCE_BREAK.split(step))
    return convert_conditions("".join(sentences), restater.units)


def _restate_sentence(text: str, foods: Sequence[Food], restater: Restater) -> str:
    if _NUTRITION.search(text):
        return text
    amounts = join_parts(text, [amount for amount in find_amounts(text) if not amount.is_length])
    edits: list[Edit] = []
    for index, written in enumerate(amounts):
        mention = _food_after(text, written, foods)
        before = text[max(0, written.start - _REACH) : written.start]
        after = text[written.end : written.end + _REACH]
        fixed = _is_for_each(text, before, after, mention is not None)
        if _TIN_CUPS.match(text, written.number_end):
            edits += restater.count(text, written, None, whole=True)
        elif written.measured:
            equipment = _EQUIPMENT.match(after)
            vessel = text[written.number_end] == "-" or (equipment and not _NOT_A_DESCRIPTION.search(equipment[0]))
            if re.match(r" (?:\w+ )?(?:muffin|cupcake)", after):
                continue
            own = replace(restater, factor=1) if fixed or vessel else restater
            if _is_given_twice(text, written, amounts[max(0, index - 1) : index + 2]):
                own = replace(own, units=None)
            edits.append(own.measure(text, written, mention.food if mention and not vessel else None))
        elif fixed or _is_a_share(written, after, mention):
            continue
        elif shaped := _SHAPED.match(text, written.number_end) or (
            _DIVIDING.search(before) and _DISHED.match(text, written.number_end)
        ):
            edits += restater.count(
                text[: shaped.end()], replace(written, unit=None, end=written.number_end), None, True
            )
        elif (
            (mention or (written.unit and written.unit.name in ("fillet", "clove", "can")))
            and text[written.number_end] != "-"
            and not before.endswith("into ")
        ):
            edits += restater.count(text, written, mention)[
                : 1 if after.startswith(" of ") and not written.unit else None
            ]
    return apply_edits(text, edits)


def _is_a_share(written: Written, after: str, mention: Mention | None) -> bool:
    """ "1/3 of the batter" is a third whatever the size, but "1/2 onion" is an amount."""
    counted = mention and mention.food.measure == "count" and not after.startswith(" of ")
    return written.quantity < 1 and not written.unit and not counted


def _is_for_each(text: str, before: str, after: str, names_food: bool) -> bool:
    """Whether an amount is for one piece or one helping, of which there will be more or fewer."""
    if re.match(r"\s*(?:for|to (?:make|assemble|form|serve)) each\b", text, re.IGNORECASE):
        return True
    # "1/2 teaspoon each salt and pepper" is an amount of each food.
    rest = after.removeprefix(" each") if names_food else after
    clause = _CLAUSE_BREAK.split(before)[-1] + _CLAUSE_BREAK.split(rest)[0]
    portion = _BULK.match(after) and _PORTIONING.search(before) and not _SETTING_ASIDE.search(before + after)
    return bool(_EACH.search(clause) or portion)


def _is_given_twice(text: str, written: Written, neighbors: Sequence[Written]) -> bool:
    """Whether the same amount stands beside this one in the other system, as in "1 cup (240 ml)"."""
    return any(
        other.measured
        and system_of(other.unit) != system_of(written.unit)
        and text[min(other.end, written.end) : max(other.start, written.start)].strip() in ("(", "/")
        for other in neighbors
    )


def _food_after(text: str, written: Written, foods: Sequence[Food]) -> Mention | None:
    found = mentions(text[written.end : written.end + _REACH // 2])
    if not found:
        return None
    food, start, end = found[0].food, written.end + found[0].start, written.end + found[0].end
    between = text[written.end : start]
    if not _LEADS_TO_FOOD.fullmatch(between) or _NOT_A_DESCRIPTION.search(between):
        return None
    word = text[start:end].lower()
    meant = (own for own in foods if own.is_a(food.name) or word == own.short.lower() or own.name.endswith(word))
    return Mention(food=food if food in foods else next(meant, food), start=start, end=end)
