"""Deciding the words whose meaning depends on their neighbours."""

from robochef.bot.words.homonyms import drop_homonyms
from robochef.bot.words.lexing import CLAUSE_ENDS, END, THINGS, Word, at
from robochef.core.lines.compounds import plain_words
from robochef.core.naming.matcher import name_index
from robochef.core.naming.words import wordlists

_SIGHT = 7
# What a food can make someone.
_STATES = frozenset({"unknown", "filler", "mood", "bridge", "against"})
_HAS_BEEN = frozenset({"has", "is", "was", "been", "sucks", "sucked"})
_BEFORE_A_VEGETABLE = frozenset({"and", "or", "with", "not", "any", "plain", "add", "swap"})


def settle(found: list[Word]) -> None:
    for index in range(len(found)):
        _settle(found, index)
    _doubt_loose_adjectives(found)
    drop_homonyms(found)


def _lead(found: list[Word], index: int) -> set[str]:
    return {word.text for word in found[max(0, index - 3) : index]}


def _is_a_drink(found: list[Word], index: int) -> bool:
    """As in "a cold drink" and "mango drink", and not in "I can't drink milk"."""
    before, after = at(found, index - 1), at(found, index + 1)
    is_described = before is END or before.kind in ("food", "cuisine", "diet", "free", "quick", "fun", "article")
    is_described |= before.kind in CLAUSE_ENDS and after.kind == "feeds"
    return after.kind not in THINGS and bool(is_described or {"a", "an", "cold", "hot", "summer"} & _lead(found, index))


def _is_no_plan(found: list[Word], index: int) -> bool:
    """As in "no meat this week" and "my week was long"."""
    if at(found, index + 1).text in _HAS_BEEN:
        return True
    near = found[max(0, index - _SIGHT) : index + _SIGHT]
    is_one_meal = at(found, index - 1).food or any(word.is_dish and word.kind != "course" for word in near)
    return found[index].text == "this week" and bool(is_one_meal) and not any(word.kind == "days" for word in near)


def _offers_a_food(found: list[Word], index: int) -> bool:
    """As in "no buttermilk, will yogurt do?"."""
    lacks = any(word.kind == "not" for word in found[max(0, index - _SIGHT) : index])
    return lacks and bool(at(found, index - 1).food) and at(found, index - 2).text in ("will", "would", "does", "could")


def _settle(found: list[Word], index: int) -> None:
    word, before, after = found[index], at(found, index - 1), at(found, index + 1)
    if word.kind == "vegetable":
        is_food = (
            before.kind in _BEFORE_A_VEGETABLE
            or before.text in ("of", "the", "that")
            or before.text.endswith(" of")
            or (before.food and after.kind not in THINGS)
        )
        if is_food and after.kind not in ("course", "something"):
            word.kind, word.text, word.food = "food", "vegetables", name_index().food("vegetables")
        else:
            word.kind, word.value = "diet", "vegetarian"
    elif (word.kind == "units" and before.kind == "number" and word.text in plain_words()) or (
        word.kind in ("fun", "factor") and word.text in ("wild", "double") and after.food
    ):
        word.kind = "plain"
    elif word.text == "yes" and before.kind in CLAUSE_ENDS and after.food:
        word.kind = "want"
    elif word.text in ("nope", "nah") and before.text in ("?", ":", "-") and at(found, index - 2).kind in THINGS:
        # "Tomatoes? Nope."
        before.kind, word.kind = "bridge", "against"
    elif word.text in ("nope", "nah") and before.kind in THINGS:
        word.kind = "against"
    elif word.text == "week" and before.kind == "plan":
        word.kind, word.value = "period", "7"
    elif word.text == "chile" and before.text == "my":
        word.kind, word.text, word.food = "dish", "chili", None
    elif word.text == "too" and before.text == "for":
        word.kind, word.value = "number", "2"
    elif word.kind == "period" and _is_no_plan(found, index):
        word.kind = "filler"
    elif word.text in ("do", "work") and after.kind in CLAUSE_ENDS and _offers_a_food(found, index):
        found[index - 2].kind, word.kind, word.text = "want", "substitute", "what works"
    elif word.text == "safe" and before.kind in THINGS:
        word.kind = "free"
    elif word.text.endswith(("too many", "too much")) and (before.kind in ("with", "want")):
        word.kind = "article"
    elif word.text in ("make me", "give me", "make us", "give us") and before.food and after.kind in _STATES:
        # "Mushrooms make me gag."
        word.kind = "harms"
    elif word.kind == "unknown" and before.kind == "rule" and after.text in ("me", "my", "him", "his", "her", "us"):
        # "Gluten wrecks me" can't be a wish.
        word.kind = "harms"
    elif word.text == "to" and before.food and "prefer" in _lead(found, index):
        word.kind, word.text = "swap", "rather than"
    elif word.text == "go" and before.food and "can" in _lead(found, index):
        # "Can the garlic go?"
        word.kind = "against"
    elif word.text in ("drink", "drinks") and _is_a_drink(found, index):
        word.kind, word.value = "course", "drink"
    elif word.text == "bars" and after.food:
        # "Anything bar fish", where "bar" was taken for the dish.
        word.kind, word.food = "except", None
    elif word.text == "gf" and before.text == "my":
        word.kind = "filler"
    elif word.kind == "course" and word.value == "sauce" and before.food:
        # "Oyster sauce" is known whole. An unknown one is a dish in a sauce, and no wish for a sauce alone.
        word.kind = "filler"
    elif word.text in ("clove", "cloves") and (before.food or after.text in ("of", "garlic")):
        word.kind = "plain" if "garlic" in (before.text, after.text, at(found, index + 2).text) else word.kind
    elif word.kind == "dish" and word.text in wordlists().harmless and after.food and before.kind in ("not", "cant"):
        word.kind = "plain"


def _doubt_loose_adjectives(found: list[Word]) -> None:
    """The words of an ingredient line are harmless beside a food or a number. Alone, "plastic" is not."""
    anchored: set[Word] = set()
    for run in (found, found[::-1]):
        near = False
        for word in run:
            if word.kind == "plain" and near:
                anchored.add(word)
            elif word.kind not in ("plain", "article", "filler", "bridge"):
                near = word.kind in THINGS or word.kind == "number"
    for word in found:
        if word.kind == "plain" and word not in anchored:
            word.kind = "unknown"
