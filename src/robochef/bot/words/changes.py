"""The request for a wish that is about a recipe at hand: a card, a link or a paste."""

from robochef.bot.followups import another, leading_foods
from robochef.bot.words import orders
from robochef.bot.words.figures import QUICK_MINUTES
from robochef.bot.words.lexing import Stance
from robochef.bot.words.orders import Fields
from robochef.bot.words.summary import rule_label
from robochef.bot.words.wish import Wish
from robochef.core.errors import Refusal
from robochef.core.kitchen.forms import dish_names
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import find_food, mentions
from robochef.core.naming.seeds import read_seeds
from robochef.core.recipe import Recipe
from robochef.core.requests import Request
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine

# A dish that is planned again is held to this many foods.
KEPT_FOODS = 6
ONLY_SO_MUCH = (
    "Send that recipe alone first. Along with it, I can take only one swap, a cuisine, a diet, a size or units."
)
_REBUFFS = frozenset({"nah", "nope", "meh", "again", "redo", "next", "boring", "pass"})
_PROTEINS = frozenset({"tofu", "frying_cheese", "canned_bean", "dried_bean", "lentil", "canned_fish"})
_STARCHES = frozenset(
    {"rice", "short_pasta", "long_pasta", "small_pasta", "filled_pasta", "noodle", "grain", "couscous"}
)


def foods_in(recipe: Recipe) -> list[Food]:
    """The heaviest first."""
    entries = sorted(recipe.ingredients, key=lambda entry: -(entry.grams or 0))
    return list(dict.fromkeys(food for entry in entries if (food := lexicon().get(entry.food))))


def holds(recipe: Recipe, food: Food) -> bool:
    return any(other.is_a(food.name) or food.is_a(other.name) for other in foods_in(recipe))


def _part(food: Food) -> str:
    """Roughly what a food is there for."""
    if food.aisle in ("meat", "fish") or food.role in _PROTEINS:
        return "protein"
    return "starch" if food.role in _STARCHES else food.aisle


def _counterpart(recipe: Recipe, new: Food) -> Food:
    """What "use tofu instead" would replace."""
    foods = [food for food in foods_in(recipe) if food is not new]
    for alike in (
        [food for food in foods if food.role in new.roles],
        [food for food in foods if _part(food) == _part(new)],
    ):
        if len(alike) == 1 or (alike and _part(new) == "protein"):
            return alike[0]
    raise Refusal(f'What should the {new.plural} replace? Say "swap ... for {new.plural}".')


def _swapped(wish: Wish, source: Recipe | str) -> tuple[list[Food], list[Food]]:
    """The foods that go, and those that come."""
    olds, news = wish.foods(Stance.REPLACED), wish.foods()
    if isinstance(source, str):
        return olds, news
    kept = [food for food in news if holds(source, food)]
    if olds and kept and not any(holds(source, food) for food in olds):
        # "Substitute tofu for the chicken" names them the other way round.
        return kept, olds
    # Peanut oil is a change, though the recipe has the vegetable oil that it is a kind of.
    kept = [food for food in kept if any(listed.is_a(food.name) for listed in foods_in(source))]
    if not (olds and len(news) == 1):
        news = [food for food in news if food not in kept or wish.has("add")]
    if news and not olds:
        dropped = [food for food in wish.foods(Stance.EXCLUDED) if holds(source, food)]
        if wish.has("instead", "swap"):
            olds = dropped or kept or [_counterpart(source, food) for food in news]
        elif not wish.has("add", "also"):
            # "No cream, use yogurt" and "make it with beef" are swaps too.
            parts = set(map(_part, news))
            meats = [food for food in foods_in(source) if _part(food) == "protein"]
            olds = [food for food in dropped if _part(food) in parts] or (meats[:1] if "protein" in parts else [])
    return olds, news


def _servings(wish: Wish, source: Recipe | str) -> int | None:
    if not wish.figures.factor or wish.figures.servings:
        return wish.figures.servings
    if isinstance(source, str):
        raise Refusal('Say how many it should serve, as in "for 8". Or send it alone, and then say "double it".')
    return max(1, round(source.servings * wish.figures.factor))


