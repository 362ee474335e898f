"""Answers to what asks for no cooking: greetings, thanks, help, and questions about a card."""

import re

from robochef.bot.words import doubts
from robochef.bot.words.changes import foods_in, holds
from robochef.bot.words.lexing import Stance
from robochef.bot.words.summary import rule_label
from robochef.bot.words.wish import Wish
from robochef.core.arithmetic.shopping import shopping_list
from robochef.core.errors import Refusal
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions

HELP = (
    'Tell me what you have or fancy: "something quick with chicken and leeks, no dairy, for 2". Then change it: '
    '"make it Italian", "without mushrooms", "swap the chicken for tofu", "for 6", "in metric" or "another". '
    'Or ask "what goes with lamb?", "what can I use instead of eggs?" or "plan 5 dinners", or paste a recipe or a link.'
)
NO_REQUEST = "I found no request for food in that."
_ERRANDS = ("plan", "pairings", "substitute", "swap", "another")
_SETTINGS = ("non_veg", "cuisine", "quick", "fun", "heat", "units", "figure", "unheeded", "unsupported", "rule")
_PREAMBLE = frozenset({"hello", "filler", "comma", "but", "so", "mood", "thanks", "stop"})


def small_talk(wish: Wish, card: Recipe | None) -> str | None:
    """None for a message that asks for more than a word."""
    if not (wish.names_a_dish or wish.is_a_plan or wish.rules) and _asks_for_shopping(wish):
        return _shopping(card)
    first = next((word for word in wish.words if word.kind not in _PREAMBLE), None)
    if card and first and first.kind == "question" and not wish.has(*_ERRANDS, "want", "figure", "units"):
        return _answer(wish, card)
    if wish.rules or wish.has("cant", "harms", *_ERRANDS, *_SETTINGS) or (card and wish.refuses):
        return None
    if any(word.stance is not Stance.WANTED and word.kind != "mood" for word in wish.words):
        return None
    names_food = wish.has("food", "dish", "course")
    if wish.has("thanks"):
        # "Thanks, the mushrooms were great."
        praises = card and all(holds(card, food) for food in wish.foods()) and not wish.has("add", "want", "with")
        if not names_food or (praises and not any(word.text in ("now", "something") for word in wish.words)):
            return "You're welcome. Enjoy!"
    if names_food or wish.has("something") or (card and wish.points_at_a_recipe and not wish.has("help")):
        return None
    if wish.has("unknown") and not wish.has("help"):
        raise Refusal(doubts.question(wish) or " ".join([NO_REQUEST, *doubts.passed_over(wish), HELP]))
    return f"Hello! {HELP}" if wish.has("hello") else HELP


def _asks_for_shopping(wish: Wish) -> bool:
    return bool(re.search(r"\b(?:shopping|grocery) list\b", " ".join(word.text for word in wish.words)))


def _shopping(card: Recipe | None) -> str:
    if not card:
        return 'Every plan ends with its shopping list: try "plan 5 dinners". Or ask for one after a recipe.'
    return "\n".join([f"To buy for {card.title}:", *(f"- {item.text}" for item in shopping_list([card], card.units))])


def _answer(wish: Wish, recipe: Recipe) -> str:
    named = [word.value or word.text for word in wish.words if word.kind in ("diet", "food", "rule", "heat")]
    if not named:
        time = f" takes about {recipe.minutes} minutes and" if recipe.minutes else ""
        return f"I only know what is on the card: it{time} serves {recipe.servings}."
    rules = Restrictions.of(avoid=["spicy" if name in wish.values("heat") else name for name in named])
    foods = foods_in(recipe)
    if found := list(filter(None, map(rules.around(foods).why_not, foods))):
        clashing = "; ".join(found).replace(" is to be avoided", " is listed")
        return f'In that recipe, {clashing}. Say "{rule_label(rules.words[0])}" to change that.'
    if recipe.unknown:
        return "I can't be sure, because I don't know every ingredient of that recipe."
    labels = ", ".join(map(rule_label, rules.words))
    return f"By its list of ingredients: {labels}. Always check the labels of what you buy."
