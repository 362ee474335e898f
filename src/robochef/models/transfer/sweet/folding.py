"""Where an added food goes in a sweet, a bread or a drink."""

import re
from collections.abc import Sequence

from robochef.core.arithmetic.measures import write_amount
from robochef.core.arithmetic.scaling import units_of
from robochef.core.lexicon import Food, lexicon
from robochef.core.prose import join_words
from robochef.models.style.jobs import job
from robochef.models.transfer.dishes import Mode
from robochef.models.transfer.edits import Addition, weights
from robochef.models.transfer.sweet.mixtures import (
    COOKS,
    EVERYTHING,
    FLOURY,
    MIXES,
    At,
    Mixture,
    everything,
    heart,
    mixtures,
    say_after,
)
from robochef.models.transfer.text.method_text import MethodText, is_damp
from robochef.models.transfer.text.references import sentences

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
    "buttermilk",
    "coconut_milk",
    "cream",
    "sour_cream",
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
_READIES = re.compile(r"(?i)peel|cut|slice|core|wash|drain|soften|remove|open")
_STEEPED = ("aromatic", "infusion", "dried_herb", "soft_herb", "seed_spice", "dried_fruit", "zest", "sweet_spice")
_TOO_TOUGH = ("lemongrass", "lavender", "hibiscus", "lime leaf", "star anise")
# Grams of boiling water for a gram of what is steeped, and the least that covers it.
_TO_STEEP, _A_SPLASH = 5, 30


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
    if re.search(r"(?i)\b(?:whites|stiff|peaks)\b", said):
        return True
    return bool(_LAST_TOUCH.match(said)) or not (MIXES.search(said) or re.search(r"(?i)\bheat\b|strain|skim", said))


def stir_into(method: MethodText, mixture: Mixture, words: str, verb: str = "Stir") -> None:
    """At the end of its making, but before it is lightened, kneaded or left to stand."""
    said = _off_the_heat(method, mixture)
    while len(said) > 1 and _is_after_the_mixing(method, _head(method, mixture, said[-1])):
        said = said[:-1]
    before = method.steps[said[-1].step][said[-1].sentence]
    again = re.search(r"(?i)(?<!flavors )\b(?:blend|shake|pur[eé]e|process|whizz?|blitz)\b", before)
    if method.kind.mode is Mode.DRINK and again and not again.start() and len(mixture.said) > 1:
        method.steps[said[-1].step][said[-1].sentence] = f"Add {words}. {before}"
    elif method.kind.mode is Mode.DRINK and again:
        say_after(method.steps, mixture, said[-1], f"Add {words} and {again[0].lower()} again.")
    elif re.search(r"(?i)\b(?:stiff|peaks)\b", before) and mixture.has("cream") and not mixture.has("egg_part"):
        say_after(method.steps, mixture, said[-1], f"Fold in {words}.")
    else:
        say_after(method.steps, mixture, said[-1], f"{verb} in {words}.")


def _wets_the_flour(method: MethodText, mixture: Mixture, at: At) -> bool:
    """Once it has, more stirring would toughen the dough."""
    so_far = " ".join(method.steps[one.step][one.sentence] for one in mixture.said if one <= at)
    return any(food.role in FLOURY for food in method.finder.foods(so_far)) and not mixture.has("egg")


def _flavor(method: MethodText, mixture: Mixture, foods: Sequence[Food]) -> None:
    said = _off_the_heat(method, mixture)
    said = said[bool(COOKS.search(mixture.text)) :]
    for at in said:
        step = method.steps[at.step]
        if (found := everything(step[at.sentence], at == mixture.said[0])) and not _NO_PLACE.search(step[at.sentence]):
            step[at.sentence] = step[at.sentence].replace(found[0], f"{found[0]} (including {method.the(foods)})", 1)
            return
    roles = {Mode.DRINK: _IN_A_DRINK, Mode.BREAD: (*FLOURY, "mix")}.get(method.kind.mode, _IN_A_BATTER)
    spot = _beside(method, said, roles) or _beside(method, said, ("mix", "sugar"))
    if spot and _join(method, *spot, foods):
        return
    if spot and spot[1].role.endswith("milk") and spot[1].liquid and _wets_the_flour(method, mixture, spot[0]):
        at, liquid = spot
        stirred = f"Stir {method.the(foods)} into the {liquid.short}."
        method.steps[at.step][at.sentence] = f"{stirred} {method.steps[at.step][at.sentence]}"
    elif (
        spot
        and method.kind.mode is not Mode.DRINK
        and not re.search(r"(?i)at a time|fold", method.steps[spot[0].step][spot[0].sentence])
    ):
        say_after(method.steps, mixture, spot[0], f"Mix in {method.the(foods)}.")
    else:
        is_stiff = mixture.has(*FLOURY) and not COOKS.search(mixture.text)
        stir_into(method, mixture, method.the(foods), "Mix" if is_stiff else "Stir")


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
        doughy = [
            at
            for at in mixing
            if not re.search(r"(?i)\bin (?:a|another) .*bowl", heads[at])
            or any(food.role in FLOURY for food in method.finder.foods(heads[at]))
        ]
        say_after(method.steps, mixture, (doughy or mixing or mixture.said)[-1], f"{verb} in {method.the(foods)}.")


