"""From what someone typed to a typed request, or to a question. Discord and the terminal share it."""

from typing import NamedTuple

from robochef.bot.words import doubts
from robochef.bot.words.changes import change
from robochef.bot.words.pastes import LINK, split_source
from robochef.bot.words.routing import route
from robochef.bot.words.smalltalk import small_talk
from robochef.bot.words.summary import summarise
from robochef.bot.words.wish import Wish
from robochef.core.errors import Refusal
from robochef.core.recipe import Recipe
from robochef.core.requests import Request, parse_request
from robochef.core.restrictions import Restrictions

# Discord's longest message. A pasted recipe may be longer.
MAX_LENGTH = 4000
TOO_LONG = f"I found no recipe in that, and it is too long for a request: the limit is {MAX_LENGTH:,} characters."
NO_RULES = Restrictions()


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
        return Reply(TOO_LONG, unmet=True)
    if LINK.search(said):
        return Reply("Send me one link or recipe at a time.", unmet=True)
    origin, card = last or (None, None)
    lasting = NO_RULES
    try:
        wish = Wish.read(said)
        lasting, rules = wish.lasting, wish.rules | standing
        if not source and (answer := small_talk(wish, card)):
            return Reply(answer, lasting=lasting)
        if question := doubts.question(wish):
            raise Refusal(question)
        fields, follows = (change(wish, rules, source, None), False) if source else route(wish, rules, origin, card)
        request = parse_request(fields)
    except Refusal as refusal:
        return Reply(str(refusal), True, lasting)
    summary = summarise(request, wish, rules, follows)
    return Understood(request, " ".join([summary, *wish.notes, *doubts.passed_over(wish)]), follows, lasting)
