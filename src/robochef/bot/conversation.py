"""From what someone typed to a typed request, or to a question. Discord and the terminal share it."""

from typing import NamedTuple

from robochef.core.errors import Refusal
from robochef.core.kitchen.forms import dish_names
from robochef.core.naming.seeds import read_seeds
from robochef.core.recipe import Recipe
from robochef.core.requests import Request, parse_request


class Turn(NamedTuple):
    request: Request | None
    recipe: Recipe | None


class Understood(NamedTuple):
    request: Request
    summary: str


class Reply(NamedTuple):
    text: str


def understand(text: str, last: Turn | None) -> Understood | Reply:
    try:
        read_seeds([text], dish_names())
        return Understood(parse_request({"ingredients": text}), f"A recipe with {text}")
    except Refusal as refusal:
        return Reply(str(refusal))
