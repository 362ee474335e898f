"""Where an added food goes in a sweet, a bread or a drink."""

import re
from collections.abc import Sequence

from robochef.core.lexicon import Food
from robochef.core.prose import join_words
from robochef.models.style.jobs import job
from robochef.models.transfer.dishes import Mode
from robochef.models.transfer.edits import Addition, weights
from robochef.models.transfer.method_text import MethodText
from robochef.models.transfer.mixtures import COOKS, EVERYTHING, FLOURY, MIXES, At, Mixture, heart, mixtures, say_after
from robochef.models.transfer.references import sentences

_PIECES = ("nut", "seed", "coconut", "dried_fruit", "candy", "chocolate")
_POWDERS = ("sweet_spice", "cocoa", "chile_powder", "seed_spice", "spice_blend", "ground_spice", "salt", "dried_herb")
# The roles of the foods that a flavouring goes in beside, best first.
_IN_A_BATTER = (
    "extract",
    "egg",
    "soft_cheese",
    "canned_milk",
    "egg_part",
    "butter",
    "yogurt",
    "milk",
    "cream",
    "syrup",
)
_IN_A_DRINK = (
    "spirit",
    "juice",
    "citrus_juice",
    "milk",
    "yogurt",
    "brew",
    "liqueur",
    "wine",
    "syrup",
    "banana",
    "berry",
)
_STIRRABLE = ("ice_cream", "sweet_sauce", "soft_cheese", "yogurt", "prepared", "jam", "canned_milk", "puree", "syrup")
_NO_PLACE = re.compile(
    r"(?i)\b(?:whites|stiff|yeast|sprinkle|brush|rims?|garnish|except|reserve|cut in"
    r"|rub|soak|drain|if desired|optional)\b"
)
_AN_ASIDE = re.compile(r"(?i)\b(?:until|once|when|into|to|over|with|if)\b[^,;]*$")
_LAST_TOUCH = re.compile(r"(?i)\W*(?:\w+ly )?(?:fold|let|cool|allow|set aside|cover|leave|knead|whip|beat)\b")
_BLENDS = re.compile(r"(?i)\b(?:blend(?:er)?|pur[eé]e|process(?:or)?|whizz?|blitz|liquidi[sz]e)\b")
_STIRS = re.compile(
    r"(?i)stir|mix|combin|whi[spz]|beat|blend|fold|toss|cream|process|pu[lr]|melt|cook|boil|simmer|add|prepar"
)
_STEEPED = ("aromatic", "infusion", "dried_herb", "soft_herb", "seed_spice", "dried_fruit", "zest", "sweet_spice")
_TOO_TOUGH = ("lemongrass", "lavender", "hibiscus", "lime leaf", "star anise")


def is_piece(food: Food) -> bool:
    return food.role in _PIECES


def _is_ground(method: MethodText, food: Food) -> bool:
    return "ground" in (method.lines[food].preparation or "")


def _join(method: MethodText, at: At, anchor: Food, foods: Sequence[Food]) -> bool:
    """Put the foods in the list that names `anchor`, if it has company there."""
    said = method.steps[at.step][at.sentence]
    for run in method.finder.runs(said):
        is_list = len(run) > 1 and not re.search(r" or |/", said[run[0].start : run[-1].end])
        is_list = is_list and "at a time" not in said
        if is_list and any(anchor in ref.meant for ref in run) and not _AN_ASIDE.search(said[: run[0].start]):
            names = ", ".join(method.the([food]).removeprefix("the ") for food in foods)
            method.steps[at.step][at.sentence] = f"{said[: run[-2].end]}, {names}{said[run[-2].end :]}"
            return True
    return False


def _beside(method: MethodText, said: Sequence[At], roles: Sequence[str]) -> tuple[At, Food] | None:
    """The first of these sentences that mixes in a food of the best role."""
    texts = {at: method.steps[at.step][at.sentence] for at in said}
    found = [
        (at, food)
        for at, text in texts.items()
        if MIXES.search(text) and not _NO_PLACE.search(text)
        for food in method.finder.foods(text)
    ]
    return next(((at, food) for role in roles for at, food in found if food.role == role), None)


