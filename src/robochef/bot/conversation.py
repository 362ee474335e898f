"""From what someone typed to a typed request, or to a question. Discord and the terminal share it."""

from typing import NamedTuple

from robochef.bot.followups import leading_foods
from robochef.bot.words import changes, doubts, orders
from robochef.bot.words.lexing import Stance
from robochef.bot.words.orders import Fields
from robochef.bot.words.pastes import LINK, split_source
from robochef.bot.words.summary import summarise
from robochef.bot.words.wish import Wish
from robochef.core.errors import Refusal
from robochef.core.recipe import Recipe
from robochef.core.requests import Request, parse_request
from robochef.core.restrictions import Restrictions

# Discord's longest message. A pasted recipe may be longer.
MAX_LENGTH = 4000
NO_RULES = Restrictions()
HELP = (
    'Tell me what you have or fancy: "something quick with chicken and leeks, no dairy, for 2". Then change it: '
    '"make it Italian", "without mushrooms", "swap the chicken for tofu", "for 6", "in metric" or "another". '
    'Or ask "what goes with lamb?", "what can I use instead of eggs?" or "plan 5 dinners", or paste a recipe or a link.'
)
NO_CARD = "There is no recipe to change yet. Ask me for one, or send a recipe or a link with what you want done to it."
_ASKS = ("food", "dish", "course", "non_veg", "cuisine", "quick", "fun", "heat", "units", "figure", "unheeded")
_ASKS += ("something", "plan", "pairings", "substitute", "swap", "another")


class Turn(NamedTuple):
    """The card replied to, or else the last one."""

    request: Request | None
    recipe: Recipe | None


class Understood(NamedTuple):
    request: Request
    summary: str
    # Whether it was made from the turn's recipe.
    follows: bool = False
    # The allergies and kept diets that the message stated.
    lasting: Restrictions = NO_RULES


class Reply(NamedTuple):
    text: str
    # True for a question or a refusal, and False for help or a greeting.
    unmet: bool = False
    lasting: Restrictions = NO_RULES


def understand(text: str, last: Turn | None, standing: Restrictions = NO_RULES) -> Understood | Reply:
    """`standing` holds for every request. Profiles are applied afterwards, by the caller."""
    said, source = split_source(text)
    if len(said) > MAX_LENGTH:
        return Reply(
            f"That is no recipe that I can read, and a request can have {MAX_LENGTH:,} characters at most.", True
        )
    if LINK.search(said):
        return Reply("Send me one link or recipe at a time.", True)
    wish = Wish.read(said)
    origin, card = last or (None, None)
    try:
        if not source and (chat := _small_talk(wish, card)):
            return Reply(chat, lasting=wish.lasting)
        if question := doubts.question(wish):
            raise Refusal(question)
        rules = wish.rules | standing
        fields, follows = (
            (changes.change(wish, rules, source, None), False) if source else _route(wish, rules, origin, card)
        )
        request = parse_request(fields)
    except Refusal as refusal:
        return Reply(str(refusal), True, wish.lasting)
    summary = summarise(request, rules, again=follows and bool(fields.get("unlike")))
    return Understood(request, " ".join([summary, *wish.notes, *doubts.passed_over(wish)]), follows, wish.lasting)


def _small_talk(wish: Wish, card: Recipe | None) -> str | None:
    """The answer to a message that asks for no cooking."""
    first = next(
        (word for word in wish.words if word.kind not in ("hello", "filler", "comma", "but", "so", "mood")), None
    )
    if (
        card
        and first
        and first.kind == "question"
        and not wish.has("substitute", "swap", "pairings", "another", "want")
    ):
        return changes.answer(wish, card)
    stated = any(word.stance is not Stance.WANTED for word in wish.words) or wish.rules or wish.has("cant", "harms")
    if wish.has("thanks") and not (stated or wish.refuses):
        praises = card and all(changes.holds(card, food) for food in wish.foods()) and not wish.has("add", "want")
        others = (kind for kind in _ASKS if not (praises and kind in ("food", "course")) and kind != "something")
        if not wish.has(*others):
            return "You're welcome. Enjoy!"
    if stated or wish.has(*_ASKS, "rule", "unsupported") or (card and wish.refuses):
        return None
    if wish.has("unknown") and not wish.has("help"):
        raise Refusal(doubts.question(wish) or f"I didn't find a request for food in that. {HELP}")
    return f"Hello! {HELP}" if wish.has("hello") else HELP