def change(wish: Wish, rules: Restrictions, source: Recipe | str, origin: Request | None) -> Fields:
    """`rules` are the wish's own, and any that the conversation has gathered."""
    olds, news = _swapped(wish, source)
    cuisines = wish.values("cuisine")
    fields: Fields = {"recipe": source, "servings": _servings(wish, source), "units": wish.value("units")}
    is_one_swap = len(olds) == 1 and len(news) <= 1 and not cuisines
    if _is_for_a_new_dish(wish) or ((olds or news) and not is_one_swap):
        if isinstance(source, str):
            raise Refusal(ONLY_SO_MUCH)
        return _replan(wish, rules, source, origin, olds, news)
    if is_one_swap:
        new = orders.stand_in(news[0], rules).name if news else None
        return fields | {"kind": "swap", "food": olds[0].name, "replacement": new, "avoid": rules.words}
    if cuisines or wish.rules:
        style = "-".join(Cuisine(name).label for name in cuisines) or rule_label(wish.rules.words[0])
        return fields | {"kind": "makeit", "style": style, "avoid": rules.words}
    if fields["servings"] or fields["units"] or isinstance(source, str):
        return fields | {"kind": "read"}
    if wish.refuses or wish.has("substitute"):
        return _replan(wish, rules, source, origin, olds, news)
    raise Refusal('What should I change? Try "make it Italian", "without mushrooms", "for 6" or "another".')


def _is_for_a_new_dish(wish: Wish) -> bool:
    """Whether no edit of the recipe would do. In "nah, swap the leeks", one would."""
    edits = wish.foods(Stance.REPLACED) or wish.has("instead")
    is_another = any(word.kind == "another" and word.text not in _REBUFFS for word in wish.words)
    is_rebuffed = wish.has("another") and not (wish.rules or wish.has("cuisine", "units", "figure", "food"))
    other_kind = wish.has("dish", "course") and not (wish.has("food") or wish.rules or wish.has("cuisine", "figure"))
    differs = wish.minutes or wish.has("heat", "fun") or orders.unlike(wish)
    return bool((is_another and not edits) or (is_rebuffed and not edits) or other_kind or differs)


def _replan(
    wish: Wish, rules: Restrictions, recipe: Recipe, origin: Request | None, olds: list[Food], news: list[Food]
) -> Fields:
    """Invent again: another dish from the same wish, or this dish around other foods."""
    base = another(origin, recipe)
    rules = (rules | Restrictions.of(base.diet, [*base.avoid, *recipe.restrictions])).around(foods_in(recipe))
    rules |= Restrictions(frozenset(old.name for old in olds if not any(old.name in new.sources for new in news)))
    stated = orders.cooking(wish)
    fields = dict(base) | {"servings": _servings(wish, recipe) or base.servings} | stated
    dishes = [word.text for word in wish.things(Stance.WANTED) if word.kind == "dish"]
    if wish.has("quick") and not wish.figures.minutes:
        fields["max_minutes"] = max(10, min(QUICK_MINUTES, (recipe.minutes or 2 * QUICK_MINUTES) - 5))
    if wish.has("dish", "course") or orders.unlike(wish):
        fields |= {"course": stated.get("course"), "unlike": orders.unlike(wish)}
        kept = leading_foods(recipe)
    elif (news or olds or wish.has("heat")) and not wish.has("another"):
        form = (recipe.form or "").replace("-", " ")
        dishes = [form] if form in dish_names() and not (wish.has("cuisine") or find_food(form)) else []
        had = [food.name for food in foods_in(recipe) if rules.allows(food) and not food.staple]
        fields |= {"unlike": [], "seed": recipe.seed, "cuisine": fields["cuisine"] or recipe.cuisine, "prefer": had}
        kept = had[: 2 if wish.has("cuisine") else max(2, KEPT_FOODS - len(news) - wish.has("heat"))]
    else:
        kept = base.ingredients
    added = [orders.stand_in(food, rules).name for food in news] + ["chile"] * wish.has("heat")
    foods = [*_still_wanted(kept, rules, olds), *added]
    return fields | {"ingredients": [*foods, *dishes], "diet": [], "avoid": rules.words}


def _still_wanted(names: list[str], rules: Restrictions, olds: list[Food]) -> list[str]:
    """The earlier seeds, but for those that are now ruled out or replaced."""

    def stays(food: Food) -> bool:
        return rules.allows(food) and not any(old.is_a(food.name) or food.is_a(old.name) for old in olds)

    kept: list[str] = []
    for name in names:
        seeds = read_seeds([name], dish_names())
        dishes = [
            dish for dish in seeds.dishes if all(stays(found.food) for found in mentions(dish.rpartition(" ")[0]))
        ]
        left = [*(food.name for food in seeds.foods if stays(food)), *dishes]
        kept += [name] if len(left) == len(seeds.foods) + len(seeds.dishes) else left
    return kept