def _with_no_mixture(method: MethodText, foods: Sequence[Food]) -> bool:
    """A dish that is only put together is flavoured through its flour, its filling or its fruit."""
    grams = weights(method.recipe)
    hosts = [food for food in grams if (food.role in _STIRRABLE or job(food) == "fruit") and "crust" not in food.name]
    dry = next((food for food in grams if food.role in (*FLOURY, "mix")), None)
    if dry and (not hosts or method.kind.mode is Mode.BREAD):
        method.steps.insert(0, [f"Mix {method.the(foods)} into the {dry.short}."])
        return True
    places = [(step, at) for step in method.steps for at in range(len(step))]
    baked = [number for number, (step, at) in enumerate(places) if re.match(r"(?i)bake\b", step[at])]
    places = places[: baked[-1] if baked else None]
    # With nothing else to go by, the food is flavoured once it is cut up.
    readied = [(step, at) for step, at in places if _READIES.match(step[at])]
    places = [(step, at) for step, at in places if not _READIES.match(step[at])]
    hosts.sort(key=lambda food: -grams[food])
    named = ((host, step, at) for host in hosts for step, at in places if host in method.finder.foods(step[at]))
    if not hosts:
        return False
    cut = [(hosts[0], step, at + 1) for step, at in readied if hosts[0] in method.finder.foods(step[at])]
    host, step, at = next(named, cut[-1] if cut else (hosts[0], method.steps[0], 0))
    stirred = f"Stir {method.the(foods)} into the {'softened ' * (host.role == 'ice_cream')}{host.short}."
    step.insert(at, f"Toss the {host.short} with {method.the(foods)}." if job(host) == "fruit" else stirred)
    return True


def _pour(method: MethodText, mixture: Mixture | None, foods: Sequence[Food]) -> None:
    """What would leave bits in a drink is steeped, and strained out."""
    is_blended = bool(mixture and _BLENDS.search(mixture.text))
    is_blended |= bool(mixture and re.search(r"(?i)shake.*strain", f"{mixture.text} {mixture.use}"))
    steeped = [food for food in foods if food.name in _TOO_TOUGH or (food.role in _STEEPED and not is_blended)]
    steeped = [] if all(food.role in ("sweet_spice", "zest") for food in steeped) else steeped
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
        splashes = max(1, round(_TO_STEEP * sum(method.lines[food].grams or 0 for food in steeped) / _A_SPLASH))
        water = write_amount(lexicon()["water"], splashes * _A_SPLASH, units_of(method.recipe))
        steep = f"Cover {method.the(steeped)} with {water} boiling water, steep for 10 minutes, then strain"
        method.steps.insert(0, [f"{steep}{'' if mixture and COOKS.search(mixture.text) else ' and cool'}."])


def fold_in(method: MethodText, additions: Sequence[Addition]) -> list[Food]:
    """Write the foods into the method, and return those that found no place."""
    garnish = [item.food for item in additions if item.finish]
    foods = [item.food for item in additions if not item.finish]
    found = mixtures(method.recipe, method.steps)
    doughs = [one for one in found if method.kind.mode is Mode.BREAD and one.has(*FLOURY, "yeast", "mix")]
    blended = [one for one in found if method.kind.mode is Mode.DRINK and _BLENDS.search(one.text)]
    mixture = heart(doughs or blended or found)
    if method.kind.mode is Mode.DRINK:
        _pour(method, mixture, foods)
    elif not mixture or not (_STIRS.search(mixture.text) or EVERYTHING.search(mixture.text)):
        if foods and not _with_no_mixture(method, foods):
            # All that is left is the top of it.
            damp = [food for food in foods if is_damp(food) or food.role == "extract"]
            if dry := [food for food in (*foods, *garnish) if food not in damp]:
                method.to_finish(f"sprinkle with {method.the(dry)}")
            return damp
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
        method.steps[:] = [sentences(" ".join(step)) for step in method.steps]
        method.to_finish(f"{'add' if 'garnish' in method.text.lower() else 'garnish with'} {method.the(garnish)}")
    return []
