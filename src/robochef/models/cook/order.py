"""A recipe request with its words understood."""

import secrets
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from robochef.core.errors import Refusal
from robochef.core.kitchen.forms import dish_names, forms, headings
from robochef.core.kitchen.larder import Larder
from robochef.core.kitchen.placement import berths
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import find_food, mentions
from robochef.core.naming.seeds import Seeds, read_seeds
from robochef.core.prose import join_words
from robochef.core.requests import RecipeRequest
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine, Fun
from robochef.models.bundle import Bundle
from robochef.models.cook.substitute import substitutes


class Daring(NamedTuple):
    """What `fun` means to the sampler."""

    # The temperatures at which forms and foods are drawn.
    forms: float
    foods: float
    # The weight of the paper's noisy-OR beside the neural sampler, and the size of its subsets.
    noisy_or: float
    k: int
    # The chance that a slot draws from all that it accepts, and not just from its picks.
    roam: float


DARING = {
    Fun.CLASSIC: Daring(forms=1.4, foods=1.0, noisy_or=0.0, k=2, roam=0.0),
    Fun.PLAYFUL: Daring(forms=1.7, foods=1.15, noisy_or=0.3, k=2, roam=0.1),
    Fun.WILD: Daring(forms=2.0, foods=1.15, noisy_or=0.4, k=1, roam=0.15),
}


def fresh_seed(given: int | None) -> int:
    return secrets.randbelow(2**31) if given is None else given


@dataclass(frozen=True, slots=True)
class Order:
    request: RecipeRequest
    seeds: tuple[Food, ...]
    # The dish words among the ingredients.
    dishes: tuple[str, ...]
    prefer: tuple[Food, ...]
    larder: Larder
    notes: tuple[str, ...]
    seed: int
    rng: np.random.Generator
    # Foods that earlier meals of a plan were built on.
    tired_of: tuple[Food, ...] = ()

    @property
    def daring(self) -> Daring:
        return DARING[self.request.fun]


def _meaning(word: str) -> list[str] | None:
    """The foods and the cuisine that a form says this name of its promises."""
    named = (forms()[name] for name in dish_names().get(word, ()))
    return next((form.means[word] for form in named if word in form.means), None)


def _read_wish(request: RecipeRequest) -> Seeds:
    """Some names are a food's too. Someone who says only "lemonade" wants to make it."""
    word = " ".join(request.ingredients).strip().lower()
    if len(request.ingredients) == 1 and _meaning(word) is not None:
        courses = headings()[dish_names()[word][0]].courses
        if request.course is None or request.course in courses:
            return Seeds(dishes=[word])
    asked = read_seeds(request.ingredients, dish_names())
    if foods := {word for word in asked.dishes if find_food(word) and not _could_be_made(word, request)}:
        return read_seeds(
            request.ingredients, {word: names for word, names in dish_names().items() if word not in foods}
        )
    return asked


def _could_be_made(word: str, request: RecipeRequest) -> bool:
    """Roast beef in a sauce, or ice cream with nothing else to hand, is the food and not the dish."""
    courses = {course for name in dish_names()[word] for course in headings()[name].courses}
    is_all_there_is = request.only and not request.pantry and len(request.ingredients) == 1
    return not (is_all_there_is and (food := find_food(word)) and food.name == word) and request.course in {
        None,
        *courses,
    }


def _stars_named(word: str, larder: Larder) -> list[Food]:
    """The foods that a dish word promises, where the diet allows them: "beef stew" is no stew of pork."""
    if (meant := _meaning(word)) is not None:
        return [food for name in meant if (food := lexicon().get(name)) and larder.has(food)]
    form = forms()[dish_names()[word][0]]

    def stars(text: str) -> list[Food]:
        named = (mention.food for mention in mentions(text) if larder.has(mention.food))
        return [food for food in named if any(seat.slot.star for seat in berths(form, food, form.cuisines[0], larder))]

    # "Tomato soup" is a food's name too, which hides the tomato.
    return stars(word) or [food for part in word.split() for food in stars(part)]


def take_order(bundle: Bundle, request: RecipeRequest) -> Order:
    asked = _read_wish(request)
    meant = [name for word in asked.dishes for name in _meaning(word) or ()]
    if request.cuisine is None and (cuisine := next((one for one in Cuisine if one in meant), None)):
        request = request.model_copy(update={"cuisine": cuisine})
    rules = Restrictions.of(request.diet, request.avoid).around(asked.foods)
    pinned = {food: _pin_down(bundle, food, rules) for food in asked.foods}
    asked.notes += (f"For {word.plural} I used {food.plural}." for word, food in pinned.items() if food is not word)
    asked.foods = list(dict.fromkeys(pinned.values()))
    refuse_conflicts(bundle, asked.foods, rules)
    pantry = read_seeds(request.pantry).foods
    seed = fresh_seed(request.seed)
    implied = (food for word in asked.dishes for food in _stars_named(word, Larder(rules)))
    seeds = (*asked.foods, *dict.fromkeys(food for food in implied if not any(s.is_a(food.name) for s in asked.foods)))
    return Order(
        request=request,
        seeds=seeds,
        dishes=tuple(asked.dishes),
        prefer=tuple(read_seeds(request.prefer).foods),
        larder=Larder(rules, (*seeds, *pantry) if request.only else None),
        notes=(*asked.notes, *rules.notes),
        seed=seed,
        rng=np.random.default_rng(seed),
    )


def _allowed_kinds(food: Food, rules: Restrictions) -> list[Food]:
    return [kind for kind in lexicon().kinds_of(food.name) if food.generic and not kind.generic and rules.allows(kind)]


def _pin_down(bundle: Bundle, food: Food, rules: Restrictions) -> Food:
    """A class word that leaves the forms nothing everyday to choose: "mince", or "pasta" without gluten."""

    def popularity(other: Food) -> int:
        return int(bundle.vocabulary.counts[bundle.vocabulary.positions.get(other.name, -1)])

    if food.generic and len(lexicon().kinds_of(food.name)) == 1:
        peers = (other for other in lexicon().with_role(food.role) if not other.generic and rules.allows(other))
        return max(peers, key=popularity, default=food)
    if food.name == "pasta" and not rules.allows(food):
        return next(filter(rules.allows, lexicon().stand_ins(food.name)), food)
    return food


def refuse_conflicts(bundle: Bundle, seeds: list[Food], rules: Restrictions) -> None:
    """A seed that breaks the diet is never cooked or dropped: say so, and offer a swap."""
    kept = [food for food in seeds if rules.allows(food)]
    sentences = []
    for food in seeds:
        if (reason := rules.why_not(food)) and not _allowed_kinds(food, rules):
            swaps = [other.plural for other, _ in substitutes(bundle, food, rules, kept)[:2]]
            advice = f"Try {join_words(swaps, 'or')} instead" if swaps else "Ask again without it"
            sentences.append(f"That conflicts: {reason}. {advice}.")
    if sentences:
        raise Refusal(" ".join(sentences))