def _off_the_heat(method: MethodText, mixture: Mixture) -> list[At]:
    """Its sentences from the last that cooks it. A scent that went in sooner would boil away."""
    hot = [n for n, at in enumerate(mixture.said) if COOKS.search(method.steps[at.step][at.sentence])]
    return mixture.said[hot[-1] :] if hot else mixture.said


def _head(method: MethodText, mixture: Mixture, at: At) -> str:
    """A sentence, up to where it puts the mixture to use."""
    said = method.steps[at.step][at.sentence]
    return said[: mixture.cut.start()] if mixture.cut and at == mixture.said[-1] else said


def _is_after_the_mixing(method: MethodText, said: str) -> bool:
    if said.lower().startswith(("beat", "whip")):
        return not method.finder.foods(said)
    if re.search(r"(?i)\bwhites\b", said):
        return True
    return bool(_LAST_TOUCH.match(said)) or not (MIXES.search(said) or re.search(r"(?i)\bheat\b|strain|skim", said))


def stir_into(method: MethodText, mixture: Mixture, words: str, verb: str = "Stir") -> None:
    """At the end of its making, but before it is lightened, kneaded or left to stand."""
    said = _off_the_heat(method, mixture)
    while len(said) > 1 and _is_after_the_mixing(method, _head(method, mixture, said[-1])):
        said = said[:-1]
    before = method.steps[said[-1].step][said[-1].sentence]
    if method.kind.mode is Mode.DRINK and (again := re.search(r"(?i)(?<!flavors )\b(blend|shake)\b", before)):
        say_after(method.steps, mixture, said[-1], f"Add {words} and {again[1].lower()} again.")
    else:
        say_after(method.steps, mixture, said[-1], f"{verb} in {words}.")


def _flavor(method: MethodText, mixture: Mixture, foods: Sequence[Food]) -> None:
    said = _off_the_heat(method, mixture)
    said = said[bool(COOKS.search(mixture.text)) :]
    for at in said:
        step = method.steps[at.step]
        if (found := EVERYTHING.search(step[at.sentence])) and not _NO_PLACE.search(step[at.sentence]):
            step[at.sentence] = step[at.sentence].replace(found[0], f"{found[0]} (including {method.the(foods)})", 1)
            return
    roles = {Mode.DRINK: _IN_A_DRINK, Mode.BREAD: (*FLOURY, "mix")}.get(method.kind.mode, _IN_A_BATTER)
    spot = _beside(method, said, roles) or _beside(method, said, ("mix", "sugar"))
    if spot and _join(method, *spot, foods):
        return
    if (
        spot
        and method.kind.mode is not Mode.DRINK
        and not re.search(r"(?i)at a time|fold", method.steps[spot[0].step][spot[0].sentence])
    ):
        say_after(method.steps, mixture, spot[0], f"Mix in {method.the(foods)}.")
    else:
        stir_into(method, mixture, method.the(foods), "Mix" if mixture.has(*FLOURY) else "Stir")


def _scatter_through(method: MethodText, mixture: Mixture, foods: Sequence[Food]) -> None:
    """Nuts and fruit go in last, with the cook's own if there are any."""
    spot = _beside(method, _off_the_heat(method, mixture), _PIECES[:4])
    if spot and not _BLENDS.search(method.steps[spot[0].step][spot[0].sentence]) and _join(method, *spot, foods):
        return
    if mixture.has("yeast") or COOKS.search(mixture.text):
        stir_into(method, mixture, method.the(foods), "Work" if mixture.has("yeast") else "Stir")
    else:
        verb = "Mix" if "dough" in f"{mixture.text} {mixture.use}" or method.kind.family == "cookies" else "Fold"
        heads = {at: _head(method, mixture, at) for at in mixture.said}
        mixing = [at for at, said in heads.items() if MIXES.search(said)]
        # A bowl of cinnamon sugar may be mixed between the dough and its shaping.
        doughy = [at for at in mixing if not re.search(r"(?i)\bin (?:a|another) .*bowl", heads[at])]
        say_after(method.steps, mixture, (doughy or mixing or mixture.said)[-1], f"{verb} in {method.the(foods)}.")


