"""Trading the cook's whole sauce for the new cuisine's. Half a barbecue sauce with oregano in it is nobody's."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from robochef.core.checker.strength import salt_in
from robochef.core.lexicon import Food
from robochef.core.prose import capitalise, join_words
from robochef.core.recipe import Change, Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.models.style.jobs import SUBSTANCE, job
from robochef.models.transfer.clauses import GAP, close_gaps
from robochef.models.transfer.components import Component, component, listed
from robochef.models.transfer.dishes import CONDIMENTS, Kind, Mode, is_titled
from robochef.models.transfer.edits import Unfit, weights
from robochef.models.transfer.proof import gone_names, names_any, unqualified
from robochef.models.transfer.references import Finder, Reference, sentences
from robochef.models.transfer.steps import NAMING, PREPARING, SERVING, qualifies

# The foods that give a sauce its character, and those that go with them when they share its bowl.
_LEADING = frozenset({"salty_sauce", "thick_sauce", "mustard", "hot_sauce", "dressing", "table_sauce", "cooking_sauce"})
_ALSO_LEADING = ("ranch seasoning", "italian dressing mix", "onion soup mix", "mirin", "tamarind paste")
_PLAIN_PASTES = ("tomato paste", "creamed coconut", "garlic paste", "ginger paste", "ginger-garlic paste")
_SWEETENING = frozenset({"sugar", "syrup", "jam", "soda", "juice"})
_FOLLOWING = _SWEETENING | {"vinegar", "citrus_juice", "souring", "wine", "finishing_oil"}
_RICH = frozenset({"mayonnaise", "sour_cream", "yogurt", "soft_cheese", "cream", "coconut_milk", "nut_butter"})
_SEASONINGS = ("aromatic", "spice", "fresh herb", "heat")
_CREAMY = re.compile(r"cream of|alfredo|white sauce|cheese soup|mushroom soup|sausage gravy")
_SWEET_SAUCES = re.compile(r"chutney|jelly|marmalade|peanut sauce")
_MIXES = re.compile(r"(?i)\b(?:whisk|mix|combine|blend|stir|add)\b(?:(?!\b(?:pour|brush|spread|toss|top|over)\b).)*$")
_COOKS = re.compile(r"(?i)\b(?:cook|heat|simmer|boil|bake|roast|fry|grill|broil|saut[eé])\b")
_ON_TOP = re.compile(r"(?i)\b(?:top|dollop|dip|dipping)\b")
_MIXED_ALONE = re.compile(r"^(?:Whisk|Mix|Combine|Stir)(?: together)? (the \w+)(?: together)? in (?=an? )")
_VAGUE_SHARE = re.compile(r"(?i)remaining|reserved|rest|half|some|more")
_REMARK = re.compile(r"^ \([^()]*\)")
_NOUNS = {"glaze": "sauce", "marinade": "sauce", "dressing": "dressing", "cream": "sauce", "simmer": "sauce"}
# Grams a serving: the least that is a sauce and not a seasoning, the least that a new one is, and its most salt.
_LEAST_OLD, _LEAST_NEW, _MOST_SALT = 7, 20, 1.7
# Past this many grams a serving, the dish stews in its sauce.
_STEWING = 70
_GLAZE_SUGAR = 0.14
_MOST_SAUCES = 2


@dataclass(frozen=True)
class _Use:
    """A phrase of the method that puts a food in."""

    at: int
    reference: Reference


class _Method:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.finder, self.grams = recipe, Finder(recipe), weights(recipe)
        numbered = [(number, said) for number, step in enumerate(recipe.steps) for said in sentences(step)]
        self.step_of, self.sentences = [number for number, _ in numbered], [said for _, said in numbered]

    @cached_property
    def uses(self) -> dict[Food, list[_Use]]:
        found: dict[Food, list[_Use]] = {}
        for at, said in enumerate(self.sentences):
            naming = NAMING.search(said)
            for reference in self.finder.references(said[: naming.start()] if naming and naming.start() else said):
                if not qualifies(said, reference.end) and not PREPARING.match(said):
                    for food in reference.meant:
                        found.setdefault(food, []).append(_Use(at, reference))
        return found

    def foods_at(self, places: Sequence[int]) -> list[Food]:
        return [food for food, uses in self.uses.items() if any(use.at in places for use in uses)]

    def bowl(self, at: int) -> list[int]:
        """The sentence, with a neighbour that only goes on mixing the same sauce."""

        def goes_on(other: int) -> bool:
            is_near = 0 <= other < len(self.sentences) and self.step_of[other] == self.step_of[at]
            foods = self.foods_at([other]) if is_near else []
            is_plain = all(job(food) not in SUBSTANCE for food in foods)
            return bool(foods) and is_plain and not _COOKS.search(self.sentences[other])

        return [other for other in (at - 1, at, at + 1) if other == at or goes_on(other)]


@dataclass(frozen=True)
class _Sauce:
    lead: Food
    foods: list[Food]
    places: list[int]
    # What shares its bowl and stays.
    company: list[Food]


def _is_leading(food: Food) -> bool:
    return (
        food.role in _LEADING or food.name in _ALSO_LEADING or (food.role == "paste" and food.name not in _PLAIN_PASTES)
    )


def _sauces(method: _Method, is_foreign: Callable[[Food], bool]) -> Iterator[_Sauce]:
    """Each sauce that is led by a food of another cuisine, heaviest first."""
    leads = [food for food in method.uses if _is_leading(food) and (is_foreign(food) or _CREAMY.search(food.name))]
    for lead in sorted(leads, key=lambda food: -method.grams.get(food, 0)):
        places = method.bowl(method.uses[lead][0].at)
        here = method.foods_at(places)
        is_mixed = sum(job(food) in SUBSTANCE for food in here) < 2 and not _COOKS.search(method.sentences[places[0]])

        def follows(food: Food, places: list[int] = places, is_mixed: bool = is_mixed) -> bool:
            is_only_here = all(use.at in places for use in method.uses[food])
            is_part = food.role in _FOLLOWING or (food.role == "oil" and is_mixed) or food.name == "applesauce"
            return is_part and is_only_here and not is_titled(food, method.recipe)

        foods = [food for food in here if (_is_leading(food) and method.uses[food][0].at in places) or follows(food)]
        places = [at for at in places if any(food in foods for food in method.foods_at([at]))]
        yield _Sauce(lead, foods, places, [food for food in here if food not in foods])


def _kind(sauce: _Sauce, method: _Method, dish: Kind) -> str | None:
    """Which of the components does this sauce's work. None leaves it to be seasoned food by food."""
    lead, said, servings = sauce.lead, method.sentences[sauce.places[0]], max(2, method.recipe.servings)
    grams = sum(method.grams.get(food, 0) for food in sauce.foods)
    if _CREAMY.search(lead.name):
        return "cream"
    if (lead.role in ("table_sauce", "dressing") or not grams) and (SERVING.search(said) or _ON_TOP.search(said)):
        return "dressing" if dish.mode is Mode.COLD and lead.role == "dressing" else "dip"
    is_rich = sum(method.grams.get(food, 0) for food in sauce.company if food.role in _RICH) > grams
    if is_rich or (0 < grams < _LEAST_OLD * servings) or not (grams or lead.role == "dressing"):
        return None
    if lead.role == "cooking_sauce" or (dish.mode is Mode.WET and grams > _STEWING * servings) or "salsa" in lead.name:
        return "simmer" if dish.mode is not Mode.COLD else "relish"
    if dish.mode is Mode.COLD and dish.family not in ("sandwich", "toast"):
        return "dressing"
    if lead.role == "table_sauce" and not _SWEET_SAUCES.search(lead.name):
        return "dressing" if "pesto" in lead.name else "dip"
    sugar = sum(method.grams.get(food, 0) * food.nutrients.sugar_g / 100 for food in sauce.foods if food.nutrients)
    return "glaze" if sugar > _GLAZE_SUGAR * grams or lead.role == "hot_sauce" else "marinade"


