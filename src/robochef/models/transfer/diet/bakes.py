"""Keeping a dish bound, set and risen when its eggs, gluten or gelatin are replaced."""

import re
from collections.abc import Iterator, Sequence

from robochef.core.arithmetic.measures import write_amount, write_ingredient
from robochef.core.arithmetic.scaling import units_of
from robochef.core.checker.hazards import is_raw_flesh
from robochef.core.lexicon import Food, lexicon
from robochef.core.recipe import Change, Ingredient, Recipe
from robochef.core.terms import Allergen
from robochef.models.transfer.dishes import Kind
from robochef.models.transfer.edits import Swap, Unfit, weights
from robochef.models.transfer.text.references import Finder, sentences

# How far a gram of each of these goes in holding a mixture together without egg.
_BODY = dict.fromkeys(
    ("flour", "other_flour", "cornmeal", "oats", "cocoa", "mix", "crumb", "cracker", "cookie"), 1.0
) | {
    **dict.fromkeys(("bread", "starch", "nut_butter"), 0.6),
    **dict.fromkeys(("mince", "potato", "canned_bean", "canned_fish", "cooked_shellfish", "soft_cheese"), 0.25),
}
# A brownie is set by its chocolate too.
_CHOCOLATE_BODY = 0.3
# Past this weight of egg to body, the eggs are the structure.
_MOST_EGG = 1.3
_WHIPPED = re.compile(r"(?i)\b(?:stiff|soft|firm|glossy) peaks|whites[^.]{0,50}\b(?:stiff|foamy|frothy)\b")
_FOAMED = re.compile(r"(?i)\beggs?\b[^.]{0,90}\b(?:ribbon|tripled?|thick and (?:pale|lemon))")
_COOKED_WHOLE = re.compile(
    r"(?i)\b(?:boil|poach|fry|peel)\w* (?:the |your |\d+ )?eggs?\b|\b(?:boiled|poached|fried) eggs?\b|sunny"
)
_SCRAMBLED = re.compile(r"(?i)scrambl")
_BEATS_TOFU = re.compile(r"\b(?:Beat|Whisk|Crack)(?= (?:the )?(?:silken )?tofu\b)")
_BRUSHED = re.compile(r"(?i)\bbrush[^.]{0,60}\b(?:egg|yolk)|egg wash")
_DIPPED = re.compile(r"(?i)\bdip\b[^.]{0,80}\begg")
_FLAX_WASH = re.compile(r"(?i)(\bbrush\b[^.]{0,50}?with )(?:the |some of the )?(?:beaten )?flax eggs?(?: wash)?")
_FRIED = re.compile(r"(?i)\b(?:fry|brown(?! sugar| rice)|saut[eé]|cook)\b(?![^.]*microwave)|\bskillet")
_PUT_IN = re.compile(r"(?i)\b(?:place|put|add|combine|crumble)\b")
_FATTY, _FRYING_GRAMS = ("cured", "mince", "sausage"), 27
_FLAXSEED_GRAMS, _SOAKING_GRAMS = 7, 44
# Xanthan gum for each gram of gluten-free flour in a bake.
_GUM = 0.01
_LEAST_FLOUR_TO_BIND = 100


def egg_stand_ins(recipe: Recipe, kind: Kind, egg: Food) -> Iterator[tuple[Food | None, float | None]]:
    """By what the egg does. Raises Unfit where it is the structure of the dish."""
    foods, grams, method = lexicon(), weights(recipe), " ".join(recipe.steps)
    eggs = sum(weight for food, weight in grams.items() if food.role in ("egg", "egg_part"))
    body = sum(weight * _BODY.get(food.role, 0) for food, weight in grams.items())
    if kind.family == "brownies":
        body += sum(weight * _CHOCOLATE_BODY for food, weight in grams.items() if food.role == "chocolate")
    risen = any(food.role in ("leavener", "yeast", "mix") or "self-rising" in food.name for food in grams)
    is_whole = _COOKED_WHOLE.search(f"{recipe.title}. {method}")
    if _WHIPPED.search(method) and (egg.is_a("egg white") or re.search(r"(?i)\bwhites\b", method)):
        if not egg.is_a("egg white") or any(food.role in ("flour", "egg") or food.is_a("egg yolk") for food in grams):
            raise Unfit("it rises on whipped egg whites, and no stand-in holds up a batter as they do")
        yield foods["aquafaba"], 1.0
    elif is_whole and kind.family != "eggs" and eggs < 0.3 * sum(grams.values()):
        yield None, None
    elif kind.family in ("fried_rice", "noodles", "stir_fry") or (
        _SCRAMBLED.search(f"{recipe.title} {method}") and kind.is_savory
    ):
        yield foods["silken tofu"], 1.2
    elif is_whole:
        raise Unfit("its eggs are cooked whole, and nothing else can be")
    elif _DIPPED.search(method) or (
        _BRUSHED.search(method) and eggs <= 60 and len(re.findall(r"(?i)\begg", method)) < 3
    ):
        yield from ((foods[name], 1.0) for name in ("soy milk", "oat milk", "rice milk"))
    elif kind.family in ("fritters", "burger", "meatballs", "french_toast"):
        yield foods["flax egg"], 1.0
    elif kind.family == "cheesecake":
        yield foods["silken tofu"], 1.2
    elif (
        eggs <= _MOST_EGG * body
        and kind.family not in ("eggs", "quiche", "custard")
        and (risen or not _FOAMED.search(method))
    ):
        if kind.family == "cake" and not risen and eggs > 0.6 * body:
            raise Unfit("eggs are all that raise and set it")
        count = max(1, round(grams[egg] / (egg.piece or 50) * (1 if egg.role == "egg" else 0.5)))
        yield foods["flax egg"], count * 50 / (grams[egg] or 50)
    else:
        raise Unfit("eggs are what sets it, and no stand-in sets as they do")


