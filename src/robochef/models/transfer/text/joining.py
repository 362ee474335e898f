"""Writing more foods into a list that a sentence of the method already puts in."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from robochef.core.lexicon import Food
from robochef.models.style.jobs import job
from robochef.models.transfer.savory.flow import Act
from robochef.models.transfer.text.clauses import with_items
from robochef.models.transfer.text.method_text import THE_REST, MethodText, is_damp, is_wet
from robochef.models.transfer.text.references import Reference
from robochef.models.transfer.text.steps import PREPARING, SERVING

MIXES = re.compile(
    r"(?i)\b(?:add|stir|mix|combine|whisk|toss|blend|beat|place|put|pulse|process|pur[eé]e|shake|fold|mash|pour in)\b"
    r"|^Dress\b"
)
PUTS_IN = re.compile(rf"{MIXES.pattern}|\b(?:season|sprinkle|rub|saut[eé]|fry|cook|marinate)\b")
_LIST_ENDS = re.compile(
    r"[.,;]|$| [–—]| \((?=reserve|if |optional|about)| (?:and|to|in|into|until|for|with|over|then|together|well)\b"
)
# A list after one of these is where foods go, a sign of doneness, or something that stays on top or is kept out.
_NOT_PUT_IN = re.compile(
    r"(?i)\b(?:to|into|onto|over|on|of|from|enough|around|excess)(?: all| both sides of)? $"
    r"|\b(?:until|once|when)\b[^,;]*$"
    r"|\b(?:except|drizzle|garnish|top|brush|reserve|remove|transfer|heat|melt)\b"
    r"(?:(?!\b(?:add|stir|cook|saut|combine|mix|whisk|place|toss)).)*$"
)
_POWDERS = ("salt", "pepper", "chile_powder", "sugar", "flour", "crumb", "cornmeal", "starch", "leavener")
_A_SHARE = re.compile(r"(?i)\b(?:half|some|\d/\d)(?: of)? (?:the|your) $")
_ELSEWHERE = re.compile(r"(?i)^if |\bto taste\b|\bdust|\bgrease|\bknead|\bstiff\b|\byeast\b|\bgrinder\b|\bspice mill\b")


def _open_list(method: MethodText, said: str, roles: Sequence[str]) -> list[Reference] | None:
    """A list of the sentence that is put in, and that holds a food in one of the roles."""
    if PREPARING.match(said) or _ELSEWHERE.search(said):
        return None
    for run in method.finder.runs(said):
        before = said[: run[0].start]
        is_open = PUTS_IN.search(before) and not (
            _NOT_PUT_IN.search(before) or SERVING.search(before.replace("serving bowl", ""))
        )
        is_alike = any(food.role in roles for reference in run for food in reference.meant)
        is_a_share = len(run) == 1 and _A_SHARE.search(run[0].lead)
        if is_open and is_alike and not is_a_share and _LIST_ENDS.match(said, run[-1].end):
            return run
    return None


def _items(said: str, run: Sequence[Reference]) -> list[str]:
    """ "Butter or margarine" is one item."""
    items = [run[0].text]
    for before, reference in pairwise(run):
        gap = said[before.end : reference.start]
        items.append(items.pop() + gap + reference.text if " or " in gap or "/" in gap else reference.text)
    return items


def _is_a_dry_mix(act: Act) -> bool:
    """A bowl of spices or flour, which is sprinkled or dipped into later."""
    held = {food for other in act.vessel.acts if other.number <= act.number + 1 for food in other.foods}
    is_dry = all(food.role in _POWDERS or job(food) == "spice" for food in act.foods)
    return is_dry and not act.is_warm and not any(is_wet(food) and food.role != "butter" for food in held)


def with_the_rest(method: MethodText, acts: Iterable[Act], foods: list[Food]) -> list[Food]:
    """Name the foods in a sentence that takes "everything else". Returns them if there is none."""
    for act in acts if foods else ():
        if (found := THE_REST.search(act.text)) and not found[0].endswith(")"):
            before = act.text[: found.end()] + " of the ingredients" * found[0].endswith("the rest")
            act.text = f"{before} (including {method.the(foods)}){act.text[found.end() :]}"
            return []
    return foods


def join(method: MethodText, acts: Iterable[Act], foods: list[Food], *choices: Sequence[str]) -> list[Food]:
    """Put the foods beside one in the first choice of roles that a sentence has. Returns them if none has any."""
    is_clumping = any(map(is_damp, foods))
    acts = [act for act in acts if foods and not (is_clumping and _is_a_dry_mix(act))]
    for roles in choices:
        for act in acts:
            if run := _open_list(method, act.text, roles):
                new = [method.name(food) for food in foods]
                new[0] = new[0] if run[-1].lead.lower() in ("", "the ", "your ") else f"the {new[0]}"
                # A remark in brackets stays with the food that it is about.
                items = _items(act.text, run)
                at = len(items) - (len(items) > 1 and act.text.startswith(" (", run[-1].end))
                act.text = with_items(act.text, run[0].start, run[-1].end, [*items[:at], *new, *items[at:]])
                return []
    return foods