def _route(wish: Wish, rules: Restrictions, origin: Request | None, card: Recipe | None) -> tuple[Fields, bool]:
    """The request's fields, and whether they come from the card."""
    olds = wish.foods(Stance.REPLACED)
    on_card = card and any(changes.holds(card, food) for food in [*olds, *wish.foods(), *wish.foods(Stance.EXCLUDED)])
    kept = Restrictions.of(avoid=card.restrictions) if card else NO_RULES
    if wish.has("pairings") and not wish.has("course", "dish"):
        about_card = bool(card and not wish.foods())
        return orders.pairings(
            wish, rules | kept if about_card else rules, leading_foods(card) if card else []
        ), about_card
    open_ended = wish.has("substitute") and not (on_card and olds and wish.foods())
    if (open_ended and (olds or not wish.has("food", "another") or wish.rules)) or (
        olds and not on_card and not wish.has("something", "course", "it")
    ):
        fields = orders.substitute(wish, rules)
        return fields | ({"recipe": card} if on_card else {}), bool(on_card)
    if card and _follows(wish, card):
        return changes.change(wish, rules, card, origin), True
    changes_only = not (wish.names_a_dish or wish.has("something", "plan", "quick", "fun", "want") or wish.lasting)
    if (
        changes_only
        and not wish.figures.days
        and (wish.points_at_a_recipe or wish.has("another", "units"))
        and not wish.things(Stance.EXCLUDED)
    ):
        raise Refusal(NO_CARD)
    return orders.recipe(wish, rules), False


def _follows(wish: Wish, card: Recipe) -> bool:
    """Whether the wish is about the card, and not for a new dish."""
    if wish.has("plan") or (wish.figures.days or 0) > 1:
        return False
    if wish.has("instead", "swap", "becomes") and not wish.has("something", "dish", "course"):
        return True
    is_new = any(word.kind == "something" or word.text.startswith(("surprise", "something s")) for word in wish.words)
    if not wish.names_a_dish:
        compares = any(word.text.endswith("er") and word.kind in ("quick", "heat", "fun") for word in wish.words)
        return wish.points_at_a_recipe or wish.has("another") or compares or not is_new
    opening = next(
        word for word in wish.words if word.kind not in ("filler", "comma", "please", "so", "but", "thanks", "stop")
    )
    if opening.kind in ("and", "also") and card.restrictions and not wish.has("add", "with", "want", "course"):
        name = wish.things(Stance.WANTED)[0].text
        raise Refusal(f'Do you want {name} in, or left out as well? Say "add {name}" or "no {name}".')
    if wish.has("another"):
        return not any(word.text.endswith("else") for word in wish.words) and not wish.has("course")
    if is_new:
        return False
    first_food = next(
        index for index, word in enumerate(wish.words) if word.kind in ("food", "dish", "course", "non_veg")
    )
    leads = {word.kind for word in wish.words[:first_food]}
    drops = any(changes.holds(card, food) for food in wish.foods(Stance.EXCLUDED)) and leads & {"not", "cant"}
    refers = "it" in leads or any(
        word.kind == "feeds" and " " in word.text and word.text.startswith("make") for word in wish.words[:first_food]
    )
    adds = "add" in leads or opening.text in ("with", "use", "and", "also", "keep")
    return bool(refers or ((adds or drops) and not wish.has("dish", "course", "only")))
