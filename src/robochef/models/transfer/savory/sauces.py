"""Trading the cook's whole sauce for the new cuisine's. Half a barbecue sauce with oregano in it is nobody's."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from robochef.core.checker.strength import salt_in
from robochef.core.lexicon import Food
from robochef.core.prose import capitalise, join_words
from robochef.core.recipe import Change, Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.models.style.jobs import job
from robochef.models.transfer.cuisine.components import Component, component, listed
from robochef.models.transfer.cuisine.palettes import Seasoning
from robochef.models.transfer.dishes import CONDIMENTS, Kind
from robochef.models.transfer.edits import Unfit, weights
from robochef.models.transfer.savory.flow import HEATS
from robochef.models.transfer.savory.old_sauces import SWEETENING, Sauce, Uses, foreign_sauces, work_of
from robochef.models.transfer.text.clauses import close_gaps, with_items
from robochef.models.transfer.text.proof import gone_names, names_any, unqualified
from robochef.models.transfer.text.references import Reference, qualifies
from robochef.models.transfer.text.steps import REMARK

_SEASONINGS = ("aromatic", "spice", "fresh herb", "heat")
_MIXES = re.compile(r"(?i)\b(?:whisk|mix|combine|blend|stir|add)\b(?:(?!\b(?:pour|brush|spread|toss|top|over)\b).)*$")
_MIXED_ALONE = re.compile(r"^(?:Whisk|Mix|Combine|Stir)(?: together)? (the \w+)(?: together)? in (?=an? )")
_VAGUE_SHARE = re.compile(r"(?i)remaining|reserved|rest|half|some|more")
# The old sauce was something that these steps make, and not one that they use.
_MADE_HERE = re.compile(r"\b(?:(?:make|create|form) (?:an? (?:\w+ )?)?|For )some of the")
_WHISK = "whisk together {} in a bowl"
_THICKEN = "whisk together {} in a saucepan, then simmer, stirring, until thickened, about 4 minutes"
_BOUGHT = re.compile(r"(?i)\bpack(?:age|et)\b|\bdirections\b|\b(?:can|jar|bottle)(?:ful)?s? of (?:water|milk)")
_NOUNS = {"glaze": "sauce", "marinade": "sauce", "dressing": "dressing", "cream": "sauce", "simmer": "sauce"}
# Grams a serving: the least that a new sauce is, and the least and the most salt that it makes up for the old one's.
_LEAST_NEW, _FAIR_SALT, _MOST_SALT = 20, 1.2, 1.7
_MOST_SAUCES = 2
# Fewer grams of salt are not worth naming beside the cook's own.
_LEAST_SALT = 3.5
# The most batches for four people, and the fewest grams of water that are worth a line.
_MOST_BATCHES, _LEAST_WATER = {"marinade": 1.6, "glaze": 2.0}, 28


def _scaled(new: Component, factor: float) -> Component:
    """A big batch takes less than its share of garlic and spice, and a small one more."""

    def grown(item: Seasoning) -> Seasoning:
        is_pungent = job(item.food) in _SEASONINGS
        return item._replace(grams=item.grams * (factor**0.55 if is_pungent else factor))

    return replace(new, foods=tuple(map(grown, new.foods)))


def _fitted(new: Component, sauce: Sauce, method: Uses) -> Component:
    """As much as there was of the old sauce, without what the recipe has already."""
    servings = max(2, method.recipe.servings)
    grams = sum(method.grams.get(food, 0) for food in sauce.foods)
    factor = max(grams, _LEAST_NEW * servings) / new.grams if grams else min(servings, 8) / 4
    old_salt = sum(method.grams.get(food, 0) * salt_in(food) for food in sauce.foods)
    if new.kind not in ("cream", "simmer"):
        salt = sum(item.grams * salt_in(item.food) for item in new.foods)
        factor = min(factor, max(old_salt, _MOST_SALT * servings) / max(salt, 0.1))
    stays = [food for food in method.grams if food not in sauce.foods]
    roles = {food.role for food in sauce.company}

    def is_there(food: Food) -> bool:
        if food in sauce.company and food.role != "salt":
            return True
        if job(food) in _SEASONINGS or food.role in ("salt", "onion"):
            return any(other.is_a(food.name) and method.grams[other] for other in stays)
        if food.role in SWEETENING:
            return not roles.isdisjoint(SWEETENING - {"juice"})
        return food.role == "oil" and not roles.isdisjoint(("oil", "butter", "mayonnaise"))

    new = _scaled(new, min(factor, _MOST_BATCHES.get(new.kind, math.inf) * max(1, servings / 4) ** 0.7))
    # The dish may have had all its salt from the old sauce.
    lost = min(old_salt, _FAIR_SALT * servings) - sum(item.grams * salt_in(item.food) for item in new.foods)
    salted = (item._replace(grams=item.grams + max(lost, 0) * (item.food.role == "salt")) for item in new.foods)
    new = replace(new, foods=tuple(salted))
    drops = [item.food for item in new.foods if item.food.role == "water" and item.grams < _LEAST_WATER]
    is_salted = any(food.role == "salt" for food in sauce.company)
    drops += [item.food for item in new.foods if item.food.role == "salt" and is_salted and item.grams < _LEAST_SALT]
    return new.without([*drops, *(item.food for item in new.foods[1:] if item.finish or is_there(item.food))])


def _relisted(said: str, run: Sequence[Reference], items: Sequence[str]) -> str:
    """The sentence with other items in one of its lists."""
    before, after = said[: run[0].start], said[run[-1].end :]
    if qualifies(said, run[-1].end) and run[-1].text not in items:
        return before + join_words([*items, run[-1].lead.rstrip()]).rstrip() + after
    after = after if run[-1].text in items else REMARK.sub("", after)
    return with_items(said[: run[-1].end] + after, run[0].start, run[-1].end, items)


def _rewritten(method: Uses, sauce: Sauce, names: Callable[[int, Reference], list[str]]) -> list[str]:
    """The steps, with `names` for the first of the sauce's foods in each sentence that uses them."""
    steps: list[list[str]] = [[] for _ in method.recipe.steps]
    for at, said in enumerate(method.sentences):
        used = sorted({use.reference for food in sauce.foods for use in method.uses[food] if use.at == at})
        text = said
        for run in reversed(method.finder.runs(said)):
            is_old = [bool(ref.meant) and all(food in sauce.foods for food in ref.meant) for ref in run]
            if any(is_old) and not said[: run[0].start].endswith("-"):
                phrases = [
                    (names(at, ref) if ref in used[:1] else []) if old else [ref.text]
                    for ref, old in zip(run, is_old, strict=True)
                ]
                text = _relisted(text, run, list(dict.fromkeys(item for phrase in phrases for item in phrase)))
        steps[method.step_of[at]].append(said if text == said else capitalise(close_gaps(text, careful=True)))
    return [" ".join(filter(None, step)) for step in steps]


