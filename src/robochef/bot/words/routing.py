"""Which kind of request a wish is, and whether it is about the card before it."""

from itertools import pairwise

from robochef.bot.followups import leading_foods
from robochef.bot.words import changes, orders
from robochef.bot.words.lexing import THINGS, Stance
from robochef.bot.words.orders import Fields
from robochef.bot.words.wish import Wish
from robochef.core.errors import Refusal
from robochef.core.recipe import Recipe
from robochef.core.requests import MealPlanRequest, Request
from robochef.core.restrictions import Restrictions

NO_CARD = "There is no recipe to change yet. Ask me for one, or send a recipe or a link with what you want done to it."
_MARKS = ("make this", "make that", "make it", "surprise", "something s")
_PREAMBLE = frozenset({"filler", "comma", "please", "so", "but", "thanks", "stop", "hello"})


def route(wish: Wish, rules: Restrictions, origin: Request | None, card: Recipe | None) -> tuple[Fields, bool]:
    """The request's fields, and whether they come from the card."""
    named = [*wish.foods(Stance.REPLACED), *wish.foods(), *wish.foods(Stance.EXCLUDED)]
    on_card = bool(card and any(changes.holds(card, food) for food in named))
    inherited = rules | Restrictions.of(avoid=card.restrictions if card else ())
    if wish.has("pairings"):
        if card and all(food.generic for food in wish.foods()) and (wish.has("it") or not wish.has("food", "dish")):
            return orders.pairings(wish, inherited, leading_foods(card)), True
        return orders.pairings(wish, rules), False
    if _asks_for_substitutes(wish, on_card):
        fields = orders.substitute(wish, inherited if on_card else rules)
        return fields | {"recipe": card if on_card else None}, on_card
    if card and _follows(wish, card):
        return changes.change(wish, rules, card, origin), True
    if not card and isinstance(origin, MealPlanRequest) and _follows_a_plan(wish):
        return orders.plan_again(wish, rules, origin), False
    if not card and _needs_a_card(wish):
        raise Refusal(NO_CARD)
    return orders.recipe(wish, rules), False


def _orders_a_swap(wish: Wish) -> bool:
    """As in "swap this for that". "That instead of this" may be only a question, or part of a new wish."""
    verbs = (word for word in wish.words if word.kind in ("swap", "becomes") and not word.text.endswith(("of", "than")))
    return any(verbs) and wish.has("food") and bool(wish.foods(Stance.REPLACED))


def _asks_for_substitutes(wish: Wish, on_card: bool) -> bool:
    olds = wish.foods(Stance.REPLACED)
    if wish.has("substitute"):
        if olds:
            return not (on_card and wish.foods() and not wish.has("dish"))
        # "I have leeks, what can I use?" lacks nothing, and "any alternatives?" names nothing.
        return bool(wish.foods(Stance.EXCLUDED)) or (wish.has("food") and not any(word.cued for word in wish.words))
    is_a_wish = (wish.has("something", "course", "it", "cuisine") and wish.names_a_dish) or any(
        word.is_dish for word in wish.things(Stance.WANTED)
    )
    is_a_question = not {"can i", "could i", "should i", "can we", "could we", "can you"}.isdisjoint(
        wish.values("want")
    )
    if is_a_question and "use" in wish.values("with") and len(wish.foods(Stance.EXCLUDED)) == len(wish.foods()) == 1:
        # "No lemons, can I use vinegar?"
        return not (on_card or is_a_wish)
    return bool(olds) and not (on_card or is_a_wish or (_orders_a_swap(wish) and not is_a_question))


def _needs_a_card(wish: Wish) -> bool:
    if _orders_a_swap(wish):
        return True
    stands_alone = wish.names_a_dish or wish.has("something", "plan", "quick", "fun") or wish.figures.days
    if stands_alone or wish.lasting or wish.things(Stance.EXCLUDED):
        return False
    is_only_a_size = wish.figures.servings and not (wish.rules or wish.has("cuisine", "with", "want") or wish.minutes)
    return bool(wish.points_at_a_recipe or wish.has("another", "units", "substitute") or is_only_a_size)


def _follows_a_plan(wish: Wish) -> bool:
    """Whether it is like "add spinach" or "make it 3 days", and not like "spinach soup" or "plan 3 days"."""
    edits = wish.points_at_a_recipe or wish.has("add", "swap", "instead", "another")
    edits |= any((word.text, after.kind) == ("the", "plan") for word, after in pairwise(wish.words))
    is_new = wish.has("something", "dish", "course") or (wish.has("food", "non_veg", "plan", "fun") and not edits)
    return _needs_a_card(wish) or not is_new


def _follows(wish: Wish, card: Recipe) -> bool:
    """Whether the wish is about the card, and not for a new dish."""
    if wish.is_a_plan:
        return False
    if wish.has("instead", "swap", "becomes") and not wish.has("something", "dish", "course"):
        return True
    # Whichever comes first decides: "make this pasta dish vegan", but "something with pasta in it".
    mark = next((word for word in wish.words if word.kind == "something" or word.text.startswith(_MARKS)), None)
    is_new = bool(mark and not mark.text.startswith("make")) and "add" not in wish.values("add")
    if not wish.names_a_dish:
        compares = any(word.text.endswith("er") and word.kind in ("quick", "heat", "fun") for word in wish.words)
        return wish.points_at_a_recipe or wish.has("another") or compares or not is_new
    if wish.has("another"):
        return not (wish.has("course") or any(word.text.endswith("else") for word in wish.words))
    return not is_new and _edits_with_foods(wish, card)


def _edits_with_foods(wish: Wish, card: Recipe) -> bool:
    """Whether it is like "add spinach" or "make it with beef", and not like "beef and spinach"."""
    first = next(word for word in wish.words if word.kind in THINGS and word.stance is Stance.WANTED)
    leads = wish.words[: wish.words.index(first)]
    opening = next(word for word in wish.words if word.kind not in _PREAMBLE)
    if opening.kind in ("and", "also") and card.restrictions and not wish.has("add", "with", "want", "course"):
        raise Refusal(f'Do you want {first.text} in, or left out as well? Say "add {first.text}" or "no {first.text}".')
    if any(word.kind == "it" or (word.kind == "feeds" and word.text.startswith("make")) for word in leads):
        return True
    drops = any(word.food and word.stance is Stance.EXCLUDED and changes.holds(card, word.food) for word in leads)
    adds = any(word.kind == "add" or word.text == "use" for word in leads) or opening.text in (
        "with",
        "and",
        "also",
        "keep",
    )
    # "How about spinach too?"
    adds |= any(word.kind == "also" for word in wish.words[-2:])
    # "I'd like spinach in it", "turkey, not chicken".
    for word, after in pairwise(wish.words):
        adds |= (word.text, after.text) == ("in", "it")
        drops |= word.text == "not" and bool(after.food and changes.holds(card, after.food)) and len(wish.foods()) == 1
    return (adds or drops) and not wish.has("dish", "course", "only")