def _fitted(new: Component, sauce: _Sauce, method: _Method) -> Component:
    """As much as there was of the old sauce, without what the recipe has already."""
    servings = max(2, method.recipe.servings)
    grams = sum(method.grams.get(food, 0) for food in sauce.foods)
    factor = max(grams, _LEAST_NEW * servings) / new.grams if grams else min(servings, 8) / 4
    if new.kind not in ("cream", "simmer"):
        old_salt = sum(method.grams.get(food, 0) * salt_in(food) for food in sauce.foods)
        salt = sum(item.grams * salt_in(item.food) for item in new.foods)
        factor = min(factor, max(old_salt, _MOST_SALT * servings) / max(salt, 0.1))
    stays = [food for food in method.grams if food not in sauce.foods]
    roles = {food.role for food in sauce.company}

    def is_there(food: Food) -> bool:
        if job(food) in _SEASONINGS or food.role in ("salt", "onion"):
            return any(other.is_a(food.name) and method.grams[other] for other in stays)
        if food.role in _SWEETENING:
            return not roles.isdisjoint(_SWEETENING - {"juice"})
        return food.role == "oil" and not roles.isdisjoint(("oil", "butter", "mayonnaise"))

    return new.without([item.food for item in new.foods[1:] if item.finish or is_there(item.food)]).scaled(factor)