def _loses_gluten(swap: Swap) -> bool:
    return swap.old.role == "flour" and bool(swap.new) and Allergen.GLUTEN not in (swap.new or swap.old).allergens


def check_rise(recipe: Recipe, swaps: Sequence[Swap]) -> None:
    stretched = any(food.role == "yeast" or food.is_a("sourdough starter") for food in weights(recipe))
    if stretched and any(map(_loses_gluten, swaps)):
        raise Unfit("a yeast dough rises on its gluten, and the same method with another flour gives a brick")


def oil_for_frying(recipe: Recipe, swaps: Sequence[Swap]) -> Recipe:
    """Bacon and mince fry in their own fat, and their plant stand-ins have none."""
    lean = [
        swap.new
        for swap in swaps
        if swap.new and swap.old.role in _FATTY and is_raw_flesh(swap.old) and not swap.new.facts
    ]
    if not lean or any(food.role in ("oil", "solid_fat") for food in weights(recipe)):
        return recipe
    finder, steps = Finder(recipe), [sentences(step) for step in recipe.steps]
    places = ((step, at) for step in steps for at, said in enumerate(step) if lean[0] in finder.foods(said))
    step, at = next(places, ([""], 0))
    if not _FRIED.search(step[at]) or any(food.role == "butter" for food in finder.foods(step[at])):
        return recipe
    run = next(run for run in finder.runs(step[at]) if any(lean[0] in reference.meant for reference in run))
    before, after = step[at][: run[-1].end], step[at][run[-1].end :]
    step[at] = (
        f"{before} {'in' if _FRIED.search(before[-40:]) and not _PUT_IN.search(before) else 'and'} the oil{after}"
    )
    place = next(index for index, line in enumerate(recipe.ingredients) if line.food == lean[0].name)
    lines = list(recipe.ingredients)
    lines.insert(
        place,
        write_ingredient(lexicon()["vegetable oil"], _FRYING_GRAMS, units_of(recipe), heading=lines[place].heading),
    )
    changes = [*recipe.changes, Change(new="vegetable oil", why="takes the place of the meat's own fat")]
    return recipe.model_copy(update={"ingredients": lines, "steps": list(map(" ".join, steps)), "changes": changes})


def _with_its_makings(line: Ingredient) -> Ingredient:
    """In words, which scaling leaves alone."""
    makings = "each a tablespoon of ground flaxseed in three of water"
    return line.model_copy(update={"text": f"{line.text.partition(' (')[0]} ({makings})"})


def prepare_stand_ins(recipe: Recipe, swaps: Sequence[Swap]) -> Recipe:
    """Add the step that a stand-in needs before it is used, and gum for a bake that has lost its gluten."""
    foods, units = lexicon(), units_of(recipe)
    first, lines, changes = [], list(recipe.ingredients), list(recipe.changes)
    news = [swap.new.name for swap in swaps if swap.new]
    if "flax egg" in news:
        count = max(1, round(weights(recipe)[foods["flax egg"]] / 50))
        seed = write_amount(foods["flaxseed"], count * (foods["flaxseed"].cup or 16 * _FLAXSEED_GRAMS) / 16, units)
        water = write_amount(foods["water"], count * _SOAKING_GRAMS, units)
        lines = [_with_its_makings(line) if line.food == "flax egg" else line for line in lines]
        first.append(
            f"For the flax egg{'s' * (count > 1)}, stir {seed} ground flaxseed into {water} water and leave for 10 "
            "minutes, until thick."
        )
    beans = [swap.new for swap in swaps if swap.old.role == "canned_fish" and swap.new]
    is_bound = any(food.role == "mayonnaise" for food in weights(recipe))
    if beans and beans[0].role == "canned_bean" and is_bound and "mash" not in " ".join(recipe.steps).lower():
        first.append(f"Mash the {beans[0].short} roughly with a fork.")
    if "agar" in news:
        first.append("Agar sets only after boiling: simmer it in its liquid for 2 minutes, and use it before it cools.")
    flour = sum(swap.grams or 0 for swap in swaps if _loses_gluten(swap))
    baked = re.search(r"(?i)\b(?:bake|dough|batter)\b", " ".join(recipe.steps))
    if flour >= _LEAST_FLOUR_TO_BIND and baked and "xanthan gum" not in recipe.foods:
        at = next(index for index, line in enumerate(lines) if line.food == "gluten-free flour blend")
        lines.insert(at + 1, write_ingredient(foods["xanthan gum"], _GUM * flour, units, heading=lines[at].heading))
        first.append("Whisk the xanthan gum into the gluten-free flour, unless your blend already has gum in it.")
        changes.append(Change(new="xanthan gum", why="binds the bake in place of gluten"))
    steps = [_FLAX_WASH.sub(r"\1a little water", step) for step in recipe.steps]
    steps = [_BEATS_TOFU.sub("Mash", step) for step in steps] if "silken tofu" in news else steps
    steps = [" ".join(first), *steps] if first and steps else steps
    return recipe.model_copy(update={"ingredients": lines, "steps": steps, "changes": changes})