def _in_place(method: Uses, sauce: Sauce, words: list[str]) -> list[str] | None:
    """Where the cook mixes the sauce in one go, the new foods simply take the old ones' place."""
    uses = [use for food in sauce.foods for use in method.uses[food]]
    first = min(uses, key=lambda use: (use.at, use.reference.start))
    if any(use.at not in sauce.places for use in uses):
        return None
    if not _MIXES.search(method.sentences[first.at], 0, first.reference.start):
        return None
    head, *rest = re.split(r", | and ", listed(words))
    head = head if first.reference.lead else head.removeprefix("the ")
    return _rewritten(method, sauce, lambda at, _: [head, *rest] if at == first.at else [])


def _needs_a_simmer(new: Component, method: Uses, sauce: Sauce) -> bool:
    """A cream sauce must be thick when it goes in. One with a little starch only needs some heat to follow."""
    is_thickened = any(item.food.role in ("flour", "starch") for item in new.foods)
    is_cooked_later = any(HEATS.search(said) for said in method.sentences[sauce.places[0] :])
    return new.kind == "cream" or (is_thickened and not is_cooked_later)


def _made_ahead(method: Uses, sauce: Sauce, new: Component, noun: str) -> list[str]:
    places = sorted({use.at for food in sauce.foods for use in method.uses[food]} - set(sauce.places[1:]))
    places = places or sauce.places[:1]

    def names(at: int, reference: Reference) -> list[str]:
        if _VAGUE_SHARE.search(reference.lead) and not re.search(r"\d", reference.lead):
            return [reference.lead + noun]
        if re.search(r"(?i)\b(?:cover|top) $", method.sentences[at][: reference.start]):
            return [f"the {noun}"]
        if at not in places:
            return []
        share = "the" if len(places) == 1 else "the remaining" if at == places[-1] else "some of the"
        return [f"{share} {noun}"]

    work = (new.method or (_THICKEN if _needs_a_simmer(new, method, sauce) else _WHISK)).format(
        listed(new.words(_without(method.recipe, sauce)))
    )
    steps = [
        _MIXED_ALONE.sub(r"Put \1 in ", step).replace(f"Season with the {noun}", f"Add the {noun}")
        for step in _rewritten(method, sauce, names)
    ]
    said = " ".join(steps)
    is_used = re.search(rf"\b(?:the|your) (?:remaining |reserved )?{re.escape(noun)}", said)
    if not is_used or _MADE_HERE.search(said):
        raise Unfit("no step would use the new sauce")
    return [f"For the {noun}, {work}.", *steps]