def _relisted(said: str, run: Sequence[Reference], items: Sequence[str]) -> str:
    """The sentence with other items in one of its lists."""
    before, after = said[: run[0].start], said[run[-1].end :]
    if qualifies(said, run[-1].end) and run[-1].text not in items:
        return before + join_words([*items, run[-1].lead.rstrip()]).rstrip() + after
    after = after if run[-1].text in items else _REMARK.sub("", after)
    is_open = len(run) > 1 and said[run[-2].end : run[-1].start] == ", " and after.startswith(",")
    return before + ((", ".join(items) if is_open else join_words(items)) or GAP) + after


def _rewritten(method: _Method, sauce: _Sauce, names: Callable[[int, Reference], list[str]]) -> list[str]:
    """The steps, with `names` for the first of the sauce's foods in each sentence that uses them."""
    steps: list[list[str]] = [[] for _ in method.recipe.steps]
    for at, said in enumerate(method.sentences):
        used = sorted({use.reference for food in sauce.foods for use in method.uses[food] if use.at == at})
        text = said
        for run in reversed(method.finder.runs(said)):
            is_old = [bool(ref.meant) and all(food in sauce.foods for food in ref.meant) for ref in run]
            if any(is_old):
                phrases = [
                    (names(at, ref) if ref in used[:1] else []) if old else [ref.text]
                    for ref, old in zip(run, is_old, strict=True)
                ]
                text = _relisted(text, run, [item for phrase in phrases for item in phrase])
        steps[method.step_of[at]].append(said if text == said else capitalise(close_gaps(text, careful=True)))
    return [" ".join(filter(None, step)) for step in steps]


def _in_place(method: _Method, sauce: _Sauce, words: list[str]) -> list[str] | None:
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


def _made_ahead(method: _Method, sauce: _Sauce, new: Component, noun: str) -> list[str]:
    places = sorted({use.at for food in sauce.foods for use in method.uses[food]} - set(sauce.places[1:]))
    places = places or sauce.places[:1]

    def names(at: int, reference: Reference) -> list[str]:
        if _VAGUE_SHARE.search(reference.lead) and not re.search(r"\d", reference.lead):
            return [reference.lead + noun]
        if at not in places:
            return []
        share = "the" if len(places) == 1 else "the remaining" if at == places[-1] else "some of the"
        return [f"{share} {noun}"]

    work = (new.method or "whisk together {} in a bowl").format(listed(new.words(_without(method.recipe, sauce))))
    steps = [_MIXED_ALONE.sub(r"Put \1 in ", step) for step in _rewritten(method, sauce, names)]
    return [f"For the {noun}, {work}.", *steps]


def _without(recipe: Recipe, sauce: _Sauce) -> Recipe:
    """The list without the sauce's lines. Raises Unfit where such a line also holds a food that stays."""
    names, kept, is_old = {food.name for food in sauce.foods}, [], False
    for entry in recipe.ingredients:
        is_old = is_old if entry.continues else entry.food in names
        if is_old != (entry.food in names) and not (entry.alternative or entry.aside):
            raise Unfit("a line names the sauce and something else")
        kept += [] if is_old else [entry]
    return recipe.model_copy(update={"ingredients": kept})


def _traded(method: _Method, sauce: _Sauce, new: Component, label: str) -> Recipe:
    recipe, bare = method.recipe, _without(method.recipe, sauce)
    is_marinade = any("marina" in said.lower() for said in method.sentences) and new.kind in ("marinade", "glaze")
    noun = new.name or ("marinade" if is_marinade else _NOUNS[new.kind])
    steps = None if new.method or new.kind == "cream" else _in_place(method, sauce, new.words(bare))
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
        method, ours = _Method(recipe), [item.food for new in brought for item in new.foods]
        for sauce in _sauces(method, is_foreign):
            kind = _kind(sauce, method, dish)
            is_done = any(food in ours for food in sauce.foods) or any(new.kind == kind for new in brought)
            if kind and not is_done and (new := component(cuisine, kind, rules)):
                try:
                    recipe = _traded(method, sauce, new := _fitted(new, sauce, method), cuisine.label)
                except Unfit:
                    continue
                brought.append(new)
                break
        else:
            break
    return recipe, brought