def _with_no_mixture(method: MethodText, foods: Sequence[Food]) -> bool:
    """A dish that is only put together is flavoured through its flour, its filling or its fruit."""
    grams = weights(method.recipe)
    hosts = [food for food in grams if (food.role in _STIRRABLE or job(food) == "fruit") and "crust" not in food.name]
    dry = next((food for food in grams if food.role in (*FLOURY, "mix")), None)
    if dry and (not hosts or method.kind.mode is Mode.BREAD):
        method.steps.insert(0, [f"Mix {method.the(foods)} into the {dry.short}."])
        return True
    for host in sorted(hosts, key=lambda food: -grams[food]):
        for step in method.steps:
            for at, said in enumerate(step):
                if host in method.finder.foods(said) and not re.match(
                    r"(?i)peel|cut|slice|core|wash|drain|soften", said
                ):
                    stirred = (
                        f"Stir {method.the(foods)} into the {'softened ' * (host.role == 'ice_cream')}{host.short}."
                    )
                    step.insert(
                        at, f"Toss the {host.short} with {method.the(foods)}." if job(host) == "fruit" else stirred
                    )
                    return True
    return False


def _pour(method: MethodText, mixture: Mixture | None, foods: Sequence[Food]) -> None:
    """What would leave bits in a drink is steeped, and strained out."""
    is_blended = bool(mixture and _BLENDS.search(mixture.text))
    steeped = [food for food in foods if food.name in _TOO_TOUGH or (food.role in _STEEPED and not is_blended)]
    steeped = [] if all(food.role == "sweet_spice" for food in steeped) else steeped
    direct = [food for food in foods if food not in steeped]
    if not mixture:
        method.to_finish(
            f"stir in {method.the(direct)}{' and the infusion' * bool(steeped)}" if direct else "stir in the infusion"
        )
    elif steeped:
        names = [*(method.the([food]).removeprefix("the ") for food in direct), "strained infusion"]
        stir_into(method, mixture, f"the {join_words(names)}")
    elif direct:
        _flavor(method, mixture, direct)
    if steeped:
        steep = f"Cover {method.the(steeped)} with just enough boiling water, steep for 10 minutes, then strain"
        method.steps.insert(0, [f"{steep}{'' if mixture and COOKS.search(mixture.text) else ' and cool'}."])


def fold_in(method: MethodText, additions: Sequence[Addition]) -> list[Food]:
    """Write the foods into the method, and return those that found no place."""
    garnish = [item.food for item in additions if item.finish]
    foods = [item.food for item in additions if not item.finish]
    found = mixtures(method.recipe, method.steps)
    doughs = [one for one in found if method.kind.mode is Mode.BREAD and one.has(*FLOURY, "yeast", "mix")]
    mixture = heart(doughs or found)
    if method.kind.mode is Mode.DRINK:
        _pour(method, mixture, foods)
    elif not mixture or not (_STIRS.search(mixture.text) or EVERYTHING.search(mixture.text)):
        if foods and not _with_no_mixture(method, foods):
            return [*foods, *garnish]
    else:
        pieces = [food for food in foods if is_piece(food) and not _is_ground(method, food)]
        if flavors := [food for food in foods if food not in pieces]:
            is_one_go = (
                not pieces
                or method.kind.mode is Mode.BREAD
                or EVERYTHING.search(mixture.text)
                or COOKS.search(mixture.text)
            )
            _flavor(method, mixture, foods if is_one_go else flavors)
            pieces = [] if is_one_go else pieces
            method.steps[:] = [sentences(" ".join(step)) for step in method.steps]
        if pieces:
            _scatter_through(method, heart(mixtures(method.recipe, method.steps)) or mixture, pieces)
    if garnish:
        method.to_finish(f"garnish with {method.the(garnish)}")
    return []