def _without(recipe: Recipe, sauce: Sauce) -> Recipe:
    """The list without the sauce's lines. Raises Unfit where such a line also holds a food that stays."""
    names, kept, is_old = {food.name for food in sauce.foods}, [], False
    for entry in recipe.ingredients:
        is_old = is_old if entry.continues else entry.food in names
        if is_old != (entry.food in names) and not (entry.alternative or entry.aside):
            raise Unfit("a line names the sauce and something else")
        kept += [] if is_old else [entry]
    return recipe.model_copy(update={"ingredients": kept})


def _traded(method: Uses, sauce: Sauce, new: Component, label: str) -> Recipe:
    recipe, bare = method.recipe, _without(method.recipe, sauce)
    is_marinade = any("marina" in said.lower() for said in method.sentences) and new.kind in ("marinade", "glaze")
    # What is also served is not to be taken for what the raw meat lay in.
    is_marinade = is_marinade and not any(
        method.sentences[use.at].startswith("Serve") for use in method.uses[sauce.lead]
    )
    noun = new.name or ("marinade" if is_marinade else _NOUNS[new.kind])
    if not new.name and re.search(rf"(?i)\b{noun}\b", " ".join(line.text for line in bare.ingredients)):
        noun = f"{label} {noun}"
    if any(_BOUGHT.search(method.sentences[at]) for at in sauce.places):
        raise Unfit("the step is about the packet")
    steps = None if new.method or _needs_a_simmer(new, method, sauce) else _in_place(method, sauce, new.words(bare))
    foods = [item.food for item in new.foods]
    names = gone_names(sauce.foods, [*weights(bare), *foods])
    old_lines = [entry for entry in recipe.ingredients if entry not in bare.ingredients]
    at = recipe.ingredients.index(old_lines[0]) if steps else len(bare.ingredients)
    lines = new.lines(recipe, old_lines[0].heading if steps else f"For the {noun}")
    steps = [unqualified(step, names) for step in steps or _made_ahead(method, sauce, new, noun) if step]
    if names_any(" ".join(steps), names):
        raise Unfit("the steps still call for the old sauce")
    gone, come = (
        [food for food in sauce.foods if food not in foods],
        [food for food in foods if food not in method.grams],
    )
    paired = [(old.name, come.pop(0).name if come and old is sauce.lead else None) for old in gone]
    changes = [Change(old=old, new=to, why=f"the {noun} is now a {label} one") for old, to in paired]
    changes += [Change(new=food.name, why=f"for the {label} {noun}") for food in come]
    return recipe.model_copy(
        update={
            "ingredients": [*bare.ingredients[:at], *lines, *bare.ingredients[at:]],
            "steps": steps,
            "changes": [*recipe.changes, *changes],
        }
    )


def trade_sauces(
    recipe: Recipe, dish: Kind, cuisine: Cuisine, rules: Restrictions, is_foreign: Callable[[Food], bool]
) -> tuple[Recipe, list[Component]]:
    """The recipe with the cuisine's sauces for its own, and those sauces. A dish that is a sauce stays itself."""
    brought: list[Component] = []
    for _ in range(_MOST_SAUCES if dish.is_savory and dish.family not in CONDIMENTS else 0):
        method, ours = Uses(recipe), [item.food for new in brought for item in new.foods]
        for sauce in foreign_sauces(method, is_foreign):
            kind = work_of(sauce, method, dish)
            is_done = any(food in ours for food in sauce.foods) or any(new.kind == kind for new in brought)
            if kind and not is_done and (new := component(cuisine, kind, rules)):
                if kind == "marinade" and not any(map(HEATS.search, method.sentences[sauce.places[0] :])):
                    # It would be eaten raw.
                    continue
                is_spread = dish.family == "quesadilla" or "spread" in method.sentences[sauce.places[0]].lower()
                if kind == "dip" and is_spread and new.foods[0].food.liquid:
                    # It would soak the bread.
                    continue
                try:
                    recipe = _traded(method, sauce, new := _fitted(new, sauce, method), cuisine.label)
                except Unfit:
                    continue
                brought.append(new)
                break
        else:
            break
    return recipe, brought
